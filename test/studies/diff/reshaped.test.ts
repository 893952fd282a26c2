import { join } from 'node:path';
import { expect, test } from 'vitest';
import { diff, run } from '../../../src/index.js';
import { compare } from '../../../src/studies/diff/compare.js';
import { diffComment } from '../../../src/studies/diff/report/files.js';
import { workplace } from '../../support/cli.js';
import { HITS, scenarioResult, upTo } from '../../support/results.js';
import { COUNTERED } from '../../support/workbench.js';

const rolled = (x, options = {}, more = {}) =>
  run({ game: 'dice', rolls: { x }, ...more }, { threads: 1, trials: 20_000, method: 'exact', ...options });
const METHODS = ['exact', 'monte-carlo'];

test.each(METHODS.flatMap((old) => METHODS.map((now) => [old, now])))(
  '7 is not 2d6: %s against %s',
  async (old, now) => {
    const found = await diff(await rolled('7', { method: old }), await rolled('2d6', { method: now }));
    expect(found).toMatchObject({ changed: true, moved: [], differences: [{ what: 'reshaped', metric: 'x' }] });
    // 2d6 is 2 * (1*5 + 2*4 + 3*3 + 4*2 + 5*1) / 36 from 7, on average.
    expect(found.differences[0].shape.distance).toBeCloseTo(70 / 36, 1);
  },
);

test('the widest gap is told, and the tolerance is held against the distance', async () => {
  const [old, now] = [await rolled('7'), await rolled('2d6')];
  expect(diffComment(await diff(old, now))).toMatch(
    /8 or more went from 0% to 41.7%|7 or more went from 100% to 58.3%/,
  );
  const changed = async (tolerance) => (await diff(old, now, { tolerance })).changed;
  expect(await Promise.all([1.9, 2, '27%', '28%'].map(changed))).toEqual([true, false, true, false]);
});

test('two ways to write one distribution are alike, and a mean that moved is told once', async () => {
  expect((await diff(await rolled('3d6'), await rolled('21 - d6 - 2d6'))).changed).toBe(false);
  expect(await diff(await rolled('d6'), await rolled('d8'))).toMatchObject({ moved: [{}], differences: [] });
});

test('a rare pair of new values is seen', async () => {
  const sampled = { method: 'monte-carlo', trials: 100_000 };
  const rare = await rolled('(d200>=200) - (d200>=200)', sampled);
  expect((await diff(await rolled('0', sampled), rare)).differences).toMatchObject([{ what: 'reshaped' }]);
});

// Every pair of outcomes is weighed by its multinomial chance, so these rates are not estimates.
test.each([
  [[0.25, 0.5, 0.25], 12],
  [[0.02, 0.96, 0.02], 60],
])('luck changes the distribution %j, on %d trials, less often than is stated', (chances, trials) => {
  const factorial = (n) => upTo(n).reduce((product, each) => product * each, 1);
  const side = (weights, exact) => {
    const scenario = scenarioResult({ metrics: [HITS], trials, exact });
    const total = exact ? 1 : trials;
    const distribution = weights
      .map((weight, value) => ({ value, probability: weight / total, ...(!exact && { count: weight }) }))
      .filter(({ probability }) => probability > 0);
    const mean = (weights[1] + 2 * weights[2]) / total;
    scenario.cases[0].metrics[HITS.name] = { mean, sd: 1, interval: [mean, mean], distribution };
    return [scenario];
  };
  const samples = upTo(trials + 1)
    .flatMap((low) => upTo(trials + 2 - low).map((high) => [low - 1, trials + 2 - low - high, high - 1]))
    .map((counts) => ({
      counts,
      weight: counts.reduce((weight, count, i) => (weight * chances[i] ** count) / factorial(count), factorial(trials)),
    }))
    .filter(({ weight }) => weight > 1e-10)
    .map(({ counts, weight }) => ({ weight, scenarios: side(counts, false) }));
  expect(samples.reduce((sum, { weight }) => sum + weight, 0)).toBeCloseTo(1, 7);
  for (const stated of [0.1, 0.001]) {
    for (const others of [samples, [{ weight: 1, scenarios: side(chances, true) }]]) {
      let rate = 0;
      for (const old of samples)
        for (const now of others)
          if (compare(old.scenarios, now.scenarios, { amount: 0, relative: false }, stated).changed)
            rate += old.weight * now.weight;
      expect(rate).toBeLessThan(stated);
    }
  }
});

