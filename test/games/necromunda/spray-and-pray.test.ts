import { describe, expect, it } from 'vitest';
import { expectTrial } from '../../support/scripted-dice.js';
import { AMMO, aim, expectRefused, NO_WOUND, ONE, OUT, onSide, reload, spray, THREE, table, WOUND } from './table.js';

/** A burst rolls its number of shots, then each shot, then for overheating. */
const burst = (knobs = {}, setup = {}) => table({ steps: [spray], rules: { 'spray-and-pray': knobs }, ...setup });
const COOL = 2;

describe('the needed number', () => {
  const after = { thresholds: 'after-modifier' };
  it.each([
    [4, {}, [5], [4]],
    [5, {}, [6], [5]],
    [6, {}, [6, 6], [6, 5]],
    [5, { 'hit-modifier': -2 }, [6, 5], [6, 4]],
    [6, { 'hit-modifier': 0 }, [6, 6], [5]],
    [2, { 'hit-modifier': 2 }, [2], [1]],
    [4, after, [5], [4]],
    [5, after, [6, 5], [5]],
  ])('for BS %d under %j hits on %j, and not on %j', async (bs, knobs, hit, miss) => {
    const faces = [2, hit, NO_WOUND, miss, COOL];
    await expectTrial(burst(knobs, { ann: { bs } }), faces, { 'ann.shots': 2, 'ann.hits': 1 });
  });

  it('is out of reach for a 6 under after-modifier', () =>
    expectTrial(burst(after, { ann: { bs: 6 } }), [3, COOL], { 'ann.shots': 3, 'ann.hits': 0 }));

  it('lets shots that cannot hit stray', () => {
    const setup = { ann: { bs: 5 }, bob: { cover: 'full' }, others: { cat: onSide('a', 5, 0) } };
    return expectTrial(burst({}, setup), [2, 4, 3, NO_WOUND, COOL], { 'cat.hits-taken': 1 });
  });

  it('takes Aim only under allow-aim', async () => {
    const steps = [aim, spray];
    await expectTrial(burst({}, { steps }), [1, 4, COOL], { 'ann.hits': 0 });
    await expectTrial(burst({ 'allow-aim': true }, { steps }), [1, 4, NO_WOUND, COOL], { 'ann.hits': 1 });
  });

  it('ignores the pinning of the target, unless it is reassessed', async () => {
    const far = { bob: { at: [20, 0] } };
    const covered = { bob: { cover: 'partial' } };
    const again = { 'reassess-target': true };
    await expectTrial(burst({}, far), [2, 5, NO_WOUND, 5, NO_WOUND, COOL], { 'ann.hits': 2 });
    await expectTrial(burst(again, far), [2, 5, NO_WOUND, 5, COOL], { 'ann.hits': 1 });
    await expectTrial(burst({}, covered), [2, 6, NO_WOUND, 6, NO_WOUND, COOL], { 'ann.hits': 2 });
    await expectTrial(burst(again, covered), [2, 6, NO_WOUND, COOL], { 'ann.hits': 1, 'ann.shots': 2 });
  });
});

describe('the burst', () => {
  const rapid = { gun: { traits: ['Rapid Fire (1)'] } };
  const unstable = { gun: { traits: ['Unstable'] } };

  it('goes on after the target has gone, with no Ammo checks', () =>
    expectTrial(burst({}, rapid), [2, [5, AMMO, WOUND, OUT], [5, THREE], COOL], {
      'ann.hits': 4,
      'bob.hits-taken': 1,
    }));

  it('scores one hit a shot without rapid-fire', () =>
    expectTrial(burst({ 'rapid-fire': false }, rapid), [1, 5, NO_WOUND, COOL], { 'ann.hits': 1 }));

  it('ends on a failed check under ammo-checks', () =>
    expectTrial(burst({ 'ammo-checks': true }), [6, [1, AMMO, 4], [5, AMMO, 3, NO_WOUND], COOL], {
      'ann.shots': 2,
      'ann.hits': 1,
    }));

  it('ends with the shot that backfires, and may still overheat', async () => {
    const faces = [6, [1, ONE], [5, AMMO, 3]];
    const expected = { 'ann.shots': 2, 'ann.out-of-action': 1, 'ann.overheated': 1 };
    await expectTrial(burst({}, unstable), [faces, NO_WOUND, 3], { ...expected, 'ann.hits': 1 });
    await expectTrial(burst({ 'fatal-shot-resolves': false }, unstable), [faces, 3], { ...expected, 'ann.hits': 0 });
  });

  it('needs no Ammo symbol to backfire under every-shot', () =>
    expectTrial(burst({ 'unstable-check': 'every-shot' }, unstable), [6, [1, 4], [1, 3], COOL], {
      'ann.shots': 2,
      'ann.out-of-action': 1,
    }));

  it('empties the weapon, and on 3+ ruins it', async () => {
    const scenario = burst({}, { steps: [spray, reload] });
    await expectTrial(scenario, [1, 1, 2, 4], { 'ann.out-of-ammo': 0 });
    const skips = await expectTrial(scenario, [1, 1, 3], { 'ann.out-of-ammo': 1, 'ann.overheated': 1 });
    expect(skips).toEqual(['the weapon has overheated']);
    await expectTrial(burst({ shots: 2, overheat: 7 }), [1, 1], { 'ann.out-of-ammo': 1, 'ann.overheated': 0 });
  });

  it('hits with every shot of a Template', () =>
    expectTrial(burst({}, { gun: { range: 'T', traits: ['Template'] }, bob: { at: [6, 0] } }), [2, 1, 1, COOL], {
      'bob.hits-taken': 2,
    }));

  it('tests nerve once, when it is over', () => {
    const faces = [2, [5, WOUND, 3], [5, WOUND, OUT], COOL, [3, 4]];
    return expectTrial(burst({}, { others: { cat: onSide('b', 10, 2) } }), faces, { 'cat.broken': 0 });
  });

  it.each(['Grenade', 'Limited', 'Scarce', 'Single Shot'])('is refused with a %s weapon', (trait) =>
    expectRefused(burst({}, { gun: { range: 'Sx3', traits: [trait] } }), `it has the ${trait} trait`),
  );
});
