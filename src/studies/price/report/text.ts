import { bullets, paragraph, tableText } from '../../../report/terminal-layout.js';
import type { Pricing } from '../result.js';
import { byValue, findingsOf, formulaNotes, formulaTable, methodOf, priceTable, titleOf } from './words.js';

/** A roster up to this size is printed whole. */
const WHOLE = 40;

export function priceText(pricing: Pricing, width: number): string {
  const list = (items: string[]) => bullets(items, width);
  const sorted = byValue(pricing);
  const isWhole = sorted.length <= WHOLE;
  const sections = [
    paragraph(titleOf(pricing), width),
    list(findingsOf(pricing)),
    !isWhole && paragraph(`The ${WHOLE / 2} at each end; the report has all.`, width),
    tableText(priceTable(isWhole ? sorted : [...sorted.slice(0, WHOLE / 2), ...sorted.slice(-WHOLE / 2)]), width),
    pricing.formula.terms.length > 0 && tableText(formulaTable(pricing), width),
    list(formulaNotes(pricing)),
    paragraph(methodOf(pricing), width),
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}
