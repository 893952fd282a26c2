import { describe, expect, it } from 'vitest';
import { isPlayable } from '../../../src/engine/rules/play.js';
import { loadGame } from '../../../src/games/registry.js';
import { replay, run } from '../../../src/index.js';
import { fight } from '../../support/fight.js';
import { COUNTER_DUEL, SMALL_BATTLES, withBattle } from '../../support/small-battles.js';

const necromunda = await loadGame('necromunda');

const meansOf = async (scenario, options = {}) => {
  const { scenarios } = await run(scenario, { threads: 1, trials: 400, ...options });
  return scenarios[0].cases.map(({ metrics }) => Object.values(metrics).map(({ mean }) => mean));
};

const CREWS = {
  warcry: ['preytaker', 'judicator'],
  necromunda: ['orlock-gunner', 'orlock-greenhorn'],
  'fallout-factions': ['pack-top-dog', 'operators-made-man'],
  mythras: ['goblin', 'goblin'],
  'wild-west-exodus': ['union-skirmishers', 'union-skirmishers'],
};
const crew = (game, side, names = ['x', 'y']) =>
  CREWS[game].map((profile, i) => {
    const sign = side === 'a' ? -1 : 1;
    const posse = game === 'wild-west-exodus' && { posse: `posse${i}`, models: 3 + i };
    return [`${side}${names[i]}`, { profile, side, base: 1, at: [sign * (6 + 2 * i), sign * 5 * i], ...posse }];
  });
const mirrored = (game, rest = {}) => ({
  game,
  fighters: Object.fromEntries([...crew(game, 'a'), ...crew(game, 'b')]),
  battle: {},
  metrics: ['a.score'],
  ...rest,
});

