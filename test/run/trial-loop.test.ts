import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createState } from '../../src/core/state.js';
import { seededDice } from '../../src/dice/generators.js';
import { compilePlan } from '../../src/engine/plan.js';
import { CHUNK, columnsOf } from '../../src/run/columns.js';
import { ownLoop, sharedLoop } from '../../src/run/trial-loop.js';
import { shipped } from '../support/shipped.js';

const TRIALS = 20;

function columnsFrom(loopOf, plan) {
  const width = plan.metrics.flatMap(columnsOf).length;
  const values = new Int32Array(width * CHUNK);
  loopOf(plan, seededDice('loops'), values)(0, TRIALS);
  return Array.from({ length: width }, (_, column) => values.subarray(column * CHUNK, column * CHUNK + TRIALS).join());
}

test("a plan's own loop agrees with the shared one, trial by trial, on every shipped scenario", () => {
  const plans = shipped.flatMap(({ game, cases: [{ setups }] }) =>
    setups.slice(0, 1).map((one) => compilePlan(game, one)),
  );
  // A search takes seconds over these trials, and is one more stage to the loop.
  const quick = plans.filter(({ searcher }) => !searcher);
  expect(quick.length).toBeGreaterThan(100);
  for (const plan of quick) expect(columnsFrom(ownLoop, plan)).toEqual(columnsFrom(sharedLoop, plan));
});

test('every trial starts from the same bits, even those that read as NaN or -0 in pairs', () => {
  const word = fc.oneof(fc.integer(), fc.constantFrom(0, 1, -1, -(2 ** 31), 0x7ff00000, 0x7ff40000));
  fc.assert(
    fc.property(fc.array(word, { minLength: 1, maxLength: 9 }), (words) => {
      const start = createState(words.length);
      start.set(words);
      const seen = [];
      const spoil = (state) => {
        seen.push([...state.subarray(0, words.length)]);
        state.fill(99);
      };
      const plan = { start, stages: [spoil], reads: [], metrics: [], world: { layout: { counters: new Set() } } };
      ownLoop(plan, seededDice('bits'), new Int32Array())(0, 2);
      expect(seen).toEqual([words, words]);
    }),
    { numRuns: 300 },
  );
});
