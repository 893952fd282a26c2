import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { workplace } from '../support/cli.js';
import { blow, duel } from '../support/duel.js';

test('init writes a scenario that run turns into a report, and never overwrites', async () => {
  const { folder, steelyard } = workplace();
  expect((await steelyard('init', 'Warcry')).status).toBe(0);
  const ran = await steelyard('run', 'warcry.yaml', '--trials', '2k');
  expect(ran).toMatchObject({ status: 0, stderr: '' });
  expect(ran.stdout).toMatch(/Findings[\s\S]*Report: reports.warcry.report\.html/);
  expect(readdirSync(join(folder, 'reports/warcry'))).toEqual(
    expect.arrayContaining(['results.json', 'summary.csv', 'report.md', 'report.html']),
  );
  expect(await steelyard('init', 'warcry')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('there already'),
  });
});

test('--json prints one document, and writes files only with --out', async () => {
  const { folder, steelyard } = workplace({ 'duel.json': duel() });
  const flags = ['run', 'duel.json', '--json', '--trials', '500', '--seed', 'x', '--set', 'fighters.two.wounds=1'];
  const { stdout } = await steelyard(...flags);
  expect(JSON.parse(stdout)).toMatchObject({
    format: 1,
    scenarios: [{ id: 'duel', seed: 'x', cases: [{ method: 'monte-carlo', trials: 500 }] }],
  });
  expect(readdirSync(folder)).toEqual(['duel.json']);
  await steelyard(...flags, '--out', 'out');
  expect(readFileSync(join(folder, 'out/duel/results.json'), 'utf8')).toBe(stdout);
});

test('bad input exits 2 with the problems of every file, and no stack trace', async () => {
  const { steelyard } = workplace({
    'a.json': duel({ steps: [blow({ action: 'atack' })] }),
    'b.json': duel({ metrics: ['one.hitz'] }),
  });
  const { status, stdout, stderr } = await steelyard('validate', '.');
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(
    /^a\.json:\d+:\d+: .*Did you mean "attack"\?\nb\.json:\d+:\d+: .*Did you mean "one\.hits"\?\n$/,
  );
});

test.each([
  [['run', 'duel.json', '--trials', 'lots'], /trials: /],
  [['run', 'duel.json', '--threads', '0'], /threads: 0 is not between/],
  [['run', 'duel.json', '--trails', '5'], /Did you mean --trials/],
  [['run', 'missing.yaml'], /missing\.yaml/],
  [['rules', 'warcy'], /Did you mean "warcry"/],
])('%j exits 2', async (args, message) => {
  expect(await workplace({ 'duel.json': duel() }).steelyard(...args)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});

test('rules gives each knob with its default', async () => {
  const { steelyard } = workplace();
  const { rules } = JSON.parse((await steelyard('rules', 'warcry', '--json')).stdout);
  expect(rules.find(({ id }) => id === 'counter').knobs['miss-damage']).toMatchObject({ default: 2, min: 0 });
  expect((await steelyard('rules', 'warcry', 'Take Cover')).stdout).toMatch(
    /^take-cover: Take Cover[\s\S]*knob succeeds-on = 4/,
  );
});

test('a crashed worker exits 3', async () => {
  const { start } = workplace({
    'duel.json': duel(),
    'crash.cjs': "if (!require('node:worker_threads').isMainThread) Math.imul = () => process.exit(1);",
  });
  const { finished } = start(['run', 'duel.json'], ['--require', './crash.cjs']);
  expect(await finished).toMatchObject({
    status: 3,
    stderr: expect.stringMatching(/^The run failed\. A worker thread stopped.*\n$/),
  });
});

test('Ctrl-C exits 130 and writes nothing', async () => {
  const interrupt = "if (!require('node:worker_threads').isMainThread) process.kill(process.pid, 'SIGINT');";
  const { folder, start } = workplace({ 'duel.json': duel(), 'interrupt.cjs': interrupt });
  const { finished } = start(['run', 'duel.json', '--trials', '1e12'], ['--require', './interrupt.cjs']);
  expect((await finished).status).toBe(130);
  expect(readdirSync(folder)).not.toContain('reports');
});
