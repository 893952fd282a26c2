import type { Game } from '../engine/game.js';

/** The built-in games by id. Each is loaded only when a scenario asks for it. */
const GAMES: Readonly<Record<string, () => Promise<Game>>> = {
  dice: async () => (await import('./dice/game.js')).plainDice,
  'fallout-factions': async () => (await import('./fallout-factions/game.js')).falloutFactions,
  necromunda: async () => (await import('./necromunda/game.js')).necromunda,
  warcry: async () => (await import('./warcry/game.js')).warcry,
};

export const GAME_IDS: readonly string[] = Object.keys(GAMES);

export function loadGame(id: string): Promise<Game> {
  if (!Object.hasOwn(GAMES, id)) throw new Error(`No game has the id ${id}.`);
  return GAMES[id]();
}
