import { expect, test } from 'vitest';
import { fight } from '../../support/fight.js';
import { at, melee } from './melee.js';

test("uneven ground halves a round's walk, however many moves it is cut into", async () => {
  const scenario = melee({ one: at('a', 0, { 'action-points': 3 }), two: at('b', 30) }, { a: ['move'] });
  const { place } = await fight({ ...scenario, terrain: [{ at: [0, 0], radius: 20, uneven: true }] }, []);
  expect(place('one')).toEqual([3, 0]);
});
