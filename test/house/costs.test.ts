import { expect, test } from 'vitest';
import { validate } from '../../src/index.js';

const like = (game, profile, action, cost) => ({
  game,
  'house-rules': { mine: { like: action, cost } },
  fighters: { one: { profile, side: 'a' }, two: { profile, side: 'b', at: [1, 0] } },
  battle: {},
});

test.each([
  ['mythras', 'goblin', 'brace', 'free'],
  ['wild-west-exodus', 'plains-warriors', 'shoot', 'free'],
  ['wild-west-exodus', 'plains-warriors', 'shoot', 'move'],
])('in %s, where a %s would still pay for %s, the cost "%s" is refused', async (...given) => {
  await expect(validate(like(...given))).rejects.toThrow(`cannot be given the cost "${given[3]}"`);
});

test.each([
  ['mythras', 'goblin', 'brace', 'proactive'],
  ['wild-west-exodus', 'plains-warriors', 'shoot', 'combat'],
  ['necromunda', 'orlock-gunner', 'shoot', 'double'],
])('in %s, a %s can %s at the cost "%s"', async (...given) => {
  await expect(validate(like(...given))).resolves.toBeDefined();
});
