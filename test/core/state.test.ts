import { expect, test } from 'vitest';
import { createState } from '../../src/core/state.js';

test('slots and reals lie over the same bytes', () => {
  const state = createState(3);
  state.reals[1] = 1;
  expect([...state]).toEqual([0, 0, 0, 0x3ff00000]);
});

test('a part or a copy of a state is a plain array of whole numbers', () => {
  const state = createState(4);
  state.set([1, 2, 3, 4]);
  expect(state.subarray(1, 3)).toStrictEqual(Int32Array.of(2, 3));
  expect(state.slice()).toStrictEqual(Int32Array.of(1, 2, 3, 4));
  expect(state.map((slot) => -slot)).toStrictEqual(Int32Array.of(-1, -2, -3, -4));
});
