import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describeProblem, InputError, type Problem, RunError } from '../../core/errors.js';
import { listed } from '../../core/names.js';
import { identity } from '../../files/identity.js';
import { unreadable } from '../../files/text-file.js';
import { MERGE, noteOf, UNFINISHED, unfinishedProblem, whileUnfinished } from '../../report/unfinished.js';
import { joinParts, type Part } from '../../run/shard.js';
import type { Results } from '../../stats/results.js';
import type { ReportOptions } from '../common/job.js';
import { type BatchOptions, type FailureOptions, Failures, writeReports } from './batch.js';
import { readShard, SHARD_NAME, type Shard, shardName } from './shard-file.js';

export interface MergeOptions extends ReportOptions, FailureOptions, Pick<BatchOptions, 'signal' | 'onNotice'> {}

interface Found extends Shard {
  readonly file: string;
}

const MOST_NAMED = 10;

/** Joins the shards under some folders into what one run would have given. It needs no scenario file. */
export function merge(paths: string | readonly string[], options: MergeOptions = {}): Promise<Results> {
  return whileUnfinished(options.out, MERGE, async () => joinShards(wholeSet([paths].flat()), options));
}

async function joinShards(shards: readonly Found[], options: MergeOptions): Promise<Results> {
  const failures = new Failures(options);
  const unread = new Map(shards.flatMap(({ problems }) => problems.map((each) => [describeProblem(each), each])));
  failures.addProblems([...unread.values()]);
  const scenarios = shards[0].scenarios.flatMap((_, index) => {
    const parts = shards.map((shard) => shard.scenarios[index]);
    const failed = parts.find((part) => !('outline' in part));
    if (!failed) return joinParts(parts as Part[]);
    if ('problems' in failed) failures.addProblems(failed.problems);
    else if ('failure' in failed) failures.add(new RunError(failed.failure));
    return [];
  });
  const origins = new Map(shards[0].scenarios.map(({ id, origin }) => [id, origin]));
  await writeReports(scenarios, failures, options, { asked: shards[0].asked ?? [], origins });
  return failures.around(scenarios);
}

/** Every shard of one run, once each and in order, or an `InputError` that names each that is not so. */
function wholeSet(paths: readonly string[]): Found[] {
  const problems: Problem[] = [];
  const attempt = <T>(read: () => T | T[]): T[] => {
    try {
      return [read()].flat() as T[];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems);
      return [];
    }
  };
  const named = paths.flatMap((path) => attempt(() => shardsAt(path)));
  const files = [...new Map(named.map((file) => [identity(file), file])).values()];
  const found = files.flatMap((file) => attempt(() => ({ ...readShard(file), file })));
  const usual = commonest(found);
  if (!usual) throw new InputError(problems.length > 0 ? problems : [{ message: 'No folder of shards was given.' }]);

  for (const folder of new Set(files.map((file) => dirname(file))))
    for (const note of readdirSync(folder).flatMap((name) => (UNFINISHED.test(name) ? join(folder, name) : [])))
      if (note !== noteOf(folder, MERGE).file) problems.push(unfinishedProblem(note));

  const set: Found[] = [];
  for (const each of found) {
    const { index } = each.shard;
    const twin = set[index - 1] && `It repeats shard ${index}, which is also in ${set[index - 1].file}.`;
    const message = foreignTo(usual, each) ?? twin;
    if (message) problems.push({ file: each.file, message });
    else set[index - 1] = each;
  }
  const { of } = usual.shard;
  const refused = new Set(problems.map(({ file = '' }) => basename(file)));
  const missing = Array.from({ length: of }, (_, i) => shardName({ index: i + 1, of })).filter(
    (name, i) => !set[i] && !refused.has(name),
  );
  if (missing.length > 0) {
    const more = missing.length - MOST_NAMED;
    const names = more > 0 ? [...missing.slice(0, MOST_NAMED), `${more} more`] : missing;
    problems.push({ message: `${listed(names, 'and')} ${missing.length > 1 ? 'are' : 'is'} missing.` });
  }
  if (problems.length > 0) throw new InputError(problems);
  return set;
}

/** A shard of the run that most of them are from. */
function commonest(shards: readonly Found[]): Found | undefined {
  const runs = new Map<string, Found[]>();
  for (const each of shards) {
    const key = [each.version, each.run, each.shard.of].join();
    if (!runs.has(key)) runs.set(key, []);
    runs.get(key)?.push(each);
  }
  return [...runs.values()].sort((one, other) => other.length - one.length)[0]?.[0];
}

function foreignTo({ file, version, run, shard }: Found, other: Shard): string | undefined {
  if (other.version !== version) return `It was made by Steelyard ${other.version}, and ${file} by ${version}.`;
  if (other.run !== run) return `It is of another run than ${file}: the scenarios, the seed or the flags differ.`;
  return other.shard.of === shard.of
    ? undefined
    : `It is one of ${other.shard.of} shards, and ${file} is one of ${shard.of}.`;
}

function shardsAt(path: string): string[] {
  let names: string[];
  try {
    if (!statSync(path).isDirectory()) return [path];
    names = readdirSync(path, { recursive: true, encoding: 'utf8' });
  } catch (error) {
    throw new InputError([{ message: unreadable(path, error).message }]);
  }
  const shards = names.filter((name) => SHARD_NAME.test(basename(name))).sort();
  if (shards.length > 0) return shards.map((name) => join(path, name));
  throw new InputError([{ message: `The folder "${path}" holds no shard, such as shard-1-of-4.json.` }]);
}
