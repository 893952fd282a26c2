import { Misread } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { nameKey } from '../../core/names.js';
import { shown } from '../../core/printed.js';
import { Entries, type Loadout, nameOf, type Profile } from './entries.js';
import type { Lexicon } from './headings.js';
import { rowOf } from './layout.js';
import { groupBy } from './naming.js';
import { BadRow, emptyRow, type Log, type Row } from './rows.js';
import type { Library } from './shelf.js';
import { noteUnread } from './table.js';
import { descendantsOf, type Element, partsOf } from './xml.js';

/** The fighters of a BattleScribe file, one for each loadout, and the other weapons in it and in its game system. */
export function readCatalogue(library: Library, lexicon: Lexicon, log: Log): Row[] {
  const { root, system } = library;
  const { name } = lexicon.game;
  if (system && !nameKey(nameOf(system)).includes(nameKey(name)))
    log.note({ file: root.place.file }, `Its game system is ${shown(nameOf(system))}, which may not be ${name}.`);
  const reader = new CatalogueReader(library, lexicon, log);
  return [...reader.fighters(), ...reader.weapons()];
}

class CatalogueReader {
  private readonly entries: Entries;
  private readonly factions: string[];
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
  }

  fighters(): Row[] {
    const { root } = this.library;
    const own = descendantsOf(root).filter(({ tag }) => tag === 'selectionEntry');
    const offers = new Map(own.map((entry) => [entry, entry]));
    for (const link of partsOf(root, 'entryLink')) {
      const entry = this.entries.target(link);
      if (!entry) this.log.skip(new BadRow(link.place, `${nameOf(link)}: It is in a file that was not found.`));
      else if (!offers.has(entry) || this.entries.cost(entry, link) !== this.entries.cost(entry))
        offers.set(entry, link);
    }
    const rows: Row[] = [];
    for (const [entry, link] of offers) {
      const profiles = this.entries.profiles(entry, 'fighter');
      const loadouts = profiles.length > 0 ? this.loadouts(link) : [];
      for (const profile of profiles) {
        const name = profiles.length > 1 ? profile.name : nameOf(entry);
        rows.push(...loadouts.map((loadout) => this.fighter(name, profile, loadout)));
        if (rows.length > LIMITS.rosterRows)
          throw new Misread(`There are more than ${LIMITS.rosterRows} fighters, which is the limit.`);
      }
    }
    return rows;
  }

  private loadouts(link: Element): Loadout[] {
    try {
      return this.entries.loadouts(link);
    } catch (error) {
      if (!(error instanceof Misread)) throw error;
      this.log.skip(new BadRow(link.place, `${nameOf(link)}: ${error.message}`));
      return [];
    }
  }

  private fighter(name: string, profile: Profile, { picks, weapons, categories, cost }: Loadout): Row {
    const kit = picks.map((pick) => pick.replace(/^with /i, '')).join(' and ');
    const row = this.row(profile, kit ? `${name} with ${kit}` : name, cost);
    for (const [key, text] of Object.entries(this.lexicon.game.roster?.categories?.(categories) ?? {})) {
      if (text !== undefined && !row.cells.has(key))
        row.cells.set(key, { text, place: row.place, column: 'its categories' });
    }
    for (const weapon of weapons) {
      this.carried.add(weapon.element);
      row.weapons.push(this.row(weapon, weapon.name, 0));
    }
    return row;
  }

  /** A profile may be shown by several entries, such as a gun and a combi-weapon. Its price is that of the plainest. */
  weapons(): Row[] {
    const { root, system = root } = this.library;
    const elements = [...new Set([root, system])].flatMap((each) => descendantsOf(each));
    const prices = this.entries.housePrices();
    const offers = elements
      .filter(({ tag }) => tag === 'selectionEntry')
      .flatMap((entry) => {
        const profiles = this.entries.profiles(entry, 'weapon');
        const cost = prices.get(entry) ?? this.entries.cost(entry);
        const owned = this.entries.profiles(entry, 'fighter').length > 0;
        return profiles.map((profile) => {
          const name = profile.altered ? `${profile.name} (${nameOf(entry)})` : profile.name;
          const rank = (nameKey(name).startsWith(nameKey(nameOf(entry))) ? 0 : 100) + profiles.length;
          return { name, profile, cost: owned ? 0 : cost, rank };
        });
      });
    const offered = new Set(offers.map(({ profile }) => profile.element));
    const loose = elements
      .filter((element) => element.tag === 'profile' && !offered.has(element))
      .flatMap((element) => this.entries.profile(element) ?? [])
      .filter(({ layout }) => layout.kind === 'weapon')
      .map((profile) => ({ name: profile.name, profile, cost: 0, rank: 0 }));
    const spare = [...offers, ...loose].filter(({ profile }) => !this.carried.has(profile.element));
    const alike = groupBy(spare, ({ name, profile }) =>
      [nameKey(name), ...profile.cells.map(({ text }) => text)].join(),
    );
    return [...alike.values()].map((rivals) => {
      const { profile, name, cost } = rivals.reduce((best, each) => (each.rank < best.rank ? each : best));
      return this.row(profile, name, cost);
    });
  }

  private row({ layout, headings, cells, place }: Profile, name: string, cost: number): Row {
    noteUnread(headings, layout, place, this.log);
    const row = rowOf(layout, cells, { ...emptyRow(layout.kind, place), name, published: true });
    row.factions.push(...this.factions);
    if (cost !== 0) row.cells.set('cost', { text: String(cost), place, column: 'its cost' });
    return row;
  }
}
