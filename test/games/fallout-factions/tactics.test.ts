import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BestPoint } from '../../../src/engine/movement/best-point.js';
import { arsenalOf } from '../../../src/games/fallout-factions/battle/arsenal.js';
import { spreadOf } from '../../../src/games/fallout-factions/traits/area.js';
import { openPlanOf } from '../../support/scenario.js';
import { expectTrial } from '../../support/scripted-dice.js';
import { battle, expectRefused, hits, melee, misses } from './table.js';

const usual = (more) => battle({ a: 'simple', ...more });

describe('the simple tactics', () => {
  it('keep the second Fatigue for a second shot', () =>
    expectTrial(usual({ ann: { harm: 1 } }), misses(6), { 'ann.attacks': 2, 'ann.turns': 2, 'ann.harm': 1 }));

  it('Aim only when that beats two shots', async () => {
    await expectTrial(usual({ gun: { traits: ['Aim (+1)'] } }), misses(6), { 'ann.aims': 0 });
    // 3 dice cannot reach Endurance 4, so two shots leave two Harm at best. 15 dice Injure nine times in ten.
    await expectTrial(usual({ gun: { traits: ['Aim (+12)'] }, bob: { health: 1 } }), misses(15), { 'ann.aims': 1 });
  });

  it('always Aim a Slow weapon', () =>
    expectTrial(usual({ gun: { traits: ['Aim (+1)', 'Slow'] } }), misses(4), { 'ann.aims': 1 }));

  it("spend a Slow weapon's spare Fatigue on coming into Storm range first", () =>
    expectTrial(usual({ gun: { traits: ['Storm (+2)', 'Slow'] } }), misses(5), {
      'ann.bonus-dice': 2,
      'ann.actions': 2,
    }));

  it('stay behind a wall that an Area can be lobbed over', async () => {
    const terrain = [{ from: [5, -9], to: [5, 9], 'blocks-sight': true }];
    const gun = { traits: ['Area (2")', 'Slow'] };
    await expectTrial(usual({ gun, terrain }), misses(3), { 'ann.attacks': 1, 'ann.actions': 1 });
    // If the point must be visible, 8" takes her through the wall, and she then shoots.
    const rules = { area: { 'needs-visible-point': true } };
    await expectTrial(usual({ gun, terrain, rules }), misses(3), { 'ann.attacks': 1, 'ann.actions': 2 });
  });

  it('follow a Slow weapon with a sidearm', () =>
    // The pistol is 3A with no Luck, and the Slow gun 6P.
    expectTrial(
      usual({ gun: { test: '6P', traits: ['Slow'] }, ann: { weapons: ['10mm-pistol', 'gun'] } }),
      [hits(1), misses(5), misses(4)],
      {
        'ann.attacks': 2,
      },
    ));

  it('turn Suppress on whoever has Fatigue to lose', () => {
    const others = { dan: { side: 'b', at: [11, 0], cover: true, fatigue: 0 } };
    const scenario = usual({
      gun: { 'critical-effect': 'Suppress (1)' },
      ann: { fatigue: 1 },
      bob: { fatigue: 2 },
      others,
    });
    return expectTrial(scenario, [1, misses(2)], { 'bob.harm': 0, 'dan.harm': 1 });
  });

  it('charge when Wind Up makes that better than two shots', async () => {
    const scenario = (traits) => ({
      ...usual({ ann: { weapons: ['gun', 'club'] }, bob: { at: [8, 0], health: 1 } }),
      weapons: { gun: { type: 'rifle', range: 12, test: '2P' }, club: { ...melee, test: '3S', traits } },
      rules: { 'wind-up': { 'charge-dice': 10 } },
    });
    await expectTrial(scenario([]), misses(2 + 2), { 'ann.engaged': 0 });
    await expectTrial(scenario(['Wind Up']), misses(13), { 'ann.engaged': 1 });
  });

  it('never put down a gun to charge with the Makeshift Weapon', () =>
    expectTrial(usual({ ann: { strength: 10, perception: 1 }, bob: { at: [3, 0] } }), misses(6), { 'ann.engaged': 0 }));

  it('refuse a line that no weapon fits', async () => {
    await expectRefused(battle({ a: [{ action: 'brawl', weapon: 'gun' }] }), /not a melee weapon, so it cannot Brawl/);
    await expectRefused(battle({ a: [{ action: 'open-fire', weapon: 'gun', aim: true }] }), /Aim/);
  });
});

describe('a changed habit holds for long shots too', () => {
  const far = { bob: { at: [30, 0] }, ann: { fatigue: 1 } };

  it('nearest', () => {
    // Dan is further off, and one Hit would remove him.
    const others = { dan: { side: 'b', at: [40, 0], harm: 3 } };
    return expectTrial(battle({ a: 'nearest', ...far, others }), [1, misses(2)], { 'bob.harm': 1, 'dan.injuries': 0 });
  });

  it('unaimed', () => {
    // A free Aim would always pay.
    const rules = { 'open-fire': { 'long-range-bonus-dice': true }, aim: { 'fatigue-cost': 0 } };
    return expectTrial(battle({ a: 'unaimed', ...far, gun: { traits: ['Aim (+2)'] }, rules }), misses(3), {
      'ann.aims': 0,
    });
  });
});

