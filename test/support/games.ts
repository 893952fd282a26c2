import { GAME_IDS, loadGame } from '../../src/games/registry.js';

/** A game falls under the tests of every game by being registered. */
export const games = await Promise.all(GAME_IDS.map(loadGame));
export const gamesWithBattles = games.filter(({ battle }) => battle);
