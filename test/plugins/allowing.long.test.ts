import { existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { program } from '../../src/cli/program.js';
import { check, replay, run, runShard, sensitivity, traits, tune, validate, worth } from '../../src/index.js';
import { hears, killedAfterTest, workplace } from '../support/cli.js';
import { battle, bout, pasted, QUARTERSTAFF } from './support.js';

const MARKING = `import { writeFileSync } from 'node:fs';
writeFileSync(new URL('loaded', import.meta.url), '');\n${QUARTERSTAFF}`;

function strangers(more = {}) {
  const place = workplace({
    'game.ts': MARKING,
    'other.ts': QUARTERSTAFF,
    'direct.json': battle({ expect: [{ metric: 'robin.hits', 'at-least': 0 }], metrics: ['robin.hits'] }),
    'parts/base.yaml': 'game: ../game.ts',
    'included.json': bout({ game: undefined, include: ['parts/base.yaml'] }),
    'study.json': { game: 'game.ts', traits: {} },
    ...more,
  });
  return { ...place, hasRun: () => existsSync(join(place.folder, 'loaded')) };
}

const offeredIn = (text) => /(?:run:|with: npx) (steelyard .*)/.exec(text)[1];

describe('a plug-in that was not allowed', () => {
  it.each([
    'run direct.json',
    'run included.json',
    'run direct.json --plugin other.ts',
    'run direct.json --shard 1/2 --out shards',
    'run direct.json --resume',
    'check direct.json',
    'replay included.json',
    'traits study.json',
    'worth direct.json',
    'sensitivity direct.json',
    'tune direct.json --vary fighters.robin.skill --from 2 --to 6 --target 1',
    'validate .',
  ])('is refused unloaded by %s', async (line) => {
    const { steelyard, hasRun } = strangers();
    const { status, stderr } = await steelyard(...line.split(' '));
    expect([status, hasRun()]).toEqual([2, false]);
    expect(offeredIn(stderr)).toBe(`steelyard ${line} --plugin game.ts`);
  });

  it.each(Object.entries({ run, runShard, replay, traits, worth, sensitivity, tune, validate }))(
    'is refused unloaded by the function %s',
    async (name, job) => {
      const { folder, hasRun } = strangers();
      const needed = {
        runShard: { shard: '1/2', out: join(folder, 'shards') },
        tune: { vary: 'fighters.robin.skill', from: 2, to: 6, target: 1 },
      };
      const plugin = join(folder, 'game.ts');
      for (const input of [join(folder, 'included.json'), bout({ game: plugin })])
        await expect(job(input, needed[name])).rejects.toMatchObject({ problems: [{ plugin }] });
      expect(hasRun()).toBe(false);
    },
  );

  it('fails a check, at the line that names it', async () => {
    const { folder, hasRun } = strangers();
    expect(await check(join(folder, 'included.json'))).toMatchObject({
      passed: false,
      problems: [{ file: join(folder, 'parts/base.yaml'), line: 1, message: expect.stringContaining('--plugin') }],
    });
    expect(hasRun()).toBe(false);
  });

  it.each([
    'validate beneath.json',
    'run dice.json --set game=game.ts',
    'run dice.json --set include=parts/base.yaml',
    'run varied.json',
    'matrix --game warcry --include parts/base.yaml',
    'matrix direct.json --game other.ts',
  ])('has no other way in: %s', async (line) => {
    const dice = { game: 'dice', rolls: { x: 'd6' } };
    const { steelyard, hasRun } = strangers({
      'dice.json': dice,
      'beneath.json': { ...dice, include: ['parts/base.yaml'] },
      'varied.json': { ...dice, variants: { usual: {}, coded: { game: 'game.ts' } } },
    });
    expect([(await steelyard(...line.split(' '))).status, hasRun()]).toEqual([2, false]);
  });

  it('is refused when a watched scenario comes to name it', async () => {
    const { folder, start, hasRun } = strangers({ 'watched.json': { game: 'dice', rolls: { x: 'd6' } } });
    const child = killedAfterTest(start(['run', 'watched.json', '--watch', '--trials', '10', '--threads', '1']).child);
    await hears(child, /Watching/);
    writeFileSync(join(folder, 'watched.json'), JSON.stringify(bout()));
    await hears(child, /--watch .* --plugin game\.ts/);
    expect(hasRun()).toBe(false);
  });

  it('is not needed to merge or compare what a run stored', async () => {
    const { folder, steelyard } = strangers();
    const flags = ['--plugin', 'game.ts', '--trials', '100', '--threads', '1'];
    await steelyard('run', 'direct.json', '--shard', '1/1', '--out', 'shards', ...flags);
    writeFileSync(join(folder, 'game.ts'), 'process.exit(9);');
    expect((await steelyard('merge', 'shards', '--out', 'out')).status).toBe(0);
    expect((await steelyard('diff', 'out', 'out', '--json')).status).toBe(0);
  });
});

describe('a plug-in is allowed', () => {
  it('by the command that the refusal gives, whatever the names hold', async () => {
    const { folder, steelyard } = workplace({
      "John's $rules/game.ts": QUARTERSTAFF,
      "John's $rules/bout.json": bout(),
      'more/game.ts': QUARTERSTAFF,
      'more/bout.json': bout(),
    });
    const { stderr } = await steelyard('validate', '--', "John's $rules", 'more');
    expect(await pasted(offeredIn(stderr), folder)).toMatchObject({ status: 0, stderr: '' });
  });

  it('by any path to its file', async () => {
    const { folder, steelyard, hasRun } = strangers();
    symlinkSync(folder, join(folder, 'door'));
    expect((await steelyard('validate', 'included.json', '--plugin', './door/game.ts')).status).toBe(0);
    expect(hasRun()).toBe(true);
  });

  it('by being named as the game, and init passes that on', async () => {
    const { folder, steelyard } = strangers({
      'roster.json': { game: 'game.ts', profiles: { robin: { weapons: ['staff'] }, john: { weapons: ['cudgel'] } } },
    });
    const flags = ['--trials', '4', '--distances', '1', '--method', 'monte-carlo', '--threads', '1', '--json'];
    expect((await steelyard('matrix', 'roster.json', '--game', './game.ts', ...flags)).status).toBe(0);
    const { stdout } = await steelyard('init', 'game.ts', 'my studies/first.yaml');
    expect((await pasted(`${offeredIn(stdout)} --trials 10 --json`, folder)).status).toBe(0);
  });

  it('only by its path, and never wholesale', async () => {
    const { folder, hasRun } = strangers();
    await expect(validate(join(folder, 'direct.json'), { plugins: true })).rejects.toThrow('Give the paths');
    await expect(validate(join(folder, 'direct.json'), { plugins: [folder] })).rejects.toThrow('--plugin');
    expect(hasRun()).toBe(false);
  });

  it('in every command that could meet one', () => {
    const without = program.commands.filter(({ options }) => !options.some(({ long }) => long === '--plugin'));
    expect(without.map((command) => command.name())).toEqual(['diff', 'merge', 'roll']);
  });
});

it.each([
  ['run', 'direct.json', '--plugin', 'game.ts', '--no-plugins'],
  ['run', 'direct.json', '--no-plugins', '--plugin', 'game.ts'],
  ['rules', 'game.ts', '--no-plugins'],
  ['rules', 'game.ts', '--schema', '--no-plugins'],
  ['init', 'game.ts', '--no-plugins'],
  ['matrix', '--game', 'game.ts', '--no-plugins'],
])('--no-plugins refuses even one that is named: %s %s %s', async (...args) => {
  const { steelyard, hasRun } = strangers();
  expect(await steelyard(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining('are turned off') });
  expect(hasRun()).toBe(false);
});
