import { describe, expect, test } from 'vitest';
import { at, fight, skirmish, twice } from '../../support/fight.js';

const armed = (...weapons) => ({ weapons });
const actsOf = async (...scenario) => (await fight(skirmish(...scenario))).acts;

describe('waiting', () => {
  const patient = ['attack', 'wait'];

  test('as the first action keeps one for later, after the friends that are ready', async () => {
    const fighters = { ann: at('a', 0), amy: at('a', -20), bob: at('b', 5) };
    const { acts, activations } = await fight(skirmish(fighters, { ann: patient, b: ['move'] }));
    expect(activations).toEqual(['ann', 'bob', 'amy', 'ann']);
    expect(acts).toEqual(['ann: Wait', 'bob: Move towards ann', 'ann: Attack at bob']);
  });

  test('as the last action only ends the activation', async () => {
    const { acts, activations } = await fight(skirmish({ ann: at('a', 0), bob: at('b', 5) }, { a: ['move', 'wait'] }));
    expect([acts, activations]).toEqual([
      ['ann: Move towards bob', 'ann: Wait'],
      ['ann', 'bob'],
    ]);
  });
});

describe('moving', () => {
  const after = async (fighters, lines) => (await fight(skirmish(fighters, { ann: lines }))).place('ann');

  test('stops at the reach of the best melee weapon, or where the line says', async () => {
    const holding = (...weapons) => ({ ann: at('a', 0, 0, { weapons }), bob: at('b', 7) });
    expect(await after(holding('spear'), ['move'])).toEqual([5, 0]);
    expect(await after(holding('spear', 'sword'), ['move'])).toEqual([6, 0]);
    expect(await after(holding('sword'), [{ action: 'move', 'stop-at': 4 }])).toEqual([3, 0]);
  });

  test('to a point ends there, and leaves the other action', async () => {
    const lines = [{ action: 'move', point: [0, 3] }, 'wait'];
    const { acts, place } = await fight(skirmish({ ann: at('a', 0), bob: at('b', 7) }, { a: lines }));
    expect([acts, place('ann')]).toEqual([
      ['ann: Move towards [0 3]', 'ann: Wait'],
      [0, 3],
    ]);
  });

  test('is not for the engaged', async () => {
    expect(await after({ ann: at('a', 0), bob: at('b', 1) }, [{ action: 'move', away: true }])).toEqual([0, 0]);
  });

  test('a fighter between two enemies disengages to the side, and one that is ringed cannot', async () => {
    const based = { base: 1 };
    const between = { ann: at('a', 0, 0, based), bob: at('b', 1.5, 0, based), ben: at('b', -1.5, 0, based) };
    const { expectValues, place } = await fight(skirmish(between, { a: ['disengage'] }));
    expectValues({ 'ann.engaged': 0 });
    expect(Math.hypot(...place('ann'))).toBeCloseTo(3, 6);
    const ring = at('b', 0, 0, { ...based, count: 6, layout: 'ring', spacing: 0.5 });
    expect(await actsOf({ ann: between.ann, bob: ring }, { a: ['disengage'] })).toEqual([]);
  });
});

describe('shooting', () => {
  const intoMelee = (weapon, x, others = {}) =>
    actsOf({ ann: at('a', 0, 0, armed(weapon)), amy: at('a', x, 1), bob: at('b', x), ...others }, { ann: ['attack'] });

  test('passes over an enemy engaged with a friend for one farther off', async () => {
    expect(await intoMelee('bow', 6, { ben: at('b', 15) })).toEqual(twice('ann: Attack at ben'));
  });

  test('goes into a melee only within 3", with no minimum range', async () => {
    expect(await intoMelee('sling', 3)).toEqual(twice('ann: Attack at bob'));
    expect(await intoMelee('sling', 3.1)).toEqual([]);
    expect(await intoMelee('bow', 3.1)).toEqual([]);
  });

  test('a melee weapon with reach is not held to that', async () => {
    expect(await intoMelee('spear', 2)).toEqual(twice('ann: Attack at bob'));
  });

  test('an engaged archer can attack only whoever engages it', async () => {
    const fighters = { ann: at('a', 0, 0, armed('bow')), bob: at('b', 1), ben: at('b', 10) };
    expect(await actsOf(fighters, { a: ['attack'] })).toEqual([]);
  });
});

