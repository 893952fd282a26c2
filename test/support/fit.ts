import { expect } from 'vitest';

/**
 * Pearson's test, at about one false alarm in three million: five standard deviations after Wilson and Hilferty's
 * cube root. Rare outcomes are pooled, so that they are tested too.
 */
export function expectFit(counts, chances) {
  expect(counts).toHaveLength(chances.length);
  expect(counts.filter((count, i) => chances[i] === 0 && count > 0)).toEqual([]);
  const total = counts.reduce((a, b) => a + b);
  const cells = [{ seen: 0, due: 0 }];
  chances.forEach((chance, i) => {
    if (cells.at(-1).due >= 10 && chance > 0) cells.push({ seen: 0, due: 0 });
    cells.at(-1).seen += counts[i];
    cells.at(-1).due += chance * total;
  });
  if (cells.at(-1).due < 10) {
    const { seen, due } = cells.pop();
    cells.at(-1).seen += seen;
    cells.at(-1).due += due;
  }
  const statistic = cells.reduce((sum, { seen, due }) => sum + (seen - due) ** 2 / due, 0);
  const freedom = cells.length - 1;
  const variance = 2 / (9 * freedom);
  expect((Math.cbrt(statistic / freedom) - 1 + variance) / Math.sqrt(variance)).toBeLessThan(5);
}

export const even = (size) => new Array(size).fill(1 / size);

/** How often each number below `size` comes up. */
export function countOf(size, times, draw) {
  const counts = new Array(size).fill(0);
  for (let time = 0; time < times; time++) counts[draw(time)]++;
  return counts;
}
