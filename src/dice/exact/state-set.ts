import type { State } from '../../core/state.js';
import type { Budget } from './budget.js';

const FIRST_CAPACITY = 16;

/** States with their chances. Adding one that is already there adds to its chance: this is the merge. */
export class StateSet {
  size = 0;
  chances = new Float64Array(0);
  private rows = new Int32Array(0);
  private hashes = new Int32Array(0);
  /** Open addressing: a row's number plus 1, or 0 where free. */
  private table = new Int32Array(0);

  constructor(
    /** The slots that tell states apart. The others are neither stored nor restored. */
    private readonly live: Int32Array,
    private readonly budget: Budget,
  ) {
    this.resize(FIRST_CAPACITY);
  }

  /** Gives the state's row. With no chance, it only looks: a state that is not there gives -1. */
  add(state: State, chance: number): number {
    if (this.size === this.chances.length) this.resize(this.size * 2);
    const { live, rows, table } = this;
    const width = live.length;
    const fresh = this.size * width;
    let hash = 0;
    for (let i = 0; i < width; i++) {
      const value = state[live[i]];
      rows[fresh + i] = value;
      hash = Math.imul((hash ^ (hash >>> 15)) + value, 0x2c1b3c6d);
    }
    hash ^= hash >>> 16;

    const mask = table.length - 1;
    let place = hash & mask;
    for (; table[place] !== 0; place = (place + 1) & mask) {
      const row = table[place] - 1;
      if (this.hashes[row] !== hash) continue;
      let same = 0;
      while (same < width && rows[row * width + same] === rows[fresh + same]) same++;
      if (same < width) continue;
      this.chances[row] += chance;
      return row;
    }
    if (chance === 0) return -1;
    this.hashes[this.size] = hash;
    this.chances[this.size] = chance;
    table[place] = ++this.size;
    return this.size - 1;
  }

  restore(row: number, state: State): void {
    const { live, rows } = this;
    const first = row * live.length;
    for (let i = 0; i < live.length; i++) state[live[i]] = rows[first + i];
  }

  total(): number {
    let total = 0;
    for (let row = 0; row < this.size; row++) total += this.chances[row];
    return total;
  }

  /** A set that is mostly empty room gives the room back, since it would be slow to clear again. */
  clear(): void {
    const roomy = this.chances.length > Math.max(4 * FIRST_CAPACITY, 16 * this.size);
    this.size = 0;
    if (roomy) this.resize(FIRST_CAPACITY);
    else this.table.fill(0);
  }

  release(): void {
    this.size = 0;
    this.resize(0);
  }

  private resize(capacity: number): void {
    const { size, rows, chances, hashes } = this;
    const width = this.live.length;
    this.budget.hold((capacity - chances.length) * (width * 4 + 20));
    this.rows = new Int32Array(capacity * width);
    this.rows.set(rows.subarray(0, size * width));
    this.chances = new Float64Array(capacity);
    this.chances.set(chances.subarray(0, size));
    this.hashes = new Int32Array(capacity);
    this.hashes.set(hashes.subarray(0, size));
    this.table = new Int32Array(capacity * 2);
    const mask = this.table.length - 1;
    for (let row = 0; row < size; row++) {
      let place = hashes[row] & mask;
      while (this.table[place] !== 0) place = (place + 1) & mask;
      this.table[place] = row + 1;
    }
  }
}
