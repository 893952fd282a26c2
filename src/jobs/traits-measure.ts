import { type Evidence, sampledEvidence, solvedEvidence } from '../analysis/traits/evidence.js';
import { InputError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import type { Progress } from '../run/progress.js';
import type { Settled } from '../run/settings.js';
import type { Group, Workers } from '../run/task.js';
import type { Arm } from '../scenario/traits/armoury.js';
import type { Study } from '../scenario/traits/study.js';
import type { Tally } from '../stats/tally.js';

/** Over the whole panel, for the spread between batches to be a fair guide to the noise. */
const SPARE_BATCHES = 24;
const FEWEST_TRIALS = 2;
/** Where a run for a precision starts, over the whole panel. */
const FIRST_TRIALS = 10_000;
const UNFINISHED = { path: [], name: 'unfinished', of: 'battle.cut-off' };

/** Puts every form of the weapon through every fight of a study's panel. */
export class Measurer {
  /** By fight, then batch, then form. */
  private readonly batches: Tally[][][];
  /** In each fight, so far. */
  private done = 0;

  constructor(
    private readonly file: string,
    private readonly study: Study,
    private readonly arms: readonly Arm[],
    private readonly settled: Settled,
    private readonly workers: Workers,
    private readonly progress: Progress,
  ) {
    this.batches = study.fights.map(() => []);
  }

  async run(): Promise<{ evidence: Evidence; trials?: number; capped?: boolean }> {
    const { method, trials, precision } = this.settled;
    const solved = method === 'monte-carlo' ? undefined : await this.solve(method === 'exact');
    if (solved) return { evidence: solved };
    const fights = [...this.study.fights.keys()];
    const cap = Math.floor(trials / fights.length);
    if (cap < FEWEST_TRIALS)
      throw this.refusal(
        `The panel has ${fights.length} fights, so it needs at least ${FEWEST_TRIALS * fights.length} trials.`,
      );
    let each = precision === undefined ? cap : Math.min(cap, Math.ceil(FIRST_TRIALS / fights.length));
    for (;;) {
      const evidence = await this.sampleTo(each);
      const reaches = this.study.tried.map((_, index) => {
        const { mean, interval } = evidence.change(index + 1, fights) ?? evidence.unseen(fights.length);
        return Math.max(mean - interval[0], interval[1] - mean);
      });
      const short = precision === undefined ? 0 : Math.max(...reaches) / precision;
      if (short <= 1 || each === cap) return { evidence, trials: each * fights.length, capped: short > 1 };
      each = Math.min(cap, Math.ceil(each * 1.1 * short ** 2));
    }
  }

  /** All or nothing, so that one method stands behind every figure. `auto` shares one budget out among the cases. */
  private async solve(insisted: boolean): Promise<Evidence | undefined> {
    const { fights } = this.study;
    const share = Math.min(LIMITS.autoWork, Math.ceil(LIMITS.exactWork / (fights.length * this.arms.length)));
    const work = insisted ? LIMITS.exactWork : share;
    const means: number[][][] = [];
    const largestFirst = [...fights.keys()].sort((one, other) => fights[other].models - fights[one].models);
    for (const fight of largestFirst) {
      const { cases, labels } = this.groupOf(fight);
      means[fight] = [];
      for (const [arm, setups] of cases.entries()) {
        const answer = await this.workers.do('solve', { setups, work, label: labels?.[arm] });
        if (!('needs' in answer)) means[fight].push(answer.metrics.map(({ top, bottom }) => top / bottom));
        else if (!insisted) return undefined;
        else {
          const advice = 'Try "models: [1]" or fewer "rounds", or let --method auto choose.';
          throw this.refusal(
            `The fight with ${fights[fight].target} is too large to solve exactly: it has ${answer.needs}, which is the limit. ${advice}`,
          );
        }
      }
    }
    return solvedEvidence(means);
  }

  private async sampleTo(trials: number): Promise<Evidence> {
    const { done, arms, batches, progress } = this;
    const more = trials - done;
    const count = Math.min(more, 1 + Math.ceil(SPARE_BATCHES / batches.length));
    const start = (batch: number) => done + Math.floor((more * batch) / count);
    progress.expect(more * batches.length * arms.length);
    const advance = (some: number) => progress.advance(some * arms.length);
    await Promise.all(
      batches.map(async (own, fight) => {
        const group = this.groupOf(fight);
        const sample = (_: unknown, batch: number) =>
          this.workers.sample(group, start(batch), start(batch + 1), advance);
        const sampled = await Promise.all(Array.from({ length: count }, sample));
        own.push(...sampled.map((batch) => batch.map(({ trials, metrics }) => ({ trials, metrics, steps: [] }))));
      }),
    );
    this.done = trials;
    return sampledEvidence(batches);
  }

  /** Each fight has dice of its own, so that the noise of the panel averages out. */
  private groupOf(index: number): Group {
    const { armoury, fights, metric } = this.study;
    const { setup, ...parameters } = fights[index];
    return {
      seed: [this.settled.seed, ...Object.values(parameters)].join('/'),
      rng: this.settled.rng,
      baseline: 0,
      cases: this.arms.map((arm) => [armoury.setup(arm, fights[index], [metric, UNFINISHED])]),
      labels: this.arms.map(({ name }) => ({ file: this.file, variant: name, parameters })),
    };
  }

  private refusal(message: string): InputError {
    return new InputError([{ file: this.file, message }]);
  }
}
