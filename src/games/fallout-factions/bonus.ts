import { signed } from '../../core/printed.js';
import type { State } from '../../core/state.js';
import type { Dice } from '../../dice/dice.js';
import type { Term } from '../../engine/attachments.js';
import type { Fighter } from './fighter.js';

/** One source of Bonus Dice. The `Figure` of a hook is one too. */
export interface Bonus {
  of(state: State, target: Fighter): number;
  reasons(state: State, target: Fighter): string[];
}

/** Bonus Dice that cost Fatigue. */
export interface PaidBonus extends Bonus {
  /** Takes the Fatigue for what `of` gave, or none if Bonus Dice are `barred`. */
  pay(state: State, dice: Dice, target: Fighter, barred: string | undefined): void;
}

export function bonus(name: string, of: Term<Fighter>): Bonus {
  const reasons = (state: State, target: Fighter) => {
    const count = of(state, target);
    return count === 0 ? [] : [`${name} ${signed(count)}`];
  };
  return { of, reasons };
}

export function harmBonus(dicePerHarm: number): Bonus {
  return bonus("Target's Harm", (state, target) => state[target.harm] * dicePerHarm);
}
