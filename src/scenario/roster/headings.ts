import { kebab, nameKey, slug } from '../../core/names.js';
import { once } from '../../core/once.js';
import type { Field } from '../../engine/fields.js';
import type { Game } from '../../engine/game.js';
import type { CardColumns } from '../../engine/roster.js';
import { costField } from '../vocabulary.js';
import type { Kind } from './rows.js';

/** What players of any game write for a key of this name. A game's own spellings come first. */
const SHORTHAND: Readonly<Record<string, readonly string[]>> = {
  cost: ['points', 'pts', 'pt', 'price', 'credits', 'points cost', 'point cost', 'points value'],
  movement: ['move', 'm', 'mv', 'mov'],
  move: ['movement', 'm', 'mv', 'mov'],
  toughness: ['t', 'tough'],
  wounds: ['w', 'wound', 'hp', 'hit points', 'health'],
  health: ['hp', 'h', 'hit points'],
  strength: ['s', 'str'],
  attacks: ['a', 'attack', 'att', 'atk', 'atks'],
  initiative: ['i', 'init'],
  save: ['sv', 'armour save', 'armor save'],
  range: ['rng', 'r'],
  damage: ['d', 'dmg', 'dam'],
  traits: ['trait', 'special rules', 'special'],
  skills: ['skill'],
  perks: ['perk'],
};

const withName = (...nouns: string[]) => nouns.flatMap((noun) => [`${noun} name`, noun]);

/** In each list the earlier heading wins. */
const FIGHTER_NAMES = withName('fighter', 'model', 'character', 'unit').map(nameKey);
const FACTIONS = withName(
  'faction',
  'warband',
  'gang',
  'crew',
  'posse',
  'house',
  'army',
  'team',
  'subfaction',
  'alliance',
);

/** The columns that are no key of a game. */
export const [NAME, PROFILE, LABEL, OWNER] = ['#name', '#profile', '#label', '#owner'];

export const partId = (key: string, index: number) => `${key}#${index}`;

export interface Meaning {
  /** A scenario key, or a part of one. */
  readonly id: string;
  readonly key: string;
  /** It is only shorthand, so it gives way to the game's own word for something else. */
  readonly loose?: boolean;
}

/** The keys of a game's fighters or weapons, and the headings that stand for them. */
export class Columns {
  /** By scenario key. */
  readonly fields: ReadonlyMap<string, Field>;
  private readonly meanings = new Map<string, Meaning>();

  constructor(
    fields: Readonly<Record<string, Field>>,
    readonly rules: CardColumns = {},
  ) {
    this.fields = new Map(Object.entries(fields).map(([name, field]) => [kebab(name), field]));
    const spellings = [...this.fields].map(([key, { aliases = [] }]) => ({ key, names: [key, ...aliases] }));
    for (const key of this.fields.keys()) this.add([key], { id: key, key });
    for (const { key, names } of spellings) this.add([...names, ...(rules.headings?.[key] ?? [])], { id: key, key });
    for (const [key, { parts }] of Object.entries(rules.spread ?? {})) {
      for (const [index, { headings }] of parts.entries()) this.add(headings, { id: partId(key, index), key });
    }
    for (const { key, names } of spellings) {
      const shorthand = names.flatMap((name) => (Object.hasOwn(SHORTHAND, name) ? SHORTHAND[name] : []));
      this.add(shorthand, { id: key, key, loose: key !== 'cost' });
    }
  }

  get(heading: string): Meaning | undefined {
    return this.meanings.get(nameKey(heading));
  }

  add(headings: readonly string[], meaning: Meaning): void {
    for (const heading of headings.map(nameKey)) if (!this.meanings.has(heading)) this.meanings.set(heading, meaning);
  }
}

/** All that one heading could mean. */
export interface Heading {
  readonly fighter?: Meaning;
  readonly weapon?: Meaning;
  /** Which of a fighter's weapons it is about, where it says so. */
  readonly slot?: string;
  /** It heads names. The lowest rank is the likeliest. */
  readonly nameRank?: number;
  readonly factionRank?: number;
}

const ORDINALS: Readonly<Record<string, string>> = {
  primary: '1',
  first: '1',
  secondary: '2',
  second: '2',
  third: '3',
};
const SLOT_FIRST =
  /^(?:(?:weapon|wpn|wep)-?(\d{1,2})?|w(\d)|(melee|ranged|primary|secondary|first|second|third)(?:-weapons?)?)(?:-|$)(.*)/;

export class Lexicon {
  readonly fighter: Columns;
  readonly weapon: Columns;
  private readonly factions: readonly string[];

  constructor(readonly game: Game) {
    const { roster } = game;
    const cost = costField(game);
    this.fighter = new Columns({ ...game.fighterKeys, cost }, roster?.fighter);
    this.weapon = new Columns({ ...game.weaponKeys, cost }, roster?.weapon);
    this.weapon.add(roster?.weapon?.labels ?? [], { id: LABEL, key: LABEL });
    this.factions = [...FACTIONS, ...(roster?.factions ?? [])].map(nameKey);
  }

  of(kind: Kind): Columns {
    return this[kind];
  }

  /** Undefined for a heading that means nothing in this game. A remark in brackets, as in `Move (in)`, is passed over. */
  read(heading: string): Heading | undefined {
    if (heading.length > 80) return undefined;
    return this.readWhole(heading) ?? this.readWhole(heading.replace(/[([][^\d)\]]*[)\]]$/, ''));
  }

  private readWhole(heading: string): Heading | undefined {
    const words = slug(heading.replace(/(?<=[a-z\d])(?=[A-Z][a-z])/g, ' '));
    const key = nameKey(words);
    const [fighter, weapon] = [this.fighter.get(key), this.weapon.get(key)];
    if (fighter || weapon) return { fighter, weapon };
    if (key === 'name') return { nameRank: 0 };
    if (FIGHTER_NAMES.includes(key)) return { nameRank: 1 + FIGHTER_NAMES.indexOf(key) };
    if (this.factions.includes(key)) return { factionRank: this.factions.indexOf(key) };
    if (key === 'profile') return { fighter: { id: PROFILE, key: PROFILE }, weapon: { id: PROFILE, key: PROFILE } };
    if (['weapon', 'weapons', 'weaponname', 'armedwith'].includes(key)) return { weapon: { id: NAME, key: NAME } };
    return this.readSlotted(words);
  }

  /** `Weapon 2 Range`, `Melee Attacks`, `Range 2`, `Weapon Strength`. */
  private readSlotted(words: string): Heading | undefined {
    const first = SLOT_FIRST.exec(words);
    const [, stem, last] = /^(.*?)(?:-?(\d{1,2}))?$/.exec(first ? first[4] : words) as RegExpExecArray;
    const named = first?.[3] && (ORDINALS[first[3]] ?? first[3]);
    const slot = first?.[1] ?? first?.[2] ?? named ?? last;
    if (!first && !last) return undefined;
    const weapon = first && ['', 'name'].includes(stem) ? { id: NAME, key: NAME } : this.weapon.get(stem);
    return weapon && { weapon: { ...weapon, loose: false }, slot };
  }
}

export const lexiconOf = once((game: Game) => new Lexicon(game));
