import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DUEL, fighter, problems, read, setupsOf, weapon } from './support.js';

const setupWith = async (...set) => setupsOf(await read(DUEL, ...set))[0];

describe('cases', () => {
  it('come in variant order, then sweep order, the last axis fastest', async () => {
    const scenario = await read(`${DUEL}variants: { 2: {}, 1: { weapons.blade.attacks: 1 } }
baseline: 1
sweep:
  fighters.ann.wounds: [9, 8]
  foe: { soft: { fighters.bob.t: 2 }, usual: }`);
    expect(scenario).toMatchObject({ variants: ['2', '1'], baseline: '1' });
    expect(scenario.axes).toEqual([
      { name: 'fighters.ann.wounds', values: [9, 8] },
      { name: 'foe', values: ['soft', 'usual'] },
    ]);
    const figures = setupsOf(scenario).map((setup) =>
      [
        weapon(setup, 'blade').keys.attacks,
        fighter(setup, 'ann').keys.wounds,
        fighter(setup, 'bob').keys.toughness,
      ].join(''),
    );
    expect(figures).toEqual(['492', '495', '482', '485', '192', '195', '182', '185']);
    expect(scenario.cases[6]).toMatchObject({ variant: '1', parameters: { 'fighters.ann.wounds': 8, foe: 'soft' } });
  });

  it('sweep a range with no drift, up or down', async () => {
    const tenths = fc.integer({ min: -50, max: 50 });
    await fc.assert(
      fc.asyncProperty(tenths, tenths, fc.integer({ min: 1, max: 20 }), async (from, to, step) => {
        const range = `{ from: ${from / 10}, to: ${to / 10}, step: ${step / 10} }`;
        const { axes } = await read(`${DUEL}sweep: { fighters.bob.at.0: ${range} }`);
        const length = Math.floor(Math.abs(to - from) / step) + 1;
        expect(axes[0].values).toEqual(Array.from({ length }, (_, i) => (from + i * step * Math.sign(to - from)) / 10));
      }),
      { numRuns: 40 },
    );
  });

  it('pool the axes that are averaged over', async () => {
    const scenario = await read(`${DUEL}sweep: { fighters.bob.at.0: [0, 1], fighters.bob.t: [3, 4, 5] }
average-over: fighters.bob.at.0`);
    expect(scenario.averagedOver).toEqual([{ name: 'fighters.bob.at.0', values: [0, 1] }]);
    expect(scenario.cases.map(({ parameters }) => parameters)).toEqual([3, 4, 5].map((t) => ({ 'fighters.bob.t': t })));
    expect(scenario.cases[2].setups.map((setup) => fighter(setup, 'bob'))).toMatchObject([
      { at: [0, 0], keys: { toughness: 5 } },
      { at: [1, 0], keys: { toughness: 5 } },
    ]);
  });

  it('are kept when illegal, unless all are', async () => {
    const sweep = 'sweep: { weapons.blade.range: [1, 3-20] }\n';
    const variants = 'variants: { plain: {}, countered: { steps.blow.reaction: counter } }\n';
    const { cases } = await read(DUEL + sweep + variants);
    expect(cases.map(({ setups }) => setups.length)).toEqual([1, 1, 1, 0]);
    expect(cases[3].illegal).toMatch(/melee/);

    const pooled = `${DUEL + sweep + variants}average-over: [weapons.blade.range]`;
    expect((await read(pooled)).cases[1]).toMatchObject({
      setups: [],
      illegal: expect.stringMatching(/^At weapons\.blade\.range = 3-20: .*melee/),
    });
    expect(await problems(pooled, 'variants.plain=null')).toEqual([
      expect.stringMatching(/^duel\.yaml:10:58: .*melee/),
    ]);
  });
});

