import { describe, expect, test } from 'vitest';
import { expectMeans, solved } from '../../support/exact.js';
import { fight } from '../../support/fight.js';
import { simulate } from '../../support/simulate.js';

// Every attribute is 4 but Quick, which is 5, so a plain check needs 6+. The faces of the usual deck are worth
// 1, 2, 2, 3, 3, 3, 4, 4, 5.
const [PASS, FAIL] = [6, 2];

const weapons = {
  gun: { type: 'ranged', rng: 10 },
  colt: { type: 'ranged', rng: 10, rof: 3, traits: ['Revolver Fan'] },
  rifle: { type: 'ranged', rng: 20, 'special-issue-cost': 5 },
  cannon: { type: 'ranged', rng: 15, rof: 3, traits: ['Heavy'], 'special-issue-cost': 20 },
  knife: { type: 'melee' },
  axe: { type: 'melee', rof: 2, traits: ['Thrown'] },
};

const at = (side, x, keys = {}) => ({ side, at: [x, 0], weapons: ['gun'], ...keys });
const pair = (gap, ann = {}, bob = {}) => ({ ann: at('a', 0, ann), bob: at('b', gap, bob) });
/** A deck of one card. */
const card = (points) => ({ 'action-deck': { weights: [...Array(points - 1).fill(0), 1] } });
const swapped = (weapon, keys = {}) => ({
  ...{ models: 4, 'special-rules': ['Experienced Unit', 'Massed Fire'] },
  ...{ 'special-issue': [{ weapon, replaces: 'gun' }], ...keys },
});

/** One round that side a starts. A side does nothing unless `tactics` gives it a list. */
const scenario = (fighters, tactics, { rules, terrain, ...battle } = {}) => ({
  ...{ game: 'wild-west-exodus', weapons, fighters, rules, terrain },
  battle: { rounds: 1, first: 'a', activation: 'listed', tactics: { all: [], ...tactics }, ...battle },
});
const play = (fighters, tactics, faces, battle?) => fight(scenario(fighters, tactics, battle), faces);

/** Side a's activation on a card of so many points, with every die a miss. */
async function turn(points, fighters, a, battle = {}) {
  const scene = scenario(fighters, { a }, { rules: card(points), ...battle });
  // The deck's one face is 1, which fails any check too.
  const result = await fight(scene, undefined, 1);
  const costs = result.said.flatMap((line) => line.match(/this costs (\d)/)?.[1] ?? []).map(Number);
  return {
    ...result,
    costs,
    deeds: result.headings.filter((text) => text.startsWith('ann: ')).map((text) => text.slice(5)),
  };
}

const [shoot, walk, charge] = ['shoot', 'walk', 'charge'].map((action) => ({ action }));
const plainShot = { ...shoot, focus: false, fan: false };
const plainWalk = { ...walk, focus: false };

describe('cards', () => {
  const drawn = { first: undefined };

  test('the higher card starts, and a tie is drawn again', async () => {
    const { activations, said } = await play(pair(9), {}, [4, 6, 3, 7, 1, 1], drawn);
    expect(said.slice(0, 3)).toEqual([
      'Side a draws a 3 for initiative, and side b a 3.',
      'Side a draws a 2 for initiative, and side b a 4.',
      'Side b starts.',
    ]);
    expect(activations).toEqual(['bob', 'ann']);
  });

  test('initiative is drawn each round', async () => {
    const { activations } = await play(pair(9), {}, [9, 1, 1, 1, 1, 9, 1, 1], { ...drawn, rounds: 2 });
    expect(activations).toEqual(['ann', 'bob', 'bob', 'ann']);
  });

  test('a deck that can only tie gives way to a coin', async () => {
    const { activations } = await play(pair(9), {}, [2, 1, 1], { ...drawn, rules: card(3) });
    expect(activations).toEqual(['bob', 'ann']);
  });

  test('so do two decks that are written differently', async () => {
    const fighters = pair(9, { rules: card(1) }, { rules: { 'action-deck': { weights: [4, 0] } } });
    expect((await play(fighters, {}, [2, 1, 1], drawn)).activations).toEqual(['bob', 'ann']);
  });

  test('sides alternate, one with units to spare finishes them, and each activation has its own card', async () => {
    const fighters = { ...pair(9), cat: at('a', 1), dan: at('a', 2) };
    const { activations, expectValues } = await play(fighters, { a: [plainShot] }, [
      1,
      FAIL,
      9,
      4,
      FAIL,
      FAIL,
      3,
      FAIL,
    ]);
    expect(activations).toEqual(['ann', 'bob', 'cat', 'dan']);
    expectValues({ 'ann.attack-dice': 1, 'cat.attack-dice': 2, 'dan.attack-dice': 1 });
  });
});

