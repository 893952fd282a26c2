import {
  axisLabel,
  estimateOf,
  extremes,
  groupBy,
  pointKey,
  pointLabel,
  valueLabel,
  varyingAxes,
} from '../../../report/cases.js';
import { heatMap } from '../../../report/charts/heat-map.js';
import type { Block } from '../../../report/document/model.js';
import { direction, readingsOf } from '../../../report/evidence.js';
import { axisWords, chartTitle } from '../../../report/words.js';
import { formatChange, formatMean, unitOf } from '../../../stats/figures.js';
import type { Axis, CaseResult, Estimate, MetricInfo, ScenarioResult } from '../../../stats/results.js';
import { chartBlock, quantities, subtitle, valuesShown, variantsShown } from './chart-parts.js';

const MOST_PANELS = 4;
const MOST_VALUES = 25;

/** Maps over two axes. Of more, the two that move the metric most are drawn, and the rest held as in `anchor`. */
export function sweepHeatMaps(scenario: ScenarioResult, metric: MetricInfo, stem: string, anchor: CaseResult): Block[] {
  const axes = varyingAxes(scenario);
  const drawn = axes.length > 2 ? strongestPair(scenario, metric, axes) : axes;
  const held = axes.filter((axis) => !drawn.includes(axis));
  const [down, across] = drawn.toSorted((one, other) => one.values.length - other.values.length);
  const [rows, columns] = [down, across].map((axis) => valuesShown(axis, MOST_VALUES));
  const { variants, note } = variantsShown(scenario, MOST_PANELS);
  const cases = scenario.cases.filter(
    (result) =>
      variants.includes(result.variant) &&
      pointKey(result, held) === pointKey(anchor, held) &&
      rows.placeOf(result) !== undefined &&
      columns.placeOf(result) !== undefined,
  );
  if (!cases.some((result) => estimateOf(result, metric))) return [];
  const slice = held.length > 0 ? `The two axes that move it most, at ${pointLabel(scenario, anchor, held)}.` : '';
  const [rowTitle, columnTitle] = [down, across].map((axis) => axisLabel(scenario, axis));

  return quantities(scenario, metric, cases).map(({ title, isChange, read }) => {
    const panels = isChange ? variants.filter((variant) => variant !== scenario.baseline) : variants;
    const cells = cases
      .filter((result) => panels.includes(result.variant))
      .map((result) => {
        const { estimate, tip } = read(result);
        const place = { row: rows.placeOf(result) ?? 0, column: columns.placeOf(result) ?? 0 };
        const text = estimate ? cellText(estimate, metric, isChange) : '–';
        // The scale stretches to fit its values, so it would paint mere noise in strong colours.
        const isNoise = isChange && estimate && direction({ result, estimate }) === 0;
        return { ...place, panel: panels.indexOf(result.variant), value: isNoise ? 0 : estimate?.mean, text, tip };
      });
    const against = isChange ? `${panels.length === 1 ? panels[0] : 'Each variant'} against ${scenario.baseline}.` : '';
    const isSampled = cases.some((result) => result.method === 'monte-carlo');
    const noise = isChange && isSampled ? 'A change too close to call has the colour of 0.' : '';
    const heading = {
      title:
        chartTitle(metric, axisWords(scenario, down), axisWords(scenario, across)) + (isChange ? ': the change' : ''),
      subtitle: subtitle(metric, cases, against, noise, slice, note, rows.note, columns.note),
    };
    const spec = heatMap({
      ...heading,
      unit: unitOf(metric),
      legend: metric.kind === 'flag' && !isChange ? `${title} (%)` : title,
      isChange,
      rows: { title: rowTitle, names: rows.values.map(valueLabel) },
      columns: { title: columnTitle, names: columns.values.map(valueLabel) },
      panels,
      cells,
    });
    return chartBlock(`${isChange ? 'change' : 'sweep'}-${stem}`, heading, spec);
  });
}

/** A cell has room for the figure but not its margin, which is in the tooltip. */
function cellText(estimate: Estimate, metric: MetricInfo, isChange: boolean): string {
  return isChange ? formatChange(estimate, unitOf(metric)).split(' ')[0] : formatMean(estimate, unitOf(metric));
}

function strongestPair(scenario: ScenarioResult, metric: MetricInfo, axes: Axis[]): Axis[] {
  const readings = readingsOf(scenario.cases, (result) => estimateOf(result, metric));
  const effects = axes.map((axis) => {
    const averages = groupBy(readings, ({ result }) => pointKey(result, [axis])).map(
      (group) => group.reduce((sum, { estimate }) => sum + estimate.mean, 0) / group.length,
    );
    const [least, greatest] = extremes(averages, (average) => average);
    return { axis, effect: greatest - least };
  });
  const strongest = effects.toSorted((one, other) => other.effect - one.effect).slice(0, 2);
  return axes.filter((axis) => strongest.some((each) => each.axis === axis));
}
