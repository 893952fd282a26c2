import { describe, expect, it } from 'vitest';
import { expectTrial } from '../../support/scripted-dice.js';
import {
  AMMO,
  expectPlaces,
  expectRefused,
  FLESH,
  NO_WOUND,
  ONE,
  OUT,
  onSide,
  SERIOUS,
  THREE,
  table,
  WOUND,
} from './table.js';

const fight = { actor: 'ann', action: 'fight', target: 'bob' };
const charge = { ...fight, action: 'charge' };
const [MISS, HIT] = [1, 4];

/** Ann and Bob in contact, unarmed unless given weapons. Each has one attack, hitting and wounding on 4+. */
const melee = ({ ann = {}, bob = {}, ...rest } = {}) =>
  table({ ann: { weapons: [], base: 1, ...ann }, bob: { at: [1, 0], base: 1, ...bob }, steps: [fight], ...rest });

describe('a Fight', () => {
  it('is answered by reaction attacks, and pins nobody', () =>
    expectTrial(melee(), [HIT, WOUND, FLESH, HIT, NO_WOUND], {
      'ann.hits': 1,
      'bob.hits': 1,
      'bob.engaged': 1,
      'bob.pinned': 0,
    }));

  it('ends with a Coup de Grace, unless that is declined', async () => {
    await expectTrial(melee(), [HIT, WOUND, SERIOUS], { 'bob.out-of-action': 1 });
    await expectTrial(melee({ steps: [{ ...fight, 'coup-de-grace': false }] }), [HIT, WOUND, SERIOUS], {
      'bob.seriously-injured': 1,
    });
  });

  it('earns no Coup de Grace for reaction attacks, or for a fighter who is still Engaged', async () => {
    await expectTrial(melee(), [MISS, HIT, WOUND, SERIOUS], { 'ann.seriously-injured': 1 });
    const others = { cy: onSide('b', -1, 0, { base: 1, cl: 2 }) };
    await expectTrial(melee({ others }), [5, WOUND, SERIOUS], { 'bob.seriously-injured': 1 });
  });

  it('gets +1 for a friend and -1 for another enemy, if they are Engaged with nobody else', async () => {
    const friend = onSide('a', 2, 0, { base: 1 });
    await expectTrial(melee({ others: { friend } }), [3, NO_WOUND, 4], { 'ann.hits': 1, 'bob.hits': 0 });
    const busy = { friend, foe: onSide('b', 3, 0, { base: 1 }) };
    await expectTrial(melee({ others: busy }), [3, 4, NO_WOUND], { 'ann.hits': 0, 'bob.hits': 1 });
  });

  it('misses with everything that needs 7, and with every natural 1', async () => {
    await expectTrial(melee({ ann: { ws: 7 }, bob: { ws: 1 } }), [6, 1], { 'ann.hits': 0, 'bob.hits': 0 });
  });

  it('meets no reaction from the ablaze, and -2 from the Broken', async () => {
    await expectTrial(melee({ bob: { conditions: ['ablaze'] } }), [MISS], { 'bob.hits': 0 });
    await expectTrial(melee({ bob: { conditions: ['broken'] } }), [MISS, 5], { 'bob.hits': 0 });
    await expectTrial(melee({ bob: { conditions: ['broken'] } }), [MISS, 6, NO_WOUND], { 'bob.hits': 1 });
  });

  it('is skipped out of contact, and refused against a friend', async () => {
    expect(await expectTrial(melee({ bob: { at: [3, 0] } }), [], { 'ann.hits': 0 })).toEqual([
      'the actor is Standing and not Engaged',
    ]);
    await expectRefused(melee({ bob: { side: 'a' } }), 'only at an enemy');
  });
});

