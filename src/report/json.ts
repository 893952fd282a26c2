import { InputError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';

/** A whole JSON file. Node holds no longer text than the limit, so a larger one could not be read back either. */
export function jsonFile(value: unknown): string {
  try {
    return `${JSON.stringify(value, null, 2)}\n`;
  } catch (error) {
    if (!(error instanceof RangeError && /string length/.test(error.message))) throw error;
    const message = `The results come to more than the limit of ${LIMITS.resultBytes / 2 ** 20} MB of JSON. Run fewer cases or metrics at a time.`;
    throw new InputError([{ message }]);
  }
}
