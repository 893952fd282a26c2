import { LIMITS } from '../../core/limits.js';
import { listed } from '../../core/names.js';
import { counted } from '../../core/printed.js';
import type { Game } from '../../engine/rules/game.js';
import type { Entrant } from '../../run/matrix/bout.js';
import type { Terms } from '../../run/matrix/tile.js';
import type { Lineup } from '../common/lineup/lineup.js';
import { someOf } from '../common/lineup/profiles.js';
import type { RoundRobin } from './round-robin.js';
import { pairingsAmong, type Scores } from './schedule.js';

/** Above this share of draws, ratings say more of the round limit than of the fighters. */
const MANY_DRAWS = 0.25;

const figure = (count: number) => count.toLocaleString('en');

/** How the fights were set up, and what they cannot see. */
export function describeSetUp(
  game: Game,
  mode: RoundRobin['mode'],
  lineup: Lineup,
  terms: Terms,
  scores: Scores,
): string[] {
  const { rulings, ownTactics } = lineup;
  const { arena, distances, bothSides } = terms;
  const { battle, terrain = [], houseRules = [] } = arena;
  const ground = terrain.length > 0 ? `among ${counted(terrain.length, 'piece')} of terrain` : 'on open ground';
  const gaps = `${listed(distances.map(String), 'and')} apart${distances.length > 1 ? ', equally often' : ''}`;
  const sides = bothSides ? 'Each pairing is fought from both sides' : 'Each fighter has side a in half its pairings';
  const starter =
    battle.first === undefined
      ? "the game's own roll says who starts"
      : `${battle.first === 'random' ? 'a coin says who' : `side ${'ab'[battle.first]}`} starts each round`;
  const bans = [...new Set(battle.bans.flatMap(({ rules }) => rules))];
  const changes = [
    ...houseRules.map(({ name }) => `the house rule ${name}`),
    ...rulings
      .filter(({ changed, fighter }) => changed && fighter === undefined)
      .map(({ rule, knob, values }) => `${rule}.${knob} = ${listed(values.map(String))}`),
    ...bans.map((rule) => `a ban on ${rule}`),
  ];
  return [
    mode === 'duel'
      ? `Each fight is one against one, ${ground}. Prices play no part in it.`
      : `Each fight sets one of the dearer fighter against as many of the cheaper as its cost would buy, ${ground}. ` +
        'Where that is 2.3, it meets two in 70% of the fights and three in the rest.',
    `The two sides start ${gaps}. ${sides}, and ${starter}.`,
    ownTactics
      ? 'Fighters follow the tactics that were given.'
      : (game.roster?.duel?.summary ?? 'The learned player plays both sides.'),
    ...(changes.length > 0 ? [`In force: ${listed(changes, 'and')}.`] : []),
    `After ${counted(battle.rounds, 'round')} the game's victory rule decides. A draw counts as half a win for each.`,
    describeMethod(terms, scores),
    'These fights cannot see objectives, speed beyond closing with one enemy, support between different fighters, ' +
      'or any rule that is not on the cards as read. A fighter bought for those will look dear.',
  ];
}

function describeMethod({ trials }: Terms, { fights }: Scores): string {
  const all = pairingsAmong(Math.sqrt(fights.length));
  const sampled = fights.reduce((sum, count) => sum + Math.sign(count), 0) / 2;
  const pairings = `${figure(all)} ${all === 1 ? 'pairing' : 'pairings'} of distinct profiles`;
  if (sampled === 0) return `Solved exactly: ${pairings}.`;
  const each = `${figure(trials)} fights each`;
  if (sampled === all) return `Sampled: ${pairings}, ${each}.`;
  return `Of ${pairings}, ${figure(all - sampled)} solved exactly and ${figure(sampled)} sampled, ${each}.`;
}

export function warnOfDraws({ wins }: Scores, { arena }: Terms): string[] {
  const size = Math.sqrt(wins.length);
  const draws = 1 - (wins.reduce((sum, share) => sum + share, 0) - size / 2) / pairingsAmong(size);
  if (!(draws > MANY_DRAWS)) return [];
  const advice = `Try a limit above ${arena.battle.rounds}, with --set battle.rounds=N.`;
  return [`${Math.round(draws * 100)}% of the fights were drawn, which pulls the ratings together. ${advice}`];
}

export function warnOfUnarmed(names: readonly string[], among: number): string[] {
  if (names.length === 0) return [];
  const who = names.length === among ? 'No fighter has a weapon' : `No weapon is carried by ${someOf(names)}`;
  return [
    `${who}. The unarmed fight bare-handed if the game allows it, and otherwise cannot attack, so their ratings say ` +
      'little. Arm them with --set "profiles.NAME.weapons=[WEAPON]".',
  ];
}

export function warnOfCrowds(entrants: readonly Entrant[]): string[] {
  const dearest = Math.max(...entrants.map(({ points = 0 }) => points));
  const short = entrants.filter(({ points = Infinity, models }) => (dearest / points) * models > LIMITS.matrixModels);
  if (short.length === 0 || dearest === 0) return [];
  const names = someOf(short.map(({ fighter }) => fighter.name));
  return [
    `A side has at most ${LIMITS.matrixModels} models, which leaves ${names} short of points against the dearest.`,
  ];
}
