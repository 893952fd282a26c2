import { caseLabel, changeOf, estimateOf, pointLabel, varyingAxes } from '../../report/cases.js';
import { binsFor } from '../../report/charts/distribution.js';
import { metricLabel } from '../../report/labels.js';
import { trialsCounted } from '../../report/unseen.js';
import type { Scenario } from '../../scenario/scenario.js';
import { formatShare } from '../../stats/figures.js';
import type { CaseResult, MetricInfo } from '../../stats/results.js';
import { findings, hasDeadStep } from '../../studies/run/findings.js';
import { changeCell, DEAD_STEP_NOTE, firstCases, meanCell } from '../../studies/run/report/cells.js';
import { cutShortNote, firstNotes, illegalNotes, methodNote, skipNotes } from '../../studies/run/report/notes.js';
import type { Bar, Difference, Figures, Histogram, Trial } from '../protocol.js';
import type { Look } from './sharpen.js';

const MOST_ROWS = 60;
const MOST_NOTES = 6;
const PINNED_NOTE =
  'The mark on a bar is its pinned figure. The two are run on the same dice, and a chance changes in points.';

interface Row {
  readonly result: CaseResult;
  readonly metric: MetricInfo;
}

/** One look at a run, worded and scaled for the page. */
export function figuresOf(scenario: Scenario, look: Look, remarks: readonly string[], asked?: string): Figures {
  const { result } = look;
  const metric = result.metrics.find(({ name }) => name === asked) ?? result.metrics[0];
  const cases = firstCases(result, MOST_ROWS);
  const byMetric = cases.length === 1;
  const rows = byMetric
    ? result.metrics.slice(0, MOST_ROWS).map((each) => ({ result: cases[0], metric: each }))
    : cases.map((each) => ({ result: each, metric }));
  const view = new View(scenario, look);
  return {
    metric: metric.name,
    meaning:
      [metric.meaning && `${metric.name}: ${metric.meaning}`, metric.given && `given ${metric.given}`]
        .filter(Boolean)
        .join(', ') || undefined,
    byMetric,
    bars: rows.map((row) => view.bar(row, byMetric ? [row] : rows, byMetric)),
    unit: byMetric ? 'chance or mean' : metric.kind === 'flag' ? 'chance' : 'mean',
    changeTitle: result.variants.length > 1 ? `vs ${result.baseline}` : undefined,
    histograms: view.histograms(cases, metric),
    findings: findings(result),
    // That a line or a step was never used is news only once all the trials are in.
    warnings: firstNotes(look.done ? result.warnings : scenario.warnings, MOST_NOTES, 'the report'),
    notes: [
      ...remarks,
      ...(look.pinned.size > 0 ? [PINNED_NOTE] : []),
      ...(cases.some(hasDeadStep) ? [DEAD_STEP_NOTE] : []),
      ...firstNotes([...illegalNotes(result), ...skipNotes(result)], MOST_NOTES, 'the report'),
      ...(cases.length < result.cases.length ? [cutShortNote(cases.length, result)] : []),
      methodNote(result),
    ],
    trials: Math.max(...result.cases.map(({ trials = 0 }) => trials)),
  };
}

class View {
  constructor(
    private readonly scenario: Scenario,
    private readonly look: Look,
  ) {}

  /** `scale` has the rows that share its track. */
  bar(row: Row, scale: readonly Row[], byMetric: boolean): Bar {
    const { result, metric } = row;
    const all = this.look.result;
    const hasVariants = all.variants.length > 1;
    const point = varyingAxes(all).length > 0 ? pointLabel(all, result) : undefined;
    const estimate = estimateOf(result, metric);
    const [then, now] = this.pinned(row);
    const was = then && estimateOf(then, metric);
    const since = now && this.difference(now, metric);
    const share = this.scaleOf(scale, byMetric);
    const median = result.metrics[metric.name]?.quantiles?.[50];
    // A chance is told by a trial in which it came off, and a mean by a middling one.
    const told = metric.kind === 'flag' ? Number(estimate?.mean !== 0) : median;
    return {
      case: caseLabel(all, result),
      label: byMetric ? metricLabel(metric) : hasVariants ? result.variant : (point ?? result.variant),
      group: hasVariants ? point : undefined,
      series: all.variants.indexOf(result.variant),
      text: meanCell(result, metric),
      track: estimate && {
        ...{ zero: share(0), mean: share(estimate.mean), pinned: was && share(was.mean) },
        ...{ low: share(estimate.interval[0]), high: share(estimate.interval[1]) },
      },
      change: this.difference(result, metric),
      pinned: since && { ...since, was: meanCell(then, metric) },
      trial: estimate && this.trial(row, told, told),
    };
  }

