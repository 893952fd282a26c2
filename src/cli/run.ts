import { join } from 'node:path';
import type { Command } from 'commander';
import type { RunOptions } from '../jobs/run.js';
import { examples, flags, methodFlags } from './flags.js';
import { harmless, print, printJson, tell, terminalWidth } from './io.js';

export function addRun(program: Command): void {
  const command = program
    .command('run')
    .description('simulate scenarios, print their tables and write their reports')
    .argument('<paths...>', 'scenario files, or folders of them');
  methodFlags(command, 'monte-carlo')
    .addOption(flags.set())
    .option('--out <dir>', 'where reports go (default: reports; with --json, nowhere)')
    .option('--png', 'also write each chart as a PNG')
    .addOption(flags.noPlugins())
    .addOption(flags.json())
    .addHelpText(
      'after',
      examples(
        'run duel.yaml',
        'run duel.yaml --method exact',
        'run scenarios --trials 10m --out build/balance',
        'run duel.yaml --set fighters.guard.wounds=14 --json',
      ),
    )
    .action(runCommand);
}

async function runCommand(paths: string[], { json, ...options }: RunOptions & { json?: boolean }): Promise<void> {
  const [{ run }, { withProgress }] = await Promise.all([import('../jobs/run.js'), import('./progress-bar.js')]);
  const folders = new Map<string, string>();
  const results = await withProgress((onProgress) =>
    run(paths, {
      ...options,
      out: options.out ?? (json ? undefined : 'reports'),
      onProgress,
      onReport: (id, folder) => folders.set(id, folder),
    }),
  );

  const report = json ? undefined : await import('../report/terminal.js');
  for (const scenario of results.scenarios) {
    if (report) {
      print(report.terminalReport(scenario, { width: terminalWidth() }));
      print(`Report: ${harmless(join(folders.get(scenario.id) ?? '', 'report.html'))}\n`);
    }
    for (const warning of scenario.warnings) tell(`Warning: ${scenario.id}: ${warning}`);
    if (report && scenario !== results.scenarios.at(-1)) print('\n');
  }
  if (json) printJson(results);
}
