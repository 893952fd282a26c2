import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Misread, type Problem } from '../../core/errors.js';
import { identity } from '../../files/identity.js';
import { decode, unreadable } from '../../files/text-file.js';
import { LEFT_OUT } from '../../report/batches.js';
import { UNFINISHED, unfinishedProblem } from '../../report/unfinished.js';
import type { Results } from '../../stats/results.js';
import { checkResults, parseResults, type StoredResults, type StoredScenario } from '../../stats/stored-results.js';

/** The path of a results file or of a folder of reports, or what `run` returned. */
export type ResultsInput = string | Results;

/** Every scenario of the input, each once. What is wrong is added to `problems`, where `name` stands for an object. */
export function readResults(input: ResultsInput, name: string, problems: Problem[]): Required<StoredResults> {
  const attempt = <Item>(file: string, read: () => Item[]): Item[] => {
    try {
      return read();
    } catch (error) {
      if (error instanceof Misread) problems.push({ file, message: error.message });
      else if ((error as NodeJS.ErrnoException).code) problems.push({ message: unreadable(file, error).message });
      else throw error;
      return [];
    }
  };
  const found = new Map<string, { file: string; scenario: StoredScenario }>();
  const isPath = typeof input === 'string';
  let errors = 0;
  for (const file of isPath ? attempt(input, () => filesAt(input)) : [name]) {
    if (UNFINISHED.test(basename(file))) {
      problems.push(unfinishedProblem(file));
      continue;
    }
    const read = () => [isPath ? parseResults(decode(readFileSync(file), 'JSON')) : checkResults(input)];
    const [results] = attempt(file, read);
    errors += results?.errors ?? 0;
    for (const scenario of results?.scenarios ?? []) {
      const earlier = found.get(scenario.id);
      if (!earlier) found.set(scenario.id, { file, scenario });
      else if (!isDeepStrictEqual(earlier.scenario, scenario)) {
        const message = `The scenario "${scenario.id}" is also in ${earlier.file}, with other results. Give the reports of one run.`;
        problems.push({ file, message });
      }
    }
  }
  return { scenarios: [...found.values()].map(({ scenario }) => scenario), errors };
}

/** `visited` keeps a link from leading round in a circle. */
function resultsUnder(folder: string, visited = new Set<string>()): string[] {
  const real = identity(folder);
  if (visited.has(real)) return [];
  visited.add(real);
  return readdirSync(folder).flatMap((name) => {
    if (name.startsWith('.') || name === 'node_modules') return [];
    const path = join(folder, name);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) return resultsUnder(path, visited);
    return name === 'results.json' || LEFT_OUT.test(name) || UNFINISHED.test(name) ? path : [];
  });
}

function filesAt(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const files = resultsUnder(path);
  if (files.length > 0) return files.sort();
  throw new Misread('This folder holds no results.json. Give the folder that "run" wrote its reports to.');
}
