import { expect, test } from 'vitest';
import { Point } from '../src/run/point.js';
import { Progress } from '../src/run/progress.js';
import { sweepPoints } from '../src/run/run-scenario.js';
import { settle } from '../src/run/settings.js';
import { shipped } from './support/shipped.js';
import { inThisThread } from './support/simulate.js';

const TRIALS = 20_000;

function expectAgreement(name, sampled, exact) {
  if (exact.mean === null) return expect(sampled.mean, name).toBeNull();
  const counted = sampled.distribution.reduce((sum, { count }) => sum + count, 0);
  if (counted === 0) {
    // A ratio has only its interval; five standard errors are two and a half times its reach.
    const reach = sampled.interval ? (sampled.interval[1] - sampled.interval[0]) / 2 : Infinity;
    return expect(Math.abs(sampled.mean - exact.mean), name).toBeLessThanOrEqual(2.6 * reach + 1e-9);
  }
  const chances = new Map(exact.distribution.map(({ value, probability }) => [value, probability]));
  const seen = new Map(sampled.distribution.map(({ value, probability }) => [value, probability]));
  for (const value of seen.keys()) expect(chances.has(value), `${name} cannot be ${value}`).toBe(true);
  for (const [value, chance] of chances) {
    const slack = 5 * Math.sqrt((chance * (1 - chance)) / counted) + 8 / counted;
    expect(Math.abs((seen.get(value) ?? 0) - chance), `${name} = ${value}`).toBeLessThanOrEqual(slack);
  }
}

// Each scenario is checked in the middle of its sweep, with all its variants.
test.for(shipped)('$id: the sampler and the solver agree', async (scenario, { skip }) => {
  const points = sweepPoints(scenario);
  const cases = points[points.length >> 1];
  const point = new Point(scenario, cases, settle(scenario, { method: 'auto' }), inThisThread, new Progress());
  const exact = await point.solve();
  if (!exact) return skip('too large to solve');
  const sampled = await point.sampleTo(TRIALS);
  for (const [index, { variant }] of cases.entries()) {
    for (const { name } of scenario.metrics) {
      expectAgreement(`${variant}: ${name}`, sampled[index].metrics[name], exact[index].metrics[name]);
    }
  }
});
