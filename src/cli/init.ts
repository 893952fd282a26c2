import type { Command } from 'commander';
import { examples, flags } from './flags.js';
import { harmless, print } from './io.js';

export function addInit(program: Command): void {
  program
    .command('init')
    .description('write a commented scenario that runs as it is')
    .argument('<game>', 'one that "steelyard rules" lists, or the path of a plug-in')
    .argument('[file]', 'the file to write (default: GAME.yaml)')
    .addOption(flags.noPlugins())
    .addHelpText('after', examples('init GAME', 'init GAME studies/first.yaml'))
    .action(async (game: string, file: string | undefined, options: { plugins: boolean }) => {
      const { init } = await import('../jobs/init.js');
      const path = await init(game, file, options);
      print(harmless(`Wrote ${path}\nRun it with: steelyard run ${/\s/.test(path) ? `"${path}"` : path}\n`));
    });
}
