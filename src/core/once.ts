/**
 * Where a short-lived owner keeps what was made for it. In a WeakMap that would outlive every quick collection, and
 * with it the whole plan, which doubles the cost of compiling many.
 */
export const KEPT = Symbol('kept');

/**
 * Makes a thing the first time it is asked for, once for each owner.
 * Rules use it while compiling, to give each fighter a slot or each world one copy of a sequence.
 */
export function once<Owner extends object, Made>(make: (owner: Owner) => Made): (owner: Owner) => Made {
  let byOwner: WeakMap<object, Made> | undefined;
  const get = (owner: Owner): Made => {
    const kept = (owner as { [KEPT]?: Map<object, Made> })[KEPT];
    if (kept === undefined) byOwner ??= new WeakMap();
    const store = kept ?? (byOwner as WeakMap<object, Made>);
    const key = kept === undefined ? owner : get;
    let made = store.get(key);
    if (made === undefined && !store.has(key)) {
      made = make(owner);
      store.set(key, made);
    }
    return made as Made;
  };
  return get;
}
