import { inverse, Matrix } from 'ml-matrix';
import { sum } from 'simple-statistics';
import { around } from '../../stats/intervals.js';
import type { Estimate } from '../../stats/results.js';
import { mapped } from '../common/lineup/regression.js';
import type { Entry } from './entry.js';
import type { Played } from './league.js';

/** It only keeps the fit from running off where no match can settle it. */
const PULL_TO_PRESENT_COSTS = 1e-3;

export interface Fit {
  /** By profile. */
  readonly fair: readonly Estimate[];
  /** What a whole budget more adds to the log-odds of winning. */
  readonly rate: Estimate;
}

export const chanceOf = (logOdds: number) => 1 / (1 + Math.exp(-logOdds));

/**
 * Logistic regression of each match's score on how many more of each profile the first force had. A profile's weight is
 * per budget that is spent on it at present costs, so in a fair roster all are equal.
 */
export function fitWorth({ profiles, usual, budget, limits }: Entry, played: readonly Played[]): Fit {
  const size = usual.length;
  const rows = played.map(({ pair }) => {
    const lead = new Map<number, number>();
    for (const [side, force] of pair.entries())
      for (const profile of force.map((each) => profiles[each]))
        lead.set(profile, (lead.get(profile) ?? 0) + ((side === 0 ? 1 : -1) * usual[profile]) / budget);
    return [...lead];
  });
  const pull = Matrix.eye(size)
    .sub(1 / size)
    .mul(PULL_TO_PRESENT_COSTS)
    .add(Matrix.eye(size).mul(1e-6));
  const squares = (weightOf: (match: number) => number) => {
    const total = Matrix.zeros(size, size);
    for (const [match, row] of rows.entries()) {
      const weight = weightOf(match);
      for (const [i, x] of row) for (const [j, y] of row) total.set(i, j, total.get(i, j) + weight * x * y);
    }
    return total;
  };
  let weights = Matrix.zeros(size, 1);
  let [bread, chances] = [pull, [] as number[]];
  for (let round = 0, moved = 1; round < 30 && moved > 1e-6; round++) {
    chances = rows.map((row) => chanceOf(sum(row.map(([i, x]) => x * weights.get(i, 0)))));
    const slope = pull.mmul(weights).neg();
    for (const [match, row] of rows.entries())
      for (const [i, x] of row) slope.set(i, 0, slope.get(i, 0) + x * (played[match].score - chances[match]));
    bread = inverse(squares((match) => chances[match] * (1 - chances[match])).add(pull));
    const step = bread.mmul(slope);
    [weights, moved] = [weights.add(step), step.norm()];
  }
  // Forces differ in ways that no sum of weights can tell, so the error is read from the misses themselves.
  const freedom = Math.max(1, played.length - size);
  const misses = squares((match) => ((played[match].score - chances[match]) ** 2 * played.length) / freedom);
  const covariance = bread.mmul(misses).mmul(bread);
  const estimate = (value: number, gradient: number[]): Estimate => {
    const vector = Matrix.rowVector(gradient);
    return { mean: value, interval: around(value, Math.max(0, vector.mmul(covariance).dot(vector)), freedom + 1) };
  };

  const counts = usual.map((_, profile) => profiles.filter((each) => each === profile).length);
  const leads = (profile: number) => profiles.some((each, place) => each === profile && limits.leaders.has(place));
  const follows = (profile: number) => profiles.some((each, place) => each === profile && !limits.leaders.has(place));
  // Both sides have one leader, so no match says what leaders are worth beside the rest, unless one has a twin there.
  const isApart = !usual.some((_, profile) => leads(profile) && follows(profile));
  const leaders = counts.map((count, i) => (isApart && leads(i) ? count : 0));
  const shares = usual.map((cost, i) => (leaders[i] ? 0 : cost * counts[i]));
  const total = sum(shares);
  const dot = (parts: number[]) => sum(parts.map((part, i) => part * weights.get(i, 0)));
  const rate = dot(shares) / total;
  const fair = usual.map((cost, i) => {
    const level = usual.map((each, j) => (leaders[i] ? (each * leaders[j]) / sum(leaders) : 0));
    const parts = level.map((each, j) => (i === j ? cost : 0) - each);
    const above = dot(parts) / rate;
    const gradient = parts.map((part, j) => (part - (above * shares[j]) / total) / rate);
    return mapped(estimate(above, gradient), (each) => each + sum(level));
  });
  return {
    fair,
    rate: estimate(
      rate,
      shares.map((share) => share / total),
    ),
  };
}
