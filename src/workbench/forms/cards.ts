import { slug } from '../../core/names.js';
import type { Form } from '../../files/form.js';
import { findName } from '../../files/shape.js';
import { child, entriesOf, type Tree } from '../../files/tree.js';
import type { Cards } from '../../scenario/cards.js';
import { vocabularyOf } from '../../scenario/vocabulary.js';
import type { Adder, Address, Choice, Group, Json, Option, Part } from '../protocol.js';
import { type Controls, choicesOf, type Described } from './controls.js';
import { quiet, treeAt, written } from './draft.js';

/** A roster can hold a thousand cards, of which the forms show those in use and the file's own. */
const MOST_CARDS = 60;
const FIRST_KEYS = ['side', 'at', 'weapons'];
const LAST_KEYS = ['base', 'count', 'layout', 'spacing', 'cost', 'factions', 'part-of', 'shared-cost'];

/** A mission sets up whoever has no place. */
function isDeployed({ company, draft }: Controls): boolean {
  return company.briefing?.zones.some(Boolean) ?? draft.swept.some(({ address }) => address[0] === 'mission');
}

function card(controls: Controls, address: Address, tree: Tree, form: Form, profiles: readonly Choice[]): Part[] {
  const rank = (id: string) => Number(LAST_KEYS.includes(id)) - Number(FIRST_KEYS.includes(id));
  const keys = form.shape.declared.toSorted((one, other) => rank(one.id) - rank(other.id));
  const named = controls.company.side.map(({ value }) => value);
  const sides = choicesOf(new Set([...named, ...(named.length < 2 ? ['a', 'b'] : [])]));
  const meaning = 'the card that it starts from';
  const profile = controls.control([...address, 'profile'], {
    type: 'choice',
    meaning,
    optional: true,
    offers: profiles,
  });
  // A ready card names itself once it is changed. To show that would shift the slider that is being dragged.
  const isItself = address[0] !== 'fighters' && profile.value === address[1];
  return [
    { ...profile, sweeps: undefined, ...(isItself && { own: false, spare: true }) },
    ...keys.flatMap(({ id, field }) => {
      if (!field) return [];
      const described: Described = {
        ...field,
        ...(id === 'side' && { type: 'choice', offers: sides }),
        ...(id === 'at' &&
          isDeployed(controls) && { default: undefined, meaning: 'where it stands, unless the mission sets it up' }),
      };
      const part = controls.part([...address, id], described, child(tree, id));
      return ['at', 'weapons', 'traits'].includes(id) && part.kind === 'control' ? { ...part, spare: false } : part;
    }),
  ];
}

/** A fighter's own knobs. */
function ownRules(controls: Controls, address: Address, tree: Tree): Part[] {
  const { knobs } = vocabularyOf(controls.draft.game);
  return entriesOf(child(tree, 'rules')).flatMap(([rule, { value }]) =>
    (knobs.get(rule)?.shape.declared ?? []).flatMap(({ id, field }) => {
      if (!field || !child(value, id)) return [];
      return { ...controls.control([...address, 'rules', rule, id], field, child(value, id)), label: `${rule}: ${id}` };
    }),
  );
}

