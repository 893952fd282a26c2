import { Forbidden } from '../../../core/errors.js';
import type { State } from '../../../core/state.js';
import { whole } from '../../../engine/fields.js';
import type { StepLog } from '../../../engine/step-log.js';
import { bonus, type PaidBonus } from '../bonus.js';
import { ACTION_FATIGUE, type Fighter, trait } from '../fighter.js';
import type { Weapon } from '../weapon.js';
import { modified, printedX, xModifier } from './printed-x.js';

export const aim = trait({
  id: 'aim',
  name: 'Aim',
  summary: 'The attacker may buy X Bonus Dice with Fatigue.',
  list: 'traits',
  x: printedX('Bonus Dice'),
  knobs: { xModifier, fatigueCost: whole('Fatigue that aiming costs', { default: 1, min: 0, max: 10 }) },
});

/** The Bonus Dice of an attacker that chooses to Aim. Without room for the Fatigue, it attacks unaimed. */
export function aiming(attacker: Fighter, weapon: Weapon, log: StepLog): PaidBonus {
  const x = weapon.x(aim);
  if (x === undefined) throw new Forbidden(`${weapon.name} does not have the Aim trait.`, ['aim']);
  const knobs = attacker.world.knobs(aim, attacker);
  const count = modified(x, knobs);
  const affordable = (state: State) => attacker.hasRoomFor(state, knobs.fatigueCost + ACTION_FATIGUE);
  return {
    ...bonus('Aim', (state) => (affordable(state) ? count : 0)),
    pay(state, dice, _target, barred) {
      if (!log.goesAhead(dice, barred ?? (affordable(state) ? undefined : 'the actor has too much Fatigue'))) return;
      dice.story?.say(`${attacker.name} Aims.`);
      attacker.takeFatigue(state, knobs.fatigueCost);
    },
  };
}
