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

/** For each place, the serial of the roll whose table is there, and where that table's cells start. */
const labels = new Int32Array(PLACES);
const offsets = new Int32Array(PLACES);
const cells = new Int16Array(MOST_TABLES << CELL_BITS);
const starts = new Map<Odds, number>();
const pools = new Array<readonly Counts[] | undefined>(PLACES).fill(undefined);

export function poolOf(dice: number): number {
  return -2 - dice;
}

/** Where the table goes. Another may be there. */
export function placeOf(roll: Roll, need: number, dice: number): number {
  return (Math.imul(roll.serial, 0x9e3779b1) + (need | 0) + dice * NEEDS) & (PLACES - 1);
}

export function isShelved(place: number, roll: Roll, need: number, dice: number): boolean {
  return labels[place] === roll.serial && isUsual(need, dice);
}

export function cellAt(place: number, cell: number): number {
  return cells[offsets[place] + cell];
}

export function countsAt(place: number): readonly Counts[] {
  return pools[place] as Counts[];
}

function isUsual(need: number, dice: number): boolean {
  const row = need - LEAST_NEED;
  const column = dice + SIZES / 2;
  return (row & (NEEDS - 1)) === row && (column & (SIZES - 1)) === column;
}

/** Puts a table in its place, with its counts if it is a pool's. An unusual one would be mistaken for another, so it stays off. */
export function shelve(roll: Roll, need: number, dice: number, odds: Odds, counts?: readonly Counts[]): void {
  const place = placeOf(roll, need, dice);
  if (labels[place] === roll.serial || !isUsual(need, dice) || (roll.serial | 0) !== roll.serial) return;
  offsets[place] = starts.get(odds) ?? copy(odds);
  labels[place] = roll.serial;
  pools[place] = counts;
}

function copy(odds: Odds): number {
  if (starts.size === MOST_TABLES) {
    starts.clear();
    labels.fill(0);
    pools.fill(undefined);
  }
  const start = starts.size << CELL_BITS;
  cells.set(odds.cells, start);
  starts.set(odds, start);
  return start;
}
