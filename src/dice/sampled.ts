import { outOfLine } from '../core/out-of-line.js';
import type { State } from '../core/state.js';
import type { Body, Dice, Note } from './dice.js';
import type { Face } from './face.js';
import type { Formula } from './formula.js';
import type { Die, DieSource, HandfulTable } from './handful.js';
import { CELL_BITS, type Counts, DRAW_BITS, MIXED, type Odds, sum } from './odds.js';
import type { Roll } from './roll.js';
import { cellAt, countsAt, ONE_DIE, oddsAt, placeOf, poolOf } from './shelf.js';

/** 128 bits made from the seed text. */
export type Key = readonly [number, number, number, number];

const TWO_TO_32 = 2 ** 32;

/** Its callers add `| 0`, or V8 would no longer know that a draw is a whole number. */
const seldom = outOfLine((dice: SampledDice, odds: Odds, bits: number) => dice.lookUp(odds, bits));

/**
 * Dice drawn from xoshiro128**, seeded afresh for each trial from the key and the trial's number.
 * The generator lives in this class, not behind it, because every roll of every trial goes through `next`.
 */
export class SampledDice implements Dice, DieSource {
  readonly story = undefined;
  protected s0 = 0;
  protected s1 = 0;
  protected s2 = 0;
  protected s3 = 0;
  private k0 = 0;
  private k1 = 0;
  private k2 = 0;
  private k3 = 0;
  /** The low 32 bits of the next trial's number. The high bits are mixed into `k0` to `k3`. */
  private low = 0;
  private high = 0;
  private readonly drawFrom = (odds: Odds) => this.draw(odds);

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
    const low = this.low;
    // A different stride for each word: no shift of the trial number can turn one key's words into another's.
    const first = mix((Math.imul(low, 0x9e3779b1) + this.k0) | 0);
    this.s0 = first;
    this.s1 = (mix((Math.imul(low, 0x85ebca77) + this.k1) | 0) + first) | 0;
    this.s2 = mix((Math.imul(low, 0xc2b2ae3d) + this.k2) | 0);
    this.s3 = mix((Math.imul(low, 0x27d4eb2f) + this.k3) | 0);
    this.low = (low + 1) | 0;
    if (low === -1) this.seek((this.high + 1) * TWO_TO_32);
  }

  /** 32 random bits, as a signed integer. */
  next(): number {
    const { s0, s1 } = this;
    const s2 = this.s2 ^ s0;
    const s3 = this.s3 ^ s1;
    const scaled = Math.imul(s1, 5);
    this.s0 = s0 ^ s3;
    this.s1 = s1 ^ s2;
    this.s2 = s2 ^ (s1 << 9);
    this.s3 = (s3 << 11) | (s3 >>> 21);
    return Math.imul((scaled << 7) | (scaled >>> 25), 9);
  }

  draw(odds: Odds): number {
    const bits = this.next() >>> (32 - DRAW_BITS);
    const value = odds.cells[bits >> (DRAW_BITS - CELL_BITS)];
    return value === MIXED ? seldom(this, odds, bits) | 0 : value;
  }

  die(die: Die): number {
    return this.draw(die.odds);
  }

  handful({ odds, least }: HandfulTable): number {
    return least + this.draw(odds);
  }

  face(roll: Roll): number {
    return this.drawAt(placeOf(roll, 0, ONE_DIE));
  }

  passes(roll: Roll, need: number): boolean {
    return this.drawAt(placeOf(roll, need, ONE_DIE)) !== 0;
  }

  outcome(roll: Roll, need = 0): number {
    return this.drawAt(placeOf(roll, need, ONE_DIE));
  }

  count(roll: Roll, need: number, dice: number): number {
    return this.drawAt(placeOf(roll, need, Math.max(0, dice)));
  }

  pool(roll: Roll, need: number, dice: number): Counts {
    const place = placeOf(roll, need, poolOf(Math.max(0, dice)));
    const counts = countsAt(place);
    return counts === undefined ? oddsAt(place).largePool(dice, this.drawFrom) : counts[this.drawAt(place)];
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

  private drawAt(place: number): number {
    const bits = this.next() >>> (32 - DRAW_BITS);
    const value = cellAt(place, bits >> (DRAW_BITS - CELL_BITS));
    return value === MIXED ? seldom(this, oddsAt(place), bits) | 0 : value;
  }

  /** For a draw whose cell holds a boundary. */
  lookUp(odds: Odds, bits: number): number {
    const { bounds } = odds;
    let low = 0;
    let high = bounds.length - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (bounds[middle] < bits) low = middle + 1;
      else high = middle;
    }
    return bounds[low] === bits ? this.settle(odds, bits) : low;
  }

  /** The bits so far straddle a boundary. Drawing more until they do not is what makes every die exactly fair. */
  private settle(odds: Odds, bits: number): number {
    const weights = odds.weights();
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
