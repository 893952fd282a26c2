import type { Game } from '../engine/game.js';
import { loadGame } from '../games/registry.js';
import { readGameName } from '../scenario/settings.js';
import { readOption } from './options.js';

export function namedGame(name: string): Promise<Game> {
  return loadGame(readOption('game', name, readGameName));
}
