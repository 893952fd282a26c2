import type { Layout, Slot, State } from '../../core/state.js';
import { TOLERANCE } from '../../core/units.js';
import type { Point } from '../../language/fields.js';
import { type Spot, snap } from './spot.js';

export function countOf(models: number): number {
  let count = 0;
  for (let left = models; left !== 0; left &= left - 1) count++;
  return count;
}

/** The lowest-numbered of some models. */
export const firstOf = (models: number) => 31 - Math.clz32(models & -models);

/** Where a unit's models stand, each at its offset from one spot. A set of them has a bit for each. */
export class Formation {
  readonly living: Slot;
  /** All its models are on one point, and stay so. Any of them will then do for measuring. */
  readonly isPoint: boolean;
  /** Where the offsets start in `state.reals`, and after them how far the farthest model is from the spot. */
  private readonly offsets: number;
  /** From one model's offset to the next. */
  private readonly step: number;
  private readonly spread: number;

  constructor(
    readonly at: Spot,
    models: number,
    offsets: readonly Point[],
    slot: (start: number) => Slot,
    layout: Layout,
  ) {
    this.living = slot(2 ** models - 1);
    this.isPoint = offsets.every(([x, y]) => x === offsets[0][0] && y === offsets[0][1]);
    const kept = this.isPoint ? [offsets[0] ?? [0, 0]] : offsets;
    this.offsets = layout.reals(...kept.flat(), Math.max(...kept.map(([x, y]) => Math.hypot(x, y))));
    this.step = this.isPoint ? 0 : 2;
    this.spread = this.offsets + 2 * kept.length;
  }

  x(state: State, model: number): number {
    const { reals } = state;
    return reals[this.at.index] + reals[this.offsets + this.step * model];
  }

  y(state: State, model: number): number {
    const { reals } = state;
    return reals[this.at.index + 1] + reals[this.offsets + this.step * model + 1];
  }

  /** Stands each living model at its x and y in `places`, and moves the spot as far as they go on average. */
  place(state: State, places: Float64Array): void {
    const { at, offsets } = this;
    const { reals } = state;
    if (this.isPoint) {
      at.place(state, places[0] - reals[offsets], places[1] - reals[offsets + 1]);
      return;
    }
    const living = state[this.living];
    let [x, y] = [0, 0];
    for (let left = living; left !== 0; left &= left - 1) {
      x += places[2 * firstOf(left)] - reals[offsets + 2 * firstOf(left)];
      y += places[2 * firstOf(left) + 1] - reals[offsets + 2 * firstOf(left) + 1];
    }
    at.place(state, x / countOf(living), y / countOf(living));
    reals.fill(0, offsets, this.spread + 1);
    for (let left = living; left !== 0; left &= left - 1) {
      const place = 2 * firstOf(left);
      const dx = snap(places[place] - at.x(state));
      const dy = snap(places[place + 1] - at.y(state));
      reals[offsets + place] = dx;
      reals[offsets + place + 1] = dy;
      reals[this.spread] = Math.max(reals[this.spread], Math.sqrt(dx * dx + dy * dy));
    }
  }

  /** The models to measure from. The first stands for a point, and for a unit that is gone. */
  measured(state: State): number {
    return this.isPoint ? 1 : state[this.living] || 1;
  }

  /** Between the bases of one of its models and one of another's. */
  gap(state: State, model: number, other: Formation, theirs: number): number {
    const { reals } = state;
    const { at } = this;
    const to = other.at;
    const own = this.offsets + this.step * model;
    const far = other.offsets + other.step * theirs;
    const dx = reals[to.index] + reals[far] - (reals[at.index] + reals[own]);
    const dy = reals[to.index + 1] + reals[far + 1] - (reals[at.index + 1] + reals[own + 1]);
    return Math.max(0, Math.sqrt(dx * dx + dy * dy) - at.radius - to.radius);
  }

  /** Its living model that is nearest to any of the other's; of equals, the lowest. */
  nearestTo(state: State, other: Formation): number {
    let nearest = firstOf(state[this.living]);
    if (this.isPoint) return nearest;
    let least = Infinity;
    for (let left = state[this.living]; left !== 0; left &= left - 1) {
      const model = firstOf(left);
      const gap = this.gap(state, model, other, other.nearestToModel(state, this, model));
      if (gap >= least - TOLERANCE) continue;
      nearest = model;
      least = gap;
    }
    return nearest;
  }

  /** For a unit that is gone, its first model. */
  nearestToModel(state: State, other: Formation, theirs: number): number {
    let [nearest, least] = [Math.max(0, firstOf(state[this.living])), Infinity];
    for (let left = this.isPoint ? 0 : state[this.living]; left !== 0; left &= left - 1) {
      const gap = this.gap(state, firstOf(left), other, theirs);
      if (gap >= least - TOLERANCE) continue;
      nearest = firstOf(left);
      least = gap;
    }
    return nearest;
  }

  /** False only if all its models are further than `range` from the spot's edge. It asks none of them. */
  mayBeWithin(state: State, spot: Spot, range: number): boolean {
    return this.at.within(state, spot, range + state.reals[this.spread]);
  }

  /** Whether `gapTo` is at most `range`. Most pairs are too far apart for their models to matter. */
  isWithin(state: State, other: Formation, range: number): boolean {
    return (
      this.mayBeWithin(state, other.at, range + state.reals[other.spread]) &&
      this.gapTo(state, other) <= range + TOLERANCE
    );
  }

  gapTo(state: State, other: Formation): number {
    if (this.isPoint && other.isPoint) return this.gap(state, 0, other, 0);
    let least = Infinity;
    for (let own = this.measured(state); own !== 0; own &= own - 1) {
      const x = this.x(state, firstOf(own));
      const y = this.y(state, firstOf(own));
      for (let theirs = other.measured(state); theirs !== 0; theirs &= theirs - 1) {
        const across = other.x(state, firstOf(theirs)) - x;
        const along = other.y(state, firstOf(theirs)) - y;
        least = Math.min(least, across * across + along * along);
      }
    }
    return Math.max(0, Math.sqrt(least) - this.at.radius - other.at.radius);
  }

  /** The widest gap from any of `models` to one model of the other's. */
  farthest(state: State, models: number, other: Formation, theirs: number): number {
    let most = 0;
    for (let left = models; left !== 0; left = this.isPoint ? 0 : left & (left - 1))
      most = Math.max(most, this.gap(state, firstOf(left), other, theirs));
    return most;
  }

  /** Those of `models` that are within `range` of one model of the other's. */
  within(state: State, models: number, range: number, other: Formation, theirs: number): number {
    if (this.isPoint) return this.gap(state, 0, other, theirs) <= range + TOLERANCE ? models : 0;
    let near = 0;
    for (let left = models; left !== 0; left &= left - 1)
      if (this.gap(state, firstOf(left), other, theirs) <= range + TOLERANCE) near |= left & -left;
    return near;
  }

  /** Whether these models form one chain with no gap wider than `widest`. */
  isChain(state: State, models: number, widest: number): boolean {
    if (this.isPoint) return true;
    let linked = models & -models;
    for (let fresh = linked; fresh !== 0; ) {
      const model = firstOf(fresh);
      const near = this.within(state, models & ~linked, widest, this, model);
      fresh = (fresh & (fresh - 1)) | near;
      linked |= near;
    }
    return linked === models;
  }
}