  histograms(cases: readonly CaseResult[], metric: MetricInfo): Histogram[] {
    const all = this.look.result;
    const counted = cases.filter((result) => result.metrics[metric.name]?.distribution.length > 0);
    if (metric.kind !== 'count' || counted.length === 0) return [];
    // Shared bins keep the columns in place from one case to the next.
    const { bins } = binsFor(counted.map((each) => ({ name: '', outcomes: each.metrics[metric.name].distribution })));
    return counted.map((result) => {
      const figures = result.metrics[metric.name];
      const columns = bins.map(({ from, to, label }) => {
        const within = figures.distribution.filter(({ value }) => value >= from && value <= to);
        const share = within.reduce((sum, { probability }) => sum + probability, 0);
        const chance = share === 0 ? 'not seen' : formatShare(Math.min(1, share), trialsCounted(figures));
        const trial = share > 0 ? this.trial({ result, metric }, from, to) : undefined;
        return { label, share, tip: `${from === to ? from : `${from} to ${to}`}: ${chance}`, trial };
      });
      return {
        metric: metricLabel(metric),
        case: caseLabel(all, result),
        series: all.variants.indexOf(result.variant),
        columns,
      };
    });
  }

  private pinned({ result }: Row): CaseResult[] {
    const figures = this.look.pinned.get(this.look.result.cases.indexOf(result)) ?? [];
    return figures.map((each) => ({ ...result, ...each }));
  }

  private difference(result: CaseResult, metric: MetricInfo): Difference | undefined {
    const change = changeOf(result, metric);
    if (!change) return undefined;
    const [low, high] = change.interval;
    return { text: changeCell({ baseline: undefined }, result, metric), sign: low * high > 0 ? Math.sign(low) : 0 };
  }

  /** Round ends, so that the bars do not all shift as the figures sharpen. */
  private scaleOf(rows: readonly Row[], byMetric: boolean): (value: number) => number {
    const values = rows.flatMap((row) => [
      ...[row.result, ...this.pinned(row)].map((each) => estimateOf(each, row.metric)?.mean ?? 0),
      byMetric ? (row.result.metrics[row.metric.name]?.quantiles?.[95] ?? 0) : 0,
    ]);
    const top = rows[0].metric.kind === 'flag' && byMetric ? 1 : roundUp(Math.max(...values));
    const bottom = -roundUp(-Math.min(0, ...values));
    return (value) => Math.min(1, Math.max(0, (value - bottom) / (top - bottom || 1)));
  }

  private trial({ result, metric }: Row, from: number | undefined, to: number | undefined): Trial {
    const { setups } = this.scenario.cases[this.look.result.cases.indexOf(result)];
    const { of, given } = setups[0].metrics[this.look.result.metrics.indexOf(metric)];
    const value = /^[\w.-]+$/.test(of) ? of : `(${of})`;
    const range = from === to ? `${value} == ${from}` : `${value} >= ${from} and ${value} <= ${to}`;
    const parts = [from !== undefined && range, given && `(${given})`].filter(Boolean);
    return { variant: result.variant, at: result.parameters, where: parts.join(' and ') || undefined };
  }
}

function roundUp(value: number): number {
  if (value <= 0) return 0;
  const power = 10 ** Math.floor(Math.log10(value));
  return power * ([1, 1.5, 2, 3, 4, 6, 8].find((factor) => factor * power >= value) ?? 10);
}
