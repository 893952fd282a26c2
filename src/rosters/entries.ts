import { LIMITS } from '../core/limits.js';
import { shown } from '../core/printed.js';
import type { Lexicon } from './headings.js';
import { type Layout, layoutOf } from './layout.js';
import { modified, modifiersOf, type Taken, timesOf } from './modifiers.js';
import { BadRow, type Cell, type Kind, tidy } from './rows.js';
import type { Library } from './shelf.js';
import { ValueReader } from './values.js';
import { type Element, partsOf } from './xml.js';

/** A fighter's or weapon's profile, as one entry shows it. */
export interface Profile {
  readonly element: Element;
  /** The profile, and any link to it: all that may hide it or change it. */
  readonly holders: readonly Element[];
  readonly headings: readonly string[];
  readonly layout: Layout;
}

export const nameOf = ({ attributes }: Element) => tidy(attributes.name ?? '').replaceAll('\n', ' ');

/** What the modifiers of a characteristic or a cost name it by. */
export const fieldOf = ({ attributes }: Element) =>
  attributes.typeId ?? attributes.characteristicTypeId ?? attributes.costTypeId;

/** Answers questions about the entries of a catalogue, in any version 2 of the format. */
export class Entries {
  private readonly layouts = new Map<string, Layout>();
  private readonly priceTypes: Element[];
  private readonly values: ValueReader;
  private visits = 0;

  constructor(
    private readonly library: Library,
    private readonly lexicon: Lexicon,
  ) {
    this.values = new ValueReader(lexicon.game);
    this.priceTypes = [...library.byId.values()].filter((each) => each.tag === 'costType' && this.isPrice(each));
  }

  /** What a link points to, or the element itself. */
  target(element: Element): Element | undefined {
    const { targetId } = element.attributes;
    return targetId === undefined ? element : this.library.byId.get(targetId);
  }

  /** What a link points to, and then the link, which may add to it. */
  both(link: Element): Element[] {
    return [...new Set([this.target(link) ?? link, link])];
  }

  /** The entries, groups and links directly within an entry or group. */
  children(link: Element): Element[] {
    return this.both(link).flatMap((each) => partsOf(each, 'selectionEntry', 'selectionEntryGroup', 'entryLink'));
  }

  /** A link whose target is lost still says what kind it was, and may hold entries of its own. */
  isGroup(link: Element): boolean {
    return (this.target(link)?.tag ?? link.attributes.type) === 'selectionEntryGroup';
  }

  /** Whether the game would read a category of this name: as a runemark, a keyword or a rank. */
  isKeyword(name: string): boolean {
    return Object.values(this.lexicon.game.roster?.categories?.([name]) ?? {}).some(Boolean);
  }

  /** Whether it names a fighter's skill, wargear or other trait in this game. */
  isTrait(name: string, kind: Kind = 'fighter'): boolean {
    const { values } = this;
    return [...this.lexicon.of(kind).fields.values()].some(
      ({ type, list }) => type === 'traits' && values.isTrait(name, values.names.traits(list as string)),
    );
  }

  /** Whether the catalogue itself calls it a model or a unit. */
  isBody(link: Element): boolean {
    return ['model', 'unit'].includes(this.target(link)?.attributes.type ?? '');
  }

  /** The entries within an entry, looking through its groups. */
  options(link: Element, seen = new Set<Element | undefined>()): Element[] {
    return this.children(link).flatMap((child) => {
      if (!this.isGroup(child)) return child;
      const group = this.visit(child) ?? child;
      return seen.has(group) ? [] : this.options(child, seen.add(group));
    });
  }

  /** The profiles and rules that an entry shows, each with any link to it. */
  shown(holder: Element, within: readonly Element[] = []): Element[][] {
    return partsOf(holder, 'profile', 'rule', 'infoLink', 'infoGroup').flatMap((part) => {
      const target = this.visit(part);
      if (target?.tag !== 'infoGroup') return [this.both(part)];
      return within.includes(target) || within.length >= LIMITS.nesting ? [] : this.shown(target, [...within, target]);
    });
  }

  /** The profiles of fighters or of weapons that an entry shows. Their characteristics tell which they are. */
  profiles(link: Element, kind: Kind): Profile[] {
    const all = this.both(link).flatMap((holder) => this.shown(holder));
    return all.flatMap((holders) => this.profile(holders) ?? []).filter(({ layout }) => layout.kind === kind);
  }

  profile(holders: readonly Element[]): Profile | undefined {
    const [element] = holders;
    if (element.tag !== 'profile') return undefined;
    const headings = partsOf(element, 'characteristic').map(nameOf);
    const key = headings.join('\n');
    const layout = this.layouts.get(key) ?? layoutOf(headings, this.lexicon);
    this.layouts.set(key, layout);
    return layout.figures < 2 ? undefined : { element, holders, headings, layout };
  }

