import { InputError } from '../core/errors.js';
import { runScenario } from '../run/run-scenario.js';
import type { Results, ScenarioResult } from '../stats/results.js';
import { type Batch, type BatchOptions, Failures, runEach, writeReports } from './batch.js';
import { withCheckpoints } from './checkpoints.js';
import { readEach, type ScenarioInput } from './inputs.js';
import { readSettings } from './settings.js';

export type RunOptions = BatchOptions;

/** Runs scenarios on one pool of threads. Bad input rejects with an `InputError`, and a failed run with a `RunError`. */
export function run(inputs: ScenarioInput | readonly ScenarioInput[], options: RunOptions = {}): Promise<Results> {
  return runBatch(() => readEach(inputs, options), options);
}

/** `earlier` results already have their reports, and are only listed in the index. */
export async function runBatch(
  read: () => Promise<Batch>,
  options: RunOptions,
  earlier: readonly ScenarioResult[] = [],
): Promise<Results> {
  const settings = readSettings(options);
  const failures = new Failures(options);
  return withCheckpoints(options, async (checkpoints) => {
    const { outcomes, scenarios: asked } = await runEach(options, checkpoints, failures, {
      read,
      keep: ({ id }) => id,
      run: (scenario, workers, progress) => runScenario(scenario, settings, workers, progress),
    });
    const scenarios = outcomes.filter((outcome): outcome is ScenarioResult => !(outcome instanceof Error));
    for (const id of await writeReports(scenarios, failures, options, earlier)) checkpoints.done(id);
    // It would be refused again, so there is nothing to resume.
    for (const [index, { id }] of asked.entries()) if (outcomes[index] instanceof InputError) checkpoints.done(id);
    return { format: 1, scenarios };
  });
}
