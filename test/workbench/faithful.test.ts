import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { moved } from '../../src/workbench/moved.js';
import { COUNTERED, formsOf, openWorkbench, partsIn } from '../support/workbench.js';

const set = (path, value) => ({ op: 'set', address: path.split('.'), value });
const partAt = ({ outline }, path, kind) =>
  partsIn(outline.sections.flatMap(({ parts }) => parts)).find(
    (part) => part.address.join('.') === path && part.kind === kind,
  );
const chosen = (reading, path, label) => {
  const [{ address, name, options }] = partAt(reading, path, 'group').adders;
  return { op: 'add', address, name, value: options.find((each) => each.label === label).value };
};

test('a new house trait has only the effects that are added to it', async () => {
  const blank = await formsOf(COUNTERED, [chosen(await formsOf(COUNTERED), 'house-rules', 'a trait')]);
  expect(blank.problems).toEqual([]);
  const rerolling = await formsOf(blank.text, [chosen(blank, 'house-rules.keen.do', 're-roll')]);
  expect(parse(rerolling.text)['house-rules'].keen).toEqual({ kind: 'trait', do: [{ reroll: 'hit-roll' }] });
  expect(partAt(rerolling, 'house-rules.keen.do.0.faces', 'control').spare).toBe(false);
});

test("a variant that changes a step's action follows the rest of that step", async () => {
  const text = `${COUNTERED}variants: { plain: {}, other: {} }\n`;
  const step = { actor: 'attacker', action: 'onslaught', weapon: 'sawtooth-blade', target: 'defender' };
  const changed = await formsOf(text, [set('steps.0', step)], 'other');
  expect(parse(changed.text).variants.other).toEqual({ 'steps.0.action': 'onslaught', 'steps.0.reaction': null });
  const back = await formsOf(changed.text, [set('steps.0', parse(COUNTERED).steps[0])], 'other');
  expect(parse(back.text).variants.other ?? {}).toEqual({});
});

test('a ready list goes before the one that would take every choice', async () => {
  const battle = COUNTERED.replace(/steps:.*/s, 'battle: { tactics: { b: [default] } }\n');
  const { text } = await formsOf(battle, [{ op: 'add', address: ['battle', 'tactics', 'b'], value: 'never-react' }]);
  expect(parse(text).battle.tactics.b).toEqual(['never-react', 'default']);
});

test('a script that becomes a battle gets a win rate, and no label of the script', async () => {
  const script = `${COUNTERED}variants: { no reaction: { steps.0.reaction: none }, counter: {} , tough: { fighters.defender.wounds: 20 } }\n`;
  const { facts, outline } = await formsOf(script, [{ op: 'remove', address: ['steps'] }, set('battle', {})]);
  expect(facts.metrics.map(({ name }) => name)).toEqual(['a.wins', 'attacker.damage-taken']);
  expect(outline.variants).toEqual(['as written', 'tough']);
});

test('a text under another name leads to the same files', () => {
  const text = 'game: ./mine.yaml # ours\ninclude: [units.csv, ../top.yaml]\n';
  expect(parse(moved(text, 'a/duel.yaml', 'a/b/duel.yaml'))).toEqual({
    game: '../mine.yaml',
    include: ['../units.csv', '../../top.yaml'],
  });
  expect(moved(text, 'duel.yaml', 'other.yaml')).toBe(text);
  expect(JSON.parse(moved('game: warcry\n', 'a.yaml', 'b/a.json'))).toEqual({ game: 'warcry' });
  expect(() => moved(text, 'a.yaml', 'a.json')).toThrow('cannot hold the comments');
});

test('an included file that changes, or comes, has another stamp', async () => {
  const { ask, folder } = await openWorkbench();
  const { drawsOn } = await ask('read', { file: 'study.yaml', text: `${COUNTERED}include: [more.yaml]\n` });
  expect(drawsOn.files).toContain('more.yaml');
  expect((await ask('stamp', drawsOn)).stamp).toBe(drawsOn.stamp);
  writeFileSync(join(folder, 'more.yaml'), 'rules: { counter: { miss-damage: 3 } }\n');
  expect((await ask('stamp', drawsOn)).stamp).not.toBe(drawsOn.stamp);
});

test('a renamed variant is set against its pinned self, and the report has the change', async () => {
  const named = (name) =>
    `${COUNTERED}trials: 200\nvariants: { plain: {}, ${name}: { rules.counter.miss-damage: 3 } }\n`;
  const { figures, post } = await openWorkbench();
  const { bars, result } = await figures(named('harsh'), named('cruel'));
  expect(bars.map(({ pinned }) => pinned.sign)).toEqual([0, 0]);
  expect((await post('download', { result, name: 'report.md' })).text).toContain('Against the pinned baseline');
});

test('a title keeps its quote marks in the list of files', async () => {
  const { ask } = await openWorkbench({ 'served/a.yaml': `title: 'It''s 12" away' # far\n${COUNTERED}` });
  expect((await ask('home')).files[0].title).toBe(`It's 12" away`);
});

test.each([
  ['added', ['keen', 'heavy'], ['keen', 'light', 'heavy'], ['heavy']],
  ['taken off', [], ['light'], []],
  ['swapped', ['heavy'], ['light', 'heavy'], []],
])('a trait that is %s under all variants reaches those with a list of their own', async (_, traits, more, none) => {
  const path = 'weapons.sawtooth-blade.traits';
  const trait = '{ kind: trait, do: [{ reroll: hit-roll }] }';
  const text = `${COUNTERED.replace('attacks: 2', 'traits: [keen]')}
house-rules: { keen: ${trait}, heavy: ${trait}, light: ${trait} }
variants: { plain: {}, more: { ${path}: [keen, light] }, none: { ${path}: [] } }`;
  const after = await formsOf(text, [set(path, traits)]);
  expect(after.problems).toEqual([]);
  expect(parse(after.text).variants).toEqual({ plain: {}, more: { [path]: more }, none: { [path]: none } });
});

test('a battle that takes the place of the steps says which variants went with them', async () => {
  const text = `${COUNTERED}variants: { counter: {}, plain: { steps.0.reaction: null } }`;
  const ways = [[{ op: 'remove', address: ['steps'] }, set('battle', {})]];
  expect((await formsOf(text, [{ op: 'try', ways }])).notice).toMatch(/"plain".*Undo/);
});
