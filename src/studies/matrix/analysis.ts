import { Z } from '../../stats/intervals.js';
import type { Interval } from '../../stats/results.js';
import { dominators } from './dominance.js';
import { equilibriumOf } from './equilibrium.js';
import { gridOf } from './grid.js';
import { eachPair, pairingsOf, scoreAgainst } from './pairings.js';
import { pricesOf, type Rated } from './prices.js';
import { breaksOf, fitOf, ranksOf } from './ranking.js';
import { rate } from './ratings.js';
import type { Entrant, Matrix, Mention } from './result.js';
import type { RoundRobin } from './round-robin.js';
import { worthOf } from './worth.js';

export type { Matrix };

/** Ratings, the equilibrium mix, dominated choices and prices, from the results of everyone against everyone. */
export function analyseField(field: RoundRobin): Matrix {
  const { game, caveat, seed, mode, profiles, setUp, warnings } = field;
  const pairings = pairingsOf(field);
  const ratings = rate(pairings);
  // Rounded first, so that floating point does not order equals.
  const values = ratings.values.map((rating) => Number(rating.toFixed(5)));
  const sorted = field.contenders.toSorted((a, b) => values[b.profile] - values[a.profile] || a.profile - b.profile);
  const order = sorted.map(({ profile }) => profile);
  const mentionAt = (entrant: number): Mention => ({ entrant, name: sorted[entrant].name });
  const mention = (profile: number) => mentionAt(order.indexOf(profile));

  const breaks = breaksOf(order, pairings);
  const isBound = (profile: number, end: number | undefined, place: number) =>
    profile === end && breaks.includes(place);
  const names = [...new Set(sorted.flatMap(({ characteristics }) => Object.keys(characteristics)))];
  const rated = sorted.map(({ profile, cost, characteristics }): Rated => {
    const [rating, half] = [values[profile], Z * ratings.errors[profile]];
    const given = new Map(Object.entries(characteristics).filter(([, figure]) => Number.isFinite(figure)));
    return {
      ...(cost !== undefined && { cost }),
      profile,
      rating,
      interval: [rating - half, rating + half] as Interval,
      ...(isBound(profile, order[0], order.lastIndexOf(profile) + 1) && { bound: 'at-least' }),
      ...(isBound(profile, order.at(-1), order.indexOf(profile)) && { bound: 'at-most' }),
      figures: names.map((name) => given.get(name) ?? 0),
    };
  });
  const { pricing, prices } = pricesOf(rated, mode);
  const priced = rated.map((entrant, place) => ({ ...entrant, ...prices[place] }));
  const { mix, equilibrium } = equilibriumOf(pairings, order[0], seed, mention);
  const [ranks, rivals] = [ranksOf(order, ratings), dominators(sorted, pairings, mode)];
  const others = (own: number) => (other: number) => (profiles === 1 ? 1 : Number(other !== own) / (profiles - 1));
  const entrants = priced.map(
    ({ figures: _, ...entrant }, place): Entrant => ({
      name: sorted[place].name,
      factions: [...sorted[place].factions],
      ...ranks[place],
      ...entrant,
      score: scoreAgainst(pairings, entrant.profile, others(entrant.profile)),
      againstMix: scoreAgainst(pairings, entrant.profile, (other) => mix.get(other) ?? 0),
      ...(rivals[place] >= 0 && { dominatedBy: mentionAt(rivals[place]) }),
    }),
  );

  return tidied({
    format: 1,
    game,
    caveat,
    seed,
    mode,
    profiles,
    pairings: countPairings(field),
    entrants,
    fit: { ...fitOf(pairings, ratings, mention), breaks },
    grid: gridOf(order, field),
    equilibrium,
    pricing,
    characteristics: worthOf(names, priced),
    setUp,
    warnings,
  });
}

function countPairings({ profiles, wins, fights }: RoundRobin): Matrix['pairings'] {
  const count = { exact: 0, sampled: 0, fights: 0, draws: 0 };
  eachPair(profiles, (_i, _j, there, back) => {
    count[fights[there] > 0 ? 'sampled' : 'exact']++;
    count.fights += fights[there];
    count.draws += Math.max(0, 1 - wins[there] - wins[back]);
  });
  return { ...count, draws: count.draws / Math.max(1, count.exact + count.sampled) };
}

/** Plain JSON, without the digits that only floating point gave. */
function tidied(matrix: Matrix): Matrix {
  const rounded = (_key: string, value: unknown) => (typeof value === 'number' ? Number(value.toFixed(7)) : value);
  return JSON.parse(JSON.stringify(matrix, rounded));
}
