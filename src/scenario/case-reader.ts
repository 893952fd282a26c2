import type { Game } from '../engine/rules/game.js';
import type { BattleEntry, FighterEntry, KnobSettings, Setup, WeaponEntry } from '../engine/rules/setup.js';
import type { Form } from '../files/form.js';
import type { Report } from '../files/problems.js';
import { child, EMPTY, type Entry, entriesOf, type Mapping, type Tree } from '../files/tree.js';
import type { Names, Values } from '../language/fields.js';
import { readBattle } from './battle.js';
import type { Cards } from './cards.js';
import type { Cast } from './cast.js';
import { deploy, type SQUAD } from './squads.js';
import { type Condition, ScriptReader } from './steps.js';
import type { Briefing } from './table/mission.js';
import { readMission } from './table/mission.js';
import type { Ground } from './table/terrain.js';
import { readTerrain } from './table/terrain.js';
import type { Vocabulary } from './vocabulary.js';

/** A tree as it was read, with the weapons that it names. */
interface Read<T> {
  readonly value: T;
  readonly weapons: readonly string[];
}

/** What was read in the cases that have the same fighters, sides and weapons. */
export interface Memory {
  readonly cast: Cast;
  readonly names: Names;
  /** By tree, and then by what it was read as: an alias lets one tree stand in two places. */
  readonly reads: Map<object, Map<string, Read<unknown>>>;
}

export function allRead<T>(values: (T | undefined)[]): values is T[] {
  return !values.includes(undefined);
}

/** Reads the parts of one case. */
export class CaseReader {
  /** In the order that they are first named. */
  readonly namedWeapons = new Set<string>();

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly memory: Memory,
    private readonly report: Report,
  ) {}

  /** Cards that may never reach the table can be incomplete, but what they do say must be right. */
  checkSpare(cards: Cards, form: Form): void {
    this.recall(cards, 'spare', (names, report) => {
      for (const entry of cards.own.values()) {
        const { card } = cards.resolve(entry, report);
        const keys = card.kind === 'mapping' ? card : entry.value;
        if (keys.kind !== 'mapping') continue;
        const { place } = entry;
        this.recall(keys, 'spare', (_, tell) => form.read(keys, { names, report: tell, place }), report);
        this.readKnobs(child(keys, 'rules') ?? EMPTY, names, report);
      }
      return true;
    });
  }

  knobs(tree: Tree): KnobSettings | undefined {
    return this.using(this.recall(tree, 'knobs', (names, report) => this.readKnobs(tree, names, report)));
  }

  fighter(id: string, { key: name, place, value }: Entry, card: Tree): FighterEntry[] | undefined {
    const read = this.recall(card, `fighter ${id}`, (names, report) => {
      // With a bad profile nothing can be called missing, but the fighter's own keys can still be checked.
      const [mapping, owner] = card.kind === 'mapping' ? [card, `The fighter "${name}"`] : [value, undefined];
      if (mapping.kind !== 'mapping') return undefined;
      const values = this.vocabulary.fighter.read(mapping, { names, report, owner, place });
      const rules = this.readKnobs(child(mapping, 'rules') ?? EMPTY, names, report);
      if (!values || !rules || !owner) return undefined;
      const { side, at, base, weapons, cost, factions: _, count, layout, spacing, ...keys } = values;
      const fighter = { path: ['fighters', id], id, name, side, at, base, weapons, cost, keys, rules } as FighterEntry;
      const [first] = this.memory.cast.fighters.values();
      return deploy(fighter, { count, layout, spacing } as Values<typeof SQUAD>, side === first.side ? 1 : -1);
    });
    return this.using(read);
  }

  weapon(id: string, { key: name, place }: Entry, card: Tree, hidesReady: boolean): WeaponEntry | undefined {
    if (card.kind !== 'mapping') return undefined;
    const advice = hidesReady ? ` To start from the game's own ${name}, add "profile: ${id}".` : '';
    return this.recall(card, `weapon ${name}`, (names, report) => {
      const values = this.vocabulary.weapon.read(card, { names, report, owner: `The weapon "${name}"`, advice, place });
      if (!values) return undefined;
      const { cost, partOf, sharedCost, ...keys } = values;
      return { path: ['weapons', id], id, name, cost, ...(partOf ? { partOf, sharedCost } : {}), keys } as WeaponEntry;
    }).value;
  }

  /** Gives undefined if a problem was reported. */
  table(game: Game, root: Mapping): { ground?: Ground; briefing?: Briefing } | undefined {
    const [terrain, mission] = [child(root, 'terrain'), child(root, 'mission')];
    const ground = terrain && this.recall(terrain, 'terrain', (_, report) => readTerrain(terrain, report)).value;
    if (mission && !child(root, 'battle') && child(root, 'steps'))
      this.report(root.entries.get('mission')?.place, 'A mission needs "battle" in place of "steps".');
    const briefing =
      mission?.kind === 'mapping' && !child(root, 'steps')
        ? this.soundly(mission, 'mission', (names, report) =>
            readMission(game, mission, this.memory.cast, names, report),
          )
        : undefined;
    return (terrain && !ground) || (mission && !briefing) ? undefined : { ground, briefing };
  }

  /** What happens: the steps, or the battle. Both are absent if a problem was reported. */
  events(
    game: Game,
    root: Mapping,
  ): { steps?: Setup['steps']; battle?: BattleEntry; conditions: readonly Condition[] } {
    const [script, mission] = [child(root, 'steps'), child(root, 'mission')];
    // A mission is a battle, whether that is said or not.
    const battle = child(root, 'battle') ?? (mission && !script ? EMPTY : undefined);
    if (script && !battle) return this.script(script);
    if (script)
      this.report(
        root.entries.get('battle')?.place,
        'Give "steps" or "battle", not both. A variant can remove one with null.',
      );
    else if (battle?.kind === 'mapping') return this.battle(game, battle, mission !== undefined);
    else if (!battle)
      this.report(
        root.entries.get('steps')?.place,
        'A scenario needs "steps", a list of what the fighters do, or "battle".',
      );
    return { conditions: [] };
  }

  private battle(game: Game, tree: Mapping, hasMission: boolean) {
    const battle = this.soundly(tree, `battle ${hasMission}`, (names, report) =>
      readBattle(game, tree, this.memory.cast, names, report, hasMission),
    );
    return battle ? { steps: [], battle, conditions: [] } : { conditions: [] };
  }

  /** Gives undefined if the reading reports anything. */
  private soundly<T>(tree: Tree, role: string, read: (names: Names, report: Report) => T): T | undefined {
    const reading = this.recall(tree, role, (names, report) => {
      let sound = true;
      const value = read(names, (...problem) => {
        sound = false;
        report(...problem);
      });
      return sound ? value : undefined;
    });
    return this.using(reading);
  }

  private script(tree: Tree) {
    const read = this.recall(tree, 'script', (names, report) => {
      const reader = new ScriptReader(this.vocabulary, names, report);
      const steps = reader.sequence(tree, ['steps']);
      return { steps: reader.sound ? steps : undefined, conditions: reader.conditions };
    });
    return this.using(read);
  }

  private readKnobs(tree: Tree, names: Names, report: Report): KnobSettings | undefined {
    // A variant may have removed a house rule whose knobs are set.
    const settings = entriesOf(tree)
      .filter(([id]) => this.vocabulary.knobs.has(id))
      .map(([id, { value }]) => {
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