describe('action points', () => {
  test.each([
    [1, 9, [1]],
    [2, 9, [1]],
    [3, 9, [1, 2]],
    [5, 9, [1, 2, 2]],
    [5, 2, [1, 2]],
    [5, 0, []],
  ])('%i points at Limit %i buy Shoots, or Walks, that cost %j', async (points, limit, costs) => {
    expect((await turn(points, pair(9, { limit }), [plainShot])).costs).toEqual(costs);
    const walked = await turn(points, pair(40, { limit }), [plainWalk]);
    expect([walked.costs, walked.place('ann')]).toEqual([costs, [5 * costs.length, 0]]);
  });

  test('a Walk does not make a Shoot a repeat', async () => {
    expect((await turn(2, pair(14), [plainShot, plainWalk])).costs).toEqual([1, 1]);
  });

  test.each([
    [1, 2, [1]],
    [2, 2, [2]],
    [3, 2, [1, 2]],
    [4, 2, [2, 2]],
    [5, 2, [2, 3]],
    [5, 3, [1, 2, 2]],
  ])('of %i points at Limit %i, only the spare ones buy Focus: %j', async (points, limit, costs) => {
    expect((await turn(points, pair(9, { limit }), [shoot])).costs).toEqual(costs);
  });

  test.each([
    // Aim 4: Focus gives 3 × 0.7 hits, and a Fan 6 × 0.3. Aim 8: 3 × 0.9 against 6 × 0.7.
    [4, 'Focus'],
    [8, 'Revolver Fan'],
  ])('at Aim %i a spare point buys %s', async (aim, extra) => {
    const { deeds } = await turn(2, pair(9, { aim, weapons: ['colt'] }), [shoot]);
    expect(deeds).toEqual([`Shoot with colt and ${extra}, at bob`]);
  });
});

describe('in one activation', () => {
  test('a revolver is fanned once, and again in the next', async () => {
    const lines = [{ ...plainShot, fan: true }, plainShot];
    const { costs, expectValues } = await turn(5, pair(9, { weapons: ['colt'] }), lines, { rounds: 2 });
    expect(costs).toEqual([2, 2, 2, 2]);
    expectValues({ 'ann.attack-dice': 2 * (6 + 3) });
  });

  test('a weapon is thrown once', async () => {
    const { deeds } = await turn(3, pair(8, { weapons: ['axe', 'gun'] }), [shoot], { rounds: 2 });
    expect(deeds.map((deed) => deed.match(/axe|gun/)[0])).toEqual(['axe', 'gun', 'axe', 'gun']);
  });

  test('no points are saved for a second throw', async () => {
    expect((await turn(3, pair(8, { weapons: ['axe'] }), [shoot])).deeds).toEqual(['Shoot with axe and Focus, at bob']);
  });

  test.each([
    ['moves and cannot fire', [], [plainWalk, plainShot], 17, 0, 3],
    ['fires and cannot move', [], [plainShot, { ...plainWalk, 'stop-at': 0 }], 15, 3, 0],
    ['on a MACHINE does both', ['MACHINE'], [plainWalk, plainShot], 17, 3, 3],
  ])('a Heavy weapon %s', async (_, traits, lines, gap, dice, inches) => {
    const { expectValues } = await turn(2, pair(gap, { traits, weapons: ['cannon'] }), lines);
    expectValues({ 'ann.attack-dice': dice, 'ann.inches-moved': inches });
  });
});

