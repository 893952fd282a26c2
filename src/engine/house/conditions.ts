import { once } from '../../core/once.js';
import type { Slot } from '../../core/state.js';
import type { Attacher } from '../attachments.js';
import type { Measure } from '../measure.js';
import type { Any } from '../rule.js';
import type { World } from '../world.js';
import type { Immediate } from './entry.js';
import { type Fighter, whoIs } from './frame.js';
import { Holdings } from './holdings.js';
import type { Run } from './immediate.js';

type Change = Immediate & { verb: 'inflict' | 'remove' };

const slotsOf = once((_: Fighter) => new Map<string, Slot>());

function slotOf(fighter: Fighter, id: string): Slot {
  const slots = slotsOf(fighter);
  if (!slots.has(id))
    slots.set(
      id,
      fighter.slot(0, (now) => (now ? `is ${id}` : `is no longer ${id}`)),
    );
  return slots.get(id) as Slot;
}

export function conditionMeasure(id: string): Measure<Fighter> {
  return {
    id,
    kind: 'flag',
    meaning: `it has the house condition ${id}`,
    phrase: `leaves {} ${id}`,
    of: (fighter) => slotOf(fighter, id),
  };
}

/** The changes that one house rule makes to conditions that are not the game's. */
export class OwnConditions {
  private readonly timers = new Map<Change, Holdings>();

  constructor(
    private readonly world: World<Any>,
    changes: readonly Change[],
  ) {
    for (const change of changes) {
      if (change.until === undefined) continue;
      const clear = (state: Int32Array, holder: Fighter) => {
        state[slotOf(holder, change.id)] = 0;
      };
      this.timers.set(change, new Holdings(world, change.until, false, clear));
    }
  }

  /** For those that last until an event. */
  attach(to: Attacher<Any>): void {
    for (const [{ until }, timer] of this.timers) {
      const event = this.world.game.hooks.find(({ id }) => id === until);
      if (!event) continue;
      const holding = timer.of(to.bearer);
      to.on(event, (state, _dice, _other, amount) => {
        timer.end(state, holding);
        return amount;
      });
    }
  }

  change(change: Change): Run {
    const fighters: readonly Fighter[] = this.world.fighters;
    const who = whoIs(change.on);
    const slots = fighters.map((fighter) => slotOf(fighter, change.id));
    const timer = this.timers.get(change);
    const timers = timer && fighters.map((fighter) => timer.of(fighter));
    return (state, frame) => {
      const fighter = who(frame);
      if (!fighter.onTable(state)) return;
      state[slots[fighter.index]] = change.verb === 'inflict' ? 1 : 0;
      if (timers !== undefined) timer?.begin(state, timers[fighter.index], 1);
    };
  }
}
