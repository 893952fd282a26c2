import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sensitivity } from '../../../src/index.js';
import { numbersIn } from '../../../src/studies/common/nudges/steps.js';
import { sensitivityFindings } from '../../../src/studies/sensitivity/findings.js';
import { workplace } from '../../support/cli.js';
import { blow, duel } from '../../support/duel.js';

/** Each of four dice deals 2 on a 4 or 5, and 4 on a 6: 8/6 on average. */
const blows = { ...duel({ two: { wounds: 1000 } }), metrics: ['two.damage-taken'] };
const quick = { threads: 1 };
const factor = ({ factors }, path) => factors.find((each) => each.path === path);
const effects = (result, path) => factor(result, path).moves.map(({ effect }) => effect?.mean);
const near = (...values) => values.map((value) => expect.closeTo(value, 9));

describe('a step', () => {
  const tos = (value, field) => numbersIn(value, field).map(({ moves }) => moves.map(({ whole }) => whole));

  test.each([
    ['4+', [['3+', '5+']]],
    ['-1', [['-2', '+0']]],
    ['Storm (+2)', [['Storm (+1)', 'Storm (+3)']]],
    ['2d6', [['1d6', '3d6']]],
    ['gunner-1.hits >= 3', [['gunner-1.hits >= 2', 'gunner-1.hits >= 4']]],
    [0.5, [[0.4, 0.6]]],
    [{ target: 'guard 2' }, []],
  ])('moves each number in %j', (value, expected) => expect(tos(value)).toEqual(expected));

  test('moves a lone die by adding to it', () => expect(tos('D6', { type: 'dice' })).toEqual([['D6-1', 'D6+1']]));

  test('changes one item of a list, and by one', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: -99, max: 99 })), (list) => {
        expect(tos(list)).toEqual(list.map((item, i) => [list.with(i, item - 1), list.with(i, item + 1)]));
      }),
    );
  });
});

