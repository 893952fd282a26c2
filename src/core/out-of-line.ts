/** The same function, which V8 will not inline. Rare work that is inlined into a trial slows its compiling and its running. */
export function outOfLine<F extends (...args: never[]) => unknown>(work: F): F {
  return new Proxy(work, Object.create(null));
}
