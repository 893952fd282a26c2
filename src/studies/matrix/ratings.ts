import { dot, factor, type Square, solveFactored, solveOnce, square } from '../common/lineup/linear.js';
import { eachPair, type Pairings } from './pairings.js';

/** Rating points for each unit of log odds: Elo's scale. */
const SCALE = 400 / Math.LN10;
const MOST_STEPS = 200;

/** Bradley-Terry ratings of the distinct profiles. */
export interface Ratings {
  values: Float64Array;
  /** Standard errors. */
  errors: Float64Array;
  covariance(i: number, j: number): number;
}

export function expectedScore(lead: number): number {
  return logistic(lead / SCALE);
}

function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** Every pairing weighs the same however it was found, so more fights sharpen the ratings and do not move them. */
export function rate(pairings: Pairings): Ratings {
  const strengths = fitStrengths(pairings);
  const centre = breakEven(strengths);
  const centred = strengths.map((strength) => strength - centre);
  const noise = noiseOf(pairings, centred);
  const covariance = (i: number, j: number) => dot(noise[i], noise[j]) * SCALE ** 2;
  return {
    values: centred.map((strength) => strength * SCALE),
    errors: centred.map((_, i) => Math.sqrt(covariance(i, i))),
    covariance,
  };
}

/** Newton's method, until each profile's expected score over the field is its real one. */
function fitStrengths({ size, scores, doubts }: Pairings): Float64Array {
  const surplus = (strengths: Float64Array) => {
    const sums = new Float64Array(size);
    eachPair(size, (i, j, cell) => {
      const gap = 0.5 + (scores[cell] - 0.5) * (1 - doubts[cell]) - logistic(strengths[i] - strengths[j]);
      sums[i] += gap;
      sums[j] -= gap;
    });
    return sums;
  };
  const room = square(size);
  let strengths = new Float64Array(size);
  let gaps = surplus(strengths);
  for (let round = 0; round < MOST_STEPS; round++) {
    const step = solveOnce(information(strengths, room), gaps);
    const [from, before] = [strengths, dot(gaps, gaps)];
    const isLast = step.every((move) => Math.abs(move) < 1e-7);
    for (let share = 1; share > 1e-6; share /= 2) {
      strengths = from.map((strength, i) => strength + share * step[i]);
      if (isLast) return strengths;
      gaps = surplus(strengths);
      if (dot(gaps, gaps) < before) break;
    }
  }
  throw new Error('the ratings did not settle');
}

/** Fills `matrix` so that it gives the variance of each profile's total, from that of each pairing. */
function laplacian(matrix: Square, weight: (i: number, j: number, cell: number) => number, base = 0): Square {
  for (const row of matrix) row.fill(base);
  eachPair(matrix.length, (i, j, cell) => {
    const each = weight(i, j, cell);
    matrix[i][j] = matrix[j][i] = base - each;
    matrix[i][i] += each;
    matrix[j][j] += each;
  });
  return matrix;
}

function slope(logOdds: number): number {
  const chance = logistic(logOdds);
  return chance * (1 - chance);
}

/** Only differences of strength are fixed by the fights; the base pins their mean. */
function information(strengths: Float64Array, room: Square): Square {
  return laplacian(room, (i, j) => slope(strengths[i] - strengths[j]), 0.01 / strengths.length);
}

/** The strength that would score half against the field. Unlike the mean, an unbeaten entrant cannot drag it. */
function breakEven(strengths: Float64Array): number {
  let [low, high] = [Math.min(...strengths), Math.max(...strengths)];
  for (let round = 0; round < 60; round++) {
    const middle = (low + high) / 2;
    const lead = strengths.reduce((total, strength) => total + logistic(middle - strength) - 0.5, 0);
    if (lead > 0) high = middle;
    else low = middle;
  }
  return (low + high) / 2;
}

/**
 * How far each of a set of independent errors moves each strength: a root of the sandwich covariance.
 * That takes the noise from the fights and not from the model, so it holds where the model fits badly.
 */
function noiseOf({ size, variances }: Pairings, strengths: Float64Array): Square {
  const noise = square(size);
  if (variances.every((variance) => variance === 0)) return noise;
  const sources = factor(laplacian(square(size), (_i, _j, cell) => variances[cell]));
  const factored = factor(information(strengths, square(size)));
  const pulls = strengths.map(slope);
  const pull = pulls.reduce((total, each) => total + each);
  sources.forEach((source, k) => {
    if (source[k] === 0) return;
    solveFactored(factored, source.fill(0, 0, k), k);
    const centre = dot(pulls, source) / pull;
    for (let i = 0; i < size; i++) noise[i][k] = source[i] - centre;
  });
  return noise;
}
