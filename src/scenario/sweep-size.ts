import { LIMITS } from '../core/limits.js';
import type { Report } from './problems.js';
import { type Grid, sizeOf } from './sweep.js';
import { child, itemsOf, type Mapping, type Tree } from './tree.js';

/**
 * Every case lists its own fighters and steps, so a long sweep of a large scenario would fill the memory.
 * Each case is taken to be as large as this one, so that the first is usually enough to tell.
 */
export function isTooLarge(root: Mapping, fighters: number, grid: Grid, report: Report): boolean {
  const parts = fighters + stepsIn(root);
  const cases = sizeOf(grid);
  if (parts * cases <= LIMITS.sweptParts) return false;
  const message = `${cases} cases of ${parts} fighters and steps are past the limit of ${LIMITS.sweptParts} in all.`;
  report((root.entries.get('sweep') ?? root.entries.get('variants'))?.place, message);
  return true;
}

function stepsIn(holder: Tree): number {
  return itemsOf(child(holder, 'steps')).reduce((sum, step) => sum + 1 + stepsIn(step), 0);
}
