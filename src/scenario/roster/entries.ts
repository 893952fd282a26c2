import { Misread } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { shown } from '../../core/printed.js';
import type { Place } from '../tree.js';
import type { Lexicon } from './headings.js';
import { type Layout, layoutOf } from './layout.js';
import { BadRow, type Cell, type Kind, tidy } from './rows.js';
import type { Library } from './shelf.js';
import { descendantsOf, type Element, partsOf } from './xml.js';

/** A fighter's or weapon's profile, as a link may have changed it. */
export interface Profile {
  readonly name: string;
  readonly element: Element;
  readonly place: Place;
  readonly headings: readonly string[];
  readonly cells: readonly Cell[];
  readonly layout: Layout;
  /** A link gives it other figures, but leaves its name. */
  readonly altered: boolean;
}

/** One way to take an entry: all that comes with it. */
export interface Loadout {
  /** The names of the options that were picked. */
  readonly picks: readonly string[];
  readonly weapons: readonly Profile[];
  readonly categories: readonly string[];
  readonly cost: number;
}

const NOTHING: Loadout = { picks: [], weapons: [], categories: [], cost: 0 };
const CHILDREN = ['selectionEntry', 'selectionEntryGroup', 'entryLink'];

export const nameOf = ({ attributes }: Element) => tidy(attributes.name ?? '').replaceAll('\n', ' ');

/** Answers questions about the entries of a catalogue, in either version of the format. */
export class Entries {
  private readonly layouts = new Map<string, Layout>();
  private visits = 0;

  constructor(
    private readonly library: Library,
    private readonly lexicon: Lexicon,
  ) {}

  /** What a link points to, or the element itself. */
  target(element: Element): Element | undefined {
    const { targetId } = element.attributes;
    return targetId === undefined ? element : this.library.byId.get(targetId);
  }

  /** The profiles of fighters or of weapons that an entry shows. Their characteristics tell which they are. */
  profiles(holder: Element, kind: Kind, within: readonly Element[] = []): Profile[] {
    return partsOf(holder, 'profile', 'infoLink', 'infoGroup').flatMap((part) => {
      const target = this.visit(part);
      if (target?.tag === 'infoGroup' && !within.includes(target) && within.length < LIMITS.nesting)
        return this.profiles(target, kind, [...within, target]);
      const profile = target?.tag === 'profile' ? this.profile(target, part) : undefined;
      return profile?.layout.kind === kind ? profile : [];
    });
  }

  profile(element: Element, link = element): Profile | undefined {
    const parts = partsOf(element, 'characteristic');
    const headings = parts.map(nameOf);
    const key = headings.join('\n');
    const layout = this.layouts.get(key) ?? layoutOf(headings, this.lexicon);
    this.layouts.set(key, layout);
    if (layout.figures < 2) return undefined;
    const changers = [...new Set([element, link])];
    let altered = false;
    const cells = parts.map(({ attributes, text, place }, index) => {
      const printed = attributes.value ?? text;
      const field = attributes.typeId ?? attributes.characteristicTypeId;
      const value = modified(printed, field, changers);
      altered ||= value !== modified(printed, field, [element]);
      return { text: tidy(value), place, column: shown(headings[index]) };
    });
    const name = tidy(modified(nameOf(element), 'name', changers));
    return {
      name,
      element,
      place: element.place,
      headings,
      cells,
      layout,
      altered: altered && name === nameOf(element),
    };
  }

  /** An entry's price, as the link that offers it may have changed it. */
  cost(entry: Element, link = entry): number {
    const isPrice = ({ attributes }: Element) => {
      const type = this.library.byId.get(attributes.typeId ?? attributes.costTypeId ?? '');
      return this.lexicon.fighter.get(attributes.name ?? type?.attributes.name ?? '')?.key === 'cost';
    };
    const [own, offered] = [entry, link].map((each) => partsOf(each, 'cost').find(isPrice)?.attributes);
    const price = Number(offered?.value) ? offered : (own ?? offered);
    return price
      ? Number(modified(price.value ?? '0', price.typeId ?? price.costTypeId, [...new Set([entry, link])]))
      : 0;
  }