describe('the learned player', () => {
  it.each(Object.keys(CREWS))('plays %s the same under any names, and as well in any order', async (game) => {
    const typed = (a) => ({ ...mirrored(game), fighters: Object.fromEntries([...a, ...crew(game, 'b')]) });
    const [[[plain]], [[renamed]], [[reversed]]] = await Promise.all(
      [crew(game, 'a'), crew(game, 'a', ['z', 'a']), crew(game, 'a').reverse()].map((a) =>
        meansOf(typed(a), { trials: 800 }),
      ),
    );
    expect(renamed).toBe(plain);
    // A mirrored fight is even, and three standard errors of 800 battles are 0.053.
    for (const score of [plain, reversed]) expect(Math.abs(score - 0.5)).toBeLessThan(0.053);
  });

  const planted = (effects) =>
    mirrored('warcry', {
      'house-rules': { odd: { kind: 'action', cost: 'action', ...effects } },
      battle: { ban: { b: ['odd'] } },
      metrics: ['a.odd-uses', 'a.wins'],
    });

  it('uses an overwhelming house action that it has never seen', async () => {
    const [[uses, wins]] = await meansOf(planted({ target: 'enemy', range: 30, do: [{ damage: 50 }] }));
    // Each use removes one of the two enemies.
    expect(uses).toBeGreaterThan(1.8);
    expect(wins).toBeGreaterThan(0.98);
  });

  it('leaves a useless one alone', async () => {
    const [[uses]] = await meansOf(planted({ do: [{ modify: 'actor.toughness', by: -1, until: 'end-round' }] }));
    expect(uses).toBe(0);
  });

  it('refuses more free rules than it can keep track of', async () => {
    const free = { kind: 'action', cost: 'free', do: [{ modify: 'actor.toughness', by: 1, until: 'end-round' }] };
    const rules = Object.fromEntries(Array.from({ length: 29 }, (_, i) => [`free${i}`, free]));
    await expect(meansOf(mirrored('warcry', { 'house-rules': rules }))).rejects.toThrow(
      /more than the limit of 28 rules that cost nothing/,
    );
  });

  /** How often a hero uses each line, against a foe with the same card who does nothing. */
  const usesBy = async (game, card, gap, battle, own = {}) => {
    const fighters = { hero: { ...card, ...own, side: 'a', at: [0, 0] }, foe: { ...card, side: 'b', at: [gap, 0] } };
    const scenario = { game, fighters, battle: { first: 'a', tactics: { b: [] }, ...battle }, metrics: ['a.wins'] };
    const { scenarios } = await run(scenario, { threads: 1, trials: 50 });
    return Object.fromEntries(
      scenarios[0].cases[0].tactics.filter(({ owner }) => owner === 'a').map(({ label, uses }) => [label, uses]),
    );
  };
  const GUNNER = { profile: 'orlock-gunner', weapons: ['laspistol'] };

  it('aims only when it can then shoot', async () => {
    const aimsAt = async (gap) => (await usesBy('necromunda', GUNNER, gap, { rounds: 1, ban: ['move', 'charge'] })).aim;
    // A laspistol reaches 12 inches.
    expect([await aimsAt(10), await aimsAt(20)]).toEqual([1, 0]);
  });

  it('stands up, and does not crawl, when it must gain ground', async () => {
    const uses = await usesBy('necromunda', { ...GUNNER, weapons: ['sword'] }, 40, { rounds: 3 }, { status: 'pinned' });
    expect([uses['stand-up'], uses.crawl]).toEqual([1, 0]);
  });

  it('reloads a bow, though it has a dagger to hand', async () => {
    const uses = await usesBy('mythras', { profile: 'goblin', weapons: ['bow', 'dagger'] }, 30, { rounds: 3 });
    expect(uses['ready-item']).toBeGreaterThan(1);
    expect(uses.attack).toBeGreaterThan(1);
  });

  it('knows that an Area weapon can harm from where it stands, and so need not close in', async () => {
    const weapons = { mortar: { type: 'heavy', range: 30, test: '4S', traits: ['Area (2")'] } };
    const card = (side, x) => ({ profile: 'super-mutant-brute', weapons: ['mortar'], side, at: [x, 0], base: 1 });
    const fighters = { hero: card('a', 0), foe: card('b', 25) };
    const battle = { rounds: 3, tactics: { b: [] } };
    const told = JSON.stringify(
      await replay({ game: 'fallout-factions', weapons, fighters, battle, metrics: ['a.wins'] }),
    );
    expect(told).toMatch(/chose Open Fire/);
    expect(told).not.toMatch(/the need to press on/);
  });

  const mythrasReplays = (cards, count) => {
    const fighters = Object.fromEntries(
      Object.entries(cards).map(([side, card], i) => [`${side}x`, { ...card, side, base: 1, at: [6 * i, 0] }]),
    );
    const scenario = { game: 'mythras', fighters, battle: { rounds: 3 }, metrics: ['a.wins'] };
    return Promise.all(
      Array.from({ length: count }, async (_, i) => JSON.stringify(await replay(scenario, { trial: i + 1 }))),
    );
  };

  it('does not take a blow at the end of a walk for a shot', async () => {
    const told = (
      await mythrasReplays({ a: { profile: 'knight', count: 5 }, b: { profile: 'goblin', count: 6 } }, 4)
    ).join();
    expect(told).toMatch(/chose Attack with/);
    expect(told).not.toMatch(/friends in the line of fire|friends beside the target/);
  });

  it('does not ward with the weapon that it is about to strike with', async () => {
    const card = { profile: 'goblin', weapons: ['heater'] };
    const told = (await mythrasReplays({ a: card, b: card }, 4)).join();
    const deeds = told.match(/\b[ab]x: [A-Z][\w ]+/g).join('; ');
    expect(deeds).toMatch(/ax: Attack with Heater/);
    expect(deeds).not.toMatch(/([ab]x): Ward Location with Heater; \1: Attack/);
  });

  it('gives a free action no reason that belongs to the action after it', async () => {
    const told = (await mythrasReplays({ a: { profile: 'knight' }, b: { profile: 'goblin' } }, 1)).join();
    expect(told).toMatch(/chose Ward Location with \w+ first, as it takes no action/);
    expect(told).not.toMatch(/chose Ward Location with \w+ over/);
  });

  it('backs off from a brawl to use its gun', async () => {
    const uses = await usesBy('fallout-factions', { profile: 'raider-scavver', base: 1 }, 1, { rounds: 1 });
    expect([uses['back-off'], uses.brawl]).toEqual([1, 0]);
  });

  it('takes a free boost first, however good the attack is without it', async () => {
    const boost = { kind: 'action', cost: 'free', do: [{ modify: 'actor.strength', by: 2, until: 'end-activation' }] };
    const card = (side, x) => ({ profile: 'preytaker', side, at: [x, 0], base: 1, wounds: 5 });
    const [[uses]] = await meansOf({
      ...{ game: 'warcry', 'house-rules': { boost }, fighters: { hero: card('a', 0), foe: card('b', 1) } },
      battle: { rounds: 1, first: 'a', tactics: { b: [] } },
      metrics: ['a.boost-uses'],
    });
    expect(uses).toBe(1);
  });

  it('sees what a house trait does for a weapon', async () => {
    const weapon = (damage, traits = []) => ({ range: 1, attacks: 4, strength: 4, damage, traits });
    const card = (side, x, wounds, weapons) => ({ side, at: [x, 0], move: 4, toughness: 4, wounds, weapons });
    const [[damage]] = await meansOf(
      {
        game: 'warcry',
        'house-rules': { keen: { kind: 'trait', do: [{ modify: 'hit-damage', by: 10 }] } },
        weapons: { sword: weapon('2/4'), knife: weapon('1/4', ['Keen']) },
        fighters: { hero: card('a', 0, 20, ['sword', 'knife']), dummy: card('b', 1, 200, ['sword']) },
        battle: { rounds: 1, first: 'a', tactics: { b: [] }, ban: ['onslaught', 'rampage', 'disengage', 'move'] },
        metrics: ['dummy.damage-taken'],
      },
      { method: 'exact' },
    );
    // Two attacks of four dice. A die hits for 11 on a 4 or 5, and is a critical for 4 on a 6.
    expect(damage).toBeCloseTo((8 * (2 * 11 + 4)) / 6, 6);
  });

  it('comes to blows in a duel, though whoever closes in is struck first', async () => {
    const card = (side, x) => ({ profile: 'preytaker', side, at: [x, 0], base: 1 });
    const fighters = { hero: card('a', 0), foe: card('b', 14) };
    const [[draws]] = await meansOf({ game: 'warcry', fighters, battle: {}, metrics: ['battle.draw'] });
    expect(draws).toBeLessThan(0.25);
  });

  it.each([
    ['mythras', { profile: 'goblin' }, { profile: 'goblin' }],
    ['warcry', { profile: 'dominar' }, { profile: 'judicator' }],
  ])('closes in where standing off would not win, in %s', async (game, ours, theirs) => {
    const squad = (card, side, x) => ({ ...card, side, at: [x, 0], base: 1, count: 2 });
    const fighters = { ours: squad(ours, 'a', 0), theirs: squad(theirs, 'b', 12) };
    const [[struck]] = await meansOf({ game, fighters, battle: {}, metrics: ['a.hits > 0'] }, { trials: 100 });
    expect(struck).toBeGreaterThan(0.5);
  });

  it('fights for an objective that it is losing, though with one action it must take the first blow', async () => {
    const fighters = {
      many: { profile: 'thug', side: 'a', count: 6 },
      few: { profile: 'duellist', side: 'b', count: 3 },
    };
    const scenario = { game: './examples/games/clash.yaml', include: ['./examples/games/clash.csv'], fighters };
    const [[fell]] = await meansOf(
      { ...scenario, mission: 'hold-the-centre', metrics: ['a.survivors < 6'] },
      { trials: 50 },
    );
    expect(fell).toBeGreaterThan(0.9);
  });

  it('counts harm by a house action as gaining ground', async () => {
    const bolt = {
      kind: 'action',
      cost: 'action',
      target: 'enemy',
      range: 60,
      if: 'battle.rounds > 1',
      do: [{ damage: 50 }],
    };
    const card = (side, x) => ({ profile: 'preytaker', side, at: [x, 0], base: 1 });
    const [[wins]] = await meansOf({
      ...{ game: 'warcry', 'house-rules': { bolt }, fighters: { hero: card('a', 0), foe: card('b', 40) } },
      battle: { rounds: 2, tactics: { b: [] } },
      metrics: ['a.wins'],
    });
    expect(wins).toBe(1);
  });

  it('does not lose by being faster, where only the faster could charge from afar', async () => {
    const force = (side, sign, movement) =>
      ['knight', 'minotaur', 'minotaur'].map((profile, i) => [
        `${side}${i}`,
        { profile, side, movement, base: 1, at: [sign * 10.5, sign * 2 * i] },
      ]);
    const fighters = Object.fromEntries([...force('a', -1, 7), ...force('b', 1, 6)]);
    const [[score]] = await meansOf({ game: 'mythras', fighters, battle: {}, metrics: ['a.score'] });
    // It could always play as its twin does, and three standard errors of 400 battles are 0.075.
    expect(score).toBeGreaterThan(0.425);
  });

  // The default leaves the optional pack alone, so the search must too.
  const pack = necromunda.battle.packs.pack.filter(isPlayable).map(({ id }) => id);
  const woundedTo = (wounds) =>
    Object.fromEntries(Object.entries(COUNTER_DUEL.fighters).map(([id, card]) => [id, { ...card, wounds }]));
  const apart = ({ fighters: { one, two }, ...rest }, gap) => ({
    ...rest,
    fighters: { one, two: { ...two, at: [gap, 0] } },
  });
  it.each([
    [
      'warcry',
      withBattle(
        { ...COUNTER_DUEL, fighters: woundedTo(12) },
        { rounds: 2, ban: ['rush', 'onslaught', 'respite', 'rampage', 'wait', 'move', 'disengage'] },
      ),
    ],
    ['necromunda', withBattle(apart(SMALL_BATTLES.necromunda, 11), { ban: pack })],
    ['fallout-factions', SMALL_BATTLES['fallout-factions']],
  ])('is within 2 points of the solved best in a duel of %s', async (_game, duel) => {
    const scoreOf = async (a) => {
      const battle = { tactics: { a, b: 'simple' }, 'play-for': { a: 'a.score' } };
      const [[score]] = await meansOf({ ...withBattle(duel, battle), metrics: ['a.score'] }, { method: 'exact' });
      return score;
    };
    const [own, best] = [await scoreOf('default'), await scoreOf('best')];
    expect(best - own).toBeGreaterThanOrEqual(-1e-9);
    expect(best - own).toBeLessThanOrEqual(0.02);
  });

  const toldOf = async (scenario) =>
    JSON.stringify(await replay({ ...scenario, metrics: ['a.score'] }, { threads: 1 }));

  it('gets up when it lies too far off to strike, though it could if it stood', async () => {
    const fighters = {
      fallen: { profile: 'minotaur', side: 'a', base: 1, prone: true },
      knight: { profile: 'knight', side: 'b', base: 1, at: [7, 0] },
    };
    const told = await toldOf({ game: 'mythras', fighters, battle: { rounds: 1, tactics: { b: ['dither'] } } });
    expect(told).toContain('fallen: Regain Footing');
  });

  it('closes in with both actions under fire, when a charge would not reach', async () => {
    const fighters = {
      axe: { profile: 'goliath-bruiser', side: 'a', base: 1, weapons: ['axe'] },
      gun: { profile: 'orlock-gunner', side: 'b', base: 1, at: [12, 0], weapons: ['autogun'] },
    };
    const told = await toldOf({ game: 'necromunda', fighters, battle: { rounds: 1, first: 'a' } });
    expect(told.match(/axe: Move/g)).toHaveLength(2);
  });

  it('goes round a wall that hides its target, and does not back out of range', async () => {
    const fighters = {
      archer: { profile: 'judicator', side: 'a', base: 1 },
      far: { profile: 'iron-legionary', side: 'b', base: 1, at: [19, 0] },
    };
    const terrain = [{ from: [2, -3], to: [2, 3], 'blocks-sight': true, impassable: true }];
    const told = await toldOf({ game: 'warcry', fighters, terrain, battle: { rounds: 4, tactics: { b: ['wait'] } } });
    expect(told).toContain('archer: Attack');
    expect(told).not.toContain('archer: Move away');
  });

  it('spends on Rush where two moves would stop just short of a prize', async () => {
    const fighters = {
      runner: { profile: 'iron-legionary', side: 'a', base: 1, at: [1, 11] },
      far: { profile: 'iron-legionary', side: 'b', base: 1, at: [29, 1] },
    };
    // Two moves of 4 leave it 1 short, and Rush adds 1 to each. Six dice show a double 98% of the time.
    const mission = { like: 'loot', objectives: { crate: { at: [11.5, 11], radius: 1, carried: true } } };
    const battle = { rounds: 1, tactics: { b: ['wait'] } };
    const [[carrying]] = await meansOf({ game: 'warcry', fighters, mission, battle, metrics: ['a.wins'] });
    expect(carrying).toBeGreaterThan(0.9);
  });

  it('says in a replay what it chose, over what, and why', async () => {
    const told = JSON.stringify(await replay(mirrored('necromunda'), { threads: 1 }));
    expect(told).toMatch(/ax chose [^"]+ over [^"]+, mainly for [^"]+\./);
  });

  it('refuses a line after it, which could never be reached', async () => {
    await expect(meansOf(mirrored('warcry', { battle: { tactics: ['default', 'wait'] } }))).rejects.toThrow(
      /Nothing can follow "default"/,
    );
  });
});

describe('a Mythras fighter who walks past a waiting enemy', () => {
  it('goes on where a wall stands between them', async () => {
    const goblin = (side, at) => ({ profile: 'goblin', side, at, 'luck-points': 0 });
    const { place } = await fight({
      game: 'mythras',
      fighters: { walker: goblin('a', [0, 0]), watcher: goblin('b', [2, 1.5]) },
      terrain: [{ from: [-9, 0.7], to: [12, 0.7], impassable: true, 'blocks-sight': true }],
      battle: {
        ...{ rounds: 2, first: 'b' },
        tactics: { a: [{ action: 'move', point: [4, 0] }], b: [{ reaction: 'interrupt' }, 'delay'] },
      },
    });
    expect(place('walker')).toEqual([4, 0]);
  });
});
