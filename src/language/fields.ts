import { Misread } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { kebab, listed, nameKey, nearest } from '../core/names.js';
import { isDash, plain, printedNumber, shown } from '../core/printed.js';
import { inUnit, type Unit } from '../core/units.js';
import { Formula } from './formula.js';

/** Turns what a scenario calls something into its id, or throws a `Misread` with the near miss. */
export interface Names {
  fighter(raw: unknown): string;
  weapon(raw: unknown): string;
  side(raw: unknown): string;
  /** The game's traits that belong in this list: `traits`, `perks`, `skills`. */
  traits(list: string): readonly PrintedTrait[];
  /** The ids of the game's reactions, with those of its house rules. */
  readonly reactions: readonly string[];
  /** What the game measures in, if it says. */
  readonly unit?: Unit;
}

export type FieldType =
  | 'whole'
  | 'number'
  | 'flag'
  | 'choice'
  | 'word'
  | 'point'
  | 'dice'
  | 'list'
  | 'record'
  | 'traits'
  | 'fighter'
  | 'weapon'
  | 'side'
  | 'printed';

/**
 * One key of a scenario: a knob, a characteristic, an option of a step.
 * Validation, `steelyard rules` and the reports are all derived from these. A value must be plain JSON.
 */
export interface Field<T = unknown> {
  readonly type: FieldType;
  readonly meaning: string;
  /** A field with no default must be given, unless it is optional. */
  readonly default?: T;
  readonly optional?: boolean;
  /** Players read the rule in more than one way, so reports state the reading in force. */
  readonly disputed?: boolean;
  /** For a number: a card may give dice in its place. */
  readonly mayRoll?: boolean;
  /** For a list of keywords: those that the game knows. */
  readonly words?: readonly string[];
  /** Other names for the key. */
  readonly aliases?: readonly string[];
  readonly min?: number;
  readonly max?: number;
  readonly choices?: readonly string[];
  /** Forms that a `printed` value can take. */
  readonly examples?: readonly string[];
  /** For a list, what it holds. */
  readonly item?: Field;
  /** For a record, its keys. */
  readonly fields?: Fields;
  /** For traits, which of the game's lists they come from. */
  readonly list?: string;
  read(raw: unknown, names: Names): T;
}

/** Fields by their name in code. A file writes `missDamage` as `miss-damage`. */
export type Fields = Readonly<Record<string, Field>>;
/** What each of these fields reads as. */
export type Values<F extends Fields> = { readonly [K in keyof F]: ReturnType<F[K]['read']> };

interface Common<T> {
  default?: T;
  aliases?: readonly string[];
}

interface Range extends Common<number> {
  min: number;
  max: number;
  /** What a printed dash stands for. */
  dash?: number;
}

/** The same field, which may be left out or given as a dash. */
export function optional<T>(field: Field<T>): Field<T | undefined> {
  return { ...field, optional: true, read: (raw, names) => (isDash(raw) ? undefined : field.read(raw, names)) };
}

/** The same field, marked as a reading that players disagree on. */
export function disputed<T>(field: Field<T>): Field<T> {
  return { ...field, disputed: true };
}

/** Any number, such as a distance: `6`, `2.5`, `6"`. */
export function number(meaning: string, { dash, ...range }: Range): Field<number> {
  const read = (raw: unknown, names?: Names) => {
    const value = dash !== undefined && isDash(raw) ? dash : printedNumber(inUnit(raw, names?.unit));
    if (value < range.min || value > range.max)
      throw new Misread(`${value} is not between ${range.min} and ${range.max}.`);
    return value;
  };
  return { type: 'number', meaning, ...range, read };
}

/** A length on the table, from 0 unless the range says otherwise. */
export function distance(meaning: string, range: Partial<Range> = {}): Field<number> {
  return number(meaning, { min: 0, max: LIMITS.coordinate, ...range });
}

/** A whole number: `4`, `4+`, `-1`. */
export function whole(meaning: string, range: Range): Field<number> {
  const any = number(meaning, range);
  const read = (raw: unknown, names: Names) => {
    const value = any.read(raw, names);
    if (!Number.isInteger(value)) throw new Misread(`${value} is not a whole number.`);
    return value | 0;
  };
  return { ...any, type: 'whole', read };
}

