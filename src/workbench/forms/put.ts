import { slug } from '../../core/names.js';
import { EVERYONE, keyId, type Shape, VALUE } from '../../files/shape.js';
import type { Tree } from '../../files/tree.js';
import type { Json } from '../protocol.js';
import { partOf, written } from './draft.js';
import { isKeys, type Keys, valueUnder, withKey } from './json.js';

/** From the value in force, the one to write. Undefined takes away what is written. */
export type Update = (value: Json | undefined) => Json | undefined;

export function shapeUnder(shape: Shape, part: string): Shape {
  if (shape.kind === 'value') return VALUE;
  return shape.kind === 'keys' ? (shape.keys.get(part) ?? VALUE) : shape.item;
}

/** The key as the file spells it. */
export function keyFor(keys: Json | undefined, shape: Shape, id: string): string | undefined {
  const idOf = (key: string) =>
    shape.kind === 'keys' ? (keyId(shape, key) ?? key) : shape.kind === 'names' && !shape.verbatim ? slug(key) : key;
  return isKeys(keys) ? Object.keys(keys).find((key) => idOf(key) === id) : undefined;
}

/** What a file writes in a short form, in the long one that has parts. */
function inFull(value: Json | undefined, shape: Shape): Json | undefined {
  if (value === undefined || value === null) return undefined;
  if (shape.kind === 'names' && shape.orForEveryone && !isKeys(value)) return { [EVERYONE]: value };
  if (shape.kind === 'keys' && shape.nameIs && !isKeys(value)) return { [shape.nameIs]: value };
  return shape.kind === 'steps' && !Array.isArray(value) ? [value] : value;
}

/**
 * Changes one part of what a file says. `inForce` is that same part with the included files beneath it: a list is
 * replaced whole, so one that comes from them is copied here first.
 */
export function put(
  own: Json | undefined,
  inForce: Tree | undefined,
  shape: Shape,
  [part, ...rest]: readonly string[],
  update: Update,
): Json | undefined {
  const isWhole = shape.kind === 'value' || shape.kind === 'steps';
  const here = inFull(own ?? (isWhole && inForce ? written(inForce) : undefined), shape);
  if (part === undefined) return update(here);
  const below = (value: Json | undefined) => put(value, partOf(inForce, part), shapeUnder(shape, part), rest, update);

  const items = Array.isArray(here)
    ? here
    : isWhole && inForce?.kind === 'scalar' && here !== undefined
      ? [here]
      : undefined;
  if (items && /^\d+$/.test(part)) {
    const index = Number(part);
    if (index >= items.length) return own;
    const item = below(items[index]);
    return item === undefined ? items.toSpliced(index, 1) : items.with(index, item);
  }
  // A lone entry may stand for a list of one.
  if (shape.kind === 'value' && part === '0' && isKeys(here)) return put(here, inForce, shape, rest, update);

  // A metric may be only its expression.
  const keys: Keys = isKeys(here) ? here : typeof here === 'string' && part === 'title' ? { of: here } : {};
  const entry = inForce?.kind === 'mapping' ? inForce.entries.get(part) : undefined;
  const key = keyFor(keys, shape, part) ?? (shape.kind === 'names' ? entry?.key : undefined) ?? part;
  // An entry under a ready card's name replaces that card, unless it names it as its profile.
  const start =
    valueUnder(keys, key) ??
    (shape.kind === 'names' && shape.ready?.has(part) && !entry ? { profile: part } : undefined);
  const value = below(start);
  if (value === undefined && valueUnder(keys, key) === undefined) return own;
  return withKey(keys, key, rest.length > 0 && isSpent(value, shape, part) ? undefined : value);
}

/** What is left of an entry that was there only to hold the value that has gone. */
function isSpent(value: Json | undefined, shape: Shape, part: string): boolean {
  if (!isKeys(value)) return false;
  const keys = Object.keys(value);
  if (shape.kind === 'names') return keys.length === 1 && value.profile === part && shape.ready?.has(part) === true;
  return keys.length === 0 && !['battle', 'traits', 'objectives'].includes(part);
}
