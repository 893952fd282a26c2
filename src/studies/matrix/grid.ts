import type { Interval } from '../../stats/results.js';
import type { WinGrid } from './result.js';
import type { RoundRobin } from './round-robin.js';

const MOST_ROWS = 40;

/** The win matrix in order of rank, pooled into bands of one size where it would have too many rows to read. */
export function gridOf(order: number[], { profiles, wins }: RoundRobin): WinGrid {
  const least = Math.ceil(order.length / MOST_ROWS);
  const each = least <= 5 ? least : Math.ceil(least / 5) * 5;
  const bands = Array.from(
    { length: Math.ceil(order.length / each) },
    (_, band): Interval => [band * each, Math.min(order.length, (band + 1) * each) - 1],
  );
  const members = bands.map(([first, last]) => order.slice(first, last + 1));
  const pooled = (row: number[], column: number[]) => {
    let [total, count] = [0, 0];
    for (const own of row) {
      for (const other of column) {
        if (own === other) continue;
        total += wins[own * profiles + other];
        count++;
      }
    }
    return count > 0 ? total / count : null;
  };
  return { bands, wins: members.map((row) => members.map((column) => pooled(row, column))) };
}
