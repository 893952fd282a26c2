import { describe, expect, it } from 'vitest';
import { planOf } from '../../support/scenario.js';
import { expectTrial } from '../../support/scripted-dice.js';
import { watch } from '../../support/watch.js';
import { battle, expectRefused, hits, melee, misses, table } from './table.js';

const armed = { weapons: ['gun'], luck: 0 };
const duel = (more = {}) => battle({ b: ['open-fire'], ...more, bob: { ...armed, ...more.bob } });

/** The Turns of a battle in which nobody can fall, as "ann: open-fire open-fire", by Round. */
async function turnsOf(scenario, seed = '1') {
  for (const fighter of Object.values(scenario.fighters)) fighter.health = 100;
  for (const fighter of Object.values(scenario.fighters)) fighter.endurance = 100;
  const rounds = [];
  for (const { round, activates, rule } of watch(await planOf(scenario), seed).events) {
    rounds[round - 1] ??= [];
    const turns = rounds[round - 1];
    turns.push(activates ? `${activates.name}:` : `${turns.pop()} ${rule.id}`);
  }
  return rounds;
}

describe('Turns', () => {
  const [ann, bob] = ['ann: open-fire', 'bob: open-fire'];

  it('alternate, and a rifle shoots once in each of two', async () => {
    expect(await turnsOf(duel())).toEqual([[ann, bob, ann, bob]]);
  });

  it('hold two different Actions', async () => {
    expect(await turnsOf(duel({ a: ['open-fire', 'patch-up'] }))).toEqual([[`${ann} patch-up`, bob, bob]]);
  });

  it('hold both shots of a Fast weapon', async () => {
    expect(await turnsOf(duel({ gun: { traits: ['Fast'] } }))).toEqual([[`${ann} open-fire`, `${bob} open-fire`]]);
  });

  it('do not pair a Fast weapon with another', async () => {
    const a = [
      { action: 'open-fire', weapon: 'gun', when: 'fatigue == 0' },
      { action: 'open-fire', weapon: 'combat-rifle' },
    ];
    const scenario = battle({ a, gun: { traits: ['Fast'] }, ann: { weapons: ['gun', 'combat-rifle'] } });
    expect(await turnsOf(scenario)).toEqual([[ann, 'bob:', ann]]);
  });

  it('hold no more than two, even with Fatigue to spare', async () => {
    const rules = { fatigue: { limit: 3 }, fast: { attacks: 3 } };
    const [turns] = await turnsOf(battle({ rules, gun: { traits: ['Fast'] } }));
    expect(turns).toEqual([`${ann} open-fire`, 'bob:', ann]);
  });

  it('give Slow one shot a Round, and One and Done one a game', async () => {
    const shots = async (trait) =>
      (await turnsOf(battle({ gun: { traits: [trait] }, rounds: 2 }))).map(
        (turns) => turns.filter((turn) => turn === ann).length,
      );
    expect(await shots('Slow')).toEqual([1, 1]);
    expect(await shots('One and Done')).toEqual([1, 0]);
  });

  it('ban a repeat for the whole Round under the other reading, except with Fast', async () => {
    const rules = { turn: { 'repeat-limit': 'round' } };
    const round = [ann, bob, 'ann:', 'bob:'];
    expect(await turnsOf(duel({ rules, rounds: 2 }))).toEqual([round, round]);
    expect((await turnsOf(duel({ rules, gun: { traits: ['Fast'] } })))[0][0]).toBe(`${ann} open-fire`);
  });

  it('go to the next model when one has nothing to do', async () => {
    const others = { cat: { side: 'a', at: [0, 3], ...armed } };
    const [turns] = await turnsOf(duel({ others, tactics: { ann: [] } }));
    expect(turns).toEqual(['cat: open-fire', bob, 'cat: open-fire', bob, 'ann:']);
  });

  it('end for the Round when a side passes, though it then finds something to do', async () => {
    const scenario = duel({ a: [{ action: 'pass', when: 'enemies.fatigue == 0' }, 'open-fire'] });
    expect(await turnsOf(scenario)).toEqual([['ann: pass', bob, bob]]);
    expect(await turnsOf(duel({ a: [{ action: 'open-fire', when: 'enemies.fatigue > 0' }] }))).toEqual([
      ['ann:', bob, bob],
    ]);
  });

  it('start with a random side, and then with whichever ran out first', async () => {
    const others = { cat: { side: 'a', at: [0, 3], ...armed } };
    const starters = [new Set(), new Set()];
    for (const seed of '12345678') {
      const rounds = await turnsOf(duel({ others, rounds: 2, first: null }), seed);
      for (const [round, [first]] of rounds.entries()) starters[round].add(first);
    }
    expect(starters).toEqual([new Set([ann, bob]), new Set([bob])]);
  });

  it('start with the side that ran out, though the other passes straight after', async () => {
    // Ann is Weary and has one shot. Whoever starts, she is Exhausted before Bob, who shoots once, comes to pass.
    const b = [{ action: 'open-fire', when: 'fatigue == 0' }];
    const starters = [new Set(), new Set()];
    for (const seed of '12345678') {
      const rounds = await turnsOf(duel({ b, ann: { fatigue: 1 }, rounds: 2, first: null }), seed);
      for (const [round, [first]] of rounds.entries()) starters[round].add(first);
    }
    expect(starters).toEqual([new Set([ann, bob]), new Set([ann])]);
  });

  it('count the one that ends the battle', () =>
    expectTrial(battle({ bob: { health: 1, endurance: 3 } }), [misses(3), hits(3)], { 'a.wins': 1, 'ann.turns': 2 }));

  it('cannot be passed in a script', () =>
    expectRefused(table({ steps: [{ actor: 'ann', action: 'pass' }] }), /Only a battle/));
});

