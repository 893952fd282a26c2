import type { Slot, State } from '../../core/state.js';
import { TOLERANCE } from '../../core/units.js';
import type { Obstacles } from './obstacles.js';
import type { Spot } from './spot.js';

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
  /** All the bases are of one width. */
  private readonly isEven: boolean;

  constructor(readonly members: readonly F[]) {
    this.removed = Int32Array.from(members, ({ removed }) => removed);
    this.places = Int32Array.from(members, ({ at }) => at.index);
    this.radii = Float64Array.from(members, ({ at }) => at.radius);
    this.widest = Math.max(0, ...this.radii);
    this.isEven = this.radii.every((radius) => radius === this.widest);
  }

  /** Of the member at this place; Infinity once it has left the table. */
  x(state: State, place: number): number {
    return state[this.removed[place]] === 0 ? state.reals[this.places[place]] : Infinity;
  }

  y(state: State, place: number): number {
    return state.reals[this.places[place] + 1];
  }

  /** The place in `members` of the first, from `from` on, whose gap to the spot is at most `range`; or -1. */
  nextWithin(state: State, spot: Spot, range: number, from = 0): number {
    const { places } = this;
    const { reals } = state;
    const x = reals[spot.index];
    const y = reals[spot.index + 1];
    const near = range + spot.radius + TOLERANCE;
    const farthest = (near + this.widest) * (near + this.widest);
    for (let i = from; i < places.length; i++) {
      const place = places[i];
      const dx = reals[place] - x;
      const dy = reals[place + 1] - y;
      const square = dx * dx + dy * dy;
      if (square > farthest || state[this.removed[i]] !== 0) continue;
      if (this.isEven || square <= (near + this.radii[i]) ** 2) return i;
    }
    return -1;
  }

  /** Adds those within `range` of the spot to what is in its way. */
  obstruct(state: State, spot: Spot, range: number, into: Obstacles): void {
    const { removed, places, radii } = this;
    const { reals } = state;
    const x = reals[spot.index];
    const y = reals[spot.index + 1];
    for (let i = 0; i < places.length; i++) {
      const dx = reals[places[i]] - x;
      const dy = reals[places[i] + 1] - y;
      const ring = spot.radius + radii[i];
      const reach = range + ring + TOLERANCE;
      if (dx * dx + dy * dy <= reach * reach && state[removed[i]] === 0) into.addCircle(dx, dy, ring);
    }
  }

  anyWithin(state: State, spot: Spot, range: number): boolean {
    return this.nextWithin(state, spot, range) >= 0;
  }

  countWithin(state: State, spot: Spot, range: number): number {
    let count = 0;
    for (let i = this.nextWithin(state, spot, range); i >= 0; i = this.nextWithin(state, spot, range, i + 1)) count++;
    return count;
  }

  /** How many stand between the centres of two spots, with a gap of at most `margin` to the line that joins them. */
  countBetween(state: State, from: Spot, to: Spot, margin: number): number {
    const { removed, places, radii } = this;
    const { reals } = state;
    const x = reals[from.index];
    const y = reals[from.index + 1];
    const dx = reals[to.index] - x;
    const dy = reals[to.index + 1] - y;
    const square = dx * dx + dy * dy;
    let count = 0;
    for (let i = 0; i < places.length; i++) {
      const ownX = reals[places[i]] - x;
      const ownY = reals[places[i] + 1] - y;
      const along = ownX * dx + ownY * dy;
      if (along <= TOLERANCE || along >= square - TOLERANCE || state[removed[i]] !== 0) continue;
      const aside = ownX * dy - ownY * dx;
      const near = radii[i] + margin + TOLERANCE;
      if (aside * aside <= near * near * square) count++;
    }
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
      const dx = reals[places[i]] - x;
      const dy = reals[places[i] + 1] - y;
      const square = dx * dx + dy * dy;
      const bound = least + radii[i] - TOLERANCE;
      if (square >= bound * bound || bound <= 0 || state[removed[i]] !== 0) continue;
      least = Math.sqrt(square) - radii[i];
      nearest = i;
    }
    return nearest < 0 ? undefined : this.members[nearest];
  }
}
