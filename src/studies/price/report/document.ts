import { barChart } from '../../../report/charts/estimates.js';
import { heading, list } from '../../../report/document/blocks.js';
import type { Block, Document } from '../../../report/document/model.js';
import { distinct } from '../../../report/text.js';
import { formatCost, formatEstimate } from '../../../stats/figures.js';
import type { Estimate } from '../../../stats/results.js';
import { mapped } from '../../common/lineup/regression.js';
import type { Pricing } from '../result.js';
import {
  byValue,
  fairOf,
  fairText,
  findingsOf,
  formulaNotes,
  formulaTable,
  methodOf,
  priceTable,
  titleOf,
} from './words.js';

/** From each end of the roster. */
const MOST_DRAWN = 20;

function bars(
  name: string,
  title: string,
  axis: string,
  unit: 'chance' | 'number',
  isChange: boolean,
  rows: [name: string, estimate: Estimate, text: string][],
): Block {
  const marks = rows.map(([label, estimate, text], place) => ({
    place,
    series: 0,
    estimate,
    text,
    tip: `${label}: ${text}`,
  }));
  const spec = barChart(
    { title, subtitle: 'Lines are 95% intervals.', unit, panels: [{ title: axis, isChange, marks }] },
    distinct(rows.map(([label]) => label)),
  );
  return { kind: 'chart', name, title, spec };
}

export function priceDocument(pricing: Pricing): Document {
  const sorted = byValue(pricing);
  const drawn = sorted.filter((_, place) => place < MOST_DRAWN || place >= sorted.length - MOST_DRAWN);
  const { terms } = pricing.formula;
  const { before, after } = pricing.check;
  const notes = list(formulaNotes(pricing));
  return {
    title: titleOf(pricing),
    blocks: [
      ...list(findingsOf(pricing), 'highlight'),
      ...list(pricing.warnings, 'warning'),
      heading('Fair costs'),
      bars(
        'fair-costs',
        'How far each fair cost is from the present one',
        'Change in cost, in percent',
        'number',
        true,
        drawn.map((each) => [
          each.name,
          mapped(fairOf(each), (fair) => 100 * (fair / each.cost - 1)),
          `${each.cost} to ${fairText(each)}`,
        ]),
      ),
      { kind: 'table', ...priceTable(sorted) },
      heading('Does the advice work?'),
      bars(
        'spread',
        'How far from even a match of equal points typically is',
        'Distance from a score of 50%',
        'chance',
        false,
        [
          ['Present costs', before.spread, formatEstimate(before.spread, 'chance')],
          ['Suggested costs', after.spread, formatEstimate(after.spread, 'chance')],
        ],
      ),
      {
        kind: 'paragraph',
        text: 'No costs bring this to 0. Forces also differ by their mission, by whom they meet, and by the points that they cannot spend.',
      },
      ...(notes.length > 0 ? [heading('A formula for new fighters')] : []),
      ...(terms.length > 0
        ? [
            bars(
              'formula',
              'What one more of each is worth',
              'Points',
              'number',
              true,
              terms.map((term) => [term.name, term, formatCost(term)]),
            ),
            { kind: 'table' as const, ...formulaTable(pricing) },
          ]
        : []),
      ...notes,
      heading('How the battles were set up'),
      ...list(pricing.setUp),
      { kind: 'paragraph', text: methodOf(pricing), quiet: true },
    ],
  };
}
