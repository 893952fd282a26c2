import { Misread } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { listed, nameKey } from '../core/names.js';
import { shown } from '../core/printed.js';
import type { RowText } from '../engine/rules/roster.js';
import { Entries, fieldOf, nameOf, type Profile } from './entries.js';
import type { Lexicon } from './headings.js';
import { isFilled, rowOf } from './layout.js';
import { type Loadout, loadoutsOf } from './loadouts.js';
import { noteLostLinks } from './lost-links.js';
import { dependsOnList, modifiersOf, type Taken, timesOf } from './modifiers.js';
import { groupBy } from './naming.js';
import { hire, hostsOf, type Offer, offersOf } from './offers.js';
import { figureChangers, qualitiesOf, unprintedRules } from './qualities.js';
import { BadRow, type Cell, emptyRow, type Log, type Row } from './rows.js';
import type { Library } from './shelf.js';
import { noteUnread } from './table.js';
import { itemsIn } from './values.js';
import { descendantsOf, type Element, partsOf } from './xml.js';

/** What a weapon is one profile or one kind of ammunition of. For ammunition, its price too. */
interface Gun {
  readonly name: string;
  readonly cost?: number;
}

/** A weapon that no fighter must take. */
interface Spare {
  readonly name: string;
  readonly profile: Profile;
  readonly cells: readonly Cell[];
  readonly cost: number | undefined;
  readonly gun?: Gun;
  readonly traits?: readonly string[];
  /** Lowest for the plainest entry that shows the profile. */
  readonly rank: number;
}

/** The fighters of a BattleScribe file, one for each loadout, and the other weapons in it and in its game system. */
export function readCatalogue(library: Library, lexicon: Lexicon, log: Log): Row[] {
  const { root, system } = library;
  const { name } = lexicon.game;
  if (system && !nameKey(nameOf(system)).includes(nameKey(name)))
    log.note({ file: root.place.file }, `Its game system is ${shown(nameOf(system))}, which may not be ${name}.`);
  const reader = new CatalogueReader(library, lexicon, log);
  return [...reader.fighters(), ...reader.weapons()];
}

/** A sum of 0 is a price only if one of the entries states it. */
function stated(cost: number, links: readonly Element[], entries: Entries): number | undefined {
  return cost !== 0 || links.some((link) => entries.isPriced(link)) ? cost : undefined;
}

class CatalogueReader {
  private readonly entries: Entries;
  private readonly factions: string[];
  /** What a list holds before any fighter joins it. */
  private readonly list: Taken;
  /** Of the catalogue and its game system. */
  private readonly elements: Element[];
  private readonly hosts: ReadonlyMap<Element, Element[]>;
  /** The profiles that came with a fighter. */
  private readonly carried = new Set<Element>();

  constructor(
    private readonly library: Library,
    private readonly lexicon: Lexicon,
    private readonly log: Log,
  ) {
    this.entries = new Entries(library, lexicon);
    // Catalogues are named from the widest faction down: "Order - Sky Pirates".
    this.factions = library.root.tag === 'catalogue' ? nameOf(library.root).split(' - ').reverse() : [];
    this.list = [library.root.attributes.id ?? ''];
    this.elements = [...new Set([library.root, library.system ?? library.root])].flatMap((each) => descendantsOf(each));
    this.hosts = hostsOf(this.entries, this.elements);
  }

  fighters(): Row[] {
    const rows: Row[] = [];
    for (const offer of offersOf(this.library.root, this.entries, this.log)) {
      const { link, unit } = offer;
      const ways = this.attempt(link, () => loadoutsOf(this.entries, unit ? [link, unit] : [link], this.list));
      for (const way of ways) rows.push(...this.attempt(link, () => this.armed(offer, way)));
      if (rows.length > LIMITS.rosterRows)
        throw new Misread(`There are more than ${LIMITS.rosterRows} fighters, which is the limit.`);
    }
    return rows;
  }

