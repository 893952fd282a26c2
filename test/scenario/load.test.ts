import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readScenario } from '../../src/scenario/load.js';
import { DUEL, fighter, folderWith, problems, problemsIn, read, setupsOf, weapon } from './support.js';

const COUNTERED = DUEL.replace('target: bob', 'target: bob, reaction: counter');
const VOLLEY = 'game: dice\nvalues: { shots: 6 }\nrolls: { hits: (shots)d6>=4 }\n';

describe('a scenario', () => {
  it('fills in profiles and defaults', async () => {
    const scenario = await read(DUEL);
    expect(scenario).toMatchObject({
      id: 'duel',
      title: 'duel',
      variants: ['default'],
      baseline: 'default',
      warnings: [],
    });
    expect(scenario).not.toHaveProperty('seed');
    const [setup] = setupsOf(scenario);
    expect(fighter(setup, 'ann')).toMatchObject({ at: [0, 0], base: 0, cost: 0, weapons: ['blade'] });
    expect(fighter(setup, 'bob')).toMatchObject({ cost: 75, keys: { toughness: 5, wounds: 12, cover: false } });
    expect(setup.weapons.map(({ id }) => id)).toEqual(['blade', 'legionary-hammer']);
    expect(JSON.parse(JSON.stringify(setup))).toEqual(setup);
  });

  it.each([
    ['seed: 0', { seed: '0' }],
    ['seed: 007', { seed: '007' }],
    ['title:\ndescription: ""', { title: 'duel' }],
    ['title: |\n  two\n  lines', { title: 'two lines' }],
    ['title: 1.10', { title: '1.10' }],
    ['trials: 1,000,000', { trials: 1e6 }],
    ['trials: 1e7', { trials: 1e7 }],
    ['precision: 0.1%', { precision: 0.001 }],
    ['version: 1\nrules:\nvariants:\nsweep:', { variants: ['default'], axes: [] }],
  ])('reads %s', async (line, expected) => {
    expect(await read(DUEL + line)).toMatchObject(expected);
  });

  it('takes keys and names in any letter case or spacing, and aliases', async () => {
    const [setup] = setupsOf(
      await read(`Game: WAR CRY
Rules: { Take Cover: {}, COUNTER: { Miss Damage: 1 } }
Fighters:
  Sgt. Stone: { Side: Red Team, Profile: PREYTAKER, T: 6+, Points: 90, starting_damage: 1 }
  007: { side: 2, at: [–1", 0], profile: IronLegionary }
Steps: [{ Actor: sgt stone, Action: Attack, Weapon: Sawtooth Blade, Target: 007, Reaction: Counter }]`),
    );
    expect(setup.rules.counter).toEqual({ missDamage: 1 });
    expect(setup.fighters).toMatchObject([
      { id: 'sgt-stone', name: 'Sgt. Stone', side: 'red-team', cost: 90, keys: { toughness: 6, startingDamage: 1 } },
      { id: '007', side: '2', at: [-1, 0] },
    ]);
    expect(setup.steps).toMatchObject([{ actor: 'sgt-stone', options: { weapon: 'sawtooth-blade', target: '007' } }]);
  });

  it("follows profile chains, and merges a fighter's rules knob by knob", async () => {
    const [setup] = setupsOf(
      await read(`${DUEL.replace('profile: iron-legionary', 'profile: elder, rules: { counter: { one-damage: 9 } }')}
profiles:
  elder: { profile: dominar, wounds: 30, runemarks: null, rules: { counter: { miss-damage: 1, one-damage: 1 } } }
  dominar: { profile: dominar, move: 6 }`),
    );
    expect(fighter(setup, 'bob')).toMatchObject({
      cost: 170,
      keys: { move: 6, toughness: 4, wounds: 30, runemarks: [] },
      rules: { counter: { missDamage: 1, oneDamage: 9 } },
    });
  });

  it.each(['constructor', '__proto__', 'toString', 'hasOwnProperty'])(
    'is not troubled by the name %s',
    async (name) => {
      const text = `${DUEL.replaceAll('ann', name).replaceAll('blade', name)}variants: { ${name}: {} }
sweep: { ${name}: { ${name}: { fighters.${name}.wounds: 3 } } }
metrics: [{ name: ${name}, of: ${name}.hits }]`;
      const { cases, metrics } = await read(text);
      expect(Object.entries(cases[0].parameters)).toEqual([[name, name]]);
      expect(cases[0].setups[0].fighters[0]).toMatchObject({ name, keys: { wounds: 3 } });
      expect(metrics[0].name).toBe(name);
      expect(await problems(DUEL.replace('side: a', `side: a, ${name}: 1`))).toHaveLength(1);
      expect(await problems(DUEL, `fighters.ann.${name}.x=1`)).toHaveLength(1);
    },
  );

  it('reads loops and conditions', async () => {
    const loop = '  - { repeat: 3, until: bob.out-of-action, steps: [{ action: end-round, when: ann.hits > 1 }] }';
    const [setup] = setupsOf(await read(DUEL + loop));
    expect(setup.steps[1]).toMatchObject({
      repeat: 3,
      until: 'bob.out-of-action',
      steps: [{ action: 'end-round', when: 'ann.hits > 1', path: ['steps', 1, 'steps', 0] }],
    });
  });
});

