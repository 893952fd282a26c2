import { distributionOf } from './distribution.js';
import { around, changeInterval, meanInterval, shapeOf, wilson, Z } from './intervals.js';
import type { Moments } from './moments.js';
import type { Estimate, Interval, MetricInfo, MetricResult, StepResult } from './results.js';
import type { MetricTally, StepTally } from './tally.js';

export const UNDEFINED_METRIC: MetricResult = { mean: null, sd: null, interval: null, distribution: [] };

/** The columns of a ratio's moments. */
const [TOP, BOTTOM, BASE_TOP, BASE_BOTTOM] = [1, 2, 3, 4];

/** `twin` says that the case is set up just as its baseline is, so that no change is possible. */
export function summarise(info: MetricInfo, tally: MetricTally, twin: boolean): MetricResult {
  const summary = info.kind === 'ratio' ? summariseRatio(tally.moments as Moments) : summariseValues(info, tally);
  const change = summary.mean === null ? undefined : changeOf(info, tally);
  if (!change) return summary;
  const { mean, sd, interval, ...rest } = summary;
  return { mean, sd, interval, change: twin ? { mean: 0, interval: [0, 0] } : change, ...rest };
}

function summariseValues({ kind }: MetricInfo, { values }: MetricTally): MetricResult {
  if (values.length === 0) return UNDEFINED_METRIC;
  const shape = shapeOf(values);
  const { n, mean, squares } = shape;
  const successes = values.find(([value]) => value === 1)?.[1] ?? 0;
  const yesOrNo = kind === 'flag' || (values.length === 2 && values[0][0] === 0 && successes > 0);
  return {
    mean,
    sd: Math.sqrt(squares / Math.max(1, n - 1)),
    interval: yesOrNo ? wilson(successes, n) : meanInterval(shape),
    ...distributionOf(values, n, true),
  };
}

/** The delta method: a ratio of sums varies as the sum of top less ratio times bottom does. */
function summariseRatio(moments: Moments): MetricResult {
  const [trials, top, bottom] = moments[0].map(Number);
  if (bottom === 0) return UNDEFINED_METRIC;
  const mean = top / bottom + 0;
  const variance = varianceOf(moments, [1 / bottom, -mean / bottom]);
  const neverSeen = moments[TOP][TOP] === '0';
  const interval: Interval = neverSeen ? [0, Z ** 2 / Math.abs(bottom)] : around(mean, variance, trials);
  return { mean, sd: Math.sqrt(variance * trials), interval, 'per-total': bottom, distribution: [] };
}

function changeOf({ kind }: MetricInfo, { changes, moments }: MetricTally): Estimate | undefined {
  if (changes) {
    const shape = shapeOf(changes);
    const { mean } = shape;
    // A count that moved by the same amount in every trial was shifted, not sampled.
    if (kind === 'count' && changes.length === 1 && mean !== 0) return { mean, interval: [mean, mean] };
    const [low, high] = changeInterval(shape);
    return { mean, interval: kind === 'flag' ? [Math.max(-1, low), Math.min(1, high)] : [low, high] };
  }
  if (!moments || moments.length <= BASE_BOTTOM) return undefined;
  const sums = moments[0].map(Number);
  const [bottom, baseBottom] = [sums[BOTTOM], sums[BASE_BOTTOM]];
  if (baseBottom === 0) return undefined;
  const [ratio, baseRatio] = [sums[TOP] / bottom, sums[BASE_TOP] / baseBottom];
  const variance = varianceOf(moments, [1 / bottom, -ratio / bottom, -1 / baseBottom, baseRatio / baseBottom]);
  // The same allowance of one more trial each way as `changeInterval` makes.
  const allowance = 1 / bottom ** 2 + 1 / baseBottom ** 2;
  return { mean: ratio - baseRatio, interval: around(ratio - baseRatio, variance + allowance, sums[0]) };
}

/** The variance of a weighted sum of the columns whose mean is 0. */
function varianceOf(moments: Moments, weights: readonly number[]): number {
  const terms = weights.flatMap((a, i) => weights.map((b, j) => a * b * Number(moments[i + 1][j + 1])));
  const total = terms.reduce((sum, term) => sum + term);
  const size = terms.reduce((sum, term) => sum + Math.abs(term), 0);
  return total > size * 1e-14 ? total : 0;
}

export function summariseStep({ step, label, done, skips }: StepTally, trials: number): StepResult {
  const skipped = skips.reduce((sum, [, times]) => sum + times, 0);
  const reached = done + skipped;
  return {
    step,
    label,
    reached: reached / trials,
    'skip-rate': reached === 0 ? 0 : skipped / reached,
    skips: skips.map(([reason, times]) => ({ reason, rate: times / reached })).sort((a, b) => b.rate - a.rate),
  };
}
