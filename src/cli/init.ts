import type { Command } from 'commander';
import { shellLine } from '../core/shell.js';
import type { GameOptions } from '../scenario/game-of.js';
import { examples } from './flags.js';
import { harmless, print } from './io.js';

export function addInit(program: Command): void {
  program
    .command('init')
    .description('write a commented scenario that runs as it is')
    .argument(
      '<game>',
      'one that "steelyard rules" lists, the path of a game file or a plug-in, or "new" to start a game of your own',
    )
    .argument('[file]', 'the file to write (default: GAME.yaml)')
    .addHelpText('after', examples('init GAME', 'init GAME studies/first.yaml', 'init new ashfall.yaml'))
    .action(async (game: string, file: string | undefined, options: GameOptions) => {
      const { init } = await import('../commands/init.js');
      const path = await init(game, file, options);
      const own = game === 'new' ? (file ?? 'my-game.yaml') : undefined;
      const { name, isPlugin } = (await import('../scenario/game-of.js')).readGameChoice(own ?? game, '.');
      const command = shellLine(['npx', 'steelyard', 'run', path, ...(isPlugin ? ['--plugin', name] : [])]);
      print(harmless(`Wrote ${own ? `${own} and ` : ''}${path}\nRun it with: ${command}\n`));
    });
}
