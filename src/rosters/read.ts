import { InputError, Misread, type Problem } from '../core/errors.js';
import { listed, nameKey, slug } from '../core/names.js';
import { counted, printedNumber } from '../core/printed.js';
import { costOfArms } from '../engine/rules/arms-cost.js';
import type { Game } from '../engine/rules/game.js';
import { identity } from '../files/identity.js';
import { type Armed, Assembly, type Defined, type Sourced } from './assemble.js';
import { readRows } from './files.js';
import { lexiconOf } from './headings.js';
import { groupBy } from './naming.js';
import type { Card, Remark, Roster, RosterFighter, UnmodelledTrait } from './roster.js';
import { BadRow, Log } from './rows.js';
import { Shelf } from './shelf.js';

export type * from './roster.js';

export interface RosterOptions {
  /** List a row that cannot be read among those skipped, and do not refuse the file. */
  readonly skipBadRows?: boolean;
}

/** A file with the wrong heading has the same fault in every row. */
const MOST_PROBLEMS = 20;

/** Reads files of any roster format as one roster. Throws an `InputError` with the place and cause of each problem. */
export async function readRoster(files: readonly string[], game: Game, options: RosterOptions = {}): Promise<Roster> {
  return (await readPlaced(files, game, options)).roster;
}

/** The same, with the cell that gave each value. Fighters may carry the weapons named in `elsewhere`. */
export async function readPlaced(
  files: readonly string[],
  game: Game,
  { skipBadRows = false, elsewhere = [] }: RosterOptions & { elsewhere?: readonly string[] },
): Promise<{ roster: Roster; fighters: readonly Armed[]; weapons: readonly Defined[]; lost: Log['lost'] }> {
  if (files.length === 0) throw new InputError([{ message: 'No roster was given.' }]);
  if (game.rolls)
    throw new InputError([{ file: files[0], message: `${game.name} has no fighters, so it takes no roster.` }]);
  const log = new Log(skipBadRows);
  const rows = await rowsOf(files, game, log);
  if (rows === undefined) throw refusal(log);
  const { fighters, weapons } = new Assembly(rows, lexiconOf(game), log, elsewhere);
  if (log.faults.length > 0) throw refusal(log);
  if (fighters.length + weapons.length === 0) {
    const message = `No fighter or weapon for ${game.name} could be read.`;
    throw new InputError([{ file: files[0], message }, ...log.notes, ...log.skipped].slice(0, MOST_PROBLEMS));
  }
  const unpriced = ({ card }: Defined) => card.cost === undefined;
  noteGaps(fighters, 'has no cost', unpriced, log);
  // A catalogue's zeros do not show that its game puts prices on weapons.
  const isSold = ({ card, row }: Defined) => card.cost !== undefined && !(row.published && card.cost === 0);
  if (weapons.some(isSold)) noteGaps(weapons, 'has no cost', unpriced, log);
  for (const ofFile of groupBy(fighters, ({ row }) => row.place.file).values()) {
    const unsworn = ({ row }: Defined) => row.factions.length === 0;
    if (!ofFile.every(unsworn)) noteGaps(ofFile, 'has no faction', unsworn, log);
  }
  noteGaps(fighters, 'carries no weapon', (fighter) => fighter.weapons.length === 0, log);
  const roster = {
    fighters: fighters.map(plainFighter),
    weapons: weapons.map(({ name, card }) => ({ id: slug(name), name, card })),
    skipped: inOrder(log.skipped),
    unmodelled: unmodelledIn([...fighters, ...weapons]),
    notes: log.notes,
  };
  return { roster, fighters, weapons, lost: log.lost };
}

