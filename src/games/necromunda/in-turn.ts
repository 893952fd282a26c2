import type { State } from '../../core/state.js';
import type { Body, Dice } from '../../dice/dice.js';
import type { World } from '../../engine/world.js';
import type { Fighter } from './fighter.js';

export type Turns<A> = (state: State, dice: Dice, a: A) => void;

/**
 * Runs `act` for each fighter, in file order unless another is given.
 * The place in the list is kept in a slot, so that the exact solver can merge equal states between fighters.
 */
export function inTurn<A = void>(world: World<Fighter>, act: Body<Fighter, A>, order = world.fighters): Turns<A> {
  const next = world.layout.slot();
  const turn = (state: State, dice: Dice, a: A) => act(state, dice, order[state[next]++], a);
  return (state, dice, a) => {
    dice.repeat(state, order.length, turn, a);
    state[next] = 0;
  };
}
