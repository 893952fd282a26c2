import type { Observed } from '../../run/observe.js';
import type { Estimate } from '../../stats/results.js';
import type { OptionWorth, WorthClass } from './result.js';

export const DOMINANT_SHARE = 0.9;
/** In standard deviations of the metric: half a point, for an even chance of winning. */
const NEGLIGIBLE = 0.01;
/** What rounding can leave of an exact gain of nothing. */
const ROUNDING = 1e-9;

/** That a search with fewer rollouts a choice finds no gain says little. */
const DEEP_ENOUGH = 100;

type Seen = Pick<Observed, 'open' | 'taken' | 'isSolved' | 'depth' | 'ceiling' | 'trials'>;

export function classOf({ interval: [low, high] }: Estimate, seen: Seen, sd: number): WorthClass {
  if (low > ROUNDING) return seen.taken >= DOMINANT_SHARE * Math.max(1, seen.open) ? 'dominant' : 'situational';
  const negligible = Math.max(ROUNDING, NEGLIGIBLE * sd);
  const wouldHaveFound = seen.isSolved || seen.depth >= DEEP_ENOUGH || seen.ceiling / seen.trials <= negligible;
  return wouldHaveFound && (seen.taken === 0 || high <= negligible) ? 'never-worth-taking' : 'unproven';
}

/** A player that loses by an option has misused it, and so has not shown that there is no good use. */
export function classUnderPlayer(
  gain: Estimate,
  seen: Pick<Seen, 'open' | 'taken' | 'trials'>,
  sd: number,
): WorthClass {
  if (gain.mean < -NEGLIGIBLE * sd) return 'unproven';
  return classOf(gain, { ...seen, isSolved: true, depth: 0, ceiling: 0 }, sd);
}

export function gains({ class: kind }: Pick<OptionWorth, 'class'>): boolean {
  return kind === 'dominant' || kind === 'situational';
}

/** One side's options in order, with their ranks. Equal gains share one. */
export function ranked(options: readonly OptionWorth[]): OptionWorth[] {
  const weighed = options.filter((each) => each.class !== 'no-chance').sort((one, other) => other.gain - one.gain);
  const rankOf = ({ gain }: OptionWorth) => 1 + weighed.findIndex((other) => other.gain <= gain + ROUNDING);
  return [
    ...weighed.map((each) => ({ ...each, rank: rankOf(each) })),
    ...options.filter((each) => !weighed.includes(each)),
  ];
}

/** The sum of independent estimates, each with its sign. */
export function added(terms: readonly (readonly [sign: 1 | -1, Estimate])[]): Estimate {
  const mean = terms.reduce((sum, [sign, each]) => sum + sign * each.mean, 0);
  const arm = (way: 1 | -1) =>
    Math.hypot(...terms.map(([sign, each]) => each.interval[sign === way ? 1 : 0] - each.mean));
  return { mean, interval: [mean - arm(-1), mean + arm(1)] };
}
