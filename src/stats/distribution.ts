import type { Bins } from './histogram.js';
import type { MetricResult, Outcome } from './results.js';

/** `total` is what the weights are a share of. Sampled weights are also given as counts. */
export function distributionOf(
  bins: Bins,
  total: number,
  sampled: boolean,
): Pick<MetricResult, 'quantiles' | 'distribution'> {
  // Added from the top down, so that the small chances of the tail keep their digits.
  let atLeast = 0;
  const distribution = bins
    .toReversed()
    .map(([value, weight]): Outcome => {
      atLeast += weight;
      return {
        value,
        probability: weight / total,
        'at-least': Math.min(1, atLeast / total),
        ...(sampled && { count: weight }),
      };
    })
    .reverse();
  const quantile = (percent: number) => {
    // The allowance keeps an exact half, added up in floating point, from falling short of a half.
    const wanted = (total * percent) / 100 - (sampled ? 0 : 1e-12 * total);
    let below = 0;
    for (const [value, weight] of bins) {
      below += weight;
      if (below >= wanted) return value;
    }
    return bins[bins.length - 1][0];
  };
  return {
    quantiles: { 5: quantile(5), 25: quantile(25), 50: quantile(50), 75: quantile(75), 95: quantile(95) },
    distribution,
  };
}
