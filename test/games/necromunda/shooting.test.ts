import { describe, expect, it } from 'vitest';
import { expectTrial } from '../../support/scripted-dice.js';
import {
  AMMO,
  aim,
  atPoint,
  endRound,
  expectRefused,
  HIT,
  MISS,
  NO_WOUND,
  ONE,
  OUT,
  onSide,
  reload,
  shoot,
  THREE,
  TWO,
  table,
  WOUND,
} from './table.js';

describe('the hit roll', () => {
  const gun = { accuracy: [1, -1] };
  const wait = { actor: 'ann', action: 'wait' };
  it.each([
    ['at the edge of Short range', { gun, bob: { at: [12, 0] } }, 3],
    ['just past Short range', { gun, bob: { at: [12.01, 0] } }, 5],
    ['in Short range by the bases', { gun, ann: { base: 1 }, bob: { at: [13, 0], base: 1 } }, 3],
    ['at the edge of Long range', { gun, bob: { at: [24, 0] } }, 5],
    ['with no Short range', { gun: { ...gun, range: 24 } }, 5],
    ['in partial cover', { bob: { cover: 'partial' } }, 5],
    ['in full cover', { bob: { cover: 'full' } }, 6],
    ['in cover that a knob weakens', { bob: { cover: 'full' }, rules: { 'hit-roll': { 'full-cover': -1 } } }, 5],
    ['Prone at Short range', { bob: { status: 'pinned' } }, 4],
    ['Prone at Long range', { bob: { status: 'seriously-injured', at: [13, 0] } }, 5],
    ['Engaged', { others: { cat: onSide('a', 10, 0) }, rules: { core: { 'stray-hit': 0 } } }, 5],
    ['after Aim', { steps: [aim, shoot] }, 3],
    ['after two Aims', { steps: [aim, aim, shoot] }, 3],
    ['after Aim and another step', { steps: [aim, wait, shoot] }, 4],
    ['after Aim and a skipped step', { steps: [aim, reload, shoot] }, 4],
    ['after Aim and a skipped Aim', { steps: [aim, { ...aim, when: 'bob.pinned' }, shoot] }, 4],
    ["after Aim and another fighter's step", { steps: [aim, { ...wait, actor: 'bob' }, shoot] }, 3],
    ['after Aim in the last round', { steps: [aim, endRound, shoot] }, 4],
    ['when only a natural 1 misses', { gun, ann: { bs: 2 }, steps: [aim, shoot] }, 2],
  ])('%s', async (_name, setup, need) => {
    await expectTrial(table(setup), [need, ONE, NO_WOUND], { 'ann.hits': 1 });
    await expectTrial(table(setup), [need - 1, ONE], { 'ann.hits': 0, 'ann.shots': 1 });
  });

  it('spends Aim on one shot', () =>
    expectTrial(table({ steps: [aim, shoot, shoot] }), [3, ONE, NO_WOUND, 3, ONE], { 'ann.hits': 1 }));

  it('makes an Improbable Shot on a 6, and then on unmodified Ballistic Skill', async () => {
    const scenario = table({ ann: { bs: 5 }, bob: { cover: 'full' } });
    await expectTrial(scenario, [5, ONE], { 'ann.hits': 0 });
    await expectTrial(scenario, [6, 4, ONE], { 'ann.hits': 0 });
    await expectTrial(scenario, [6, 5, ONE, NO_WOUND], { 'ann.hits': 1 });
  });

  it('misses beyond Long range with no stray, but still risks the ammunition', () =>
    expectTrial(table({ bob: { at: [24.01, 0] }, others: { cat: onSide('a', 5, 0) } }), [AMMO, 3], {
      'ann.hits': 0,
      'ann.out-of-ammo': 1,
    }));
});

describe('a shot that cannot be taken', () => {
  it.each([
    ['the actor is Pinned', { ann: { status: 'pinned' } }],
    ['the actor is Seriously Injured', { ann: { status: 'seriously-injured' } }],
    ['the actor is Engaged', { others: { cat: onSide('b', 0, 0) } }],
    ['the target is hidden', { bob: { status: 'pinned', cover: 'partial' } }],
  ])('is skipped when %s', async (reason, setup) => {
    expect(await expectTrial(table(setup), [], { 'ann.shots': 0 })).toEqual([reason]);
  });

  it('is skipped when the target has gone', async () => {
    const skips = await expectTrial(table({ steps: [shoot, shoot] }), [HIT, WOUND, OUT], { 'ann.shots': 1 });
    expect(skips).toEqual(['the target is Out of Action']);
  });

  it.each([
    [/only at an enemy/, { others: { cat: onSide('a', 5, 0) }, shot: { target: 'cat' } }],
    [/either a "target"/, { shot: { target: undefined } }],
    [/either a "target"/, { shot: { point: [1, 1] } }],
    [/needs Blast or Template/, { shot: atPoint([1, 1]) }],
    [/does not carry/, { shot: { weapon: 'lasgun' } }],
    [/both the range T and the Template trait/, { gun: { range: 'T' } }],
    [/both the range T and the Template trait/, { gun: { traits: ['Template'] } }],
    [/more than one of/, { gun: { traits: ['Blast (3")', 'Rapid Fire (1)'] } }],
    [/no Short range/, { gun: { traits: ['Grenade'] } }],
  ])('is refused with %s', (words, setup) => expectRefused(table(setup), words));
});

