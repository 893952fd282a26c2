import { describe, expect, test } from 'vitest';
import { traits } from '../../../src/index.js';
import { workplace } from '../../support/cli.js';

const trait = (...effects) => ({ kind: 'trait', do: effects });
const oneDie = { 'add-dice': 'hit-roll', by: 1 };
const oneDamage = [
  { modify: 'hit-damage', by: 1 },
  { modify: 'crit-damage', by: 1 },
];

/** Two attacks in one round, at a dummy that does nothing. Each die deals 1 damage on a 4+. */
const dummy = (study, wounds = 1) => ({
  game: 'warcry',
  'house-rules': {
    idle: trait({ modify: 'hit-damage', by: 0 }),
    extra: trait(oneDie),
    spare: trait(oneDie),
    heavy: trait(...oneDamage),
    brutal: trait(...oneDamage),
  },
  weapons: { club: { range: 1, attacks: 1, strength: 4, damage: '1/1' } },
  profiles: { thug: { move: 4, toughness: 4, wounds: 10 }, dummy: { move: 4, toughness: 4, wounds } },
  traits: {
    ...{ weapon: 'club', wielder: 'thug', targets: ['dummy'], distances: [0], models: [1] },
    ...{ passive: true, rounds: 2, tactics: ['attack'], ...study },
  },
});
const named = (results, name) => results.traits.find((each) => each.name.toLowerCase() === name.toLowerCase());
const holds = ({ interval: [low, high] }, truth) => low <= truth && truth <= high;

describe.each(['exact', 'monte-carlo'])('by %s', (method) => {
  const options = { method, threads: 1, ...(method !== 'exact' && { trials: 6000 }) };
  const recovers = (estimate, truth) => {
    if (method === 'exact') expect(estimate.mean).toBeCloseTo(truth, 9);
    else expect(holds(estimate, truth), JSON.stringify({ estimate, truth })).toBe(true);
    expect(estimate.interval[1] - estimate.interval[0]).toBeLessThan(0.06);
  };

  test('nothing is worth nothing, a die is worth a die, and twins tie', async () => {
    const results = await traits(dummy({ try: ['idle', 'extra', 'spare'] }), options);
    expect(named(results, 'idle')).toMatchObject({ verdict: 'nothing', worth: { mean: 0 }, rate: { mean: 0 } });
    // A second round is needed if every die of the first misses: 1/4 with two dice, 1/16 with four, 1/64 with six.
    recovers(results.base, 1 + 1 / 4);
    recovers(named(results, 'extra').worth, 1 / 4 - 1 / 16);
    recovers(named(results, 'extra').rate, 1);
    expect(results.traits.map(({ lead }) => lead?.tied)).toEqual([true, false, undefined]);
    const twins = results.pairs.at(-1);
    expect(twins.verdict).toBe('less');
    recovers(twins.together, 1 / 4 - 1 / 64);
    recovers(twins.extra, 1 / 4 - 1 / 64 - 2 * (3 / 16));
    expect(results.pairs[0].verdict).toBe('additive');
  });

  test('two traits that reach a threshold only together are worth more than their sum', async () => {
    // Five wounds fall in one round only to two hits of 3.
    const { pairs, traits: ranked } = await traits(dummy({ try: ['heavy', 'brutal'] }, 5), options);
    expect(ranked.map(({ verdict }) => verdict)).toEqual(['nothing', 'nothing']);
    expect(pairs[0].verdict).toBe('more');
    recovers(pairs[0].extra, 1 / 4);
  });

  test('a trait that is taken away is worth what is lost', async () => {
    const source = dummy({ 'take-away': true });
    source.weapons.club.traits = ['extra', 'spare'];
    const results = await traits(source, options);
    recovers(named(results, 'extra').worth, 1 / 16 - 1 / 64);
    recovers(named(results, 'extra').rate, 1);
    recovers(results.pairs[0].together, 1 / 4 - 1 / 64);
  });
});

test.each([
  ['hunting-rifle', 'raider-veteran', 'operators-scavver', 12, ['Aim (+3)', 'Fast', 'Maim']],
  ['machete', 'super-mutant-brute', 'super-mutant-brute', 5, ['Wind Up']],
])('traits that a lone attack would miss help a %s', async (weapon, wielder, target, distance, tried) => {
  const study = { weapon, wielder, try: tried, targets: [target], distances: [distance], models: [1], pairs: false };
  const results = await traits(
    { game: 'fallout-factions', traits: study },
    { method: 'monte-carlo', trials: 3000, threads: 1 },
  );
  expect(results.traits.map(({ verdict }) => verdict)).toEqual(tried.map(() => 'helps'));
});

test('Aim is used where it pays, though the default tactics would not, and left where it does not', async () => {
  const study = { weapon: 'hunting-rifle', try: ['Aim (+2)'], distances: [18], models: [1] };
  const targets = ['operators-scavver', 'raider-veteran'];
  const worths = async (more) => {
    const source = { game: 'fallout-factions', traits: { ...study, targets, ...more } };
    const results = await traits(source, { method: 'monte-carlo', trials: 6000, threads: 1 });
    return results.traits[0].fights;
  };
  const aim = { action: 'open-fire', 'long-shots': false, target: 'most-promising', when: 'caught >= 1', aim: true };
  const [chosen, always] = await Promise.all([worths({}), worths({ tactics: [aim, 'default'] })]);
  expect(always.map(({ verdict }) => verdict)).toEqual(['helps', 'hurts']);
  expect(chosen[0]).toEqual(always[0]);
  expect(chosen[1].verdict).not.toBe('hurts');
});

test('the command writes the same bytes on any number of threads', async () => {
  const { steelyard } = workplace({ 'club.json': dummy({ try: ['extra', 'heavy'], passive: false, rounds: 6 }, 4) });
  const flags = ['--json', '--method', 'monte-carlo', '--trials', '2000', '--threads'];
  const [one, two] = await Promise.all(['1', '2'].map((count) => steelyard('traits', 'club.json', ...flags, count)));
  expect(JSON.parse(one.stdout).traits).toHaveLength(2);
  expect(two.stdout).toBe(one.stdout);
});

test.each([
  ['try: [Peirce]', /^bad\.yaml:4:9: .*Pierce/],
  ['try: [Fast, Fast]', /^bad\.yaml:4:15: .*listed twice/],
  ['targets: [knight]', /^bad\.yaml:4:13: .*brotherhood-knight/],
  ['unit: weight', /^bad\.yaml:4:\d+: .*not a whole-number key/],
])('%s is refused at its place', async (line, message) => {
  const text = `game: fallout-factions\ntraits:\n  weapon: hunting-rifle\n  ${line}\n`;
  const { status, stderr } = await workplace({ 'bad.yaml': text }).steelyard('traits', 'bad.yaml');
  expect(status).toBe(2);
  expect(stderr).toMatch(message);
});
