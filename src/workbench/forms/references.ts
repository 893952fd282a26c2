import { findLabel } from '../../scenario/shape.js';
import type { Address, Json } from '../protocol.js';
import type { Draft, Setting } from './draft.js';
import { isKeys, type Keys, startsWith, valueUnder, withKey } from './json.js';
import { keyFor, put } from './put.js';

const itemsIn = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : value == null ? [] : [value]);

/** In the same place, since the order of axes and of paths matters. Undefined removes it. */
function renamed(keys: Json | undefined, from: string, to: string | undefined): Json | undefined {
  if (!isKeys(keys) || !Object.hasOwn(keys, from)) return keys;
  if (to === undefined) return withKey(keys, from, undefined);
  return Object.fromEntries(Object.entries(keys).map(([key, value]) => [key === from ? to : key, value]));
}

/** Changes a section only if this file has it. */
function inSection(own: Keys, { shape }: Draft, id: string, update: (value: Json) => Json | undefined): Keys {
  const key = keyFor(own, shape, id);
  return key === undefined ? own : withKey(own, key, update(own[key]));
}

export function pooled(own: Keys, draft: Draft, axis: string, isPooled: boolean): Keys {
  return put(own, draft.merged, draft.shape, ['average-over'], (value) => {
    const axes = [...itemsIn(value).filter((each) => !findLabel(String(each), [axis])), ...(isPooled ? [axis] : [])];
    return axes.length > 0 ? axes : undefined;
  }) as Keys;
}

/** Follows an axis to its new name. An expectation about one that has gone is left, to be reported and not lost. */
export function renamedAxis(own: Keys, draft: Draft, from: string, to: string | undefined): Keys {
  const averaged = inSection(own, draft, 'average-over', (value) => {
    if (!itemsIn(value).some((each) => findLabel(String(each), [from]))) return value;
    const axes = itemsIn(value).flatMap((each) => (findLabel(String(each), [from]) ? (to ?? []) : [each]));
    return axes.length > 0 ? axes : undefined;
  });
  if (to === undefined) return averaged;
  const follow = (line: Json) =>
    isKeys(line) ? withKey(line, 'where', renamed(valueUnder(line, 'where'), from, to)) : line;
  return inSection(averaged, draft, 'expect', (value) => (Array.isArray(value) ? value.map(follow) : follow(value)));
}

/**
 * Once a list's items have changed places, a path that goes by position would quietly set another item. So each follows
 * its own, and goes if that has gone.
 */
export function followList(
  start: Keys,
  draft: Draft,
  list: Address,
  placeOf: (old: number) => number | undefined,
): Keys {
  const newPath = ({ address, override: { path, parts } }: Setting): string | undefined => {
    if (address.length <= list.length || !startsWith(address, list)) return path;
    const place = placeOf(Number(address[list.length]));
    if (place === undefined) return undefined;
    const at = parts.length - (address.length - list.length);
    return parts[at] === address[list.length] ? parts.with(at, String(place)).join('.') : path;
  };
  // Two paths may swap names, so all are renamed at once.
  const followed = (keys: Json | undefined, settings: readonly Setting[]): Json => {
    if (!isKeys(keys)) return keys ?? null;
    const pairs = Object.entries(keys).map(([path, value]) => {
      const setting = settings.find(({ override }) => override.path === path);
      return [setting ? newPath(setting) : path, value] as const;
    });
    return Object.fromEntries(pairs.filter(([path]) => path !== undefined));
  };
  const under = (keys: Json, update: (name: string, value: Json) => Json): Json =>
    isKeys(keys) ? Object.fromEntries(Object.entries(keys).map(([name, value]) => [name, update(name, value)])) : keys;
  const hasOwnList = (name: string) => draft.varied.some(({ by, address }) => by === name && startsWith(list, address));

  let own = inSection(start, draft, 'variants', (variants) =>
    under(variants, (name, paths) =>
      hasOwnList(name)
        ? paths
        : followed(
            paths,
            draft.varied.filter(({ by }) => by === name),
          ),
    ),
  );
  const plain = draft.swept.filter(({ by, override }) => by === override.path);
  own = inSection(own, draft, 'sweep', (sweep) => {
    const named = under(sweep, (axis, points) =>
      plain.some(({ by }) => by === axis) ? points : under(points, (_, paths) => followed(paths, draft.swept)),
    );
    const axes = followed(named, plain);
    return isKeys(axes) && Object.keys(axes).length === 0 ? undefined : axes;
  });
  const moved = plain.filter((axis) => newPath(axis) !== axis.by);
  // By way of a name that no axis can have.
  for (const { by } of moved) own = renamedAxis(own, draft, by, `=${by}`);
  for (const axis of moved) own = renamedAxis(own, draft, `=${axis.by}`, newPath(axis) ?? axis.by);
  for (const axis of moved) if (newPath(axis) === undefined) own = renamedAxis(own, draft, axis.by, undefined);
  return own;
}
