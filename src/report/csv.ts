import { writeToString } from 'fast-csv';

export type Cell = string | number | boolean | null | undefined;

const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r])/;
const NEGATIVE_NUMBER = /^-\d+(\.\d+)?$/;

/** UTF-8 with a header row. Text that a spreadsheet would run gets a leading apostrophe; numbers stay numbers. */
export function toCsv(header: string[], rows: Cell[][]): Promise<string> {
  const lines = [header, ...rows].map((row) => row.map(inert));
  return writeToString(lines, { includeEndRowDelimiter: true });
}

function inert(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  // The writer drops NULs, which would uncover a formula behind one.
  const text = cell.replaceAll('\0', '');
  return FORMULA.test(text) && !NEGATIVE_NUMBER.test(text) ? `'${text}` : text;
}
