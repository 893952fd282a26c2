// The files in format-1 stand for what users have stored. They are never edited: a later format migrates them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { check, diff, merge, run, traits, validate } from '../../src/index.js';
import { workplace } from '../support/cli.js';

const stored = (name) => fileURLToPath(new URL(`format-1/${name}`, import.meta.url));

test('a scenario of each kind still gives the odds that are worked out in it', async () => {
  const files = ['script.yaml', 'battle.yaml', 'dice.json', 'house-rule.yaml', 'plug-in.yaml'].map(stored);
  const options = { method: 'exact', threads: 1, plugins: [stored('plug-in.ts')] };
  expect(await check(files, options)).toMatchObject({ passed: true, problems: [] });
});

test('every scenario, example and study that 1.0 shipped still opens', async () => {
  const entries = Object.entries(unzipSync(readFileSync(stored('shipped.zip')))).filter(
    ([name]) => !name.endsWith('/'),
  );
  const { folder } = workplace(Object.fromEntries(entries.map(([name, bytes]) => [name, strFromU8(bytes)])));
  const plugins = entries.flatMap(([name]) => (name.endsWith('.ts') ? join(folder, name) : []));
  const { scenarios } = await validate(folder, { plugins });
  // The rest are only for "include".
  const runnable = entries.filter(
    ([name, bytes]) => name.endsWith('.yaml') && /^(steps|battle|rolls|variants|traits):/m.test(strFromU8(bytes)),
  );
  expect(scenarios).toHaveLength(runnable.length);
}, 120_000);

test('a study of traits still runs', async () => {
  const study = await traits(stored('traits.yaml'), { threads: 1 });
  expect(study.traits.map(({ name }) => name).sort()).toEqual(['Pierce', 'Storm (+2)']);
});

test("stored results open, and differ only by luck from today's exact ones", async () => {
  const today = await run(stored('script.yaml'), { method: 'exact', threads: 1 });
  expect(await diff(stored('results.json'), today)).toMatchObject({ changed: false });
});

test('stored shards merge into the stored results', async () => {
  // An interval is worked out afresh, by whatever computes Student's t today. All else is as it was stored.
  const near = (key, value) => (key === 'interval' ? value.map((end) => expect.closeTo(end, 7)) : value);
  const wanted = JSON.parse(readFileSync(stored('results.json'), 'utf8'), near);
  expect(JSON.parse(JSON.stringify(await merge(stored('shards'))))).toMatchObject(wanted);
});

test("the first example game still runs, and gives the odds that today's does", async () => {
  const example = (name) => fileURLToPath(new URL(`../../examples/quarterstaff/${name}`, import.meta.url));
  const scenario = parse(readFileSync(example('bridge.yaml'), 'utf8'));
  const wins = async (game, tactics = 'simple') => {
    const { scenarios } = await run(
      { ...scenario, game, battle: { tactics } },
      { method: 'exact', threads: 1, plugins: [game] },
    );
    return scenarios[0].cases.map(({ metrics }) => metrics['b.wins'].mean);
  };
  const stood = await wins(stored('quarterstaff.ts'));
  expect(await wins(example('quarterstaff.ts'))).toEqual(stood.map((chance) => expect.closeTo(chance, 12)));
  // It does not say where a move would end, and the player must still close in and fight.
  for (const chance of await wins(stored('quarterstaff.ts'), 'default')) expect(chance).toBeGreaterThan(0.15);
});
