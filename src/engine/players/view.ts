import type { State } from '../../core/state.js';
import type { Combatant } from '../rules/combatant.js';

/**
 * The low bits of `freeUsed` are for the player. The fighter has made an action that cost something; and the last thing
 * that it did was to move nearer to an enemy, or further off.
 */
export const [ACTED, WENT_IN, WENT_BACK] = [1, 2, 4];
export const FIRST_FREE_BIT = 8;

/** What a fighter knows while it makes one choice. It lasts only until the next roll. */
export class View<F extends Combatant<F>> {
  /** The nearest enemy who is still fighting, or whoever drew the reaction. Set by `look`, like `leastGap`. */
  other: F;
  /** The gap to the nearest enemy on the table. */
  leastGap = Infinity;
  /** The bits of the free rules that cannot be used again. */
  freeUsed = 0;
  /** The target of the option that is chosen. */
  target: F;
  private looked = false;

  constructor(private readonly fighter: F) {
    this.other = fighter;
    this.target = fighter;
  }

  forAction(freeUsed: number): void {
    this.freeUsed = freeUsed;
    this.looked = false;
  }

  forReaction(other: F): void {
    this.other = other;
    this.leastGap = 0;
    this.looked = true;
  }

  /** Finds the nearest enemy, the first time that something could be done about it. A battle is over before there is none. */
  look(state: State): void {
    if (this.looked) return;
    const { fighter } = this;
    const nearest = fighter.nearestEnemy(state) as F;
    this.leastGap = fighter.gapTo(state, nearest);
    this.other = nearest.isFighting(state) ? nearest : (fighter.nearestFighting(state) ?? nearest);
    this.looked = true;
  }
}
