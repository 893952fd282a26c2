import type { TopLevelSpec } from 'vega-lite';
import { caseLabel, changeOf, estimateOf } from '../../../report/cases.js';
import type { Heading } from '../../../report/charts/theme.js';
import type { Block } from '../../../report/document/model.js';
import { pathLabel } from '../../../report/labels.js';
import { thinned } from '../../../report/text.js';
import { formatCount } from '../../../stats/figures.js';
import type { Axis, CaseResult, Estimate, Json, MetricInfo, ScenarioResult } from '../../../stats/results.js';
import { hasDeadStep } from '../findings.js';
import { changeCell, meanCell } from './cells.js';

export function chartBlock(name: string, { title }: Heading, spec: TopLevelSpec): Block {
  return { kind: 'chart', name, title, spec };
}

/** What a chart leaves out or rests on. It travels with the image, which may be seen without its report. */
export function subtitle(metric: MetricInfo | undefined, cases: CaseResult[], ...notes: string[]): string {
  const legal = cases.filter((result) => result.illegal === undefined);
  return [
    metric?.given ? `Given ${metric.given}.` : '',
    ...notes,
    legal.every((result) => result.method === 'exact') ? 'Exact.' : '',
    legal.length < cases.length ? 'Illegal cases are left out.' : '',
    legal.some(hasDeadStep) ? 'A step was always skipped in some of these figures.' : '',
  ]
    .filter(Boolean)
    .join(' ');
}

export function intervalNote(cases: CaseResult[], marks: string): string {
  return cases.some((result) => result.method === 'monte-carlo') ? `${marks} show 95% intervals.` : '';
}

/** The first variants, always with the baseline. */
export function variantsShown(scenario: ScenarioResult, most: number): { variants: string[]; note: string } {
  if (scenario.variants.length <= most) return { variants: scenario.variants, note: '' };
  const variants = scenario.variants.slice(0, most);
  if (!variants.includes(scenario.baseline)) variants[most - 1] = scenario.baseline;
  return { variants, note: `Shows ${most} of ${formatCount(scenario.variants.length)} variants.` };
}

export interface ShownValues {
  values: Json[];
  note: string;
  /** Where a case stands among the values, if it is shown. */
  placeOf(result: CaseResult): number | undefined;
}

/** An even sample of a long axis. */
export function valuesShown(axis: Axis, most: number): ShownValues {
  const values = thinned(axis.values, most);
  const places = new Map(values.map((value, place) => [JSON.stringify(value), place]));
  const isThinned = values.length < axis.values.length;
  return {
    values,
    note: isThinned ? `Shows ${most} of ${formatCount(axis.values.length)} values of ${pathLabel(axis.name)}.` : '',
    placeOf: (result) => places.get(JSON.stringify(result.parameters[axis.name])),
  };
}

/** One of the two things that are charted for a metric: its mean, or its change against the baseline. */
export interface Quantity {
  title: string;
  isChange: boolean;
  read(result: CaseResult): { estimate?: Estimate; text: string; tip: string };
}

/** The mean, and the change too if any of the cases has one. */
export function quantities(scenario: ScenarioResult, metric: MetricInfo, cases: CaseResult[]): Quantity[] {
  const isFlag = metric.kind === 'flag';
  const mean: Quantity = {
    title: isFlag ? 'chance' : 'mean',
    isChange: false,
    read(result) {
      const text = meanCell(result, metric);
      return { estimate: estimateOf(result, metric), text, tip: `${caseLabel(scenario, result)}: ${text}` };
    },
  };
  const change: Quantity = {
    title: isFlag ? 'change in percentage points' : 'change in the mean',
    isChange: true,
    read(result) {
      if (result.variant === scenario.baseline) return { text: 'baseline', tip: '' };
      const text = changeCell(scenario, result, metric);
      const tip = `${caseLabel(scenario, result)}: ${text}${isFlag ? ' points' : ''} against ${scenario.baseline}`;
      return { estimate: changeOf(result, metric), text, tip };
    },
  };
  return cases.some((result) => change.read(result).estimate) ? [mean, change] : [mean];
}
