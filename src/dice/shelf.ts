import { outOfLine } from '../core/out-of-line.js';
import { CELL_BITS, type Counts, type Odds } from './odds.js';
import type { Roll } from './roll.js';

// The tables in use on this thread, copied into flat arrays. A trial mostly waits on branches that it cannot foresee, and
// after each one a cell is two reads away here, where it is eight through the roll. Nothing here keeps a plan alive.

/** In place of a number of dice. A pool of n dice is `poolOf(n)`. */
export const ONE_DIE = -1;

const PLACES = 1 << 13;
const MOST_TABLES = 1 << 11;
/** A label is four numbers: what the table is of, and where its cells start. */
const ROLL = 0;
const NEED = 1;
const DICE = 2;
const START = 3;

const labels = new Int32Array(4 * PLACES);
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
  const place = (Math.imul(serial, 0x9e3779b1) + Math.imul(need, 37) + dice) & (PLACES - 1);
  const label = 4 * place;
  if (labels[label + ROLL] !== serial || labels[label + NEED] !== need || labels[label + DICE] !== dice)
    shelve(place, roll, need, dice);
  return place;
}

export function cellAt(place: number, cell: number): number {
  return cells[labels[4 * place + START] + cell];
}

export function oddsAt(place: number): Odds {
  return tables[place] as Odds;
}

/** Undefined for a pool that is too large to list. */
export function countsAt(place: number): readonly Counts[] | undefined {
  return pools[place];
}

const shelve = outOfLine((place: number, roll: Roll, need: number, dice: number): void => {
  const die = roll.odds(need);
  const pool = dice < ONE_DIE ? die.pool(poolOf(dice)) : null;
  const odds = pool?.odds ?? (dice < 0 ? die : die.binomial(dice));
  const start = starts.get(odds) ?? copy(odds);
  const label = 4 * place;
  // A number that a label cannot hold would be mistaken for another, so its table is found afresh each time.
  const fits = (roll.serial | 0) === roll.serial && (need | 0) === need && (dice | 0) === dice;
  labels[label + ROLL] = fits ? roll.serial : 0;
  labels[label + NEED] = need;
  labels[label + DICE] = dice;
  labels[label + START] = start;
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