/** Undefined if a whole file cannot be read, since the others may then lack what they name. */
async function rowsOf(files: readonly string[], game: Game, log: Log): Promise<Sourced[] | undefined> {
  const shelf = new Shelf(files, log);
  const real = files.map(identity);
  let rows: Sourced[] = [];
  let whole = true;
  for (const [source, file] of files.entries()) {
    if (real.indexOf(real[source]) < source) continue;
    try {
      rows = rows.concat((await readRows(file, lexiconOf(game), shelf, log)).map((row) => ({ row, source })));
    } catch (error) {
      if (!(error instanceof Misread || error instanceof BadRow)) throw error;
      log.faults.push(error instanceof BadRow ? error : new BadRow({ file }, error.message));
      whole = false;
    }
  }
  if (!whole) return undefined;
  // A catalogue brings the weapons of its game system, at its own prices, so naming that too adds none.
  const borrowed = rows.filter(({ row, source }) => row.published && row.place.file !== files[source]);
  const systems = new Set([...new Set(borrowed.map(({ row }) => row.place.file))].map(identity));
  return rows.filter(
    ({ row, source }) => row.kind === 'fighter' || row.factions.length > 0 || !systems.has(real[source]),
  );
}

function inOrder<T extends Remark>(remarks: readonly T[]): T[] {
  const byFile = [...groupBy(remarks, ({ file }) => file).values()];
  return byFile.flatMap((each) => each.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)));
}

function refusal({ faults, notes, skipped }: Log): InputError {
  const all = inOrder(faults.map(({ place, message, suggestion }) => ({ ...place, message, suggestion })));
  const problems: Problem[] = all.slice(0, MOST_PROBLEMS);
  if (all.length > problems.length)
    problems.push({ message: `And ${counted(all.length - problems.length, 'more problem')}.` });
  // A figure that nothing gives is often under a misspelt heading.
  const unread = all.some(({ message }) => message.includes('Nothing gives'))
    ? notes.filter(({ message }) => message.startsWith('Not read'))
    : [];
  // So too a weapon that nothing defines is often on a hidden sheet.
  const hidden = skipped.filter(({ message }) => message.endsWith('is hidden.')).slice(0, MOST_PROBLEMS);
  return new InputError([...problems, ...unread, ...hidden]);
}

function noteGaps<T extends Defined>(cards: readonly T[], gap: string, has: (card: T) => boolean, log: Log): void {
  const lacking = cards.filter(has);
  if (lacking.length === 0) return;
  const [{ row }] = lacking;
  const names = lacking.slice(0, 5).map(({ name }) => name);
  if (lacking.length > names.length) names.push(`${lacking.length - names.length} more`);
  const who = lacking.length === 1 ? names[0] : `Each of ${listed(names, 'and')}`;
  log.note(row.place, `${who} ${gap}.`);
}

export function cardOf({ card, weapons }: Armed): Card {
  return { ...card, weapons: weapons.map(({ name }) => name) };
}

function plainFighter(fighter: Armed): RosterFighter {
  const { name, row, card } = fighter;
  const weapons = fighter.weapons.map((weapon) => ({
    id: slug(weapon.name),
    name: weapon.name,
    card: weapon.card ?? {},
  }));
  const priced = weapons.map(({ id, card }) => ({
    id,
    cost: printedNumber(card.cost ?? 0),
    partOf: card['part-of'] as string | undefined,
    sharedCost: card['shared-cost'] as number | undefined,
  }));
  const cost = printedNumber(card.cost ?? 0) + costOfArms(priced);
  return {
    id: slug(name),
    name,
    factions: row.factions,
    ...(card.cost !== undefined && { cost }),
    card: cardOf(fighter),
    weapons,
    place: row.place,
  };
}

function unmodelledIn(cards: readonly Defined[]): UnmodelledTrait[] {
  const uses = cards.flatMap(({ idle, name, row }) => idle.map((trait) => ({ ...trait, name, kind: row.kind })));
  return [...groupBy(uses, ({ trait }) => nameKey(trait)).values()].map((all) => {
    const [{ trait, suggestion }] = all;
    const of = (kind: string) => [...new Set(all.filter((use) => use.kind === kind).map(({ name }) => name))];
    return { trait, ...(suggestion && { suggestion }), fighters: of('fighter'), weapons: of('weapon') };
  });
}
