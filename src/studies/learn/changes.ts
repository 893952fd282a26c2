import { ERRANDS } from '../../engine/movement/errands.js';
import { ACTIVATION, ATTACK, ERRAND, MOVE } from '../../engine/players/learned/features.js';
import type { Game } from '../../engine/rules/game.js';
import type { Weights } from '../../engine/rules/training.js';
import type { LineUse } from '../../stats/results.js';
import type { SideLearning } from './result.js';

/** A habit is told if it changes by this many uses a battle, and by this share. */
const [LEAST_USES, LEAST_SHARE] = [0.1, 0.25];
/** A weight that moves less than this may only have wandered. */
const LEAST_SHIFT = 1;
const MOST_TOLD = 5;

const KINDS: Record<string, [when: string, words: Readonly<Record<string, string>>]> = {
  attack: ['it attacks', ATTACK],
  'first move': ['it moves with an attack to follow', MOVE],
  'last move': ['it moves with no attack to follow', MOVE],
  ...Object.fromEntries(ERRANDS.map((kind) => [`errand to ${kind}`, [`its errand is to ${kind}`, ERRAND]])),
  'who activates': ['it picks who activates', ACTIVATION],
};

/** How often a side uses each rule, and each destination of a move, before and after. */
export function habitChanges(
  game: Game,
  before: readonly LineUse[],
  after: readonly LineUse[],
): SideLearning['habits'] {
  const usesOf = (lines: readonly LineUse[]) => {
    const uses = new Map<string, number>();
    for (const { label, uses: count } of lines) {
      const what = inWords(game, label);
      uses.set(what, (uses.get(what) ?? 0) + count);
    }
    return uses;
  };
  const [old, now] = [usesOf(before), usesOf(after)];
  const size = (each: { before: number; after: number }) => Math.abs(each.after - each.before);
  return [...new Set([...old.keys(), ...now.keys()])]
    .map((what) => ({ what, before: old.get(what) ?? 0, after: now.get(what) ?? 0 }))
    .filter((each) => size(each) >= Math.max(LEAST_USES, LEAST_SHARE * Math.max(each.before, each.after)))
    .sort(
      (one, other) =>
        size(other) / Math.sqrt(other.before + other.after) - size(one) / Math.sqrt(one.before + one.after),
    )
    .slice(0, MOST_TOLD);
}

/** A line's label, such as `move, towards: cover, when hurt`, as "Move (towards cover)". */
function inWords(game: Game, label: string): string {
  const [id, ...keys] = label.split(', when ')[0].split(', ');
  const ways = keys
    .filter((key) => !/^(target|weapon):/.test(key))
    .map((key) =>
      key
        .replace(/: true$/, '')
        .replace(/^(.*): false$/, 'no $1')
        .replace(': ', ' '),
    );
  return `${game.rules.find((rule) => rule.id === id)?.name ?? id}${ways.length > 0 ? ` (${ways.join(', ')})` : ''}`;
}

export function careChanges(before: Weights, after: Weights): SideLearning['cares'] {
  return Object.entries(KINDS)
    .flatMap(([group, [when, words]]) =>
      Object.entries(after[group] ?? {})
        .filter(([name]) => name !== 'always' && words[name] !== 'its habit')
        .map(([name, weight]) => {
          const old = before[group]?.[name] ?? 0;
          // A weight that changes sign is a new care, whichever way it points.
          const change = weight * old < 0 ? Math.abs(weight) : Math.abs(weight) - Math.abs(old);
          return { when, about: words[name], change: Math.round(100 * change) / 100 };
        }),
    )
    .filter(({ change }) => Math.abs(change) >= LEAST_SHIFT)
    .sort((one, other) => Math.abs(other.change) - Math.abs(one.change))
    .filter((each, place, all) => all.findIndex(({ about }) => about === each.about) === place)
    .slice(0, MOST_TOLD);
}
