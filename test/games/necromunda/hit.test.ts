import { describe, it } from 'vitest';
import { expectTrial } from '../../support/scripted-dice.js';
import {
  expectPlaces,
  expectRefused,
  FLESH,
  HIT,
  NO_WOUND,
  ONE,
  OUT,
  onSide,
  SERIOUS,
  THREE,
  TWO,
  table,
  WOUND,
} from './table.js';

const rapid = { traits: ['Rapid Fire (1)'] };
const sturdy = { w: 10 };

describe('wounds and saves', () => {
  it.each([
    [6, 3, 2],
    [5, 3, 3],
    [4, 3, 3],
    [3, 3, 4],
    [3, 4, 5],
    [3, 5, 5],
    [3, 6, 6],
    ['S', 3, 4],
    ['S+1', 3, 3],
  ])('Strength %s wounds Toughness %d on %d+', async (strength, t, need) => {
    const scenario = table({ gun: { strength }, bob: { ...sturdy, t } });
    await expectTrial(scenario, [HIT, need], { 'bob.damage-taken': 1 });
    await expectTrial(scenario, [HIT, need - 1], { 'bob.damage-taken': 0, 'bob.pinned': 1 });
  });

  it.each([
    [{ save: 5 }, -1, 6],
    [{ save: 2 }, 0, 2],
    [{ save: 5, 'blast-save': 3, cover: 'partial' }, 0, 5],
  ])('%j at AP %d saves on %d+', async (bob, ap, need) => {
    const scenario = table({ gun: { ap }, bob: { ...sturdy, ...bob } });
    await expectTrial(scenario, [HIT, WOUND, need], { 'bob.damage-taken': 0 });
    await expectTrial(scenario, [HIT, WOUND, need - 1], { 'bob.damage-taken': 1 });
  });

  it('rolls no save that needs 7', () =>
    expectTrial(table({ gun: { ap: -1 }, bob: { ...sturdy, save: 6 } }), [HIT, WOUND], { 'bob.damage-taken': 1 }));

  it('meets the Toughness that earlier hits left, unless the rolls are made together', async () => {
    const faces = [4, TWO, WOUND, FLESH, 3];
    await expectTrial(table({ gun: rapid }), [faces, FLESH], { 'bob.flesh-wounds': 2 });
    const rules = { core: { 'wound-rolls': 'together' } };
    await expectTrial(table({ gun: rapid, rules }), faces, { 'bob.flesh-wounds': 1 });
  });
});

describe('injuries', () => {
  it.each([
    [3, 2, 0],
    [3, 3, 1],
    [2, 3, 2],
    [1, 3, 3],
    [1, 0, 0],
  ])('%d Wounds and Damage %d roll %d Injury dice', (w, damage, dice) =>
    expectTrial(table({ gun: { damage }, bob: { w, t: 4 } }), [HIT, WOUND, Array(dice).fill(FLESH)], {
      'bob.flesh-wounds': dice,
      'ann.damage-dealt': damage,
    }),
  );

  it('counts hits left over after a removal, but does not resolve them', () =>
    expectTrial(table({ gun: { ...rapid, damage: 3 } }), [4, THREE, WOUND, OUT], {
      'ann.hits': 3,
      'bob.hits-taken': 1,
      'bob.damage-taken': 3,
      'bob.pinned': 0,
      'bob.lasting-injuries': 1,
    }));

  it('removes a fighter at Toughness 0', () =>
    expectTrial(table({ bob: { 'flesh-wounds': 2 } }), [HIT, 2, FLESH], { 'bob.out-of-action': 1 }));

  it('refuses a fighter who would start there', () =>
    expectRefused(table({ bob: { 'flesh-wounds': 3 } }), /would start Out of Action/));

  it.each([true, false])('a second Serious Injury, with extra-flesh-wounds %s', (extra) => {
    const scenario = table({ gun: { damage: 2 }, rules: { core: { 'extra-flesh-wounds': extra } } });
    const expected = { 'bob.seriously-injured': 1, 'bob.flesh-wounds': Number(extra) };
    return expectTrial(scenario, [HIT, WOUND, SERIOUS, 5], expected);
  });

  it('leaves no Wounds to a fighter who starts Seriously Injured', () =>
    expectTrial(table({ bob: { w: 3, status: 'seriously-injured' } }), [HIT, WOUND, FLESH], {
      'bob.flesh-wounds': 1,
      'bob.seriously-injured': 1,
    }));
});

describe('traits and skills', () => {
  it('Rending adds Damage on a natural 6 to wound', () =>
    expectTrial(table({ gun: { traits: ['Rending', 'Rapid Fire (1)'] }, bob: sturdy }), [4, TWO, 6, 5], {
      'bob.damage-taken': 3,
    }));

  it('Shock wounds on a natural 6 to hit, with no roll that could rend', async () => {
    const scenario = table({ gun: { traits: ['Shock', 'Rending'] }, bob: sturdy });
    await expectTrial(scenario, [6, ONE], { 'bob.damage-taken': 1 });
    await expectTrial(scenario, [5, ONE, NO_WOUND], { 'bob.damage-taken': 0 });
  });

  it("Shock looks at an Improbable Shot's second roll", () =>
    expectTrial(table({ gun: { traits: ['Shock'] }, ann: { bs: 5 }, bob: { cover: 'full' } }), [6, 5, ONE, NO_WOUND], {
      'bob.damage-taken': 0,
    }));

  it('Dodge cancels a wound on a 6, before the save', async () => {
    const scenario = table({ bob: { ...sturdy, save: 6, skills: ['Dodge'] } });
    await expectTrial(scenario, [HIT, WOUND, 6], { 'bob.damage-taken': 0, 'bob.pinned': 1 });
    await expectTrial(scenario, [HIT, WOUND, 5, 5], { 'bob.damage-taken': 1 });
  });

  it('Nerves of Steel tests once for a shot', async () => {
    const scenario = table({ gun: rapid, bob: { skills: ['Nerves of Steel'] } });
    await expectTrial(scenario, [4, TWO, [3, 4], NO_WOUND, NO_WOUND], { 'bob.pinned': 0 });
    await expectTrial(scenario, [4, TWO, [3, 3], NO_WOUND, NO_WOUND], { 'bob.pinned': 1 });
  });

  const gun = { traits: ['Knockback'] };
  it("Knockback pushes when the hit roll reaches the victim's Strength", async () => {
    const scenario = table({ gun, bob: { s: 5 } });
    await expectPlaces(scenario, [5, ONE, NO_WOUND], { bob: [11, 0] });
    await expectPlaces(scenario, [4, ONE, NO_WOUND], { bob: [10, 0] });
  });

  it('Knockback adds Damage when a base is in the way', async () => {
    const scenario = table({ gun, bob: { ...sturdy, base: 1 }, others: { cat: onSide('b', 11.5, 0, { base: 1 }) } });
    await expectTrial(scenario, [HIT, WOUND], { 'bob.damage-taken': 2 });
    await expectPlaces(scenario, [HIT, WOUND], { bob: [10.5, 0] });
  });

  it('Knockback into a Standing enemy stands the victim up', () =>
    expectTrial(table({ gun, others: { cat: onSide('a', 10.5, 0) } }), [HIT, NO_WOUND], { 'bob.engaged': 1 }));
});
