import { expect, test } from 'vitest';
import { run } from '../../src/index.js';
import { Pool } from '../../src/run/pool.js';
import { duel } from '../support/duel.js';

test('100,003 trials give the same bytes on 1, 2 and 7 threads', async () => {
  const scenario = duel({
    seed: 0,
    variants: { four: {}, five: { 'weapons.sword.attacks': 5 } },
    sweep: { 'fighters.two.toughness': [3, 5] },
  });
  const [one, two, seven] = await Promise.all([1, 2, 7].map((threads) => run(scenario, { threads, trials: 100_003 })));
  expect(JSON.stringify(two)).toBe(JSON.stringify(one));
  expect(JSON.stringify(seven)).toBe(JSON.stringify(one));
  expect(one.scenarios[0].seed).toBe('0');
  for (const { metrics } of one.scenarios[0].cases) {
    expect(metrics['two.damage-taken'].distribution.reduce((sum, { count }) => sum + count, 0)).toBe(100_003);
  }
});

test('a worker that dies fails every job, and none hangs', async () => {
  const pool = new Pool(2, new URL('dying-worker.js', import.meta.url).href);
  const outcomes = await Promise.allSettled([1, 2, 3, 4, 5].map(() => pool.sample({ cases: [] }, 0, 100)));
  for (const { reason } of outcomes)
    expect(reason).toMatchObject({ name: 'RunError', message: expect.stringMatching(/worker thread stopped/) });
  await pool.close();
});

test('a signal stops a long run', async () => {
  const controller = new AbortController();
  const running = run(duel(), {
    trials: '1e12',
    signal: controller.signal,
    onProgress: () => controller.abort(new Error('enough')),
  });
  await expect(running).rejects.toThrow('enough');
});

test('a long run of battles gets a new thread, but only after battles of another kind', async () => {
  const pool = new Pool(1, new URL('naming-worker.js', import.meta.url).href);
  const threadOf = async ([game, fighters, trials]) => {
    const threads = new Set();
    const setup = { game, fighters: new Array(fighters), battle: { tactics: [] } };
    await pool.sample({ cases: [[setup]] }, 0, trials, ({ tallies }) => threads.add(tallies[0].trials));
    return [...threads].join();
  };
  const jobs = [
    ['warcry', 20, 100],
    ['warcry', 20, 20_000],
    ['warcry', 2, 100],
    ['warcry', 2, 2_000_000],
    ['warcry', 2, 2_000_000],
    ['mythras', 2, 2_000_000],
    ['mythras', 2, 100],
  ];
  // Given together, so that a thread is replaced while it still has a piece in hand.
  const threads = await Promise.all([...jobs, ...new Array(5).fill(jobs[6])].map(threadOf));
  expect(threads.slice(0, 7).map((thread) => threads.indexOf(thread))).toEqual([0, 0, 0, 3, 3, 5, 5]);
  await pool.close();
});
