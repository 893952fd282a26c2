import { InputError, type Problem, RunError } from '../core/errors.js';
import { type Generator, seededDice } from '../dice/generators.js';
import { compilePlan, type Plan } from '../engine/plan.js';
import type { Setup } from '../engine/setup.js';
import { loadGame } from '../games/registry.js';
import type { Tally } from '../stats/tally.js';
import { Sampler } from './sampler.js';

/** The legal cases of one sweep point. They run on the same dice, so that their trials can be paired. */
export interface Group {
  readonly seed: string;
  readonly rng: Generator;
  /** For each case, the setups that it is averaged over. */
  readonly cases: readonly (readonly Setup[])[];
  /** The baseline's place among the cases, or -1. */
  readonly baseline: number;
}

/** Some trials of a group. Everything that crosses between threads is plain JSON. */
export interface Block {
  /** The same for every block of one group, so that a worker compiles the group once. */
  readonly key: number;
  readonly group: Group;
  readonly first: number;
  readonly count: number;
  /** How many trials this block is part of. */
  readonly outOf: number;
}

export interface BlockResult {
  readonly tallies: Tally[];
  readonly milliseconds: number;
}

/** An error loses its class on the way out of a worker, so it travels as data. */
export type Reply<T> = { value: T } | { problems: readonly Problem[] } | { failure: string };

export async function reply<T>(work: () => Promise<T>): Promise<Reply<T>> {
  try {
    return { value: await work() };
  } catch (error) {
    return error instanceof InputError ? { problems: error.problems } : { failure: (error as Error).message };
  }
}

export function unwrap<T>(answer: Reply<T>): T {
  if ('problems' in answer) throw new InputError(answer.problems);
  if ('failure' in answer) throw new RunError(answer.failure);
  return answer.value;
}

export async function compileCase(setups: readonly Setup[]): Promise<Plan[]> {
  const game = await loadGame(setups[0].game);
  return setups.map((setup) => compilePlan(game, setup));
}

let latest: { key: number; sampler: Sampler } | undefined;

export async function sampleBlock({ key, group, first, count, outOf }: Block): Promise<BlockResult> {
  if (latest?.key !== key) {
    const cases = await Promise.all(group.cases.map(compileCase));
    latest = { key, sampler: new Sampler(cases, group.baseline, seededDice(group.seed, group.rng), outOf) };
  }
  const start = performance.now();
  return { tallies: latest.sampler.run(first, count), milliseconds: performance.now() - start };
}
