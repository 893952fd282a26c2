import type { State } from '../../core/state.js';
import type { StepLog } from '../../engine/step-log.js';
import { bonus, type PaidBonus } from './bonus.js';
import { controlArea } from './core-rules.js';
import type { Fighter } from './fighter.js';

export interface Supporter {
  readonly model: Fighter;
  readonly log: StepLog;
}

/** Supporting fire from the first of these models that can give it, up to the attacker's Charisma. */
export function support(attacker: Fighter, supporters: readonly Supporter[], diceEach: number): PaidBonus {
  const { range } = attacker.world.knobs(controlArea, attacker);
  const reaches = supporters.map(({ model }) =>
    Math.max(...model.weapons.filter((weapon) => weapon.supports).map((weapon) => weapon.range)),
  );

  function unable(state: State, index: number, target: Fighter, chosen: number): string | undefined {
    const { model } = supporters[index];
    if (model === attacker || model.side !== attacker.side) return 'the supporter is not a friend';
    if (!model.onTable(state)) return 'the supporter is removed';
    if (!model.at.within(state, attacker.at, range)) return 'the supporter is outside the Control Area';
    if (model.isExhausted(state)) return 'the supporter is Exhausted';
    if (model.isEngaged(state)) return 'the supporter is Engaged';
    if (!model.at.within(state, target.at, reaches[index])) return 'the supporter has no pistol or rifle in range';
    return chosen < attacker.charisma ? undefined : 'Charisma allows no more supporters';
  }

  return {
    ...bonus('support', (state, target) => {
      let chosen = 0;
      for (let i = 0; i < supporters.length; i++) if (unable(state, i, target, chosen) === undefined) chosen++;
      return chosen * diceEach;
    }),
    pay(state, dice, target, barred) {
      let chosen = 0;
      for (let i = 0; i < supporters.length; i++) {
        const { model, log } = supporters[i];
        if (!log.goesAhead(dice, barred ?? unable(state, i, target, chosen))) continue;
        dice.story?.say(`${model.name} gives supporting fire.`);
        model.takeFatigue(state);
        chosen++;
      }
    },
  };
}
