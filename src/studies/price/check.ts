import { mean, sampleVariance, sum } from 'simple-statistics';
import { around, wilson } from '../../stats/intervals.js';
import type { Estimate } from '../../stats/results.js';
import { mapped } from '../common/lineup/regression.js';
import type { Drafter, Force } from './draft.js';
import type { League, Pair, Played } from './league.js';
import type { Trial } from './result.js';

/** The search starts with so many forces, and halves them. */
const CANDIDATES = 32;
/** A force that spends this share of its points on one fighter, leader aside, is a spam of it. */
const SPAM = 0.75;
/** Of the matches, the share that measures the spread; and the share that each round of the search, and the final, has. */
const [FOR_SPREAD, FOR_ROUND] = [0.34, 0.11];

/** Fights fresh forces at some costs, in about so many matches. `bargains` are the fighters, the best value first. */
export async function tryCosts(
  league: League,
  costs: readonly number[],
  bargains: readonly number[],
  matches: number,
): Promise<Trial> {
  const drafter = league.drafter(costs);
  const pairs = Array.from(
    { length: Math.ceil(matches * FOR_SPREAD) },
    (): Pair => [league.draft(drafter), league.draft(drafter)],
  );
  const even = fought(await league.play(pairs));
  const spread = mapped(meanOf(even.map(({ score, noise }) => (score - 0.5) ** 2 - noise)), (variance) =>
    Math.sqrt(Math.max(0, variance)),
  );
  return { spread, strongest: await strongest(league, drafter, bargains, Math.ceil(matches * FOR_ROUND)) };
}

async function strongest(
  league: League,
  drafter: Drafter,
  bargains: readonly number[],
  each: number,
): Promise<Trial['strongest']> {
  const { budget, recruits, limits } = league.entry;
  const spams = bargains.slice(0, (3 * CANDIDATES) / 4).flatMap((fighter) => [drafter.spam(fighter, budget) ?? []]);
  const forces = spams.filter((force) => force.length > 0);
  while (forces.length < CANDIDATES) forces.push(league.draft(drafter));
  const scoresOf = async (some: readonly Force[]) => {
    // All meet the same rivals, so that the luck of the draw does not pick among them.
    const rivals = Array.from({ length: Math.max(2, Math.round(each / some.length)) }, () => league.draft(drafter));
    const played = await league.play(some.flatMap((force) => rivals.map((rival): Pair => [force, rival])));
    return some.map((_, place) =>
      fought(played.slice(place * rivals.length, (place + 1) * rivals.length)).map(({ score }) => score),
    );
  };
  let left = forces.map((force) => ({ force, scores: [] as number[] }));
  while (left.length > 1) {
    const more = await scoresOf(left.map(({ force }) => force));
    left = left
      .map(({ force, scores }, place) => ({ force, scores: [...scores, ...more[place]] }))
      .sort((a, b) => mean([0.5, ...b.scores]) - mean([0.5, ...a.scores]))
      .slice(0, left.length / 2);
  }
  const [{ force }] = left;
  const [scores] = await scoresOf([force]);
  const counts = [...new Set(force)].map((fighter) => ({
    fighter,
    count: force.filter((one) => one === fighter).length,
  }));
  const ranks = force.filter((one) => !limits.leaders.has(one));
  const spam = counts.find(
    ({ fighter, count }) => count > 1 && count * drafter.costs[fighter] >= SPAM * drafter.costOf(ranks),
  );
  return {
    force: counts
      .sort((a, b) => b.count - a.count)
      .map(({ fighter, count }) => ({ name: recruits[fighter].name, count })),
    // A match counts as one battle, since its own are not independent of the draft.
    score: { mean: mean(scores), interval: wilson(sum(scores), scores.length) },
    ...(spam && { spam: recruits[spam.fighter].name }),
  };
}

export const fought = (played: readonly (Played | undefined)[]) => played.filter((each) => each !== undefined);

function meanOf(values: number[]): Estimate {
  const centre = mean(values);
  return {
    mean: centre,
    interval: around(centre, values.length > 1 ? sampleVariance(values) / values.length : 1, values.length),
  };
}
