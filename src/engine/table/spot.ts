import { rounded } from '../../core/printed.js';
import type { Layout, State } from '../../core/state.js';
import { TOLERANCE } from '../../core/units.js';
import type { Point } from '../../language/fields.js';

/** Positions are kept to a billionth, so that two routes to one place give one state. */
const GRID = 1e9;

/** A circle on the table: a base, a marker, or with no radius a point. Distances run from edge to edge. */
export class Spot {
  /** Where its x stands in `state.reals`; y is next. */
  readonly index: number;

  /** With a `name`, a told trial reports its moves. */
  constructor(
    layout: Layout,
    [x, y]: Point,
    readonly radius = 0,
    name?: string,
    verbOf: (now: State, before: State) => string = () => 'moves',
  ) {
    this.index = layout.reals(snap(x), snap(y));
    if (name === undefined) return;
    layout.tellers.push((now, before) => {
      const moved = Math.hypot(this.x(now) - this.x(before), this.y(now) - this.y(before));
      return moved > 0 ? `${name} ${verbOf(now, before)} ${rounded(moved)} to ${this.describe(now)}.` : undefined;
    });
  }

  x(state: State): number {
    return state.reals[this.index];
  }

  y(state: State): number {
    return state.reals[this.index + 1];
  }

  describe(state: State): string {
    return `[${rounded(this.x(state))}, ${rounded(this.y(state))}]`;
  }

  /** Between centres. */
  apart(state: State, other: Spot): number {
    return Math.sqrt(this.squareApart(state, other));
  }

  /** Between edges; 0 when they touch or overlap. */
  gap(state: State, other: Spot): number {
    return Math.max(0, Math.sqrt(this.squareApart(state, other)) - this.radius - other.radius);
  }

  /** Whether the gap is at most `range`. Contact is `within(state, other, 0)`. */
  within(state: State, other: Spot, range: number): boolean {
    const reach = range + this.radius + other.radius + TOLERANCE;
    return this.squareApart(state, other) <= reach * reach && reach >= 0;
  }

  place(state: State, x: number, y: number): void {
    state.reals[this.index] = snap(x);
    state.reals[this.index + 1] = snap(y);
  }

  placeOn(state: State, other: Spot): void {
    this.place(state, other.x(state), other.y(state));
  }

  /** Goes straight at `other` for up to `most`, stopping where the centres are `stopAt` apart. */
  approach(state: State, other: Spot, most: number, stopAt = 0): void {
    const apart = this.apart(state, other);
    const length = Math.min(most, apart - stopAt);
    if (length > 0) this.slide(state, other, length / apart);
  }

  /** Goes straight away from `other`; along +x if they share a centre. */
  retreat(state: State, other: Spot, length: number): void {
    const apart = this.apart(state, other);
    if (apart > 0) this.slide(state, other, -length / apart);
    else this.place(state, this.x(state) + length, this.y(state));
  }

  /** The gap between this circle and the straight line from (x1, y1) to (x2, y2). */
  gapToLine(state: State, x1: number, y1: number, x2: number, y2: number): number {
    return Math.max(0, distanceToSegment(this.x(state), this.y(state), x1, y1, x2, y2) - this.radius);
  }

  private slide(state: State, other: Spot, share: number): void {
    const x = this.x(state);
    const y = this.y(state);
    this.place(state, x + (other.x(state) - x) * share, y + (other.y(state) - y) * share);
  }

  private squareApart(state: State, other: Spot): number {
    const { reals } = state;
    const dx = reals[this.index] - reals[other.index];
    const dy = reals[this.index + 1] - reals[other.index + 1];
    return dx * dx + dy * dy;
  }
}

/** From (x, y) to the nearest point of the straight line between (x1, y1) and (x2, y2). */
export function distanceToSegment(x: number, y: number, x1: number, y1: number, x2: number, y2: number): number {
  const dx = x2 - x1;
  const dy = y2 - y1;
  const square = dx * dx + dy * dy;
  const along = square === 0 ? 0 : Math.max(0, Math.min(1, ((x - x1) * dx + (y - y1) * dy) / square));
  const offX = x - x1 - along * dx;
  const offY = y - y1 - along * dy;
  return Math.sqrt(offX * offX + offY * offY);
}

/** Adding 0 turns -0 into 0, whose bytes differ. */
export function snap(coordinate: number): number {
  return Math.round(coordinate * GRID) / GRID + 0;
}

/** How far one goes on the heading (ux, uy) before coming within `ring` of (dx, dy); Infinity if one never does. */
export function distanceToRing(dx: number, dy: number, ux: number, uy: number, ring: number): number {
  const along = dx * ux + dy * uy;
  const inside = ring * ring - (dx * dx + dy * dy - along * along);
  return along <= TOLERANCE || inside <= TOLERANCE ? Infinity : Math.max(0, along - Math.sqrt(inside));
}
