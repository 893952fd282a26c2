import { Misread } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { listed } from '../../core/names.js';
import { shown } from '../../core/printed.js';
import { type Lexicon, NAME } from './headings.js';
import { isBookkeeping, isFilled, type Layout, layoutOf, rowOf } from './layout.js';
import { BadRow, badRow, type Cell, emptyRow, type Log, type Row, type Value } from './rows.js';

/** A sheet of a workbook, or a file of separated values. */
export interface Sheet {
  /** As messages name it. */
  readonly file: string;
  readonly lines: readonly (readonly Value[])[];
  /** Cells are told apart only by separators, so one too many shifts the rest of its row. */
  readonly separated?: boolean;
}

interface Header {
  readonly texts: readonly string[];
  readonly layout: Layout;
  /** In lines. */
  readonly height: number;
}

const SUMMARY = /^((sub|grand) ?-?)?(totals?|sum)\b:?( (cost|points|pts|credits))?:?$/i;

const isNumeric = (text: string) => /^[+-]?\d[\d.,/"+ -]*$/.test(text);
const isWritten = (text: string) => !/^[-=_: ]*$/.test(text);

/** The rows of every table in a sheet. Undefined if it has no line of headings. */
export function readSheet(sheet: Sheet, lexicon: Lexicon, log: Log): Row[] | undefined {
  const { file, lines } = sheet;
  const texts = (index: number) => (lines[index] ?? []).map(({ text }) => text);
  const rows: Row[] = [];
  const above: BadRow[] = [];
  let header: Header | undefined;
  let last: Row | undefined;
  let count = 0;
  for (let index = 0; index < lines.length; index++) {
    const line = texts(index);
    if (!line.some(isWritten)) continue;
    if (++count > LIMITS.rosterRows)
      throw new Misread(`There are more than ${LIMITS.rosterRows} rows, which is the limit.`);
    if (line.findLastIndex(Boolean) >= LIMITS.rosterColumns)
      throw new Misread(`There are more than ${LIMITS.rosterColumns} columns, which is the limit.`);
    const place = { file, line: index + 1 };
    const found = headerAt(line, texts(index + 1), lexicon, header !== undefined);
    if (found) {
      [header, last] = [found, undefined];
      checkHeader(found, place, log);
      index += found.height - 1;
    } else if (!header) {
      if (line.filter(isNumeric).length > 1)
        above.push(new BadRow(place, `Row ${place.line}: It is above the headings.`));
    } else if (header.layout.hasNames && !header.layout.clash) {
      const row = rowOf(
        header.layout,
        cellsOf(sheet, index, header),
        emptyRow(header.layout.kind, place, `Row ${place.line}`),
      );
      const spilt = sheet.separated && line.slice(header.texts.length).some(Boolean);
      const fate = fateOf(row, line, last);
      if (fate instanceof BadRow) log.skip(fate);
      else if (spilt) log.refuse(badRow(row, undefined, SPILT));
      else if (fate === 'more weapons') last?.weapons.push(...row.weapons);
      else rows.push(row);
      if (fate !== 'more weapons') last = rows.at(-1) === row ? row : undefined;
    }
  }
  if (!header) return undefined;
  for (const each of above) log.skip(each);
  return rows;
}

const SPILT = 'It has more cells than there are headings. Put quotes round any cell that holds the separator.';

/** A further table in the same sheet must look more clearly like one, since a row of data may hold `S` and `T`. */
function headerAt(line: readonly string[], next: readonly string[], lexicon: Lexicon, further: boolean) {
  const written = line.filter(isWritten);
  if (written.filter(isNumeric).length * 2 >= written.length) return undefined;
  const stacked = stack(line, next, lexicon);
  const texts = [...(stacked ?? line)];
  const known = texts.filter((text) => lexicon.read(text)).length;
  if (known < 2 || (further && known * 2 < written.length)) return undefined;
  let layout = layoutOf(texts, lexicon);
  const first = texts.findIndex(Boolean);
  if (!layout.hasNames && !further && first > 0) {
    // The corner of a table is often left empty.
    texts[first - 1] = 'name';
    layout = layoutOf(texts, lexicon);
  }
  const enough = layout.hasNames
    ? layout.roles.some((role) => role?.to === 'weapon') || layout.figures > 0
    : !further && layout.figures > 1;
  return enough ? { texts, layout, height: stacked ? 2 : 1 } : undefined;
}

/** Headings on two lines, as on a card: `Rng` over `S` and `L`. */
function stack(upper: readonly string[], lower: readonly string[], lexicon: Lexicon): string[] | undefined {
  const isTitle = upper.findLastIndex(Boolean) === 0;
  if (isTitle || lower.some(isNumeric)) return undefined;
  let over = '';
  let under: string[] = [];
  let joined = 0;
  const texts = Array.from({ length: Math.max(upper.length, lower.length) }, (_, index) => {
    const [top = '', bottom = ''] = [upper[index], lower[index]];
    // An upper heading reaches until one below it comes again: the S after `Acc` over S and L is Strength.
    if (top || under.includes(bottom)) [over, under] = [top, []];
    under.push(bottom);
    const both = `${over} ${bottom}`;
    if (!over || !isWritten(bottom) || !lexicon.read(both)) return isWritten(bottom) ? bottom : top;
    joined++;
    return both;
  });
  return joined > 1 ? texts : undefined;
}

function checkHeader({ texts, layout }: Header, place: { file: string; line: number }, log: Log): void {
  const title = `Row ${place.line}`;
  if (!layout.hasNames) log.faults.push(new BadRow(place, `${title}: No column holds names. Head one "Name".`));
  if (layout.clash) {
    const columns = layout.clash.map((index) => `${letters(index)} ${shown(texts[index])}`).join(' and ');
    const message = `${title}: The columns ${columns} give the same thing. Rename or remove one.`;
    log.faults.push(new BadRow({ ...place, column: layout.clash[1] + 1 }, message));
  }
  noteUnread(texts, layout, place, log);
}

export function noteUnread(texts: readonly string[], { roles }: Layout, place: Row['place'], log: Log): void {
  const unread = texts.filter((text, index) => !roles[index] && !isBookkeeping(text)).map(shown);
  if (unread.length > 0) log.note(place, `Not read: ${listed(unread, 'and')}.`);
}

function cellsOf({ file, lines }: Sheet, index: number, { texts }: Header): Cell[] {
  return texts.map((heading, column) => ({
    ...(lines[index][column] ?? { text: '' }),
    place: { file, line: index + 1, column: column + 1 },
    column: `column ${letters(column)} ${shown(heading)}`,
  }));
}

/** Sheets also hold subheadings, footnotes and totals, and a fighter's second weapon often has a row to itself. */
function fateOf(row: Row, line: readonly string[], last: Row | undefined): BadRow | 'card' | 'more weapons' {
  const own = [...row.cells].filter(([id, cell]) => id !== NAME && isFilled(cell)).map(([id]) => id);
  const first = line.find(isWritten) as string;
  if (SUMMARY.test(row.name || first)) return badRow(row, undefined, 'It sums up other rows.');
  if (own.length === 0 && row.weapons.length > 0 && last && (row.name === '' || row.name === last.name))
    return 'more weapons';
  const bare = row.weapons.length === 0 && (own.length === 0 || (row.name === '' && own.join() === 'cost'));
  const remark = row.name === '' && line.filter(isWritten).length === 1;
  if (!bare && !remark) return 'card';
  return badRow(row, undefined, row.name ? 'It has no figures.' : `${shown(first)} is no ${row.kind}.`);
}

/** A column as a spreadsheet calls it. */
function letters(index: number): string {
  return (index >= 26 ? letters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}
