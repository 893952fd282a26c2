import { once } from '../../core/once.js';
import type { Slot, State } from '../../core/state.js';
import type { Any } from '../../core/types.js';
import type { Dice } from '../../dice/dice.js';
import type { Moment } from './clock.js';
import type { Combatant } from './combatant.js';
import type { Measure } from './measure.js';
import type { Play } from './play.js';
import type { Order } from './rule.js';

/** One of the things that an action or a reaction can cost. A game's own rules and house rules name the same ones. */
export interface Cost<F extends Combatant<F> = Any, P = Play<F>> {
  readonly id: string;
  readonly meaning: string;
  payment(order: Order<F, Any, Any>, play: P): Payment<F>;
  /** What still binds an action that is given as a bonus, if anything. */
  waived?(order: Order<F, Any, Any>, play: P): Payment<F>;
}

/** How one fighter pays a cost for one play. */
export interface Payment<F> extends Pick<Play<F>, 'needs' | 'free' | 'takesNoAction' | 'allows' | 'clearOf'> {
  /** Why the fighter cannot act, or cannot pay. */
  barred?(state: State): string | undefined;
  /** Gives false if the action is stopped before it is done. */
  pay?(state: State, dice: Dice, target: F): unknown;
  /** For what falls due once the action is done. */
  payAfter?(state: State, dice: Dice): void;
}

export const UNAFFORDABLE = 'it cannot be afforded';

/** Every game has this cost, unless it gives its own under that id. */
export const FREE: Cost = { id: 'free', meaning: 'nothing, once an activation', payment: () => ({ free: true }) };

/** In place of the cost of an action that is given as a bonus. */
export const WAIVED: Cost = { id: 'waived', meaning: 'nothing', payment: () => ({}) };

/** Something that each fighter has so much of to spend, such as actions. It is also a measure of what is left. */
export interface Budget<F extends Combatant<F>> extends Measure<F> {
  of(fighter: F): Slot;
  /** A script may spend more than there is, which leaves none. A battle may not. */
  payment(fighter: F, amount: number): Pick<Payment<F>, 'needs' | 'barred'> & { pay(state: State): void };
  cost(id: string, meaning: string, amount: number): Cost<F>;
}

interface BudgetSpec<F> {
  readonly id: string;
  readonly meaning: string;
  size(fighter: F): number;
  /** What it has at first, if not all. */
  start?(fighter: F): number;
  /** When it is made whole again, if the game's own rules do not see to that. */
  readonly refilled?: Moment;
}

export function budget<F extends Combatant<F>>({
  id,
  meaning,
  size,
  start = size,
  refilled,
}: BudgetSpec<F>): Budget<F> {
  const of = once((fighter: F): Slot => {
    const slot = fighter.slot(start(fighter));
    const whole = size(fighter);
    if (refilled)
      fighter.world.clock.at(refilled, fighter).expire((state) => {
        state[slot] = whole;
      });
    return slot;
  });
  const payment: Budget<F>['payment'] = (fighter, amount) => {
    const slot = of(fighter);
    const least = fighter.world.battle ? amount : 0;
    return {
      needs: [slot, least],
      barred: least === 0 ? undefined : (state) => (state[slot] < least ? UNAFFORDABLE : undefined),
      pay(state) {
        state[slot] = Math.max(0, state[slot] - amount);
      },
    };
  };
  const cost: Budget<F>['cost'] = (costId, costMeaning, amount) => ({
    id: costId,
    meaning: costMeaning,
    payment: ({ actor }) => payment(actor, amount),
  });
  return { id, kind: 'count', meaning, of, payment, cost };
}