describe('include', () => {
  it('is relative to the including file, and the file has the last word key by key', async () => {
    const folder = folderWith({
      'lib/base.yaml': 'weapons: { blade: { cost: 5, attacks: 9 }, axe: { profile: skypike, cost: 1 } }',
      'lib/one.yaml': 'include: base.yaml\nweapons: { Axe: { points: 2 } }',
      'lib/two.yaml': 'include: [base.yaml]\nrules: { cover: { toughness-bonus: 2 } }',
      'duel.yaml': `${DUEL.replace('[blade]', '[blade, axe]')}include: [lib/one.yaml, lib\\two.yaml]`,
    });
    const [setup] = setupsOf(await readScenario({ file: join(folder, 'duel.yaml') }));
    expect(weapon(setup, 'blade')).toMatchObject({ cost: 5, keys: { attacks: 4 } });
    expect(weapon(setup, 'axe').cost).toBe(2);
    expect(setup.rules).toEqual({ cover: { toughnessBonus: 2 } });
  });

  it.each([
    ['profiles:\n  unused: { wounds: many }', /lib\.yaml:2:21: wounds: "many" is not a number/],
    ['include: duel.yaml', /lib\.yaml:1:10: .*includes itself/],
    ['include: gone.yaml', /lib\.yaml:1:10: Cannot read .*no such file/],
    ['fighters: [', /lib\.yaml:1:\d+: This cannot be read/],
  ])('blames the included file for %j', async (content, message) => {
    const file = join(folderWith({ 'lib.yaml': content }), 'duel.yaml');
    const found = await problemsIn(readScenario({ file, text: `${DUEL}include: [lib.yaml]` }));
    expect(found).toEqual([expect.stringMatching(message)]);
  });
});

describe('metrics', () => {
  const names = async (text) => (await read(text)).metrics.map(({ name }) => name);

  it('says what each one is', async () => {
    const { metrics } = await read(`${DUEL}metrics:
  - bob.out-of-action
  - { name: kills, of: bob.out-of-action, given: ann.hits >= 1 }
  - { of: ann.damage-dealt, per: bob.cost }
  - b.out-of-action
variants: { one: {}, two: { fighters.cid: { side: b, profile: dominar } } }`);
    expect(metrics).toMatchObject([
      { name: 'bob.out-of-action', kind: 'flag', phrase: 'takes bob down' },
      { name: 'kills', kind: 'flag', given: 'ann.hits >= 1' },
      { name: 'ann.damage-dealt per bob.cost', kind: 'ratio' },
      { name: 'b.out-of-action', kind: 'count' },
    ]);
  });

  it('defaults to the first actor and its target, or to a side where there is no one target', async () => {
    expect(await names(DUEL)).toEqual(['bob.damage-taken', 'bob.out-of-action', 'ann.damage-taken']);
    const ofSide = ['b.damage-taken', 'b.out-of-action', 'ann.damage-taken'];
    expect(await names(DUEL.replace(/action: attack.*bob/, 'action: wait'))).toEqual(ofSide);
    const other = 'variants: { one: {}, two: { fighters.cid: { side: b, profile: dominar }, steps.blow.target: cid } }';
    expect(await names(DUEL + other)).toEqual(ofSide);
  });
});

