import { mean, sampleVariance, sum } from 'simple-statistics';
import { playerNames } from '../../engine/players/names.js';
import type { Game } from '../../engine/rules/game.js';
import type { PlayableRule } from '../../engine/rules/play.js';
import type { LineEntry, SearchEntry, Setup } from '../../engine/rules/setup.js';
import type { Banned } from '../../run/ban.js';
import type { CaseLabel } from '../../run/fault.js';
import type { Observed } from '../../run/observe.js';
import type { Settled } from '../../run/settings.js';
import type { Workers } from '../../run/task.js';
import { playerEntries } from '../../scenario/tactics.js';
import type { Bins } from '../../stats/histogram.js';
import { around, changeInterval, shapeOf, Z } from '../../stats/intervals.js';
import type { Estimate, MetricResult } from '../../stats/results.js';
import { summarise } from '../../stats/summary.js';
import {
  hasPlayer,
  idsOf,
  listsOf,
  relined,
  sidesOf,
  type Trainings,
  withBattle,
  withPlayers,
} from '../common/sides.js';
import { teach } from '../common/teach.js';
import { added, classUnderPlayer, gains } from './classes.js';
import { useMap } from './map.js';
import type { Subject } from './subjects.js';
import type { Weighed } from './weigh.js';
import { neverOpen, noChance } from './weigh.js';

/** Each battle is learned so many times over, on different dice, to show the luck of training. */
const TRAININGS = 6;
/** The shares of the trials for one training, for its try of a ban, and for a map of where an option is taken. */
const [TRAINED, TRIED, WATCHED] = [1 / 8, 1 / 12, 1 / 32];
const FEWEST_TRIED = 100;

/** The setups that one case is averaged over. */
type Case = readonly Setup[];
/** By training, and then by metric. */
type Figures = MetricResult[][];

interface Comparison {
  /** What the option adds, by metric. */
  readonly changes: Estimate[];
  /** The first metric without it, by training. */
  readonly without: MetricResult[];
  readonly trials: number;
}

/**
 * Weighs one side's options where the player makes its choices. Both sides train on the battle as it is, and those
 * players try each option. If it gains, both sides train with it and without it.
 */
export class Adapter {
  private readonly taught = new Map<string, Promise<Trainings[]>>();
  private readonly measured = new Map<string, Promise<Figures>>();
  private readonly setups: Case;

  constructor(
    private readonly game: Game,
    setups: readonly Setup[],
    private readonly subject: Subject,
    private readonly settled: Settled,
    private readonly label: CaseLabel,
    private readonly workers: Workers,
  ) {
    const metrics = subject.metrics.map(({ name }) => ({ path: ['metrics'], name, of: name }));
    this.setups = setups.map((setup) => ({ ...setup, metrics }));
  }

  /** The player learns to win, so it is no judge of any other goal, and it cannot wait for a search. */
  get applies(): boolean {
    const { side, metrics } = this.subject;
    const isSearched = ({ battle }: Setup) => battle?.tactics.some(({ lines }) => lines.some(({ best }) => best));
    return (
      metrics[0].name === `${side}.wins` &&
      this.setups.every((setup) => listsOf(setup, side).every(hasPlayer) && !isSearched(setup))
    );
  }

  async weigh(rule: PlayableRule): Promise<Weighed> {
    const { having, lacking } = this.casesOf(rule);
    const players = await this.learned(this.setups);
    const runs = await this.ban(having, lacking, players, rule);
    const [open, taken, trials] = (['open', 'taken', 'trials'] as const).map((key) => sum(runs.map((run) => run[key])));
    if (open === 0) return noChance(neverOpen({ trials }));
    const first = this.asLearned(runs, trials);
    // Where the ban costs nothing that shows, there is nothing to adapt to, and more training would only add its luck.
    const found = first.changes[0].interval[0] > 0 ? await this.adapted(having, lacking) : first;
    const [gain, ...others] = found.changes;
    const kind = classUnderPlayer(gain, { open, taken, trials }, found.without[0].sd ?? 0);
    const map = gains({ class: kind }) ? useMap(await this.watch(having, rule)) : undefined;
    return {
      ...({ method: 'monte-carlo', search: 'learned', open: open / trials, chosen: taken / open } as const),
      ...{ class: kind, gain: gain.mean, interval: gain.interval, trials: found.trials },
      without: overTrainings(found.without as Estimate[]),
      lasting: others.map((change, at) => ({ metric: this.subject.metrics[at + 1].name, change })),
      ...(map && { map }),
    };
  }

  private ban(having: Case, lacking: Case, players: Trainings[], rule: PlayableRule): Promise<Banned[]> {
    const { label, settled, subject, workers } = this;
    return workers.do('ban', {
      ...{ setups: withPlayers(having, players[0]), lacking: withPlayers(lacking, players[0]), players, label },
      ...{ side: subject.side, rule: rule.id, seed: settled.seed, rng: settled.rng },
      battles: Math.max(FEWEST_TRIED, Math.ceil(settled.trials * TRIED)),
    });
  }

