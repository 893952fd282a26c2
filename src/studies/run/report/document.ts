import { estimateOf, valueLabel } from '../../../report/cases.js';
import type { Block, Document } from '../../../report/document/model.js';
import { metricLabel } from '../../../report/labels.js';
import { shortened, thinned } from '../../../report/text.js';
import { trialsCounted } from '../../../report/unseen.js';
import { formatBeside, formatShare } from '../../../stats/figures.js';
import type { CaseResult, MetricInfo, Ruling, ScenarioResult, ToldTrial } from '../../../stats/results.js';
import { findings, hasDeadStep } from '../findings.js';
import { battleSections } from './battle.js';
import { breakEvenNotes } from './break-even.js';
import { type CaseColumn, caseTable, changeCell, DEAD_STEP_NOTE, firstCases, keyColumns, meanCell } from './cells.js';
import { type ChartPlan, MOST_CHARTED, planCharts } from './charts.js';
import { PERCENTILES } from './csv-files.js';
import { filmOf } from './film.js';
import { cutShortNote, firstNotes, illegalNotes, methodNote, skipNotes } from './notes.js';
import { toldLabel, toldText } from './told.js';

const MOST_CASES = 60;
const MOST_NOTES = 40;
const TOLD_WIDTH = 100;
const MOST_THRESHOLDS = 8;
/** A value that is reached less often than this gets no "at least" column while there are commoner ones. */
const RARE = 0.001;

/** The report of one scenario's run. */
export function runDocument(scenario: ScenarioResult): Document {
  const cases = firstCases(scenario, MOST_CASES);
  const charts = planCharts(scenario);
  const paragraphs = [scenario['decided-by'], ...(scenario.description?.split(/\n\s*\n/) ?? [])].filter(
    (text): text is string => Boolean(text?.trim()),
  );
  return {
    title: scenario.title,
    blocks: [
      ...paragraphs.map((text): Block => ({ kind: 'paragraph', text })),
      note(`Game: ${scenario.game}. ${methodNote(scenario)}`),
      ...listSection('Findings', findings(scenario), 'highlight'),
      ...listSection('Break-even points', breakEvenNotes(scenario, MOST_NOTES)),
      ...listSection('Warnings', firstNotes(scenario.warnings, MOST_NOTES, 'results.json'), 'warning'),
      ...charts.overview,
      ...battleSections(scenario),
      ...filmSection(scenario.example),
      ...scenario.metrics.flatMap((metric) => metricSection(scenario, cases, metric, charts)),
      ...listSection('Skipped steps', firstNotes(skipNotes(scenario), MOST_NOTES, 'steps.csv')),
      ...listSection('Illegal cases', firstNotes(illegalNotes(scenario), MOST_NOTES, 'summary.csv')),
      ...rulingsSection(scenario.rulings),
      ...exampleSection(scenario.example),
    ],
  };
}

function note(text: string): Block {
  return { kind: 'paragraph', text, quiet: true };
}

export function listSection(text: string, items: string[], tone?: 'highlight' | 'warning'): Block[] {
  if (items.length === 0) return [];
  return [
    { kind: 'heading', level: 2, text },
    { kind: 'list', items, tone },
  ];
}

function metricSection(scenario: ScenarioResult, cases: CaseResult[], metric: MetricInfo, charts: ChartPlan): Block[] {
  const plan = charts.metrics.get(metric);
  const blocks: Block[] = [{ kind: 'heading', level: 2, text: metricLabel(metric) }];
  if (metric.meaning) blocks.push({ kind: 'paragraph', text: `${metric.name}: ${metric.meaning}.` });
  if (metric.given) blocks.push({ kind: 'paragraph', text: `Counted only when ${metric.given}.` });
  blocks.push(...(plan?.means ?? [note(`Only the first ${MOST_CHARTED} metrics are charted.`)]));
  blocks.push({ kind: 'table', ...caseTable(cases, [...keyColumns(scenario), ...summaryColumns(scenario, metric)]) });
  if (cases.some(hasDeadStep)) blocks.push(note(DEAD_STEP_NOTE));
  if (cases.length < scenario.cases.length) blocks.push(note(cutShortNote(cases.length, scenario)));

  const thresholds = metric.kind === 'count' ? atLeastColumns(cases, metric) : [];
  if (thresholds.length === 0) return blocks;
  const legal = cases.filter((result) => result.illegal === undefined);
  return [
    ...blocks,
    { kind: 'heading', level: 3, text: 'Distribution and "at least" chances' },
    ...(plan?.distribution ?? []),
    { kind: 'table', ...caseTable(legal, [...keyColumns(scenario), ...thresholds]) },
  ];
}

