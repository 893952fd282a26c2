import { nameKey } from '../core/names.js';
import { type Entries, fieldOf, nameOf } from './entries.js';
import { modifiersOf, type Taken } from './modifiers.js';
import type { Offer } from './offers.js';
import { descendantsOf, type Element, partsOf } from './xml.js';

/** What a fighter has by name, beside its figures, weapons and categories. */
interface Qualities {
  /** To be read as its categories are. */
  readonly keywords: readonly string[];
  /** Rules, skills and wargear, whether or not they are modelled. */
  readonly rules: readonly string[];
}

/** The names of the rules that a loadout's entries show, and of the upgrades among them. Throws a `Misread`. */
export function qualitiesOf(entries: Entries, offer: Offer, all: readonly Element[], taken: Taken): Qualities {
  const links = all.filter((link) => !entries.isGroup(link));
  const changesFigures = figureChangers(entries, links);
  const namesOf = (link: Element): string[] => {
    const rules = rulesOf(entries, link, taken);
    if (link === offer.link || entries.isBody(link)) return rules;
    const name = entries.name(entries.both(link), taken);
    const weapons = entries.profiles(link, 'weapon').map(({ holders }) => nameKey(entries.name(holders, taken)));
    // A weapon called Hands is no keyword.
    const isKnown = !weapons.includes(nameKey(name)) && (entries.isKeyword(name) || entries.isTrait(name));
    if (weapons.length > 0) return [...(isKnown ? [name] : []), ...unprintedRules(entries, link, taken).rest];
    const options = entries.options(link);
    // A free upgrade that holds others, such as "Skills", is only a heading over them.
    const isHeading = options.length > 0 && entries.cost(link, taken) === 0;
    // An upgrade that is read through what it brings must not be said to do nothing.
    const bringsMore =
      rules.length > 0 ||
      changesFigures(link) ||
      entries.categories(link, taken).some((each) => entries.isKeyword(each)) ||
      options.some((each) => links.includes(each));
    // Its rule of the same name may add a figure, as in "Tough (2)".
    const isShown = rules.some((rule) => stemOf(rule) === nameKey(name));
    if (isKnown) return isShown ? rules : [name, ...rules];
    if (isHeading || bringsMore) return rules;
    // A pick may mean nothing without its group: "Dagger" of "Battle Groups" is no weapon.
    const group = all.find((each) => entries.isGroup(each) && entries.options(each).includes(link));
    return [group ? `${name} (${nameOf(entries.both(group)[0])})` : name];
  };
  const names = [...new Set(links.flatMap(namesOf))].filter(Boolean);
  const keywords = names.filter((name) => entries.isKeyword(name) && !entries.isTrait(name));
  return { keywords, rules: names.filter((name) => !keywords.includes(name)) };
}

const stemOf = (rule: string) => nameKey(rule.replace(/\(.*|\d.*/, ''));

/** The names of the rules that an entry shows. */
function rulesOf(entries: Entries, link: Element, taken: Taken): string[] {
  return entries
    .both(link)
    .flatMap((holder) => entries.shown(holder))
    .filter((holders) => !entries.profile(holders) && !entries.isHidden(holders, taken))
    .map((holders) => entries.name(holders, taken));
}

/** The rules on a weapon's entry that none of its profiles prints: those that are traits of a weapon, and the rest. */
export function unprintedRules(entries: Entries, link: Element, taken: Taken): { traits: string[]; rest: string[] } {
  const cells = entries.profiles(link, 'weapon').flatMap((profile) => entries.cells(profile, taken));
  const printed = nameKey([entries.name(entries.both(link), taken), ...cells.map(({ text }) => text)].join());
  const rules = rulesOf(entries, link, taken).filter((rule) => !printed.includes(stemOf(rule)));
  const traits = rules.filter((rule) => entries.isTrait(rule, 'weapon'));
  return { traits, rest: rules.filter((rule) => !traits.includes(rule)) };
}

/** Tells whether an entry holds a modifier of the loadout's figures, or sets one off. */
export function figureChangers(entries: Entries, links: readonly Element[]): (link: Element) => boolean {
  const profiles = links.flatMap((link) => [...entries.profiles(link, 'fighter'), ...entries.profiles(link, 'weapon')]);
  const fields = [...new Set(profiles.flatMap(({ element }) => partsOf(element, 'characteristic').map(fieldOf)))];
  const modifiersIn = (holders: readonly Element[]) => fields.flatMap((field) => modifiersOf(holders, field)).flat();
  const all = modifiersIn([
    ...profiles.flatMap(({ holders }) => holders),
    ...links.flatMap((link) => entries.both(link)),
  ]);
  const counted = new Set(
    all.flatMap((each) => descendantsOf(each)).flatMap(({ attributes }) => attributes.childId ?? []),
  );
  return (link) => modifiersIn(entries.both(link)).length > 0 || entries.ids(link).some((id) => counted.has(id));
}
