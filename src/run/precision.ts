import type { MetricResult } from '../stats/results.js';

/** A run for a precision stops only at a multiple of this, or at its cap. */
export const PRECISION_BLOCK = 10_000;

/** The first figures for a rare event are rough, so no look goes further than this many times the last. */
const MOST_GROWTH = 16;
/** A `given` that this many trials never met is no longer waited for. */
const PATIENCE = 1_000_000;

/**
 * How many trials these figures say are needed in all; no more than were `done`, if they are precise enough.
 * It looks at nothing but the figures, so the run stops at the same trial on any number of threads.
 */
export function trialsNeeded(metrics: readonly MetricResult[], done: number, precision: number): number {
  const growths = metrics.map(({ mean, interval }) => {
    if (mean === null || interval === null) return done < PATIENCE ? MOST_GROWTH : 0;
    return (Math.max(mean - interval[0], interval[1] - mean) / precision) ** 2;
  });
  const growth = growths.reduce((most, each) => Math.max(most, each), 0);
  return growth <= 1 ? done : Math.ceil((done * Math.min(growth, MOST_GROWTH)) / PRECISION_BLOCK) * PRECISION_BLOCK;
}
