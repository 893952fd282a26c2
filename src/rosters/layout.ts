import { type Heading, type Lexicon, type Meaning, NAME, OWNER, PROFILE, UNUSED } from './headings.js';
import { type Cell, emptyRow, type Kind, type Row, type Value } from './rows.js';

/** Where one column's cells go. */
type Role =
  | { readonly to: 'card'; readonly id: string }
  | { readonly to: 'weapon'; readonly id: string; readonly slot: string }
  | { readonly to: 'faction'; readonly rank: number };

export interface Layout {
  readonly kind: Kind;
  /** By column; undefined where it is not read. */
  readonly roles: readonly (Role | undefined)[];
  /** By column; undefined where it means nothing. */
  readonly headings: Headings;
  /** The columns whose heading looks like a slip. */
  readonly slips: readonly { readonly index: number; readonly kind: Kind; readonly key: string }[];
  /** How many columns give a key of the game. */
  readonly figures: number;
  readonly hasNames: boolean;
  /** Two columns that give the same thing. */
  readonly clash?: readonly [number, number];
}

type Headings = readonly (Heading | undefined)[];

const isFigure = (meaning: Meaning | undefined): meaning is Meaning =>
  meaning !== undefined && meaning.key !== 'cost' && !meaning.key.startsWith('#');

/** Whose key a heading is, where the word alone settles that. */
function ownerOf({ fighter, weapon }: Heading = {}): Kind | undefined {
  if (fighter && weapon && fighter.loose === weapon.loose) return undefined;
  if (fighter && weapon) return fighter.loose ? 'weapon' : weapon.loose ? 'fighter' : undefined;
  return fighter ? 'fighter' : weapon && 'weapon';
}

/** Works out from its headings what a table holds, and what each column gives. */
export function layoutOf(texts: readonly string[], lexicon: Lexicon, known?: Kind): Layout {
  const headings = texts.map((text) => lexicon.read(text));
  const armed = hasWeaponFigures(headings, lexicon);
  const kind = known ?? (armed && !hasFighterFigures(headings, lexicon) ? 'weapon' : 'fighter');
  const roles = kind === 'weapon' ? weaponRoles(headings) : fighterRoles(headings, armed);
  for (const [index, heading] of headings.entries()) {
    if (heading?.factionRank !== undefined) roles[index] = { to: 'faction', rank: heading.factionRank };
    const role = roles[index];
    if (role && 'id' in role && role.id === UNUSED) roles[index] = undefined;
  }
  const ids = roles.map((role) =>
    role && role.to !== 'faction' ? `${'slot' in role ? role.slot : ''}/${role.id}` : '',
  );
  const second = ids.findIndex((id, index) => id !== '' && ids.indexOf(id) < index);
  return {
    kind,
    roles,
    headings,
    slips: texts.flatMap((text, index) =>
      (['fighter', 'weapon'] as const).flatMap((owner) => {
        const key = headings[index] ? undefined : lexicon.of(owner).slipOf(text);
        return key ? { index, kind: owner, key } : [];
      }),
    ),
    figures: ids.filter((id) => id !== '' && !id.includes('/#')).length,
    hasNames: ids.includes(`/${NAME}`),
    clash: second < 0 ? undefined : [ids.indexOf(ids[second]), second],
  };
}

/** One such heading alone, say `Type` or `Traits`, is likelier to be about the fighter. */
function hasWeaponFigures(headings: Headings, lexicon: Lexicon): boolean {
  const figures = headings.filter((heading) => isFigure(heading?.weapon));
  const own = figures.filter((heading) => ownerOf(heading) === 'weapon');
  const enough = Math.min(2, lexicon.weapon.fields.size - 1);
  return (
    own.some((heading) => heading?.slot) || (own.length > 0 && own.length >= enough) || coversWeapon(figures, lexicon)
  );
}

function coversWeapon(figures: Headings, { weapon }: Lexicon): boolean {
  const keys = new Set(figures.map((heading) => heading?.weapon?.key));
  const needed = [...weapon.fields].filter(([, field]) => field.default === undefined && !field.optional);
  return (
    figures.some((each) => ownerOf(each) === 'weapon') && needed.length > 0 && needed.every(([key]) => keys.has(key))
  );
}

function hasFighterFigures(headings: Headings, { fighter }: Lexicon): boolean {
  return headings.some((heading) => {
    const type = heading?.fighter && !heading.weapon && fighter.fields.get(heading.fighter.key)?.type;
    return type === 'whole' || type === 'number' || type === 'printed' || type === 'dice';
  });
}

function bestName(headings: Headings): number {
  const ranks = headings.map((heading) => heading?.nameRank ?? Infinity);
  const best = ranks.reduce((least, rank) => Math.min(least, rank), Infinity);
  return best === Infinity ? -1 : ranks.indexOf(best);
}

