import { expect, test } from 'vitest';
import { expectMeans, solved } from '../../support/exact.js';
import { simulate } from '../../support/simulate.js';
import { at, attack, melee, pair, parry, points } from './melee.js';

test('a blow each, where any hit is a Major Wound', async () => {
  const brute = { weapons: ['maul'], siz: 14 };
  await expectMeans(melee(pair(brute, brute), { all: [attack] }), { 'a.wins': 0.5, 'b.wins': 0.25 });
});

const axe = { weapons: ['axe'] };

test.each([
  ['parries and wounds', melee(pair(points(2, axe), points(2, axe)), { all: [parry, attack] })],
  [
    'a burst that interrupts a charge',
    melee(pair(points(2, { weapons: ['gun'] }), axe, 9), {
      a: [{ reaction: 'interrupt' }, { action: 'switch-fire-mode' }, { action: 'delay' }],
      b: [{ action: 'charge', when: 'target.delaying' }],
    }),
  ],
  [
    'Outmanoeuvre against two',
    melee({ ...pair({}, axe), cat: at('b', -1) }, { a: [{ action: 'outmanoeuvre' }], b: [attack] }),
  ],
])('the solver and the sampler agree on %s', async (_, battle) => {
  const trials = 20_000;
  const metrics = ['ann.damage-taken', 'bob.damage-taken'].map((of, index) => ({ name: `m${index}`, of: `${of} > 0` }));
  metrics.push({ name: 'won', of: 'b.wins' });
  const exact = await solved(battle, metrics);
  const { cases } = await simulate({ ...battle, metrics }, { method: 'monte-carlo', trials });
  expect(exact.m0.mean).toBeGreaterThan(0);
  for (const { name } of metrics) {
    const { mean } = exact[name];
    const error = Math.sqrt((mean * (1 - mean)) / trials);
    expect(Math.abs(cases[0].metrics[name].mean - mean), name).toBeLessThanOrEqual(4.5 * error);
  }
});