describe('Special Issue', () => {
  test('fires beside the guns, though its bearer has an axe too', async () => {
    const fighters = pair(9, swapped('cannon', { weapons: ['axe', 'gun'] }));
    const { deeds, expectValues } = await turn(1, fighters, [shoot]);
    expect(deeds).toEqual(['Shoot with gun and cannon, at bob']);
    expectValues({ 'ann.attack-dice': 3 + 3 });
  });

  test('a heading names only what is fired', async () => {
    expect((await turn(1, pair(12, swapped('cannon')), [shoot])).deeds).toEqual(['Shoot with cannon, at bob']);
  });

  test('listing a weapon that cannot fire is no way round Massed Fire', async () => {
    const lines = [{ ...shoot, weapon: ['cannon', 'gun'], when: 'distance <= 10' }, plainWalk];
    expect((await turn(2, pair(12, swapped('cannon')), lines)).said).toContain('3 models make one attack, of 3 dice.');
  });

  test('a Fan is not paid for when the revolvers are out of range', async () => {
    const ann = swapped('rifle', { weapons: ['colt'], 'special-issue': [{ weapon: 'rifle', replaces: 'colt' }] });
    expect((await turn(2, pair(12, ann), [{ ...shoot, weapon: ['colt', 'rifle'], fan: true }])).deeds).toEqual([]);
  });
});

describe('a Charge', () => {
  const knife = { weapons: ['knife'] };
  const tactics = { a: [charge], b: [{ reaction: 'give-em-hell' }] };

  test.each([
    [1, 5, []],
    [3, 5, [2]],
    [4, 5, [2, 2]],
    [2, 7, []],
    [3, 7, [3]],
    [5, 7.5, []],
  ])('with %i points at %f inches, and then a Strike, costs %j', async (points, gap, costs) => {
    expect((await turn(points, pair(gap, knife), [charge, { action: 'strike' }])).costs).toEqual(costs);
  });

  test("meets Give 'Em Hell at one die a model, needing 8, and the survivor strikes on 5", async () => {
    const fighters = pair(5, { ...knife, models: 2 }, { models: 2, weapons: ['colt'] });
    const { expectValues, place } = await play(fighters, tactics, [2, PASS, 7, 8, FAIL, 5, FAIL, 1]);
    expectValues({ 'bob.attack-dice': 2, 'ann.models-left': 1, 'bob.models-left': 1, 'ann.engaged': 1 });
    expect(place('ann')).toEqual([5, 0]);
  });

  test('a unit that loses its nerve does not fire, and is Disordered: its Grit Check of 6 fails', async () => {
    const { expectValues } = await play(pair(5, knife), tactics, [2, FAIL, 5, 6]);
    expectValues({ 'bob.attack-dice': 0, 'a.wins': 1 });
  });

  test('an Engaged unit neither reacts nor Shoots', async () => {
    const fighters = { ...pair(5, knife), cat: at('a', 6) };
    const { expectValues } = await play(fighters, { ...tactics, b: [...tactics.b, shoot] }, [2, FAIL, 9, 9]);
    expectValues({ 'ann.attack-dice': 1, 'bob.attack-dice': 0 });
  });
});

describe('Trailfinder', () => {
  const scout = { 'special-rules': ['Trailfinder'] };
  const fighters = { ...pair(40, scout, scout), cat: at('a', 1, scout), dan: at('a', 2, scout), eve: at('b', 41) };
  const all = [{ action: 'trailfinder' }];

  test.each([
    ['b', ['bob', 'ann', 'cat', 'dan']],
    ['a', ['ann', 'bob', 'cat', 'dan']],
  ])('alternates from side %s, and is no activation', async (side, order) => {
    const rules = { trailfinder: { 'first-side': side } };
    const { acts, activations, expectValues } = await play(fighters, { all }, [1, 1, 1, 1, 1], { rules });
    expect(acts.map((act) => act.slice(0, 3))).toEqual(order);
    expect(activations).toHaveLength(5);
    expectValues({ 'ann.inches-moved': 5, 'bob.inches-moved': 5, 'eve.inches-moved': 0 });
  });

  test('the player takes the free move towards an objective that it could not otherwise reach', async () => {
    // One point buys one Walk of 5, and the objective is held from 3 away: 12 - 5 - 5 is within that, 12 - 5 is not.
    const mission = {
      objectives: { well: { at: [12, 0], radius: 3 } },
      'victory-points': [{ at: 'end-round', points: 'held' }],
    };
    const held = async (keys) => {
      const battle = scenario({ ann: at('a', 0, keys), bob: at('b', 60) }, { a: 'default' }, { rules: card(1) });
      const { cases } = await simulate({ ...battle, mission, metrics: ['a.victory-points'] }, { trials: 50 });
      return cases[0].metrics['a.victory-points'].mean;
    };
    expect([await held(scout), await held({})]).toEqual([1, 0]);
  });
});

