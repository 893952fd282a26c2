import { join } from 'node:path';
import { InputError, Misread } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { dropNotes } from '../../report/batches.js';
import { isSameOrigin, storedOrigin } from '../../report/origin.js';
import { shardOrigins, UNFINISHED, whileUnfinished } from '../../report/unfinished.js';
import { digestOf, productVersion, workOf } from '../../run/identity.js';
import { affordable } from '../../run/run-scenario.js';
import { settle } from '../../run/settings.js';
import { runPart, type Share } from '../../run/shard.js';
import type { Scenario } from '../../scenario/scenario.js';
import { withCheckpoints } from '../common/checkpoints.js';
import { originsOf, readEach, type ScenarioInput } from '../common/inputs.js';
import { readOption } from '../common/options.js';
import { readSettings } from '../common/settings.js';
import { textAt, writeWhole } from '../common/write-file.js';
import { Failures, runEach } from './batch.js';
import type { RunOptions } from './run.js';
import { readShard, type ShardScenario, shardName, shardText } from './shard-file.js';

export interface ShardOptions extends Omit<RunOptions, 'png' | 'onReport'> {
  /** Which of how many, as in `2/4`. The first is 1. */
  shard: string;
  out: string;
}

/** Runs one share of a batch, and writes it in `out` for `merge`. */
export function runShard(
  inputs: ScenarioInput | readonly ScenarioInput[],
  options: ShardOptions,
): Promise<{ file: string }> {
  return whileUnfinished(options.out, shardOrigins(options.shard, originsOf(inputs)), () =>
    writeShard(inputs, options),
  );
}

async function writeShard(inputs: ScenarioInput | readonly ScenarioInput[], options: ShardOptions) {
  const share = readOption('shard', options.shard, readShare);
  if (options.out === undefined) throw new InputError([{ message: 'shard: Give --out, the folder to write it in.' }]);
  const settings = readSettings(options);
  const file = join(options.out, shardName(share));
  const keep = ({ id }: Scenario) => `shard ${share.index}/${share.of} of ${id}`;
  return withCheckpoints(options, async (checkpoints) => {
    const { scenarios, problems, asked, outcomes } = await runEach(options, checkpoints, new Failures(options), {
      async read() {
        const batch = await readEach(inputs, options);
        if (batch.scenarios.length === 0) throw new InputError(batch.problems);
        refuseToReplace(file, batch.scenarios);
        return batch;
      },
      keep,
      run: async (scenario, workers, progress) =>
        runPart(scenario, await affordable(scenario, settings, workers), share, workers, progress),
    });
    const stored = outcomes.map((outcome, index): ShardScenario => {
      const own = { id: scenarios[index].id, origin: storedOrigin('.', scenarios[index].origin) };
      if (outcome instanceof InputError) return { ...own, problems: outcome.problems };
      return outcome instanceof Error ? { ...own, failure: outcome.message } : { ...own, ...outcome };
    });
    const run = digestOf(scenarios.map((scenario) => digestOf(workOf(scenario, settle(scenario, settings)))));
    const head = { format: 1, shard: share, version: productVersion(), run, problems } as const;
    refuseToReplace(file, scenarios);
    await writeWhole(
      file,
      shardText({ ...head, asked: asked.map((path) => storedOrigin('.', path)), scenarios: stored }),
    );
    dropNotes(options.out, UNFINISHED, [...asked, ...originsOf(inputs)]);
    for (const [index, scenario] of scenarios.entries())
      if (!(outcomes[index] instanceof Error)) checkpoints.done(keep(scenario));
    return { file };
  });
}

function readShare(raw: string): Share {
  const [index, of] = (/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(String(raw)) ?? []).slice(1).map(Number);
  if (of === undefined) throw new Misread(`"${raw}" is not in the form I/N, such as 2/4.`);
  if (of < 1 || of > LIMITS.shards) throw new Misread(`A run has from 1 to ${LIMITS.shards} shards.`);
  if (index < 1 || index > of) throw new Misread(`There is no shard ${index}: they are counted from 1 to ${of}.`);
  return { index, of };
}

/** A shard may replace an earlier one of the same scenarios, but two batches must not share a folder. */
function refuseToReplace(file: string, scenarios: readonly Scenario[]): void {
  const text = textAt(file);
  if (text === '') return;
  if (!/^\{"format":1,"shard":/.test(text))
    throw new InputError([
      { file, message: 'It is no shard that this Steelyard wrote. Choose another folder with --out.' },
    ]);
  let earlier: readonly ShardScenario[];
  try {
    earlier = readShard(file).scenarios;
  } catch {
    // A damaged shard is of no use but to be run again.
    return;
  }
  const isRunAgain = ({ id, origin }: ShardScenario) =>
    scenarios.some((scenario) => (origin === undefined ? scenario.id === id : isSameOrigin(scenario.origin, origin)));
  if (earlier.some(isRunAgain)) return;
  const message = `It holds a shard of other scenarios, such as ${earlier[0].origin ?? earlier[0].id}. Choose another folder with --out.`;
  throw new InputError([{ file, message }]);
}
