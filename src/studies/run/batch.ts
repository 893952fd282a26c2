import { basename, dirname, relative } from 'node:path';
import { InputError, type Problem } from '../../core/errors.js';
import { noteErrors } from '../../report/batches.js';
import { folderFor } from '../../report/manifest.js';
import { retireStale } from '../../report/stale.js';
import { workOf } from '../../run/identity.js';
import { Progress } from '../../run/progress.js';
import { settle } from '../../run/settings.js';
import type { Workers } from '../../run/task.js';
import { withUnplayed } from '../../run/unplayed.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { Results, ScenarioResult } from '../../stats/results.js';
import type { CheckpointOptions, Checkpoints } from '../common/checkpoints.js';
import type { Batch } from '../common/inputs.js';
import type { JobOptions, ReportOptions } from '../common/job.js';
import { offerReplay } from '../common/replay-command.js';
import { readSettings } from '../common/settings.js';
import { withPool } from '../common/with-pool.js';

export interface FailureOptions {
  /** With it, a scenario that cannot be read, run or written is left out, and the others go on. */
  onFailure?: (error: Error) => void;
}

export interface BatchOptions extends JobOptions, CheckpointOptions, FailureOptions {}

/** The errors that a batch has outlived. */
export class Failures {
  readonly all: Error[] = [];

  constructor(private readonly options: FailureOptions) {}

  add(error: Error): Error {
    if (!this.options.onFailure) throw error;
    // A thread that dies, or a queue that is down, fails every scenario with one error.
    if (this.all.some(({ message }) => message === error.message)) return error;
    this.all.push(error);
    this.options.onFailure(error);
    return error;
  }

  addProblems(problems: readonly Problem[]): void {
    if (problems.length > 0) this.add(new InputError(problems));
  }

  /** The results of the batch, which own up to what they lack. */
  around(scenarios: ScenarioResult[]): Results {
    return { format: 1, scenarios, ...(this.all.length > 0 && { errors: this.all.length }) };
  }
}

interface Work<T> {
  /** It is called once the threads are starting, which takes about as long. */
  read(): Promise<Batch>;
  /** What tells this job's checkpoints from another's in the same folder. */
  keep(scenario: Scenario): string;
  run(scenario: Scenario, workers: Workers, progress: Progress): Promise<T>;
}

/** Runs every scenario of a batch on one pool, and gives what each came to. */
export function runEach<T>(
  options: BatchOptions,
  checkpoints: Checkpoints,
  failures: Failures,
  work: Work<T>,
): Promise<Batch & { outcomes: (T | Error)[] }> {
  const settings = readSettings(options);
  const progress = new Progress(options.onProgress);
  return withPool(options, async (pool) => {
    const batch = await work.read();
    failures.addProblems(batch.problems);
    const runOne = (scenario: Scenario) => {
      const settled = settle(scenario, settings);
      const kept = checkpoints.around(pool, work.keep(scenario), [scenario.origin], () => workOf(scenario, settled));
      // A short run must not wait on a long search for a setting that it could not show anyway.
      const most = settled.method === 'exact' ? Infinity : settled.trials;
      return untilFailure(kept, async (workers) =>
        work.run(await withUnplayed(scenario, settled, workers, most), workers, progress),
      )
        .catch(offerReplay(options))
        .catch((error) => {
          options.signal?.throwIfAborted();
          return failures.add(error);
        });
    };
    return { ...batch, outcomes: await Promise.all(batch.scenarios.map(runOne)) };
  });
}

/** Once one point of a scenario has failed, its others give up at their next block. */
async function untilFailure<T>(workers: Workers, job: (workers: Workers) => Promise<T>): Promise<T> {
  const failed = new AbortController();
  return job({
    do: (name, input) => workers.do(name, input),
    sample: (group, from, to, onBlock) =>
      workers.sample(group, from, to, (block) => {
        failed.signal.throwIfAborted();
        onBlock?.(block);
      }),
  }).catch((error) => {
    failed.abort(error);
    throw error;
  });
}

/** What the reports of a batch are made from. */
export interface Provenance extends Pick<Batch, 'asked'> {
  /** By the scenario's id. */
  readonly origins: ReadonlyMap<string, string | undefined>;
  /** Results that already have their reports, and are only listed in the index. */
  readonly earlier?: readonly ScenarioResult[];
}

/** Writes each report, and for a batch an index. Gives the ids that were written. */
export async function writeReports(
  results: readonly ScenarioResult[],
  failures: Failures,
  options: ReportOptions & Pick<BatchOptions, 'signal' | 'onNotice'>,
  { asked, origins, earlier = [] }: Provenance,
): Promise<string[]> {
  const { out, png, signal, onNotice } = options;
  if (out === undefined) return [];
  const fromOf = (id: string) => [origins.get(id) ?? []].flat();
  const { writeIndex, writeReport } = await import('./report/files.js');
  const folders = new Map(earlier.map(({ id }) => [id, folderFor(out, id, fromOf(id))]));
  const written: ScenarioResult[] = [];
  for (const result of results) {
    signal?.throwIfAborted();
    const from = fromOf(result.id);
    const report = await writeReport(result, { out, png, from }).catch((error) => void failures.add(error));
    if (!report) continue;
    written.push(result);
    folders.set(result.id, report.folder);
    options.onReport?.(result.id, report.folder);
  }
  const stale = retireStale(out, asked, [...folders.values()]);
  for (const file of stale)
    onNotice?.(
      `The report in ${relative('.', dirname(file))} is not of this run, so its figures are now in ${basename(file)}.`,
    );
  try {
    noteErrors(out, asked, failures.all.length);
  } catch (error) {
    onNotice?.(`The errors of this run could not be noted in ${out}: ${(error as Error).message}`);
  }
  const listed = [...earlier, ...written];
  if (stale.length > 0 || (listed.length > 0 && listed.length + failures.all.length > 1)) {
    const notice = await writeIndex(listed, failures.all, out, asked, folders).then(
      (page) => `Index: ${page}`,
      (error) => `There is no index: ${error.message}`,
    );
    onNotice?.(notice);
  }
  return written.map(({ id }) => id);
}
