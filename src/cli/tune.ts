import { join } from 'node:path';
import type { Command } from 'commander';
import type { TuneOptions } from '../jobs/tune.js';
import { examples, flags, methodFlags } from './flags.js';
import { harmless, print, printJson, tell, terminalWidth } from './io.js';

export function addTune(program: Command): void {
  const command = program
    .command('tune')
    .description('find the value of one number that brings a metric closest to a target')
    .argument('<file>', 'a scenario file')
    .requiredOption('--vary <path>', 'the knob or characteristic to vary')
    .requiredOption('--from <a>', 'one end of the search')
    .requiredOption('--to <b>', 'the other end')
    .option(
      '--step <s>',
      'the gap between values (default: 1 for a whole number, else a hundredth of the range or less)',
    )
    .option('--metric <m>', "a metric's name, or an expression (default: the first metric)")
    .requiredOption('--target <x>', 'a number, or a chance such as 50%')
    .option('--change', "aim the variant's change against the baseline at the target")
    .addOption(flags.variant())
    .addOption(flags.at());
  methodFlags(command, 'auto')
    .addOption(flags.set())
    .option('--out <dir>', 'where the report goes (default: reports; with --json, nowhere)')
    .option('--png', 'also write the chart as a PNG')
    .addOption(flags.noPlugins())
    .addOption(flags.json())
    .addHelpText(
      'after',
      examples(
        'tune duel.yaml --vary fighters.guard.wounds --from 8 --to 30 --metric a.wins --target 50%',
        'tune spray.yaml --vary rules.spray-and-pray.hit-modifier --from -3 --to 0 --variant spray --change --target 0',
      ),
    )
    .action(tuneCommand);
}

async function tuneCommand(file: string, { json, ...options }: TuneOptions & { json?: boolean }): Promise<void> {
  const [{ tune }, { withProgress }] = await Promise.all([import('../jobs/tune.js'), import('./progress-bar.js')]);
  let folder = '';
  const onReport = (_id: string, written: string) => {
    folder = written;
  };
  const out = options.out ?? (json ? undefined : 'reports');
  const tuning = await withProgress((onProgress) => tune(file, { ...options, out, onProgress, onReport }));
  if (json) printJson(tuning);
  else {
    const { tuningText } = await import('../report/tuning.js');
    print(`${tuningText(tuning, terminalWidth())}Report: ${harmless(join(folder, 'report.html'))}\n`);
  }
  for (const warning of tuning.tried.warnings) tell(`Warning: ${warning}`);
}
