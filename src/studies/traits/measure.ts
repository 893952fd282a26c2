import { InputError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import type { Progress } from '../../run/progress.js';
import type { Settled } from '../../run/settings.js';
import type { Counted, Group, Workers } from '../../run/task.js';
import type { Arm } from '../../scenario/traits/armoury.js';
import type { Fight } from '../../scenario/traits/panel.js';
import type { Study } from '../../scenario/traits/study.js';
import { shapeOf } from '../../stats/intervals.js';
import type { Tally } from '../../stats/tally.js';
import { type Evidence, sampledEvidence, solvedEvidence } from './evidence.js';

/** Over the whole panel, for the spread between batches to be a fair guide to the noise. */
const SPARE_BATCHES = 24;
const FEWEST_TRIALS = 2;
/** Where a run for a precision starts, over the whole panel. */
const FIRST_TRIALS = 10_000;
const UNFINISHED = { path: [], name: 'unfinished', of: 'battle.cut-off' };
/** Battles in which a form's tactics for one fight are chosen. */
const PRACTICE = 400;

/** A form of the weapon, and a fight with the tactics that it is used with. */
interface Way {
  readonly arm: Arm;
  readonly fight: Fight;
}

/** Puts every form of the weapon through every fight of a study's panel. */
export class Measurer {
  /** By fight, then batch, then form. */
  private readonly batches: Tally[][][];
  /** By fight, then form. */
  private readonly chosen: Way[][] = [];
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
      means[fight] = [];
      for (const arm of this.arms) {
        const { cases, labels } = this.groupOf(fight, this.waysOf(fight, arm));
        const ways: number[][] = [];
        for (const setups of cases) {
          const answer = await this.workers.do('solve', { setups, work, label: labels?.[0] });
          if (!('needs' in answer)) ways.push(answer.metrics.map(({ top, bottom }) => top / bottom));
          else if (!insisted) return undefined;
          else {
            const advice = 'Try "models: [1]" or fewer "rounds", or let --method auto choose.';
            throw this.refusal(
              `The fight with ${fights[fight].target} is too large to solve exactly: it has ${answer.needs}, which is the limit. ${advice}`,
            );
          }
        }
        means[fight].push(ways[this.best(ways.map(([mean]) => mean))]);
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
    const advance = (block: Counted) => progress.advance(block.count * arms.length);
    await Promise.all(
      batches.map(async (own, fight) => {
        this.chosen[fight] ??= await Promise.all(arms.map((arm) => this.practise(fight, arm)));
        const group = this.groupOf(fight, this.chosen[fight]);
        const sample = (_: unknown, batch: number) =>
          this.workers.sample(group, start(batch), start(batch + 1), advance);
        const sampled = await Promise.all(Array.from({ length: count }, sample));
        own.push(...sampled.map((batch) => batch.map(({ trials, metrics }) => ({ trials, metrics, steps: [] }))));
      }),
    );
    this.done = trials;
    return sampledEvidence(batches);
  }

  /** The usual tactics are rules of thumb, so a form is also tried with those that always use a trait that it has. */
  private waysOf(index: number, arm: Arm): Way[] {
    const { armoury, fights } = this.study;
    return [fights[index], ...armoury.habitsOf(arm, fights[index])].map((fight) => ({ arm, fight }));
  }

  /** Practice has dice of its own, so that a lucky choice does not flatter the result. */
  private async practise(index: number, arm: Arm): Promise<Way> {
    const ways = this.waysOf(index, arm);
    if (ways.length === 1) return ways[0];
    const group = this.groupOf(index, ways);
    const tallies = await this.workers.sample({ ...group, seed: `${group.seed}/practice` }, 0, PRACTICE, () => {});
    return ways[this.best(tallies.map(({ metrics }) => shapeOf(metrics[0].values).mean))];
  }

  /** The first of equals. */
  private best(means: number[]): number {
    return means.indexOf((this.study.keys.passive ? Math.min : Math.max)(...means));
  }

  /** Each fight has dice of its own, so that the noise of the panel averages out. */
  private groupOf(index: number, ways: readonly Way[]): Group {
    const { armoury, fights, metric } = this.study;
    const { target, distance, models } = fights[index];
    return {
      seed: [this.settled.seed, target, distance, models].join('/'),
      rng: this.settled.rng,
      baseline: 0,
      cases: ways.map(({ arm, fight }) => [armoury.setup(arm, fight, [metric, UNFINISHED])]),
      labels: ways.map(({ arm }) => ({ file: this.file, variant: arm.name, parameters: { target, distance, models } })),
    };
  }

  private refusal(message: string): InputError {
    return new InputError([{ file: this.file, message }]);
  }
}