function summaryColumns(scenario: ScenarioResult, metric: MetricInfo): CaseColumn[] {
  const column = (title: string, cell: CaseColumn['cell']): CaseColumn => ({ title, figures: true, cell });
  const columns = [column(metric.kind === 'flag' ? 'chance' : 'mean', (result) => meanCell(result, metric))];
  if (scenario.variants.length > 1) {
    const title = metric.kind === 'flag' ? 'change (points)' : 'change';
    columns.push(column(title, (result) => changeCell(scenario, result, metric)));
  }
  if (scenario.cases.some((result) => result.metrics[metric.name]?.sd != null)) {
    columns.push(column('sd', (result) => sdCell(result, metric)));
  }
  for (const percentile of metric.kind === 'count' ? PERCENTILES : []) {
    const title = percentile === '50' ? 'median' : `${percentile}%`;
    columns.push(column(title, (result) => String(result.metrics[metric.name]?.quantiles?.[percentile] ?? '')));
  }
  return columns;
}

function sdCell(result: CaseResult, metric: MetricInfo): string {
  const estimate = estimateOf(result, metric);
  const sd = result.metrics[metric.name]?.sd;
  return estimate && sd != null ? formatBeside(sd, estimate) : '';
}

function atLeastColumns(cases: CaseResult[], metric: MetricInfo): CaseColumn[] {
  const outcomes = cases.flatMap((result) => result.metrics[metric.name]?.distribution ?? []);
  // The lowest value of all is always reached, so it says nothing.
  const lowest = outcomes.reduce((least, outcome) => Math.min(least, outcome.value), Number.POSITIVE_INFINITY);
  const above = outcomes.filter((outcome) => outcome.value > lowest);
  const telling = above.filter((outcome) => outcome['at-least'] >= RARE && outcome['at-least'] <= 1 - RARE);
  const valuesOf = (some: typeof outcomes) => [...new Set(some.map(({ value }) => value))].sort((a, b) => a - b);
  const all = valuesOf(above);
  const values = all.length <= MOST_THRESHOLDS || telling.length === 0 ? all : valuesOf(telling);
  return thinned(values, MOST_THRESHOLDS).map((value) => ({
    title: `≥ ${value}`,
    figures: true,
    cell: (result) => atLeastCell(result, metric, value),
  }));
}

function atLeastCell(result: CaseResult, metric: MetricInfo, value: number): string {
  const figures = result.metrics[metric.name];
  if (!figures?.distribution?.length) return '';
  const outcome = figures.distribution.find((each) => each.value >= value);
  if (!outcome) return result.method === 'exact' ? '0%' : 'never';
  return formatShare(outcome['at-least'], trialsCounted(figures));
}

function filmSection(example: ToldTrial | undefined): Block[] {
  return example?.reel ? [{ kind: 'film', ...filmOf(`Watch a battle: ${toldLabel(example)}`, example.reel) }] : [];
}

function exampleSection(example: ToldTrial | undefined): Block[] {
  if (!example) return [];
  return [
    { kind: 'heading', level: 2, text: 'One trial, die by die' },
    note(`${toldLabel(example)}. "steelyard replay" tells any other.`),
    { kind: 'preformatted', text: toldText(example, TOLD_WIDTH) },
  ];
}

export function rulingsSection(rulings: Ruling[]): Block[] {
  const heading: Block = { kind: 'heading', level: 2, text: 'Rulings in force' };
  if (rulings.length === 0) return [heading, note('No knob was changed, and no disputed reading bears on this.')];
  const columns = ['knob', 'value', 'status', 'meaning'].map((title) => ({ title }));
  const changedFirst = rulings.toSorted((one, other) => Number(other.changed) - Number(one.changed));
  return [heading, { kind: 'table', columns, rows: changedFirst.map(rulingRow) }];
}

function rulingRow(ruling: Ruling): string[] {
  const scope = [ruling.fighter && `for ${ruling.fighter}`, ruling.variants && `in ${ruling.variants.join(', ')}`];
  const values = [shortened(ruling.values.map(valueLabel).join(', '), 120), ...scope].filter(Boolean).join(' ');
  const status = ruling.changed ? `changed from ${valueLabel(ruling.default)}` : 'default';
  return [`${ruling.rule}.${ruling.knob}`, values, ruling.disputed ? `${status}; disputed` : status, ruling.meaning];
}