/** A cost in the game's points, within the range that every card's `cost` has. */
export function price(meaning: string, range: Omit<Range, 'min' | 'max'> = {}): Field<number> {
  return whole(meaning, { min: 0, max: LIMITS.cost, ...range });
}

/** True or false, which a file may also write as yes or no, on or off, 1 or 0. */
export function flag(meaning: string, byDefault = false): Field<boolean> {
  const read = (raw: unknown) => {
    const word = typeof raw === 'object' ? '' : String(raw).trim().toLowerCase();
    if (['true', 'yes', 'on', '1'].includes(word)) return true;
    if (['false', 'no', 'off', '0'].includes(word) || isDash(raw)) return false;
    throw new Misread(`${shown(raw)} is neither true nor false.`, nearest(word, ['true', 'false']));
  };
  return { type: 'flag', meaning, default: byDefault, read };
}

/** One of a few words, in any letter case or spacing. A dash is read as `none`. */
export function choice<const C extends string>(
  meaning: string,
  choices: readonly C[],
  common: Common<NoInfer<C>> = {},
): Field<C> {
  const read = (raw: unknown) => {
    const typed = typeof raw === 'object' ? '' : String(raw);
    const key = isDash(raw) ? 'none' : nameKey(typed);
    const chosen = choices.find((each) => nameKey(each) === key);
    if (chosen === undefined) throw new Misread(`${shown(raw)} is not ${listed(choices)}.`, nearest(typed, choices));
    return chosen;
  };
  return { type: 'choice', meaning, choices, ...common, read };
}

/** Any name, as it is written. */
export function name(meaning: string): Field<string> {
  const read = (raw: unknown) => {
    if (typeof raw === 'object') throw new Misread(`${shown(raw)} is not a name.`);
    return String(raw).trim();
  };
  return { type: 'word', meaning, read };
}

/** Any keyword, in lower case. */
export function word(meaning: string): Field<string> {
  const read = (raw: unknown) => {
    if (typeof raw !== 'string') throw new Misread(`${shown(raw)} is not a word.`);
    return plain(raw).toLowerCase();
  };
  return { type: 'word', meaning, read };
}

/** A value in a game's own notation, such as `2/4`. `parse` gets tidied text and gives undefined if it cannot read it. */
export function printed<T>(
  meaning: string,
  examples: readonly string[],
  parse: (text: string) => T | undefined,
  common: Common<T> = {},
): Field<T> {
  const read = (raw: unknown, names?: Names) => {
    const parts = Array.isArray(raw) ? raw : [raw];
    const simple = parts.every((part) => typeof part === 'string' || typeof part === 'number');
    const value = simple ? parse(plain(inUnit(parts.join(', '), names?.unit) as string)) : undefined;
    if (value === undefined) throw new Misread(`${shown(raw)} is not in a form such as ${listed(examples)}.`);
    return value;
  };
  return { type: 'printed', meaning, examples, ...common, read };
}

/** Dice notation or a plain number, kept as text; `new Formula` compiles it. Every result must lie in the range. */
export function notation(meaning: string, range: Common<string> & { min: number; max: number }): Field<string> {
  const read = (raw: unknown) => {
    if (typeof raw !== 'string' && typeof raw !== 'number')
      throw new Misread(`${shown(raw)} is not a roll such as D6 or 2d6+1.`);
    const text = plain(String(raw).replaceAll('×', '*'));
    const { least, most } = new Formula('roll', text);
    if (least < range.min || most > range.max) {
      throw new Misread(`"${text}" can give ${least} to ${most}, but only ${range.min} to ${range.max} will do.`);
    }
    return text;
  };
  return { type: 'dice', meaning, ...range, read };
}