export function fighterParts(controls: Controls): Part[] {
  const { draft, company } = controls;
  const { fighter } = vocabularyOf(draft.game);
  const fighters = company.enlisted.slice(0, MOST_CARDS).map(({ id, name, side, card: tree }) => {
    const address = ['fighters', id];
    const parts = [...card(controls, address, tree, fighter, company.profile), ...ownRules(controls, address, tree)];
    return controls.group(address, name, parts, { summary: side && `side ${side}`, removable: true, folded: true });
  });
  const drawnOn = entriesOf(child(draft.root, 'fighters')).flatMap(
    ([, entry]) => company.profiles.resolve(entry, quiet).bases,
  );
  const profiles = shown(
    controls,
    company.profiles,
    drawnOn.filter((id) => company.profiles.own.has(id)),
  ).map(({ id, name, tree }) =>
    controls.group(['profiles', id], name, card(controls, ['profiles', id], tree, fighter, company.profile), {
      summary: 'profile',
      removable: true,
      folded: true,
    }),
  );
  const last = company.enlisted.at(-1);
  const [x, y] = [child(last?.card, 'at')].map((at) =>
    at?.kind === 'list' ? (written(at) as Json[]).map(Number) : [0, 0],
  )[0];
  const side = last?.side || 'a';
  const placed = { side, ...(!isDeployed(controls) && { at: [x || 0, (y || 0) + 3] }) };
  const unplaced = (each: Tree) =>
    Object.fromEntries(Object.entries(written(each) as object).filter(([key]) => !['side', 'at'].includes(key)));
  const copies = (place: object): Option[] =>
    company.enlisted.slice(0, MOST_CARDS).map(({ id, name, side }) => ({
      label: `a copy of ${name}`,
      name,
      value: { ...unplaced(treeAt(draft.root, ['fighters', id]) as Tree), ...('side' in place && { ...place, side }) },
    }));
  const profileAdder: Adder = {
    label: 'Add a profile, to price',
    address: ['profiles'],
    name: 'profile',
    options: copies({}).map((each) => ({ ...each, value: { cost: 100, ...(each.value as object) } })),
  };
  const included = {
    ...controls.control(['include'], { type: 'list', meaning: 'the files that it draws on' }),
    label: 'files',
  };
  const adder: Adder = {
    ...{ label: 'Add a fighter', address: ['fighters'], name: 'fighter' },
    options: [
      ...company.profile.map(({ value, label }) => ({ label, name: value, value: { profile: value, ...placed } })),
      ...copies(placed),
    ],
  };
  return [
    controls.group(['fighters'], '', [...fighters, ...profiles], {
      adders: [adder, profileAdder],
      summary: cutShort(company.enlisted.length),
    }),
    ...(child(draft.root, 'include') ? [included] : []),
  ];
}

export function weaponParts(controls: Controls): Part[] {
  const { draft, company } = controls;
  const { weapon } = vocabularyOf(draft.game);
  const ids = company.weapons.ids();
  const roots = [...company.enlisted.map(({ card: tree }) => child(tree, 'weapons')), ...weaponsNamed(draft.root)];
  const typed = roots.flatMap((tree) =>
    tree ? [written(tree)].flat(2).flatMap((each) => String(each).split(',')) : [],
  );
  const varied = [...draft.varied, ...draft.swept].flatMap(({ address, override }) =>
    address.some((part) => /^weapons?$/.test(part))
      ? [address[1], ...[written(override.value)].flat().map(String)]
      : [],
  );
  const used = [...new Set([...typed, ...varied])].flatMap((name) => (name && slug(name) && findName(name, ids)) || []);
  const groups = shown(controls, company.weapons, used).map(({ id, name, tree }): Group => {
    const address = ['weapons', id];
    const more = { removable: company.weapons.own.has(id), folded: true };
    return controls.group(address, name, card(controls, address, tree, weapon, company.weapon), more);
  });
  const adder: Adder = {
    ...{ label: 'Add a weapon', address: ['weapons'], name: 'weapon' },
    options: [
      ...company.weapon.map(({ value, label }) => ({
        label: `like ${label}`,
        name: `new ${value}`,
        value: { profile: value },
      })),
    ],
  };
  return [controls.group(['weapons'], '', groups, { adders: [adder] })];
}

function weaponsNamed(tree: Tree | undefined): Tree[] {
  if (tree?.kind === 'list') return tree.items.flatMap(weaponsNamed);
  return entriesOf(tree).flatMap(([id, { value }]) => {
    if (['profiles', 'weapons', 'house-rules'].includes(id)) return [];
    return id === 'weapon' ? [value] : weaponsNamed(value);
  });
}

function shown({ draft }: Controls, cards: Cards, used: readonly string[]) {
  const own = [...cards.own].filter(([, { place }]) => place?.file === draft.file).map(([id]) => id);
  return [...new Set([...used, ...own])].slice(0, MOST_CARDS).flatMap((id) => {
    const entry = cards.get(id);
    if (!entry) return [];
    const { card: tree } = cards.resolve(entry, quiet);
    return { id, name: entry.key, tree: tree.kind === 'mapping' ? tree : entry.value };
  });
}

function cutShort(count: number): string | undefined {
  return count > MOST_CARDS ? `The first ${MOST_CARDS} of ${count} have forms. The text has them all.` : undefined;
}