describe('formations', () => {
  const file = { models: 3, formation: [0, -2, -4].map((x) => [x, 0]) };

  test('only the models in range fire', async () => {
    (await turn(1, pair(8, file), [shoot])).expectValues({ 'ann.attack-dice': 2 });
  });

  test('a Walk brings the last model an inch inside its range', async () => {
    expect((await turn(1, pair(9, file), [walk])).place('ann')).toEqual([4, 0]);
  });

  test('the nearest model falls, and a broken chain is Disordered in the end phase', async () => {
    const rank = { models: 3, formation: [-2, 0, 2].map((y) => [0, y]) };
    const { expectValues } = await play(pair(9, {}, rank), { a: [shoot] }, [1, PASS, FAIL, 1]);
    expectValues({ 'bob.models-left': 2, 'bob.disordered': 1 });
  });
});

describe('terrain', () => {
  const wall = (keys) => ({ terrain: [{ from: [7, -3], to: [7, 3], ...keys }] });

  test.each([
    ['light', [6], 0],
    ['light', [7, 4], 1],
    ['light', [7, 5], 0],
    ['heavy', [7, 3], 1],
    ['heavy', [7, 4], 0],
  ])('behind %s cover, faces of %j remove %i', async (cover, faces, lost) => {
    const { expectValues } = await play(pair(9, {}, { models: 2 }), { a: [shoot] }, [1, faces, 1], wall({ cover }));
    expectValues({ 'bob.damage-taken': lost });
  });

  test('a unit that cannot see walks on until it can', async () => {
    const { deeds } = await turn(1, pair(9), [shoot, walk], { ...wall({ 'blocks-sight': true }), rounds: 3 });
    expect(deeds.map((deed) => deed.split(/\W/)[0])).toEqual(['Walk', 'Walk', 'Shoot']);
  });

  test.each([
    [[], 2.5],
    [['Untamed'], 5],
    [['Sure Foot'], 5],
  ])('with %j, a Walk over Uneven Ground is %f inches', async (rules, inches) => {
    const terrain = [{ at: [2, 0], radius: 1, uneven: true }];
    const { place } = await turn(1, pair(30, { 'special-rules': rules }), [walk], { terrain });
    expect(place('ann')).toEqual([inches, 0]);
  });
});

describe('a Yeller Check', () => {
  test.each([
    ['is passed on 6', {}, [6], 0],
    ['is failed on 5', {}, [5], 1],
    ['is re-rolled by the Untamed', { 'special-rules': ['Untamed'] }, [5, 6], 0],
    ['is not rolled by the Elite', { 'special-rules': ['Elite'] }, [], 0],
    ['is not rolled with two models left', { models: 3 }, [], 0],
    ['is only for HANDS', { traits: [] }, [], 0],
  ])('%s', async (_, keys, faces, fled) => {
    const fighters = pair(9, {}, { models: 2, traits: ['HANDS'], ...keys });
    const { expectValues } = await play(fighters, { a: [shoot] }, [1, PASS, FAIL, 1, faces]);
    expectValues({ 'bob.fled': fled, 'battle.cut-off': 1 - fled });
  });

  test('comes again in every end phase', async () => {
    const fighters = pair(9, {}, { models: 2, traits: ['HANDS'] });
    const faces = [1, PASS, FAIL, 1, PASS, 1, FAIL, 1, FAIL];
    (await play(fighters, { a: [shoot] }, faces, { rounds: 2 })).expectValues({ 'bob.fled': 1, 'battle.rounds': 2 });
  });
});

