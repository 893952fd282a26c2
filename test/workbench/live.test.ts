import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { run } from '../../src/index.js';
import { COUNTERED, openWorkbench } from '../support/workbench.js';

const SAMPLED = `${COUNTERED}trials: 100000\n`;
const STIFFER = 'rules:\n  counter: { miss-damage: 3 }\n';

test('a run sharpens by stages, and ends on just what `run` gives', async () => {
  const text = `${SAMPLED}sweep: { rules.counter.one-damage: [3, 5] }\n`;
  const bench = await openWorkbench({ 'served/study.yaml': text });
  const events = await bench.events('run', { file: 'study.yaml', text });
  expect(events.length).toBeGreaterThan(1);
  expect(events.map(({ done }) => done)).toEqual(events.map((_, index) => index === events.length - 1));
  const { text: json } = await bench.post('download', { result: events.at(-1).result, name: 'results.json' });
  const { scenarios } = await run(`${bench.folder}/study.yaml`, { threads: 1 });
  expect(JSON.parse(json).scenarios[0].cases).toEqual(JSON.parse(JSON.stringify(scenarios[0].cases)));
});

test('the change from a pinned baseline is the true one, with the narrow interval of paired dice', async () => {
  const bench = await openWorkbench();
  // One more damage in 21 of 36 rolls: from 75/36 to 96/36.
  const [{ pinned, text }] = (await bench.figures(SAMPLED + STIFFER, SAMPLED)).bars;
  expect([pinned.was, text].map(Number.parseFloat)).toEqual([expect.closeTo(75 / 36, 1), expect.closeTo(96 / 36, 1)]);
  const [change, margin] = pinned.text.split('±').map(Number);
  expect(margin).toBeCloseTo(1.96 * Math.sqrt((21 * 15) / 36 ** 2 / 100_000), 3);
  expect(Math.abs(change - 21 / 36)).toBeLessThan(2 * margin);
});

test('each point of a sweep that was added since is set against the one pinned value', async () => {
  const bench = await openWorkbench();
  const { bars } = await bench.figures(`${SAMPLED}sweep: { rules.counter.miss-damage: [1, 3] }\n`, SAMPLED);
  expect(bars.map(({ pinned }) => Number.parseFloat(pinned.text))).toEqual([
    expect.closeTo(-21 / 36, 2),
    expect.closeTo(21 / 36, 2),
  ]);
});

test("a column's trial is one that ends in that column", async () => {
  const bench = await openWorkbench();
  const { result, histograms } = await bench.figures(SAMPLED);
  const seen = histograms[0].columns.filter(({ trial }) => trial);
  expect(seen.map(({ label }) => label)).toEqual(['0', '2', '3']);
  for (const { label, trial } of seen) {
    const { parts } = await bench.ask('trial', { result, trial });
    expect(parts.at(-1).lines).toEqual([`attacker.damage-taken: ${label}`]);
  }
});

test('a run that is given up leaves the only thread to the next', async () => {
  const bench = await openWorkbench();
  const body = JSON.stringify({ file: 'study.yaml', text: `${COUNTERED}trials: 1e13\n` });
  for (let edits = 0; edits < 6; edits++) {
    const response = await bench.send('/api/run', { body });
    expect(response.statusCode).toBe(200);
    response.destroy();
  }
  expect((await bench.figures(SAMPLED)).trials).toBe(100_000);
});

test('the downloads hold the report, the tables and the charts', async () => {
  const bench = await openWorkbench();
  const { result } = await bench.figures(SAMPLED);
  const names = Object.keys(unzipSync((await bench.post('download', { result, name: 'everything.zip' })).bytes));
  expect(names).toEqual(
    expect.arrayContaining(['report.html', expect.stringMatching(/\.csv$/), expect.stringMatching(/\.svg$/)]),
  );
});

test('tune finds the damage for a miss that brings the mean to 96/36', async () => {
  const bench = await openWorkbench();
  const study = { command: 'tune', vary: 'rules.counter.miss-damage', from: '0', to: '5', target: '2.667' };
  expect((await bench.events('study', { file: 'study.yaml', text: SAMPLED, study })).at(-1)).toMatchObject({ best: 3 });
});