describe('terrain', () => {
  const wall = (x, keys) => [{ from: [x, -1], to: [x, 1], ...keys }];
  // A 4 hits in the open, and misses the Toughness that cover adds.
  const hitsPast = async (x, weapon, range) => {
    const fighters = { ann: at('a', 0, 0, armed(weapon)), bob: at('b', range) };
    return (await fight(skirmish(fighters, { a: ['attack'] }, { terrain: wall(x, { cover: true }) }), [4, 4])).read(
      'ann.hits',
    );
  };

  test('gives cover, but not within half an inch of an attacker who is over 1" away', async () => {
    expect(await hitsPast(0.6, 'bow', 10)).toBe(0);
    expect(await hitsPast(0.4, 'bow', 10)).toBe(2);
    expect(await hitsPast(0.4, 'sword', 1)).toBe(0);
  });

  test('that blocks sight hides the nearer target', async () => {
    const fighters = { ann: at('a', 0, 0, armed('bow')), bob: at('b', 6), ben: at('b', 6, 9) };
    const terrain = wall(3, { 'blocks-sight': true });
    expect(await actsOf(fighters, { a: ['attack'] }, { terrain })).toEqual(twice('ann: Attack at ben'));
  });

  test('that is uneven halves the move that crosses it', async () => {
    const scenario = skirmish(
      { ann: at('a', 0), bob: at('b', 30) },
      { a: ['move'] },
      { terrain: wall(1, { uneven: true }) },
    );
    expect((await fight(scenario)).place('ann')).toEqual([2 + 4, 0]);
  });
});

describe('victory', () => {
  const frail = (keys) => ({ wounds: 2, ...keys });

  test('a lone surviving side wins at once', async () => {
    const scenario = skirmish({ ann: at('a', 0), bob: at('b', 1, 0, frail()) }, { a: ['attack'] }, { rounds: 4 });
    (await fight(scenario, [4])).expectValues({ 'a.wins': 1, 'battle.rounds': 1, 'battle.cut-off': 0 });
  });

  /** Ann takes down two of side b, and Bob one of side a. */
  async function trade(amy, pawn, others) {
    const fighters = {
      ann: at('a', 0, 0, others),
      amy: at('a', 20, 0, frail(amy)),
      bob: at('b', 21, 0, others),
      pawn: at('b', 0.5, 0, frail({ count: 2, ...pawn })),
    };
    const { read } = await fight(skirmish(fighters, { ann: ['attack'], bob: ['attack'] }), [4, 4, 4]);
    expect(read('battle.cut-off')).toBe(1);
    return ['a.wins', 'b.wins', 'battle.draw'].find(read);
  }

  test('at the limit, the side that took down more points wins', async () => {
    expect(await trade({ points: 101 }, { points: 50 }, { points: 70 })).toBe('b.wins');
    expect(await trade({ points: 100 }, { points: 50 }, { points: 70 })).toBe('battle.draw');
  });

  test('or more fighters, unless everyone has points', async () => {
    expect(await trade({}, {}, {})).toBe('a.wins');
    expect(await trade({ points: 101 }, { points: 50 }, {})).toBe('a.wins');
  });

  test('when the last two fall together, points decide', async () => {
    const last = (points) => {
      const fighters = { ann: at('a', 0, 0, frail({ points: 50 })), bob: at('b', 1, 0, frail({ points })) };
      const scenario = skirmish(fighters, { a: ['attack'], b: ['counter'] });
      scenario.weapons.sword.attacks = 2;
      return fight(scenario, [4, 2]);
    };
    (await last(50)).expectValues({ 'battle.draw': 1, 'battle.cut-off': 0 });
    (await last(60)).expectValues({ 'a.wins': 1 });
  });
});
