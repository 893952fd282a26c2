import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { check, diff, merge, run, runShard } from '../../../src/index.js';
import { workplace } from '../../support/cli.js';

const FILES = { 'all/die.yaml': 'game: dice\nrolls: { die: d6 }\n' };
const QUICK = { trials: 100, threads: 1 };
const REFUSED = /was refused or has not finished/;

function places() {
  const place = workplace(FILES);
  const [all, old, now, shards] = ['all', 'old', 'now', 'shards'].map((name) => join(place.folder, name));
  return { ...place, all, old, now, shards };
}

test.each([
  ['a bad value', { trials: 'many' }],
  ['an unknown option', { trails: 100 }],
  ['a stop', { signal: AbortSignal.abort() }],
])('after %s, diff refuses the old results until the run is made again', async (_, fault) => {
  const { all, old, now } = places();
  for (const out of [old, now]) await run(all, { ...QUICK, out });
  await expect(run(join(all, '*.yaml'), { ...QUICK, ...fault, out: now })).rejects.toThrow();
  await expect(diff(old, now)).rejects.toThrow(REFUSED);
  await run(all, { ...QUICK, out: now });
  expect((await diff(old, now)).changed).toBe(false);
});

test('so it does after a flag that does not exist', async () => {
  const { all, old, now, steelyard } = places();
  for (const out of [old, now]) await run(all, { ...QUICK, out });
  expect((await steelyard('run', 'all', '--trails', '100', '--out', 'now')).status).toBe(2);
  await expect(diff(old, now)).rejects.toThrow(REFUSED);
  await run(all, { ...QUICK, out: now });
  expect((await diff(old, now)).changed).toBe(false);
});

test.each([{ trials: 'many' }, { shard: '/1' }, { shard: '2/1' }])(
  'merge refuses the old shard after %j, and diff the old results of that merge',
  async (fault) => {
    const { all, old, now, shards } = places();
    const share = { ...QUICK, shard: '1/1', out: shards };
    await runShard(all, share);
    for (const out of [old, now]) await merge(shards, { out });
    await expect(runShard(all, { ...share, ...fault })).rejects.toThrow();
    await expect(merge(shards, { out: now })).rejects.toThrow(REFUSED);
    await expect(diff(old, now)).rejects.toThrow(REFUSED);
    await runShard(all, share);
    await merge(shards, { out: now });
    expect((await diff(old, now)).changed).toBe(false);
  },
);

test('a refused run makes no folder', async () => {
  const { folder, all, now } = places();
  await expect(run(all, { trials: 'many', out: now })).rejects.toThrow();
  expect(readdirSync(folder)).toEqual(['all']);
});

test('a refused check or diff leaves no earlier pass to be posted', async () => {
  const { folder, steelyard } = workplace({
    'die.yaml': `${FILES['all/die.yaml']}expect: [{ metric: die, at-least: 1 }]\n`,
  });
  const [file, out, markdown, junit] = ['die.yaml', 'out', 'check.md', 'check.xml'].map((name) => join(folder, name));
  await check(file, { threads: 1, markdown, junit });
  expect(readFileSync(markdown, 'utf8')).toContain('Passed');
  await steelyard('check', 'die.yaml', '--markdown', markdown, '--junit', junit, '--alow-undecided');
  expect(readFileSync(markdown, 'utf8')).toContain('Not passed');
  expect(readFileSync(junit, 'utf8')).toContain('errors="1"');

  await run(file, { ...QUICK, out });
  const comment = join(folder, 'diff.md');
  for (const fault of [{ tolerance: 'some' }, { tolerence: 1 }]) {
    await diff(out, out, { markdown: comment });
    expect(readFileSync(comment, 'utf8')).toContain('no change');
    await expect(diff(out, out, { markdown: comment, ...fault })).rejects.toThrow();
    expect(readFileSync(comment, 'utf8')).toContain('nothing could be compared');
  }
});

test('a flag is never taken for the value of the flag before it', async () => {
  const { folder, steelyard } = places();
  const { status, stderr } = await steelyard('run', 'all', '--out', '--json');
  expect([status, readdirSync(folder)]).toEqual([2, ['all']]);
  expect(stderr).toContain('argument missing');
});

test('a run into the folder of its scenarios does not take its own note for one', async () => {
  const { all } = places();
  expect((await run(all, { ...QUICK, out: all })).scenarios.map(({ id }) => id)).toEqual(['die']);
});

test('merge tells of a file that only a later shard could not read', async () => {
  const { all, shards } = places();
  await runShard(all, { ...QUICK, shard: '1/2', out: shards });
  writeFileSync(join(all, 'broken.yaml'), 'steps: [');
  await runShard(all, { ...QUICK, shard: '2/2', out: shards, onFailure() {} });
  await expect(merge(shards)).rejects.toThrow(/broken\.yaml/);
});
