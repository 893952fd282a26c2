import { Misread } from '../../core/errors.js';
import { slug } from '../../core/names.js';
import { DEFAULT } from '../../engine/rules/setup.js';
import { conform, type Shape } from '../../files/shape.js';
import { child, entriesOf, itemsOf, textOf } from '../../files/tree.js';
import { CASE_SECTIONS } from '../../scenario/vocabulary.js';
import type { Address, Change, Json } from '../protocol.js';
import { type Draft, partOf, quiet, treeAt, written } from './draft.js';
import { isKeys, type Keys, startsWith, valueUnder, withKey } from './json.js';
import { put, shapeUnder, type Update } from './put.js';
import { followId, followList, pooled, renamedAxis, withoutOrphans } from './references.js';
import { withName } from './rename.js';
import { rewrite, saidBy } from './rewrite.js';

/** The text with one change of a form made to it. Throws a `Misread` if it cannot be. */
export function edited(text: string, draft: Draft, change: Change): string {
  const own = saidBy(text);
  if (!isKeys(own)) throw new Misread('Mend the text first: a form cannot change it while it has this mistake.');
  return rewrite(text, new Edit(own, draft).make(change));
}

/** An address as a dotted path. A step goes by its id, which still finds it when the steps are reordered. */
export function pathOf({ root, shape }: Draft, address: Address): string {
  let [tree, here, path] = [root as ReturnType<typeof partOf>, shape as Shape, [] as string[]];
  let list: string[] | undefined;
  for (const part of address) {
    tree = partOf(tree, part);
    if (here.kind === 'steps' && (list === undefined || path.at(-1) !== 'steps')) list = path;
    const id = here.kind === 'steps' ? textOf(child(tree, 'id')) : undefined;
    path = id === undefined ? [...path, part] : [...(list as string[]), slug(id)];
    here = shapeUnder(here, part);
  }
  return path.join('.');
}

const isOrders = (section: string) => section === 'steps' || section === 'battle';

class Edit {
  constructor(
    private readonly own: Keys,
    private readonly draft: Draft,
  ) {}

  make(change: Change): Json {
    const { own, draft } = this;
    switch (change.op) {
      case 'set':
        return this.set(change.address, change.value);
      case 'type':
        return this.at(change.address, () => typedValue(change.text));
      case 'add':
        return this.add(change.address, change.value, change.name && fitName(String(change.address), change.name));
      case 'remove':
        return this.remove(change.address);
      case 'move':
        return this.move(change.address, change.by);
      case 'rename':
        return withName(own, draft, change.address, fitName(change.address[0], change.name));
      case 'sweep':
        return this.inFile(['sweep', change.axis], () => change.values);
      case 'unsweep':
        return renamedAxis(this.without(['sweep', change.axis]), draft, change.axis, undefined);
      case 'pool':
        return pooled(own, draft, change.axis, change.pooled);
    }
  }

  private set(address: Address, value: Json): Keys {
    const changed = this.at(address, () => value);
    const old = address.at(-1) === 'id' && !this.isVaried(address) && textOf(treeAt(this.draft.root, address));
    const isRenamed = old && typeof value === 'string' && slug(value) !== '';
    return isRenamed ? followId(changed, this.draft, address.slice(0, -1), old, value) : changed;
  }

  private add(address: Address, value: Json, name: string | undefined): Keys {
    if (name === undefined) {
      const items = itemsOf(treeAt(this.draft.root, address));
      // A ready-made list nearly always has a line that can be taken, so one after it would never be reached.
      const isBeforeLast = address[1] === 'tactics' && value !== DEFAULT && items.at(-1)?.kind === 'scalar';
      const place = items.length - Number(isBeforeLast);
      const longer = this.at(address, (list) => [list ?? []].flat().toSpliced(place, 0, value));
      return this.follow(longer, address, (old) => old + Number(old >= place));
    }
    const shape = address.reduce(shapeUnder, this.draft.shape as Shape);
    const idOf = (key: string) => (shape.kind === 'names' && shape.verbatim ? key : slug(key));
    if (idOf(name).trim() === '') throw new Misread('Give it a name, with a letter or a digit.');
    const taken = new Set(entriesOf(treeAt(this.draft.root, address)).map(([id]) => id));
    // Under a ready card's name it would replace that card, for everyone who has it.
    if (shape.kind === 'names') for (const id of shape.ready?.keys() ?? []) taken.add(id);
    let free = name.trim();
    for (let copy = 2; taken.has(idOf(free)); copy++) free = fitName(String(address), `${name.trim()} ${copy}`);
    if (this.isVaried(address)) return this.at([...address, idOf(free)], () => value);
    return this.inFile(address, (keys) => withKey(isKeys(keys) ? keys : {}, free, value));
  }

