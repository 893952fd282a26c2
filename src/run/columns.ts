import { InputError } from '../core/errors.js';
import type { Reader, Value } from '../engine/expression.js';
import type { Metric } from '../engine/metric.js';

/** Trials are run a chunk at a time into columns small enough to stay in the cache, and the columns are then counted. */
export const CHUNK = 1024;

/** One whole number from the end of each trial. */
export type Column = Pick<Value, 'slot' | 'read'>;

/** A metric fills one column, or two (top and bottom) if it is a ratio. */
export function columnsOf({ name, of, given, per }: Metric): Column[] {
  const checked = ({ slot, read }: Value): Column => ({ slot, read: wholeNumber(name, read) });
  if (!given) return per ? [checked(of), checked(per)] : [checked(of)];
  const when = (read: Reader): Column => ({ read: (state) => (given.read(state) ? read(state) : 0) });
  return [when(checked(of).read), when(per ? checked(per).read : () => 1)];
}

function wholeNumber(metric: string, read: Reader): Reader {
  return (state) => {
    const value = read(state);
    if ((value | 0) === value) return value | 0;
    const cause = Number.isFinite(value) ? `${value}, past the limit of ${2 ** 31 - 1}` : 'a division by 0';
    throw new InputError([{ message: `The metric "${metric}" came to ${cause}.` }]);
  };
}
