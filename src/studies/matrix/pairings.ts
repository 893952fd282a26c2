import { Z } from '../../stats/intervals.js';
import type { Estimate } from '../../stats/results.js';
import type { RoundRobin } from './round-robin.js';

/** No pairing is taken as surer than if one fight in so many were a toss-up. */
export const LEAST_DOUBT = 0.001;
/** Differences below this come from floating point. */
export const ROUNDING = 1e-9;

/** Square tables over the distinct profiles, indexed as the field's are. */
export interface Pairings {
  size: number;
  /** The share won, with a draw as half. A profile is even with itself. */
  scores: Float64Array;
  /** The sampling variance of each score: 0 only where it is exact. */
  variances: Float64Array;
  /** The share of each pairing that the ratings treat as a toss-up, which keeps them finite. */
  doubts: Float64Array;
}

export function pairingsOf({ profiles: size, wins, fights }: RoundRobin): Pairings {
  const scores = new Float64Array(size * size).fill(0.5);
  const [variances, doubts] = [new Float64Array(size * size), new Float64Array(size * size)];
  eachPair(size, (_i, _j, there, back) => {
    const [won, lost, count] = [wins[there], wins[back], fights[there]];
    if (!(won >= 0 && lost >= 0 && won + lost <= 1 + 1e-6)) throw new Error(`wins of ${won} and ${lost} in a pairing`);
    // Haldane's half win and half loss, spread over all of a profile's opponents.
    const doubt = Math.max(LEAST_DOUBT, count && 1 / ((size - 1) * count + 1));
    const [lead, decided] = [(won - lost) * (1 - doubt), Math.min(1, won + lost) * (1 - doubt) + doubt];
    scores[there] = 0.5 + (won - lost) / 2;
    scores[back] = 1 - scores[there];
    variances[there] = variances[back] = count && (decided - lead ** 2) / 4 / Math.max(1, count - 1);
    doubts[there] = doubts[back] = doubt;
  });
  return { size, scores, variances, doubts };
}

/** Visits each pair of profiles once, with the indexes of its two cells. */
export function eachPair(size: number, visit: (i: number, j: number, there: number, back: number) => void): void {
  for (let i = 0; i < size; i++) for (let j = 0; j < i; j++) visit(i, j, i * size + j, j * size + i);
}

/** A profile's score against opponents that it meets in the given shares. */
export function scoreAgainst(pairings: Pairings, profile: number, shareOf: (opponent: number) => number): Estimate {
  const { size, scores, variances } = pairings;
  let [mean, variance] = [0, 0];
  for (let opponent = 0; opponent < size; opponent++) {
    const share = shareOf(opponent);
    mean += share * scores[profile * size + opponent];
    variance += share * share * variances[profile * size + opponent];
  }
  const half = Z * Math.sqrt(variance);
  return { mean, interval: [Math.max(0, mean - half), Math.min(1, mean + half)] };
}
