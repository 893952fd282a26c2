import { once } from '../core/once.js';
import type { Roll } from './roll.js';

/**
 * What is known of the face of a die that was `cast`: some run of faces, all as likely. Sampled dice know the very face,
 * and it is then just that number. It is a whole number under 2^20, so it fits in a slot.
 */
export type Face = number;

const BITS = 10;
export const MOST_SIDES = 2 ** BITS - 1;

/** Any face of the run reads as the same outcome, so this will do for reading it. */
export function lowest(face: Face): number {
  return face & MOST_SIDES;
}

export function facesIn(face: Face): number {
  return (face >> BITS) + 1;
}

/** The chance that one shows more than the other. */
export function chanceAbove(one: Face, other: Face): number {
  let ways = 0;
  for (let i = 0; i < facesIn(one); i++) ways += Math.min(facesIn(other), Math.max(0, lowest(one) + i - lowest(other)));
  return ways / (facesIn(one) * facesIn(other));
}

interface Runs {
  readonly faces: readonly Face[];
  readonly chances: Float64Array;
}

const runsByNeed = once((_: Roll) => new Map<number, Runs>());

/** A die's faces, cut wherever the outcome or a re-roll changes. */
export function runsOf(roll: Roll, need: number): Runs {
  const known = runsByNeed(roll).get(need);
  if (known) return known;
  const { read, reroll } = roll.spec;
  const kind = (face: number) => `${read?.(face, need) ?? face} ${reroll?.(face, need)}`;
  const faces: Face[] = [1];
  for (let face = 2; face <= roll.bare.sides; face++) {
    if (kind(face) === kind(face - 1)) faces[faces.length - 1] += 1 << BITS;
    else faces.push(face);
  }
  const runs = { faces, chances: Float64Array.from(faces, (face) => facesIn(face) / roll.sides) };
  runsByNeed(roll).set(need, runs);
  return runs;
}
