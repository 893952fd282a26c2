import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Histogram } from '../../src/stats/histogram.js';

test('counts what a plain tally does, for columns of any length and values of any size', () => {
  const small = fc.integer({ min: 0, max: 255 });
  const any = fc.oneof(small, fc.constantFrom(-256, -1, 256, 257, 511), fc.integer());
  const column = fc.oneof(fc.array(small, { maxLength: 30 }), fc.array(any, { maxLength: 30 }));
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(2), column), { maxLength: 12 }), (columns) => {
      // Several at once, because they share the space that small values are counted in.
      const histograms = [0, 1, 2].map(() => new Histogram());
      const tallies = histograms.map(() => new Map());
      for (const [which, values] of columns) {
        histograms[which].addAll(Int32Array.from([...values, 7, 7, 7]), values.length);
        for (const value of values) tallies[which].set(value, (tallies[which].get(value) ?? 0) + 1);
      }
      expect(histograms.map((each) => each.bins())).toEqual(tallies.map((each) => [...each].sort(([a], [b]) => a - b)));
    }),
    { numRuns: 500 },
  );
});