/** Beside a column of weapons' names, one of fighters' names says who carries each. */
function weaponRoles(headings: Headings): (Role | undefined)[] {
  const roles = headings.map((heading): Role | undefined => heading?.weapon && { to: 'card', id: heading.weapon.id });
  const names = [...headings];
  for (const id of headings.some((heading) => heading?.weapon?.id === NAME) ? [OWNER] : [NAME, OWNER]) {
    const index = bestName(names);
    if (index < 0) break;
    roles[index] = { to: 'card', id };
    names[index] = undefined;
  }
  return roles;
}

function fighterRoles(headings: Headings, armed: boolean): (Role | undefined)[] {
  const owners = armed ? settleOwners(headings) : headings.map(unarmedOwner);
  const seen = new Map<string, number>();
  const roles = headings.map((heading, index): Role | undefined => {
    const meaning = owners[index] && heading?.[owners[index]];
    if (!meaning) return undefined;
    if (owners[index] === 'fighter') return { to: 'card', id: meaning.id };
    // A heading that comes again starts on the next weapon.
    const count = (seen.get(meaning.id) ?? 0) + 1;
    seen.set(meaning.id, count);
    return { to: 'weapon', id: meaning.id, slot: heading?.slot ?? String(count) };
  });
  const name = bestName(headings);
  const index = name < 0 ? headings.findIndex((heading) => heading?.fighter?.id === PROFILE) : name;
  if (index >= 0) roles[index] = { to: 'card', id: NAME };
  return roles;
}

function unarmedOwner(heading: Heading | undefined): Kind | undefined {
  if (heading?.fighter) return 'fighter';
  return heading?.weapon?.id === NAME ? 'weapon' : undefined;
}

/** A heading such as `S` goes to whichever of the two lacks it, and else to the owner of the column before it. */
function settleOwners(headings: Headings): (Kind | undefined)[] {
  const owners = headings.map(ownerOf);
  const has = (kind: Kind, { id }: Meaning) =>
    owners.some((owner, i) => owner === kind && headings[i]?.[kind]?.id === id);
  let before: Kind = 'fighter';
  for (const [index, { fighter, weapon } = {} as Heading] of headings.entries()) {
    if (fighter && weapon && !owners[index]) {
      const again = headings.some((other, i) => i > index && other?.fighter?.id === fighter.id);
      if (has('fighter', fighter)) owners[index] = fighter.id === 'cost' && before === 'fighter' ? 'fighter' : 'weapon';
      else if (weapon.id === UNUSED) owners[index] = before;
      else if (has('weapon', weapon) || (!isFigure(fighter) && !again)) owners[index] = 'fighter';
      else owners[index] = before;
    }
    before = owners[index] ?? before;
  }
  return owners;
}

/** Sorts one line of cells into a row. Weapons whose cells are all empty or dashes are left out. */
export function rowOf(layout: Layout, cells: readonly Cell[], row: Row): Row {
  const weapons = new Map<string, Row>();
  const factions: [rank: number, name: string][] = [];
  for (const [index, role] of layout.roles.entries()) {
    const cell = { ...cells[index], unit: layout.headings[index]?.unit };
    if (role?.to === 'card') row.cells.set(role.id, cell);
    else if (role?.to === 'faction')
      for (const text of cell.items ?? [cell.text]) factions.push([role.rank, oneLine({ ...cell, text })]);
    else if (role) {
      const weapon = weapons.get(role.slot) ?? emptyRow('weapon', cell.place, row.title);
      weapons.set(role.slot, weapon);
      weapon.cells.set(role.id, cell);
      if (role.slot === 'melee' || role.slot === 'ranged') weapon.heading = role.slot;
    }
  }
  const slips = layout.slips.map(({ index, ...slip }) => ({ ...slip, cell: cells[index] }));
  for (const each of [row, ...weapons.values()]) {
    each.name = oneLine(each.cells.get(NAME)) || each.name;
    each.slips = slips;
  }
  row.factions.push(...new Set(factions.sort(([a], [b]) => a - b).flatMap(([, name]) => name || [])));
  row.weapons.push(...[...weapons.values()].filter((weapon) => [...weapon.cells.values()].some(isFilled)));
  return row;
}

export function isFilled({ text }: Value): boolean {
  return text !== '' && text !== '-' && !/^(n\/a|none|null|nan|\[\])$/i.test(text);
}

function oneLine(cell: Cell | undefined): string {
  return cell && cell.text !== '-' ? cell.text.replaceAll('\n', ' ') : '';
}

/** Row numbers and ids, which nobody expects to be read. */
export function isBookkeeping(heading: string): boolean {
  return /^(|#|_?id|no\.?|index|row|unnamed: \d+)$/i.test(heading);
}
