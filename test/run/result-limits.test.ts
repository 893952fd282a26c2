import { expect, onTestFinished, test } from 'vitest';
import { InputError } from '../../src/core/errors.js';
import { LIMITS } from '../../src/core/limits.js';
import { run } from '../../src/index.js';
import { jsonFile } from '../../src/report/json.js';

test.each(['exact', 'monte-carlo'])("a scenario's values are counted over all its cases: %s", async (method) => {
  const { resultValues } = LIMITS;
  onTestFinished(() => void Object.assign(LIMITS, { resultValues }));
  const dice = { game: 'dice', values: { n: 4 }, rolls: { die: 'd(n)' }, sweep: { 'values.n': [4, 6] } };
  const rolled = () => run({ ...dice, metrics: ['die'] }, { method, trials: 1000, threads: 1 });

  LIMITS.resultValues = 4 + 6;
  expect((await rolled()).scenarios[0].cases).toHaveLength(2);
  LIMITS.resultValues--;
  await expect(rolled()).rejects.toThrow('more than the limit of 9 values');
});

test('JSON longer than Node can hold is refused by name, and other faults are left as they are', () => {
  const tooLong = () => jsonFile({ toJSON: () => 'x'.repeat(LIMITS.resultBytes) });
  expect(tooLong).toThrow(InputError);
  expect(tooLong).toThrow('the limit of 512 MB');
  expect(() => jsonFile({ toJSON: () => new Array(-1) })).toThrow(RangeError);
});
