import { expect, it } from 'vitest';
import { formsOf as read } from '../support/workbench.js';

const DUEL = `game: warcry
fighters:
  ann: { profile: iron-legionary, side: a }
  bob: { profile: iron-legionary, side: b, at: [1, 0] }
  cy: { profile: iron-legionary, side: b, at: [1, 5] }
steps:
  - { id: blow, actor: ann, action: attack, weapon: legionary-hammer, target: bob }
metrics: [bob.damage-taken]
`;
const VARIANTS = 'variants:\n  plain: {}\n  counter: { steps.blow.reaction: counter }\n';

const remove = (...address) => ({ op: 'remove', address });
const set = (path, value) => ({ op: 'set', address: path.split('.'), value });

it('turns one variant into a battle, and back', async () => {
  const fought = await read(DUEL + VARIANTS, [remove('steps'), set('battle', {})], 'counter');
  expect(fought.problems).toEqual([]);
  expect(fought.text).toContain('counter: { steps: null, battle: {} }');
  const steps = [{ actor: 'ann', action: 'wait' }];
  expect((await read(fought.text, [remove('battle'), set('steps', steps)], 'counter')).problems).toEqual([]);
});

const KEEN = `house-rules:
  keen: { kind: rule, knobs: { bonus: 1, spare: 1 }, do: [{ modify: hit-roll, by: bonus }] }
rules: { keen: { bonus: 2, spare: 2 } }
`;

it.each([
  ['a house rule', `${KEEN}variants: { plain: {}, keener: { rules.keen.bonus: 3 } }\n`, ['house-rules', 'keen']],
  ['a knob', `${KEEN}sweep: { rules.keen.spare: [1, 2] }\n`, ['house-rules', 'keen', 'knobs', 'spare']],
  ['a fighter', 'variants: { tough: { fighters.cy.wounds: 30 }, two: { fighters.cy: null } }\n', ['fighters', 'cy']],
  ['a swept fighter', 'sweep: { fighters.cy.wounds: [3, 4] }\n', ['fighters', 'cy']],
  ['the baseline', `${VARIANTS}baseline: counter\n`, ['variants', 'counter']],
])('removes, with %s, the settings that name it', async (_, more, address) => {
  expect((await read(DUEL + more, [])).problems).toEqual([]);
  expect((await read(DUEL + more, [remove(...address)])).problems).toEqual([]);
});

it('keeps the sweep of a ready weapon whose changes are removed', async () => {
  const sweep = 'sweep: { weapons.legionary-hammer.attacks: [1, 2] }\n';
  const own = 'weapons:\n  legionary-hammer: { profile: legionary-hammer, strength: 5 }\n';
  expect((await read(DUEL + own + sweep, [remove('weapons', 'legionary-hammer')])).text).toBe(DUEL + sweep);
});

it('says so when a removal empties a variant', async () => {
  expect((await read(DUEL + VARIANTS, [remove('steps', '0')])).notice).toContain('what "counter" set in it');
  expect((await read(DUEL + VARIANTS, [remove('fighters', 'cy')])).notice).toBeUndefined();
});

it('follows a step to its new id', async () => {
  const sweep = 'sweep: { steps.blow.target: [bob] }\n';
  const { text, problems } = await read(DUEL + VARIANTS + sweep, [set('steps.0.id', 'First blow')]);
  expect(problems).toEqual([]);
  expect(text).toContain('counter: { steps.first-blow.reaction: counter }');
});

it('does not replace a ready weapon with a new one of its name', async () => {
  const add = { op: 'add', address: ['weapons'], name: 'Legionary Hammer', value: { profile: 'skypike' } };
  expect((await read(DUEL, [add])).text).toContain('Legionary Hammer 2: { profile: skypike }');
});

const flat = (parts) => parts.flatMap((part) => [part, ...flat(part.children ?? [])]);
const partAt = ({ outline }, path) =>
  flat(outline.sections.flatMap(({ parts }) => parts)).find(({ address }) => address.join('.') === path);

it('adds no row to a ready weapon when it is first changed', async () => {
  const reading = await read(DUEL, [set('weapons.legionary-hammer.attacks', 5)]);
  expect(partAt(reading, 'weapons.legionary-hammer.profile')).toMatchObject({ own: false, spare: true });
});

it('offers no metric that is asked for already', async () => {
  const offered = partAt(await read(DUEL, []), 'metrics').adders[0].options.map(({ value }) => value);
  expect(offered).toContain('ann.damage-taken');
  expect(offered).not.toContain('bob.damage-taken');
});

it('gives a new knob a name that a knob can have', async () => {
  const [{ address, name, options }] = partAt(await read(DUEL + KEEN, []), 'house-rules.keen.knobs').adders;
  expect((await read(DUEL + KEEN, [{ op: 'add', address, name, value: options[0].value }])).problems).toEqual([]);
});
