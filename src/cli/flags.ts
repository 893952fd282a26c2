import { Option } from 'commander';

/** Flags that several commands share. Their values stay text: the jobs read and check them. */
export const flags = {
  trials: () => new Option('--trials <n>', 'trials for each case: 50000, 10m, 1e7'),
  seed: () => new Option('--seed <text>', 'the same seed gives the same results'),
  threads: () => new Option('--threads <n>', 'worker threads (default: one for each core)'),
  rng: () => new Option('--rng <name>', 'alea or arc4, to check the default generator against another'),
  set: () =>
    new Option('--set <path=value>', 'override a value of the file; may be repeated').argParser(
      (value, earlier: string[] = []) => [...earlier, value],
    ),
  json: () => new Option('--json', 'print one JSON document and nothing else'),
};

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  steelyard ${line}`).join('\n')}`;
}
