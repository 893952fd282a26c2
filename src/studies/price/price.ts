import { LIMITS } from '../../core/limits.js';
import { listed, slug } from '../../core/names.js';
import { USUAL_GENERATOR } from '../../dice/generators.js';
import { isSearched } from '../../engine/rules/setup.js';
import { Progress } from '../../run/progress.js';
import { DEFAULT_SEED } from '../../run/settings.js';
import { idOf } from '../../scenario/find.js';
import { readTrials } from '../../scenario/settings.js';
import { isShownApart } from '../../stats/figures.js';
import { type CheckpointOptions, withCheckpoints } from '../common/checkpoints.js';
import type { ReportOptions } from '../common/job.js';
import type { RosterStudyOptions } from '../common/lineup/files.js';
import { readLineup } from '../common/lineup/lineup.js';
import { mapped } from '../common/lineup/regression.js';
import { namedGame } from '../common/named-game.js';
import { readField } from '../common/options.js';
import { type MethodOptions, readSettings } from '../common/settings.js';
import { type PoolOptions, withPool } from '../common/with-pool.js';
import { fought, tryCosts } from './check.js';
import { type Entry, enter, type ForceOptions, readForce, refuse } from './entry.js';
import { chanceOf, type Fit, fitWorth } from './fit.js';
import { formulaOf } from './formula.js';
import { BATTLES_IN_MATCH, League, type Pair, type Played } from './league.js';
import type { PricedFighter, Pricing } from './result.js';

export interface PriceOptions
  extends RosterStudyOptions,
    ForceOptions,
    Pick<MethodOptions, 'seed' | 'rng'>,
    PoolOptions,
    ReportOptions,
    CheckpointOptions {
  /** Ready missions, or `none` for a plain brawl. By default, that of an included file, or else every ready one. */
  mission?: string | readonly string[];
  /** About how many to fight in all. */
  battles?: number | string;
  /** Told, now and then, how many battles are done. */
  onProgress?: (done: number, total: number) => void;
}

const [USUAL_FOR_EACH, FEWEST_USUAL, FEWEST] = [2400, 20_000, 600];
/** The shares of the battles that are fitted: at the present costs, and then at the first fit's, where forces are closer. */
const ROUNDS = [0.25, 0.5];
const FOR_EACH_CHECK = 0.125;
/** How far a force's budget may be from the one given. It is what measures the worth of a point. */
const LEEWAY = 0.25;

/** What each fighter of some rosters is worth inside a force, on missions, under the player. */
export async function price(files: string | readonly string[], options: PriceOptions): Promise<Pricing> {
  const rosters = [files].flat();
  const { seed = DEFAULT_SEED, rng = USUAL_GENERATOR } = readSettings(options);
  const asked = readField('battles', options.battles, { read: readTrials });
  if (asked !== undefined && (asked < FEWEST || asked > LIMITS.priceBattles))
    refuse(`battles: Give from ${FEWEST} to ${LIMITS.priceBattles}.`);
  readForce(options);
  const game = await namedGame(options.game, options);
  if (!game.battle) refuse(`${game.name} has no battles, so its fighters cannot be priced.`);
  const id = [rosters.length > 0 ? idOf(rosters[0]) : game.id, ...[options.faction ?? []].flat().map(slug)].join('-');
  const from = rosters.length > 0 ? rosters : [`<${options.game}>`];

  return withCheckpoints(options, (checkpoints) =>
    withPool(options, async (pool) => {
      const lineup = await readLineup(rosters, game, options, { missions: [options.mission ?? []].flat() });
      const { venues } = lineup;
      const entry = enter(game, lineup.recruits, options);
      if (isSearched(venues[0].arena)) refuse('Pricing has too many battles to search for best play in each.');
      const matches = (asked ?? Math.max(FEWEST_USUAL, USUAL_FOR_EACH * entry.entrants.length)) / BATTLES_IN_MATCH;
      if (matches * ROUNDS[0] < 5 * entry.entrants.length)
        refuse(
          `battles: ${entry.entrants.length} fighters need at least ${(5 * entry.entrants.length * BATTLES_IN_MATCH) / ROUNDS[0]}.`,
        );
      const progress = new Progress(options.onProgress);
      progress.expect(Math.round(matches * BATTLES_IN_MATCH));
      const work = () => [entry.entrants, entry.recruits.map(({ cost }) => cost), venues, matches, seed, rng];
      const workers = checkpoints.around(pool, `the prices of ${id}`, from, work);
      const league = new League(entry, venues, { seed, rng }, workers, progress);
      const { fit, fighters, check } = await weigh(league, matches);
      const result: Pricing = {
        ...{ format: 1, game: game.id, points: entry.budget, seed, missions: venues.map(({ name }) => name) },
        ...{ battles: league.battles, fighters, tenthMore: mapped(fit.rate, (rate) => chanceOf(rate / 10)), check },
        formula: formulaOf(entry, fit),
        setUp: setUpOf(entry, venues[0].ground !== undefined, lineup.ownTactics),
        warnings: [
          ...[game.caveat ?? [], entry.warnings, lineup.warnings].flat(),
          ...[...league.refusals].slice(0, 3).map(([reason, count]) => `${count} matches were not fought. ${reason}`),
        ],
      };
      const { out, png, signal } = options;
      if (out === undefined) return result;
      const { writePrices } = await import('./report/files.js');
      signal?.throwIfAborted();
      const { folder } = await writePrices(result, entry.recruits, id, { out, png, from });
      checkpoints.done(`the prices of ${id}`);
      options.onReport?.(id, folder);
      return result;
    }),
  );
}

