import { expect, test } from 'vitest';
import { Layout } from '../../../src/core/state.js';
import { Casualties } from '../../../src/games/fallout-factions/status/casualties.js';

function threeModels() {
  const fighters = [0, 1, 2].map((index) => ({ index }));
  const layout = new Layout();
  const casualties = new Casualties({ layout, fighters, setup: { fighters } });
  const neighbour = layout.slot(7);
  const state = layout.start();
  const fell = (...indices) => {
    for (const index of indices) casualties.add(state, fighters[index]);
  };
  const listed = () => Array.from({ length: state[casualties.count] }, (_, i) => casualties.at(state, i).index);
  return { casualties, state, start: layout.start(), neighbour, fell, listed };
}

test('those who fall during the tests are kept for the next ones, and nothing is left after those', () => {
  const { casualties, state, start, fell, listed } = threeModels();
  fell(2, 0, 1);
  casualties.forget(state, 2);
  expect(listed()).toEqual([1]);
  casualties.forget(state, 1);
  expect([...state]).toEqual([...start]);
});

test('a model that is brought back and falls again is listed once', () => {
  const { state, neighbour, fell, listed } = threeModels();
  fell(1, 1, 2, 1, 2, 0);
  expect(listed()).toEqual([1, 2, 0]);
  expect(state[neighbour]).toBe(7);
});
