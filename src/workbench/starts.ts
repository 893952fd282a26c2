import { basename, dirname, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { starterOf } from '../commands/init.js';
import { writeNewGame } from '../commands/new-game.js';
import { slug } from '../core/names.js';
import type { Game } from '../engine/rules/game.js';
import { readTextFile } from '../files/text-file.js';
import { GAME_IDS, loadGame } from '../games/registry.js';
import { namedGame } from '../studies/common/named-game.js';
import { Folder } from './folder.js';
import { Refusal } from './gate.js';
import { destinationOf } from './paths.js';
import type { Listed, Opened } from './protocol.js';

const SHIPPED = destinationOf(fileURLToPath(new URL('../../scenarios', import.meta.url)));

export interface Plugin {
  readonly path: string;
  readonly game: Game;
}

/** What a new scenario can start from: a shipped example, or a game's starter. */
export class Starts {
  private readonly shipped: Folder;

  constructor(
    private readonly folder: Folder,
    private readonly plugins: readonly Plugin[],
  ) {
    this.shipped = new Folder(SHIPPED, folder.glance);
  }

  async list(): Promise<{ examples: Listed[]; games: Listed[] }> {
    const games = await this.games();
    // A pack is there to be included, and has no fighters of its own.
    const whole = this.shipped.list().files.filter(({ group: file }) => !file.startsWith('house-rules/packs/'));
    const examples = whole.map(({ title, group: file }) => {
      const id = posix.dirname(file);
      const group = games.find(({ game }) => game.id === id)?.game.name ?? 'House rules';
      return { key: `example/${file}`, title, group };
    });
    const startable = games.filter(({ game }) => game.starter !== '');
    return { examples, games: startable.map(({ key, game }) => ({ key, title: game.name, group: game.id })) };
  }

  /** An example is saved far from the files that it includes, so it takes their text with it. */
  example(file: string): Opened {
    const { text } = this.shipped.open(file);
    const included: string[] = [];
    const own = text.replace(/^include: \[(.+)\]\n/m, (_, name) => {
      included.push(readTextFile(join(dirname(this.shipped.pathOf(file)), name)).replace(/^(#.*\n)+/, ''));
      return '';
    });
    return { file: this.folder.freeName(posix.basename(file, '.yaml')), text: [own, ...included].join('\n') };
  }

  async starter(key: string): Promise<Opened> {
    const found = (await this.games()).find((each) => each.key === key);
    if (!found) throw new Refusal(404, 'There is no such game. A plug-in must be named with "serve --plugin".');
    return { file: this.folder.freeName(found.game.id), text: starterOf(found.game, this.folder.root, found.path) };
  }

  /** Saves a small game, and a duel in it. Gives the key of the duel. */
  async ownGame(name: string): Promise<string> {
    if (slug(name) === '') throw new Refusal(400, 'Give it a name, with a letter or a digit.');
    const duel = await writeNewGame(this.folder.pathOf(this.folder.freeName(slug(name))));
    const path = duel.replace(/-duel(?=\.yaml$)/, '');
    const file = basename(duel);
    this.folder.save(file, starterOf(await namedGame(path), this.folder.root, path), undefined);
    return `file/${file}`;
  }

  private async games(): Promise<{ key: string; game: Game; path?: string }[]> {
    const builtIn = await Promise.all(GAME_IDS.map(loadGame));
    return [
      ...builtIn.map((game) => ({ key: `game/${game.id}`, game })),
      ...this.plugins.map((plugin, index) => ({ key: `game/${plugin.game.id}/${index + 1}`, ...plugin })),
    ];
  }
}
