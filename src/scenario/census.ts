import { LIMITS } from '../core/limits.js';
import type { Token } from './yaml-tokens.js';

const SECTIONS: ReadonlyMap<string, readonly [limit: number, noun: string]> = new Map([
  ['fighters', [LIMITS.fighters, 'fighters']],
  ['steps', [LIMITS.steps, 'steps']],
  ['terrain', [LIMITS.terrain, 'pieces of terrain']],
  ['metrics', [LIMITS.metrics, 'metrics']],
  ['rolls', [LIMITS.metrics, 'rolls']],
  ['house-rules', [LIMITS.houseRules, 'house rules']],
  ['sweep', [LIMITS.axes, 'axes']],
  ['variants', [LIMITS.cases, 'variants']],
]);

/** Near a limit, the section's own reader judges: it knows which entries are blank, and tells the other problems too. */
const MARGIN = 2;

const OPENINGS = ['flow-seq-start', 'flow-map-start'];

/** Counts the entries of a scenario's sections as tokens go by, so that one far past its limit is never parsed. */
export class Census {
  /** The colon of the file's first key, with which the other sections line up. */
  private root?: Token;
  private section?: { key: Token; limit: number; noun: string; entries: number; first?: Token };

  count(token: Token, before: Token | undefined): { offset: number; message: string } | undefined {
    if (token.type === 'map-value-ind' && before) {
      this.root ??= token;
      if (token.depth > 0 ? token.depth === this.root.depth : linesUp(token, this.root)) {
        const [limit, noun] = SECTIONS.get(before.source.replace(/["']/g, '')) ?? [];
        this.section = limit && noun ? { key: before, limit, noun, entries: 0 } : undefined;
        return undefined;
      }
    }
    const { section } = this;
    if (!section) return undefined;
    if (OPENINGS.includes(token.type) || leadsLine(token)) section.first ??= token;
    if (!section.first || !marksEntry(token, section.first) || ++section.entries <= MARGIN * section.limit)
      return undefined;
    const message = `There are more than ${section.limit} ${section.noun}, which is the limit.`;
    return { offset: section.key.offset, message };
  }
}

/** The dash or the colon that makes a line an entry of a list or a mapping. */
function leadsLine({ type, depth, indicators }: Token): boolean {
  return depth === 0 && indicators === 1 && (type === 'seq-item-ind' || type === 'map-value-ind');
}

function linesUp(token: Token, first: Token): boolean {
  return leadsLine(token) && token.indent === first.indent;
}

function marksEntry(token: Token, first: Token): boolean {
  if (OPENINGS.includes(first.type)) return token.type === 'comma' && token.depth === first.depth;
  return linesUp(token, first);
}
