import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { formsOf } from '../support/workbench.js';

const STUDY = `title: The target and its axe
game: warcry
house-rules:
  keen: { kind: trait, knobs: { bonus: 1 }, do: [{ modify: hit-roll, by: bonus }] }
weapons:
  axe: { range: 1, attacks: 3, strength: 4, damage: 2/5, traits: [keen] } # as printed
fighters:
  raider: { side: a, toughness: 4, wounds: 12, weapons: [axe] }
  target: { profile: iron-legionary, side: b, at: [1, 0] }
steps:
  # the only blow
  - { actor: raider, action: attack, weapon: axe, target: target }
  - { actor: raider, action: wait }
variants:
  plain: {}
  keener: { rules.keen.bonus: 2, fighters.target.wounds: 5 }
sweep: { weapons.axe.attacks: [2, 3] }
metrics: [target.damage-taken]
expect: [{ metric: target.damage-taken, variant: keener, at-least: 1, where: { weapons.axe.attacks: 2 } }]
`;
const renamed = (path, name) =>
  formsOf(STUDY, [{ op: 'try', ways: [[{ op: 'rename', address: path.split('.'), name }]] }]);

test('a fighter is renamed wherever it is named, though its name be a key too', async () => {
  const said = parse((await renamed('fighters.target', 'Old Guard')).text);
  expect(Object.keys(said.fighters)).toEqual(['raider', 'Old Guard']);
  expect([said.title, said.steps[0].target, said.metrics[0], said.expect[0].metric]).toEqual([
    ...['The target and its axe', 'old-guard', 'old-guard.damage-taken', 'old-guard.damage-taken'],
  ]);
  expect(said.variants.keener['fighters.old-guard.wounds']).toBe(5);
});

test('a weapon, a house rule and a variant are too, and all else stays as typed', async () => {
  const body = STUDY.indexOf('\n');
  const having = (from, to) => STUDY.slice(0, body) + STUDY.slice(body).replace(new RegExp(`\\b${from}\\b`, 'g'), to);
  expect((await renamed('weapons.axe', 'cleaver')).text).toBe(having('axe', 'cleaver'));
  expect((await renamed('house-rules.keen', 'sharp')).text).toBe(having('keen', 'sharp'));
  expect((await renamed('variants.keener', 'sharper')).text).toBe(having('keener', 'sharper'));
});

test('a name that is taken is refused', () => expect(renamed('fighters.target', 'Raider')).rejects.toThrow('already'));

test('a trait may be called "Reroll 1s"', async () => {
  const add = { op: 'add', address: ['house-rules'], name: 'Reroll 1s', value: { kind: 'trait', do: [] } };
  const { text, problems } = await formsOf(STUDY, [add]);
  expect([Object.keys(parse(text)['house-rules']), problems]).toEqual([['keen', 'Reroll ones'], []]);
});

test('a step that is removed takes its comment along', async () => {
  const { text } = await formsOf(STUDY, [{ op: 'remove', address: ['steps', '0'] }]);
  expect(text).toContain('steps:\n  - { actor: raider, action: wait }');
});
