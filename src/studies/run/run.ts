import { InputError } from '../../core/errors.js';
import { whileUnfinished } from '../../report/unfinished.js';
import { runScenario } from '../../run/run-scenario.js';
import type { Results, ScenarioResult } from '../../stats/results.js';
import { withCheckpoints } from '../common/checkpoints.js';
import { type Batch, originsOf, readEach, type ScenarioInput } from '../common/inputs.js';
import { readSettings } from '../common/settings.js';
import { type BatchOptions, Failures, runEach, writeReports } from './batch.js';

export type RunOptions = BatchOptions;

/** Runs scenarios on one pool of threads. Bad input rejects with an `InputError`, and a failed run with a `RunError`. */
export function run(inputs: ScenarioInput | readonly ScenarioInput[], options: RunOptions = {}): Promise<Results> {
  return whileUnfinished(options.out, originsOf(inputs), () => runBatch(() => readEach(inputs, options), options));
}

/** The scenarios of `earlier` results are not run again. They have their reports, and are only listed in the index. */
export async function runBatch(
  read: () => Promise<Batch>,
  options: RunOptions,
  earlier: readonly ScenarioResult[] = [],
): Promise<Results> {
  const settings = readSettings(options);
  const failures = new Failures(options);
  return withCheckpoints(options, async (checkpoints) => {
    const origins = new Map<string, string>();
    const { outcomes, ...batch } = await runEach(options, checkpoints, failures, {
      async read() {
        const all = await read();
        for (const { id, origin } of all.scenarios) origins.set(id, origin);
        return { ...all, scenarios: all.scenarios.filter(({ id }) => !earlier.some((result) => result.id === id)) };
      },
      keep: ({ id }) => id,
      run: (scenario, workers, progress) => runScenario(scenario, settings, workers, progress),
    });
    const scenarios = outcomes.filter((outcome): outcome is ScenarioResult => !(outcome instanceof Error));
    const provenance = { asked: batch.asked, origins, earlier };
    for (const id of await writeReports(scenarios, failures, options, provenance)) checkpoints.done(id);
    // It would be refused again, so there is nothing to resume.
    for (const [index, { id }] of batch.scenarios.entries())
      if (outcomes[index] instanceof InputError) checkpoints.done(id);
    return failures.around(scenarios);
  });
}
