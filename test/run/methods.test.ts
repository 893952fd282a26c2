import { describe, expect, test } from 'vitest';
import { run } from '../../src/index.js';
import { blow, duel } from '../support/duel.js';
import { simulate } from '../support/simulate.js';

const huge = { game: 'dice', rolls: { result: '300d1000kh150' } };
const coin = { game: 'dice', rolls: { heads: '1d2>=2' } };

describe('exact', () => {
  test('has the shape of a sampled result, less the counts', async () => {
    const metrics = [
      'one.hits',
      { name: 'crits a hit', of: 'one.crits', per: 'one.hits' },
      { name: 'when hit', of: 'one.hits', given: 'one.hits >= 3' },
    ];
    const [result] = (await simulate(duel({ metrics }), { method: 'exact' })).cases;
    expect(result).toMatchObject({ method: 'exact', 'cut-off': 0 });
    expect(result).not.toHaveProperty('trials');
    expect(result.metrics['one.hits']).toMatchObject({ mean: 2, sd: 1, interval: [2, 2] });
    expect(result.metrics['one.hits'].distribution[4]).toEqual({ value: 4, probability: 1 / 16, 'at-least': 1 / 16 });
    expect(result.metrics['crits a hit'].mean).toBeCloseTo(1 / 3, 12);
    expect(result.metrics['when hit'].mean).toBe(16 / 5);
  });

  test('gives skip rates, and averages over an axis', async () => {
    const scenario = duel({
      two: { wounds: 1 },
      steps: [blow(), blow()],
      sweep: { 'weapons.sword.attacks': [1, 2] },
      'average-over': ['weapons.sword.attacks'],
    });
    const [{ steps }] = (await simulate(scenario, { method: 'exact' })).cases;
    expect(steps[1]['skip-rate']).toBe((1 / 2 + 3 / 4) / 2);
  });

  test('a ratio whose bottom averages 0 has no mean, and one whose top does is 0', async () => {
    const metrics = [
      { name: 'over nothing', of: 'a', per: '2 * b - 7' },
      { name: 'nothing over', of: '2 * b - 7', per: 'a' },
    ];
    const [result] = (await simulate({ game: 'dice', rolls: { a: 'd7', b: 'd6' }, metrics }, { method: 'exact' }))
      .cases;
    expect(Object.values(result.metrics).map(({ mean }) => mean)).toEqual([null, 0]);
  });

  test('gives no mean for a condition that lies out by the cut-off', async () => {
    const metrics = [60, 138].map((n) => ({ name: `past ${n}`, of: 'a', given: `a > ${n}` }));
    const [result] = (await simulate({ game: 'dice', rolls: { a: 'd6!' }, metrics }, { method: 'exact' })).cases;
    // Ten sixes, and then a fresh exploding die.
    expect(result.metrics['past 60'].mean).toBeCloseTo(60 + 21 / 5, 6);
    expect(result.metrics['past 138'].mean).toBeNull();
  });

  test('stays right when a roll depends on more mixes of earlier rolls than are remembered', async () => {
    const scenario = { game: 'dice', rolls: { a: 'd150', b: 'd150', c: 'a*b+d2' }, metrics: ['c'] };
    expect((await simulate(scenario, { method: 'exact' })).cases[0].metrics.c.mean).toBeCloseTo(75.5 ** 2 + 1.5, 7);
  });

  test('arithmetic on earlier rolls costs little enough for auto', async () => {
    const scenario = { game: 'dice', rolls: { a: 'd250', b: 'd250', c: 'a+b' }, metrics: ['c'] };
    const [result] = (await simulate(scenario, { method: 'auto' })).cases;
    expect(result).toMatchObject({ method: 'exact', metrics: { c: { mean: 251 } } });
  });

  test('refuses what is too large, and suggests sampling', async () => {
    await expect(simulate(huge, { method: 'exact' })).rejects.toThrow(/too large to solve exactly.*monte-carlo/);
  });
});

test('auto solves a sweep point only if all its variants are cheap', async () => {
  const scenario = {
    game: 'dice',
    values: { n: 2 },
    rolls: { result: 'd6' },
    variants: { small: {}, kept: { 'rolls.result': '(n)d1000kh(n/2)' } },
    sweep: { 'values.n': [2, 300] },
  };
  const { cases } = await simulate(scenario, { method: 'auto', trials: 200 });
  expect(cases.map(({ method }) => method)).toEqual(['exact', 'monte-carlo', 'exact', 'monte-carlo']);
});

describe('precision', () => {
  test('stops at the first block past what is needed, on any number of threads', async () => {
    const [one, three] = await Promise.all([1, 3].map((threads) => run({ ...coin, precision: '0.2%' }, { threads })));
    expect(three).toEqual(one);
    // A fair coin needs (1.96 x 0.5 / 0.002)² = 240,100 trials, less a hair for Wilson's interval.
    expect(one.scenarios[0].cases[0]).toMatchObject({ trials: 250_000, precision: 0.002 });
    expect(one.scenarios[0].cases[0]).not.toHaveProperty('capped');
  });

  test('gives the tallies of a plain run of as many trials', async () => {
    const [precise] = (await simulate(coin, { precision: 0.005, trials: undefined })).cases;
    expect(precise.metrics).toEqual((await simulate(coin, { trials: precise.trials })).cases[0].metrics);
  });

  test('says when it hit its cap', async () => {
    const result = await simulate(coin, { precision: 0.0001, trials: 25_000 });
    expect(result.cases[0]).toMatchObject({ trials: 25_000, capped: true });
    expect(result.warnings).toEqual([expect.stringContaining('cap of 25,000 trials')]);
  });

  test('a count of trials overrides the precision of a file', async () => {
    expect((await simulate({ ...coin, precision: 0.0001 }, { trials: 500 })).cases[0]).not.toHaveProperty('precision');
  });
});
