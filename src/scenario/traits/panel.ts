import { LIMITS } from '../../core/limits.js';
import { slug } from '../../core/names.js';
import type { Json } from '../../core/types.js';
import { readyLists } from '../../engine/players/names.js';
import type { Game } from '../../engine/rules/game.js';
import type { FighterEntry, Keys, Setup } from '../../engine/rules/setup.js';
import { DEFAULT } from '../../engine/rules/setup.js';
import { type Report, unknown } from '../../files/problems.js';
import { findName } from '../../files/shape.js';
import {
  child,
  EMPTY,
  type Entry,
  entriesOf,
  fromJson,
  itemsOf,
  type Mapping,
  type Place,
  placeOf,
  type Tree,
  textOf,
} from '../../files/tree.js';
import { Cards } from '../cards.js';
import { allRead } from '../case-reader.js';
import { namesOf } from '../cast.js';
import { SetupReader } from '../setups.js';
import { vocabularyOf } from '../vocabulary.js';
import { type StudyKeys, traitsForm } from './form.js';
import { usualDistances } from './yardstick.js';

/** One fight of the panel. Side `a` has the weapon, and side `b` are the targets. */
export interface Fight {
  readonly target: string;
  readonly distance: number;
  /** On each side. */
  readonly models: number;
  readonly setup: Omit<Setup, 'metrics'>;
  /** The same fight, with tactics that always use one trait. */
  readonly habits: readonly { readonly trait: string; readonly setup: Omit<Setup, 'metrics'> }[];
}

export interface Panel {
  /** With the file's house rules. */
  readonly game: Game;
  readonly keys: StudyKeys;
  /** The weapon's id. */
  readonly weapon: string;
  readonly wielder: string;
  /** By target, then distance, then models. */
  readonly fights: readonly Fight[];
}

interface Model {
  readonly name: string;
  readonly card: Tree;
}

/** A lone model, and enough of them for an area to matter. */
const USUAL_MODELS = [1, 3];
const USUAL_BASE = 1;

/** Reads the section's keys, and sets the wielder against each target. Gives undefined if it reported a problem. */
export function readPanel(game: Game, root: Mapping, section: Mapping, report: Report): Panel | undefined {
  const weapons = new Cards(child(root, 'weapons') ?? EMPTY, vocabularyOf(game).weapons);
  const names = namesOf(game, { fighters: new Map(), complete: true }, weapons);
  const keys = traitsForm(game).read(section, { names, report, owner: '"traits"' });
  if (!keys) return undefined;
  const [weapon = keys.weapon] = keys.weapon === undefined ? weapons.ids() : [];
  if (weapon === undefined) return void report(section.place, '"traits" needs a "weapon".');
  const cast = readCast(game, root, section, keys, weapon, report);
  if (!cast) return undefined;

  const { place } = section;
  const reader = new SetupReader(game);
  const counts = keys.models.length > 0 ? [...new Set(keys.models)] : USUAL_MODELS;
  const tooMany = (distances: number) => {
    const size = cast.targets.length * counts.length * distances;
    if (size > LIMITS.panelFights)
      report(place, `The panel has ${size} fights, which is past the limit of ${LIMITS.panelFights}.`);
    return size > LIMITS.panelFights;
  };
  if (tooMany(keys.distances.length || 2)) return undefined;
  const draftsWith = (own: Tree | undefined) => {
    const tactics = withKeys(EMPTY, place, { a: own, b: keys.passive ? fromJson([]) : undefined });
    const battle = withKeys(EMPTY, place, { rounds: fromJson(keys.rounds), tactics });
    return cast.targets.map(({ card }) =>
      counts.map((count) => {
        const isArmed = itemsOf(child(card, 'weapons')).length > 0;
        const fighters = withKeys(EMPTY, place, {
          wielder: enlisted(cast.wielder.card, place, { side: 'a', weapons: [weapon] }, count),
          foe: enlisted(card, place, { side: 'b', ...(!isArmed && { weapons: [weapon] }) }, count),
        });
        return reader.read(withKeys(root, place, { fighters, battle, steps: undefined, terrain: undefined }), report);
      }),
    );
  };
  const drafts = draftsWith(child(section, 'tactics'));
  const tables = drafts.map((each) => each.map(({ setup }) => setup));
  if (!tables.every(allRead)) return undefined;
  const habits = Object.entries((!child(section, 'tactics') && game.yardstick?.habits) || {}).map(([trait, name]) => ({
    trait,
    drafts: draftsWith(fromJson(habitLines(game, name), place)),
  }));
  if (habits.some((habit) => habit.drafts.flat().some(({ setup }) => !setup))) return undefined;

  const printed = tables[0][0]?.weapons.find(({ id }) => id === weapon)?.keys as Keys;
  const distances = new Set(keys.distances.length > 0 ? keys.distances : usualDistances(game, printed));
  const fights = cast.targets.flatMap(({ name: target }, row) =>
    [...distances].flatMap((distance) =>
      counts.map((models, column) => {
        const setupOf = (from: typeof drafts) => drawnUp(from[row][column].setup as Fight['setup'], weapon, distance);
        const others = habits.map((habit) => ({ trait: habit.trait, setup: setupOf(habit.drafts) }));
        return { target, distance, models, setup: setupOf(drafts), habits: others };
      }),
    ),
  );
  return { game: drafts[0][0].game, keys, weapon, wielder: cast.wielder.name, fights };
}

