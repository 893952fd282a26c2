import { join } from 'node:path';
import { expect, test } from 'vitest';
import { check, importRoster, matrix, run } from '../../src/index.js';
import { workplace } from '../support/cli.js';

const figures = { range: '12/24', strength: 4, ap: 0, damage: 1, ammo: 4 };
const part = (cost, more = {}) => ({ ...figures, cost, 'part-of': 'Rifle', ...more });
const WEAPONS = {
  low: part(30),
  high: part(30),
  fire: part(45, { 'shared-cost': 30 }),
  acid: part(50, { 'shared-cost': 30 }),
  issued: part(0),
  other: { ...figures, cost: 7 },
};

test.each([
  [['low'], 30],
  [['low', 'high', 'other'], 37],
  [['low', 'high', 'fire'], 45],
  [['fire', 'acid'], 65],
  [['issued', 'fire'], 15],
])('%j cost %i, since their gun is paid for once', async (weapons, cost) => {
  const fighters = { ann: { profile: 'orlock-gunner', side: 'a', cost: 100, weapons } };
  const scenario = { game: 'necromunda', weapons: WEAPONS, fighters, steps: [], metrics: ['a.cost'] };
  const { scenarios } = await run(scenario, { method: 'exact', threads: 1 });
  expect(scenarios[0].cases[0].metrics['a.cost'].mean).toBe(100 + cost);
});

const SHEET = `Name,Warband,Alliance,M,T,W,Pts,Weapon,Range,Attacks,Strength,Damage
Ann,Ash,Order,4,4,10,90,Axe,1,3,4,2/4
Bob,Ash,Order,4,3,10,80,Axe,1,2,4,1/4
Cy,Salt,Order,5,3,8,60,Knife,1,2,3,1/3
`;

test('an imported roster keeps its factions, to be picked by or imported again', async () => {
  const { folder } = workplace({ 'all.csv': SHEET });
  const [sheet, out] = ['all.csv', 'all.yaml'].map((name) => join(folder, name));
  await importRoster(sheet, { game: 'warcry', out });
  expect((await importRoster(out, { game: 'warcry' })).factions.Cy).toEqual(['Salt', 'Order']);
  const { entrants } = await matrix(out, { game: 'warcry', faction: 'Ash', trials: 20, threads: 1 });
  expect(entrants.map(({ name }) => name).sort()).toEqual(['Ann', 'Bob']);
});

test("a check fails on a weapon that misses the roster's, which had to be renamed", async () => {
  const { folder } = workplace({
    'all.csv': SHEET,
    'blow.yaml': {
      game: 'warcry',
      include: ['all.csv'],
      weapons: { Axe: { range: 1, attacks: 1, strength: 1, damage: '1/1' } },
      fighters: { ann: { profile: 'Ann', side: 'a' }, cy: { profile: 'Cy', side: 'b', at: [1, 0] } },
      steps: [{ actor: 'ann', action: 'attack', target: 'cy', weapon: 'Axe (Ann)' }],
      metrics: ['ann.damage-dealt'],
      expect: [{ metric: 'ann.damage-dealt', 'at-least': 0 }],
    },
  });
  const { passed, problems } = await check(join(folder, 'blow.yaml'), { threads: 1 });
  expect([passed, problems.length]).toEqual([false, 1]);
  expect(problems[0].message).toMatch(/Nobody carries "Axe".*"Axe \(Ann\)"/);
});

test('a ready card does not stand in for one that was skipped, unless the scenario says so', async () => {
  const parts = Object.entries({ 'Rng S': '8"', 'Rng L': '24"', Str: '1*', AP: '-', D: 1, Ammo: '4+' });
  const cells = parts.map(([name, value]) => `<characteristic name="${name}">${value}</characteristic>`).join('');
  const gun = (name, text) =>
    `<profile id="${name}" name="${name}"><characteristics>${text}</characteristics></profile>`;
  const { folder } = workplace({
    'guns.cat': `<catalogue id="c" name="X"><sharedProfiles>${gun('Lasgun', cells)}${gun('Rod', cells.replace('1*', '3'))}</sharedProfiles></catalogue>`,
  });
  const fighters = { ann: { profile: 'orlock-gunner', side: 'a', weapons: ['lasgun'] } };
  const scenario = {
    game: 'necromunda',
    include: [join(folder, 'guns.cat')],
    fighters,
    steps: [],
    metrics: ['a.cost'],
  };
  const options = { method: 'exact', threads: 1 };
  await expect(run(scenario, options)).rejects.toThrow(/needs this row, which was skipped\. Lasgun.*1\*/);
  const { scenarios } = await run({ ...scenario, weapons: { lasgun: { profile: 'lasgun' } } }, options);
  expect(scenarios).toHaveLength(1);
});

test.each([
  [{ profiles: { Anne: { wounds: 20 } } }, /"Anne" changes nothing.*Did you mean "Ann"/],
  [{ weapons: { Knive: { attacks: 9 } } }, /"Knive" changes nothing.*Did you mean "Knife"/],
  [{ profiles: { Somebody: { wounds: 20 } } }, /"Somebody" changes nothing/],
  [{ weapons: { Knive: { profile: 'Knife', attacks: 9 } } }, /"Knive" changes nothing.*Did you mean "Knife"/],
  [{ variants: { plain: {}, emptied: {} } }, /"emptied" sets nothing/],
  [{ profiles: { Giant: { profile: 'Ann', wounds: 20 }, Ann: { wounds: 20 } } }, /^$/],
])('a check fails on a change that misses what it was meant for: %j', async (cards, said) => {
  const { folder } = workplace({
    'all.csv': SHEET,
    'blow.yaml': {
      ...{ game: 'warcry', include: ['all.csv'], ...cards },
      fighters: { ann: { profile: 'Ann', side: 'a' }, cy: { profile: 'Cy', side: 'b', at: [1, 0] } },
      steps: [{ actor: 'cy', action: 'attack', target: 'ann', weapon: 'Knife' }],
      expect: [{ metric: 'ann.damage-taken', 'at-least': 0.1 }],
    },
  });
  const { problems } = await check(join(folder, 'blow.yaml'), { threads: 1 });
  expect(problems.map(({ message }) => message).join()).toMatch(said);
});
