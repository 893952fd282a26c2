import { createHash } from 'node:crypto';
import { address, escaped } from '../text.js';
import { SCRIPT, STYLE } from './html-assets.js';
import type { Block, Column, Document, Table } from './model.js';
import { filmHtml } from './watching.js';

/** How many letters fit across a phone, and how many a cell of words needs before it wraps. */
const [PHONE_LETTERS, SHORT_TEXT] = [42, 14];

/** One page that needs no other file and no network. `drawings` holds each chart's SVG by its name, and then the one for a phone. */
export function toHtml(document: Document, drawings: Map<string, string>): string {
  const scriptHash = createHash('sha256').update(SCRIPT).digest('base64');
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}'`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${escaped(document.title)}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<h1>${escaped(document.title)}</h1>
${blocksHtml(document, drawings)}
</main>
<div id="tip" role="tooltip" hidden></div>
<script>${SCRIPT}</script>
</body>
</html>
`;
}

export function blocksHtml({ blocks }: Document, drawings: Map<string, string>): string {
  return blocks.map((block) => render(block, drawings)).join('\n');
}

function render(block: Block, drawings: Map<string, string>): string {
  switch (block.kind) {
    case 'heading':
      return `<h${block.level}>${escaped(block.text)}</h${block.level}>`;
    case 'paragraph':
      return `<p${block.quiet ? ' class="quiet"' : ''}>${escaped(block.text)}</p>`;
    case 'list': {
      const items = block.items.map((item) => `<li>${escaped(item).replaceAll(' ± ', '&nbsp;±&nbsp;')}</li>`);
      return `<ul${block.tone ? ` class="${block.tone}"` : ''}>\n${items.join('\n')}\n</ul>`;
    }
    case 'table':
      return table(block);
    case 'chart':
      return `<figure aria-label="${escaped(block.title)}">${drawings.get(block.name)}</figure>`;
    case 'film':
      return `<h2>${escaped(block.title)}</h2>\n${filmHtml(block)}`;
    case 'preformatted':
      return `<pre>${block.text.split(/\r?\n/).map(escaped).join('\n')}</pre>`;
  }
}

function table({ columns, rows, links }: Table): string {
  const style = (column: Column) => (column.figures ? ' class="figures"' : '');
  // On a phone each row of a wide table is a card, whose cells say what they are.
  const longest = (texts: string[]) => texts.reduce((most, text) => Math.max(most, text.length), 0);
  const needs = columns.map(({ title, figures }, place) => {
    const cells = longest(rows.map((row) => row[place] ?? ''));
    return 2 + Math.max(longest(title.split(' ')), figures ? cells : Math.min(cells, SHORT_TEXT));
  });
  const isWide = needs.reduce((sum, each) => sum + each, 0) > PHONE_LETTERS;
  const label = (column: Column) => (isWide ? ` data-label="${escaped(column.title)}"` : '');
  const head = columns.map((column) => `<th scope="col"${style(column)}>${escaped(column.title)}</th>`);
  const body = rows.map((row, place) => {
    const texts = row.map(escaped);
    if (links) texts[0] = `<a href="${address(links[place])}/report.html">${texts[0]}</a>`;
    const cells = texts.map((text, index) => `<td${style(columns[index])}${label(columns[index])}>${text}</td>`);
    return `<tr>${cells.join('')}</tr>`;
  });
  return `<div class="table${isWide ? ' wide' : ''}" tabindex="0"><table>
<thead><tr>${head.join('')}</tr></thead>
<tbody>
${body.join('\n')}
</tbody>
</table></div>`;
}
