import stringWidth from 'string-width';
import type { Table } from './document/model.js';
import { printable, wrapped } from './text.js';

const GUTTER = 2;
/** A column of words is not squeezed below this while figures can give way instead. */
const NARROWEST_WORDS = 10;

/** Text wrapped to the width, with later lines hanging under the first. */
export function paragraph(text: string, width: number, bullet = ''): string {
  // A margin must not be parted from its figure.
  const joined = printable(text).replaceAll(' ± ', '\0±\0');
  const lines = wrapped(joined, width - bullet.length, (line) => stringWidth(line.replaceAll('\0', ' ')));
  return bullet + lines.join(`\n${' '.repeat(bullet.length)}`).replaceAll('\0', ' ');
}

export function bullets(items: readonly string[], width: number): string {
  return items.map((item) => paragraph(item, width, '- ')).join('\n');
}

/** The width that a table takes when nothing in it is wrapped. */
export function naturalWidth(table: Table): number {
  return total(columnWidths(table, true));
}

/** A table without borders. To fit, it wraps the titles over figures, then words, and figures only as a last resort. */
export function tableText(table: Table, width: number): string {
  const { columns, rows } = table;
  const widths = columnWidths(table, true);
  const bodies = columnWidths(table, false);
  squeeze(widths, width, (index) => Math.max(columns[index].figures ? bodies[index] : 0, NARROWEST_WORDS));
  squeeze(widths, width, (index) => (columns[index].figures ? bodies[index] : 4));
  squeeze(widths, width, () => 2);

  const lines = (cells: string[]): string[] => {
    const parts = cells.map((cell, index) => wrapped(printable(cell), widths[index], stringWidth));
    return Array.from({ length: Math.max(...parts.map((part) => part.length)) }, (_, line) => {
      const padded = parts.map((part, index) => pad(part[line] ?? '', widths[index], columns[index].figures));
      return padded.join(' '.repeat(GUTTER)).trimEnd();
    });
  };
  const rule = widths.map((each) => '─'.repeat(each)).join(' '.repeat(GUTTER));
  return [...lines(columns.map((column) => column.title)), rule, ...rows.flatMap(lines)].join('\n');
}

function columnWidths({ columns, rows }: Table, withTitles: boolean): number[] {
  return columns.map((column, index) => {
    const texts = [withTitles ? column.title : '', ...rows.map((row) => row[index])];
    return texts.reduce((most, text) => Math.max(most, stringWidth(printable(text))), 1);
  });
}

function total(widths: number[]): number {
  return widths.reduce((sum, each) => sum + each + GUTTER, -GUTTER);
}

/** Takes from the widest column that is above its floor, until the table fits or none is. */
function squeeze(widths: number[], width: number, floor: (index: number) => number): void {
  while (total(widths) > width) {
    const spare = widths.map((each, index) => (each > floor(index) ? each : 0));
    const widest = Math.max(...spare);
    if (widest === 0) return;
    widths[spare.indexOf(widest)]--;
  }
}

function pad(text: string, width: number, right = false): string {
  const space = ' '.repeat(Math.max(0, width - stringWidth(text)));
  return right ? space + text : text + space;
}
