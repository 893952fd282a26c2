import { type Cell, toCsv } from '../../../report/csv.js';
import { documentFiles } from '../../../report/document/files.js';
import { toMarkdown } from '../../../report/document/markdown.js';
import type { Block, Document, Table } from '../../../report/document/model.js';
import { type Destination, type Written, writeFolder } from '../../../report/folder.js';
import { jsonFile } from '../../../report/json.js';
import { bullets, paragraph, tableText } from '../../../report/terminal-layout.js';
import { shortened } from '../../../report/text.js';
import { formatCount, formatMean } from '../../../stats/figures.js';
import {
  caseWords,
  changeText,
  diffFindings,
  diffMethod,
  HAPPENED,
  nounOf,
  reasonOf,
  sizeText,
  unitIn,
} from '../findings.js';
import type { Diff, Place, Shift } from '../result.js';
import { movesChart } from './chart.js';

const [IN_TERMINAL, IN_COMMENT, IN_CHART, IN_REPORT] = [15, 20, 20, 200];
const LONGEST_CELL = 160;
const FOLDER = 'diff';

interface Section extends Table {
  heading: string;
  note: string;
}

const titleOf = ({ changed, undecided }: Diff) =>
  changed ? 'The results changed' : undecided ? 'A change could have been missed' : 'No change was found';

function cutNote(all: number, most: number): string {
  return all > most ? `Shows the first ${most} of ${formatCount(all)}; the report's summary.csv has them all.` : '';
}

/** Words go on the left and figures on the right. A column with nothing in it is left out. */
function section<Item>(
  heading: string,
  items: Item[],
  most: number,
  titles: [string[], string[]],
  row: (item: Item) => string[],
): Section {
  const rows = items.slice(0, most).map((item) => row(item).map((cell) => shortened(cell, LONGEST_CELL)));
  const columns = titles.flatMap((group, side) => group.map((title) => ({ title, figures: side === 1 })));
  const isUsed = (_: unknown, column: number) => rows.some((cells) => cells[column] !== '');
  const note = cutNote(items.length, most);
  return { heading, note, columns: columns.filter(isUsed), rows: rows.map((cells) => cells.filter(isUsed)) };
}

const PLACE = ['scenario', 'case', 'metric'];
const placeCells = (place: Place) => [place.scenario, caseWords(place), place.metric ?? ''];

function sections({ moved, differences }: Diff, most: number): Section[] {
  const order = Object.keys(HAPPENED);
  const gravestFirst = differences.toSorted((a, b) => order.indexOf(a.what) - order.indexOf(b.what));
  return [
    section('Moved', moved, most, [PLACE, ['old', 'new', 'change', 'size']], (shift) => [
      ...placeCells(shift),
      ...[shift.old, shift.new].map((figure) => formatMean(figure, unitIn(shift))),
      ...[changeText(shift), sizeText(shift)],
    ]),
    section('Other differences', gravestFirst, most, [['what', ...PLACE, 'reason'], []], (each) => [
      `${nounOf(each)} ${HAPPENED[each.what]}`,
      ...placeCells(each),
      reasonOf(each) ?? '',
    ]),
  ].filter(({ rows }) => rows.length > 0);
}

export function diffText(result: Diff, width: number): string {
  const parts = [
    titleOf(result),
    bullets(diffFindings(result), width),
    ...sections(result, IN_TERMINAL).flatMap((each) => [tableText(each, width), paragraph(each.note, width)]),
    paragraph(diffMethod(result), width),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

function diffDocument(result: Diff, most: number, chart?: Block): Document {
  const quiet = (text: string): Block | false => text !== '' && { kind: 'paragraph', text, quiet: true };
  const { warnings } = result;
  const more = warnings.length > most ? [`The report's diff.json has all ${warnings.length} warnings.`] : [];
  const blocks: (Block | false)[] = [
    { kind: 'list', items: diffFindings(result), tone: 'highlight' },
    warnings.length > 0 && { kind: 'list', items: [...warnings.slice(0, most), ...more], tone: 'warning' },
    chart ?? false,
    ...sections(result, most).flatMap(({ heading, note, ...table }): (Block | false)[] => [
      { kind: 'heading', level: 2, text: heading },
      { kind: 'table', ...table },
      quiet(note),
    ]),
    quiet(diffMethod(result)),
  ];
  return { title: `Balance diff: ${titleOf(result).toLowerCase()}`, blocks: blocks.filter((block) => block !== false) };
}

/** Short, and with no link to a file, so that it can be posted as it is. */
export function diffComment(result: Diff): string {
  return toMarkdown(diffDocument(result, IN_COMMENT));
}

function summaryCsv({ moved, tolerated, differences, unresolved, uncompared }: Diff): Promise<string> {
  const header = 'what scenario variant parameters metric reason old new change low high size detectable'.split(' ');
  const row = (what: string, place: Place & Partial<Shift> & { reason?: string }): Cell[] => [
    ...[what, place.scenario, place.variant, place.parameters && JSON.stringify(place.parameters), place.metric],
    ...[place.reason, place.old?.mean, place.new?.mean, place.change, place.range?.[0], place.range?.[1]],
    ...[place.size, place.detectable],
  ];
  return toCsv(header, [
    ...moved.map((shift) => row('moved', shift)),
    ...differences.map((each) => row(each.what, { ...each, reason: reasonOf(each) })),
    ...Object.entries({ tolerated, unresolved, uncompared }).flatMap(([what, all]) =>
      all.map((each) => row(what, each)),
    ),
  ]);
}

/** Writes `<out>/diff/`. */
export async function writeDiff(result: Diff, options: Destination): Promise<Written> {
  const { moved } = result;
  const chart = moved.length > 0 ? movesChart(moved.slice(0, IN_CHART), cutNote(moved.length, IN_CHART)) : undefined;
  return writeFolder(options, FOLDER, {
    'diff.json': jsonFile(result),
    'summary.csv': await summaryCsv(result),
    ...(await documentFiles(diffDocument(result, IN_REPORT, chart), options)),
  });
}