  private asLearned(runs: readonly Banned[], trials: number): Comparison {
    const { metrics } = this.subject;
    const changeIn = (bins: Bins) => ({ mean: shapeOf(bins).mean, interval: changeInterval(shapeOf(bins)) });
    return {
      changes: metrics.map((_, at) => overTrainings(runs.map(({ changes }) => changeIn(changes[at])))),
      without: runs.map(({ without }) => summarise(metrics[0], { values: without }, false)),
      trials,
    };
  }

  /** Players who have trained with the option, against players who have trained without it. */
  private async adapted(having: Case, lacking: Case): Promise<Comparison> {
    const [withIt, without] = await Promise.all([having, lacking].map((setups) => this.measure(setups)));
    const changeIn = (at: number) => (figures: MetricResult[], run: number) =>
      added([
        [1, figures[at] as Estimate],
        [-1, without[run][at] as Estimate],
      ]);
    return {
      changes: this.subject.metrics.map((_, at) => overTrainings(withIt.map(changeIn(at)))),
      without: without.map(([first]) => first),
      trials: this.settled.trials,
    };
  }

  /** A rule of a pack that the side does not play with is lent to it, with the pack's ways of moving to use it. */
  private casesOf(rule: PlayableRule): { having: Case; lacking: Case } {
    const {
      game,
      setups,
      subject: { side },
    } = this;
    const has = (lines: readonly LineEntry[], id: string) => lines.some((line) => line.hints && line.rule === id);
    if (listsOf(setups[0], side).every(({ lines }) => has(lines, rule.id))) {
      const ban = (setup: Setup) =>
        withBattle(setup, ({ bans }) => ({ bans: [...bans, { fighters: idsOf(setup, side), rules: [rule.id] }] }));
      return { having: setups, lacking: setups.map(ban) };
    }
    const lent = (isLent: boolean) =>
      setups.map((setup) => {
        const packs = playerNames(game).map((name) => playerEntries(game, name, setup.mission !== undefined));
        const pack = packs.find((lines) => has(lines, rule.id)) ?? [];
        const change = (lines: readonly LineEntry[]) => [
          ...lines.filter((line) => !line.hints && (isLent || line.rule !== rule.id)),
          ...pack.filter((line) => (line.rule === rule.id ? isLent : has(lines, line.rule))),
        ];
        return withBattle(setup, () => ({ tactics: relined(setup, side, change) }));
      });
    return { having: lent(true), lacking: lent(false) };
  }

  /** The players as each training leaves them. */
  private learned(setups: Case): Promise<Trainings[]> {
    const { game, label, settled, workers } = this;
    const sides = sidesOf(setups[0]).filter((side) => listsOf(setups[0], side).some(hasPlayer));
    const lesson = { game, setups, label, sides, rng: settled.rng, battles: settled.trials * TRAINED };
    const train = (_: unknown, run: number) =>
      teach({ ...lesson, seed: `training ${run} for ${settled.seed}` }, workers);
    return kept(this.taught, setups, () => Promise.all(Array.from({ length: TRAININGS }, train)));
  }

  private measure(setups: Case): Promise<Figures> {
    const { label, settled, subject, workers } = this;
    const trials = Math.max(setups.length, 2, Math.ceil(settled.trials / TRAININGS));
    const sample = async (players: Trainings, run: number) => {
      const group = {
        seed: `${run} for ${settled.seed}`,
        rng: settled.rng,
        cases: [withPlayers(setups, players)],
        baseline: -1,
        labels: [label],
      };
      const [{ metrics }] = await workers.sample(group, 0, trials);
      return metrics.map((each, at) => summarise(subject.metrics[at], each, false));
    };
    return kept(this.measured, setups, async () => Promise.all((await this.learned(setups)).map(sample)));
  }

  /** Where a player who has trained with the option takes it. */
  private async watch(having: Case, rule: PlayableRule): Promise<Observed> {
    const { label, settled, subject, workers } = this;
    const trials = Math.max(FEWEST_TRIED, Math.ceil(settled.trials * WATCHED));
    const setups = withPlayers(having, (await this.learned(having))[0]).map((setup) =>
      withBattle(setup, ({ search }) => ({ search: { ...(search as SearchEntry), watched: rule.id } })),
    );
    const watch = { side: subject.side, rule: rule.id, trials, rollouts: 1, audits: false };
    return workers.do('observe', { ...watch, setups, label, seed: `watching for ${settled.seed}`, rng: settled.rng });
  }
}

function kept<T>(known: Map<string, T>, setups: Case, make: () => T): T {
  const key = JSON.stringify(setups);
  if (!known.has(key)) known.set(key, make());
  return known.get(key) as T;
}

/** The mean of several trainings' figures. What they differ by, beyond the luck of the dice, is the luck of training. */
export function overTrainings(runs: readonly Estimate[]): Estimate {
  const means = runs.map((each) => each.mean);
  const dice = mean(runs.map(({ interval: [low, high] }) => ((high - low) / (2 * Z)) ** 2));
  const training = Math.max(0, sampleVariance(means) - dice);
  const centre = mean(means);
  const arm = Math.hypot(Z * Math.sqrt(dice / runs.length), around(0, training / runs.length, runs.length)[1]);
  return { mean: centre, interval: [centre - arm, centre + arm] };
}