  private remove(address: Address): Keys {
    const [list, index] = [address.slice(0, -1), Number(address.at(-1))];
    if (treeAt(this.draft.root, list)?.kind !== 'list') {
      const rest = this.without(address);
      return this.isVaried(address) ? rest : withoutOrphans(rest, this.draft, address);
    }
    const shorter = this.at(list, (items) =>
      Array.isArray(items) && items.length > 1 ? items.toSpliced(index, 1) : this.emptied(list),
    );
    return this.follow(shorter, list, (old) => (old === index ? undefined : old - Number(old > index)));
  }

  /** An empty list of tactics or steps says something. Of the rest, it is as good as none. */
  private emptied(list: Address): Json | undefined {
    return list.length === 1 && list[0] !== 'steps' && !this.isVaried(list) ? undefined : [];
  }

  private move(address: Address, by: number): Keys {
    const [list, from] = [address.slice(0, -1), Number(address.at(-1))];
    const tree = treeAt(this.draft.root, list);
    const to = from + by;
    if (tree?.kind !== 'list' || !tree.items[from] || !tree.items[to]) return this.own;
    const swapped = this.at(list, (items) =>
      (items as Json[]).map((_, i, all) => all[i === from ? to : i === to ? from : i]),
    );
    return this.follow(swapped, list, (old) => (old === from ? to : old === to ? from : old));
  }

  private follow(own: Keys, list: Address, placeOf: (old: number) => number | undefined): Keys {
    if (!this.isVaried(list)) return followList(own, this.draft, list, placeOf);
    const byPlace = this.draft.swept.find(
      ({ address, override }) =>
        address.length > list.length &&
        startsWith(address, list) &&
        override.parts[list.length] === address[list.length] &&
        placeOf(Number(address[list.length])) !== Number(address[list.length]),
    );
    if (byPlace)
      throw new Misread(`The sweep of ${byPlace.by} goes by position, for every variant. Give that item an id first.`);
    return own;
  }

  private without(address: Address): Keys {
    const { draft } = this;
    const shape = address.slice(0, -1).reduce(shapeUnder, draft.shape as Shape);
    const isEntry = (shape.kind === 'names' && !shape.verbatim) || (address.length === 1 && isOrders(address[0]));
    const below = treeAt(draft.merged, address);
    const isForeign = below !== undefined && (this.isVaried(address) || below.place?.file !== draft.file);
    // A fighter or a script that comes from beneath must be hidden, where a value just goes back to what lies there.
    return this.at(address, () => (isEntry && isForeign ? null : undefined));
  }

  private isVaried([section]: Address): boolean {
    return this.draft.variant !== undefined && CASE_SECTIONS.includes(section);
  }

  private at(address: Address, update: Update): Keys {
    return this.isVaried(address) ? this.inVariant(address, update) : this.inFile(address, update);
  }

  private inFile(address: Address, update: Update): Keys {
    return put(this.own, this.draft.merged, this.draft.shape, address, update) as Keys;
  }

  /** Within a value that the variant already gives whole, or else as a path of its own. */
  private inVariant(address: Address, update: Update): Keys {
    const { draft } = this;
    const settings = draft.varied.filter(({ by }) => by === draft.variant);
    const holder = settings.findLast((each) => startsWith(address, each.address));
    const inForce = treeAt(draft.root, address);
    const value = update(inForce && written(inForce));
    return this.inFile(['variants', draft.variant as string], (given) => {
      // Paths within this one are part of the value in force, and would be set twice.
      const inner = settings.filter((each) => each !== holder && startsWith(each.address, address));
      const keys = inner.reduce(
        (rest, { override }) => withKey(rest, override.path, undefined),
        isKeys(given) ? given : {},
      );
      if (!holder) return withKey(keys, pathOf(draft, address), value);
      const { path, value: tree } = holder.override;
      const shape = holder.address.reduce(shapeUnder, draft.shape as Shape);
      const rest = address.slice(holder.address.length);
      return withKey(
        keys,
        path,
        put(valueUnder(keys, path), conform(tree, shape, quiet), shape, rest, () => value),
      );
    });
  }
}

const DIGITS = 'zero one two three four five six seven eight nine ten'.split(' ');

/** On a card a number after a trait is that trait's own, so "Reroll 1s" is written "Reroll ones". */
function fitName(section: string, name: string): string {
  const spelt = (all: string, digits: string, plural: string) =>
    DIGITS[Number(digits)]?.concat(plural && (digits === '6' ? 'es' : 's')) ?? all;
  return section === 'house-rules' ? name.replace(/\b(\d+)'?(s?)\b/g, spelt) : name;
}

/** What was typed in a box: a number, a flag or something in brackets is read as one, and all else is words. */
function typedValue(typed: string): Json | undefined {
  const text = typed.trim();
  if (text === '') return undefined;
  if (!/^([[{].*|-?(0|[1-9]\d*)(\.\d+)?|true|false)$/s.test(text)) return text;
  const value = saidBy(text);
  if (value === undefined) throw new Misread(`"${text}" cannot be read. Check its brackets and commas.`);
  return value;
}
