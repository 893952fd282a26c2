/**
 * The same value. V8 hands over a whole number as a fraction if its field has ever held one in any like object, and one
 * such number turns every sum that it touches into floating point.
 */
export function unboxed<T>(value: T): T {
  return typeof value === 'number' && Object.is(value | 0, value) ? ((value | 0) as T) : value;
}
