import { estimateOf, extremes, pointLabel, sweepPoints, varyingAxes } from '../../../report/cases.js';
import { distributionChart } from '../../../report/charts/distribution.js';
import { barChart, type Panel } from '../../../report/charts/estimates.js';
import { COLOURS } from '../../../report/charts/theme.js';
import type { Block } from '../../../report/document/model.js';
import { metricLabel } from '../../../report/labels.js';
import { distinct } from '../../../report/text.js';
import { trialsCounted } from '../../../report/unseen.js';
import type { CaseResult, MetricInfo, ScenarioResult } from '../../../stats/results.js';
import { meanCell } from './cells.js';
import { chartBlock, intervalNote, subtitle, variantsShown } from './chart-parts.js';
import { sweepHeatMaps } from './heat-maps.js';
import { sweepChart, variantsChart } from './mean-charts.js';

export const MOST_CHARTED = 8;
const MOST_CHANCES = 30;

export interface ChartPlan {
  overview: Block[];
  metrics: Map<MetricInfo, { means: Block[]; distribution: Block[] }>;
}

/** Chooses the charts that fit the shape of a scenario. */
export function planCharts(scenario: ScenarioResult): ChartPlan {
  const charted = scenario.metrics.slice(0, MOST_CHARTED);
  const stems = distinct(
    charted.map(({ name }) => slug(name)),
    (stem, n) => `${stem}-${n}`,
  );
  const point = fullestPoint(scenario);
  const metrics: ChartPlan['metrics'] = new Map();
  for (const [index, metric] of charted.entries()) {
    const means = meanCharts(scenario, metric, stems[index], point);
    metrics.set(metric, { means, distribution: distribution(scenario, metric, stems[index], point) });
  }
  return { overview: scenario.cases.length === 1 ? chances(scenario) : [], metrics };
}

function slug(name: string): string {
  const words = name
    .normalize('NFKD')
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ['metric'];
  return words.join('-').slice(0, 60);
}

/** The sweep point that stands for the rest: of those where the most variants are legal, the middle one. */
export function fullestPoint(scenario: ScenarioResult): CaseResult[] {
  const points = sweepPoints(scenario).map((cases) => cases.filter((result) => result.illegal === undefined));
  const [, fullest] = extremes(points, (cases) => cases.length);
  const candidates = points.filter((cases) => cases.length === fullest.length);
  return candidates[Math.floor((candidates.length - 1) / 2)];
}

export function meanCharts(scenario: ScenarioResult, metric: MetricInfo, stem: string, point: CaseResult[]): Block[] {
  if (scenario.cases.length === 1 || !scenario.cases.some((result) => estimateOf(result, metric))) return [];
  const axes = varyingAxes(scenario);
  if (axes.length === 0) return [variantsChart(scenario, metric, stem)];
  if (axes.length === 1) return [sweepChart(scenario, metric, stem, axes[0])];
  return sweepHeatMaps(scenario, metric, stem, point[0]);
}

function distribution(scenario: ScenarioResult, metric: MetricInfo, stem: string, point: CaseResult[]): Block[] {
  const { variants, note } = variantsShown(scenario, COLOURS.length);
  const cases = point.filter((result) => variants.includes(result.variant));
  const distributions = variants.map((name) => {
    const figures = cases.find((result) => result.variant === name)?.metrics[metric.name];
    return { name, outcomes: figures?.distribution ?? [], trials: figures && trialsCounted(figures) };
  });
  const values = new Set(distributions.flatMap(({ outcomes }) => outcomes.map(({ value }) => value)));
  if (metric.kind !== 'count' || values.size < 2) return [];
  const where = pointLabel(scenario, point[0]);
  const heading = {
    title: `${(scenario.cases.length === 1 && metric.title) || metricLabel(metric)}: how it falls`,
    subtitle: subtitle(metric, cases, where && `At ${where}.`, note),
  };
  return [chartBlock(`distribution-${stem}`, heading, distributionChart(heading, metricLabel(metric), distributions))];
}

/** A lone case has nothing to compare but its flags. */
function chances(scenario: ScenarioResult): Block[] {
  const [result] = scenario.cases;
  const flags = scenario.metrics
    .filter((metric) => metric.kind === 'flag' && estimateOf(result, metric))
    .slice(0, MOST_CHANCES);
  if (flags.length === 0) return [];
  const marks = flags.map((metric, place) => {
    const text = meanCell(result, metric);
    return { place, series: 0, estimate: estimateOf(result, metric), text, tip: `${metricLabel(metric)}: ${text}` };
  });
  const heading = { title: 'Chances', subtitle: subtitle(undefined, [result], intervalNote([result], 'Error bars')) };
  const panels: Panel[] = [{ title: 'chance', isChange: false, marks, domain: [0, 100] }];
  return [
    chartBlock(
      'chances',
      heading,
      barChart(
        { ...heading, unit: 'chance', panels },
        flags.map((metric) => metric.title ?? metricLabel(metric).replace(/^Chance (that|of) /, '')),
      ),
    ),
  ];
}
