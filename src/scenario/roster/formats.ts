import { Misread } from '../../core/errors.js';
import { readTextFile } from '../text-file.js';

/** The last three cannot be read, but it is the roster reader that says what to save them as. */
const ROSTER = /\.(csv|tsv|tab|xlsx|xlsm|catz?|gstz?|xls|ods|numbers)$/i;

/** Whether a file is a roster, and not a scenario or a part of one. */
export function isRoster(file: string): boolean {
  if (/\.json$/i.test(file)) return /^\s*\[\s*\{/.test(startOf(file).replace(/^[ \t\ufeff]*\/\/.*/gm, ''));
  // Excel saves tab-separated text as .txt.
  return /\.txt$/i.test(file) ? /\S\t+\S.*\t/.test(startOf(file)) : ROSTER.test(file);
}

function startOf(file: string): string {
  try {
    return readTextFile(file).slice(0, 2048);
  } catch (error) {
    // The scenario reader will meet the same fault, and report it.
    if (error instanceof Misread) return '';
    throw error;
  }
}
