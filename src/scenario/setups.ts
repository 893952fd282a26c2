import { Misread, type Path } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { slug } from '../core/names.js';
import { once } from '../core/once.js';
import { shown } from '../core/printed.js';
import type { Names } from '../engine/fields.js';
import type { Game } from '../engine/game.js';
import { isTrait } from '../engine/rule.js';
import type { FighterEntry, KnobSettings, Setup, WeaponEntry } from '../engine/setup.js';
import { Cards } from './cards.js';
import { type Report, unknown } from './problems.js';
import { findName } from './shape.js';
import { ScriptReader } from './steps.js';
import { child, EMPTY, type Entry, entriesOf, itemsOf, type Mapping, type Tree, textOf } from './tree.js';
import { type Vocabulary, vocabularyOf } from './vocabulary.js';

/** Who stands on the table, as far as that can be told even from a case with problems. */
export interface Cast {
  readonly fighters: ReadonlyMap<string, { readonly name: string; readonly side: string | undefined }>;
  /** Every fighter and side is known, so a name that is not among them is wrong. */
  readonly complete: boolean;
}

/** One case, read as far as it can be. */
export interface Draft {
  readonly cast: Cast;
  readonly conditions: readonly { text: string; path: Path }[];
  /** Absent when a problem was reported. */
  readonly setup?: Omit<Setup, 'metrics'>;
}

/** A tree as it was read, with the weapons that it names. */
interface Read<T> {
  readonly value: T;
  readonly weapons: readonly string[];
}

/** Reads the cases of one scenario. Whatever a case shares with an earlier one is read once, and held once. */
export class SetupReader {
  /** `weapons.<id>` and `profiles.<id>` for each card that some case puts on the table or draws on. */
  readonly used = new Set<string>();
  private readonly vocabulary: Vocabulary;
  private readonly weaponCards = once((section: Tree) => new Cards(section, this.vocabulary.weapons));
  private readonly profileCards = once((section: Tree) => new Cards(section, this.vocabulary.profiles));
  /** What a tree reads as depends on nothing else but the names in the case. */
  private readonly memories = new Map<string, Memory>();

  constructor(private readonly game: Game) {
    this.vocabulary = vocabularyOf(game);
  }

  read(root: Mapping, report: Report): Draft {
    const weapons = this.weaponCards(child(root, 'weapons') ?? EMPTY);
    const profiles = this.profileCards(child(root, 'profiles') ?? EMPTY);
    const roster = this.roster(root, profiles, report);
    const memory = this.memoryFor(roster, weapons);
    const reader = new CaseReader(this.vocabulary, memory, report);

    reader.checkSpare(profiles, this.vocabulary.fighter);
    reader.checkSpare(weapons, this.vocabulary.weapon);
    const rules = reader.knobs(child(root, 'rules') ?? EMPTY);
    const fighters = roster.map(({ id, entry, card }) => reader.fighter(id, entry, card));
    const script = reader.script(root);
    const armoury = [...reader.namedWeapons].map((id) => {
      const entry = weapons.get(id);
      if (!entry) return undefined;
      const { card, bases } = weapons.resolve(entry, report);
      for (const each of [id, ...bases]) this.used.add(`weapons.${each}`);
      return reader.weapon(id, entry, card, weapons.hidesReady(id) && bases.length === 0);
    });

    const draft = { cast: memory.cast, conditions: script.conditions };
    if (!rules || !script.steps || !memory.cast.complete || !allRead(fighters) || !allRead(armoury)) return draft;
    return { ...draft, setup: { game: this.game.id, rules, weapons: armoury, fighters, steps: script.steps } };
  }

  private roster(root: Mapping, profiles: Cards, report: Report): Enlisted[] {
    const section = child(root, 'fighters');
    const entries = entriesOf(section);
    if (entries.length === 0 && section?.kind !== 'broken') {
      report(root.entries.get('fighters')?.place, 'A scenario needs "fighters", with at least one fighter.');
    }
    if (entries.length > LIMITS.fighters) {
      report(entries[LIMITS.fighters][1].place, `There are more than ${LIMITS.fighters} fighters.`);
      return [];
    }
    const roster = entries.map(([id, entry]) => {
      const { card, bases } = profiles.resolve(entry, report);
      for (const base of bases) this.used.add(`profiles.${base}`);
      return { id, entry, card, side: slug(textOf(child(card, 'side')) ?? '') || undefined };
    });
    const sides = new Set(roster.map(({ side }) => side));
    for (const { id, entry } of roster) {
      const rival = id === 'battle' ? 'the battle' : sides.has(id) ? 'a side' : undefined;
      if (rival) report(entry.place, `A fighter cannot be called "${entry.key}": in metrics that name means ${rival}.`);
    }
    return roster;
  }

  private memoryFor(roster: readonly Enlisted[], weapons: Cards): Memory {
    const people = roster.map(({ entry, side }) => [entry.key, side]);
    const key = JSON.stringify([people, weapons.broken, [...weapons.own.keys()]]);
    let memory = this.memories.get(key);
    if (!memory) {
      const fighters = new Map(roster.map(({ id, entry, side }) => [id, { name: entry.key, side }]));
      const cast = { fighters, complete: roster.length > 0 && roster.every(({ side }) => side) };
      memory = { cast, names: namesOf(this.game, cast, weapons), reads: new WeakMap() };
      this.memories.set(key, memory);
    }
    return memory;
  }
}

interface Enlisted {
  readonly id: string;
  readonly entry: Entry;
  readonly card: Tree;
  readonly side: string | undefined;
}

interface Memory {
  readonly cast: Cast;
  readonly names: Names;
  /** By tree, and then by what it was read as: an alias lets one tree stand in two places. */
  readonly reads: WeakMap<object, Map<string, Read<unknown>>>;
}

