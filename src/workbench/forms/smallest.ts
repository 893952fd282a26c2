import { isDeepStrictEqual } from 'node:util';
import { slug } from '../../core/names.js';
import { child, itemsOf, type Tree, textOf } from '../../files/tree.js';
import { CASE_SECTIONS } from '../../scenario/vocabulary.js';
import type { Address, Change, Json } from '../protocol.js';
import { companyOf } from './company.js';
import { type Aimed, type Draft, quiet, treeAt, written } from './draft.js';
import { isKeys, startsWith, valueUnder } from './json.js';
import { beforeMissionChange } from './mission.js';

/** The changes that say what the user did, where the one that the form sent would say more or less than that. */
export function meantBy(change: Change, draft: Draft): Aimed[] {
  if ('address' in change && change.address[0] === 'terrain') return [change, ...inOwnTerrain(change, draft)];
  const before =
    'address' in change && /^(mission|battle)$/.test(change.address[0])
      ? beforeMissionChange(change, draft, companyOf(draft))
      : [];
  if (change.op === 'remove' && String(change.address) === 'battle')
    return [...before, ...scriptMetrics(draft), change];
  if (change.op !== 'set' || before.length > 0) return [...before, change];
  const isNewBattle = String(change.address) === 'battle' && !child(draft.root, 'battle');
  return isNewBattle
    ? [change, ...winRate(draft)]
    : (keyByKey(change, draft) ?? [change, ...inOwnLists(change, draft)]);
}

/** A variant with one wall more holds a copy of all the rest, which must keep up with the scenario's. */
function inOwnTerrain(change: Extract<Change, { address: Address }>, draft: Draft): Aimed[] {
  if (draft.variant !== undefined || change.op === 'move') return [];
  const [, index, ...keys] = change.address;
  const piece = index === undefined ? undefined : treeAt(draft.root, ['terrain', index]);
  return draft.varied.flatMap(({ by: variant, address, override }): Aimed[] => {
    if (String(address) !== 'terrain') return [];
    if (!piece) return change.op === 'add' ? [{ ...change, variant }] : [];
    const place = itemsOf(override.value).findIndex((each) => isDeepStrictEqual(written(each), written(piece)));
    return place < 0 ? [] : [{ ...change, address: ['terrain', String(place), ...keys], variant }];
  });
}

/** So must a variant's own list of a card's traits or weapons: a trait added to all variants is added to that one too. */
function inOwnLists({ address, value }: Change & { op: 'set' }, draft: Draft): Aimed[] {
  const [section, id, key] = address;
  if (draft.variant !== undefined || address.length !== 3 || !Array.isArray(value)) return [];
  const { profiles, weapons, enlisted } = companyOf(draft);
  const cards = section === 'weapons' ? weapons : profiles;
  const entry = section === 'fighters' ? undefined : cards.get(id);
  const card = entry ? cards.resolve(entry, quiet).card : enlisted.find((each) => each.id === id)?.card;
  const before = itemsOf(child(card, key)).map(written);
  if (!card || [...before, ...value].some((item) => typeof item !== 'string')) return [];
  const without = (list: Json[], some: Json[]) =>
    list.filter((item) => !some.some((other) => slug(String(other)) === slug(String(item))));
  const [gone, added] = [without(before, value), without(value, before)];
  return draft.varied.flatMap(({ by: variant, address: at, override }): Aimed[] => {
    const own = itemsOf(override.value).map(written);
    const kept = without(own, gone);
    // One that was swapped for another is swapped only where it stood.
    if (String(at) !== String(address) || (gone.length > 0 && kept.length === own.length)) return [];
    return [{ op: 'set', address, value: [...kept, ...without(added, kept)], variant }];
  });
}

/** The metrics of a script do not say who wins. */
function winRate(draft: Draft): Change[] {
  const [side] = companyOf(draft).side;
  const metrics = itemsOf(child(draft.root, 'metrics'));
  const isAsked = metrics.some((tree) => textOf(child(tree, 'of') ?? tree)?.endsWith('.wins'));
  // The metrics are those of every variant, and the others may still be scripts.
  if (draft.variant !== undefined || !side || metrics.length === 0 || isAsked) return [];
  return [{ op: 'set', address: ['metrics'], value: [`${side.value}.wins`, ...metrics.map(written)] }];
}

/** And a script has no winner. */
function scriptMetrics(draft: Draft): Change[] {
  const metrics = draft.variant === undefined ? itemsOf(child(draft.root, 'metrics')) : [];
  const isOfBattle = (tree: Tree) => /\.(wins|score|victory-points)\b|\bbattle\./.test(JSON.stringify(written(tree)));
  return metrics
    .flatMap((tree, place): Change[] =>
      isOfBattle(tree) ? [{ op: 'remove', address: ['metrics', String(place)] }] : [],
    )
    .reverse();
}

/** A variant that copied a whole step would not follow later changes to the rest of that step. */
function keyByKey({ address, value }: Change & { op: 'set' }, draft: Draft): Change[] | undefined {
  const tree = treeAt(draft.root, address);
  const before = tree && written(tree);
  const isVaried = draft.variant !== undefined && CASE_SECTIONS.includes(address[0]);
  const isCopied = draft.varied.some((each) => each.by === draft.variant && startsWith(address, each.address));
  const isItem = treeAt(draft.root, address.slice(0, -1))?.kind === 'list';
  if (!isVaried || isCopied || !isItem || !isKeys(before) || !isKeys(value)) return undefined;
  return [...new Set([...Object.keys(before), ...Object.keys(value)])].flatMap((key): Change[] => {
    const [at, wanted] = [[...address, key], valueUnder(value, key)];
    if (isDeepStrictEqual(valueUnder(before, key), wanted)) return [];
    const shared = treeAt(draft.merged, at);
    const isAsShared = isDeepStrictEqual(shared && written(shared), wanted);
    return [isAsShared ? { op: 'remove', address: at } : { op: 'set', address: at, value: wanted ?? null }];
  });
}
