import { InputError, type Problem, RunError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { OverLimit, WorkLimit } from '../dice/exact/work-limit.js';
import { type Generator, seededDice } from '../dice/generators.js';
import { gameOfSheet } from '../engine/data-game/game.js';
import { compilePlan, type Plan } from '../engine/plan.js';
import type { Game } from '../engine/rules/game.js';
import type { Setup } from '../engine/rules/setup.js';
import { loadGame } from '../games/registry.js';
import { blame, type Culprit } from '../plugins/blame.js';
import { isPluginSource, pluginFrom } from '../plugins/loader.js';
import type { Solution } from '../stats/exact-summary.js';
import type { Tally } from '../stats/tally.js';
import { type Ban, type Banned, tryBan } from './ban.js';
import { type Comparison, goAlike } from './contrast.js';
import { type CaseLabel, type Fault, RuleError, TrialError } from './fault.js';
import { whileLoading } from './loading.js';
import { fightTile, type Tile } from './matrix/tile.js';
import { type Observed, observe, type Watch } from './observe.js';
import { type Drill, type Drilled, drill, practiceOf } from './practise.js';
import type { MatchList, Outcome } from './price/matches.js';
import { findTrial, Sampler } from './sampler.js';
import { solve } from './solver.js';
import { BrokenTale, type Tale, tell, tellExample } from './tell.js';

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
  /** What to call each case if one of its rules throws. */
  readonly labels?: readonly CaseLabel[];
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
  /** How many of them this thread can expect in all, if not every one. It changes only the speed. */
  readonly share?: number;
}

interface OneCase {
  readonly setups: readonly Setup[];
  /** What to call it if one of its rules throws. */
  readonly label?: CaseLabel;
}

let latest: { key: number; cases: Plan[][]; sampler: Sampler } | undefined;

/** All that a worker can be asked to do. What goes in and comes out is plain JSON. */
export const TASKS = {
  async sample({
    key,
    group,
    first,
    count,
    outOf,
    share = outOf,
  }: Block): Promise<{ tallies: Tally[]; milliseconds: number }> {
    if (latest?.key !== key) {
      const cases = await Promise.all(group.cases.map(compileCase));
      for (const [index, plans] of cases.entries())
        await blamed({ setups: group.cases[index], label: group.labels?.[index] }, plans, ([{ searcher }]) =>
          searcher?.mustAfford(outOf),
        );
      latest = { key, cases, sampler: new Sampler(cases, group.baseline, seededDice(group.seed, group.rng)) };
    }
    const { cases, sampler } = latest;
    const start = performance.now();
    try {
      return { tallies: sampler.run(first, count, share), milliseconds: performance.now() - start };
    } catch (error) {
      if (!(error instanceof TrialError)) throw error;
      latest = undefined;
      const index = cases.findIndex((plans) => plans.includes(error.plan));
      throw await sampledFault({ ...group, setups: group.cases[index], label: group.labels?.[index] }, error);
    }
  },

  /** Gives what the case would need, if that is more than `work`. */
  async solve({ setups, label, work }: OneCase & { work: number }): Promise<Solution | { needs: string }> {
    return blamed({ setups, label }, await compileCase(setups), (plans) => {
      try {
        return solve(plans, new WorkLimit(work, LIMITS.exactBytes));
      } catch (error) {
        if (error instanceof OverLimit) return { needs: error.message };
        throw error;
      }
    });
  },

  /** The most rollouts that one of the case's battles is likely to take. */
  async survey(input: OneCase): Promise<number> {
    return blamed(input, await compileCase(input.setups), (plans) =>
      Math.max(...plans.map(({ searcher }) => searcher?.demand ?? 0)),
    );
  },

  /** What a search does with one rule, and what that gains. */
  async observe(input: OneCase & Seeded & Watch): Promise<Observed> {
    return blamed(input, await compileCase(input.setups), (plans) => observe(plans, input));
  },

  /** What the player gains by one rule. The setups have it, and `lacking` are the same without it. */
  async ban(input: OneCase & Ban & { lacking: readonly Setup[] }): Promise<Banned[]> {
    const lacking = await compileCase(input.lacking);
    return blamed(input, await compileCase(input.setups), (plans) => tryBan(plans, lacking, input));
  },

  /** `key` names the setup, so that a worker compiles it once. */
  async practise(input: OneCase & Drill & { key: string }): Promise<Drilled> {
    const { plan, practice } = await practiceOf(input.key, async () => (await compileCase(input.setups))[0]);
    return blamed(input, [plan], () => drill(plan, practice, input));
  },

  /** Whether two setups go just the same way. */
  async contrast({ setups, ...comparison }: OneCase & Comparison): Promise<boolean> {
    return goAlike((await compileCase(setups)) as [Plan, Plan], comparison);
  },

  /** Some pairings of a matrix. */
  async fight(tile: Tile): Promise<number[]> {
    return fightTile(await gameFor([tile.arena]), tile);
  },

  /** Some matches between drafted forces. */
  async matches(list: MatchList): Promise<Outcome[]> {
    const { fightMatches } = await import('./price/matches.js');
    return fightMatches(await gameFor([list.arena]), list);
  },

  /** The first trial from `from` to `to`, counted from 1, that meets the `given` of the first metric. */
  async find(input: OneCase & Seeded & { from: number; to: number }): Promise<number | null> {
    const { setups, seed, rng, from, to } = input;
    try {
      return findTrial(await compileCase(setups), seededDice(seed, rng), from, to);
    } catch (error) {
      throw error instanceof TrialError ? await sampledFault(input, error) : error;
    }
  },

  /** A trial in which a rule throws is told up to there. */
  async tell(input: OneCase & Seeded & { trial: number; isWatched?: boolean }): Promise<Tale & { fault?: Fault }> {
    const { setups, seed, rng, trial, isWatched } = input;
    try {
      const plans = await compileCase(setups);
      return isWatched
        ? tell(plans, seed, rng, trial, LIMITS.watchedLines, 'reel')
        : tell(plans, seed, rng, trial, LIMITS.toldLines, 'pictures');
    } catch (error) {
      if (!(error instanceof BrokenTale)) throw error;
      return { ...error.tale, fault: await toldFault(input, error) };
    }
  },

  async example(input: OneCase & Seeded & { trials?: number }): Promise<Tale> {
    const { setups, seed, rng, trials } = input;
    try {
      return tellExample(await compileCase(setups), seed, rng, trials);
    } catch (error) {
      throw error instanceof BrokenTale ? new RuleError(await toldFault(input, error)) : error;
    }
  },
};