async function weigh(league: League, matches: number) {
  const { entry } = league;
  const { recruits, profiles, budget } = entry;
  const present = recruits.map(({ cost }) => cost);
  const played: Played[] = [];
  let [costs, fit] = [present, undefined as unknown as Fit];
  for (const share of ROUNDS) {
    const drafter = league.drafter(costs);
    const pairs = Array.from(
      { length: Math.ceil(matches * share) },
      (): Pair => [league.draft(drafter, LEEWAY), league.draft(drafter, LEEWAY)],
    );
    for (const each of fought(await league.play(pairs))) played.push(each);
    if (played.every(({ pair }) => pair[0].length === pair[1].length))
      refuse(
        'All forces came out the same size, so no battle shows what one more fighter is worth. Let the size vary.',
      );
    fit = fitWorth(entry, played);
    // A first fit may be wild, and everyone must still be drafted.
    if (fit.rate.interval[0] > 0)
      costs = present.map((cost, i) =>
        Math.min(Math.max(cost, 0.75 * budget), 3 * cost, Math.max(cost / 3, fit.fair[profiles[i]].mean)),
      );
  }
  const undrafted = recruits.filter(
    (_, place) => !played.some(({ pair }) => pair.flat().some((each) => profiles[each] === profiles[place])),
  );
  if (undrafted.length > 0)
    refuse(
      `${listed(
        undrafted.map(({ name }) => name),
        'and',
      )} can be in no legal force of ${budget} points.`,
    );
  // Each fair cost is a ratio to the rate, and its interval holds only where that is well known.
  if (!(fit.rate.interval[0] > Math.abs(fit.rate.mean) / 2))
    refuse(
      'More points did not clearly win more of these battles, so there is no scale to price on. Try more points, more battles, or another mission.',
    );

  const fighters = recruits.map(({ name, factions, cost }, place): PricedFighter => {
    const fair = fit.fair[profiles[place]];
    const price = isShownApart(fair, cost) && (cost > fair.mean ? ('over' as const) : ('under' as const));
    const isTooLoose = !price && fair.interval[0] <= 0;
    const suggested = Math.max(1, Math.round(isTooLoose ? cost : fair.mean));
    return {
      name,
      factions: [...factions],
      cost,
      fair: fair.mean,
      interval: fair.interval,
      suggested,
      ...(price && { price }),
    };
  });
  const at = (prices: readonly number[]) => {
    const value = (place: number) => fighters[place].fair / prices[place];
    return tryCosts(
      league,
      prices,
      [...fighters.keys()].sort((a, b) => value(b) - value(a)),
      matches * FOR_EACH_CHECK,
    );
  };
  return {
    fit,
    fighters,
    check: { before: await at(present), after: await at(fighters.map(({ suggested }) => suggested)) },
  };
}

function setUpOf({ factionNames, limits, budget }: Entry, hasOwnTable: boolean, hasOwnTactics: boolean): string[] {
  const { leaders, fewest, most, copies } = limits;
  return [
    `Forces of ${budget} points, give or take ${100 * LEEWAY}%, were drafted ${factionNames.length > 1 ? `within each of ${factionNames.length} factions` : 'from the whole roster'}, with ${fewest} to ${most} fighters${copies < most ? ` and at most ${copies} of one` : ''}.`,
    leaders.size > 0
      ? 'Each had one leader, so leaders are priced against each other, and keep their present level.'
      : 'The dearest fighter of each led it.',
    `They fought on ${hasOwnTable ? 'the table given' : 'the ready tables'}, under ${hasOwnTactics ? 'the tactics given' : 'the player'}. Costs were hidden from the rules, so a tie went by fighters lost or damage taken, and not by points.`,
  ];
}
