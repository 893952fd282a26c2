import { signed } from '../../../core/printed.js';
import type { State } from '../../../core/state.js';
import type { Dice } from '../../../dice/dice.js';
import type { Fighter } from '../fighter.js';

/** One source of Bonus Dice. The `Figure` of a hook is one too. */
export interface Bonus {
  of(state: State, target: Fighter): number;
  reasons(state: State, target: Fighter): string[];
}

/** Bonus Dice that cost Fatigue. */
export interface PaidBonus {
  readonly name: string;
  /** Takes the Fatigue and gives the dice; neither, if Bonus Dice are `barred`. */
  buy(state: State, dice: Dice, target: Fighter, barred: string | undefined): number;
}

export function bonus(name: string, of: Bonus['of']): Bonus {
  const reasons = (state: State, target: Fighter) => {
    const count = of(state, target);
    return count === 0 ? [] : [`${name} ${signed(count)}`];
  };
  return { of, reasons };
}
