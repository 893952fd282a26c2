import { outOfLine } from '../core/out-of-line.js';
import type { State } from '../core/state.js';
import type { Body, Dice, Note } from './dice.js';
import type { Die } from './die.js';
import type { Face } from './face.js';
import type { Formula } from './formula.js';
import type { DieSource, HandfulTable } from './handful.js';
import { CELL_BITS, type Counts, DRAW_BITS, MIXED, type Odds, sum } from './odds.js';
import type { Roll } from './roll.js';
import { cellAt, countsAt, isShelved, ONE_DIE, placeOf, poolOf, shelve } from './shelf.js';

/** 128 bits made from the seed text. */
export type Key = readonly [number, number, number, number];

const TWO_TO_32 = 2 ** 32;
const DRAWS = 2 ** DRAW_BITS;

// For a draw whose table is not on the shelf, or that falls near a boundary. Where these give a number, their callers add
// `| 0`, or V8 would no longer know that it is whole.
const seldom = outOfLine((source: SampledDice, odds: Odds, word: number) => source.lookUp(odds, word));

const seldomEven = outOfLine((source: SampledDice, sides: number, bits: number) =>
  source.settle(new Array<bigint>(sides).fill(1n), bits),
);

const seldomShelved = outOfLine((source: SampledDice, roll: Roll, need: number, dice: number, word: number): number => {
  const odds = dice === ONE_DIE ? roll.odds(need) : roll.odds(need).binomial(dice);
  shelve(roll, need, dice, odds);
  return source.lookUp(odds, word);
});

const seldomPooled = outOfLine((source: SampledDice, roll: Roll, need: number, dice: number, word: number): Counts => {
  const pool = roll.odds(need).pool(dice);
  if (!pool) {
    let draws = 0;
    return roll.odds(need).largePool(dice, (odds) => (draws++ === 0 ? source.lookUp(odds, word) : source.draw(odds)));
  }
  shelve(roll, need, poolOf(dice), pool.odds, pool.counts);
  return pool.counts[source.lookUp(pool.odds, word)];
});

/**
 * Dice drawn from xoshiro128**, seeded afresh for each trial from the key and the trial's number.
 * The generator lives in this class, not behind it, because every roll of every trial goes through `next`.
 */
export class SampledDice implements Dice, DieSource {
  readonly story = undefined;
  /** The generator's four words. V8 writes a typed array's address into the code only if it has a buffer of its own. */
  private readonly words = new Int32Array(new ArrayBuffer(16));
  private k0 = 0;
  private k1 = 0;
  private k2 = 0;
  private k3 = 0;
  /** The low 32 bits of the next trial's number. The high bits are mixed into `k0` to `k3`. */
  private low = 0;
  private high = 0;

  constructor(private readonly key: Key) {
    this.seek(0);
  }

  /** Makes `trial`, counted from 0, the next one to begin. */
  seek(trial: number): void {
    this.low = (trial % TWO_TO_32) | 0;
    this.high = Math.floor(trial / TWO_TO_32) | 0;
    const era = Math.imul(this.high, 0x9e3779b9);
    this.k0 = mix(this.key[0] ^ era);
    this.k1 = mix(this.key[1] ^ era);
    this.k2 = mix(this.key[2] ^ era);
    this.k3 = mix(this.key[3] ^ era);
  }

  /** The number, counted from 1, of the trial under way. */
  get begun(): number {
    return this.high * TWO_TO_32 + (this.low >>> 0);
  }

  beginTrial(): void {
    const { low, words } = this;
    // A different stride for each word: no shift of the trial number can turn one key's words into another's.
    const first = mix((Math.imul(low, 0x9e3779b1) + this.k0) | 0);
    words[0] = first;
    words[1] = (mix((Math.imul(low, 0x85ebca77) + this.k1) | 0) + first) | 0;
    words[2] = mix((Math.imul(low, 0xc2b2ae3d) + this.k2) | 0);
    words[3] = mix((Math.imul(low, 0x27d4eb2f) + this.k3) | 0);
    this.low = (low + 1) | 0;
    if (low === -1) this.seek((this.high + 1) * TWO_TO_32);
  }

