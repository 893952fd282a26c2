import { isDeepStrictEqual } from 'node:util';
import { LIMITS } from '../core/limits.js';
import { type Generator, seededDice } from '../dice/generators.js';
import type { Plan } from '../engine/plan.js';
import { Sampler } from './sampler.js';
import { tell } from './tell.js';

/** Telling a trial is slow, but a difference mostly shows in the first. A rare one is left to the tallies. */
const [MOST_TOLD, FEWEST_TOLD] = [300, 5];
export const CONTRAST_TRIALS = 10_000;

export interface Comparison {
  seed: string;
  rng: Generator;
  trials: number;
  /** How many pairs of cases have gone alike already for this setting. Each further one is told less. */
  alreadyAlike: number;
}

/** Whether two cases go just the same way on the same dice: every roll, need and reason that is told, and every metric. */
export function goAlike(plans: readonly [Plan, Plan], { seed, rng, trials, alreadyAlike }: Comparison): boolean {
  const told = Math.min(trials, Math.max(FEWEST_TOLD, MOST_TOLD / (1 + alreadyAlike)));
  const alike = (of: (plan: Plan) => unknown) => isDeepStrictEqual(of(plans[0]), of(plans[1]));
  for (let trial = 1; trial <= told; trial++)
    if (!alike((plan) => tell([plan], seed, rng, trial, LIMITS.toldLines))) return false;
  return alike((plan) => new Sampler([[plan]], -1, seededDice(seed, rng)).run(0, trials)[0].metrics);
}