describe('weapons', () => {
  const passive = { a: 0, w: 9, save: 4 };

  it('split the dice, the odd one to the first, with one more for the pair', () =>
    // The knife's two hits are saved on 5+, and the axe's one on 4+.
    expectTrial(
      melee({ ann: { a: 2, weapons: ['fighting-knife', 'axe'] }, bob: passive }),
      [HIT, HIT, HIT, [4, 4], [4, 4], [3, 4]],
      {
        'ann.hits': 3,
        'bob.damage-taken': 2,
      },
    ));

  it('give a Sidearm one die, with no accuracy and with Firepower, and the rest to bare hands', () =>
    expectTrial(melee({ ann: { a: 2, weapons: ['laspistol'] }, bob: passive }), [3, AMMO, 1, HIT, NO_WOUND], {
      'ann.hits': 1,
      'ann.out-of-ammo': 1,
    }));

  it('let Rapid Fire multiply a Sidearm, and Unstable take its owner before any reaction', async () => {
    const armed = (traits) => melee({ gun: { traits: ['Sidearm', ...traits] }, ann: { weapons: ['gun'] } });
    await expectTrial(armed(['Rapid Fire (1)']), [HIT, THREE, 1, 1, 1, MISS], { 'ann.hits': 3 });
    await expectTrial(armed(['Unstable']), [HIT, AMMO, 6, 3, NO_WOUND], { 'ann.hits': 1, 'ann.out-of-action': 1 });
  });

  it('use an Unwieldy one alone, and pass over one that the fighter cannot use', async () => {
    const gun = { range: 'E', traits: ['Melee', 'Unwieldy'] };
    await expectTrial(melee({ gun, ann: { weapons: ['gun', 'axe'] }, bob: passive }), [MISS], { 'ann.hits': 0 });
    await expectTrial(melee({ gun, ann: { weapons: ['axe', 'gun'] }, bob: passive }), [MISS], { 'ann.hits': 0 });
    await expectTrial(melee({ ann: { weapons: ['sword'], 'cannot-use': ['sword'] }, bob: passive }), [3], {
      'ann.hits': 0,
    });
    await expectTrial(melee({ ann: { weapons: ['sword'] }, bob: passive }), [3, NO_WOUND], { 'ann.hits': 1 });
  });

  it('Parry the earliest hits, one for each such weapon', () =>
    expectTrial(
      melee({ ann: { a: 4 }, bob: { ...passive, weapons: ['sword'] } }),
      [MISS, [HIT, MISS], HIT, HIT, NO_WOUND, NO_WOUND],
      {
        'ann.hits': 2,
      },
    ));

  it('with Power are parried only by Power, and on a natural 6 allow no save and do 1 more Damage', async () => {
    const ann = { weapons: ['power-sword'] };
    await expectTrial(melee({ ann, bob: { ...passive, weapons: ['sword'] } }), [6, WOUND], { 'bob.damage-taken': 2 });
    await expectTrial(melee({ ann, bob: { ...passive, weapons: ['power-sword'] } }), [6, 5, WOUND, 5], {
      'bob.damage-taken': 1,
    });
  });

  it('are refused if their range and Melee disagree, or if a gun has no Ammo value', async () => {
    await expectRefused(table({ gun: { range: 'E' } }), 'Melee trait');
    await expectRefused(table({ gun: { ammo: undefined } }), 'needs "ammo"');
    await expectRefused(table({ gun: { range: 'E', traits: ['Melee'] } }), 'cannot be fired');
  });

  it('all meet one Toughness, where wound rolls are made together', async () => {
    const scenario = (rules) => melee({ ann: { weapons: ['fighting-knife', 'sword'] }, bob: { a: 0 }, rules });
    await expectTrial(scenario({}), [HIT, HIT, WOUND, FLESH, 3, OUT], { 'bob.out-of-action': 1 });
    await expectTrial(scenario({ core: { 'wound-rolls': 'together' } }), [HIT, HIT, WOUND, FLESH, 3], {
      'bob.flesh-wounds': 1,
    });
  });
});

describe('a charge', () => {
  const from = (gap, rest = {}) => melee({ steps: [charge], ...rest, bob: { at: [gap + 1, 0], ...rest.bob } });

  it('reaches Movement + D3, and otherwise stops an inch short', async () => {
    await expectPlaces(from(7), [2, MISS, MISS, MISS], { ann: [7, 0] });
    await expectPlaces(from(6.5), [1], { ann: [5.5, 0] });
    await expectPlaces(from(20), [3], { ann: [8, 0] });
  });

  it('adds a die, and another for a Berserker', () =>
    expectTrial(from(3, { ann: { skills: ['Berserker'] } }), [1, MISS, MISS, HIT, NO_WOUND, MISS], { 'ann.hits': 1 }));

  it('stands a Pinned target up, to react at -1', () =>
    expectTrial(from(3, { bob: { status: 'pinned' } }), [1, MISS, MISS, 4], { 'bob.engaged': 1, 'bob.hits': 0 }));

  it('finishes off a Seriously Injured target with no roll', () =>
    expectTrial(from(3, { bob: { status: 'seriously-injured' } }), [1], { 'bob.out-of-action': 1 }));
});

describe('leaving', () => {
  const retreat = melee({ steps: [{ actor: 'ann', action: 'retreat' }] });

  it('takes Initiative, and the enemy may strike first either way', async () => {
    await expectPlaces(retreat, [4, 3, 5], { ann: [-5, 0] });
    await expectTrial(retreat, [3, 4, HIT, NO_WOUND], { 'ann.engaged': 1, 'bob.hits': 1 });
    await expectPlaces(retreat, [4, 4, HIT, WOUND, SERIOUS], { ann: [0, 0] });
  });
});

describe('the Prone', () => {
  it('crawl half their Movement, and the Pinned fire blind at -2', async () => {
    const pinned = (step) => table({ ann: { status: 'pinned' }, steps: [{ actor: 'ann', ...step }] });
    await expectPlaces(pinned({ action: 'crawl', point: [0, 9] }), [], { ann: [0, 2.5] });
    const blind = pinned({ action: 'blind-fire', weapon: 'gun', target: 'bob' });
    await expectTrial(blind, [5, ONE], { 'ann.hits': 0, 'ann.pinned': 1 });
    await expectTrial(blind, [6, ONE, NO_WOUND], { 'ann.hits': 1 });
  });

  it('are hidden by terrain after Take Cover', async () => {
    const steps = [
      { actor: 'bob', action: 'take-cover', point: [20, 0] },
      { actor: 'ann', action: 'shoot', weapon: 'gun', target: 'bob' },
    ];
    const scenario = { ...table({ steps }), terrain: [{ from: [12, -1], to: [12, 1], cover: 'partial' }] };
    expect(await expectTrial(scenario, [], { 'bob.pinned': 1 })).toEqual(['the target is hidden']);
  });
});

describe('a Single Shot Sidearm', () => {
  const gun = { traits: ['Sidearm', 'Single Shot'] };

  it('is emptied by its one attack, which leaves bare hands for the next Fight', () =>
    expectTrial(melee({ gun, ann: { weapons: ['gun'] }, steps: [fight, fight] }), [MISS, ONE, MISS, MISS, MISS], {
      'ann.out-of-ammo': 1,
    }));

  it('stays loaded if it has no attack to make', () =>
    expectTrial(melee({ gun, ann: { weapons: ['gun'], a: 0 } }), [MISS], { 'ann.out-of-ammo': 0 }));
});
