import { outOfLine } from '../core/out-of-line.js';
import { CELL_BITS, type Counts, type Odds } from './odds.js';
import type { Roll } from './roll.js';

// The tables in use on this thread, copied into flat arrays. A trial mostly waits on branches that it cannot foresee, and
// after each one a cell is two reads away here, where it is eight through the roll. Nothing here keeps a plan alive.

/** In place of a number of dice. A pool of n dice is `poolOf(n)`. */
export const ONE_DIE = -1;

/** Each usual need and number of dice has its own place among a roll's, so a label need only name the roll. */
const NEEDS = 256;
const LEAST_NEED = -32;
const SIZES = 128;
const PLACES = NEEDS * SIZES;
const MOST_TABLES = 1 << 11;

/** Two numbers for each place: the serial of the roll, and where its table's cells start. */
const labels = new Int32Array(2 * PLACES);
const cells = new Int16Array(MOST_TABLES << CELL_BITS);
const starts = new Map<Odds, number>();
const tables = new Array<Odds | undefined>(PLACES).fill(undefined);
const pools = new Array<readonly Counts[] | undefined>(PLACES).fill(undefined);

export function poolOf(dice: number): number {
  return -2 - dice;
}

/** Where the table now is. Another may take its place at the next call. */
export function placeOf(roll: Roll, need: number, dice: number): number {
  const { serial } = roll;
  const place = (Math.imul(serial, 0x9e3779b1) + need + dice * NEEDS) & (PLACES - 1);
  if (labels[2 * place] !== serial || !isUsual(need, dice)) shelve(place, roll, need, dice);
  return place;
}

export function cellAt(place: number, cell: number): number {
  return cells[labels[2 * place + 1] + cell];
}

export function oddsAt(place: number): Odds {
  return tables[place] as Odds;
}

/** Undefined for a pool that is too large to list. */
export function countsAt(place: number): readonly Counts[] | undefined {
  return pools[place];
}

function isUsual(need: number, dice: number): boolean {
  const row = need - LEAST_NEED;
  const column = dice + SIZES / 2;
  return (row & (NEEDS - 1)) === row && (column & (SIZES - 1)) === column;
}

const shelve = outOfLine((place: number, roll: Roll, need: number, dice: number): void => {
  const die = roll.odds(need);
  const pool = dice < ONE_DIE ? die.pool(poolOf(dice)) : null;
  const odds = pool?.odds ?? (dice < 0 ? die : die.binomial(dice));
  const start = starts.get(odds) ?? copy(odds);
  // An unusual table would be mistaken for the one whose place it has, so it is found afresh each time.
  labels[2 * place] = isUsual(need, dice) && (roll.serial | 0) === roll.serial ? roll.serial : 0;
  labels[2 * place + 1] = start;
  tables[place] = odds;
  pools[place] = pool?.counts;
});

function copy(odds: Odds): number {
  if (starts.size === MOST_TABLES) {
    starts.clear();
    labels.fill(0);
    tables.fill(undefined);
    pools.fill(undefined);
  }
  const start = starts.size << CELL_BITS;
  cells.set(odds.cells, start);
  starts.set(odds, start);
  return start;
}
