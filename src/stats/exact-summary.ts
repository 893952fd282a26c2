import type { BattleTally } from './battle.js';
import { distributionOf } from './distribution.js';
import type { Bins } from './histogram.js';
import { shapeOf } from './intervals.js';
import type { Estimate, MetricInfo, MetricResult, StepResult } from './results.js';
import { summariseStep, UNDEFINED_METRIC } from './summary.js';
import type { StepTally } from './tally.js';

/** What the exact solver found for one case. Where a tally has counts, it has chances. */
export interface Solution {
  readonly metrics: readonly SolvedMetric[];
  readonly steps: readonly StepTally[];
  readonly battle?: BattleTally;
  readonly cutOff: number;
}

export interface SolvedMetric {
  readonly values: Bins;
  /** The mean is the one over the other. */
  readonly top: number;
  readonly bottom: number;
}

/** Adding up chances in floating point leaves noise in the last few digits; without them, 10.5 reads as 10.5. */
const DIGITS = 13;

export function tidy(value: number): number {
  return Number(value.toPrecision(DIGITS)) + 0;
}

/** A figure that came from adding and subtracting numbers as large as `size` has noise on their scale, not its own. */
export function tidyBeside(value: number, size: number): number {
  const places = DIGITS - Math.ceil(Math.log10(size));
  return places > 100 ? tidy(value) : Number(value.toFixed(Math.max(0, places))) + 0;
}

export function sizeOf({ values, top, bottom }: SolvedMetric): number {
  return (
    Math.max(
      Math.abs(top),
      values.reduce((sum, [value, chance]) => sum + Math.abs(value) * chance, 0),
    ) / Math.abs(bottom)
  );
}

function certain(mean: number): Estimate {
  return { mean, interval: [mean, mean] };
}

export function summariseExact(
  { kind }: MetricInfo,
  solved: SolvedMetric,
  baseline: SolvedMetric | undefined,
): MetricResult {
  if (solved.bottom === 0) return UNDEFINED_METRIC;
  const exactMean = solved.top / solved.bottom;
  const { mean, interval } = certain(tidyBeside(exactMean, sizeOf(solved)));
  const change = baseline?.bottom
    ? {
        change: certain(
          tidyBeside(exactMean - baseline.top / baseline.bottom, 10 * Math.max(sizeOf(solved), sizeOf(baseline))),
        ),
      }
    : {};
  if (kind === 'ratio') return { mean, sd: null, interval, ...change, distribution: [] };

  const { n, squares } = shapeOf(solved.values);
  const { quantiles, distribution } = distributionOf(solved.values, n, false);
  const tidied = distribution.map((row) => ({
    ...row,
    probability: tidy(row.probability),
    'at-least': tidy(row['at-least']),
  }));
  return { mean, sd: tidy(Math.sqrt(squares / n)), interval, ...change, quantiles, distribution: tidied };
}

export function summariseExactStep(tally: StepTally): StepResult {
  const step = summariseStep(tally, 1);
  const skips = step.skips.map(({ reason, rate }) => ({ reason, rate: tidy(rate) }));
  return { ...step, reached: tidy(step.reached), 'skip-rate': tidy(step['skip-rate']), skips };
}