describe('Fatigue', () => {
  it('is always enforced, and a Weary model has one Action', () =>
    expectTrial(battle({ ann: { fatigue: 1 }, rounds: 2 }), misses(9), { 'ann.attacks': 3, 'ann.turns': 3 }));

  it('from Suppress costs the Target an Action', () => {
    const scenario = duel({ gun: { 'critical-effect': 'Suppress (1)' }, ann: { luck: 1, cover: true } });
    // Ann: a Luck Hit, two misses, Fortune misses, and a 9 suppresses. Bob's one shot. Ann again, with a die for Harm.
    return expectTrial(scenario, [1, misses(3), 9, misses(3), misses(4)], { 'bob.attacks': 1, 'bob.suppressed': 1 });
  });

  it('from Confusion costs an Action, and an Exhausted model Flees', async () => {
    const scenario = (fatigue) =>
      duel({
        ann: { fatigue: 1, cover: true },
        bob: { health: 1, endurance: 3 },
        others: { dan: { side: 'b', at: [12, 0], fatigue, ...armed } },
      });
    await expectTrial(scenario(0), [hits(3), misses(2), misses(3)], { 'dan.attacks': 1, 'dan.confused': 1 });
    await expectTrial(scenario(2), [hits(3), misses(2)], { 'dan.fled': 1, 'a.wins': 1, 'battle.cut-off': 0 });
  });

  it('pays for Aim, which a Weary model cannot afford', async () => {
    const a = [
      { action: 'open-fire', aim: true },
      { action: 'open-fire', aim: false },
    ];
    const gun = { traits: ['Aim (+2)'] };
    await expectTrial(battle({ a, gun }), misses(5), { 'ann.attacks': 1, 'ann.aims': 1 });
    await expectTrial(battle({ a, gun, ann: { fatigue: 1 } }), misses(3), { 'ann.attacks': 1, 'ann.aims': 0 });
  });

  it('pays for support, up to Charisma, from friends who see the Target', async () => {
    const others = { cat: { side: 'a', at: [0, 3], ...armed }, dot: { side: 'a', at: [0, -3], ...armed } };
    const scenario = (more) =>
      battle({ a: [], tactics: { ann: [{ action: 'open-fire', supporters: 5 }] }, others, ...more });
    await expectTrial(scenario(), misses(10), { 'ann.bonus-dice': 4 });
    await expectTrial(scenario({ ann: { charisma: 1 } }), misses(8), { 'ann.bonus-dice': 2 });
    const terrain = [{ from: [2, 1], to: [2, 5], 'blocks-sight': true }];
    await expectTrial(scenario({ terrain }), misses(8), { 'ann.bonus-dice': 2 });
  });
});

describe('a charge', () => {
  const a = ['brawl', { action: 'get-moving', charge: true }];
  const charger = (x, more = {}) => battle({ a, bob: { at: [x, 0] }, ...more, gun: { ...melee, ...more.gun } });

  it('earns a die, or two with Wind Up, in that Turn only', async () => {
    await expectTrial(charger(8), misses(4), { 'ann.attacks': 1 });
    await expectTrial(charger(8, { gun: { traits: ['Wind Up'] }, rounds: 2 }), misses(5 + 3 + 3), {
      'ann.bonus-dice': 2,
    });
  });

  it('earns nothing when the Brawl comes in a later Turn', () =>
    expectTrial(charger(8, { rules: { turn: { actions: 1 } } }), misses(3), { 'ann.bonus-dice': 0, 'ann.turns': 2 }));

  it('reaches 8", or 12" in a hurry that leaves no Fatigue to Brawl', async () => {
    await expectTrial(charger(8.1), [], { 'ann.engaged': 0 });
    const hurried = ['brawl', { action: 'get-moving', charge: true, hurry: true }];
    await expectTrial(charger(12, { a: hurried }), [], { 'ann.engaged': 1, 'ann.attacks': 0 });
    await expectTrial(charger(12.1, { a: hurried }), [], { 'ann.engaged': 0 });
  });

  it('is halved by uneven ground', () =>
    expectTrial(charger(4.1, { terrain: [{ at: [2, 0], radius: 1, uneven: true }] }), [], { 'ann.engaged': 0 }));

  it('is kept off by a screen, but not by those beside the Target', async () => {
    const a = [{ action: 'get-moving', charge: true, target: 'bob' }];
    const pair = (x, y) => ({ dan: { side: 'b', at: [x, y] }, eve: { side: 'b', at: [x, -y] } });
    await expectTrial(charger(8, { a, others: pair(2, 0.5) }), [], { 'ann.engaged': 0 });
    await expectTrial(charger(8, { a, others: pair(8, 0.5) }), [], { 'bob.engaged': 1 });
  });

  it('stops a shooter, who must Back Off first', () => {
    const scenario = duel({
      a: [{ action: 'get-moving', charge: true }],
      b: ['open-fire', 'back-off'],
      bob: { at: [8, 0] },
    });
    // One shot of 3 dice, and 1 for Wide Open.
    return expectTrial(scenario, misses(4), { 'bob.actions': 2, 'bob.turns': 1 });
  });
});

