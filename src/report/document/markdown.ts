import { address, printable } from '../text.js';
import type { Block, Document, Table } from './model.js';

/** GitHub-flavoured Markdown. A chart is a link to its SVG file, beside the document. */
export function toMarkdown(document: Document): string {
  return `${[`# ${escaped(document.title)}`, ...document.blocks.flatMap(render)].join('\n\n')}\n`;
}

function render(block: Block): string | [] {
  switch (block.kind) {
    case 'heading':
      return `${'#'.repeat(block.level)} ${escaped(block.text)}`;
    case 'paragraph':
      return prose(block.text);
    case 'list':
      return block.items.map((item) => `- ${prose(item)}`).join('\n');
    case 'table':
      return table(block);
    case 'chart':
      return `![${escaped(block.title)}](${block.name}.svg)`;
    case 'film':
      return [];
    case 'preformatted':
      return fenced(block.text);
  }
}

function table({ columns, rows, links }: Table): string {
  const line = (cells: string[]) => `| ${cells.join(' | ')} |`;
  const head = columns.map((column) => escaped(column.title));
  const rule = columns.map((column) => (column.figures ? '---:' : '---'));
  const body = rows.map((row, place) => {
    const [first, ...rest] = row.map(escaped);
    return [links ? `[${first}](${address(links[place])}/report.md)` : first, ...rest];
  });
  return [head, rule, ...body].map(line).join('\n');
}

function fenced(text: string): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longestRun + 1);
  return [fence, ...text.split(/\r?\n/).map(printable), fence].join('\n');
}

/** At the start of a line, more characters have a meaning. */
function prose(text: string): string {
  return escaped(text)
    .replace(/^[-+=>]/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

function escaped(text: string): string {
  return printable(text)
    .trim()
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replace(/[\\`*_[\]|~#$@]|:(?=\/\/)|(?<=www)\./gi, '\\$&');
}
