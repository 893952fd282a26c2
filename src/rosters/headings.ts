import { isSlipFor, kebab, nameKey, slug } from '../core/names.js';
import { once } from '../core/once.js';
import { type Unit, unitOf } from '../core/units.js';
import type { Game } from '../engine/rules/game.js';
import { costField, priceFields } from '../engine/rules/game.js';
import type { CardColumns } from '../engine/rules/roster.js';
import type { Field } from '../language/fields.js';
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
  'factions',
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
export const [NAME, PROFILE, LABEL, OWNER, UNUSED] = ['#name', '#profile', '#label', '#owner', '#unused'];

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

  /** The key that a heading which means nothing is a slip for. */
  slipOf(heading: string): string | undefined {
    // A list may take any text, so its cells cannot tell `Rules` from a slip for `Runes`.
    const isTelling = (known: string, key: string) => this.fields.get(key)?.type !== 'list' || known.length > 5;
    const slips = [...this.meanings].filter(([known]) => isSlipFor(heading, known));
    return slips.find(([known, { key }]) => this.fields.has(key) && isTelling(known, key))?.[1].key;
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
  /** What it says that its figures are in. */
  readonly unit?: Unit;
  /** It has other words in brackets, which may bear on what it means. */
  readonly remarked?: boolean;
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

const wordsOf = (heading: string) => slug(heading.replace(/(?<=[a-z\d])(?=[A-Z][a-z])/g, ' '));

/** The unit in `cm`, `in feet` or `metres per round`, but none in `in silver`. */
export function unitIn(remark: string): Unit | undefined {
  const words = remark.replace(/\bin (?=\S)/gi, '').match(/["']|\p{L}+/gu) ?? [];
  return words.map(unitOf).find(Boolean);
}

export class Lexicon {
  readonly fighter: Columns;
  readonly weapon: Columns;
  private readonly factions: readonly string[];

  constructor(readonly game: Game) {
    const { roster } = game;
    const cost = costField(game);
    this.fighter = new Columns({ ...game.fighterKeys, cost }, roster?.fighter);
    this.weapon = new Columns({ ...game.weaponKeys, ...priceFields(game) }, roster?.weapon);
    this.weapon.add(roster?.weapon?.labels ?? [], { id: LABEL, key: LABEL });
    this.weapon.add(roster?.weapon?.unused ?? [], { id: UNUSED, key: UNUSED });
    this.factions = [...FACTIONS, ...(roster?.factions ?? [])].map(nameKey);
  }

  of(kind: Kind): Columns {
    return this[kind];
  }

  /** Undefined for a heading that means nothing in this game. */
  read(heading: string): Heading | undefined {
    if (heading.length > 80) return undefined;
    const [bracket, remark = ''] = /[([]([^\d)\]]*)[)\]]/.exec(heading) ?? [];
    const bare = bracket === undefined ? undefined : this.readWhole(heading.replace(bracket, ' '));
    const inner = this.readWhole(remark);
    // The M of `Move (M)` is no unit.
    const isShorthand = (['fighter', 'weapon'] as const).some(
      (kind) => bare?.[kind] && bare[kind].key === inner?.[kind]?.key,
    );
    const unit = isShorthand ? undefined : unitIn(remark);
    if (bare && unit) return { ...bare, unit };
    const whole = this.readWhole(heading);
    if (whole || !bare) return whole ?? this.readMeasured(heading);
    return { ...bare, remarked: !isShorthand && !inner && remark.length > 2 };
  }

  /** `Move cm`, `range_in_feet`, `moveCm`. */
  private readMeasured(heading: string): Heading | undefined {
    const [, stem = '', word = ''] = /^(.*?)(?:-in)?-(\w+)$/.exec(wordsOf(heading)) ?? [];
    const unit = unitOf(word);
    const bare = unit && this.readWhole(stem);
    return bare && (bare.fighter ?? bare.weapon)?.id.startsWith('#') === false ? { ...bare, unit } : undefined;
  }

  private readWhole(heading: string): Heading | undefined {
    const words = wordsOf(heading);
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
