import { casesOf, counted, estimateOf, extremes } from '../../report/cases.js';
import { type CaseEstimate, plausibleRange, readingsOf, sentence } from '../../report/evidence.js';
import { neverOrAlways, trialsCounted } from '../../report/unseen.js';
import { metricWords, pointWords } from '../../report/words.js';
import { formatCount, formatEnds, formatEstimate, isPoint, unitOf } from '../../stats/figures.js';
import type { MetricInfo, ScenarioResult } from '../../stats/results.js';

/** What a metric comes to in one variant: its value, or its range over the sweep. */
export function level(scenario: ScenarioResult, metric: MetricInfo, variant: string): string | undefined {
  const readings = readingsOf(casesOf(scenario, variant), (result) => estimateOf(result, metric));
  if (readings.length === 0) return undefined;
  const setting = scenario.variants.length > 1 ? `With ${variant}, ` : '';
  if (readings.length > 1) {
    const text = range(scenario, metric, readings);
    return text && sentence(opened(setting + text), metric, readings);
  }
  const point = pointWords(scenario, readings[0].result);
  const text = metric.kind === 'flag' ? chance(metric, readings[0]) : average(metric, readings[0]);
  return sentence(opened(setting + text) + (point && ` (${point})`), metric, readings);
}

/** Only our own opening word takes a capital: a name keeps the case that its author gave it. */
function opened(text: string): string {
  return text.replace(/^(the |a draw\b)/, (ours) => ours[0].toUpperCase() + ours.slice(1));
}

function chance(metric: MetricInfo, { result, estimate }: CaseEstimate): string {
  const { mean, interval } = estimate;
  const name = metricWords(metric);
  if (result.method !== 'exact' && (mean === 0 || mean === 1)) {
    const trials = trialsCounted(result.metrics[metric.name]) ?? result.trials ?? 0;
    const [low, high] = formatEnds(estimate, 'chance');
    return mean === 0
      ? `${name} was never seen in ${counted(trials, 'trial')}: its chance may still be up to ${high}%`
      : `${name} was seen in all ${counted(trials, 'trial')}: its chance may still be as low as ${low}%`;
  }
  if (mean === 0 && result['cut-off']) return `${name} happens on no path that was explored`;
  const suitsOdds = mean > 1e-12 && mean < 0.1 && interval[1] <= 1.2 * interval[0];
  const odds = suitsOdds ? `, about 1 in ${formatCount(Number((1 / mean).toPrecision(2)))}` : '';
  return `the chance of ${name} is ${formatEstimate(estimate, 'chance')}${odds}`;
}

function average(metric: MetricInfo, { result, estimate }: CaseEstimate): string {
  const name = metricWords(metric);
  const value = formatEstimate(estimate, unitOf(metric));
  const { quantiles, distribution } = result.metrics[metric.name];
  if (metric.kind === 'ratio') return `${name} comes to ${value}`;
  if (distribution.length === 1) {
    return `${name} came to ${distribution[0].value} ${result.method === 'exact' ? 'on every path' : 'in every trial'}`;
  }
  if (!quantiles) return `the mean of ${name} is ${value}`;
  const usual = quantiles[5] === quantiles[95] ? `${quantiles[5]}` : `${quantiles[5]} to ${quantiles[95]}`;
  return `the mean of ${name} is ${value}; at least 9 results in 10 are ${usual}`;
}

/** Nothing, for a baseline that the sweep does not move: the comparisons are the news then. */
function range(scenario: ScenarioResult, metric: MetricInfo, readings: CaseEstimate[]): string | undefined {
  const [least, greatest] = extremes(readings, ({ estimate }) => estimate.mean);
  const figure = ({ result, estimate }: CaseEstimate) => {
    const word = neverOrAlways(result, metric);
    return word ? `${word} seen` : formatEstimate(estimate, unitOf(metric));
  };
  const subject = `the ${metric.kind === 'flag' ? 'chance' : 'mean'} of ${metricWords(metric)}`;
  const apart = plausibleRange(least, readings.length)[1] < plausibleRange(greatest, readings.length)[0];
  if (apart && figure(least) !== figure(greatest)) {
    const [from, to] = [least, greatest].map((end) => `${figure(end)} ${pointWords(scenario, end.result)}`);
    return `${subject} runs from ${from} to ${to}`;
  }
  if (scenario.variants.length > 1) return undefined;
  if (readings.every(({ result }) => neverOrAlways(result, metric) === 'never')) {
    return `${metricWords(metric)} was never seen at any point of the sweep`;
  }
  if (readings.every(({ estimate }) => isPoint(estimate)))
    return `${subject} stays at ${figure(least)} across the sweep`;
  return `the sweep makes no clear difference to ${metricWords(metric)}`;
}