test('two sides with nothing to compare do not pass', async () => {
  const empty = await rolled('d6', {}, { metrics: [{ of: 'x', given: 'x > 6' }] });
  await expect(diff(empty, empty)).rejects.toThrow('nothing could be compared');
});

test('a case that is illegal on both sides leaves it undecided', async () => {
  const scenarios = [scenarioResult({ variants: ['a', 'b'], chance: (index) => (index ? 'too far' : 0.5) })];
  expect(await diff({ format: 1, scenarios }, { format: 1, scenarios })).toMatchObject({
    undecided: true,
    untested: [expect.stringMatching(/b is illegal on both sides. too far/)],
  });
});

test.each([
  [
    'a named point that never attacks',
    'sweep: { foe: { near: {}, far: { fighters.defender.at: [9, 0] } } }',
    [],
    /never done in foe = far/,
  ],
  ['a new setting that reaches nothing', '', ['rules.counter.mode=per-die'], /changes nothing/],
])('%s leaves it undecided', async (_, more, set, words) => {
  const file = join(
    workplace({ 'duel.yaml': COUNTERED.replace(', reaction: counter', '') + more }).folder,
    'duel.yaml',
  );
  const [old, now] = [await run(file, { method: 'exact' }), await run(file, { method: 'exact', set })];
  expect(await diff(old, now)).toMatchObject({ undecided: true, untested: [expect.stringMatching(words)] });
});

const axe = { range: 1, attacks: 3, strength: 4, damage: '2/5' };
const AXE_AND_CLUB = {
  game: 'warcry',
  weapons: { axe, club: axe },
  fighters: {
    raider: { side: 'a', toughness: 4, wounds: 12, weapons: ['axe', 'club'] },
    guard: { side: 'b', toughness: 4, wounds: 10, at: [1, 0] },
  },
  steps: [{ actor: 'raider', action: 'attack', weapon: 'axe', target: 'guard' }],
  metrics: ['raider.hits'],
};

test.each([
  [{ set: ['weapons.club.attacks=9'] }, {}],
  [{}, { sweep: { 'weapons.club.attacks': [3, 4] } }],
])('a new setting on a weapon that is carried but never swung does not pass: %j %j', async (options, more) => {
  const [old, now] = [
    await run(AXE_AND_CLUB, { method: 'exact' }),
    await run({ ...AXE_AND_CLUB, ...more }, { method: 'exact', ...options }),
  ];
  expect(now.scenarios[0].warnings).toEqual([expect.stringMatching(/weapons.club.attacks changes nothing/)]);
  if (options.set) expect(await diff(old, now)).toMatchObject({ undecided: true });
});

test('a swept number that runs out of reach is counted aloud', async () => {
  const results = await run({ ...AXE_AND_CLUB, sweep: { 'fighters.guard.at.0': [1, 9] } }, { method: 'exact' });
  expect((await diff(results, results)).warnings).toEqual([expect.stringMatching(/1 of 2 cases .* skip a step.*9/)]);
});

test('a step that is always skipped leaves it undecided', async () => {
  const scenario = scenarioResult({});
  scenario.cases[0].steps = [{ step: '1', label: 'ganger: shoot', reached: 1, 'skip-rate': 1, skips: [] }];
  const results = { format: 1, scenarios: [scenario] };
  expect((await diff(results, results)).untested).toEqual([expect.stringMatching(/"ganger: shoot" is never done/)]);
  const { steelyard } = workplace({ 'a.json': results, 'b.json': results, 'c.json': results });
  expect((await steelyard('diff', 'a.json', 'b.json', '--markdown', 'm.md')).status).toBe(1);
  expect((await steelyard('diff', 'a.json', 'b.json', '--markdown', 'm.md', '--allow-undecided')).status).toBe(0);
  expect((await steelyard('diff', 'a.json', 'c.json', '--markdown', 'm.md')).stderr).toContain('another input, b.json');
});
