import type { Column, Table } from '../../../report/document/model.js';
import { bullets, naturalWidth, paragraph, tableText } from '../../../report/terminal-layout.js';
import type { CaseResult, MetricInfo, ScenarioResult } from '../../../stats/results.js';
import { findings, hasDeadStep, isDead } from '../findings.js';
import { tacticsTable } from './battle.js';
import { breakEvenNotes } from './break-even.js';
import { type CaseColumn, caseTable, changeCell, DEAD_STEP_NOTE, firstCases, keyColumns, meanCell } from './cells.js';
import {
  cutShortNote,
  firstNotes,
  illegalNotes,
  marksNote,
  routineSkipsNote,
  samplingNote,
  skipNotes,
} from './notes.js';

const MOST_CASES = 30;
const MOST_NOTES = 6;
const NARROWEST = 20;

/** A scenario's result as plain text no wider than `width`, ending in a newline. */
export function terminalReport(scenario: ScenarioResult, options: { width: number }): string {
  const width = Math.max(NARROWEST, options.width);
  const cases = firstCases(scenario, MOST_CASES);
  const list = (title: string, items: string[]) => (items.length > 0 ? `${title}\n${bullets(items, width)}` : '');

  const ownTactics = scenario.axes.length === 0 && tacticsTable(scenario, (line) => line.list === undefined);

  const sections = [
    [scenario.title, scenario['decided-by'] ?? []]
      .flat()
      .map((line) => paragraph(line, width))
      .join('\n'),
    ...tables(scenario, cases, width).map((table) => tableText(table, width)),
    cases.length < scenario.cases.length ? paragraph(cutShortNote(cases.length, scenario), width) : '',
    paragraph(marksNote(scenario), width),
    cases.some(hasDeadStep) ? paragraph(DEAD_STEP_NOTE, width) : '',
    ownTactics ? tableText(ownTactics, width) : '',
    list('Illegal cases', firstNotes(illegalNotes(scenario), MOST_NOTES, 'summary.csv')),
    list('Skipped steps', firstNotes(skipNotes(scenario, isDead), MOST_NOTES, 'steps.csv')),
    list('Break-even points', breakEvenNotes(scenario, MOST_NOTES)),
    list('Findings', findings(scenario)),
    paragraph(`${samplingNote(scenario)} ${routineSkipsNote(scenario)}`.trim(), width),
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}

function tables(scenario: ScenarioResult, cases: CaseResult[], width: number): Table[] {
  if (scenario.axes.length === 0) {
    const table = metricTable(scenario, cases);
    if (cases.length === 1 || naturalWidth(table) <= width) return [table];
  }
  return packedTables(scenario, cases, width);
}

/** A row for each metric, with the variants side by side. A lone case has room for its spread. */
function metricTable(scenario: ScenarioResult, cases: CaseResult[]): Table {
  const columns: (Column & { cell(metric: MetricInfo): string })[] = [{ title: 'metric', cell: ({ name }) => name }];
  for (const result of cases) {
    const title = cases.length > 1 ? result.variant : 'mean';
    columns.push({ title, figures: true, cell: (metric) => meanCell(result, metric) });
    if (result.variant === scenario.baseline) continue;
    columns.push({ title: 'change', figures: true, cell: (metric) => changeCell(scenario, result, metric) });
  }
  if (cases.length === 1 && scenario.metrics.some((metric) => metric.kind === 'count')) {
    for (const [title, percentile] of [
      ['5%', '5'],
      ['median', '50'],
      ['95%', '95'],
    ] as const) {
      const quantile = (metric: MetricInfo) => cases[0].metrics[metric.name]?.quantiles?.[percentile] ?? '';
      columns.push({ title, figures: true, cell: (metric) => (metric.kind === 'count' ? `${quantile(metric)}` : '') });
    }
  }
  return { columns, rows: scenario.metrics.map((metric) => columns.map((column) => column.cell(metric))) };
}

/** A row for each case, with as many metrics to a table as the width allows. */
function packedTables(scenario: ScenarioResult, cases: CaseResult[], width: number): Table[] {
  const keys = keyColumns(scenario);
  const groups: CaseColumn[][] = [];
  for (const metric of scenario.metrics) {
    const columns: CaseColumn[] = [{ title: metric.name, figures: true, cell: (result) => meanCell(result, metric) }];
    if (scenario.variants.length > 1) {
      columns.push({ title: 'change', figures: true, cell: (result) => changeCell(scenario, result, metric) });
    }
    const last = groups.at(-1);
    if (last && naturalWidth(caseTable(cases, [...last, ...columns])) <= width) last.push(...columns);
    else groups.push([...keys, ...columns]);
  }
  return groups.map((columns) => caseTable(cases, columns));
}
