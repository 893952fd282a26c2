import { listed } from '../../../core/names.js';
import type { Game } from '../../../engine/rules/game.js';
import type { WeaponEntry } from '../../../engine/rules/setup.js';
import type { Arena, Entrant } from '../../../run/matrix/bout.js';
import { characteristicsOf } from './characteristics.js';
import type { Recruit } from './lineup.js';

/** One entry of a roster. Entries that fight alike share a profile. */
export interface Contender {
  name: string;
  factions: readonly string[];
  cost?: number;
  /** The index of its distinct profile. */
  profile: number;
  /** The numeric figures of the fighter and its weapons, for a regression. */
  characteristics: Record<string, number>;
}

/** What the recruits share. */
export function arenaOf({ mirror }: Pick<Recruit, 'mirror'>): Arena {
  const { fighters, weapons: _, battle, ...shared } = mirror;
  const bySide = <T extends { fighters: readonly string[] }>(each: T): T => ({
    ...each,
    fighters: [...new Set(fighters.filter(({ id }) => each.fighters.includes(id)).map(({ side }) => side))],
  });
  return { ...shared, battle: { ...battle, tactics: battle.tactics.map(bySide), bans: battle.bans.map(bySide) } };
}

export function carriedBy({ mirror: { fighters, weapons } }: Recruit): WeaponEntry[] {
  return fighters[0].weapons.map((id) => weapons.find((each) => each.id === id) as WeaponEntry);
}

export function costOf({ priced, cost }: Recruit): number | undefined {
  return priced ? cost : undefined;
}

/** Recruits that differ only in what no fight can see, such as their names, share one entrant. */
export function sortOut(game: Game, recruits: readonly Recruit[], arena: Arena, mode: 'duel' | 'equal-points') {
  const entrants: Entrant[] = [];
  const places = new Map<string, number>();
  const rules = JSON.stringify([arena.battle, arena.houseRules]);
  const contenders = recruits.map((recruit): Contender => {
    const { name, factions } = recruit;
    const cost = costOf(recruit);
    const entrant = entrantOf(recruit, mode === 'duel' ? undefined : cost);
    const { fighter, models, points } = entrant;
    const weapons = carriedBy(recruit);
    const keys = game.roster?.inPlay?.(fighter.keys) ?? fighter.keys;
    // A weapon's name matters only if tactics or a house rule use it.
    const arms = weapons.map(({ id, keys }) => [rules.includes(JSON.stringify(id)) && id, keys]);
    const likeness = JSON.stringify([keys, fighter.base, fighter.rules, arms, models, points]);
    if (!places.has(likeness)) places.set(likeness, entrants.push(entrant) - 1);
    return {
      name,
      factions,
      ...(cost !== undefined && { cost }),
      profile: places.get(likeness) as number,
      characteristics: characteristicsOf(game, fighter, weapons),
    };
  });
  return { contenders, entrants };
}

/** A duel is what prices are judged by, so it must not see them: some victory rules count the points lost. */
function entrantOf({ mirror: { fighters, weapons } }: Recruit, points: number | undefined): Entrant {
  const [fighter] = fighters;
  const models = fighters.length / 2;
  if (points !== undefined) return { fighter, weapons, models, points };
  return { fighter: { ...fighter, cost: 0 }, weapons: weapons.map((each) => ({ ...each, cost: 0 })), models };
}

const MOST_NAMED = 5;

export function someOf(names: readonly string[]): string {
  const rest = names.length - MOST_NAMED;
  return listed(rest > 1 ? [...names.slice(0, MOST_NAMED), `${rest} more`] : [...names], 'and');
}
