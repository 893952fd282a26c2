import seedrandom from 'seedrandom';
import { LAYOUTS } from '../../engine/table/ready-tables.js';
import type { Match, MatchList, Outcome } from '../../run/price/matches.js';
import type { Progress } from '../../run/progress.js';
import type { Seeded, Workers } from '../../run/task.js';
import type { Venue } from '../common/lineup/venues.js';
import { Drafter, type Force } from './draft.js';
import { type Entry, refuse } from './entry.js';

/** To set a match up costs about as much as this many battles, and two matches tell more than one of twice the length. */
export const BATTLES_IN_MATCH = 6;
const MATCHES_IN_TASK = 12;
const TABLES = ['open', 'scattered', 'scattered', 'dense'];

export type Pair = readonly [Force, Force];

export interface Played {
  readonly pair: Pair;
  /** The first force's: its share of the wins, with a draw as half; and the variance of that share from the dice alone. */
  readonly score: number;
  readonly noise: number;
}

/** Fights drafted forces over the missions and tables. All that it draws depends on the seed alone. */
export class League {
  battles = 0;
  /** Why the rules refused some matches, and how many. */
  readonly refusals = new Map<string, number>();
  private matches = 0;
  private readonly random: () => number;

  constructor(
    readonly entry: Entry,
    private readonly venues: readonly Venue[],
    private readonly dice: Seeded,
    private readonly workers: Workers,
    private readonly progress: Progress,
  ) {
    this.random = seedrandom.alea(`forces for ${dice.seed}`);
  }

  drafter(costs: readonly number[]): Drafter {
    return new Drafter(this.entry.limits, costs, this.random);
  }

  /** A force at the budget, give or take up to this share of it. */
  draft(drafter: Drafter, leeway = 0): Force {
    const { budget } = this.entry;
    return (
      drafter.any(budget * (1 + leeway * (2 * this.random() - 1))) ??
      drafter.any(budget) ??
      refuse(`No legal force can be drafted for ${budget} points. Give more points, or looser limits.`)
    );
  }

  /** By pair; undefined for a match that the rules refuse. */
  async play(pairs: readonly Pair[]): Promise<(Played | undefined)[]> {
    const { venues, random } = this;
    const oneOf = <T>(all: readonly T[]) => all[Math.floor(random() * all.length)];
    const dealt = pairs.map((pair, place) => {
      const venue = oneOf(venues);
      const ready = { name: oneOf(TABLES), layout: 1 + Math.floor(random() * LAYOUTS) };
      const isTurned = random() < 0.5;
      const forces = (isTurned ? pair.toReversed() : pair).map((force) => this.inOrder(force));
      const match: Match = {
        forces,
        ground: venue.ground ?? { pieces: [], ready },
        first: BATTLES_IN_MATCH * this.matches++,
      };
      return { place, venue, isTurned, match };
    });
    const played = new Array<Played | undefined>(pairs.length).fill(undefined);
    const outcomes = new Array<Outcome>(pairs.length);
    const tasks = venues.flatMap((venue) => {
      const own = dealt.filter((each) => each.venue === venue);
      return Array.from({ length: Math.ceil(own.length / MATCHES_IN_TASK) }, async (_, task) => {
        const some = own.slice(task * MATCHES_IN_TASK, (task + 1) * MATCHES_IN_TASK);
        const results = await this.workers.do(
          'matches',
          this.listOf(
            venue,
            some.map(({ match }) => match),
          ),
        );
        for (const [index, { place }] of some.entries()) outcomes[place] = results[index];
        this.progress.advance(some.length * BATTLES_IN_MATCH);
      });
    });
    await Promise.all(tasks);
    for (const { place, isTurned } of dealt) {
      const outcome = outcomes[place];
      if (typeof outcome === 'string') this.refusals.set(outcome, (this.refusals.get(outcome) ?? 0) + 1);
      else played[place] = playedOf(pairs[place], outcome, isTurned);
    }
    const fought = played.filter(Boolean).length;
    this.battles += fought * BATTLES_IN_MATCH;
    if (2 * fought < pairs.length)
      refuse(
        `The rules refuse most of the forces that were drafted. ${[...this.refusals.keys()][0]} Limit them, as with --leader or --max-fighters.`,
      );
    return played;
  }

  /** As profiles. Where no leader is asked for, the dearest leads. */
  private inOrder(force: Force): number[] {
    const { profiles, usual, limits } = this.entry;
    const rank = (each: number) => (limits.leaders.has(each) ? 2 * this.entry.budget : usual[profiles[each]]);
    return force.toSorted((a, b) => rank(b) - rank(a)).map((each) => profiles[each]);
  }

  private listOf({ arena, briefing }: Venue, matches: readonly Match[]): MatchList {
    const used = new Set(matches.flatMap(({ forces }) => forces.flat()));
    const entrants = Object.fromEntries([...used].map((profile) => [profile, this.entry.entrants[profile]]));
    return { ...this.dice, arena, briefing, entrants, matches, battles: BATTLES_IN_MATCH };
  }
}

function playedOf(pair: Pair, [wins, draws]: Exclude<Outcome, string>, isTurned: boolean): Played {
  const score = (wins + draws / 2) / BATTLES_IN_MATCH;
  const variance = (wins + draws / 4) / BATTLES_IN_MATCH - score ** 2;
  return { pair, score: isTurned ? 1 - score : score, noise: variance / (BATTLES_IN_MATCH - 1) };
}
