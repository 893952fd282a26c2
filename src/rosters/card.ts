import { Forbidden, Misread } from '../core/errors.js';
import { listed, slug } from '../core/names.js';
import { isDash } from '../core/printed.js';
import { checkUnit } from '../core/units.js';
import type { Place } from '../files/tree.js';
import { type Field, misreadsOf } from '../language/fields.js';
import { type Lexicon, partId } from './headings.js';
import { isFilled } from './layout.js';
import type { Card } from './roster.js';
import { type BadRow, badRow, type Cell, type Log, type Row, Unplayable } from './rows.js';
import { accepts, checkUnspoilt, type IdleTrait, itemsIn, plainNumber, ValueReader } from './values.js';

/** In place of a column, for a list that only a catalogue's rules gave. */
const RULES = 'its rules';

/** A row, read and checked. */
export interface CardRow {
  readonly card: Card;
  /** By key, the cell that gave it. */
  readonly places: ReadonlyMap<string, Place>;
  readonly idle: readonly IdleTrait[];
}

/** Turns rows into cards in scenario keys. */
export class CardReader {
  readonly values: ValueReader;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly log: Log,
  ) {
    this.values = new ValueReader(lexicon.game);
  }

  /** `base` is the card that the row starts from. Throws an `AggregateError` with a `BadRow` for each bad cell. */
  read(row: Row, base?: Card): CardRow {
    const { fields } = this.lexicon.of(row.kind);
    const faults: BadRow[] = [];
    const spoilt = new Set<string>();
    const attempt = (key: string, cell: Cell | undefined, read: () => void) => {
      try {
        read();
      } catch (error) {
        spoilt.add(key);
        faults.push(...misreadsOf(error).map(({ message, suggestion }) => badRow(row, cell, message, suggestion)));
      }
    };
    const cells = this.cellsByKey(row, attempt);
    this.addRules(row, cells);
    try {
      this.amend(row, cells, base);
    } catch (error) {
      if (error instanceof Forbidden)
        throw new Unplayable(row.place, badRow(row, undefined, error.message).message, undefined, [row.name]);
      if (!(error instanceof Misread)) throw error;
      throw new AggregateError([...faults, badRow(row, undefined, error.message, error.suggestion)]);
    }
    const card: Card = {};
    const places = new Map<string, Place>();
    const idle: IdleTrait[] = [];
    const absent: string[] = [];
    for (const [key, field] of fields) {
      const cell = cells.get(key);
      if (spoilt.has(key)) continue;
      if (!cell?.text && base?.[key] !== undefined) card[key] = base[key];
      else if (!cell) absent.push(key);
      else {
        places.set(key, cell.place);
        attempt(key, cell, () => {
          const value = this.value(key, cell, field, idle);
          if (value !== undefined && (cell.column !== RULES || String(value) !== '')) card[key] = value;
        });
      }
    }
    for (const { kind, key, cell } of row.slips ?? []) {
      if (kind === row.kind && !cells.has(key) && this.gives(cell, fields.get(key) as Field))
        faults.push(badRow(row, cell, 'No key has this heading, and its value would be lost.', key));
    }
    const wanted = absent.filter((key) => !this.mayBeEmpty(fields.get(key) as Field));
    const needed = wanted.filter((key) => fields.get(key)?.default === undefined);
    const quoted = (keys: string[]) =>
      listed(
        keys.map((key) => `"${key}"`),
        'and',
      );
    if (needed.length > 0) faults.push(badRow(row, undefined, `Nothing gives the ${row.kind}'s ${quoted(needed)}.`));
    if (faults.length > 0) throw new AggregateError(faults);
    if (wanted.length > 0 && !base)
      this.log.note(row.place, `Nothing gives a ${row.kind}'s ${quoted(wanted)}, so the game's defaults stand.`);
    return { card, places, idle };
  }

  private value(key: string, cell: Cell, field: Field, idle: IdleTrait[]) {
    const isList = field.type === 'list' || field.type === 'traits';
    // No price is not a price of 0.
    if (key === 'cost' && isDash(cell.text)) return undefined;
    this.checkUnit(cell, field);
    if (cell.text !== '' || isList) return this.values.read(cell, field, idle);
    if (!this.mayBeEmpty(field)) throw new Misread('The figure is missing.');
    return undefined;
  }

  private checkUnit({ text, unit: given }: Cell, { type }: Field): void {
    const { unit } = this.values.names;
    if (given && unit && ['whole', 'number', 'printed', 'list'].includes(type) && /\d/.test(text))
      checkUnit(text, given, unit);
  }

  /** Whether a cell holds something that this key could take. */
  private gives(cell: Cell, field: Field): boolean {
    return isFilled(cell) && accepts(field, cell.text, this.values.names);
  }

  /** Whether an empty cell plainly means "none". A default Toughness must never stand in for a forgotten one. */
  private mayBeEmpty(field: Field): boolean {
    if (field.optional) return true;
    if (field.default === undefined) return false;
    const isFigure = ['whole', 'number', 'printed', 'dice', 'record'].includes(field.type);
    return !isFigure || field.default === 0 || accepts(field, '-', this.values.names);
  }

  /** One cell for each key: those spread over several columns are joined. */
  private cellsByKey(row: Row, attempt: (key: string, cell: Cell | undefined, read: () => void) => void) {
    const { fields, rules } = this.lexicon.of(row.kind);
    const cells = new Map([...row.cells].filter(([id]) => fields.has(id)));
    for (const [key, { parts, join }] of Object.entries(rules.spread ?? {})) {
      const given = parts.map((_, index) => row.cells.get(partId(key, index)));
      const filled = given.filter((cell): cell is Cell => Boolean(cell?.text));
      const whole = cells.get(key);
      if (filled.length === 0) {
        const empty = whole ?? given.findLast(Boolean);
        if (empty) cells.set(key, empty);
        continue;
      }
      // `Range` beside `Min Range`, or `Damage` beside `Crit`, is the part that has no column of its own.
      const gap = given.indexOf(undefined);
      if (whole?.text && gap < 0) {
        attempt(key, whole, () => {
          throw new Misread(
            `It is also given by ${listed(
              filled.map(({ column }) => column),
              'and',
            )}.`,
          );
        });
      } else if (whole) given[gap] = whole;
      const texts = parts.map(({ blank, headings }, index) => {
        const cell = given[index];
        let text = '';
        attempt(key, cell, () => {
          checkUnspoilt(cell?.text ?? '', fields.get(key) as Field);
          if (cell) this.checkUnit(cell, fields.get(key) as Field);
          text = cell?.text ? plainNumber(cell, 0) : (blank ?? '');
          if (text === '') throw new Misread(cell ? 'The figure is missing.' : `Nothing gives "${headings[0]}".`);
        });
        return text;
      });
      const column = listed(
        filled.map((cell) => cell.column),
        'and',
      );
      cells.set(key, { text: join(texts), place: filled[0].place, column });
    }
    return cells;
  }

  /** The game has its say on the row, as it stands with what it starts from. */
  private amend(row: Row, cells: Map<string, Cell>, base: Card = {}): void {
    const texts: Record<string, string> = {};
    for (const [key, value] of Object.entries(base)) texts[key] = [value].flat().join(', ');
    for (const [key, { text }] of cells) texts[key] = text || (texts[key] ?? '');
    const { rules } = this.lexicon.of(row.kind);
    for (const [key, text] of Object.entries(rules.amend?.(texts, row.name, row.heading) ?? {})) {
      const { place = row.place, column = `"${key}"`, unit } = cells.get(key) ?? {};
      if (text !== undefined) cells.set(key, { text, place, column, unit });
    }
  }

  /** Each of a catalogue's rules joins the list that knows it, or else the first, to be told as not modelled. */
  private addRules({ kind, place, rules = [] }: Row, cells: Map<string, Cell>): void {
    const lists = [...this.lexicon.of(kind).fields].filter(([, { type }]) => type === 'traits');
    for (const rule of lists.length > 0 ? rules : []) {
      const [key] =
        lists.find(([, { list }]) => this.values.isTrait(rule, this.values.names.traits(list as string))) ?? lists[0];
      const cell = cells.get(key) ?? { text: '', place, column: RULES };
      const items = [...itemsIn(cell), rule];
      cells.set(key, { ...cell, text: items.join(', '), items });
    }
  }
}

export function checkNamed(row: Row, cell: Cell | undefined): void {
  if (slug(row.name) === '')
    throw badRow(row, cell, row.name ? 'A name needs a letter or a digit.' : 'The name is missing.');
}
