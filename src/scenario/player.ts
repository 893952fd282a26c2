import { kebab } from '../core/names.js';
import { DESTINATIONS } from '../engine/movement/moving.js';
import { readyLists } from '../engine/players/names.js';
import type { ReadyTactics } from '../engine/rules/battle.js';
import type { Game, Written } from '../engine/rules/game.js';
import { isPlayable, type PlayableRule } from '../engine/rules/play.js';
import { DEFAULT } from '../engine/rules/setup.js';

/** Where else the player may take a move that can go for an objective. */
const MANOEUVRES = ['brink', 'range', 'cover'];

/** The player's options: each rule as it comes and in each of its `ways`, with the conditions that it may heed. */
export function playerLines(game: Game, name: string): { line: Written; hints: string[] }[] {
  const left = Object.entries(game.battle?.packs ?? {}).flatMap(([pack, rules]) =>
    pack === name ? [] : rules.map(({ id }) => id),
  );
  const rules = game.rules.filter(isPlayable).filter(({ id }) => !left.includes(id));
  const goesForObjectives = (rule: PlayableRule) => rule.ways?.some(({ towards }: Written) => towards === 'objective');
  // In a game that does not say which of its moves are for that, all are.
  const isUnsaid = !rules.some(goesForObjectives);
  return rules.flatMap((rule) => {
    const ways: Written[] = [{}, ...(rule.ways ?? [])];
    if (isUnsaid && rule.lineOptions?.towards) ways.push({ away: true }, { towards: 'objective' });
    if (ways.some(({ towards }) => towards === 'objective')) ways.push(...MANOEUVRES.map((towards) => ({ towards })));
    // A game's own errands are for its pack.
    const isWanted = ({ towards }: Written) =>
      name !== DEFAULT || towards === undefined || DESTINATIONS.some((each) => each === towards);
    const distinct = new Map(ways.filter(isWanted).map((way) => [JSON.stringify(way), way]));
    return [...distinct.values()].map((way) => ({
      line: {
        [rule.kind]: rule.id,
        ...Object.fromEntries(Object.entries(way).map(([key, value]) => [kebab(key), value])),
      },
      hints: hintsFor(game, rule),
    }));
  });
}

/** A rule that is neither an attack nor a move may hang on something that only its game's cues can see. */
function hintsFor(game: Game, rule: PlayableRule): string[] {
  if (rule.lineOptions?.towards) return [];
  const lists = Object.entries(readyLists(game));
  const conditionsIn = ({ lines }: ReadyTactics) =>
    lines.flatMap((line) =>
      typeof line !== 'string' && (line.action ?? line.reaction) === rule.id && line.when ? String(line.when) : [],
    );
  // Every line counts: one may be for drawing a weapon, and another for reloading it.
  const first = lists.map(([, list]) => conditionsIn(list).join(' or ')).find(Boolean);
  const words = new Set(first?.match(/[\w.-]+/g));
  const cues = (game.battle?.cues ?? []).filter(({ id, kind }) => kind === 'flag' && words.has(id)).map(({ id }) => id);
  return [...new Set([...(first ? [first] : []), ...cues.slice(0, 3)])];
}
