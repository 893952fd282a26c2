/**
 * Makes a thing the first time it is asked for, once for each owner.
 * Rules use it while compiling, to give each fighter a slot or each world one copy of a sequence.
 */
export function once<Owner extends object, Made>(make: (owner: Owner) => Made): (owner: Owner) => Made {
  const made = new WeakMap<Owner, Made>();
  return (owner) => {
    if (!made.has(owner)) made.set(owner, make(owner));
    return made.get(owner) as Made;
  };
}
