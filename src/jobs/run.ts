import { Progress } from '../run/progress.js';
import { runScenario } from '../run/run-scenario.js';
import type { Results } from '../stats/results.js';
import { type ReadOptions, readInputs, type ScenarioInput } from './inputs.js';
import { offerReplay } from './replay-command.js';
import { type MethodOptions, readSettings } from './settings.js';
import { type PoolOptions, withPool } from './with-pool.js';

export interface RunOptions extends ReadOptions, MethodOptions, PoolOptions {
  /** The folder to write each scenario's report under. Without it nothing is written. */
  out?: string;
  /** Also write each chart as a PNG. */
  png?: boolean;
  /** Told, now and then, how many trials are done. */
  onProgress?: (done: number, total: number) => void;
  /** Told of each report, once it is on disk. */
  onReport?: (id: string, folder: string) => void;
}

/** Runs scenarios on one pool of threads. Bad input rejects with an `InputError`, and a failed run with a `RunError`. */
export async function run(
  inputs: ScenarioInput | readonly ScenarioInput[],
  options: RunOptions = {},
): Promise<Results> {
  const settings = readSettings(options);
  const { out, png, signal } = options;
  const progress = new Progress(options.onProgress);
  const scenarios = await withPool(options, async (pool) => {
    const read = await readInputs(inputs, options);
    return Promise.all(read.map((scenario) => runScenario(scenario, settings, pool, progress)));
  }).catch(offerReplay(options));
  if (out !== undefined) {
    const { writeReport } = await import('../report/write-report.js');
    for (const scenario of scenarios) {
      signal?.throwIfAborted();
      const { folder } = await writeReport(scenario, { out, png });
      options.onReport?.(scenario.id, folder);
    }
  }
  return { format: 1, scenarios };
}
