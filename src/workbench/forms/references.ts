import { slug } from '../../core/names.js';
import { findLabel } from '../../files/shape.js';
import { isNull } from '../../files/tree.js';
import type { Address, Json } from '../protocol.js';
import type { Draft, Setting } from './draft.js';
import { isKeys, type Keys, startsWith, valueUnder, withKey } from './json.js';
import { keyFor, put, shapeUnder } from './put.js';

const PLAIN = 'as written';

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

/** A setting or a baseline that names what has gone has no form left, and so could never be mended in one. */
export function withoutOrphans(own: Keys, draft: Draft, gone: Address): Keys {
  const [section, name, ...inner] = gone;
  if (section === 'variants' && gone.length === 2)
    return inSection(own, draft, 'baseline', (label) =>
      findLabel(String(label), draft.variants) === name ? undefined : label,
    );
  if (gone.length === 1 && (section === 'steps' || section === 'battle')) return withoutOrders(own, draft, gone);
  const isRuleOrKnob =
    section === 'house-rules' && (inner.length === 0 || (inner.length === 2 && inner[0] === 'knobs'));
  const knobs = isRuleOrKnob ? ['rules', name, ...inner.slice(1)] : undefined;
  const isCard = gone.length === 2 && ['fighters', 'profiles', 'weapons'].includes(section);
  // A ready card is still there once the file's own has gone.
  const names = shapeUnder(draft.shape, section);
  if (!knobs && (!isCard || (names.kind === 'names' && names.ready?.has(name)))) return own;
  const rest = knobs ? (put(own, draft.merged, draft.shape, knobs, () => undefined) as Keys) : own;
  const isOrphan = ({ address, override }: Setting) =>
    (startsWith(address, gone) && (address.length > gone.length || isNull(override.value))) ||
    (knobs && startsWith(address, knobs));
  return followPaths(rest, draft, gone, (setting) => (isOrphan(setting) ? undefined : setting.override.path));
}

/** A variant that differed only in the script or the battle goes with it, since it would now be the baseline again. */
function withoutOrders(own: Keys, draft: Draft, gone: Address): Keys {
  const isWithin = ({ address, override }: Setting) => startsWith(address, gone) || override.parts[0] === gone[0];
  const rest = followPaths(own, draft, [], (setting) => (isWithin(setting) ? undefined : setting.override.path));
  const hasPlain = draft.variants.some((name) => !draft.varied.some(({ by }) => by === name));
  const spent = draft.variants.filter((name) => {
    const settings = draft.varied.filter(({ by }) => by === name);
    return settings.length > 0 && settings.every(isWithin);
  });
  // One stays as the baseline of those that are left.
  const going = spent.slice(hasPlain || spent.length === draft.variants.length ? 0 : 1);
  const left = going.reduce((keys, name) => {
    const address = ['variants', name];
    return withoutOrphans(put(keys, draft.merged, draft.shape, address, () => undefined) as Keys, draft, address);
  }, rest);
  // A baseline called "no reaction" was named for what has gone.
  const plain = draft.variants.find(
    (name) => !going.includes(name) && draft.varied.every((each) => each.by !== name || isWithin(each)),
  );
  const isMisnamed = plain !== undefined && spent.length > 0 && !draft.variants.includes(PLAIN);
  return isMisnamed ? renamedVariant(left, draft, plain, PLAIN) : left;
}

export function renamedVariant(own: Keys, draft: Draft, from: string, to: string): Keys {
  const label = (value: Json): Json => (findLabel(String(value), draft.variants) === from ? to : value);
  const line = (each: Json): Json =>
    isKeys(each) && each.variant !== undefined ? { ...each, variant: label(each.variant) } : each;
  const named = inSection(own, draft, 'variants', (variants) => renamed(variants, from, to));
  return inSection(inSection(named, draft, 'baseline', label), draft, 'expect', (value) =>
    Array.isArray(value) ? value.map(line) : line(value),
  );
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
  return followPaths(start, draft, list, ({ address, override: { path, parts } }) => {
    if (address.length <= list.length || !startsWith(address, list)) return path;
    const place = placeOf(Number(address[list.length]));
    if (place === undefined) return undefined;
    const at = parts.length - (address.length - list.length);
    return parts[at] === address[list.length] ? parts.with(at, String(place)).join('.') : path;
  });
}

/** Paths that find a step by its id follow it to its new one. */
export function followId(own: Keys, draft: Draft, step: Address, from: string, to: string): Keys {
  return followPaths(own, draft, step, ({ address, override: { path, parts } }) => {
    const at = parts.length - (address.length - step.length) - 1;
    return startsWith(address, step) && slug(parts[at] ?? '') === slug(from)
      ? parts.with(at, slug(to)).join('.')
      : path;
  });
}

/** Renames or drops the paths of variants and axes. A variant that gives all of `changed` itself is left alone. */
function followPaths(
  start: Keys,
  draft: Draft,
  changed: Address,
  newPath: (setting: Setting) => string | undefined,
): Keys {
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
  const hasItsOwn = (name: string) =>
    draft.varied.some(
      ({ by, address, override }) => by === name && startsWith(changed, address) && !isNull(override.value),
    );

  let own = inSection(start, draft, 'variants', (variants) =>
    under(variants, (name, paths) =>
      hasItsOwn(name)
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
