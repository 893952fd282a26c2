import { axisLabel, valueLabel } from '../../../report/cases.js';
import { axisChart, barChart, type Panel } from '../../../report/charts/estimates.js';
import { COLOURS } from '../../../report/charts/theme.js';
import type { Block } from '../../../report/document/model.js';
import { axisWords, chartTitle } from '../../../report/words.js';
import { unitOf } from '../../../stats/figures.js';
import type { Axis, CaseResult, MetricInfo, ScenarioResult } from '../../../stats/results.js';
import { chartBlock, intervalNote, quantities, subtitle, valuesShown, variantsShown } from './chart-parts.js';

const MOST_BARS = 40;
const MOST_NUMBERS = 100;
const MOST_NAMES = 24;

/** The variants of a scenario without a sweep. */
export function variantsChart(scenario: ScenarioResult, metric: MetricInfo, stem: string): Block {
  const { variants, note } = variantsShown(scenario, MOST_BARS);
  const cases = scenario.cases.filter((result) => variants.includes(result.variant));
  const panels = panelsOf(scenario, metric, cases, (result) => ({
    place: variants.indexOf(result.variant),
    series: 0,
  }));
  const heading = {
    title: chartTitle(metric, 'variant'),
    subtitle: subtitle(metric, cases, baselineNote(scenario, panels), intervalNote(cases, 'Error bars'), note),
  };
  return chartBlock(`variants-${stem}`, heading, barChart({ ...heading, unit: unitOf(metric), panels }, variants));
}

/** The variants along the one swept axis. */
export function sweepChart(scenario: ScenarioResult, metric: MetricInfo, stem: string, axis: Axis): Block {
  const isScale = axis.values.every((value) => typeof value === 'number');
  const { variants, note } = variantsShown(scenario, COLOURS.length);
  const shown = valuesShown(axis, isScale ? MOST_NUMBERS : MOST_NAMES);
  const cases = scenario.cases.filter(
    (result) => variants.includes(result.variant) && shown.placeOf(result) !== undefined,
  );
  const panels = panelsOf(scenario, metric, cases, (result) => ({
    place: shown.placeOf(result) ?? 0,
    series: variants.indexOf(result.variant),
  }));
  const title = axisLabel(scenario, axis);
  const intervals = intervalNote(cases, isScale ? 'Bands' : 'Whiskers');
  const heading = {
    title: chartTitle(metric, axisWords(scenario, axis)),
    subtitle: subtitle(metric, cases, baselineNote(scenario, panels), intervals, note, shown.note),
  };
  const places = { title, values: isScale ? (shown.values as number[]) : shown.values.map(valueLabel) };
  return chartBlock(
    `sweep-${stem}`,
    heading,
    axisChart({ ...heading, unit: unitOf(metric), panels }, places, variants),
  );
}

function panelsOf(
  scenario: ScenarioResult,
  metric: MetricInfo,
  cases: CaseResult[],
  position: (result: CaseResult) => { place: number; series: number },
): Panel[] {
  return quantities(scenario, metric, cases).map(({ title, isChange, read }) => ({
    title,
    isChange,
    marks: cases.map((result) => ({ ...position(result), ...read(result) })),
  }));
}

function baselineNote(scenario: ScenarioResult, panels: Panel[]): string {
  return panels.length > 1 ? `The change is against "${scenario.baseline}".` : '';
}
