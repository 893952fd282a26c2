import { Forbidden } from '../../../core/errors.js';
import type { State } from '../../../core/state.js';
import { counter } from '../../../engine/rules/measure.js';
import type { StepLog } from '../../../engine/rules/step-log.js';
import { whole } from '../../../language/fields.js';
import type { PaidBonus } from '../attack/bonus.js';
import { ACTION_FATIGUE, type Fighter, trait } from '../fighter.js';
import type { Weapon } from '../weapon.js';
import { modified, printedX, xModifier } from './printed-x.js';

const aimsTaken = counter('aims', 'attacks that it Aimed');

export const aim = trait({
  id: 'aim',
  name: 'Aim',
  summary: 'The attacker may buy X Bonus Dice with Fatigue.',
  list: 'traits',
  x: printedX('Bonus Dice'),
  knobs: { xModifier, fatigueCost: whole('Fatigue that aiming costs', { default: 1, min: 0, max: 10 }) },
  measures: [aimsTaken],
});

/** One model's Aim with one weapon. Without room for the Fatigue, it attacks unaimed. */
export class Aiming {
  readonly count: number;
  readonly cost: number;

  constructor(
    readonly attacker: Fighter,
    weapon: Weapon,
  ) {
    const x = weapon.x(aim);
    if (x === undefined) throw new Forbidden(`${weapon.name} does not have the Aim trait.`, ['aim']);
    const knobs = attacker.world.knobs(aim, attacker);
    this.count = modified(x, knobs);
    this.cost = knobs.fatigueCost;
  }

  isAffordable(state: State): boolean {
    return this.attacker.hasRoomFor(state, this.cost + ACTION_FATIGUE);
  }

  /** For a step that asks for it. */
  scripted(log: StepLog): PaidBonus {
    return this.bonus((state, dice, _target, barred) =>
      log.goesAhead(dice, barred ?? (this.isAffordable(state) ? undefined : 'the actor has too much Fatigue')),
    );
  }

  /** For a battle, in which a list Aims when that is `wanted`. */
  chosen(wanted: (state: State, target: Fighter) => boolean): PaidBonus {
    const { world, side, id, name } = this.attacker;
    const decide = world.chooser.question({
      id: 'Aim',
      side,
      fighter: id,
      name: `whether ${name} Aims`,
      options: ['no', 'Aim'],
    });
    return this.bonus(
      (state, dice, target, barred) =>
        barred === undefined && this.isAffordable(state) && decide(state, dice, wanted(state, target) ? 1 : 0) === 1,
    );
  }

  private bonus(aims: (...args: Parameters<PaidBonus['buy']>) => boolean): PaidBonus {
    const { attacker, cost, count } = this;
    const total = aimsTaken.of(attacker);
    return {
      name: 'Aim',
      buy(state, dice, target, barred) {
        if (!aims(state, dice, target, barred)) return 0;
        dice.story?.say(`${attacker.name} Aims.`);
        attacker.takeFatigue(state, cost);
        state[total]++;
        return count;
      },
    };
  }
}