describe('the verdict, when side a has lost one model and side b two', () => {
  test.each([
    [25, 10, 'b.wins'],
    [20, 10, 'battle.draw'],
    [15, 10, 'a.wins'],
    [0, 0, 'a.wins'],
  ])('at %i and %i points a model is %s', async (ann, bob, result) => {
    const fighters = pair(9, { models: 2, cost: ann }, { models: 3, cost: bob });
    const faces = [1, PASS, FAIL, PASS, FAIL, 1, PASS, FAIL];
    (await play(fighters, { all: [shoot] }, faces)).expectValues({ [result]: 1 });
  });
});

describe('the simple tactics', () => {
  test.each([
    ['stop an inch inside their range', 1, pair(10.2), ['Walk'], 1.2],
    ['Walk twice rather than Focus once', 3, pair(40), ['Walk', 'Walk'], 10],
    ['Focus a Walk when nothing could follow it', 2, pair(40), ['Walk with Focus'], 7],
    ['Focus a Walk to come in range', 3, pair(16), ['Walk with Focus', 'Shoot with gun'], 7],
    ['keep the points for a Charge', 3, pair(9, { weapons: ['knife'] }), ['Walk', 'Charge with knife'], 9],
    ['do not stand off for one rifle', 2, pair(19, swapped('rifle')), ['Walk', 'Shoot with rifle'], 5],
    [
      'fire a cannon twice rather than three guns once',
      3,
      pair(14, swapped('cannon')),
      Array(2).fill('Shoot with cannon'),
      0,
    ],
    [
      'Walk when five guns beat one cannon',
      2,
      pair(14, swapped('cannon', { models: 6 })),
      ['Walk', 'Shoot with gun'],
      5,
    ],
  ])('%s', async (_, points, fighters, expected, x) => {
    const { deeds, place } = await turn(points, fighters, 'simple');
    expect(deeds.map((deed) => deed.split(',')[0])).toEqual(expected);
    expect(place('ann')[0]).toBeCloseTo(x, 3);
  });
});

describe('solved exactly', () => {
  test('an exchange of shots', async () => {
    // A shot kills one time in four. Six cards of the nine buy a second shot.
    const kills = (3 / 9) * (1 / 4) + (6 / 9) * (1 - (3 / 4) ** 2);
    const each = (kills + (1 - kills) * kills) / 2;
    await expectMeans(scenario(pair(9), { all: [plainShot] }, { first: undefined }), {
      'a.wins': each,
      'b.wins': each,
      'battle.draw': (1 - kills) ** 2,
    });
  });

  test('a battle with swaps, a Charge, a dodge and Yeller Checks agrees with the sampler', async () => {
    const ann = swapped('rifle', {
      models: 2,
      traits: ['HANDS'],
      weapons: ['axe', 'gun'],
      formation: [
        [0, 0],
        [-1, 0],
      ],
    });
    const bob = { fortune: 1, 'special-rules': ['Mettle', 'The Quick and the Dead', 'Trailfinder'] };
    const fighters = { ...pair(12, ann, bob), cat: at('b', 6, { weapons: ['knife'] }) };
    const battle = scenario(fighters, { all: 'simple' }, { first: undefined });
    const metrics = ['a.wins', 'b.wins', 'ann.fled', 'bob.hunkered or bob.disordered', 'cat.out-of-action'].map(
      (of, index) => ({ name: `m${index}`, of }),
    );
    const trials = 20_000;
    const exact = await solved(battle, metrics);
    const { cases } = await simulate({ ...battle, metrics }, { method: 'monte-carlo', trials });
    for (const { name, of } of metrics) {
      const { mean } = exact[name];
      expect(mean, of).toBeGreaterThan(0);
      expect(Math.abs(cases[0].metrics[name].mean - mean), of).toBeLessThanOrEqual(
        4.5 * Math.sqrt((mean * (1 - mean)) / trials),
      );
    }
  });
});
