import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COUNTERED, openWorkbench } from '../support/workbench.js';

const SHEET = 'name,cost,move,toughness,wounds,weapon,range,attacks,strength,damage\nOgre,200,4,5,30,Club,1,2,6,4/8\n';
const upload = (name, text) => ({ name, base64: Buffer.from(text).toString('base64') });
const source = { file: 'study.yaml', text: COUNTERED };
const filesIn = (folder) => readdirSync(folder).filter((name) => name !== '.keep');

test('a spreadsheet is kept beside the scenario, and never in the place of another file', async () => {
  const { ask, folder } = await openWorkbench({ 'served/band.csv': 'mine' });
  const add = () => ask('roster', { ...source, uploads: [upload('band.csv', SHEET)] });
  expect(await add()).toMatchObject({ include: ['band (2).csv'], fighters: ['Ogre'], weapons: ['Club'] });
  expect((await add()).include).toEqual(['band (2).csv']);
  expect(readFileSync(join(folder, 'band.csv'), 'utf8')).toBe('mine');
});

test('its bad rows are named, and its good ones can be included', async () => {
  const { ask, folder } = await openWorkbench();
  const added = await ask('roster', {
    ...source,
    uploads: [upload('band.csv', `${SHEET}Imp,50,4,soft,5,Claw,1,2,3,1/2\n`)],
  });
  expect(added).toMatchObject({ include: ['band.yaml'], fighters: ['Ogre'] });
  expect(added.remarks.join()).toMatch(/^Skipped band.csv:3.*soft/);
  expect((await ask('read', { ...source, text: `${COUNTERED}include: [band.yaml]\n` })).problems).toEqual([]);
  expect(filesIn(folder)).toEqual(['band.yaml']);
});

test('a sheet that is added again takes the place of its earlier selves, and of nothing else', async () => {
  const { ask } = await openWorkbench({ 'served/mine.yaml': 'rules: {}\n' });
  let all = ['mine.yaml'];
  for (const [sheet, file] of [
    [`${SHEET}Imp,50,4,soft,5,Claw,1,2,3,1/2\n`, 'band.yaml'],
    [SHEET, 'band.csv'],
    [SHEET.replace('200', '210'), 'band (2).csv'],
  ]) {
    ({ all } = await ask('roster', {
      ...source,
      text: `${COUNTERED}include: ${JSON.stringify(all)}\n`,
      uploads: [upload('band.csv', sheet)],
    }));
    expect(all).toEqual(['mine.yaml', file]);
  }
});

test.each([
  ['notes.csv', 'a,b\n1,2\n', 422],
  ['package.json', '{ "name": "mine" }', 422],
  ['run.sh', SHEET, 400],
  ['../band.csv', SHEET, 403],
])('%s is refused, and leaves no file', async (name, text, status) => {
  const { post, folder, outside } = await openWorkbench();
  expect((await post('roster', { ...source, uploads: [upload(name, text)] })).status).toBe(status);
  expect([filesIn(folder), filesIn(outside)]).toEqual([[], ['served']]);
});

test('the odds follow a game file before it is saved, and a pin keeps the game as it was', async () => {
  const { ask, events } = await openWorkbench();
  const { file } = await ask('open', await ask('start', { name: 'Skirmish' }));
  const game = await ask('open', { key: 'file/skirmish.yaml' });
  const text = `game: ./skirmish.yaml
weapons: { club: {} }
fighters: { red: { side: a, weapons: [club] }, blue: { side: b, at: [1, 0] } }
steps: [{ actor: red, action: strike, target: blue }]
metrics: [blue.damage-taken]
trials: 20000
`;
  expect((await ask('read', { file, text })).gameFile).toBe('skirmish.yaml');
  const harder = { file: game.file, text: game.text.replace('defence: 6', 'defence: 9') };
  const { result } = (await events('run', { file, text, game: harder, pinned: text, pinnedGame: game.text })).at(-1);
  const [bar] = (await ask('figures', { result })).bars;
  // Two D10 that need 9, where they needed 6.
  expect(Number.parseFloat(bar.text)).toBeCloseTo(0.4, 1);
  expect(Number.parseFloat(bar.pinned.was)).toBeCloseTo(1, 1);
});

test("price weighs the scenario's own profiles, before it is saved", async () => {
  const { ask, events } = await openWorkbench();
  const card = (cost, wounds) =>
    `{ cost: ${cost}, toughness: 4, wounds: ${wounds}, move: 6, weapons: [legionary-hammer] }`;
  const text = `${COUNTERED}profiles: { weak: ${card(100, 4)}, strong: ${card(100, 12)} }\n`;
  const study = { command: 'price', points: '400', battles: '2000', mission: 'none' };
  const { result } = (await events('study', { file: 'study.yaml', text, study })).at(-1);
  const { fighters } = await ask('download', { result, name: 'price.json' });
  expect(fighters.map(({ name, price }) => [name, price])).toEqual([
    ['weak', 'over'],
    ['strong', 'under'],
  ]);
});
