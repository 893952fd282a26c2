import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { COUNTERED, formsOf } from '../support/workbench.js';

const BATTLE = COUNTERED.replace(/steps:.*/s, 'battle: {}\n');
const set = (path, value) => ({ op: 'set', address: path.split('.'), value });
const things = ({ outline }, kind) => outline.table.things.filter((each) => each.kind === kind);
const onMission = async (name) => (await formsOf(BATTLE, [set('mission', name)])).text;

test('a mission sets the fighters up, and they keep apart once it has gone', async () => {
  const played = await formsOf(await onMission('loot'));
  expect(played.problems).toEqual([]);
  // The table is 30 long, and a zone a sixth of that. They stand at its front.
  expect(things(played, 'fighter').map(({ points }) => points.at[0])).toEqual([5, 25]);
  const { text, problems } = await formsOf(played.text, [{ op: 'remove', address: ['mission'] }]);
  expect(problems).toEqual([]);
  expect(Object.values(parse(text).fighters).map(({ at }) => at)).toEqual([
    [0, 0],
    [12, 0],
  ]);
});

test("moving one of a ready mission's objectives keeps the others, and what they are", async () => {
  const moved = await formsOf(await onMission('loot'), [set('mission.objectives.the-middle-crate.at', [12, 11])]);
  expect(moved.problems).toEqual([]);
  expect(parse(moved.text).mission).toEqual({
    like: 'loot',
    objectives: {
      'the south crate': { at: [15, 5.5], carried: true },
      'the middle crate': { at: [12, 11], carried: true },
      'the north crate': { at: [15, 16.5], carried: true },
    },
  });
});

test('moving one corner of a zone keeps its other, and writes no other zone', async () => {
  const moved = await formsOf(await onMission('breakthrough'), [set('mission.deploy.a.to', [8, 22])]);
  expect(parse(moved.text).mission).toEqual({ like: 'breakthrough', deploy: { a: { from: [0, 0], to: [8, 22] } } });
  expect(things(moved, 'zone').map(({ points }) => points.to)).toEqual([
    [8, 22],
    [30, 22],
  ]);
});

test("a ready table's pieces are shown, and only the scenario's own can be moved", async () => {
  const { outline } = await formsOf(
    `${await onMission('breakthrough')}terrain: [scattered, { from: [15, 1], to: [15, 3] }]\n`,
  );
  const pieces = outline.table.things.filter(({ kind }) => kind === 'wall' || kind === 'piece');
  expect(pieces.map(({ address }) => address)).toEqual([...Array(8).fill(undefined), ['terrain', '1']]);
});

test('a variant that moves one objective, or adds one wall, follows later changes to the rest', async () => {
  const wall = (x) => ({ from: [x, 1], to: [x, 3] });
  const add = (value) => ({ op: 'add', address: ['terrain'], value });
  const start = `${await onMission('three-objectives')}terrain: [${JSON.stringify(wall(9))}]\nvariants: { far: {}, near: {} }\n`;
  const varied = await formsOf(start, [set('mission.objectives.the-south-post.at', [9, 6]), add(wall(20))], 'near');
  const { text, problems } = await formsOf(varied.text, [add('dense'), set('terrain.0.to', [9, 4])]);
  expect(problems).toEqual([]);
  expect(parse(text).variants.near).toEqual({
    'mission.objectives.the-south-post.at': [9, 6],
    terrain: [{ from: [9, 1], to: [9, 4] }, wall(20), 'dense'],
  });
});