function readCast(game: Game, root: Mapping, section: Mapping, keys: StudyKeys, weapon: string, report: Report) {
  const shape = vocabularyOf(game).profiles;
  const profiles = new Cards(child(root, 'profiles') ?? EMPTY, shape);
  const fighters = new Map(entriesOf(child(root, 'fighters')));
  const ids = new Set([...fighters.keys(), ...profiles.ids()]);
  const modelOf = (entry: Entry): Model => ({ name: entry.key, card: profiles.resolve(entry, report).card });
  const called = (id: string) => modelOf((fighters.get(id) ?? profiles.get(id)) as Entry);
  const find = (typed: string, ...path: (string | number)[]) => {
    const id = findName(typed, ids);
    if (id === undefined && !profiles.broken)
      report(placeOf(section, path), ...unknown(`There is no profile or fighter called "${typed}".`, typed, ids));
    return id;
  };

  const named = keys.targets.map((typed, index) => find(typed, 'targets', index));
  const wielderId = keys.wielder === undefined ? null : find(keys.wielder, 'wielder');
  if (!allRead(named) || wielderId === undefined) return undefined;
  const ready = [...(shape.ready?.keys() ?? [])].map((id) => modelOf(profiles.get(id) as Entry));
  const known = [...ids].map(called);
  // A game with no profiles at all may still have a default for every key.
  const [usual = { name: 'a plain fighter', card: EMPTY }] = [...ready, ...known];
  const carries = ({ card }: Model) =>
    itemsOf(child(card, 'weapons')).some((each) => slug(textOf(each) ?? '') === weapon);
  const wielder = wielderId === null ? (known.find(carries) ?? usual) : called(wielderId);
  const targets = [[...new Set(named)].map(called), ready, known].find(({ length }) => length > 0) ?? [usual];
  return [wielder, ...targets].every(({ card }) => card.kind === 'mapping') ? { wielder, targets } : undefined;
}

/** A card as a line of so many at the origin. */
function enlisted(card: Tree, place: Place | undefined, keys: object, count: number): Tree {
  return withKeys(card as Mapping, place, {
    ...{ profile: undefined, at: undefined, layout: undefined },
    ...Object.fromEntries(Object.entries(keys).map(([key, value]) => [key, fromJson(value, place)])),
    base: child(card, 'base') ?? fromJson(USUAL_BASE),
    count: count > 1 ? fromJson(count, place) : undefined,
  });
}

/** Undefined removes a key. */
function withKeys(mapping: Mapping, place: Place | undefined, keys: Record<string, Tree | undefined>): Mapping {
  const entries = new Map(mapping.entries);
  for (const [key, value] of Object.entries(keys)) {
    if (value) entries.set(key, { key, value, place });
    else entries.delete(key);
  }
  return { ...mapping, entries };
}

/** Moves the targets off, and gives those who carry the same weapon a copy that no trait is added to. */
function drawnUp(setup: Fight['setup'], weapon: string, distance: number): Fight['setup'] {
  const copy = `${weapon} as printed`;
  const [{ base }] = setup.fighters;
  const opposite = (foe: FighterEntry): FighterEntry => ({
    ...foe,
    at: [distance + (base + foe.base) / 2, foe.at[1]],
    weapons: foe.weapons.map((id) => (id === weapon ? copy : id)),
  });
  const fighters = setup.fighters.map((each) => (each.side === 'a' ? each : opposite(each)));
  const isCopied = fighters.some(({ weapons }) => weapons.includes(copy));
  const weapons = setup.weapons.flatMap((each) =>
    each.id === weapon && isCopied ? [each, { ...each, id: copy }] : each,
  );
  return { ...setup, fighters, weapons };
}

/** A ready list's own lines, with the player for the rest, so that nothing but the habit differs from the base. */
function habitLines(game: Game, name: string): Json {
  const { lines } = readyLists(game)[name];
  return [...lines.filter((line) => typeof line !== 'string'), DEFAULT] as Json;
}
