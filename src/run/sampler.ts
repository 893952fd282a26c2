import { InputError, RunError } from '../core/errors.js';
import { createState, type State } from '../core/state.js';
import type { Step } from '../dice/dice.js';
import type { SampledDice } from '../dice/sampled.js';
import type { Reader, Value } from '../engine/expression.js';
import type { Metric } from '../engine/metric.js';
import type { Plan } from '../engine/plan.js';
import { inSequence } from '../engine/stage.js';
import { harvestSteps, mergeSteps, type Tally } from '../stats/tally.js';
import { MetricCounter } from './metric-counter.js';

/** Trials are run a chunk at a time into columns small enough to stay in the cache, and the columns are then counted. */
export const CHUNK = 1024;

const COMPUTED = -1;

/** A plan, ready for the trial loop. Each metric fills one column, or two (top and bottom) if it is a ratio. */
class Runner {
  readonly start: State;
  readonly state: State;
  readonly trial: Step;
  /** For each column, the slot that holds its value, or `COMPUTED`. */
  readonly slots: Int32Array;
  readonly readers: Reader[];

  constructor(readonly plan: Plan) {
    this.start = plan.start;
    this.state = createState(plan.start.length);
    this.trial = inSequence(plan.stages);
    const columns = plan.metrics.flatMap(columnsOf);
    this.slots = Int32Array.from(columns, ({ slot }) => slot ?? COMPUTED);
    this.readers = columns.map(({ read }) => read);
  }
}

function columnsOf({ name, of, given, per }: Metric): Pick<Value, 'slot' | 'read'>[] {
  const checked = ({ slot, read }: Value) => ({ slot, read: wholeNumber(name, read) });
  if (!given) return per ? [checked(of), checked(per)] : [checked(of)];
  const when = (read: Reader) => ({ read: (state: State) => (given.read(state) ? read(state) : 0) });
  return [when(checked(of).read), when(per ? checked(per).read : () => 1)];
}

export function wholeNumber(metric: string, read: Reader): Reader {
  return (state) => {
    const value = read(state);
    if ((value | 0) === value) return value | 0;
    const cause = Number.isFinite(value) ? `${value}, past the limit of ${2 ** 31 - 1}` : 'a division by 0';
    throw new InputError([{ message: `The metric "${metric}" came to ${cause}.` }]);
  };
}

/** One case. With several plans it is averaged over them, and they take the trials in turn. */
class CaseSampler {
  readonly columns: Int32Array[];
  private readonly runners: Runner[];
  private readonly values: Int32Array;

  constructor(readonly plans: readonly Plan[]) {
    this.runners = plans.map((plan) => new Runner(plan));
    const width = this.runners[0].slots.length;
    this.values = new Int32Array(width * CHUNK);
    this.columns = Array.from({ length: width }, (_, column) =>
      this.values.subarray(column * CHUNK, (column + 1) * CHUNK),
    );
  }

  fill(dice: SampledDice, first: number, length: number): void {
    const { runners, values } = this;
    let turn = (first % runners.length) | 0;
    let row = 0;
    dice.seek(first);
    try {
      for (; row < length; row++) {
        const { start, state, trial, slots, readers } = runners[turn];
        if (++turn === runners.length) turn = 0;
        dice.beginTrial();
        state.set(start);
        trial(state, dice);
        for (let column = 0; column < slots.length; column++) {
          const slot = slots[column];
          values[column * CHUNK + row] = slot === COMPUTED ? readers[column](state) : state[slot];
        }
      }
    } catch (error) {
      if (error instanceof InputError) throw error;
      throw new RunError(`Trial ${first + row + 1} failed: ${(error as Error).message}`, { cause: error });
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
    private readonly dice: SampledDice,
  ) {
    this.cases = cases.map((plans) => new CaseSampler(plans));
  }

  /** Tallies `count` trials, starting with number `first` (counted from 0). */
  run(first: number, count: number): Tally[] {
    const { cases, dice } = this;
    const counters = cases.map((each, index) =>
      countersOf(each, index === this.baseline ? undefined : cases[this.baseline]),
    );
    for (let done = 0; done < count; done += CHUNK) {
      const length = Math.min(CHUNK, count - done);
      for (const each of cases) each.fill(dice, first + done, length);
      for (const ofCase of counters) for (const counter of ofCase) counter.count(length);
    }
    return cases.map(({ plans }, index) => ({
      trials: count,
      metrics: counters[index].map((counter) => counter.tally()),
      steps: mergeSteps(plans.flatMap(({ logs }) => harvestSteps(logs))),
    }));
  }
}

function countersOf({ plans, columns }: CaseSampler, baseline: CaseSampler | undefined): MetricCounter[] {
  let next = 0;
  return plans[0].metrics.map((metric) => {
    const from = next;
    next += metric.given || metric.per ? 2 : 1;
    return new MetricCounter(metric, columns.slice(from, next), baseline?.columns.slice(from, next) ?? []);
  });
}
