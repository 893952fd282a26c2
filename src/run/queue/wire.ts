import { RunError } from '../../core/errors.js';

// JSON, with the values that it would lose written as marked text. Text that starts with the mark gets a second.

const MARK = '~';

export function encode(value: unknown): string {
  return JSON.stringify(value, function (this: Record<string, unknown>, key) {
    const each = this[key];
    if (typeof each === 'number') return Object.is(each, -0) ? `${MARK}-0` : Number.isFinite(each) ? each : MARK + each;
    if (typeof each === 'string') return each.startsWith(MARK) ? MARK + each : each;
    if (each === undefined) return MARK;
    if (each === null || typeof each === 'boolean' || Array.isArray(each)) return each;
    if ([Object.prototype, null].includes(Object.getPrototypeOf(each))) return each;
    throw new RunError(`A queue carries only plain data, and "${key}" is a ${each.constructor.name}.`);
  });
}

export function decode<T>(text: string): T {
  return restore(JSON.parse(text)) as T;
}

/** Not a reviver, which would drop a key whose value is undefined. */
function restore(value: unknown): unknown {
  if (typeof value === 'string' && value.startsWith(MARK)) {
    const rest = value.slice(1);
    return rest.startsWith(MARK) ? rest : rest === '' ? undefined : Number(rest);
  }
  if (Array.isArray(value)) return value.map(restore);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, restore(each)]));
}