describe("a player's estimate", () => {
  async function promiseOf(more) {
    const { world, start } = await openPlanOf(usual(more));
    return arsenalOf(world.fighter('ann')).guns[0].estimate.of(start, world.fighter('bob'));
  }

  it('counts Luck and Fortune Smiles', async () => {
    // 2 dice at 5 with Luck 1 give 0 to 3 Hits with chances 1/4, 3/8, 1/4, 1/8.
    const more = { gun: { test: '2P' }, ann: { perception: 5, luck: 1 }, bob: { health: 1, endurance: 2 } };
    const rules = { 'open-fire': { 'harm-dice': 0 }, damage: { 'harm-limit': 1 } };
    // Two Hits remove it. One is a Harm, which at a limit of 1 is half the way: 3/8 + 3/8 × 1/2.
    expect(await promiseOf({ ...more, rules })).toEqual({ harm: 9 / 16, removal: 3 / 8 });
  });
});

describe('the point of an Area', () => {
  const a = [{ action: 'open-fire', target: 'most-caught' }];
  const gun = { traits: ['Area (2")', 'CQB', 'Slow'] };
  const enemy = (x, y) => ({ side: 'b', at: [x, y] });
  const oneHit = [1, misses(2)];

  it('falls between two models that no centre would reach', () =>
    expectTrial(battle({ a, gun, bob: { at: [4, 0] }, others: { dan: enemy(10, 2), eve: enemy(10, -2) } }), oneHit, {
      'bob.harm': 0,
      'b.harm': 2,
    }));

  it('spares a friend who is Engaged with the Target', () => {
    const others = { cat: { side: 'a', at: [9, 0], base: 1 } };
    return expectTrial(battle({ a: [], tactics: { ann: a }, gun, bob: { base: 1 }, others }), oneHit, {
      'bob.harm': 1,
      'cat.harm': 0,
    });
  });

  it('reaches X beyond Effective Range, and no further', async () => {
    await expectTrial(battle({ a, gun, bob: { at: [14, 0] } }), oneHit, { 'bob.harm': 1 });
    await expectTrial(battle({ a, gun, bob: { at: [14.1, 0] } }), [], { 'ann.attacks': 0 });
  });

  it('catches no fewer than any point of a fine grid', () => {
    const place = fc.tuple(fc.integer({ min: 70, max: 150 }), fc.integer({ min: -40, max: 40 }));
    const crowd = fc.array(
      fc.record({ side: fc.constantFrom('a', 'b', 'b'), at: place.map((at) => at.map((each) => each / 10)) }),
      { maxLength: 7 },
    );
    const property = fc.asyncProperty(crowd, async (models) => {
      const others = Object.fromEntries(models.map((each, i) => [`m${i}`, each]));
      const { world, start } = await openPlanOf(battle({ a, gun, others }));
      const caughtAt = (x, y) =>
        world.fighters
          .filter(({ entry: { at } }) => Math.hypot(at[0] - x, at[1] - y) <= 2.000001)
          .map(({ side }) => (side ? 1 : -1));
      const sum = (worths) => worths.reduce((total, worth) => total + worth, 0);
      const ann = world.fighter('ann');
      const bestPoint = new BestPoint(ann, spreadOf(ann, ann.weapons[0]));
      let best = 0;
      for (const target of ann.enemies) {
        const { x, y, caught, inRange } = bestPoint.on(start, target);
        expect(sum(caughtAt(x, y))).toBe(caught);
        expect(Math.hypot(x, y) <= 12.000001).toBe(inRange);
        if (inRange) best = Math.max(best, caught);
      }
      let gridBest = 0;
      for (let x = 5.013; x < 12; x += 0.2)
        for (let y = -6.007; y < 6; y += 0.2)
          if (Math.hypot(x, y) <= 12) gridBest = Math.max(gridBest, sum(caughtAt(x, y)));
      expect(best).toBeGreaterThanOrEqual(gridBest);
    });
    return fc.assert(property, { numRuns: 40 });
  });
});

it('counts as wasted the Damage beyond its row of the table', async () => {
  const wasted = (count, expected) =>
    expectTrial(battle({ gun: { test: '9P' }, ann: { fatigue: 1 } }), [hits(count), misses(9 - count)], {
      'ann.damage-wasted': expected,
    });
  // Against Endurance 4 the rows start at 1, 4 and 8.
  for (const [count, expected] of [
    [3, 2],
    [4, 0],
    [7, 3],
    [9, 1],
  ])
    await wasted(count, expected);
});
