import { stringify } from 'yaml';
import { listed } from '../../../core/names.js';
import { counted } from '../../../core/printed.js';
import { formatCount, formatGap, type Unit, unitOf } from '../../../stats/figures.js';
import type { Estimate } from '../../../stats/results.js';
import { DOMINANT_SHARE, gains } from '../classes.js';
import type { OptionWorth, Worth, WorthClass } from '../result.js';

const MOST_LEADERS = 4;

export const CLASS_WORDS: Record<WorthClass, string> = {
  dominant: 'dominant',
  situational: 'situational',
  unproven: 'unproven',
  'never-worth-taking': 'never worth taking',
  'no-chance': 'no chance to use it',
};

/** One side's part of the result. */
export interface SideWorth {
  readonly side: string;
  readonly metric: string;
  readonly unit: Unit;
  readonly weighed: OptionWorth[];
  readonly unused: OptionWorth[];
}

export function bySide({ sides, options }: Worth): SideWorth[] {
  return sides.map(({ side, metric }) => {
    const own = options.filter((each) => each.side === side);
    const weighed = own.filter((each) => each.class !== 'no-chance');
    return {
      side,
      metric: metric.name,
      unit: unitOf(metric),
      weighed,
      unused: own.filter((each) => !weighed.includes(each)),
    };
  });
}

export const gainOf = ({ gain, interval }: OptionWorth): Estimate => ({ mean: gain, interval });

export function gainWords({ side, metric, unit }: SideWorth): string {
  if (metric === `${side}.wins`) return 'points of win rate';
  return unit === 'chance' ? `points of ${metric}` : `of ${metric}`;
}

export function chosenText({ chosen = 0 }: OptionWorth): string {
  if (chosen === 0 || chosen === 1) return chosen ? 'always' : 'never';
  const percent = Math.round(100 * chosen);
  return percent === 0 ? 'under 1%' : percent === 100 ? 'over 99%' : `${percent}%`;
}

/** So many changes are looked at that one in twenty would often be chance, so these are about three standard errors clear. */
export function clearChanges({ lasting = [] }: OptionWorth): NonNullable<OptionWorth['lasting']> {
  return lasting.filter(({ change: { mean, interval } }) => {
    const towardsZero = Math.abs(mean - interval[mean > 0 ? 0 : 1]);
    return Math.abs(mean) > 1.5 * towardsZero + 1e-9;
  });
}

export function worthFindings(result: Worth): string[] {
  return bySide(result).flatMap((own) => {
    const { side, unit, weighed, unused } = own;
    const names = (options: OptionWorth[]) =>
      listed(
        options.map(({ name }) => name),
        'and',
      );
    const ofClass = (kind: WorthClass) => weighed.filter((each) => each.class === kind);
    const told = (option: OptionWorth) => {
      const share = option.chosen === 0 ? 'too seldom to be seen' : `at ${chosenText(option)} of its chances`;
      const use = option.chosen === 1 ? 'whenever it can be' : share;
      return `${option.name} is worth ${formatGap(gainOf(option), unit)} ${gainWords(own)} to side ${side}. It is ${option.class}: ${option.search === 'learned' ? 'the player' : 'best play'} takes it ${use}.`;
    };
    const gaining = weighed.filter(gains);
    const [never, unproven, rest] = [ofClass('never-worth-taking'), ofClass('unproven'), gaining.slice(MOST_LEADERS)];
    const verb = (options: OptionWorth[], one: string, many: string) =>
      `${names(options)} ${options.length === 1 ? one : many}`;
    return [
      ...gaining.slice(0, MOST_LEADERS).map(told),
      rest.length > 0 && `Side ${side} also gains from ${names(rest)}.`,
      unproven.length > 0 &&
        `For side ${side}, ${verb(unproven, 'shows', 'show')} no clear gain. More --trials may find one.`,
      never.length > 0 && `For side ${side}, ${verb(never, 'is', 'are')} never worth taking here.`,
      unused.length > 0 &&
        `The set-up and its tactics gave side ${side} no chance to use ${listed(unused.map(({ name }) => name))}.`,
    ].filter((finding) => finding !== false);
  });
}

export function adviceText({ unit, ...own }: SideWorth, option: OptionWorth): string {
  const { advice, name, gain } = option;
  if (!advice) return `No short list was found that clearly gains from ${name}.`;
  const share = advice.gain.mean / gain;
  const part =
    share >= 0.995 ? `${share < 1 ? 'nearly ' : ''}all of its worth` : `${Math.round(100 * share)}% of its worth`;
  const subject = advice.lines ? `These tactics for ${name} gain` : `The scenario's own lines for ${name} already gain`;
  const about = option.method === 'exact' || share >= 0.995 ? '' : 'about ';
  return `${subject} ${formatGap(advice.gain, unit)} ${gainWords({ unit, ...own })}, which is ${about}${part}${advice.lines ? ':' : '.'}`;
}

/** As it goes under `battle:`, in place of the tactics there. */
export function adviceYaml({ advice }: OptionWorth): string | undefined {
  const flow = (value: unknown) => stringify(value, { collectionStyle: 'flow', lineWidth: 0 }).trim();
  const lists = Object.entries(advice?.tactics ?? {}).map(
    ([owner, lines]) => `  ${flow(owner)}:${lines.map((line) => `\n    - ${flow(line)}`).join('') || ' []'}`,
  );
  return lists.length > 0 ? `tactics:\n${lists.join('\n')}` : undefined;
}

export function worthMethod({ options, others, seed, caveat }: Worth): string {
  const exact = options.filter(({ method }) => method === 'exact');
  const sampled = options.filter(({ method }) => method === 'monte-carlo');
  const isLearned = options.some(({ search }) => search === 'learned');
  const isSearched = !isLearned || options.some(({ search }) => search && search !== 'learned');
  return [
    "A gain is the side's figure with the option, less its figure with the option banned.",
    isLearned &&
      'The player decides when to use it. Both sides train on the battle, and again without an option that gains. That is done six times over, and the interval allows for the luck of it. An option that the player leaves unused may still have a use that it has not found.',
    isSearched &&
      `${isLearned ? 'Elsewhere the' : 'The'} search decides when to use it, and ${others === 'best' ? "makes the side's other choices too" : "all other choices follow the scenario's tactics"}.`,
    `Dominant means taken at ${100 * DOMINANT_SHARE}% of its chances or more; those shares are sampled.`,
    isSearched &&
      others === 'tactics' &&
      'An option can also gain by being a way to skip a poor line of those tactics.',
    exact.length > 0 &&
      `${sampled.length > 0 ? `The gains of ${counted(exact.length, 'option')} are` : 'The gains are'} solved exactly.`,
    sampled.length > 0 &&
      `${exact.length > 0 ? 'The others come' : 'The gains come'} from ${isLearned ? 'up to ' : ''}${formatCount(Math.max(...sampled.map(({ trials = 0 }) => trials)))}${isLearned ? '' : ' paired'} battles each, seed ${seed}; ± is a 95% interval.`,
    sampled.some(({ search }) => search === 'rollouts') &&
      'Their search looks ahead by rollouts, and can miss a small or a long-laid gain, so a true worth may be higher.',
    sampled.some(({ interval }) => interval[1] < 0) &&
      'A gain below zero is no fault of the option, which can always be left unused: no good use was found for it.',
    caveat,
  ]
    .filter(Boolean)
    .join(' ');
}
