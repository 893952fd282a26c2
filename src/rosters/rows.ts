import { stripVTControlCharacters } from 'node:util';
import { LIMITS } from '../core/limits.js';
import { slug } from '../core/names.js';
import { plain } from '../core/printed.js';
import type { Unit } from '../core/units.js';
import type { Place } from '../files/tree.js';
import type { Remark } from './roster.js';

export type Kind = 'fighter' | 'weapon';

export interface Value {
  /** Empty for an empty cell. */
  readonly text: string;
  /** The file itself gave a list. */
  readonly items?: readonly string[];
  /** It comes from where a comma may be the decimal mark, so `1.000` may be a thousand. */
  readonly anyLocale?: boolean;
  /** It is part of a merged cell that starts above it, or in a column to its left. */
  readonly merged?: 'down' | 'across';
}

export interface Cell extends Value {
  readonly place: Place;
  /** For messages: `column D "Toughness"`. */
  readonly column: string;
  /** What its heading says that it is in. */
  readonly unit?: Unit;
}

/** A cell that is not read, under what looks like a misspelt heading of this key. */
export interface Slip {
  readonly kind: Kind;
  readonly key: string;
  readonly cell: Cell;
}

/** A fighter or weapon as a file of any format gives it, with nothing checked yet. */
export interface Row {
  readonly kind: Kind;
  /** Empty for a weapon that has none. */
  name: string;
  readonly place: Place;
  /** For messages: `Row 5`. Only tables have one. */
  readonly title?: string;
  /** For messages: the fighter in whose row a weapon stands. */
  readonly bearer?: string;
  /** By the id of the column. */
  readonly cells: Map<string, Cell>;
  readonly factions: string[];
  /** A fighter's weapons in order: each with its figures, or with only a `name` cell that names one or more. */
  readonly weapons: Row[];
  slips?: readonly Slip[];
  /** The word over a weapon's columns, where it tells the kind of weapon. */
  heading?: 'melee' | 'ranged';
  /** The rules, skills and wargear that a catalogue gives a fighter, by name. */
  rules?: readonly string[];
  /** It is from a catalogue, which its user cannot mend: it is skipped where a row of their own would be refused. */
  readonly published?: boolean;
}

export function emptyRow(kind: Kind, place: Place, title?: string): Row {
  return { kind, name: '', place, title, cells: new Map(), factions: [], weapons: [] };
}

/** Why one row cannot be read. */
export class BadRow extends Error {
  constructor(
    readonly place: Place,
    message: string,
    readonly suggestion?: string,
    /** Of the fighters and weapons that are lost with it. */
    readonly names: readonly string[] = [],
  ) {
    super(message);
  }
}

/** A sound row that the game cannot play. There is nothing to mend, so it is skipped and not refused. */
export class Unplayable extends BadRow {}

/** `Row 5 (Gor), column D "Toughness": ...` */
export function badRow(row: Row, cell: Cell | undefined, cause: string, suggestion?: string): BadRow {
  const { title, kind } = row;
  const name = [row.bearer, row.name].filter(Boolean).join(', ');
  const who = title ? `${title}${name && ` (${name})`}` : name || `A ${kind}`;
  return new BadRow(cell?.place ?? row.place, `${who}${cell ? `, ${cell.column}` : ''}: ${cause}`, suggestion, [
    row.name,
  ]);
}

/** Gathers what a user must be told about the files. */
export class Log {
  readonly faults: BadRow[] = [];
  readonly skipped: Remark[] = [];
  /** By the id of a name, why what had it was skipped. */
  readonly lost = new Map<string, Remark>();
  private readonly noted = new Map<string, Remark>();

  constructor(private readonly skipsBadRows: boolean) {}

  get notes(): Remark[] {
    return [...this.noted.values()];
  }

  /** Each suggestion costs a search of every name, so only the first faults get one. */
  get wantsSuggestions(): boolean {
    return this.faults.length + this.skipped.length < LIMITS.problems;
  }

  /** Each note is kept once for a file, at the first place that draws it. */
  note(place: Place, message: string): void {
    const key = `${place.file}\n${message}`;
    if (!this.noted.has(key)) this.noted.set(key, { ...place, message });
  }

  skip({ place, message, suggestion, names }: BadRow): void {
    const remark = { ...place, message: suggestion ? `${message} Did you mean "${suggestion}"?` : message };
    this.skipped.push(remark);
    for (const name of names) this.lost.set(slug(name), remark);
  }

  refuse(fault: BadRow, published = false): void {
    if (published || this.skipsBadRows || fault instanceof Unplayable) this.skip(fault);
    else this.faults.push(fault);
  }

  /** Gives what `read` makes of a row, or else undefined. A row that is skipped is listed once. */
  attempt<T>(row: Row, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      const faults = error instanceof AggregateError ? error.errors : [error];
      if (!faults.every((fault) => fault instanceof BadRow)) throw error;
      for (const fault of row.published || this.skipsBadRows ? faults.slice(0, 1) : faults)
        this.refuse(fault, row.published);
      return undefined;
    }
  }
}

/** A cell's text, less what spreadsheets and their users put round it. Line breaks are kept, since they part lists. */
export function tidy(text: string): string {
  const lines = stripVTControlCharacters(text).split(/[\r\n]+/);
  return lines
    .map((line) => plain(line).replace(/\p{Cc}/gu, ''))
    .filter(Boolean)
    .join('\n')
    .replace(/^="(.*)"$|^'(?=[\d+-])(.*)$/, '$1$2');
}