describe('sensitivity', () => {
  test('gives each number its effect, and ranks them', async () => {
    const result = await sensitivity(blows, quick);
    expect(result.figure.mean).toBeCloseTo(32 / 6, 9);
    expect(effects(result, 'weapons.sword.attacks')).toEqual(near(-8 / 6, 8 / 6));
    // One more face, or one fewer, deals 2.
    expect(effects(result, 'fighters.two.toughness')).toEqual(near(8 / 6, -8 / 6));
    const [hit, critical] = result.factors.filter(({ path }) => path === 'weapons.sword.damage');
    expect(hit.moves.map(({ value, effect }) => [value, effect.mean])).toEqual([
      ['1/4', ...near(-8 / 6)],
      ['3/4', ...near(8 / 6)],
    ]);
    expect(critical.moves.map(({ effect }) => effect.mean)).toEqual(near(-4 / 6, 4 / 6));
    expect(hit.rank).toBe(factor(result, 'weapons.sword.attacks').rank);
    expect(critical.rank).toBeGreaterThan(hit.rank);
    expect(factor(result, 'weapons.bow.attacks').rank).toBeUndefined();
    expect(factor(result, 'fighters.two.at.0').moves[1]).toEqual({
      value: 2,
      illegal: expect.stringContaining('would always be skipped'),
    });
  });

  test('covers the true effect when it samples, alike on any number of threads', async () => {
    const options = { method: 'monte-carlo', trials: 5000, only: 'weapons' };
    const result = await sensitivity(blows, { ...options, threads: 2 });
    const [low, high] = factor(result, 'weapons.sword.attacks').moves[1].effect.interval;
    expect([low < 8 / 6, high > 8 / 6, high - low < 0.15]).toEqual([true, true, true]);
    expect(await sensitivity(blows, { ...options, threads: 1 })).toEqual(result);
  });

  // A flat Counter deals 2 for any miss, or 3 for any 1. Against twelve dice that is nearly 3, and per die it is more.
  const countered = {
    ...duel({ one: { wounds: 1000 }, two: { wounds: 1000 }, steps: [blow({ reaction: 'counter' })] }),
    'house-rules': { zap: { kind: 'action', target: 'enemy', knobs: { k: 4 }, do: [{ damage: 'k' }] } },
    variants: { zapped: { steps: [{ actor: 'two', action: 'zap', target: 'one' }] }, countered: {} },
    metrics: ['one.damage-taken'],
  };
  const twelve = { ...quick, set: { 'weapons.sword.attacks': 12 }, only: 'rules' };

  test('says that the conclusion depends on a disputed ruling', async () => {
    const result = await sensitivity(countered, twelve);
    const flat = 3 * (1 - (5 / 6) ** 12) + 2 * ((5 / 6) ** 12 - (1 / 2) ** 12);
    expect(result.conclusion).toMatchObject({
      first: 'countered',
      second: 'zapped',
      lead: { mean: near(flat - 4)[0] },
    });
    expect(sensitivityFindings(result)).toContainEqual(
      expect.stringMatching(/^It depends on a disputed ruling\. .*counter's mode from flat to per-die/),
    );
  });

  test("ranks the effects on the change, with the baseline's own knobs", async () => {
    const result = await sensitivity(countered, { ...twelve, change: true });
    expect(effects(result, 'rules.zap.k')).toEqual(near(1, -1));
  });

  test('moves only the variant in what the variants compare', async () => {
    const result = await sensitivity(
      { ...blows, variants: { four: {}, six: { 'weapons.sword.attacks': 6 } } },
      { ...quick, change: true, only: 'weapons.sword' },
    );
    expect(factor(result, 'weapons.sword.attacks')).toMatchObject({ value: 6, compared: true });
    expect(effects(result, 'weapons.sword.attacks')).toEqual(near(-8 / 6, 8 / 6));
    // Both variants lose a face that deals 2, so two more dice gain 4/6 less.
    expect(effects(result, 'weapons.sword.strength')).toEqual(near(-4 / 6, 4 / 6));
  });

  test('says that a step in a compared number reverses the conclusion', async () => {
    // The sword deals 32/6. The maul deals 30/6, and 40/6 with a fourth die.
    const variants = {
      sword: { 'weapons.sword.attacks': 4 },
      maul: { 'weapons.sword.attacks': 3, 'weapons.sword.strength': 5 },
    };
    const result = await sensitivity({ ...blows, variants }, { ...quick, only: 'weapons.sword.attacks' });
    expect(sensitivityFindings(result)).toContain("One step reverses it: sword's attacks from 3 to 4.");
  });

  test('says that a ruling breaks a tie, though it touches only the baseline', async () => {
    // Two dice against a flat Counter: a 1 in 11 of 36, else a miss in 16. That is 65/36, as in the variant.
    const variants = {
      open: {},
      settled: { 'fighters.two.rules.counter.mode': 'flat', 'fighters.one.rules.counter.mode': 'flat' },
    };
    const result = await sensitivity(
      { ...countered, variants },
      { ...twelve, set: { 'weapons.sword.attacks': 2 }, only: 'rules.counter.mode' },
    );
    expect(result.figure.mean).toBeCloseTo(65 / 36, 9);
    expect(sensitivityFindings(result)).toContainEqual(
      expect.stringMatching(/^That depends on .* per-die puts open ahead/),
    );
  });

  test('does not deny a ruling that is what the variants compare', async () => {
    const variants = { flat: {}, each: { 'rules.counter.mode': 'per-die' } };
    const result = await sensitivity({ ...countered, variants }, { ...quick, only: 'rules.counter.mode' });
    expect(sensitivityFindings(result)).toContain('No other disputed ruling is in play.');
  });

  test('leaves alone what is averaged over', async () => {
    const pooled = { sweep: { 'weapons.sword.attacks': [2, 4] }, 'average-over': ['weapons.sword.attacks'] };
    const result = await sensitivity({ ...blows, ...pooled }, { ...quick, only: 'weapons.sword' });
    expect(factor(result, 'weapons.sword.attacks')).toBeUndefined();
    expect(effects(result, 'weapons.sword.strength')).toEqual(near(-1, 1));
  });

  test('in a battle, concludes which side wins more', async () => {
    const { steps, ...table } = duel({ one: { wounds: 1, weapons: ['sword'] }, two: { wounds: 1 } });
    const battle = { rounds: 1, first: 'a', tactics: [{ action: 'attack' }] };
    const result = await sensitivity({ ...table, battle }, { ...quick, only: 'battle' });
    // Each side's eight dice all miss one time in 256.
    expect(result.conclusion).toMatchObject({ of: 'sides', first: 'a', lead: { mean: near((255 / 256) ** 2)[0] } });
  });

  test('moves the dice of a roll', async () => {
    const result = await sensitivity({ game: 'dice', rolls: { result: '2d6+1' } }, quick);
    expect(result.factors.map(({ moves }) => moves[1].effect.mean)).toEqual(near(3.5, 1));
  });

  test('writes its report, and refuses a path that is not in play', async () => {
    const { folder, steelyard } = workplace({ 'blows.json': blows });
    expect((await steelyard('sensitivity', 'blows.json', '--only', 'weapons.sword')).stdout).toContain(
      'What matters most',
    );
    const report = join(folder, 'reports/blows/sensitivity');
    expect(readdirSync(report)).toEqual(expect.arrayContaining(['report.html', 'tornado.svg', 'sensitivity.json']));
    expect(readFileSync(join(report, 'summary.csv'), 'utf8')).toContain('weapons.sword.attacks,number,4,5,1.33333');
    expect(await steelyard('sensitivity', 'blows.json', '--only', 'weapons.swort')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('weapons.sword'),
    });
  });
});