describe('overrides', () => {
  it('apply in the order file, variant, sweep, --set', async () => {
    const text = `${DUEL}variants: { new: { fighters.bob: { side: b, t: 1, w: 1, move: 1 } } }
sweep: { fighters.bob.w: [2], fighters.bob.move: [2] }`;
    const [setup] = setupsOf(await read(text, 'Fighters.Bob.Movement=3"'));
    expect(fighter(setup, 'bob')).toMatchObject({ weapons: [], keys: { toughness: 1, wounds: 2, move: 3 } });
  });

  it('change ready profiles and weapons for this scenario only', async () => {
    const setup = await setupWith('profiles.Iron Legionary.wounds=1', 'weapons.legionary-hammer.attacks=9');
    expect(fighter(setup, 'bob').keys).toMatchObject({ wounds: 1, toughness: 5 });
    expect(weapon(setup, 'legionary-hammer').keys).toMatchObject({ attacks: 9, strength: 3 });
    expect(fighter(await setupWith(), 'bob').keys.wounds).toBe(12);
  });

  it('change one item of an own, default or inherited list', async () => {
    const setup = await setupWith(
      'fighters.ann.at[1]=7',
      'fighters.bob.at.1=2',
      'fighters.bob.weapons.1=blade',
      'fighters.bob.profile=preytaker',
    );
    expect(fighter(setup, 'ann').at).toEqual([0, 7]);
    expect(fighter(setup, 'bob')).toMatchObject({ at: [1, 2], weapons: ['sawtooth-blade', 'blade'] });
  });

  it('add a fighter, even one with a dot in its name', async () => {
    const setup = await setupWith('fighters.Sgt. Stone={side: a, profile: dominar}', 'fighters.Sgt. Stone.w=2');
    expect(fighter(setup, 'sgt-stone')).toMatchObject({ name: 'Sgt. Stone', keys: { wounds: 2 } });
  });

  it('remove with null: an own key uncovers the profile, and an inherited one the default', async () => {
    const setup = await setupWith('fighters.bob.w=1', 'fighters.bob.w=null', 'fighters.bob.cost=null');
    expect(fighter(setup, 'bob')).toMatchObject({ cost: 0, keys: { wounds: 12 } });
  });

  it('find steps by id inside loops, and by their position in the file whatever was removed', async () => {
    const text = `${DUEL}  - { action: end-round }
  - { id: Go On, repeat: 2, steps: [{ id: inner, actor: ann, action: move, point: [9, 9] }] }`;
    const set = [
      'steps.0=null',
      'steps.1=null',
      'steps.go-on.repeat=5',
      'steps.inner.action=wait',
      'steps.inner.point=null',
    ];
    const [setup] = setupsOf(await read(text, ...set));
    expect(setup.steps).toMatchObject([{ repeat: 5, steps: [{ action: 'wait', options: {} }] }]);
  });

  it('reach the rest of the file from --set', async () => {
    const scenario = await read(
      `${DUEL}sweep: { fighters.ann.w: [1] }`,
      'seed=x',
      'sweep.fighters.ann.w=[2, 3]',
      'metrics=[ann.hits]',
    );
    expect(scenario).toMatchObject({ seed: 'x', axes: [{ values: [2, 3] }], metrics: [{ name: 'ann.hits' }] });
  });

  it.each([
    ['sweep.weapons.big={ weapons.blade.attacks: 7 }', [1, 7]],
    ['sweep.weapons.huge={ weapons.blade.attacks: 9 }', [1, 5, 9]],
    ['sweep.Weapons.small=null', [5]],
    ['sweep.weapons.blade.strength=[3]', [1, 5]],
  ])('reach one point of a named axis: %s', async (setting, attacks) => {
    const axis = 'sweep: { weapons: { small: { weapons.blade.attacks: 1 }, big: { weapons.blade.attacks: 5 } } }';
    const setups = setupsOf(await read(DUEL + axis, setting));
    expect(setups.map((setup) => weapon(setup, 'blade').keys.attacks)).toEqual(attacks);
  });

  it('reach one end of a range', async () => {
    const scenario = await read(`${DUEL}sweep: { fighters.ann.w: { from: 1, to: 2 } }`, 'sweep.fighters.ann.w.to=3');
    expect(scenario.axes).toMatchObject([{ values: [1, 2, 3] }]);
  });

  it.each([
    ['fighters.anne.wounds=1', 'Did you mean "fighters.ann.wounds"?'],
    ['fighters.ann.wonds=1', 'Did you mean "fighters.ann.wounds"?'],
    ['fighter.ann.wounds=1', 'Did you mean "fighters.ann.wounds"?'],
    ['rules.countr.mode=flat', 'Did you mean "rules.counter.mode"?'],
    ['steps.blwo.target=bob', 'Did you mean "steps.blow.target"?'],
    ['fighters.ann.at.x=1', 'Did you mean "fighters.ann.at.0"?'],
    ['fighters.zed=null', 'no fighter called "zed"'],
    ['fighters.ann.weapons.5=blade', 'no item 5'],
    ['fighters.ann.wounds.0=1', 'no list'],
    ['steps.4.target=bob', 'no step 4'],
    ['steps.blow.point=[1, 1]', '"point" is not a key of the step attack'],
    ['weapons.skypike=null', 'cannot be removed'],
    ['fighters.ann.wounds=', 'write null'],
    ['fighters.ann.wounds=lots', '"lots" is not a number'],
    ['wounds', 'Give a path and a value'],
    ['game=necromunda', 'only in the file'],
  ])('refuse --set %s', async (setting, message) => {
    const found = await problems(DUEL, setting);
    expect(found).toEqual([expect.stringContaining(message)]);
    expect(found[0].startsWith(`--set ${setting}: `)).toBe(true);
  });

  it.each([
    ['fighters.bob.T: 3', 'fighters.Bob.toughness: [1, 2]'],
    ['steps.0.reaction: counter', 'steps.blow.reaction: [none]'],
    ['fighters.bob.at: [1, 1]', 'fighters.bob.at.0: [1, 2]'],
    ['fighters.bob.at.0: 1', 'fighters.bob.at: [[1, 2]]'],
  ])('refuse a variant with %s beside a sweep of %s', async (variant, axis) => {
    const found = await problems(`${DUEL}variants: { v: { ${variant} } }\nsweep: { ${axis} }`);
    expect(found).toEqual([expect.stringMatching(/^duel\.yaml:10:10: .*already set.* on line 9/)]);
  });

  it.each([
    ['fighters.ann.w: []', /no values/],
    ['fighters.ann.w: 4', /a list of values/],
    ['fighters.ann.w: [4, 4]', /twice/],
    ['fighters.ann.w: { from: 1, to: 5, step: 0 }', /never gets/],
    ['fighters.ann.w: { from: 1, too: 5 }', /Did you mean "to"/],
    ['fighters.bob.at.0: { from: 0, to: 1000, step: 1e-9 }', /limit of 100000 cases/],
    ['seed: [1, 2]', /sets paths under/],
  ])('refuse a sweep of %s', async (axis, message) => {
    expect(await problems(`${DUEL}sweep: { ${axis} }`)).toEqual([expect.stringMatching(message)]);
  });
});
