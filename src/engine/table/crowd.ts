import type { Slot, State } from '../../core/state.js';
import { type Spot, TOLERANCE } from './spot.js';

interface Member {
  readonly at: Spot;
  readonly removed: Slot;
}

/** Some fighters, laid out flat so that asking who is near is quick. Those who have left the table never count. */
export class Crowd<F extends Member> {
  private readonly removed: Int32Array;
  private readonly places: Int32Array;
  private readonly radii: Float64Array;
  readonly widest: number;

  constructor(readonly members: readonly F[]) {
    this.removed = Int32Array.from(members, ({ removed }) => removed);
    this.places = Int32Array.from(members, ({ at }) => at.index);
    this.radii = Float64Array.from(members, ({ at }) => at.radius);
    this.widest = Math.max(0, ...this.radii);
  }

  /** The place in `members` of the first, from `from` on, whose gap to the spot is at most `range`; or -1. */
  nextWithin(state: State, spot: Spot, range: number, from = 0): number {
    const { removed, places, radii } = this;
    const { reals } = state;
    const x = reals[spot.index];
    const y = reals[spot.index + 1];
    const near = range + spot.radius + TOLERANCE;
    for (let i = from; i < places.length; i++) {
      const dx = reals[places[i]] - x;
      const dy = reals[places[i] + 1] - y;
      const reach = near + radii[i];
      if (dx * dx + dy * dy <= reach * reach && state[removed[i]] === 0) return i;
    }
    return -1;
  }

  anyWithin(state: State, spot: Spot, range: number): boolean {
    return this.nextWithin(state, spot, range) >= 0;
  }

  countWithin(state: State, spot: Spot, range: number): number {
    let count = 0;
    for (let i = this.nextWithin(state, spot, range); i >= 0; i = this.nextWithin(state, spot, range, i + 1)) count++;
    return count;
  }

  /** Of those equally near, the first. */
  nearest(state: State, spot: Spot): F | undefined {
    const { removed, places, radii } = this;
    const { reals } = state;
    const x = reals[spot.index];
    const y = reals[spot.index + 1];
    let nearest = -1;
    let least = Infinity;
    for (let i = 0; i < places.length; i++) {
      if (state[removed[i]] !== 0) continue;
      const dx = reals[places[i]] - x;
      const dy = reals[places[i] + 1] - y;
      const gap = Math.sqrt(dx * dx + dy * dy) - radii[i];
      if (gap < least - TOLERANCE) {
        least = gap;
        nearest = i;
      }
    }
    return nearest < 0 ? undefined : this.members[nearest];
  }
}
