import { once } from '../core/once.js';
import type { Slot, State } from '../core/state.js';
import type { Combatant } from './combatant.js';
import type { Any } from './rule.js';

/** Something about a fighter that metrics and conditions can ask for. It is always a whole number. */
export interface Measure<F> {
  readonly id: string;
  readonly kind: 'flag' | 'count';
  readonly meaning: string;
  /** For a flag, what makes it 1, with `{}` for the fighter: "removes {}". Findings are worded with it. */
  readonly phrase?: string;
  /** The slot that holds it, or a function that works it out. A function must not read a counter. */
  of(fighter: F): Slot | ((state: State) => number);
}

export interface Counter extends Measure<Combatant<Any>> {
  of(fighter: Combatant<Any>): Slot;
}

/** A running total that rules add to and never read: `state[hits.of(fighter)] += 2`, with `of` called in `compile`. */
export function counter(id: string, meaning: string): Counter {
  return { id, kind: 'count', meaning, of: once((fighter: Combatant<Any>) => fighter.world.layout.counter()) };
}

/** Every game has this measure and `cost`. */
export const survivors: Measure<Combatant<Any>> = {
  id: 'survivors',
  kind: 'count',
  meaning: 'models still in the fight',
  of: (fighter) => (state) => fighter.survivors(state),
};

export const cost: Measure<Combatant<Any>> = {
  id: 'cost',
  kind: 'count',
  meaning: 'the cost of the fighter with its weapons',
  of: (fighter) => {
    const total = fighter.totalCost();
    return () => total;
  },
};
