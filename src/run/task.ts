import { InputError, type Problem, RunError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { Budget, OverBudget } from '../dice/exact/budget.js';
import { type Generator, seededDice } from '../dice/generators.js';
import { compilePlan, type Plan } from '../engine/plan.js';
import type { Setup } from '../engine/setup.js';
import { loadGame } from '../games/registry.js';
import type { Solution } from '../stats/exact-summary.js';
import type { Tally } from '../stats/tally.js';
import { whileLoading } from './loading.js';
import { findTrial, Sampler } from './sampler.js';
import { solve } from './solver.js';
import { type Tale, tell, tellExample } from './tell.js';

/** What decides the dice of every trial. */
export interface Seeded {
  readonly seed: string;
  readonly rng: Generator;
}

/** The legal cases of one sweep point. They run on the same dice, so that their trials can be paired. */
export interface Group extends Seeded {
  /** For each case, the setups that it is averaged over. */
  readonly cases: readonly (readonly Setup[])[];
  /** The baseline's place among the cases, or -1. */
  readonly baseline: number;
}

/** Some trials of a group. */
export interface Block {
  /** The same for every block of one group, so that a worker compiles the group once. */
  readonly key: number;
  readonly group: Group;
  readonly first: number;
  readonly count: number;
  /** How many trials this block is part of. */
  readonly outOf: number;
}

interface OneCase {
  readonly setups: readonly Setup[];
}

let latest: { key: number; sampler: Sampler } | undefined;

/** All that a worker can be asked to do. What goes in and comes out is plain JSON. */
export const TASKS = {
  async sample({ key, group, first, count, outOf }: Block): Promise<{ tallies: Tally[]; milliseconds: number }> {
    if (latest?.key !== key) {
      const cases = await Promise.all(group.cases.map(compileCase));
      latest = { key, sampler: new Sampler(cases, group.baseline, seededDice(group.seed, group.rng), outOf) };
    }
    const start = performance.now();
    return { tallies: latest.sampler.run(first, count), milliseconds: performance.now() - start };
  },

  /** Gives what the case would need, if that is more than `work`. */
  async solve({ setups, work }: OneCase & { work: number }): Promise<Solution | { needs: string }> {
    try {
      return solve(await compileCase(setups), new Budget(work, LIMITS.exactBytes));
    } catch (error) {
      if (error instanceof OverBudget) return { needs: error.message };
      throw error;
    }
  },

  /** The first trial from `from` to `to`, counted from 1, that meets the `given` of the first metric. */
  async find({ setups, seed, rng, from, to }: OneCase & Seeded & { from: number; to: number }): Promise<number | null> {
    return findTrial(await compileCase(setups), seededDice(seed, rng), from, to);
  },

  async tell({ setups, seed, rng, trial }: OneCase & Seeded & { trial: number }): Promise<Tale> {
    return tell(await compileCase(setups), seed, rng, trial, LIMITS.toldLines, true);
  },

  async example({ setups, seed, rng, trials }: OneCase & Seeded & { trials?: number }): Promise<Tale> {
    return tellExample(await compileCase(setups), seed, rng, trials);
  },
};

export type TaskName = keyof typeof TASKS;
export type Input<N extends TaskName> = Parameters<(typeof TASKS)[N]>[0];
export type Output<N extends TaskName> = Awaited<ReturnType<(typeof TASKS)[N]>>;

/** Somewhere to get work done. */
export interface Workers {
  /** Tallies the group's trials from `from` up to `to`, telling `onTrials` of each block done. */
  sample(group: Group, from: number, to: number, onTrials?: (count: number) => void): Promise<Tally[]>;
  do<N extends TaskName>(name: N, input: Input<N>): Promise<Output<N>>;
}

export async function compileCase(setups: readonly Setup[]): Promise<Plan[]> {
  const game = await whileLoading(() => loadGame(setups[0].game));
  return setups.map((setup) => compilePlan(game, setup));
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
