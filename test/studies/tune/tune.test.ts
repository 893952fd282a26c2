import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tune } from '../../../src/index.js';
import { tuningFindings } from '../../../src/studies/tune/report/files.js';
import { table } from '../../games/necromunda/table.js';
import { workplace } from '../../support/cli.js';
import { duel } from '../../support/duel.js';

/** Each die deals 8/6 on average. */
const blows = { ...duel({ two: { wounds: 1000 } }), metrics: ['one.hits', 'two.damage-taken'] };
const attacks = { vary: 'weapons.sword.attacks', from: 1, to: 60, metric: 'two.damage-taken', threads: 1 };

/** Damage is the whole part of this expression of the knob `k`, with no dice. */
function curve(damage, k = 0.5) {
  return {
    ...duel({ two: { wounds: 1000 }, steps: [{ actor: 'one', action: 'zap', target: 'two' }] }),
    'house-rules': { zap: { kind: 'action', target: 'enemy', knobs: { k }, do: [{ damage }] } },
    metrics: ['two.damage-taken'],
  };
}
const knob = { vary: 'rules.zap.k', from: 0, to: 10, threads: 1 };

describe('tune', { timeout: 30_000 }, () => {
  test("steps a house rule's knob by 1 if it is written as a whole number", async () => {
    expect(await tune(curve('3 * k', 2), { ...knob, target: 13 })).toMatchObject({
      best: 4,
      step: 1,
      verdict: 'passed',
    });
  });

  test.each([
    [28, { best: 21, verdict: 'met', step: 1, crossings: [[20, 22]] }],
    [29, { best: 22, verdict: 'passed', crossings: [[21, 22]] }],
    [100, { best: 60, verdict: 'out-of-reach', crossings: [] }],
  ])('finds the whole number of dice for a mean of %d', async (target, expected) => {
    expect(await tune(blows, { ...attacks, target })).toMatchObject(expected);
  });

  test('brackets the answer when the dice are noisy', async () => {
    const { crossings, best } = await tune(blows, { ...attacks, target: 28, method: 'monte-carlo', trials: 300 });
    expect(Math.abs(best - 21)).toBeLessThanOrEqual(1);
    expect(crossings).toEqual([[expect.toSatisfy((low) => low < 21), expect.toSatisfy((high) => high > 21)]]);
  });

  test('finds a fraction', async () => {
    expect(await tune(curve('k * 100'), { ...knob, target: 370 })).toMatchObject({
      best: 3.7,
      verdict: 'met',
      step: 0.1,
    });
  });

  test('follows a curve that turns', async () => {
    const hill = curve('900 - 10 * (k - 4.3) * (k - 4.3) - 50 * abs(k - 4.3)');
    expect(await tune(hill, { ...knob, target: 950 })).toMatchObject({ best: 4.3, verdict: 'out-of-reach' });
    // 10 × 2² + 50 × 2 is 140.
    expect(await tune(hill, { ...knob, target: 760 })).toMatchObject({
      best: 2.3,
      ties: [6.3],
      crossings: [
        [2.2, 2.4],
        [6.2, 6.4],
      ],
    });
  });

  test('says so when the number makes no difference', async () => {
    expect(tuningFindings(await tune(curve(5), { ...knob, target: 9 }))[0]).toContain(
      'rules.zap.k makes no difference',
    );
  });

  test('tunes a change against the baseline, at a held point of the sweep', async () => {
    const scenario = {
      ...blows,
      steps: [{ actor: 'one', action: 'onslaught', id: 'boost' }, ...blows.steps],
      variants: { plain: { 'steps.boost': null }, boosted: {} },
      sweep: { 'fighters.two.toughness': [4, 5] },
    };
    // Against Toughness 5, a die deals 1.
    const options = { ...attacks, vary: 'rules.onslaught.attacks-bonus', from: 0, to: 9, target: 4, change: true };
    expect(await tune(scenario, options)).toMatchObject({ best: 3, variant: 'boosted' });
    expect(await tune(scenario, { ...options, at: ['toughness=5'] })).toMatchObject({ best: 4, verdict: 'met' });
  });

  test('takes an expression, and a chance as a percentage', async () => {
    const options = { vary: 'fighters.ann.bs', from: 2, to: 6, metric: 'ann.hits > 0', target: '50%', threads: 1 };
    expect(await tune(table(), options)).toMatchObject({ best: 4, verdict: 'met' });
  });

  const rivals = { ...blows, variants: { four: {}, six: { 'weapons.sword.attacks': 6 } } };

  test('varies a number that a variant or --set gives', async () => {
    const options = { ...attacks, to: 12, target: 12 };
    for (const more of [{}, { variant: 'six' }, { set: ['weapons.sword.attacks=2'] }])
      expect(await tune(rivals, { ...options, ...more })).toMatchObject({ best: 9, verdict: 'met' });
  });

  test('leaves the baseline alone only in the number that is compared', async () => {
    const options = { ...attacks, to: 12, change: true };
    // Three dice more than the baseline's four deal 4 more.
    expect(await tune(rivals, { ...options, target: 4 })).toMatchObject({ best: 7, compared: true });
    // Against Toughness 5 a die deals 1 in both, and six has two more.
    const shared = await tune(rivals, { ...options, vary: 'fighters.two.toughness', from: 3, to: 5, target: 2 });
    expect(shared).toMatchObject({ best: 5, verdict: 'met' });
  });

  test('refuses what is averaged over', async () => {
    const pooled = { ...blows, sweep: { [attacks.vary]: [2, 4] }, 'average-over': [attacks.vary] };
    await expect(tune(pooled, { ...attacks, target: 1 })).rejects.toThrow(/averages over/);
  });

  test('names the value beside a jump, and not any along the flat', async () => {
    expect(await tune(curve('if(k > 4.25, 0, 10)'), { ...knob, target: 2 })).toMatchObject({
      best: 4.3,
      verdict: 'passed',
    });
  });

  test.each([
    [{ target: '10%' }, /not a chance/],
    [{ metric: 'one.hits > 0', target: 50 }, /is a chance/],
    [{ vary: 'trials' }, /vary: /],
    [{ vary: 'weapons.sword.atacks' }, /vary: .*atacks/],
    [{ metric: 'two.damage' }, /metric: /],
    [{ to: 1 }, /two different values/],
    [{ target: 'half' }, /target: /],
    [{ change: true }, /other than the baseline/],
  ])('refuses %j', (options, words) =>
    expect(tune(blows, { ...attacks, target: 1, ...options })).rejects.toThrow(words),
  );

  test('leads with its finding on the command line, and writes a report', async () => {
    const { steelyard, folder } = workplace({ 'blows.yaml': blows });
    const flags = '--vary weapons.sword.attacks --from 1 --to 9 --metric one.hits --target 3'.split(' ');
    const { stdout, status } = await steelyard('tune', 'blows.yaml', ...flags);
    expect([status, stdout]).toEqual([
      0,
      expect.stringContaining("is met at sword's attacks = 6: the mean of one's hits is then 3."),
    ]);
    expect(readdirSync(join(folder, 'reports/blows/tune'))).toEqual(
      expect.arrayContaining(['report.html', 'report.md', 'summary.csv', 'tuning.json', 'tuning.svg']),
    );
  });
});
