import { isDeepStrictEqual } from 'node:util';
import { LIMITS } from '../core/limits.js';
import { type Generator, seededDice } from '../dice/generators.js';
import type { Plan } from '../engine/plan.js';
import { Sampler } from './sampler.js';
import { tell } from './tell.js';

/** Telling a trial is slow, but a difference mostly shows in the first. A rare one is left to the tallies. */
const TOLD = 300;
export const CONTRAST_TRIALS = 10_000;

/** Whether two cases go just the same way on the same dice: every roll, need and reason that is told, and every metric. */
export function goAlike(plans: readonly [Plan, Plan], seed: string, rng: Generator, trials: number): boolean {
  const alike = (of: (plan: Plan) => unknown) => isDeepStrictEqual(of(plans[0]), of(plans[1]));
  for (let trial = 1; trial <= Math.min(TOLD, trials); trial++)
    if (!alike((plan) => tell([plan], seed, rng, trial, LIMITS.toldLines))) return false;
  return alike((plan) => new Sampler([[plan]], -1, seededDice(seed, rng)).run(0, trials)[0].metrics);
}
