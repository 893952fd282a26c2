import { mean } from 'simple-statistics';
import { InputError, Misread } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { nameKey } from '../../core/names.js';
import { counted } from '../../core/printed.js';
import type { Any } from '../../core/types.js';
import type { Game } from '../../engine/rules/game.js';
import { unknown } from '../../files/problems.js';
import { whole } from '../../language/fields.js';
import type { Recruit } from '../common/lineup/lineup.js';
import { arenaOf, costOf, someOf, sortOut } from '../common/lineup/profiles.js';
import { readField, readOption } from '../common/options.js';
import type { Limits } from './draft.js';

export interface ForceOptions {
  /** The budget of a force. */
  points: number | string;
  /** Only fighters of these factions. */
  faction?: string | readonly string[];
  /** Draft across factions. */
  mixed?: boolean;
  /** A force has exactly one fighter with one of these names, keywords or traits. */
  leader?: string | readonly string[];
  minFighters?: number | string;
  maxFighters?: number | string;
  /** The most of any one fighter. */
  maxCopies?: number | string;
}

const SIZE = whole('Fighters', { min: 1, max: LIMITS.forceFighters });

export function readForce({ points, minFighters, maxFighters, maxCopies }: ForceOptions) {
  const budget = readField('points', points, whole('Points', { min: 1, max: LIMITS.cost }));
  if (budget === undefined) refuse('points: Give the budget of a force, as in 1000.');
  const fewest = readField('min-fighters', minFighters, SIZE) ?? 1;
  const most = readField('max-fighters', maxFighters, SIZE) ?? LIMITS.forceFighters;
  if (fewest > most) refuse(`min-fighters: ${fewest} is more than the most, ${most}.`);
  return { budget, sizes: { fewest, most, copies: readField('max-copies', maxCopies, SIZE) ?? most } };
}

/** Who takes part, and what they may be drafted into. Fighters that no battle can tell apart share a profile. */
export function enter(game: Game, all: readonly Recruit[], options: ForceOptions) {
  const { budget, sizes } = readForce(options);
  const unpriced = all.filter((each) => !costOf(each));
  const dear = all.filter((each) => each.cost > budget);
  const recruits = all.filter((each) => !unpriced.includes(each) && !dear.includes(each));
  if (recruits.length < 2)
    refuse(
      `Pricing needs at least two fighters with a cost of 1 to ${budget} points, and this has ${recruits.length}.`,
    );
  if (recruits.length > LIMITS.pricedFighters)
    refuse(
      `${counted(recruits.length, 'fighter')} are past the limit of ${LIMITS.pricedFighters}. Choose some with --faction.`,
    );
  const { contenders, entrants } = sortOut(game, recruits, arenaOf(recruits[0]), 'duel');
  const profiles = contenders.map(({ profile }) => profile);

  const wanted = [options.faction ?? []].flat().map(nameKey);
  const factionOf = ({ factions }: Recruit) =>
    options.mixed ? '' : (factions.find((each) => wanted.length === 0 || wanted.includes(nameKey(each))) ?? '');
  const names = [...new Set(recruits.map(factionOf))];
  const places = [...recruits.keys()];
  const leaders = readOption('leader', [options.leader ?? []].flat(), (typed) => leadersAmong(recruits, typed));
  const factions = names.map((name) => places.filter((place) => factionOf(recruits[place]) === name));
  const leaderless = leaders.size > 0 ? factions.findIndex((each) => !each.some((place) => leaders.has(place))) : -1;
  if (leaderless >= 0)
    refuse(
      `leader: None of the fighters of ${names[leaderless] || 'no faction'} can lead. Name one of them too, or choose other factions with --faction.`,
    );

  const namesOf = (some: readonly Recruit[]) => someOf(some.map(({ name }) => name));
  return {
    ...{ budget, recruits, entrants, profiles, contenders, factionNames: names.filter(Boolean) },
    limits: { ...sizes, factions, leaders } satisfies Limits,
    /** By profile, the mean of its fighters' costs. */
    usual: entrants.map((_, profile) =>
      mean(recruits.filter((_, i) => profiles[i] === profile).map(({ cost }) => cost)),
    ),
    warnings: [
      ...(leaders.size === 1
        ? [`${recruits[[...leaders][0]].name} leads every force, so its worth is not measured.`]
        : []),
      ...(unpriced.length > 0 ? [`Left out, for want of a cost: ${namesOf(unpriced)}. A rough guess is enough.`] : []),
      ...(dear.length > 0 ? [`Left out, as dearer than the whole budget: ${namesOf(dear)}.`] : []),
    ],
  };
}

export type Entry = ReturnType<typeof enter>;

function leadersAmong(recruits: readonly Recruit[], typed: readonly string[]): Set<number> {
  const wordsOf = ({ name, mirror }: Recruit): string[] => [
    name,
    ...Object.values(mirror.fighters[0].keys).flatMap((value: Any) =>
      [value].flat().flatMap((each) => (typeof each === 'string' ? each : (each?.id ?? []))),
    ),
  ];
  const has = (recruit: Recruit, word: string) => wordsOf(recruit).some((each) => nameKey(each) === nameKey(word));
  const stray = typed.find((word) => !recruits.some((each) => has(each, word)));
  if (stray !== undefined)
    throw new Misread(
      ...unknown(`"${stray}" is no fighter's name, keyword or trait.`, stray, new Set(recruits.flatMap(wordsOf))),
    );
  return new Set([...recruits.keys()].filter((place) => typed.some((word) => has(recruits[place], word))));
}

export function refuse(message: string): never {
  throw new InputError([{ message }]);
}
