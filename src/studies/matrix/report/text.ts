import type { Table } from '../../../report/document/model.js';
import { bullets, paragraph, tableText } from '../../../report/terminal-layout.js';
import { formatCount } from '../../../stats/figures.js';
import { matrixFindings, matrixMethod, worthNotes } from '../findings.js';
import type { Matrix } from '../result.js';
import { matrixTitle } from './document.js';
import { ends, priceTable, rankingTable, worthTable } from './tables.js';
import { sentences, viewOf } from './words.js';

/** A roster up to this size is printed whole. */
const WHOLE = 30;
const [FIRST, LAST, MOST_PRICES] = [15, 5, 5];

export function matrixText(matrix: Matrix, width: number): string {
  const view = viewOf(matrix);
  const count = view.entrants.length;
  const list = (items: string[]) => bullets(items, width);
  const titled = (title: string, table: Table) =>
    table.rows.length > 0 && `${paragraph(title, width)}\n${tableText(table, width)}`;
  const sections = sentences(
    paragraph(matrixTitle(view), width),
    list(matrixFindings(view)),
    count <= WHOLE
      ? titled('Ranking', rankingTable(view, ends(count, count, 0)))
      : titled(
          `Ranking: the first ${FIRST} and last ${LAST} of ${formatCount(count)}`,
          rankingTable(view, ends(count, FIRST, LAST)),
        ),
    titled('Most underpriced', priceTable(view, view.bargains.slice(0, MOST_PRICES))),
    titled('Most overpriced', priceTable(view, view.overpriced.slice(0, MOST_PRICES))),
    titled('What each characteristic is worth', worthTable(view)),
    list(sentences(...worthNotes(view), view.caveat, ...view.warnings)),
    paragraph(matrixMethod(view), width),
  );
  return `${sections.join('\n\n')}\n`;
}
