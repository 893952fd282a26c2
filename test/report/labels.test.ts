import { expect, test } from 'vitest';
import { run } from '../../src/index.js';
import { metricLabel, pathLabel } from '../../src/report/labels.js';
import { runDocument } from '../../src/studies/run/report/document.js';

test.each([
  [{ name: 'ann.out-of-action', kind: 'flag', phrase: 'takes Ann down' }, 'Chance that Ann goes down'],
  [
    { name: 'old-guard.pinned', kind: 'flag', phrase: 'leaves old guard Pinned' },
    'Chance that the old guard is left Pinned',
  ],
  [{ name: 'juve.fled', kind: 'flag', phrase: 'makes juve flee' }, 'Chance that the juve flees'],
  [{ name: 'juve.dead', kind: 'flag', phrase: 'kills juve' }, 'Chance that the juve is dead'],
  [{ name: 'a.wins', kind: 'flag' }, 'Chance that side a wins'],
  [{ name: 'guard.damage-taken', kind: 'count' }, "The guard's damage taken"],
  [{ name: 'b.survivors', kind: 'count', meaning: 'models, summed over side b' }, "Side b's survivors"],
  [{ name: 'guard.damage-taken >= 3', kind: 'flag' }, "Chance that guard's damage taken is at least 3"],
  [{ name: 'kills', kind: 'flag' }, 'kills'],
])('%j is "%s"', (metric, label) => expect(metricLabel(metric)).toBe(label));

test.each([
  ['fighters.juve.bs', "juve's BS"],
  ['fighters.guard.at.0', "guard's x position"],
  ['rules.spray-and-pray.hit-modifier', "spray and pray's hit modifier"],
  ['steps.0.weapon', "step 1's weapon"],
  ['game.actions.strike.do.0.plus', "strike's effect 1 plus"],
  ['battle.rounds', 'rounds'],
  ['my axis', 'my axis'],
])('%s is "%s"', (path, label) => expect(pathLabel(path)).toBe(label));

test('a chart is titled in words, or as the scenario says, and the results keep their keys', async () => {
  const set = { metrics: ['juve.out-of-action', { of: 'ganger.hits', title: 'Does the burst hit more?' }] };
  const [result] = (await run('scenarios/necromunda/spray-or-aim.yaml', { trials: 200, threads: 1, set })).scenarios;
  const titles = runDocument(result).blocks.flatMap(({ name, title }) => (name?.startsWith('sweep') ? title : []));
  expect(titles).toEqual(['Chance that the juve goes Out of Action, by cover', 'Does the burst hit more?']);
  expect(Object.keys(result.cases[0].metrics)).toEqual(['juve.out-of-action', 'ganger.hits']);
});
