import { formatCount, formatEnds, formatEstimate, isPoint, unitOf } from '../stats/figures.js';
import type { MetricInfo, MetricResult, ScenarioResult } from '../stats/results.js';
import { casesOf, counted, estimateOf, extremes, pointLabel } from './cases.js';
import { allExact, plausibleRange, type Reading, readingsOf, sentence } from './evidence.js';

/** How many trials a metric was measured on: fewer than were run when it has a `given`. Absent when exact. */
export function trialsCounted({ distribution }: MetricResult): number | undefined {
  if (distribution[0]?.count === undefined) return undefined;
  return distribution.reduce((sum, outcome) => sum + (outcome.count ?? 0), 0);
}

/** What a metric comes to in one variant: its value, or its range over the sweep. */
export function level(scenario: ScenarioResult, metric: MetricInfo, variant: string): string | undefined {
  const readings = readingsOf(casesOf(scenario, variant), (result) => estimateOf(result, metric));
  if (readings.length === 0) return undefined;
  const named = scenario.variants.length > 1;
  if (readings.length > 1) {
    return sentence(`${named ? `With ${variant}, ` : ''}${range(scenario, metric, readings)}`, metric, readings);
  }
  const point = pointLabel(scenario, readings[0].result);
  const setting = [named ? variant : '', point].filter(Boolean).join(', ');
  const text = metric.kind === 'flag' ? chance(metric, readings[0]) : average(metric, readings[0]);
  return sentence(setting ? `With ${setting}, ${text}` : text, metric, readings);
}

function chance(metric: MetricInfo, { result, estimate }: Reading): string {
  const { mean, interval } = estimate;
  if (result.method !== 'exact' && (mean === 0 || mean === 1)) {
    const trials = trialsCounted(result.metrics[metric.name]) ?? result.trials ?? 0;
    const [low, high] = formatEnds(estimate, 'chance');
    return mean === 0
      ? `${metric.name} was never seen in ${counted(trials, 'trial')}: its chance may still be up to ${high}%`
      : `${metric.name} was seen in all ${counted(trials, 'trial')}: its chance may still be as low as ${low}%`;
  }
  if (mean === 0 && result['cut-off']) return `${metric.name} happens on no path that was explored`;
  const suitsOdds = mean > 1e-12 && mean < 0.1 && interval[1] <= 1.2 * interval[0];
  const odds = suitsOdds ? `, about 1 in ${formatCount(Number((1 / mean).toPrecision(2)))}` : '';
  return `${metric.name} has a chance of ${formatEstimate(estimate, 'chance')}${odds}`;
}

function average(metric: MetricInfo, { result, estimate }: Reading): string {
  const value = formatEstimate(estimate, 'number');
  const { quantiles, distribution } = result.metrics[metric.name];
  if (metric.kind === 'ratio') return `${metric.name} comes to ${value}`;
  if (distribution.length === 1) {
    const always = result.method === 'exact' ? 'is always' : 'was always seen to be';
    return `${metric.name} ${always} ${distribution[0].value}`;
  }
  if (!quantiles) return `${metric.name} averages ${value}`;
  const usual = quantiles[5] === quantiles[95] ? `${quantiles[5]}` : `${quantiles[5]} to ${quantiles[95]}`;
  return `${metric.name} averages ${value}, and is ${usual} at least 9 times in 10`;
}

function range(scenario: ScenarioResult, metric: MetricInfo, readings: Reading[]): string {
  const [least, greatest] = extremes(readings, ({ estimate }) => estimate.mean);
  const figure = ({ estimate }: Reading) => formatEstimate(estimate, unitOf(metric));
  if (metric.kind === 'flag' && greatest.estimate.mean === 0 && !allExact(readings)) {
    return `${metric.name} was never seen at any point of the sweep`;
  }
  const apart = plausibleRange(least, readings.length)[1] < plausibleRange(greatest, readings.length)[0];
  if (!apart || figure(least) === figure(greatest)) {
    const constant = readings.every(({ estimate }) => isPoint(estimate));
    if (constant) return `${metric.name} stays at ${figure(least)} across the sweep`;
    const [first] = readings;
    return `${metric.name} does not clearly move with the sweep: it is ${figure(first)} at ${pointLabel(scenario, first.result)}`;
  }
  const [from, to] = [least, greatest].map((end) => `${figure(end)} at ${pointLabel(scenario, end.result)}`);
  return `${metric.name} ranges from ${from} to ${to}`;
}