describe('ammunition', () => {
  const RUN_DRY = [1, AMMO, 3];
  const reloading = (...traits) => table({ gun: { traits }, steps: [shoot, reload] });

  it('scores one hit without Rapid Fire, whatever the dice shows', () =>
    expectTrial(table(), [4, THREE, NO_WOUND], { 'ann.hits': 1 }));

  it('adds up the dice of Rapid Fire', () =>
    expectTrial(table({ gun: { traits: ['Rapid Fire (3)'] } }), [4, AMMO, TWO, THREE, 4, Array(6).fill(NO_WOUND)], {
      'ann.hits': 6,
      'ann.out-of-ammo': 0,
    }));

  it('resolves the shot that empties the weapon, and skips the next', async () => {
    const skips = await expectTrial(table({ steps: [shoot, shoot] }), [4, AMMO, 3, NO_WOUND], { 'ann.hits': 1 });
    expect(skips).toEqual(['the weapon is Out of Ammo']);
  });

  it('jams for good on two failed checks, and not on one', async () => {
    const scenario = reloading('Rapid Fire (2)', 'Plentiful');
    await expectTrial(scenario, [1, AMMO, AMMO, 3, 4], { 'ann.jammed': 0, 'ann.out-of-ammo': 0 });
    const skips = await expectTrial(scenario, [1, AMMO, AMMO, 3, 3], { 'ann.jammed': 1, 'ann.out-of-ammo': 1 });
    expect(skips).toEqual(['the weapon is jammed']);
  });

  it('never runs out with a dash for Ammo', () =>
    expectTrial(table({ gun: { ammo: '-' } }), [1, AMMO], { 'ann.out-of-ammo': 0 }));

  it('reloads on an Ammo check', async () => {
    await expectTrial(reloading(), [RUN_DRY, 4], { 'ann.out-of-ammo': 0 });
    await expectTrial(reloading(), [RUN_DRY, 3], { 'ann.out-of-ammo': 1 });
  });

  it("reloads while Pinned, and keeps each fighter's ammunition apart", () => {
    const steps = [shoot, { ...shoot, actor: 'bob', target: 'ann' }, reload];
    const faces = [RUN_DRY, [4, AMMO, 3, NO_WOUND], 4];
    const expected = { 'ann.pinned': 1, 'ann.out-of-ammo': 0, 'bob.out-of-ammo': 1 };
    return expectTrial(table({ bob: { weapons: ['gun'] }, steps }), faces, expected);
  });

  it.each([
    ['Scarce', RUN_DRY],
    ['Limited', RUN_DRY],
    ['Single Shot', MISS],
  ])('never reloads a %s weapon', async (trait, faces) => {
    const skips = await expectTrial(reloading(trait), faces, { 'ann.out-of-ammo': 1 });
    expect(skips).toEqual([`a ${trait} weapon cannot be reloaded`]);
  });

  it('throws a Grenade Strength times three, with an Ammo check and no Firepower dice', async () => {
    const gun = { range: 'Sx3', accuracy: [2, 0], traits: ['Grenade'] };
    await expectTrial(table({ gun }), [4], { 'ann.hits': 0, 'ann.out-of-ammo': 0 });
    const strong = table({ gun, ann: { s: 4 }, steps: [shoot, reload] });
    await expectTrial(strong, [3, 4], { 'ann.hits': 0 });
    const skips = await expectTrial(strong, [4, NO_WOUND, 3], { 'ann.hits': 1, 'ann.out-of-ammo': 1 });
    expect(skips).toEqual(['a Grenade weapon cannot be reloaded']);
  });

  it('rolls once for Unstable, and resolves the shot before the shooter goes', async () => {
    const scenario = table({ gun: { traits: ['Unstable', 'Rapid Fire (2)'] } });
    const shot = (unstable) => [4, AMMO, AMMO, 4, 3, unstable, WOUND, OUT];
    await expectTrial(scenario, shot(3), { 'ann.out-of-action': 1, 'ann.out-of-ammo': 1, 'bob.out-of-action': 1 });
    await expectTrial(scenario, shot(4), { 'ann.out-of-action': 0 });
    await expectTrial(scenario, [1, ONE, ONE], { 'ann.out-of-action': 0 });
  });
});

describe('Stray Shots', () => {
  it.each([
    [[5, 1], 0, true],
    [[5, 1.01], 0, false],
    [[5, 1.5], 1, true],
    [[11, 0], 0, true],
    [[11.01, 0], 0, false],
    [[-1, 0], 0, true],
  ])('at %j on a base of %d: at risk is %s', (at, base, atRisk) =>
    expectTrial(table({ others: { cat: { side: 'a', at, base } } }), atRisk ? [MISS, 3, NO_WOUND] : MISS, {
      'cat.pinned': Number(atRisk),
    }),
  );

  it("end at the near edge of the target's base", () =>
    expectTrial(table({ bob: { base: 2 }, others: { cat: onSide('b', 11, 0) } }), MISS, { 'ann.hits': 0 }));

  it('reach whoever is Engaged with the target, and do not pin them', () =>
    expectTrial(table({ bob: { base: 2 }, others: { cat: onSide('a', 11, 0) } }), [MISS, 3, NO_WOUND], {
      'cat.hits-taken': 1,
      'cat.engaged': 1,
    }));

  it('try the nearest first, and are all allocated before any is resolved', () => {
    const others = { far: onSide('b', 6, 0), near: onSide('a', 4, 0) };
    const faces = [1, THREE, [3], [1], [4, 3], NO_WOUND, [WOUND, OUT]];
    const expected = { 'ann.hits': 3, 'far.hits-taken': 1, 'near.hits-taken': 1, 'near.out-of-action': 1 };
    return expectTrial(table({ gun: { traits: ['Rapid Fire (1)'] }, others }), faces, expected);
  });

  it('try equally near fighters in file order', () =>
    expectTrial(table({ others: { cat: onSide('a', 5, 1), dan: onSide('a', 5, -1) } }), [MISS, 4, 3, NO_WOUND], {
      'cat.pinned': 0,
      'dan.pinned': 1,
    }));
});