describe('rulings and warnings', () => {
  it('puts changed knobs first, with the variants and the fighter that play by them', async () => {
    const { rulings } = await read(`${COUNTERED}variants:
  plain: {}
  harsh: { rules.counter.mode: per-die, fighters.bob.rules.counter.one-damage: 5 }
sweep: { rules.counter.miss-damage: [1, 2] }`);
    const changed = rulings.filter((ruling) => ruling.changed);
    expect(rulings.slice(0, 3)).toEqual(changed);
    expect(changed).toMatchObject([
      { knob: 'mode', default: 'flat', values: ['per-die'], disputed: true, variants: ['harsh'] },
      { knob: 'miss-damage', default: 2, values: [1, 2], disputed: false },
      { knob: 'one-damage', values: [5], fighter: 'bob', variants: ['harsh'] },
    ]);
    expect(changed[1]).not.toHaveProperty('variants');
    expect(rulings).toContainEqual(expect.objectContaining({ knob: 'mode', values: ['flat'], variants: ['plain'] }));
  });

  it.each([
    [`${DUEL}rules: { counter: { mode: per-die } }`, [], /counter\.mode is set, but no case/],
    [COUNTERED, ['fighters.ann.rules.counter.mode=per-die'], /counter\.mode is set for ann/],
    [`${DUEL}sweep: { fighters.ann.wounds: [4, 4+] }`, [], /Sweeping fighters\.ann\.wounds changes nothing/],
    [`${DUEL}variants: { a: {}, b: { weapons.skypike.attacks: 9 } }`, [], /no fighter or step uses weapons\.skypike/],
    [`${DUEL}sweep: { fighters.ann.wounds: [4, 5] }`, ['fighters.ann.w=6'], /--set fighters\.ann\.w replaces/],
    [VOLLEY, ['rolls.hits=d6', 'values.shots=8'], /no roll or metric uses values\.shots/],
    [`${DUEL}profiles: { iron-legionary: { t: 3, w: 3 } }`, [], /replaces the game's own/],
  ])('warns of what would mislead (%#)', async (text, set, warning) => {
    expect((await read(text, ...set)).warnings).toEqual([expect.stringMatching(warning)]);
  });

  it.each([
    [VOLLEY, ['values.Shots=8']],
    [VOLLEY, ['values.to hit=3', 'rolls.hits=(shots)d6>=To-Hit']],
    [`${VOLLEY}metrics: [hits >= needed]`, ['values.needed=2']],
  ])('does not warn of a value that is used (%#)', async (text, set) => {
    expect((await read(text, ...set)).warnings).toEqual([]);
  });
});

describe('expect', () => {
  const STUDY = `${DUEL}variants: { as written: {}, +1: { weapons.blade.attacks: 5 } }
sweep: { fighters.bob.toughness: [3, 4] }
metrics: [bob.out-of-action, ann.hits >= 3]
expect:
`;

  it('is kept with its names resolved', async () => {
    const { expectations } =
      await read(`${STUDY}  - { metric: ann.hits>=3, At Most: 40%, where: { fighters.bob.toughness: 3+ } }
  - { metric: bob.out-of-action, variant: +1, against: As-Written, change: [-0.15, 0] }`);
    expect(expectations).toMatchObject([
      { metric: 'ann.hits >= 3', atMost: 0.4, where: { 'fighters.bob.toughness': [3] }, place: { line: 13 } },
      { variant: '+1', against: 'as written', change: [-0.15, 0], where: {} },
    ]);
  });

  it.each([
    ['metric: ann.hits <= 3, at-most: 1', /no entry of "metrics" called "ann.hits <= 3"/],
    ['metric: bob.out-of-action, variant: -1, at-most: 1', /no variant called "-1"/],
    ['metric: bob.out-of-action', /needs a limit/],
    ['metric: bob.out-of-action, betwen: [0, 1]', /Did you mean "between"/],
    ['metric: bob.out-of-action, between: [1, 0]', /lower value comes first/],
    ['metric: bob.out-of-action, at-most: 1, where: { fighters.bob.toughness: 9 }', /is never 9/],
    ['metric: bob.out-of-action, at-most: 1, where: { fighters.bob.tougness: 3 }', /Did you mean/],
    ['metric: bob.out-of-action, variant: as written, ratio: [1, 2]', /with itself/],
  ])('refuses { %s }', async (line, message) => {
    expect(await problems(`${STUDY}  - { ${line} }`)).toEqual([expect.stringMatching(message)]);
  });
});

describe('the manual', () => {
  it('has examples that load', async () => {
    const page = readFileSync(new URL('../../docs/look-up/scenarios.md', import.meta.url), 'utf8');
    const [whole, steps, sweep] = [...page.matchAll(/```yaml\n(.*?)```/gs)].map(([, example]) => example);
    const table = whole.slice(0, whole.indexOf('steps:'));
    expect((await read(whole)).cases).toHaveLength(10);
    expect((await read(table + steps)).cases).toHaveLength(1);
    expect((await read(whole.slice(0, whole.indexOf('sweep:')) + sweep)).cases).toHaveLength(12);
  });
});
