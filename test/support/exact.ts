import { expect } from 'vitest';
import { simulate } from './simulate.js';

/** The first case's metrics, solved exactly. */
export async function solved(scenario, metrics = scenario.metrics) {
  const result = await simulate({ ...scenario, metrics }, { method: 'exact' });
  expect(result.cases[0].illegal).toBeUndefined();
  return result.cases[0].metrics;
}

/** Checks exact means, given by the expression that each is the mean of. */
export async function expectMeans(scenario, expected) {
  const names = Object.keys(expected);
  const metrics = await solved(
    scenario,
    names.map((of, index) => ({ name: `m${index}`, of })),
  );
  expect(Object.fromEntries(names.map((name, index) => [name, metrics[`m${index}`].mean]))).toEqual(
    Object.fromEntries(names.map((name) => [name, expect.closeTo(expected[name], 10)])),
  );
}
