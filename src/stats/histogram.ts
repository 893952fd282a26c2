import { InputError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';

/** Values with their counts (or, from the exact solver, their chances), ascending. */
export type Bins = readonly (readonly [value: number, weight: number])[];

const FIRST_WIDTH = 32;
const WIDEST = 1 << 16;

/** Most metrics are from 0 to under this. */
const SMALL = 256;
/** Four counts for each small value, all 0 between calls. With only one, a run of equal values would each wait on the last. */
const lanes = new Int32Array(4 * SMALL);

/** Counts whole numbers: those near each other in an array, and far-flung ones in a map. */
export class Histogram {
  private lowest = 0;
  /** Doubles count exactly up to 2^53, far past where 32 bits would wrap. */
  private near = new Float64Array(0);
  private readonly far = new Map<number, number>();
  private allSmall = true;

  /** Counts the first `length` values of a column. */
  addAll(values: Int32Array, length: number): void {
    const done = this.allSmall ? this.addSmall(values, length & ~3) : 0;
    let { near, lowest } = this;
    for (let i = done; i < length; i++) {
      const index = values[i] - lowest;
      if (index >= 0 && index < near.length) near[index]++;
      else {
        this.add(values[i], 1);
        ({ near, lowest } = this);
      }
    }
  }

  add(value: number, weight: number): void {
    if (value < this.lowest || value >= this.lowest + this.near.length) this.widen(value);
    const index = value - this.lowest;
    if (index >= 0 && index < this.near.length) this.near[index] += weight;
    else this.far.set(value, (this.far.get(value) ?? 0) + weight);
    if (this.far.size > LIMITS.distinctValues) {
      throw new InputError([
        { message: `A metric takes more than ${LIMITS.distinctValues} different values, which is the limit.` },
      ]);
    }
  }

  addBins(bins: Bins): this {
    for (const [value, weight] of bins) this.add(value, weight);
    return this;
  }

  bins(): Bins {
    const all = new Map(this.far);
    this.near.forEach((weight, index) => {
      const value = this.lowest + index;
      if (weight > 0) all.set(value, weight + (all.get(value) ?? 0));
    });
    return [...all].sort((a, b) => a[0] - b[0]);
  }

  /** Takes a multiple of four, and gives how many it counted: none, unless all are small. */
  private addSmall(values: Int32Array, length: number): number {
    let bits = 0;
    for (let i = 0; i < length; i += 4) {
      const a = values[i];
      const b = values[i + 1];
      const c = values[i + 2];
      const d = values[i + 3];
      bits |= a | b | c | d;
      lanes[4 * (a & (SMALL - 1))]++;
      lanes[4 * (b & (SMALL - 1)) + 1]++;
      lanes[4 * (c & (SMALL - 1)) + 2]++;
      lanes[4 * (d & (SMALL - 1)) + 3]++;
    }
    this.allSmall = bits >= 0 && bits < SMALL;
    try {
      for (let value = 0; this.allSmall && value <= bits; value++) {
        const count = lanes[4 * value] + lanes[4 * value + 1] + lanes[4 * value + 2] + lanes[4 * value + 3];
        if (count > 0) this.add(value, count);
      }
    } finally {
      lanes.fill(0, 0, 4 * ((bits & (SMALL - 1)) + 1));
    }
    return this.allSmall ? length : 0;
  }

  private widen(value: number): void {
    if (this.near.length === 0) {
      this.lowest = value - FIRST_WIDTH / 2;
      this.near = new Float64Array(FIRST_WIDTH);
      return;
    }
    const needed = Math.max(value + 1, this.lowest + this.near.length) - Math.min(value, this.lowest);
    if (needed * 2 > WIDEST) return;
    const wider = new Float64Array(needed * 2);
    const lowest = value < this.lowest ? value - needed : this.lowest;
    wider.set(this.near, this.lowest - lowest);
    this.near = wider;
    this.lowest = lowest;
  }
}