function allRead<T>(values: (T | undefined)[]): values is T[] {
  return !values.includes(undefined);
}

function namesOf(game: Game, { fighters, complete }: Cast, weapons: Cards): Names {
  const finder = (noun: string, ids: ReadonlySet<string>, sure: boolean) => (raw: unknown) => {
    if (typeof raw !== 'string') throw new Misread(`${shown(raw)} is not the name of a ${noun}.`);
    const id = ids.has(raw) ? raw : findName(raw, ids);
    if (id !== undefined || !sure) return id ?? slug(raw);
    throw new Misread(...unknown(`There is no ${noun} called "${raw.trim()}".`, raw, ids));
  };
  const sides = [...fighters.values()].flatMap(({ side }) => side ?? []);
  return {
    fighter: finder('fighter', new Set(fighters.keys()), fighters.size > 0),
    weapon: finder('weapon', weapons.ids(), !weapons.broken),
    side: finder('side', new Set(sides), complete),
    traits: (list) => game.rules.filter(isTrait).filter((rule) => rule.list === list),
  };
}

/** Reads the parts of one case. */
class CaseReader {
  /** In the order that they are first named. */
  readonly namedWeapons = new Set<string>();

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly memory: Memory,
    private readonly report: Report,
  ) {}

  /** Cards that may never reach the table can be incomplete, but what they do say must be right. */
  checkSpare(cards: Cards, form: Vocabulary['fighter']): void {
    this.recall(cards, 'spare', (names, report) => {
      for (const entry of cards.own.values()) {
        const { card } = cards.resolve(entry, report);
        const keys = card.kind === 'mapping' ? card : entry.value;
        if (keys.kind !== 'mapping') continue;
        this.recall(keys, 'spare', () => form.read(keys, { names, report, place: entry.place }), report);
        this.readKnobs(child(keys, 'rules') ?? EMPTY, names, report);
      }
      return true;
    });
  }

  knobs(tree: Tree): KnobSettings | undefined {
    return this.using(this.recall(tree, 'knobs', (names, report) => this.readKnobs(tree, names, report)));
  }

  fighter(id: string, { key: name, place, value }: Entry, card: Tree): FighterEntry | undefined {
    const read = this.recall(card, `fighter ${id}`, (names, report) => {
      // With a bad profile nothing can be called missing, but the fighter's own keys can still be checked.
      const [mapping, owner] = card.kind === 'mapping' ? [card, `The fighter "${name}"`] : [value, undefined];
      if (mapping.kind !== 'mapping') return undefined;
      const values = this.vocabulary.fighter.read(mapping, { names, report, owner, place });
      const rules = this.readKnobs(child(mapping, 'rules') ?? EMPTY, names, report);
      if (!values || !rules || !owner) return undefined;
      const { side, at, base, weapons, cost, ...keys } = values;
      return { path: ['fighters', id], id, name, side, at, base, weapons, cost, keys, rules } as FighterEntry;
    });
    return this.using(read);
  }

  weapon(id: string, { key: name, place }: Entry, card: Tree, hidesReady: boolean): WeaponEntry | undefined {
    if (card.kind !== 'mapping') return undefined;
    const advice = hidesReady ? ` To start from the game's own ${name}, add "profile: ${id}".` : '';
    return this.recall(card, `weapon ${name}`, (names, report) => {
      const values = this.vocabulary.weapon.read(card, { names, report, owner: `The weapon "${name}"`, advice, place });
      if (!values) return undefined;
      const { cost, ...keys } = values;
      return { path: ['weapons', id], id, name, cost, keys } as WeaponEntry;
    }).value;
  }

  script(root: Mapping): { steps?: Setup['steps']; conditions: Draft['conditions'] } {
    const tree = child(root, 'steps');
    if (!tree || (tree.kind === 'list' && itemsOf(tree).length === 0 && !root.entries.has('variants'))) {
      this.report(root.entries.get('steps')?.place, 'A scenario needs "steps", a list of what the fighters do.');
      return { conditions: [] };
    }
    const read = this.recall(tree, 'script', (names, report) => {
      const reader = new ScriptReader(this.vocabulary, names, report);
      const steps = reader.sequence(tree, ['steps']);
      return { steps: reader.sound ? steps : undefined, conditions: reader.conditions };
    });
    return this.using(read);
  }

  private readKnobs(tree: Tree, names: Names, report: Report): KnobSettings | undefined {
    const settings = entriesOf(tree).map(([id, { value }]) => {
      const knobs =
        value.kind === 'mapping' ? this.vocabulary.knobs.get(id)?.read(value, { names, report }) : undefined;
      return knobs && ([id, knobs] as const);
    });
    return tree.kind !== 'broken' && allRead(settings) ? Object.fromEntries(settings) : undefined;
  }

  private using<T>({ value, weapons }: Read<T>): T {
    for (const id of weapons) this.namedWeapons.add(id);
    return value;
  }

  /** A reading with problems is not remembered, so that each variant that has them reports them. */
  private recall<T>(
    tree: object,
    role: string,
    read: (names: Names, report: Report) => T,
    tell = this.report,
  ): Read<T> {
    const { names, reads } = this.memory;
    const roles = reads.get(tree) ?? new Map<string, Read<unknown>>();
    const known = roles.get(role);
    if (known) return known as Read<T>;
    const weapons: string[] = [];
    const weapon = (raw: unknown) => {
      const id = names.weapon(raw);
      weapons.push(id);
      return id;
    };
    let clean = true;
    const value = read({ ...names, weapon }, (...problem) => {
      clean = false;
      tell(...problem);
    });
    if (clean) reads.set(tree, roles.set(role, { value, weapons }));
    return { value, weapons };
  }
}
