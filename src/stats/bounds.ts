import { sum } from 'simple-statistics';
import type { Interval } from './results.js';

/**
 * What is known of one case, or of two on the same dice. Each has two columns, a top and a bottom, and its figure is the
 * mean of the one over the mean of the other. The bottom of a plain metric is 1 in every trial.
 */
export interface Sample {
  readonly trials: number;
  readonly means: readonly number[];
  /** With `trials - 1` below the line. */
  readonly covariances: readonly (readonly number[])[];
  /** How far apart two values of each column can be, whether or not they were seen. */
  readonly widths: readonly number[];
}

export type Quantity = 'mean' | 'change' | 'ratio';

/** A figure, and an interval that may be infinite. */
export interface Bounded {
  readonly value: number;
  readonly interval: Interval;
}

/** A comparison of two quotients leans on five margins: one for each quotient, each bottom, and the two together. */
const MARGINS_OF_QUOTIENTS = 5;

/**
 * An interval that misses the truth with a chance of at most `risk`, at any number of trials and however rare the event.
 * Undefined while the figure divides by 0.
 */
export function bound(sample: Sample, quantity: Quantity, risk: number): Bounded | undefined {
  const comparesQuotients = quantity !== 'mean' && sample.widths[1] + sample.widths[3] > 0;
  const margin = marginOf(sample, risk / (comparesQuotients ? MARGINS_OF_QUOTIENTS : 1));
  const own = quotientOf(sample, 0, margin);
  if (!own || quantity === 'mean') return own && within(own.value, own.reach);
  const other = quotientOf(sample, 2, margin);
  if (!other) return undefined;

  const reachOf = (a: number, b: number) =>
    margin(own.error.map((weight, column) => a * weight + b * other.error[column])) +
    Math.abs(a) * own.curvature +
    Math.abs(b) * other.curvature;
  if (quantity === 'change') return within(own.value - other.value, reachOf(1, -1));
  if (other.value === 0) return undefined;
  const ratio = own.value / other.value;
  return within(ratio, reachOf(1, -ratio) / Math.max(0, Math.abs(other.value) - reachOf(0, 1)));
}

type Margin = (weights: readonly number[]) => number;

/** Maurer and Pontil's empirical Bernstein bound, on both sides, for the mean of a weighted sum of the columns. */
function marginOf({ trials, covariances, widths }: Sample, risk: number): Margin {
  const log = Math.log(4 / risk);
  return (weights) => {
    const variance = sum(covariances.flatMap((row, i) => row.map((each, j) => weights[i] * weights[j] * each)));
    const width = sum(widths.map((each, i) => Math.abs(weights[i]) * each));
    return Math.sqrt((2 * Math.max(0, variance) * log) / trials) + (7 * width * log) / (3 * (trials - 1));
  };
}

/**
 * As in Fieller's method, top less the true quotient times bottom has a mean of 0. A margin obeys the triangle
 * inequality, so using the estimate in place of the truth costs no more than the bottom's own margin.
 */
function quotientOf({ means }: Sample, top: number, margin: Margin) {
  const bottom = means[top + 1];
  if (bottom === 0) return undefined;
  const value = means[top] / bottom;
  const weights = (ofTop: number, ofBottom: number) => means.map((_, i) => ([ofTop, ofBottom][i - top] ?? 0) / bottom);
  const error = weights(1, -value);
  const doubt = margin(weights(0, 1));
  const firm = Math.max(0, 1 - doubt);
  const reach = margin(error) / firm;
  // What the straight-line `error` leaves out. It is 0 for a plain metric, and otherwise falls as 1 / trials.
  return { value, error, reach, curvature: (3 * reach * doubt) / firm };
}

function within(value: number, reach: number): Bounded {
  return {
    value: value + 0,
    interval: Number.isFinite(reach) ? [value - reach, value + reach] : [-Infinity, Infinity],
  };
}
