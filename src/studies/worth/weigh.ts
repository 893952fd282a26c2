import type { SearchEntry } from '../../engine/rules/setup.js';
import type { Observed } from '../../run/observe.js';
import { Z } from '../../stats/intervals.js';
import type { Estimate, MetricResult } from '../../stats/results.js';
import { type Bench, exactChange, searchGain } from './bench.js';
import type { Habit, OptionCases } from './cases.js';
import { added, classOf, gains } from './classes.js';
import { fitLines } from './lines.js';
import { useMap } from './map.js';
import type { Advice, OptionWorth } from './result.js';

export type Weighed = Omit<OptionWorth, 'side' | 'id' | 'name' | 'kind'>;

const HABIT: Partial<SearchEntry> = { method: 'habit' };
/** A shorter list is preferred if it gains this share of what the best list does. */
const NEARLY_AS_GOOD = 0.9;
/** Lists are tried out on this share of the trials, and one must lead by so many standard errors to be taken up. */
const [TRY_OUT, LEAD] = [0.25, 1.5];

export function noChance(reason: string): Weighed {
  return { class: 'no-chance', gain: 0, interval: [0, 0], reason };
}

/** Gives what it would need, if the battle is too large. */
export async function weighExactly(option: OptionCases, bench: Bench): Promise<Weighed | { needs: string }> {
  const open = option.open('as written', { watched: option.rule.id });
  const having = await bench.solve(open);
  if ('needs' in having) return having;
  const lacking = await bench.solve(option.banned({}));
  if ('needs' in lacking) return lacking;
  const changes = having.map((each, at) => exactChange(each, lacking[at]));
  const observed = await bench.observe(open, 'watching', false);
  if (observed.open === 0 && changes[0].mean === 0) return noChance(neverOpen(observed));
  const weighed = { ...summed(option, changes, lacking[0], observed), method: 'exact' as const };
  if (!gains(weighed) || option.searchesMore) return weighed;

  const tried: { habit: Habit; gain: Estimate }[] = [];
  for (const habit of [...option.habits, ...fitted(observed)]
    .filter(isSomething)
    .sort((a, b) => lengthOf(a) - lengthOf(b))) {
    const figures = await bench.solve(option.open(habit, HABIT), true);
    if (!('needs' in figures)) tried.push({ habit, gain: exactChange(figures[0], lacking[0]) });
  }
  const most = Math.max(...tried.map(({ gain }) => gain.mean));
  const advised = tried.find(({ gain }) => gain.mean > 0 && gain.mean >= NEARLY_AS_GOOD * most);
  return { ...weighed, ...(advised && { advice: adviceOf(option, advised.habit, advised.gain) }) };
}

/**
 * Rollouts find only what stands out from their noise, and follow a habit for the rest. So the best plain habit is
 * found first, and then again from what the search saw. The gain is the habit's and the search's over it, each measured
 * on dice that had no part in choosing them.
 */
export async function weighBySampling(
  option: OptionCases,
  bench: Bench,
  trials: number,
  search: Partial<SearchEntry>,
  habits = option.habits,
): Promise<Weighed> {
  const better = async (rivals: readonly Habit[], purpose: string) => {
    if (rivals.length === 1) return rivals[0];
    const cases = rivals.map((habit) => option.open(habit, HABIT));
    const changes = (await bench.compare(cases, Math.ceil(trials * TRY_OUT), purpose)).map(([{ change }]) => change);
    const leads = changes.map((change) => (change ? change.mean - (LEAD * (change.mean - change.interval[0])) / Z : 0));
    return rivals[leads.indexOf(Math.max(...leads))];
  };
  const watch = (habit: Habit, purpose: string) =>
    bench.observe(option.open(habit, { ...search, watched: option.rule.id }), purpose, true);

  const first = await better(habits, 'trying out');
  let observed = await watch(first, 'watching');
  if (observed.open === 0) return noChance(neverOpen(observed));
  const habit = await better([first, ...fitted(observed)], 'trying out again');
  if (habit !== first) observed = await watch(habit, 'watching again');

  // A habit that never uses the rule is a ban. Sampling the two would add only noise, where a rule in play takes dice.
  const isUsed = isSomething(habit) || observed.habitual > 0;
  const [lacking, having] = isUsed
    ? await bench.compare([option.banned(HABIT), option.open(habit, HABIT)], trials)
    : await bench.compare([option.banned(HABIT)], Math.ceil(trials * TRY_OUT));
  const habitGain = (metric: number): Estimate => having?.[metric].change ?? { mean: 0, interval: [0, 0] };
  // A short try-out can keep a habit that the full trial then shows to be worse than none.
  if (habitGain(0).interval[1] < 0 && isSomething(first)) return weighBySampling(option, bench, trials, search, [[]]);
  const without = option.searchesMore
    ? await bench.observe(option.banned(search), 'watching without', true)
    : undefined;
  const changes = lacking.map((_, at) =>
    added([
      [1, habitGain(at)],
      [1, searchGain(observed, at)],
      ...(without ? [[-1, searchGain(without, at)] as const] : []),
    ]),
  );
  const base =
    without &&
    added([
      [1, lacking[0] as Estimate],
      [1, searchGain(without, 0)],
    ]);
  const weighed = {
    ...summed(option, changes, { ...lacking[0], ...base }, observed),
    method: 'monte-carlo' as const,
    trials,
  };
  const gain = habitGain(0);
  const isAdvised = gains(weighed) && !without && isSomething(habit) && gain.interval[0] > 0;
  return { ...weighed, ...(isAdvised && { advice: adviceOf(option, habit, gain) }) };
}

function summed(
  option: OptionCases,
  [gain, ...others]: Estimate[],
  lacking: MetricResult,
  observed: Observed,
): Weighed {
  const { open, taken, trials, isSolved } = observed;
  const chosen = open === 0 ? 0 : taken / open;
  const kind = classOf(gain, observed, lacking.sd ?? 0);
  const map = gains({ class: kind }) ? useMap(observed) : undefined;
  return {
    ...{ class: kind, gain: gain.mean, interval: gain.interval },
    without: { mean: lacking.mean, interval: lacking.interval } as Estimate,
    ...{ search: isSolved ? 'solved' : 'rollouts', 'searched-trials': trials, open: open / trials, chosen },
    ...(!isSolved && { 'rollouts-a-choice': observed.depth }),
    lasting: others.map((change, at) => ({ metric: option.metrics[at + 1], change })),
    ...(map && { map }),
  };
}

function fitted(observed: Observed): Habit[] {
  const lines = fitLines(observed);
  return lines.map((_, last) => lines.slice(0, last + 1));
}

const isSomething = (habit: Habit) => habit === 'as written' || habit.length > 0;
const lengthOf = (habit: Habit) => (habit === 'as written' ? 0 : JSON.stringify(habit).length);

function adviceOf(option: OptionCases, habit: Habit, gain: Estimate): Advice {
  if (habit === 'as written') return { gain };
  return JSON.parse(JSON.stringify({ lines: habit, tactics: option.written(habit), gain }));
}

export function neverOpen({ trials }: Pick<Observed, 'trials'>): string {
  return `the moment for it never came in ${trials.toLocaleString('en')} battles`;
}
