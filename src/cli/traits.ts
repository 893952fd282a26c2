import { join } from 'node:path';
import type { Command } from 'commander';
import type { RunOptions } from '../jobs/run.js';
import { examples, flags, methodFlags } from './flags.js';
import { harmless, print, printJson, tell, terminalWidth } from './io.js';

export function addTraits(program: Command): void {
  const command = program
    .command('traits')
    .description('rank weapon traits by what each is worth, alone and in pairs')
    .argument('<file>', 'a scenario file with a "traits" section');
  methodFlags(command, 'auto')
    .addOption(flags.set())
    .option('--out <dir>', 'where the report goes (default: reports; with --json, nowhere)')
    .option('--png', 'also write each chart as a PNG')
    .addOption(flags.noPlugins())
    .addOption(flags.json())
    .addHelpText(
      'after',
      examples(
        'traits rifle.yaml',
        'traits rifle.yaml --set traits.pairs=false --precision 0.2%',
        'traits rifle.yaml --set traits.passive=true',
      ),
    )
    .action(traitsCommand);
}

async function traitsCommand(file: string, { json, ...options }: RunOptions & { json?: boolean }): Promise<void> {
  const [{ traits }, { withProgress }] = await Promise.all([import('../jobs/traits.js'), import('./progress-bar.js')]);
  const folders: string[] = [];
  const results = await withProgress((onProgress) =>
    traits(file, {
      ...options,
      out: options.out ?? (json ? undefined : 'reports'),
      onProgress,
      onReport: (_id, folder) => folders.push(folder),
    }),
  );
  if (json) printJson(results);
  else {
    const { traitsText } = await import('../report/traits.js');
    print(`${traitsText(results, terminalWidth())}Report: ${harmless(join(folders[0], 'report.html'))}\n`);
  }
  for (const warning of results.warnings) tell(`Warning: ${warning}`);
}