/** For work that has no one trial to show if a rule throws. */
async function blamed<T>({ setups, label }: OneCase, plans: Plan[], work: (plans: Plan[]) => T): Promise<T> {
  try {
    return work(plans);
  } catch (error) {
    if (error instanceof InputError)
      throw new InputError(error.problems.map((each) => ({ file: label?.file, ...each })));
    throw new RuleError({ ...label, ...(await culpritOf(setups, error, work)) });
  }
}

async function sampledFault({ setups, label, seed, rng }: OneCase & Seeded, { trial, cause }: TrialError) {
  const again = (plans: Plan[]) => new Sampler([plans], -1, seededDice(seed, rng)).run(trial - 1, 1);
  return new RuleError({ ...label, seed, rng, trial, ...(await culpritOf(setups, cause, again)) });
}

async function toldFault({ setups, label, seed, rng }: OneCase & Seeded, { tale, cause }: BrokenTale): Promise<Fault> {
  const again = (plans: Plan[]) => tell(plans, seed, rng, tale.trial, LIMITS.toldLines);
  return { ...label, seed, rng, trial: tale.trial, ...(await culpritOf(setups, cause, again)) };
}

async function culpritOf(setups: readonly Setup[], error: unknown, again: (plans: Plan[]) => void): Promise<Culprit> {
  return blame(await gameFor(setups), setups, error, again);
}

export type TaskName = keyof typeof TASKS;
export type Input<N extends TaskName> = Parameters<(typeof TASKS)[N]>[0];
export type Output<N extends TaskName> = Awaited<ReturnType<(typeof TASKS)[N]>>;

/** Some trials of a group that are done, with a tally for each of its cases. */
export interface Counted {
  readonly first: number;
  readonly count: number;
  readonly tallies: readonly Tally[];
}

/** Somewhere to get work done. */
export interface Workers {
  /** Tallies the group's trials from `from` up to `to`, telling `onBlock` once of each block. If that throws, it gives up. */
  sample(group: Group, from: number, to: number, onBlock?: (block: Counted) => void): Promise<Tally[]>;
  do<N extends TaskName>(name: N, input: Input<N>): Promise<Output<N>>;
}

export async function compileCase(setups: readonly Setup[]): Promise<Plan[]> {
  const game = await gameFor(setups);
  return setups.map((setup) => compilePlan(game, setup));
}

async function gameFor([{ game, sheet }]: readonly Pick<Setup, 'game' | 'sheet'>[]): Promise<Game> {
  if (sheet) return gameOfSheet(sheet);
  return whileLoading(() => (isPluginSource(game) ? pluginFrom(game) : loadGame(game)));
}

/** An error loses its class on the way out of a worker, so it travels as data. */
export type Reply<T> = { value: T } | { problems: readonly Problem[] } | { fault: Fault } | { failure: string };

export async function reply<T>(work: () => Promise<T>): Promise<Reply<T>> {
  try {
    return { value: await work() };
  } catch (error) {
    if (error instanceof RuleError) return { fault: error.fault };
    return error instanceof InputError ? { problems: error.problems } : { failure: (error as Error).message };
  }
}

export function unwrap<T>(answer: Reply<T>): T {
  if ('problems' in answer) throw new InputError(answer.problems);
  if ('fault' in answer) throw new RuleError(answer.fault);
  if ('failure' in answer) throw new RunError(answer.failure);
  return answer.value;
}