  /** A profile's figures, after its own modifiers and those of `others`. Throws a `Misread`. */
  cells({ element, holders, headings }: Profile, taken: Taken, others: readonly Element[] = []): Cell[] {
    return partsOf(element, 'characteristic').map((part, index) => {
      const text = modified(part.attributes.value ?? part.text, fieldOf(part), [...holders, ...others], taken);
      return { text: tidy(text), place: part.place, column: shown(headings[index]) };
    });
  }

  name(holders: readonly Element[], taken: Taken): string {
    return tidy(modified(nameOf(holders[0]), 'name', holders, taken));
  }

  /** The price that an entry or its link gives, if either does. A link's 0 is only its editor's default. */
  price(link: Element): { value: string; field: string | undefined } {
    const [own, offered] = this.both(link).map((each) => partsOf(each, 'cost').find((cost) => this.isPrice(cost)));
    const price = Number(offered?.attributes.value) ? offered : (own ?? offered);
    return { value: price?.attributes.value ?? '0', field: price ? fieldOf(price) : this.priceTypes[0]?.attributes.id };
  }

  /** Whether the entry itself states a price, be it 0. */
  isPriced(link: Element): boolean {
    return partsOf(this.both(link)[0], 'cost').some((cost) => this.isPrice(cost));
  }

  /** Throws a `Misread`. */
  cost(link: Element, taken: Taken): number {
    const { value, field } = this.price(link);
    return Number(modified(value, field, this.both(link), taken));
  }

  private isPrice(cost: Element): boolean {
    const name = cost.attributes.name ?? this.library.byId.get(fieldOf(cost) ?? '')?.attributes.name;
    return this.lexicon.fighter.get(name ?? '')?.key === 'cost';
  }

  /** An entry's price, or the lowest that one of these links gives it of its own. Throws a `Misread`. */
  housePrice(entry: Element, links: readonly Element[], list: Taken): number {
    const [usual, ...offered] = [entry, ...links].map((link) => this.cost(link, [...list, ...this.ids(link)]));
    const own = offered.filter((price) => price !== usual);
    return own.length > 0 ? own.reduce((least, price) => Math.min(least, price)) : usual;
  }

  /** What taking an entry adds to a list, for conditions to count. */
  ids(link: Element): string[] {
    const both = this.both(link);
    const categories = both.flatMap((each) => partsOf(each, 'categoryLink')).map((each) => each.attributes.targetId);
    const ids = [...both.map(({ attributes }) => attributes.id), both[0].attributes.type, ...categories];
    return [...new Set(ids)].filter((id) => id !== undefined);
  }

  categories(link: Element, taken: Taken): string[] {
    const both = this.both(link);
    const links = new Set(both.flatMap((each) => partsOf(each, 'categoryLink')).map((each) => this.both(each)[0]));
    for (const guarded of modifiersOf(both, 'category')) {
      const { type, value = '' } = guarded[0].attributes;
      const category = this.library.byId.get(value);
      if (!category || timesOf(guarded, taken) === 0) continue;
      if (type === 'remove') links.delete(category);
      else if (type !== 'unset-primary') links.add(category);
    }
    return [...links].map(nameOf);
  }

  /** The fewest and the most of an entry that its parent may take. */
  limits(link: Element, taken: Taken): [least: number, most: number] {
    const both = this.both(link);
    const limits: [number, number] = [0, Infinity];
    for (const { attributes } of both.flatMap((each) => partsOf(each, 'constraint'))) {
      const { id, type, value = '', scope = 'parent', field = 'selections' } = attributes;
      const isOwn = scope === 'parent' || (scope === 'self' && this.isGroup(link));
      const count = Math.floor(Number(id ? modified(value, id, both, taken) : value));
      if (field !== 'selections' || !(count >= 0)) continue;
      if (type === 'max') limits[1] = Math.min(limits[1], count);
      else if (type === 'min' && (isOwn || taken.includes(scope))) limits[0] = Math.max(limits[0], count);
    }
    return limits;
  }

  isHidden(holders: readonly Element[], taken: Taken): boolean {
    const hidden = holders.some(({ attributes }) => attributes.hidden === 'true');
    return modified(String(hidden), 'hidden', holders, taken) === 'true';
  }

  visit(element: Element): Element | undefined {
    if (++this.visits > LIMITS.catalogueVisits)
      throw new BadRow(
        { file: this.library.root.place.file },
        `Its links lead to more than ${LIMITS.catalogueVisits} entries, which is the limit.`,
      );
    return this.target(element);
  }
}
