import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededDice } from '../../src/dice/generators.js';
import { passRoll, Roll } from '../../src/dice/roll.js';

/** Two sets of the same dice: one draws through the shelf, and the other straight from the roll's tables. */
function twins() {
  const pair = [seededDice('shelf'), seededDice('shelf')];
  for (const dice of pair) dice.beginTrial();
  return pair;
}

test('a draw is from the table that was asked for, whatever was asked before', () => {
  const rolls = [4, 6, 10, 20].map((sides) => passRoll({ name: `D${sides}`, sides }));
  // One more die takes the place of a need of 256 more, and 128 more dice come round to the same place. So does 2.5 to 2.
  const needs = fc.constantFrom(-33, -32, 2, 2.5, 3, 223, 224, 3 + 256, 3 + 2 ** 32);
  const draws = fc.tuple(
    fc.constantFrom('outcome', 'count', 'pool'),
    fc.constantFrom(...rolls),
    needs,
    fc.constantFrom(0, 1, 2, 62, 63, 64, 129),
  );
  fc.assert(
    fc.property(fc.array(draws, { minLength: 50, maxLength: 100 }), (asked) => {
      const [shelved, direct] = twins();
      const plainly = {
        outcome: (odds) => direct.draw(odds),
        count: (odds, dice) => direct.draw(odds.binomial(dice)),
        pool: (odds, dice) => odds.pool(dice).counts[direct.draw(odds.pool(dice).odds)],
      };
      expect(asked.map(([way, roll, need, dice]) => shelved[way](roll, need, dice))).toEqual(
        asked.map(([way, roll, need, dice]) => plainly[way](roll.odds(need), dice)),
      );
    }),
  );
});

test('draws stay right when more tables are in use than the shelf holds', () => {
  const rolls = Array.from({ length: 70 }, (_, i) => passRoll({ name: 'die', sides: i + 2 }));
  const tables = rolls.flatMap((roll) => Array.from({ length: roll.sides }, (_, i) => [roll, i + 1]));
  expect(tables.length).toBeGreaterThan(2048);
  const [shelved, direct] = twins();
  const asked = [...tables, ...tables.toReversed(), ...tables];
  expect(asked.map(([roll, need]) => shelved.outcome(roll, need))).toEqual(
    asked.map(([roll, need]) => direct.draw(roll.odds(need))),
  );
});

test('a pool too large to list is not taken for the small one that had its place', () => {
  const roll = new Roll({ name: 'dice' });
  const [dice] = twins();
  const sizeOf = (counts) => counts.reduce((a, b) => a + b);
  expect([dice.pool(roll, 0, 2), dice.pool(roll, 0, 130), dice.pool(roll, 0, 2)].map(sizeOf)).toEqual([2, 130, 2]);
});

test('a pool too large to list uses each word of the generator once', () => {
  const roll = new Roll({ name: 'dice' });
  const [shelved, direct] = twins();
  const sizes = [30, 130, 30];
  expect(sizes.map((dice) => shelved.pool(roll, 0, dice))).toEqual(
    sizes.map((dice) => roll.odds(0).largePool(dice, (odds) => direct.draw(odds))),
  );
  expect(shelved.next()).toBe(direct.next());
});

test("a plug-in's need that is a numeral in text gets its own table", () => {
  const roll = passRoll({ name: 'die' });
  const [shelved, direct] = twins();
  const needs = Array.from({ length: 100 }, (_, draw) => 2 + (draw % 5));
  expect(needs.map((need) => shelved.outcome(roll, `${need}`))).toEqual(
    needs.map((need) => direct.draw(roll.odds(need))),
  );
});