describe('a move', () => {
  async function placesAfter(scenario) {
    const plan = await planOf(scenario);
    const { state } = watch(plan, '1');
    return Object.fromEntries(plan.world.fighters.map(({ id, at }) => [id, at.describe(state)]));
  }

  it('that falls short of contact stops more than 1" off', async () => {
    const scenario = battle({
      a: [{ action: 'get-moving', 'stop-at': 0 }],
      ann: { fatigue: 1 },
      bob: { at: [8.5, 0] },
    });
    expect((await placesAfter(scenario)).ann).toBe('[7.49, 0]');
  });

  it('brings along the friends in the Control Area that can pay for it', async () => {
    const friend = (x, fatigue) => ({ side: 'a', at: [x, 0], fatigue, ...armed });
    const others = { near: friend(-6, 0), far: friend(-6.5, 0), weary: friend(-3, 1) };
    const moved = (hurry) => {
      const ann = [{ action: 'get-moving', friends: true, hurry, when: 'fatigue == 0' }];
      return placesAfter(battle({ a: [], tactics: { ann }, others, bob: { at: [40, 0] } }));
    };
    expect(await moved(false)).toMatchObject({ ann: '[8, 0]', near: '[2, 0]', far: '[-6.5, 0]', weary: '[5, 0]' });
    expect(await moved(true)).toMatchObject({ ann: '[12, 0]', near: '[6, 0]', weary: '[-3, 0]' });
  });

  it('costs a friend that comes along a Fatigue, and no Turn', () => {
    const ann = [{ action: 'get-moving', friends: true, when: 'fatigue == 0' }];
    const others = { cat: { side: 'a', at: [0, 2], ...armed } };
    const scenario = battle({ a: [{ action: 'patch-up' }], tactics: { ann }, others, bob: { at: [40, 0] } });
    return expectTrial(scenario, [], { 'cat.actions': 1, 'cat.turns': 1 });
  });

  it('has one purpose', () =>
    expectRefused(battle({ a: [{ action: 'get-moving', charge: true, away: true }] }), /only one of/));
});

describe('terrain', () => {
  const wall = (keys) => [{ from: [5, -2], to: [5, 2], ...keys }];
  const bob = { cover: false };

  it('withholds the Wide Open die, in a script too', async () => {
    await expectTrial(battle({ bob }), misses(8), { 'ann.bonus-dice': 2 });
    await expectTrial(battle({ bob, terrain: wall({ cover: true }) }), misses(6), { 'ann.bonus-dice': 0 });
    await expectTrial({ ...table({ bob }), terrain: wall({ cover: true }) }, misses(3), { 'ann.bonus-dice': 0 });
  });

  it('hides a Target, but not an Area point unless that must be visible', async () => {
    const terrain = wall({ 'blocks-sight': true });
    const gun = { traits: ['Area (2")'] };
    const rules = { area: { 'needs-visible-point': true } };
    for (const [make, shots] of [
      [battle, 2],
      [table, 1],
    ]) {
      await expectTrial({ ...make(), terrain }, [], { 'ann.attacks': 0 });
      await expectTrial({ ...make({ gun }), terrain }, misses(3 * shots), { 'ann.attacks': shots });
      await expectTrial({ ...make({ gun, rules }), terrain }, [], { 'ann.attacks': 0 });
    }
  });
});

describe('victory', () => {
  const bob = { health: 1, endurance: 3 };
  const crew = (side, count) =>
    Object.fromEntries(
      Array.from({ length: count }, (_, i) => [`${side}${i}`, { side, at: [side === 'a' ? -50 : 60, i] }]),
    );

  it.each([
    [2, 3, 'b.wins'],
    [3, 3, 'battle.draw'],
    [3, 2, 'a.wins'],
  ])('goes by the share lost: one of %i against one of %i is %s', (ours, theirs, result) => {
    const others = {
      cat: { side: 'a', at: [-1, 5], ...bob, cover: true },
      dan: { side: 'b', at: [-1, 10], fatigue: 1, ...armed },
    };
    const rest = { ...crew('a', ours - 2), ...crew('b', theirs - 2) };
    const tactics = { ann: [{ action: 'open-fire', target: 'bob' }], dan: ['open-fire'] };
    const scenario = battle({ a: [], tactics, ann: { fatigue: 1 }, bob, others: { ...others, ...rest } });
    return expectTrial(scenario, hits(6), { [result]: 1, 'battle.cut-off': 1 });
  });
});
