const pair = (game, one, two, gap, battle = {}, rest = {}) => ({
  game,
  fighters: { one: { side: 'a', at: [0, 0], ...one }, two: { side: 'b', at: [gap, 0], ...two } },
  battle: { rounds: 1, first: 'a', ...battle },
  metrics: ['a.wins', 'b.wins'],
  ...rest,
});

/** For each game, a battle that is small enough to solve with every choice left open. */
export const SMALL_BATTLES = {
  warcry: pair(
    'warcry',
    { profile: 'plains-runner', wounds: 4 },
    { profile: 'plains-runner', wounds: 4 },
    3,
    {},
    { rules: { initiative: { dice: 2 } } },
  ),
  necromunda: pair(
    'necromunda',
    { profile: 'orlock-gunner', weapons: ['lasgun'] },
    { profile: 'orlock-greenhorn', weapons: ['laspistol'] },
    6,
  ),
  'fallout-factions': pair('fallout-factions', { profile: 'operators-scavver' }, { profile: 'raider-psycho' }, 6),
  mythras: pair(
    'mythras',
    { profile: 'goblin', weapons: ['shortsword'], 'action-points': 1, 'luck-points': 0 },
    { profile: 'goblin', weapons: ['shortsword'], 'action-points': 0, 'luck-points': 0 },
    1,
  ),
  'wild-west-exodus': pair(
    'wild-west-exodus',
    { profile: 'union-skirmishers', models: 1 },
    { profile: 'union-skirmishers', models: 1 },
    8,
  ),
};

/** The scenario with these keys of its battle changed. */
export const withBattle = (scenario, keys) => ({ ...scenario, battle: { ...scenario.battle, ...keys } });

/** The duel whose figures an independent calculator gives: b wins 42.05% with no Counter, and 43.76% at best. */
export const COUNTER_DUEL = {
  game: 'warcry',
  weapons: {
    sword: { range: 1, attacks: 4, strength: 4, damage: '2/4' },
    axe: { range: 1, attacks: 3, strength: 4, damage: '2/5' },
  },
  fighters: {
    duellist: { side: 'a', at: [0, 0], move: 4, toughness: 4, wounds: 20, weapons: ['sword'] },
    brute: { side: 'b', at: [1, 0], move: 4, toughness: 4, wounds: 22, weapons: ['axe'] },
  },
  battle: {
    rounds: 50,
    first: 'random',
    tactics: { a: ['attack'], b: [{ reaction: 'counter', when: 'best' }, 'attack'] },
  },
  metrics: ['b.wins'],
};
