import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { kebab } from '../../src/core/names.js';
import { GAME_IDS, loadGame } from '../../src/games/registry.js';
import { Folder } from '../../src/workbench/folder.js';
import { Glance } from '../../src/workbench/glance.js';
import { Starts } from '../../src/workbench/starts.js';
import { COUNTERED, formsOf, partsIn } from '../support/workbench.js';

const starts = new Starts(new Folder('/nowhere', new Glance([])), []);
const controlsOf = ({ outline }) =>
  partsIn(outline.sections.flatMap(({ parts }) => parts)).filter(({ kind }) => kind === 'control');
const controlAt = (reading, path) => controlsOf(reading).find(({ address }) => address.join('.') === path);
const set = (path, value) => ({ op: 'set', address: path.split('.'), value });

describe.each(GAME_IDS)('the starter of %s', (id) => {
  test('has a control, with its meaning, for every knob', async () => {
    const reading = await formsOf((await starts.starter(`game/${id}`)).text);
    expect(reading.problems).toEqual([]);
    expect(controlsOf(reading).filter(({ address, meaning }) => address[0] !== 'variants' && !meaning)).toEqual([]);
    for (const rule of (await loadGame(id)).rules) {
      for (const [knob, field] of Object.entries(rule.knobs ?? {}))
        expect(controlAt(reading, `rules.${rule.id}.${kebab(knob)}`)?.meaning, `${rule.id}.${knob}`).toContain(
          field.meaning,
        );
    }
  });
});

test.each(GAME_IDS.filter((id) => id !== 'dice'))(
  'the starter of %s turns into a battle that can be run',
  async (id) => {
    const { text } = await starts.starter(`game/${id}`);
    const battle = await formsOf(text, [{ op: 'remove', address: ['steps'] }, set('battle', {})]);
    expect(battle.problems).toEqual([]);
    expect(battle.notice).toContain('That also took away');
    const unvaried = Object.values(parse(battle.text).variants ?? {}).filter(
      (paths) => Object.keys(paths).length === 0,
    );
    expect(unvaried.length).toBeLessThan(2);
  },
);

test('a mistake in a sweep is marked on its axis', async () => {
  const { outline } = await formsOf(`${COUNTERED}sweep: { fighters.defender.wounds: [3, -1] }`);
  expect(outline.axes[0].problems).toHaveLength(1);
});

test('every example opens with forms and no problem, far from the files that it includes', async () => {
  const { examples } = await starts.list();
  expect(examples.length).toBeGreaterThan(100);
  for (const { key } of examples) {
    const { problems, outline } = await formsOf(starts.example(key.replace('example/', '')).text);
    expect(problems, key).toEqual([]);
    expect(outline.sections.length, key).toBeGreaterThan(1);
  }
});

test("a knob is written beside the file's own text, and a reset takes it away again", async () => {
  const edited = await formsOf(COUNTERED, [set('rules.counter.miss-damage', 3)]);
  expect(edited.text).toBe(`${COUNTERED}\nrules:\n  counter: { miss-damage: 3 }\n`);
  expect(controlAt(edited, 'rules.counter.miss-damage')).toMatchObject({ value: 3, own: true });
  const reset = await formsOf(edited.text, [{ op: 'remove', address: ['rules', 'counter', 'miss-damage'] }]);
  expect(reset.text).toBe(COUNTERED);
  expect(controlAt(reset, 'rules.counter.miss-damage')).toMatchObject({ value: 2, own: false });
});

test("a change to a ready weapon keeps the rest of that weapon's card", async () => {
  const bare = COUNTERED.replace(/weapons:\n.*\n/, '');
  const { text } = await formsOf(bare, [set('weapons.sawtooth-blade.attacks', 2)]);
  expect(parse(text)).toEqual(parse(COUNTERED));
});

test('a change within a variant becomes a path of that variant alone', async () => {
  const { text } = await formsOf(
    `${COUNTERED}variants:\n  old: {}\n  new: {}\n`,
    [set('fighters.defender.wounds', 9)],
    'new',
  );
  expect(parse(text)).toEqual({ ...parse(COUNTERED), variants: { old: {}, new: { 'fighters.defender.wounds': 9 } } });
});

test('one click on a number makes a sweep that holds its present value', async () => {
  const [{ axis, values }] = controlAt(await formsOf(COUNTERED), 'rules.counter.miss-damage').sweeps;
  const swept = await formsOf(COUNTERED, [{ op: 'sweep', axis, values }]);
  expect(swept.facts.axes).toEqual([
    {
      name: 'rules.counter.miss-damage',
      label: "counter's miss damage",
      values: expect.arrayContaining(['1', '2', '3']),
    },
  ]);
  expect((await formsOf(swept.text, [{ op: 'unsweep', axis }])).text).toBe(COUNTERED);
});

describe('a path that goes by position', () => {
  const text = `${COUNTERED.replace('steps:\n', 'steps:\n  - { actor: attacker, action: onslaught }\n')}
variants:
  met: {}
  unmet: { steps.1.when: 1 == 0 }
`;

  test('follows its step when the steps change places', async () => {
    const moved = await formsOf(text, [{ op: 'move', address: ['steps', '1'], by: -1 }]);
    expect(parse(moved.text).variants.unmet).toEqual({ 'steps.0.when': '1 == 0' });
  });

  test('goes with its step, and does not pass to another', async () => {
    const removed = await formsOf(text, [{ op: 'remove', address: ['steps', '1'] }]);
    expect(parse(removed.text).variants.unmet).toEqual({});
  });
});

test("a house rule's knobs get controls too", async () => {
  const reading = await formsOf(starts.example('house-rules/stimm-jab.yaml').text);
  const [id] = reading.facts.inPlay;
  expect(id).toBe('stimm-jab');
  expect(controlsOf(reading).some(({ address }) => address.includes(id))).toBe(true);
});

test('a mistake is given its line and its control, and the forms stay, to mend it with', async () => {
  const wrong = await formsOf(COUNTERED.replace('attacks: 2', 'attacks: -2'));
  expect(wrong.problems).toMatchObject([{ line: 7, file: undefined }]);
  expect(controlAt(wrong, 'weapons.sawtooth-blade.attacks').problems).toHaveLength(1);
  expect((await formsOf(wrong.text, [set('weapons.sawtooth-blade.attacks', 2)])).text).toBe(COUNTERED);
});

test('a form will not touch a text that is not sound YAML', async () => {
  await expect(formsOf(`${COUNTERED}sweep: [1,\n`, [set('trials', 5)])).rejects.toThrow('Mend the text first');
});
