import { formatCount } from '../stats/figures.js';
import type { Axis, CaseResult, Estimate, Json, MetricInfo, ScenarioResult } from '../stats/results.js';
import { pathLabel } from './labels.js';

export const SECTION = /^(fighters|weapons|profiles|rules|steps|values)\./;

/** A metric's mean and interval in one case, if it has them. */
export function estimateOf(result: CaseResult, metric: MetricInfo): Estimate | undefined {
  const figures = result.metrics[metric.name];
  if (figures?.mean == null || figures.interval === null) return undefined;
  return { mean: figures.mean, interval: figures.interval };
}

/** A metric's change against the baseline. Exact sums differ in their last bits, which is no change. */
export function changeOf(result: CaseResult, metric: MetricInfo): Estimate | undefined {
  const figures = result.metrics[metric.name];
  if (figures?.change === undefined || result.method !== 'exact') return figures?.change;
  const rounding = 1e-12 * Math.abs(figures.mean ?? 0);
  return Math.abs(figures.change.mean) <= rounding ? { mean: 0, interval: [0, 0] } : figures.change;
}

export function casesOf(scenario: ScenarioResult, variant: string): CaseResult[] {
  return scenario.cases.filter((result) => result.variant === variant);
}

/** The axes that have more than one value. */
export function varyingAxes(scenario: ScenarioResult): Axis[] {
  return scenario.axes.filter((axis) => axis.values.length > 1);
}

/** The same text for all cases that agree on these axes. */
export function pointKey(result: CaseResult, axes: Axis[]): string {
  return JSON.stringify(axes.map((axis) => result.parameters[axis.name]));
}

export function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** The cases at each point of the sweep, in sweep order. */
export function sweepPoints(scenario: ScenarioResult): CaseResult[][] {
  return groupBy(scenario.cases, (result) => pointKey(result, scenario.axes));
}

/** "ganger's BS" for `fighters.ganger.bs`, unless that would confuse two axes. */
export function axisLabel({ axes }: ScenarioResult, { name }: Axis): string {
  return axes.filter((other) => pathLabel(other.name) === pathLabel(name)).length > 1 ? name : pathLabel(name);
}

export function valueLabel(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(valueLabel).join(', ')}]`;
  if (typeof value === 'number' && !Number.isInteger(value)) return String(Number(value.toPrecision(12)));
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** `ganger's BS = 4, gun = las` */
export function pointLabel(scenario: ScenarioResult, result: CaseResult, axes = varyingAxes(scenario)): string {
  return axes.map((axis) => `${axisLabel(scenario, axis)} = ${valueLabel(result.parameters[axis.name])}`).join(', ');
}

/** `spray, ganger's BS = 4`; empty for a lone case. */
export function caseLabel(scenario: ScenarioResult, result: CaseResult): string {
  const variant = scenario.variants.length > 1 ? result.variant : '';
  return [variant, pointLabel(scenario, result)].filter(Boolean).join(', ');
}

/** `1 case`, `1,200 cases` */
export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** The items with the least and the greatest score; the first of each on a tie. `items` must not be empty. */
export function extremes<Item>(items: Item[], score: (item: Item) => number): [least: Item, greatest: Item] {
  let least = items[0];
  let greatest = items[0];
  for (const item of items) {
    if (score(item) < score(least)) least = item;
    if (score(item) > score(greatest)) greatest = item;
  }
  return [least, greatest];
}