/** The same field, which may also be dice, as in `D3`. Those are kept as text. */
export function orDice(field: Field<number>): Field<number | string> {
  const dice = notation(field.meaning, { min: field.min ?? 0, max: field.max ?? LIMITS.houseAmount });
  const isDice = (raw: unknown) => typeof raw === 'string' && /d\s*[\d%{(]/i.test(raw);
  return { ...field, mayRoll: true, read: (raw, names) => (isDice(raw) ? dice : field).read(raw, names) };
}

/** A place on the table. */
export type Point = readonly [x: number, y: number];

/** A place on the table: `[6, 0]`. */
export function point(meaning: string, common: Common<Point> = {}): Field<Point> {
  const coordinate = distance(meaning, { min: -LIMITS.coordinate });
  const read = (raw: unknown, names: Names): Point => {
    if (!Array.isArray(raw) || raw.length !== 2)
      throw new Misread(`${shown(raw)} is not a point: give two numbers, such as [6, 0].`);
    const [x, y] = readEach(raw, coordinate, names);
    return [x, y];
  };
  return { type: 'point', meaning, ...common, read };
}

/** A list, empty unless given. Cards print lists with commas between, so that is read too. */
export function list<T>(meaning: string, item: Field<T>, common: Common<readonly T[]> = {}): Field<readonly T[]> {
  const read = (raw: unknown, names: Names) => {
    if (Array.isArray(raw)) return readEach(raw.length === 1 && isDash(raw[0]) ? [] : raw, item, names);
    if (isDash(raw) || raw === '') return [];
    return (typeof raw === 'string' ? raw.split(',') : [raw]).map((part) => item.read(part, names));
  };
  return { type: 'list', meaning, item, default: [], ...common, read };
}

/** Keys within a key: `{ head: 3, chest: 2 }`, or in a spreadsheet `head 3, chest 2`. With `all`, one bare value fills them. */
export function record<F extends Fields>(meaning: string, fields: F, { all = false } = {}): Field<Values<F>> {
  const ids = Object.keys(fields).map(kebab);
  const read = (raw: unknown, names: Names) => {
    const given = new Map<string, unknown>();
    const pairs = pairsIn(raw) ?? (all ? ids.map((id) => [id, raw] as const) : undefined);
    if (!pairs) throw new Misread(`${shown(raw)} is not keys with their values, as in { ${ids[0]}: ... }.`);
    for (const [key, value] of pairs) {
      const id = ids.find((each) => nameKey(each) === nameKey(key));
      if (id === undefined) throw new Misread(`"${key}" is not ${listed(ids)}.`, nearest(key, ids), [key]);
      if (given.has(id)) throw new Misread(`"${id}" is given twice.`, undefined, [key]);
      given.set(id, value);
    }
    const values = Object.entries(fields).map(([name, field], index) => {
      const id = ids[index];
      if (given.has(id)) return [name, field.read(given.get(id), names)];
      if (field.default === undefined && !field.optional) throw new Misread(`It needs "${id}", as in { ${id}: ... }.`);
      return [name, field.default];
    });
    return Object.fromEntries(values) as Values<F>;
  };
  return { type: 'record', meaning, fields, read };
}

function pairsIn(raw: unknown): (readonly [string, unknown])[] | undefined {
  if (typeof raw === 'object' && raw !== null && !Array.isArray(raw)) return Object.entries(raw);
  if (typeof raw !== 'string') return undefined;
  const parts = plain(raw)
    // A quote after a bare figure is a unit.
    .replace(/(["'])([^"',;:]*)\1|[{}]/g, '$2')
    .split(/[,;]/);
  const pairs = parts.map((part) => /^ ?(\p{L}[\p{L} -]*?)[ :=]+([^ :=]+) ?$/u.exec(part));
  return pairs.every((pair) => pair !== null) ? pairs.map(([, key, value]) => [key, value]) : undefined;
}

function readEach<T>(raws: unknown[], item: Field<T>, names: Names): T[] {
  const misreads: Misread[] = [];
  const values = raws.map((raw, index) => {
    try {
      return item.read(raw, names);
    } catch (error) {
      if (!(error instanceof Misread)) throw error;
      misreads.push(new Misread(error.message, error.suggestion, [index, ...error.path]));
      return undefined as T;
    }
  });
  if (misreads.length > 0) throw new AggregateError(misreads);
  return values;
}

/** The `Misread`s in what `read` threw: a list gives one for each bad item. Any other error goes on. */
export function misreadsOf(error: unknown): Misread[] {
  if (error instanceof Misread) return [error];
  if (error instanceof AggregateError) return error.errors.flatMap(misreadsOf);
  throw error;
}

/** Traits as printed on a card, such as `Rapid Fire (1)`, from one of the game's lists. */
export function traits(meaning: string, listName: string, { most = Infinity } = {}): Field<readonly TraitUse[]> {
  const each = list(meaning, { type: 'word', meaning, read: (raw, names) => readTrait(raw, names.traits(listName)) });
  const read = (raw: unknown, names: Names) => {
    const uses = each.read(raw, names);
    const repeated = uses.findIndex((use, index) => uses.findIndex(({ id }) => id === use.id) < index);
    if (repeated >= 0) throw new Misread(`"${uses[repeated].id}" is listed twice.`, undefined, [repeated]);
    if (uses.length > most) throw new Misread(`Give at most ${most} here, not ${uses.length}.`);
    return uses;
  };
  return { type: 'traits', meaning, default: [], list: listName, read };
}

function readTrait(raw: unknown, known: readonly PrintedTrait[]): TraitUse {
  if (typeof raw !== 'string') throw new Misread(`${shown(raw)} is not a name as printed on a card.`);
  const text = plain(raw);
  const split = text.search(/\(|(?<= )d\d|[+-]?\d/i);
  const name = split < 0 ? text : text.slice(0, split);
  const x = split < 0 ? undefined : text.slice(split).replace(/[() ]/g, '');
  const rule = known.find((each) =>
    [each.id, each.name, ...(each.aliases ?? [])].some((n) => nameKey(n) === nameKey(name)),
  );
  if (!rule) {
    const names = known.map((each) => each.name);
    const near = nearest(name, names);
    throw new Misread(`"${text}" is not known here.${near ? '' : ` Known: ${names.join(', ')}.`}`, near);
  }
  if (!rule.x) {
    if (x !== undefined) throw new Misread(`${rule.name} takes no number.`, rule.name);
    return { id: rule.id, x: 0 };
  }
  if (x === undefined)
    throw new Misread(`${rule.name} needs its number.`, `${rule.name} (${Math.max(1, rule.x.min ?? 1)})`);
  // A dash that only joins the name to its number, as in `rapid-fire-1`, is no minus.
  const figure = /^\S.*\S-\d/.test(text) && !text.includes('(') ? x.slice(1) : x;
  const value = rule.x.read(figure, undefined as never);
  return {
    id: rule.id,
    ...(typeof value === 'number' ? { x: value } : { x: new Formula('roll', value).least, dice: value }),
  };
}

function reference(type: 'fighter' | 'weapon' | 'side') {
  return (meaning: string): Field<string> => ({ type, meaning, read: (raw, names) => names[type](raw) });
}

/** Reads a fighter's name and gives its id. */
export const fighterName = reference('fighter');
/** Reads a weapon's name and gives its id. */
export const weaponName = reference('weapon');
/** Reads a side's name and gives its id. */
export const sideName = reference('side');

/** The `reaction` of a step. Every one is accepted, so that a wrong one is refused by its rule and not as a misspelling. */
export const reactionName: Field<string> = {
  type: 'word',
  meaning: 'The reaction that the enemy makes, if it can',
  default: 'none',
  read: (raw, names) => choice('', ['none', ...names.reactions]).read(raw, names),
};

/** The default of each field; undefined where it has none. */
export function defaultsOf<F extends Fields>(fields: F): Values<F> {
  const defaults = Object.entries(fields).map(([name, field]) => [name, field.default]);
  return Object.fromEntries(defaults) as Values<F>;
}

export interface TraitUse {
  readonly id: string;
  /** With `dice`, the least that they can give. */
  readonly x: number;
  readonly dice?: string;
}

/** All that is needed to read a trait from a card. */
export interface PrintedTrait {
  readonly id: string;
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly list: string;
  readonly inert?: boolean;
  readonly x?: Field<number | string>;
}
