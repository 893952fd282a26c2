import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatChange, formatEnds, formatEstimate, formatShare } from '../../src/stats/figures.js';
import { estimate } from '../support/results.js';

test.each([
  [estimate(0.33123, 0.0012), 'chance', '33.1% ± 0.1'],
  [estimate(0.33123, 0.00096), 'chance', '33.1% ± 0.1'],
  [estimate(0.33123, 0.031), 'chance', '33% ± 3'],
  [estimate(1.2549, 0.021), 'number', '1.25 ± 0.02'],
  [estimate(1234.5, 42), 'number', '1230 ± 40'],
  [estimate(-0.001, 0.2), 'number', '0.0 ± 0.2'],
  [{ mean: 0, interval: [0, 3.84e-6] }, 'chance', '0% (0 to 0.0004)'],
  [{ mean: 0, interval: [0, 0.1332] }, 'chance', '0% (0 to 14)'],
  [{ mean: 1, interval: [1 - 3.84e-6, 1] }, 'chance', '100% (99.9996 to 100)'],
  [estimate(1 / 3, 0), 'chance', '33.33%'],
  [estimate(0.9999999, 0), 'chance', '99.99999%'],
  [estimate(553 / 40 + 0.001, 0), 'number', '13.83'],
  [estimate(2, 0), 'number', '2'],
])('%j as a %s is %s', (value, unit, text) => {
  expect(formatEstimate(value, unit)).toBe(text);
});

test('a change has a sign unless it rounds to nothing', () => {
  expect(formatChange(estimate(0.098, 0.0011), 'chance')).toBe('+9.8 ± 0.1');
  expect(formatChange(estimate(-0.5, 0.02), 'number')).toBe('-0.50 ± 0.02');
  expect(formatChange(estimate(-0.001, 0.02), 'number')).toBe('0.00 ± 0.02');
});

test('only none and all print as 0% and 100%', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 1e9 }), fc.nat(), fc.boolean(), (trials, seed, nearAll) => {
      const few = 1 + (seed % Math.min(trials - 1, 50));
      const share = (nearAll ? trials - few : few) / trials;
      for (const text of [formatShare(share, trials), formatShare(share)]) {
        expect(Number.parseFloat(text)).toBeGreaterThan(0);
        expect(Number.parseFloat(text)).toBeLessThan(100);
      }
    }),
  );
});

test('printed ends hold the interval', () => {
  const size = fc.integer({ min: 1, max: 1e6 }).map((n) => n / 1e4);
  fc.assert(
    fc.property(size, size, size, (mean, below, above) => {
      const [low, high] = formatEnds({ mean, interval: [mean - below, mean + above] }, 'number').map(Number);
      expect(low).toBeLessThanOrEqual(mean - below + 1e-4);
      expect(high).toBeGreaterThanOrEqual(mean + above - 1e-4);
    }),
  );
});

test('a lopsided change that is clear of 0 gives both its ends', () => {
  expect(formatChange({ mean: -0.002, interval: [-0.005, -0.0003] }, 'chance')).toBe('-0.2 (-0.5 to -0.03)');
});
