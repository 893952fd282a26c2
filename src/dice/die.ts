import { Misread } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import type { Handful } from './notation.js';

/** A fair die of a formula. It lists no faces, so a d100000 costs no more than a d6. */
export class Die {
  readonly sides: number;
  /** The handful that it belongs to, as written. */
  readonly text: string;
  private readonly lowest: number;
  private readonly isD66: boolean;

  constructor({ die, text }: Handful) {
    this.sides = die === 'fudge' ? 3 : die === 'd66' ? 36 : die;
    this.text = text;
    this.lowest = die === 'fudge' ? -1 : 1;
    this.isD66 = die === 'd66';
    if (this.sides < 1) throw new Misread('a die needs at least one side.');
    if (this.sides > LIMITS.dieSides) throw new Misread(`${die} sides are past the limit of ${LIMITS.dieSides}.`);
  }

  /** Faces are counted from 0, lowest first. */
  face(index: number): number {
    return this.isD66 === true ? 11 + 10 * Math.floor(index / 6) + (index % 6) : this.lowest + index;
  }
}