  /** An entry that cannot be read is skipped and listed. */
  private attempt<T>(link: Element, read: () => T[]): T[] {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Misread)) throw error;
      const name = nameOf(this.entries.both(link)[0]);
      this.log.skip(new BadRow(link.place, `${name}: ${error.message}`, undefined, [name]));
      return [];
    }
  }

  /** A row for each of the fighter's profiles that shows with this loadout. */
  private armed(offer: Offer, way: Loadout): Row[] {
    const { entries } = this;
    const { roster } = this.lexicon.game;
    const { taken, models, cost } = hire(entries, offer, way, this.list);
    const links = way.links.filter((link) => !entries.isGroup(link));
    const all = entries.profiles(offer.link, 'fighter');
    const showing = all.filter(({ holders }) => !entries.isHidden(holders, taken));
    const profiles = showing.length > 0 ? showing : all;
    const kit = way.picks.map((pick) => nameOf(entries.both(pick)[0]).replace(/^with /i, '')).join(' and ');
    const size = Object.fromEntries(
      (roster?.size ?? []).flatMap((key, at) => (models && models[at] < Infinity ? [[key, String(models[at])]] : [])),
    );
    const categories = [...new Set(links.flatMap((link) => entries.categories(link, taken)))];
    const { keywords, rules } = qualitiesOf(entries, offer, way.links, taken);
    const keys: RowText = { ...roster?.categories?.([...categories, ...keywords], categories), ...size };
    const bodies = links.filter((link) => link === offer.link || entries.isBody(link));
    const price = stated(cost, [...bodies, ...way.picks], entries);
    noteLostLinks(entries, offer, links, taken, this.log);
    const holders = links.flatMap((link) => entries.both(link));
    return profiles.map((profile) => {
      const isPart = offer.unit && !entries.isBody(offer.link) && !offer.mixed;
      const entry = entries.both(isPart ? (offer.unit as Element) : offer.link);
      const own = entries.name(profiles.length > 1 ? profile.holders : entry, taken);
      const isNamedForKit =
        own !== nameOf(entry[0]) &&
        profiles.length === 1 &&
        (/ with /i.test(own) || nameKey(own).endsWith(nameKey(kit)));
      // An option that holds the profile may be called only "with Spear".
      const name = /^with /i.test(own) && offer.unit ? `${nameOf(entries.both(offer.unit)[0])} ${own}` : own;
      const row = this.row(
        profile,
        entries.cells(profile, taken, holders),
        kit && !isNamedForKit ? `${name} with ${kit}` : name,
        price,
      );
      for (const [key, text] of Object.entries(keys)) if (text !== undefined) this.give(row, key, text);
      row.rules = rules;
      this.noteChoices(row, offer, way, taken);
      row.weapons.push(...links.flatMap((link) => this.carriedWith(link, links, taken)));
      const prices = links.map((link) => dependsOnList(entries.price(link).field, entries.both(link)));
      if (prices.includes(true)) this.noteAlone(row, 'cost');
      return row;
    });
  }

  /** Says where a list builder would offer the fighter otherwise than it is read. */
  private noteChoices({ place, name }: Row, offer: Offer, { links, picks }: Loadout, taken: Taken): void {
    const { entries, log } = this;
    if (entries.isHidden(entries.both(offer.link), taken))
      log.note(place, `${name} is hidden, and is read all the same.`);
    const changesFigures = figureChangers(
      entries,
      links.filter((link) => !entries.isGroup(link)),
    );
    const matters = (link: Element) => changesFigures(link) || entries.cost(link, taken) !== 0;
    for (const group of links.filter((link) => entries.isGroup(link))) {
      const options = entries.options(group);
      // A pick that makes a fighter of each option leaves none out.
      if (options.some((link) => picks.includes(link)) || !options.some((link) => links.includes(link))) continue;
      const others = options.filter((link) => !links.includes(link));
      const isOptional = entries.limits(group, taken)[0] === 0;
      const hasDefault = entries.both(group).some(({ attributes }) => attributes.defaultSelectionEntryId);
      if (!hasDefault || !(isOptional || (others.length > 0 && options.some(matters)))) continue;
      const names = others.map((link) => nameOf(entries.both(link)[0]));
      const rest = names.length > 0 ? `Not read: ${listed(names, 'and')}.` : 'It is not also read without.';
      log.note(place, `${name} has the default of ${shown(nameOf(entries.both(group)[0]))}. ${rest}`);
    }
  }

  /** What the profile itself prints stands, and a list of keywords there is added to. */
  private give(row: Row, key: string, text: string): void {
    const cell = row.cells.get(key);
    if (!cell) row.cells.set(key, { text, place: row.place, column: `"${key}"` });
    else if (this.lexicon.of('fighter').fields.get(key)?.type === 'list') {
      const items = [...itemsIn(cell), ...itemsIn({ text })];
      row.cells.set(key, { ...cell, text: items.join(', '), items });
    }
  }

  /** The weapons that one entry of a loadout shows. `all` are the loadout's entries. */
  private carriedWith(link: Element, all: readonly Element[], taken: Taken): Row[] {
    const { entries } = this;
    const own = entries.both(link);
    const profiles = entries.profiles(link, 'weapon').filter(({ holders }) => !entries.isHidden(holders, taken));
    // A weapon's entry changes only its own profiles. For other entries there is no telling which weapon is meant.
    const others = all
      .filter((each) => entries.profiles(each, 'weapon').length === 0)
      .flatMap((each) => entries.both(each));
    return profiles.map((profile) => {
      const name = entries.name(profile.holders, taken);
      const fields = partsOf(profile.element, 'characteristic').map(fieldOf);
      if (fields.flatMap((field) => modifiersOf(others, field)).some((each) => timesOf(each, taken) > 0))
        throw new Misread(`Another entry may change the figures of its ${name}, in a way that is not read.`);
      this.carried.add(profile.element);
      // Whatever it costs is in its fighter's price.
      const gun = this.takesAmmunition(own[0]) ? { name: nameOf(own[0]) } : undefined;
      const row = this.row(profile, entries.cells(profile, taken, own), name, 0);
      if (!entries.isBody(link)) this.addTraits(row, unprintedRules(entries, link, taken).traits);
      return this.partOf(row, gun);
    });
  }

  /** A profile may be shown by several entries, such as a gun and a combi-weapon. Its price is that of the plainest. */
  weapons(): Row[] {
    const { entries, elements } = this;
    const links = descendantsOf(this.library.root).filter(({ tag }) => tag === 'entryLink');
    const linksTo = groupBy(links, ({ attributes }) => attributes.targetId ?? '');
    const holders = elements.filter(({ tag }) => tag === 'selectionEntry');
    const offered = new Set(
      holders.flatMap((entry) => entries.profiles(entry, 'weapon')).map(({ element }) => element),
    );
    const loose = elements.filter((element) => element.tag === 'profile' && !offered.has(element));
    const priceOf = (entry: Element) =>
      entries.housePrice(entry, linksTo.get(entry.attributes.id ?? '') ?? [], this.list);
    const spare = [
      ...holders.flatMap((entry) => this.attempt(entry, () => this.sparesOf(entry, priceOf))),
      ...loose.flatMap((element) => this.attempt(element, () => this.looseSpare(element))),
    ].filter(({ profile }) => !this.carried.has(profile.element));
    const alike = groupBy(spare, ({ name, cells }) => [nameKey(name), ...cells.map(({ text }) => text)].join());
    return [...alike.values()].map((rivals) => {
      const {
        profile,
        cells,
        name,
        cost,
        gun,
        traits = [],
      } = rivals.reduce((best, each) => (each.rank < best.rank ? each : best));
      const row = this.row(profile, cells, name, cost);
      this.addTraits(row, traits);
      return this.partOf(row, gun);
    });
  }

  private sparesOf(entry: Element, priceOf: (entry: Element) => number): Spare[] {
    const { entries } = this;
    const taken = [...this.list, ...entries.ids(entry)];
    const profiles = entries.profiles(entry, 'weapon');
    const isOwned = entries.isBody(entry) || entries.profiles(entry, 'fighter').length > 0;
    const hosts = this.hosts.get(entry)?.map((host) => ({ name: nameOf(host), cost: priceOf(host) }));
    const isShared = profiles.length > 1 || this.takesAmmunition(entry);
    const gun: Gun | undefined =
      hosts?.sort((a, b) => a.cost - b.cost)[0] ?? (isShared && !isOwned ? { name: nameOf(entry) } : undefined);
    return profiles.map((profile) => {
      const cells = entries.cells(profile, taken, [entry]);
      const usual = entries.cells({ ...profile, holders: [profile.element] }, taken);
      const printed = entries.name(profile.holders, taken);
      // A link may give it other figures, and leave its name.
      const isAltered = printed === nameOf(profile.element) && cells.some(({ text }, at) => text !== usual[at].text);
      const name = isAltered ? `${printed} (${nameOf(entry)})` : printed;
      const rank = (nameKey(name).startsWith(nameKey(nameOf(entry))) ? 0 : 100) + profiles.length;
      const cost = isOwned ? 0 : stated(priceOf(entry) + (gun?.cost ?? 0), [entry], entries);
      return {
        name,
        profile,
        cells,
        cost,
        gun,
        rank,
        traits: isOwned ? [] : unprintedRules(entries, entry, taken).traits,
      };
    });
  }

  /** Traits that stand as rules on a weapon's entry. Where its profile prints some, that decides. */
  private addTraits(row: Row, traits: readonly string[]): void {
    const { fields } = this.lexicon.of('weapon');
    const isPrinted = [...row.cells].some(([key, cell]) => fields.get(key)?.type === 'traits' && isFilled(cell));
    if (!isPrinted) row.rules = traits;
    else if (traits.length > 0)
      this.log.note(row.place, `Not read: ${listed(traits, 'and')}, which the profile of ${row.name} does not print.`);
  }

  private takesAmmunition(entry: Element): boolean {
    return [...this.hosts.values()].some((hosts) => hosts.includes(entry));
  }

  private partOf(row: Row, gun: Gun | undefined): Row {
    if (gun) this.give(row, 'part-of', gun.name);
    if (gun?.cost !== undefined) this.give(row, 'shared-cost', String(gun.cost));
    return row;
  }

  /** A profile that no entry shows. */
  private looseSpare(element: Element): Spare[] {
    const profile = this.entries.profile([element]);
    const { typeName, profileTypeName = typeName ?? '' } = element.attributes;
    if (!profile && /^((melee|ranged) )?weapons?\b(?! (abilit|rule|trait))/i.test(profileTypeName))
      throw new Misread(`Its figures are not those of a weapon in ${this.lexicon.game.name}.`);
    if (profile?.layout.kind !== 'weapon') return [];
    const cells = this.entries.cells(profile, this.list);
    return [{ name: this.entries.name([element], this.list), profile, cells, cost: undefined, rank: 0 }];
  }

  private row(
    { layout, headings, element, holders }: Profile,
    cells: readonly Cell[],
    name: string,
    cost: number | undefined,
  ): Row {
    const { place } = element;
    noteUnread(headings, layout, place, this.log);
    const row = rowOf(layout, cells, { ...emptyRow(layout.kind, place), name, published: true });
    row.factions.push(...this.factions);
    const printed = row.cells.get('cost');
    // An entry's 0 gives way to a price among the profile's own figures.
    if (cost || (cost === 0 && !(printed && isFilled(printed))))
      row.cells.set('cost', { text: String(cost), place, column: 'its cost' });
    for (const part of partsOf(element, 'characteristic'))
      if (dependsOnList(fieldOf(part), holders)) this.noteAlone(row, shown(nameOf(part)));
    return row;
  }

  private noteAlone({ place, name }: Row, figure: string): void {
    this.log.note(place, `The ${figure} of ${name} depends on the rest of a list. It is read as if alone.`);
  }
}
