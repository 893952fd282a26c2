import type { Command } from 'commander';
import { examples } from './flags.js';
import { harmless, print } from './io.js';

export function addInit(program: Command): void {
  program
    .command('init')
    .description('write a commented scenario that runs as it is')
    .argument('<game>', '"steelyard rules" lists the games')
    .argument('[file]', 'the file to write (default: GAME.yaml)')
    .addHelpText('after', examples('init GAME', 'init GAME studies/first.yaml'))
    .action(async (game: string, file: string | undefined) => {
      const { init } = await import('../jobs/init.js');
      const path = await init(game, file);
      print(harmless(`Wrote ${path}\nRun it with: steelyard run ${/\s/.test(path) ? `"${path}"` : path}\n`));
    });
}