  /** Every way to take an entry with all that it must have. Options that may be left out are. Throws a `Misread`. */
  loadouts(link: Element, within: readonly Element[] = []): Loadout[] {
    const entry = this.visit(link);
    if (!entry) throw new Misread(`It needs ${shown(nameOf(link))}, which is in a file that was not found.`);
    if (within.includes(entry) || within.length > LIMITS.nesting) throw new Misread('Its links go round in a circle.');
    const both = [...new Set([entry, link])];
    const lost = both
      .flatMap((each) => partsOf(each, 'infoLink'))
      .find((each) => each.attributes.type === 'profile' && !this.target(each));
    if (lost) throw new Misread(`Its profile ${shown(nameOf(lost))} is in a file that was not found.`);
    const own: Loadout = {
      picks: [],
      weapons: both.flatMap((each) => this.profiles(each, 'weapon')),
      categories: both
        .flatMap((each) => partsOf(each, 'categoryLink'))
        .map((each) => nameOf(this.target(each) ?? each)),
      cost: this.cost(entry, link),
    };
    const inner = [...within, entry];
    const children = both.flatMap((each) => partsOf(each, ...CHILDREN)).filter((child) => !this.isHidden(child));
    const isGroup = (child: Element) => this.target(child)?.tag === 'selectionEntryGroup';
    // A fighter within a fighter is read by itself.
    const isKit = (child: Element) => this.profiles(this.target(child) ?? child, 'fighter').length === 0;
    const fixed = children.filter((child) => isKit(child) && (isGroup(child) || this.least(child) > 0));
    const parts = fixed.flatMap((child) => {
      if (isGroup(child) && inner.includes(this.target(child) as Element)) return [];
      const ways = this.loadouts(child, inner);
      return Array.from({ length: isGroup(child) ? 1 : Math.min(this.least(child), LIMITS.nesting) }, () => ways);
    });
    const mustPick = entry.tag === 'selectionEntryGroup' && this.least(link) > 0 && fixed.every(isGroup);
    if (mustPick)
      parts.push(
        this.choices(
          entry,
          children.filter((child) => !isGroup(child) && isKit(child)),
          inner,
        ),
      );
    return parts.reduce(combine, [own]);
  }

  /** A pick among weapons makes a loadout of each. Any other pick is left at its default. */
  private choices(group: Element, options: readonly Element[], within: readonly Element[]): Loadout[] {
    const ways = options.map((option) => this.loadouts(option, within));
    if (!ways.flat().some(({ weapons }) => weapons.length > 0))
      return (
        ways[options.findIndex(({ attributes }) => attributes.id === group.attributes.defaultSelectionEntryId)] ?? [
          NOTHING,
        ]
      );
    if (ways.length === 1) return ways[0];
    return ways.flatMap((each, index) => {
      const name = nameOf(this.target(options[index]) as Element);
      return each.map((way) => ({ ...way, picks: [name, ...way.picks] }));
    });
  }

  /** The entries that the catalogue's own links offer at a price of their own, each with the lowest. */
  housePrices(): Map<Element, number> {
    const prices = new Map<Element, number>();
    for (const link of descendantsOf(this.library.root).filter(({ tag }) => tag === 'entryLink')) {
      const entry = this.target(link);
      const price = entry && this.cost(entry, link);
      if (entry && price !== undefined && price !== this.cost(entry))
        prices.set(entry, Math.min(price, prices.get(entry) ?? price));
    }
    return prices;
  }

  private least(link: Element): number {
    const limits = [link, this.target(link) ?? link].flatMap((each) => partsOf(each, 'constraint'));
    const least = limits.filter(
      ({ attributes: { type, scope = 'parent', field = 'selections' } }) =>
        type === 'min' && scope === 'parent' && field === 'selections',
    );
    return least.reduce((most, { attributes }) => Math.max(most, Math.floor(Number(attributes.value)) || 0), 0);
  }

  private isHidden(link: Element): boolean {
    return [link, this.target(link)].some((each) => each?.attributes.hidden === 'true');
  }

  private visit(element: Element): Element | undefined {
    if (++this.visits > LIMITS.catalogueVisits)
      throw new BadRow(
        { file: this.library.root.place.file },
        `Its links lead to more than ${LIMITS.catalogueVisits} entries, which is the limit.`,
      );
    return this.target(element);
  }
}

function combine(ways: readonly Loadout[], more: readonly Loadout[]): Loadout[] {
  if (ways.length * more.length > LIMITS.loadouts)
    throw new Misread(`It can be armed in more than ${LIMITS.loadouts} ways, which is the limit.`);
  const most = (all: readonly Loadout[]) => Math.max(0, ...all.map(({ weapons }) => weapons.length));
  if (most(ways) + most(more) > LIMITS.loadoutWeapons)
    throw new Misread(`It must carry more than ${LIMITS.loadoutWeapons} weapons, which is the limit.`);
  return ways.flatMap((a) =>
    more.map((b) => ({
      picks: [...a.picks, ...b.picks],
      weapons: [...a.weapons, ...b.weapons],
      categories: [...new Set([...a.categories, ...b.categories])],
      cost: a.cost + b.cost,
    })),
  );
}

/** Applies the modifiers that always hold. Those with a condition depend on the rest of a player's list. */
function modified(start: string, field: string | undefined, holders: readonly Element[]): string {
  let value = start;
  for (const modifier of holders.flatMap((holder) => partsOf(holder, 'modifier'))) {
    const { type, field: changed, value: by = '' } = modifier.attributes;
    if (changed !== field || partsOf(modifier, 'condition', 'conditionGroup', 'repeat').length > 0) continue;
    if (type === 'set') value = by;
    else if (type === 'append') value = `${value} ${by}`;
    else if (type === 'increment' || type === 'decrement')
      value = value.replace(/-?\d+(\.\d+)?/, (figure) =>
        String(Number(figure) + (type === 'increment' ? 1 : -1) * Number(by)),
      );
  }
  return value;
}
