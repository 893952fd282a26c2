import { Misread } from '../core/errors.js';
import { createState } from '../core/state.js';
import { Die } from './die.js';
import type { Ranged } from './formula.js';
import type { Faces, Handful } from './notation.js';
import { Odds } from './odds.js';

/** Where a formula gets its dice. */
export interface DieSource {
  /** The index of the face that a fair die shows. */
  die(die: Die): number;
  /** The total of a whole handful. A source without this is asked die by die. */
  handful?(table: HandfulTable): number;
}

/** Every way that a small handful can fall, counted up. */
export interface HandfulTable {
  /** Of the total less `least`. */
  readonly odds: Odds;
  readonly least: number;
  byHand(source: DieSource): number;
}

/** Bounds allow for this many explosions of one die, and a die stops there. Even a d2 gets so far once in 10^30 rolls. */
const MOST_EXPLOSIONS = 100;
/** Sorting by insertion is the quickest for a few dice, but takes the square of their number. */
const MOST_INSERTED = 48;

const [LARGEST_TABLE, TABLES_KEPT] = [8000, 256];
const tables = new Map<string, Odds>();
const NO_STATE = createState(0);

export function matches(face: number, { least, most }: Faces): boolean {
  return face >= least && face <= most;
}

/** How many of `dice` dice are left after keeping or dropping `some`. */
export function diceKept(mode: string, dice: number, some: number): number {
  return mode[0] === 'k' ? Math.min(dice, some) : Math.max(0, dice - some);
}

export function keepsHighest(mode: string): boolean {
  return mode === 'kh' || mode === 'dl';
}

/** Rolls a handful die by die, as a player would. */
export function compileHandful(handful: Handful, count: Ranged, some?: Ranged, bound?: Ranged): Ranged {
  const { reroll, explodes, keep, counting } = handful;
  const die = new Die(handful);
  const { sides } = die;
  const top = die.face(sides - 1);
  if (explodes && sides === 1) throw new Misread('every face explodes, so it would never stop.');
  const [lowest, highest] = standingFaces(die, reroll);
  if (some && some.least < 0) throw new Misread('the number of dice to keep or drop can be negative.');

  const cast = (source: DieSource): number => {
    let face = die.face(source.die(die));
    if (reroll === undefined || !matches(face, reroll)) return face;
    do face = die.face(source.die(die));
    while (!reroll.once && matches(face, reroll));
    return face;
  };
  const score = (face: number, line: number): number => {
    if (counting === undefined) return face;
    return (counting.atLeast ? face >= line : face <= line) ? 1 : 0;
  };

  const rollAll: Ranged['roll'] = (source, state) => {
    const dice = count.roll(source, state);
    const line = bound ? bound.roll(source, state) : 0;
    let total = 0;
    for (let i = 0; i < dice; i++) {
      let face = cast(source);
      total += score(face, line);
      for (let more = 0; explodes && face === top && more < MOST_EXPLOSIONS; more++) {
        face = cast(source);
        total += score(face, line);
      }
    }
    return total;
  };

  // Most handfuls are plain dice that are added up.
  const isPlain = !reroll && !explodes && !counting && !keep;
  const rollOne = (source: DieSource) => die.face(source.die(die));
  const addUp: Ranged['roll'] = (source, state) => {
    let total = 0;
    for (let left = count.roll(source, state); left > 0; left--) total += rollOne(source);
    return total;
  };

  const sorted = new Int32Array(keep ? count.most : 0);
  const rollAndKeep = (mode: string, chosen: Ranged): Ranged['roll'] => {
    const fromTop = keepsHighest(mode);
    return (source, state) => {
      const dice = count.roll(source, state);
      const kept = diceKept(mode, dice, chosen.roll(source, state));
      const line = bound ? bound.roll(source, state) : 0;
      const few = dice <= MOST_INSERTED;
      for (let i = 0; i < dice; i++) {
        const face = cast(source);
        let at = i;
        for (; few && at > 0 && sorted[at - 1] > face; at--) sorted[at] = sorted[at - 1];
        sorted[at] = face;
      }
      if (!few) sorted.subarray(0, dice).sort();
      let total = 0;
      for (let i = 0; i < kept; i++) total += score(sorted[fromTop ? dice - 1 - i : i], line);
      return total;
    };
  };

  const worst = counting ? 0 : lowest;
  const best = (counting ? 1 : highest) * (explodes ? MOST_EXPLOSIONS + 1 : 1);
  const counts = [count.least, count.most].flatMap((dice) =>
    keep && some ? [some.least, some.most].map((n) => diceKept(keep.mode, dice, n)) : [dice],
  );
  const corners = counts.flatMap((dice) => [dice * worst + 0, dice * best + 0]);
  const range = { least: Math.min(...corners), most: Math.max(...corners) };
  if (isPlain) return { ...range, roll: count.isConstant && count.most === 1 ? rollOne : addUp };
  if (!keep || !some) return { ...range, roll: rollAll };
  const byHand = { ...range, roll: rollAndKeep(keep.mode, some) };
  const parts = [count, some, ...(bound ? [bound] : [])];
  const isSmall = !reroll && parts.every(({ isConstant }) => isConstant) && sides ** count.most <= LARGEST_TABLE;
  const name = JSON.stringify([handful.die, keep.mode, counting?.atLeast, parts.map(({ least }) => least)]);
  return isSmall && count.most > 1 ? tabled(name, byHand, sides, count.most) : byHand;
}

/** The lowest and the highest that are left by re-rolling. */
function standingFaces(die: Die, reroll: Handful['reroll']): [number, number] {
  const goes = (index: number) => reroll !== undefined && !reroll.once && matches(die.face(index), reroll);
  let [low, high] = [0, die.sides - 1];
  if (goes(low) && goes(high)) throw new Misread('every face is re-rolled, so it would never stop.');
  while (goes(low)) low++;
  while (goes(high)) high--;
  return [die.face(low), die.face(high)];
}

/** Sorting dice is slow, so a small handful is rolled in every way once, and then drawn in one step. */
function tabled(name: string, { least, most, roll }: Ranged, sides: number, dice: number): Ranged {
  const byHand = (source: DieSource) => roll(source, NO_STATE);
  let odds = tables.get(name);
  if (!odds) {
    const ways = new Array<bigint>(most - least + 1).fill(0n);
    let left = 0;
    const counter = {
      die() {
        const face = left % sides;
        left = (left - face) / sides;
        return face;
      },
    };
    for (let fall = 0; fall < sides ** dice; fall++) {
      left = fall;
      ways[byHand(counter) - least]++;
    }
    odds = Odds.of(ways);
    if (tables.size === TABLES_KEPT) tables.clear();
    tables.set(name, odds);
  }
  const table = { odds, least, byHand };
  return { least, most, roll: (source) => (source.handful ? source.handful(table) : byHand(source)) };
}
