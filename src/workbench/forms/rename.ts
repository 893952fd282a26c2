import { Misread } from '../../core/errors.js';
import { nameKey, slug } from '../../core/names.js';
import { findLabel } from '../../files/shape.js';
import { child, entriesOf } from '../../files/tree.js';
import type { Address, Json } from '../protocol.js';
import type { Draft } from './draft.js';
import { isKeys, type Keys } from './json.js';
import { renamedVariant } from './references.js';

const PROSE = ['title', 'description', 'summary', 'meaning', 'name', 'id', 'seed', 'game', 'include', 'baseline'];
const EXPRESSIONS = ['metrics', 'of', 'given', 'per', 'metric', 'when', 'until', 'points', 'play-for'];
/** By section, the keys whose values may name one of its entries. A fighter may be named by any other. */
const NAMED_BY: Record<string, readonly string[]> = {
  weapons: ['weapon', 'weapons'],
  profiles: ['profile', 'wielder', 'targets'],
};
const NO_FIGHTER = [
  'action',
  'reaction',
  'ability',
  'side',
  'first',
  'variant',
  'against',
  'traits',
  'try',
  'weapon',
  'weapons',
  'profile',
];

/** The file with one thing renamed, and all that names it. Throws a `Misread`. */
export function withName(own: Keys, draft: Draft, [section, id]: Address, typed: string): Keys {
  const name = typed.trim();
  const to = slug(name);
  if (to === '') throw new Misread('Give it a name, with a letter or a digit.');
  const taken =
    section === 'variants'
      ? name !== id &&
        findLabel(
          name,
          draft.variants.filter((each) => each !== id),
        )
      : to !== id && entriesOf(child(draft.merged, section)).some(([each]) => each === to);
  if (taken) throw new Misread(`There is one called "${name}" already.`);
  if (section === 'variants') return renamedVariant(own, draft, id, name);

  const isIt = (text: string) => nameKey(text) === nameKey(id);
  const isRule = section === 'house-rules';
  const path = (text: string) => {
    const [head, second = '', ...rest] = text.split('.');
    const isOwner = section === 'fighters' && head === 'battle' && isIt(rest[0] ?? '');
    if (isOwner) return [head, second, to, ...rest.slice(1)].join('.');
    return (head === section || (isRule && head === 'rules')) && isIt(second) ? [head, to, ...rest].join('.') : text;
  };
  const word = (text: string, key: string, within: string): string => {
    if (key === 'average-over') return path(text);
    if (section === 'fighters' && EXPRESSIONS.includes(key))
      return text.replace(/(?<![\p{L}\d_.-])([\p{L}\d_-]+?)(-\d+)?(?=\.\p{L})/gu, (all, stem, number = '') =>
        isIt(all) ? to : isIt(stem) ? to + number : all,
      );
    const mayName =
      section === 'fighters'
        ? !NO_FIGHTER.includes(key) && !['house-rules', 'weapons', 'profiles'].includes(within)
        : isRule
          ? !['actor', 'target', 'weapon', 'weapons', 'profile', 'side'].includes(key)
          : key === 'profile'
            ? (within === 'weapons') === (section === 'weapons')
            : NAMED_BY[section].includes(key);
    // A trait is followed by its number, and one of a squad by its own.
    const swap = (item: string) => {
      const [, space, stem, tail = ''] = /^(\s*)(.*?)( ?\(.*\)|-\d+)?$/s.exec(item) as string[];
      return isIt(item) ? space + (isRule ? name : to) : isIt(stem) ? space + (isRule ? name : to) + tail : item;
    };
    return mayName ? text.split(',').map(swap).join(',') : text;
  };
  const walk = (value: Json, trail: readonly string[]): Json => {
    const last = trail.findLast((part) => !/^\d+$/.test(part)) ?? '';
    const isSetting = ['variants', 'sweep'].includes(trail[0]);
    const within =
      (isSetting && trail.slice(1).find((part) => ['fighters', 'weapons', 'profiles', 'house-rules'].includes(part))) ||
      trail[0];
    if (typeof value === 'string') return PROSE.includes(last) ? value : word(value, last, within);
    if (Array.isArray(value)) return value.map((each) => walk(each, trail));
    if (!isKeys(value)) return value;
    const listsIt =
      last === section || (isRule && last === 'rules') || (section === 'fighters' && ['tactics', 'ban'].includes(last));
    return Object.fromEntries(
      Object.entries(value).map(([key, each]) => [
        listsIt && isIt(key) ? name : path(key),
        walk(each, [...trail, ...key.split('.').map(slug)]),
      ]),
    );
  };
  return walk(own, []) as Keys;
}
