import { casesOf, pointLabel, valueLabel } from '../../../report/cases.js';
import { axisChart } from '../../../report/charts/estimates.js';
import { documentFiles } from '../../../report/document/files.js';
import type { Block, Document, Table } from '../../../report/document/model.js';
import { type Bundle, type Destination, type Written, writeFolder } from '../../../report/folder.js';
import { jsonFile } from '../../../report/json.js';
import { metricLabel, pathLabel } from '../../../report/labels.js';
import { bullets, paragraph, tableText } from '../../../report/terminal-layout.js';
import { chartTitle, metricWords } from '../../../report/words.js';
import { formatChange, formatEstimate, unitOf } from '../../../stats/figures.js';
import { hasDeadStep } from '../../run/findings.js';
import { caseTable, changeCell, keyColumns, meanCell } from '../../run/report/cells.js';
import { chartBlock, intervalNote, quantities, subtitle } from '../../run/report/chart-parts.js';
import { csvFiles } from '../../run/report/csv-files.js';
import { firstNotes, illegalNotes, methodNote } from '../../run/report/notes.js';
import { makesNoDifference, type Tuning } from '../result.js';

const MOST_NOTES = 6;

export function tuningFindings(tuning: Tuning): string[] {
  const { tried, best, vary, change, crossings, ties, verdict } = tuning;
  const [[metric], [{ name, values }]] = [tried.metrics, tried.axes];
  const unit = unitOf(metric);
  const cases = casesOf(tried, tuning.variant);
  const atBest = cases.find(({ parameters }) => parameters[name] === best) ?? cases[0];
  const points = change && unit === 'chance' ? ' points' : '';
  const figure = (estimate: Tuning['reached']) => (change ? formatChange : formatEstimate)(estimate, unit) + points;
  const target = figure({ mean: tuning.target, interval: [tuning.target, tuning.target] });
  const subject = change
    ? `the change in ${metricWords(metric)} with ${tuning.variant}, against ${tried.baseline},`
    : `the ${metric.kind === 'flag' ? 'chance' : 'mean'} of ${metricWords(metric)}`;
  const [from, to] = [values[0], values[values.length - 1]];
  const reached = `${pathLabel(vary)} = ${best}: ${subject} is then ${figure(tuning.reached)}`;
  const isExact = atBest.method === 'exact';
  // An exact hit with one crossing round it leaves nothing more to say.
  const isPinned =
    isExact && verdict === 'met' && crossings.length === 1 && crossings[0][0] < best && best < crossings[0][1];
  const held = Object.keys(atBest.parameters)
    .filter((key) => key !== name)
    .map((key) => ({ name: key, values: [] }));
  const isIdle = makesNoDifference(tuning);
  return [
    isIdle && `${vary} makes no difference here: check its name, and that it is in play.`,
    {
      met: `The target of ${target} is met${isExact ? '' : ', as nearly as these dice can tell,'} at ${reached}.`,
      passed: `No value meets the target of ${target}, which falls between two steps. The closest is ${reached}.`,
      'out-of-reach': `The target of ${target} is out of reach from ${from} to ${to}. The closest is ${reached}.`,
    }[verdict],
    !isIdle && tiesFinding(tuning),
    verdict === 'out-of-reach' &&
      ties.length === 0 &&
      [from, to].includes(best) &&
      'That is an end of the range, so a wider one may come closer.',
    crossings.length > 0 &&
      !isPinned &&
      `It crosses the target between ${crossings.map((pair) => pair.join(' and ')).join(', and again between ')}.`,
    hasDeadStep(atBest) && 'A step is always skipped at that value, so the figure does not show what it would do.',
    tuning.compared === true && `Only ${tuning.variant} is varied: ${tried.baseline} stays as it is.`,
    !change && tuning.variant !== 'default' && `This is for the variant ${tuning.variant}.`,
    held.length > 0 && `The sweep is held at ${pointLabel(tried, atBest, held)}.`,
  ].filter((finding) => finding !== false);
}

function tiesFinding({ ties }: Tuning): string | false {
  if (ties.length === 0) return false;
  if (ties.length === 1) return `${ties[0]} comes just as close.`;
  return `${ties.length} other values that were tried come just as close, from ${ties[0]} to ${ties.at(-1)}.`;
}

function triedTable({ tried, variant, change }: Tuning): Table {
  const [metric] = tried.metrics;
  const cases = casesOf(tried, variant);
  return caseTable(cases, [
    ...keyColumns({ ...tried, variants: [variant] }),
    { title: metricLabel(metric), figures: true, cell: (result) => meanCell(result, metric) },
    ...(change
      ? [{ title: 'change', figures: true, cell: (result: (typeof cases)[0]) => changeCell(tried, result, metric) }]
      : []),
  ]);
}

export function tuningText(tuning: Tuning, width: number): string {
  const { tried } = tuning;
  const list = (items: string[]) => bullets(items, width);
  const sections = [
    paragraph(tried.title, width),
    list(tuningFindings(tuning)),
    tableText(triedTable(tuning), width),
    list(firstNotes(illegalNotes(tried), MOST_NOTES, 'summary.csv')),
    paragraph(methodNote(tried), width),
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}

function curve({ tried, variant, change, target, vary, best }: Tuning): Block {
  const [metric] = tried.metrics;
  const cases = casesOf(tried, variant);
  const { title, isChange, read } = quantities(tried, metric, cases)[change ? 1 : 0];
  const marks = cases.map((result, place) => ({ place, series: 0, ...read(result) }));
  const heading = {
    title: chartTitle(metric, pathLabel(vary)),
    subtitle: subtitle(
      metric,
      cases,
      `The orange line is the target; ${valueLabel(best)} comes closest.`,
      intervalNote(cases, 'Bands'),
    ),
  };
  const chart = { ...heading, unit: unitOf(metric), panels: [{ title, isChange, marks, target }] };
  return chartBlock(
    'tuning',
    heading,
    axisChart(chart, { title: pathLabel(vary), values: tried.axes[0].values as number[] }, [variant]),
  );
}

export function tuningDocument(tuning: Tuning): Document {
  const { tried } = tuning;
  const warnings = [...tried.warnings, ...illegalNotes(tried)];
  return {
    title: `Tuning: ${tried.title}`,
    blocks: [
      { kind: 'list', items: tuningFindings(tuning), tone: 'highlight' },
      ...(warnings.length > 0 ? [{ kind: 'list', items: warnings, tone: 'warning' } as const] : []),
      curve(tuning),
      { kind: 'heading', level: 2, text: 'Values tried' },
      { kind: 'table', ...triedTable(tuning) },
      { kind: 'paragraph', text: `Game: ${tried.game}. ${methodNote(tried)}`, quiet: true },
    ],
  };
}

/** Writes `<out>/<scenario id>/tune/`. */
export async function tuningFiles(tuning: Tuning, options: { png?: boolean }): Promise<Bundle> {
  return {
    'tuning.json': jsonFile(tuning),
    'summary.csv': (await csvFiles(tuning.tried))['summary.csv'],
    ...(await documentFiles(tuningDocument(tuning), options)),
  };
}

export async function writeTuning(tuning: Tuning, options: Destination): Promise<Written> {
  return writeFolder(options, `${tuning.tried.id}/tune`, await tuningFiles(tuning, options));
}