  /** 32 random bits, as a signed integer. */
  next(): number {
    const { words } = this;
    const s0 = words[0];
    const s1 = words[1];
    const s2 = words[2] ^ s0;
    const s3 = words[3] ^ s1;
    const scaled = Math.imul(s1, 5);
    words[0] = s0 ^ s3;
    words[1] = s1 ^ s2;
    words[2] = s2 ^ (s1 << 9);
    words[3] = (s3 << 11) | (s3 >>> 21);
    return Math.imul((scaled << 7) | (scaled >>> 25), 9);
  }

  draw(odds: Odds): number {
    const word = this.next();
    const value = odds.cells[word >>> (32 - CELL_BITS)];
    return value === MIXED ? seldom(this, odds, word) | 0 : value;
  }

  die({ sides }: Die): number {
    const bits = this.next() >>> (32 - DRAW_BITS);
    // The products are under 2^53, and so exact.
    const index = ((bits * sides) / DRAWS) | 0;
    return (bits + 1) * sides <= (index + 1) * DRAWS ? index : seldomEven(this, sides, bits) | 0;
  }

  handful({ odds, least }: HandfulTable): number {
    return least + this.draw(odds);
  }

  face(roll: Roll): number {
    return this.drawShelved(roll, 0, ONE_DIE);
  }

  passes(roll: Roll, need: number): boolean {
    return this.drawShelved(roll, need, ONE_DIE) !== 0;
  }

  outcome(roll: Roll, need = 0): number {
    return this.drawShelved(roll, need, ONE_DIE);
  }

  count(roll: Roll, need: number, dice: number): number {
    return this.drawShelved(roll, need, Math.max(0, dice));
  }

  pool(roll: Roll, need: number, dice: number): Counts {
    const size = Math.max(0, dice);
    const word = this.next();
    const place = placeOf(roll, need, poolOf(size));
    const value = cellAt(place, word >>> (32 - CELL_BITS));
    if (value === MIXED || !isShelved(place, roll, need, poolOf(size)))
      return seldomPooled(this, roll, need, size, word);
    return countsAt(place)[value];
  }

  total(formula: Formula, state: State): number {
    return formula.roll(this, state);
  }

  cast(roll: Roll, need: number): Face {
    const face = this.face(roll.bare);
    return roll.spec.reroll?.(face, need) ? this.face(roll.bare) : face;
  }

  reveal(face: Face): number {
    return face;
  }

  exceeds(one: Face, other: Face): boolean {
    return one > other;
  }

  repeat<A, B>(state: State, times: number, body: Body<A, B>, a?: A, b?: B): void {
    for (let pass = 0; pass < times; pass++) body(state, this, a as A, b as B);
  }

  until<A, B>(state: State, done: (state: State, a: A) => boolean, body: Body<A, B>, a?: A, b?: B): void {
    while (!done(state, a as A)) body(state, this, a as A, b as B);
  }

  note(note: Note, times = 1): void {
    note.count += times;
  }

  private drawShelved(roll: Roll, need: number, dice: number): number {
    const word = this.next();
    const place = placeOf(roll, need, dice);
    const value = cellAt(place, word >>> (32 - CELL_BITS));
    return value === MIXED || !isShelved(place, roll, need, dice)
      ? seldomShelved(this, roll, need, dice, word) | 0
      : value;
  }

  /** The value that a word from `next` draws, found without the cells. */
  lookUp(odds: Odds, word: number): number {
    const bits = word >>> (32 - DRAW_BITS);
    const { bounds } = odds;
    let low = 0;
    let high = bounds.length - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (bounds[middle] < bits) low = middle + 1;
      else high = middle;
    }
    return bounds[low] === bits ? this.settle(odds.weights(), bits) : low;
  }

  /** The bits so far straddle a boundary. Drawing more until they do not is what makes every die exactly fair. */
  settle(weights: readonly bigint[], bits: number): number {
    const total = sum(weights);
    let drawn = BigInt(bits);
    for (let length = BigInt(DRAW_BITS); ; length += 32n) {
      let value = 0;
      let upTo = weights[0];
      while (upTo << length <= drawn * total) upTo += weights[++value];
      if (upTo << length >= (drawn + 1n) * total) return value;
      drawn = (drawn << 32n) | BigInt(this.next() >>> 0);
    }
  }
}

/** A 32-bit mixing bijection (the constants are those of Chris Wellons's `lowbias32`). */
export function mix(word: number): number {
  let x = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  x = Math.imul(x ^ (x >>> 15), 0x846ca68b);
  return x ^ (x >>> 16);
}
