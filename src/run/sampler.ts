import { InputError } from '../core/errors.js';
import type { SampledDice } from '../dice/sampled.js';
import type { Plan } from '../engine/plan.js';
import { mergeBattles } from '../stats/battle.js';
import { harvestSteps, mergeSteps, type Tally } from '../stats/tally.js';
import { CHUNK, columnsOf } from './columns.js';
import { TrialError } from './fault.js';
import { MetricCounter } from './metric-counter.js';
import { allowDeepInlining, compilingOnce, ownLoop, sharedLoop, type TrialLoop } from './trial-loop.js';

/** V8 takes a while to compile a plan's own loop, and longer to inline deep. Runs of these lengths pay each back. */
const OWN_LOOP_FROM = 400_000;
const DEEP_FROM = 4_000_000;
/** The rules' own functions are compiled during these, cheaply, so that they do not hold up the loop that replaces them. */
const WARM_UP = 20_000;
/** A battle is worth about this many scripted trials for each of its fighters. */
const BATTLE_WEIGHT = 5;

/** One case. With several plans it is averaged over them, and they take the trials in turn. */
class CaseSampler {
  readonly columns: Int32Array[];
  /** Long enough to pay for deep inlining. */
  readonly isLong: boolean;
  private loops: TrialLoop[];
  /** The trials to run before `specialise` is called. */
  private warmUp = Infinity;
  private readonly specialise: () => void;

  constructor(
    readonly plans: readonly Plan[],
    private readonly dice: SampledDice,
    expectedTrials: number,
  ) {
    const width = plans[0].metrics.flatMap(columnsOf).length;
    const values = new Int32Array(width * CHUNK);
    this.columns = Array.from({ length: width }, (_, column) => values.subarray(column * CHUNK, (column + 1) * CHUNK));
    const { battle, fighters } = plans[0].world;
    const weight = battle ? BATTLE_WEIGHT * fighters.length : 1;
    const length = (expectedTrials * weight) / plans.length;
    this.isLong = length >= DEEP_FROM;
    // Larger than a duel, a battle's rules never all fit in its loop, and are compiled apart while it warms up.
    if (this.isLong && battle && fighters.length > 2) allowDeepInlining();
    this.loops = plans.map((plan) => sharedLoop(plan, dice, values));
    if (length >= OWN_LOOP_FROM) this.warmUp = (WARM_UP * plans.length) / weight;
    this.specialise = () => {
      if (this.isLong) allowDeepInlining();
      this.loops = plans.map((plan) => ownLoop(plan, dice, values));
      this.warmUp = Infinity;
    };
  }

  fill(first: number, length: number): void {
    if (this.warmUp <= 0) this.specialise();
    this.warmUp -= length;
    const { loops, dice } = this;
    dice.seek(first);
    try {
      if (loops.length === 1) loops[0](0, length);
      else for (let row = 0; row < length; row++) loops[(first + row) % loops.length](row, row + 1);
    } catch (error) {
      if (error instanceof InputError) throw error;
      throw new TrialError(dice.begun, this.plans, error);
    }
  }
}

/** Runs the cases of one sweep point on the same dice, and tallies each with its differences from the baseline. */
export class Sampler {
  private readonly cases: CaseSampler[];

  constructor(
    cases: readonly (readonly Plan[])[],
    /** The baseline's place among the cases, or -1 if it is illegal at this point. */
    private readonly baseline: number,
    dice: SampledDice,
    /** How many trials the whole run is likely to take. It changes only the speed. */
    expectedTrials = 0,
  ) {
    this.cases = cases.map((plans) => new CaseSampler(plans, dice, expectedTrials));
  }

  /** Tallies `count` trials, starting with number `first` (counted from 0). */
  run(first: number, count: number): Tally[] {
    const { cases } = this;
    const counters = cases.map((each, index) =>
      countersOf(each, index === this.baseline ? undefined : cases[this.baseline]),
    );
    compilingOnce(
      cases.some(({ isLong }) => isLong),
      () => {
        for (let done = 0; done < count; done += CHUNK) {
          const length = Math.min(CHUNK, count - done);
          for (const each of cases) each.fill(first + done, length);
          for (const ofCase of counters) for (const counter of ofCase) counter.count(length);
        }
      },
    );
    return cases.map(({ plans }, index) => ({
      trials: count,
      metrics: counters[index].map((counter) => counter.tally()),
      steps: mergeSteps(plans.flatMap(({ logs }) => harvestSteps(logs))),
      battle: mergeBattles(
        plans.map(({ world, start }, turn) =>
          world.battle?.record.harvest(start, turnsTaken(turn, plans.length, first, count)),
        ),
      ),
    }));
  }
}

/** How many of the trials fall to one of several plans that take them in turn. */
function turnsTaken(turn: number, plans: number, first: number, count: number): number {
  const upTo = (trials: number) => Math.ceil((trials - turn) / plans);
  return upTo(first + count) - upTo(first);
}

/** The first trial from `from` to `to`, counted from 1, that meets the `given` of the plans' first metric. */
export function findTrial(plans: readonly Plan[], dice: SampledDice, from: number, to: number): number | null {
  const sampler = new CaseSampler(plans, dice, 0);
  for (let first = from, length = 16; first <= to; first += length, length = Math.min(CHUNK, length * 2)) {
    const rows = Math.min(length, to - first + 1);
    sampler.fill(first - 1, rows);
    const row = sampler.columns[1].subarray(0, rows).indexOf(1);
    if (row >= 0) return first + row;
  }
  return null;
}

function countersOf({ plans, columns }: CaseSampler, baseline: CaseSampler | undefined): MetricCounter[] {
  let next = 0;
  return plans[0].metrics.map((metric) => {
    const from = next;
    next += metric.given || metric.per ? 2 : 1;
    return new MetricCounter(metric, columns.slice(from, next), baseline?.columns.slice(from, next) ?? []);
  });
}
