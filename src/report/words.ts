import type { Axis, CaseResult, Json, MetricInfo, ScenarioResult } from '../stats/results.js';
import { axisLabel, valueLabel, varyingAxes } from './cases.js';
import { isState, keyWords, metricLabel } from './labels.js';

const MEASURE = /^([\p{L}\d_-]+)\.([a-z]+(?:-[a-z]+)*)$/u;
const LAST_KEY = /\.([a-z]+(?:-[a-z]+)*)$/;
const BATTLE_WORDS: Record<string, string> = {
  draw: 'a draw',
  rounds: 'rounds fought',
  'cut-off': 'reaching the round limit',
};

/** `attacker's damage taken` for `attacker.damage-taken`. A name of several words can be any phrase, so it is quoted. */
export function metricWords({ name, kind }: MetricInfo): string {
  const [, owner, measure] = MEASURE.exec(name) ?? [];
  if (!measure) return name.includes(' ') ? `"${name}"` : name;
  if (owner === 'battle') return BATTLE_WORDS[measure] ?? name;
  if (measure === 'wins') return `a win for side ${owner}`;
  const possessive = owner.endsWith('s') ? "'" : "'s";
  return `${owner}${kind === 'flag' || isState(measure) ? '' : possessive} ${measure.replaceAll('-', ' ')}`;
}

/** `attacks` for `weapons.sawtooth-blade.attacks`, unless that would confuse two axes. */
export function axisWords(scenario: ScenarioResult, axis: Axis): string {
  const keyOf = ({ name }: Axis) => LAST_KEY.exec(name)?.[1] ?? name;
  const key = keyOf(axis);
  const alike = scenario.axes.filter((other) => keyOf(other) === key);
  return key === axis.name || alike.length > 1 ? axisLabel(scenario, axis) : keyWords(key);
}

/** The heading of a metric's main chart. */
export function chartTitle(metric: MetricInfo, ...by: string[]): string {
  return metric.title ?? `${metricLabel(metric)}, by ${by.join(' and ')}`;
}

/** `at toughness 3 and attacks 4`, or `when cover is full`; empty without a sweep. */
export function pointWords(scenario: ScenarioResult, result: CaseResult): string {
  const settings = varyingAxes(scenario).map((axis): Setting => [axis, valueLabel(result.parameters[axis.name])]);
  return settingWords(scenario, settings);
}

type Setting = [axis: Axis, values: string];

export function settingWords(scenario: ScenarioResult, settings: Setting[]): string {
  if (settings.length === 0) return '';
  const [opening, link] = settings.every(([axis]) => isScale(axis)) ? ['at', ' '] : ['when', ' is '];
  return `${opening} ${settings.map(([axis, values]) => axisWords(scenario, axis) + link + values).join(' and ')}`;
}

export function isScale(axis: Axis): boolean {
  return axis.values.every((value) => typeof value === 'number');
}

/** `2, 4 or 6` */
export function anyOf(values: Json[]): string {
  const labels = values.map(valueLabel);
  return [labels.slice(0, -1).join(', '), labels.at(-1)].filter(Boolean).join(' or ');
}
