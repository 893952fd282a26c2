import { formatGap, isPoint, unitOf } from '../stats/figures.js';
import type { Estimate, MetricInfo, ScenarioResult } from '../stats/results.js';
import { axisLabel, changeOf, counted, extremes, groupBy, pointLabel, valueLabel, varyingAxes } from './cases.js';
import { allExact, direction, plausibleRange, type Reading, readingsOf, sentence } from './evidence.js';

/** More variants than this are told by their extremes. */
const MOST_TOLD = 3;
const MOST_LISTED = 4;

/** How the variants differ from the baseline on one metric: a sentence a variant, however large the sweep. */
export function comparisons(scenario: ScenarioResult, metric: MetricInfo): string[] {
  const rivals = scenario.cases.filter((result) => result.variant !== scenario.baseline);
  const changes = readingsOf(rivals, (result) => changeOf(result, metric));
  const byVariant = groupBy(changes, ({ result }) => result.variant);
  if (byVariant.length <= MOST_TOLD) return byVariant.map((own) => compare(scenario, metric, own));

  const clear = byVariant.filter((own) => own.some((change) => direction(change, changes.length) !== 0));
  if (clear.length === 0) {
    const text = `None of the ${byVariant.length} other variants can be told from ${scenario.baseline} on ${metric.name}`;
    return [sentence(text, metric, changes)];
  }
  const [least, greatest] = extremes(byVariant, averageChange);
  const rank = (end: string, own: Reading[]) =>
    clear.includes(own) ? [`${end} of ${byVariant.length} other variants: ${compare(scenario, metric, own)}`] : [];
  const ranked = least === greatest ? [] : [...rank('Highest', greatest), ...rank('Lowest', least)];
  return ranked.length > 0 ? ranked : [compare(scenario, metric, clear[0])];
}

function averageChange(changes: Reading[]): number {
  return changes.reduce((sum, { estimate }) => sum + estimate.mean, 0) / changes.length;
}

function compare(scenario: ScenarioResult, metric: MetricInfo, changes: Reading[]): string {
  const text = changes.length === 1 ? atOnePoint(scenario, metric, changes[0]) : overSweep(scenario, metric, changes);
  return sentence(text, metric, changes);
}

function atOnePoint(scenario: ScenarioResult, metric: MetricInfo, change: Reading): string {
  const { result, estimate } = change;
  const point = pointLabel(scenario, result);
  const where = point ? ` at ${point}` : '';
  const way = direction(change);
  if (way !== 0) return differs(scenario, metric, result.variant, way, gap(metric, estimate)) + where;
  const text = undecided(scenario, metric, [change]) + where;
  return isPoint(estimate) ? text : `${text}: the gap is ${gap(metric, estimate)}`;
}

function overSweep(scenario: ScenarioResult, metric: MetricInfo, changes: Reading[]): string {
  const { variant } = changes[0].result;
  const ways = ([1, -1] as const).filter((way) => changes.some((change) => direction(change, changes.length) === way));
  if (ways.length === 0) return `${undecided(scenario, metric, changes)} across the sweep`;

  const groups = ways.map((way) => changes.filter((change) => direction(change) === way));
  const lead = differs(scenario, metric, variant, ways[0]);
  if (groups[0].length === changes.length) {
    return `${lead} at ${everywhere(scenario, changes)}, ${spread(scenario, metric, changes)}`;
  }
  const [first, second] = groups.map((group) => `at ${places(scenario, group, changes)} (${most(metric, group)})`);
  const turn = second ? `, but ${metric.kind === 'flag' && metric.phrase ? 'less often' : 'lower'} ${second}` : '';
  const open = changes.length - groups.flat().length;
  const verdict = allExact(changes) ? 'they are level' : 'it is too close to call';
  return `${lead} ${first}${turn}${open > 0 ? `; elsewhere ${verdict}` : ''}`;
}

function differs(scenario: ScenarioResult, metric: MetricInfo, variant: string, way: number, size?: string): string {
  const by = size ? `${size} ` : '';
  if (metric.kind === 'flag' && metric.phrase) {
    return `${variant} ${metric.phrase} ${by}${way > 0 ? 'more' : 'less'} often than ${scenario.baseline}`;
  }
  return `${metric.name} is ${by}${way > 0 ? 'higher' : 'lower'} with ${variant} than with ${scenario.baseline}`;
}

function undecided(scenario: ScenarioResult, metric: MetricInfo, changes: Reading[]): string {
  const pair = `${changes[0].result.variant} and ${scenario.baseline}`;
  const level = changes.every(({ estimate }) => estimate.mean === 0 && isPoint(estimate));
  if (!level) return `${pair} are too close to call on ${metric.name}`;
  return allExact(changes)
    ? `${pair} are level on ${metric.name}`
    : `${pair} were not seen to differ on ${metric.name}`;
}

function gap(metric: MetricInfo, change: Estimate): string {
  const size = formatGap(change, unitOf(metric));
  if (metric.kind !== 'flag') return size;
  return size === '1' ? '1 point' : `${size} points`;
}

function bySize(changes: Reading[]): [Reading, Reading] {
  return extremes(changes, ({ estimate }) => Math.abs(estimate.mean));
}

function most(metric: MetricInfo, changes: Reading[]): string {
  return `by ${changes.length > 1 ? 'up to ' : ''}${gap(metric, bySize(changes)[1].estimate)}`;
}

function spread(scenario: ScenarioResult, metric: MetricInfo, changes: Reading[]): string {
  const [least, greatest] = bySize(changes);
  const [small, large] = [gap(metric, least.estimate), gap(metric, greatest.estimate)];
  const [one, other] = [least, greatest].map((change) => plausibleRange(change, changes.length));
  const overlap = one[0] <= other[1] && other[0] <= one[1];
  if (small === large) return `by ${large}`;
  // The largest of several like changes is largest by luck, so its place is not worth naming.
  if (overlap) return most(metric, changes);
  return `by ${formatGap(least.estimate, unitOf(metric))} to ${large} (most at ${pointLabel(scenario, greatest.result)})`;
}

function everywhere(scenario: ScenarioResult, changes: Reading[]): string {
  const axes = varyingAxes(scenario);
  const points = axes.reduce((product, axis) => product * axis.values.length, 1);
  if (changes.length < points) return `all ${changes.length} points where they can be compared`;
  return axes.length === 1 ? `every ${axisLabel(scenario, axes[0])}` : 'every point of the sweep';
}

/** Names the points when they are few or form an unbroken run of one axis, and counts them otherwise. */
function places(scenario: ScenarioResult, group: Reading[], all: Reading[]): string {
  const axes = varyingAxes(scenario);
  if (group.length === 1) return pointLabel(scenario, group[0].result);
  const share = `${group.length} of ${counted(all.length, 'point')}`;
  if (axes.length > 1) return share;

  const [axis] = axes;
  const values = group.map(({ result }) => result.parameters[axis.name]);
  const prefix = `${axisLabel(scenario, axis)} = `;
  if (values.length <= MOST_LISTED) return prefix + values.map(valueLabel).join(', ');
  if (!axis.values.every((value) => typeof value === 'number')) return share;
  const [low, high] = extremes(values as number[], (value) => value);
  const within = axis.values.filter((value) => value >= low && value <= high);
  return within.length === values.length ? `${prefix}${valueLabel(low)} to ${valueLabel(high)}` : share;
}
