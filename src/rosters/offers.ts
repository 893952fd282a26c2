import { Misread } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { nameKey } from '../core/names.js';
import { type Entries, nameOf } from './entries.js';
import type { Loadout } from './loadouts.js';
import type { Taken } from './modifiers.js';
import { BadRow, type Log } from './rows.js';
import { descendantsOf, type Element } from './xml.js';

/** A fighter as a catalogue offers it. */
export interface Offer {
  /** The entry with its profile, or the link to that. */
  readonly link: Element;
  /** The unit round it, if that has no profile of its own: its rules, weapons and price hold for the fighter too. */
  readonly unit?: Element;
  /** The unit holds fighters of other kinds too. */
  readonly mixed?: boolean;
}

/** The fighters that a catalogue offers. Whatever is meant as one but has no figures is listed as skipped. */
export function offersOf(root: Element, entries: Entries, log: Log): Offer[] {
  const atTop = (wrapper: string) => root.children.flatMap(({ tag, children }) => (tag === wrapper ? children : []));
  const links = new Map<Element, Element>(
    descendantsOf(root).flatMap((entry) => (entry.tag === 'selectionEntry' ? [[entry, entry] as const] : [])),
  );
  /** Those that a player may put straight into a list. */
  const listed = new Set(atTop('selectionEntries'));
  for (const link of atTop('entryLinks')) {
    const entry = entries.target(link);
    if (!entry)
      log.skip(
        new BadRow(link.place, `${nameOf(link)}: It is in a file that was not found.`, undefined, [nameOf(link)]),
      );
    else {
      links.set(entry, link);
      listed.add(entry);
    }
  }
  const isFighter = (link: Element) => entries.profiles(link, 'fighter').length > 0;
  const offers: Offer[] = [];
  const housed = new Set<Element | undefined>();
  for (const unit of links.values()) {
    if (!entries.isBody(unit) || isFighter(unit)) continue;
    const members = entries.options(unit).filter(isFighter);
    for (const link of members) {
      offers.push({ link, unit, mixed: members.length > 1 });
      housed.add(entries.target(link));
    }
  }
  for (const [entry, link] of links)
    if (isFighter(link) && (!housed.has(entry) || listed.has(entry))) offers.push({ link });

  const holdsFighter = (link: Element, seen = new Set<Element | undefined>()): boolean =>
    !seen.has(entries.visit(link)) &&
    (isFighter(link) || entries.options(link).some((each) => holdsFighter(each, seen.add(entries.target(link)))));
  // The models of a unit that is read or listed need no line of their own.
  const told = new Set<Element | undefined>();
  const tell = (link: Element) => {
    for (const each of entries.options(link)) told.add(entries.target(each));
  };
  for (const link of links.values()) if (isFighter(link)) tell(link);
  for (const [entry, link] of links) {
    const isPriced = listed.has(entry) && Number(entries.price(link).value) > 0;
    const isMeant = entries.isBody(link) || (isPriced && entries.profiles(link, 'weapon').length === 0);
    if (!isMeant || holdsFighter(link)) continue;
    if (!told.has(entry) || listed.has(entry))
      log.skip(new BadRow(link.place, `${nameOf(entry)}: It has no figures.`, undefined, [nameOf(entry)]));
    tell(link);
  }
  return offers;
}

/** For each weapon that is only ever an option of others, as special ammunition is: those others. It is bought with one. */
export function hostsOf(entries: Entries, elements: readonly Element[]): Map<Element, Element[]> {
  const isWeapon = (link: Element) =>
    entries.profiles(link, 'weapon').length > 0 &&
    entries.profiles(link, 'fighter').length === 0 &&
    !entries.isBody(link);
  /** Profiles are named for their gun: "Shotgun - Inferno shells". */
  const gunsOf = (entry: Element) =>
    entries.profiles(entry, 'weapon').map(({ element }) => nameKey(nameOf(element).split(' - ')[0]));
  const hosts = new Map<Element, Element[]>();
  const within = new Set<Element>();
  for (const host of elements.filter((each) => each.tag === 'selectionEntry' && isWeapon(each))) {
    for (const option of entries.options(host).filter(isWeapon)) {
      const entry = entries.target(option) as Element;
      hosts.set(entry, [...(hosts.get(entry) ?? []), host]);
      within.add(option);
    }
  }
  for (const [entry, all] of hosts) {
    const namesakes = all.filter(
      (host) =>
        nameKey(nameOf(entry)).startsWith(nameKey(nameOf(host))) ||
        gunsOf(entry).some((gun) => gunsOf(host).includes(gun)),
    );
    const isSoldAlone = (link: Element) =>
      link.tag === 'entryLink' && link.attributes.targetId === entry.attributes.id && !within.has(link);
    if (namesakes.length > 0) hosts.set(entry, namesakes);
    else if (elements.some(isSoldAlone)) hosts.delete(entry);
  }
  return hosts;
}

/** A fighter with one loadout, alone in a list. */
interface Hired {
  readonly taken: Taken;
  /** The fewest and the most, if it is one of a unit's models. */
  readonly models?: readonly [least: number, most: number];
  /** Of one model, with its share of what the unit itself costs. */
  readonly cost: number;
}

/** A unit starts at its smallest size, whether its profile is its own or its model's. Throws a `Misread`. */
export function hire(entries: Entries, { link, unit, mixed }: Offer, { links }: Loadout, list: Taken): Hired {
  const [model = link, ...others] = links.filter((each) => each !== link && each !== unit && entries.isBody(each));
  if (others.length > 0) throw new Misread('It has models of several kinds, with no figures of their own.');
  const alone = [...list, ...links.flatMap((each) => entries.ids(each))];
  const whole = model === link ? unit : link;
  const isMember = whole !== undefined && entries.isBody(model);
  // The size is set on the model, or else on a group of models to pick from.
  const groups = isMember && !mixed ? entries.children(whole).filter((each) => entries.isGroup(each)) : [];
  const bounds = [model, ...groups.filter((group) => entries.options(group).includes(model))].map((each) =>
    entries.limits(each, alone),
  );
  const least = isMember ? Math.max(1, ...bounds.map(([fewest]) => fewest)) : 1;
  if (least > LIMITS.fighters) throw new Misread(`It has more than ${LIMITS.fighters} models, which is the limit.`);
  const taken = [...alone, ...Array.from({ length: least - 1 }, () => entries.ids(model)).flat()];
  const shared = whole ? entries.cost(whole, taken) : 0;
  if (mixed && shared !== 0) throw new Misread('Its price is part of that of a unit with models of several kinds.');
  const sum = links.reduce((total, each) => total + (entries.isGroup(each) ? 0 : entries.cost(each, taken)), 0);
  const models = isMember ? ([least, Math.min(...bounds.map(([, most]) => most))] as const) : undefined;
  return { taken, models, cost: sum - shared + shared / least };
}
