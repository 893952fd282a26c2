import { once } from '../../../core/once.js';
import type { Slot } from '../../../core/state.js';
import type { Fighter } from '../fighter.js';

/** Gives each fighter a condition that lasts until the round is over. */
export function forTheRound(begins: string): (fighter: Fighter) => Slot {
  return once((fighter: Fighter) => {
    const slot = fighter.condition(begins, undefined);
    fighter.world.clock.endRound.expire((state) => {
      state[slot] = 0;
    });
    return slot;
  });
}

/** The same, until its next activation begins. */
export function untilNextActivation(begins: string): (fighter: Fighter) => Slot {
  return once((fighter: Fighter) => {
    const slot = fighter.condition(begins, undefined);
    fighter.world.clock.startActivation(fighter).expire((state) => {
      state[slot] = 0;
    });
    return slot;
  });
}
