import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { InputError } from '../../src/core/errors.js';
import { DUEL, problems, read } from './support.js';

describe('problems', () => {
  it('all come at once, once each, in file order', async () => {
    const text = `${DUEL.replace('warcry', 'warcy').replace('toughness', 'toughnes').replace('attack,', 'atack,')}tirals: 5
rules: { counter: { mod: flat } }
variants: { one: {}, two: { fighters.bob.wounds: lots } }
sweep: { weapons.blade.attacks: [1, 2, 3] }
metrics: [bob.out-of-acton]`;
    expect(await problems(text)).toEqual([
      expect.stringMatching(/^duel\.yaml:1:7: .*Did you mean "warcry"\?$/),
      'duel.yaml:5:19: "toughnes" is not a key of a Warcry fighter. Did you mean "toughness"?',
      'duel.yaml:8:37: "atack" is not an action of Warcry. Did you mean "attack"?',
      'duel.yaml:9:1: "tirals" is not a key of a scenario. Did you mean "trials"?',
      'duel.yaml:10:21: "mod" is not a knob of counter. Did you mean "mode"?',
      'duel.yaml:11:50: In variant "two": wounds: "lots" is not a number.',
      'duel.yaml:13:11: Warcry has no measure "out-of-acton". Did you mean "bob.out-of-action"?',
    ]);
  });

  it.each([
    ['fighters:', 'figters:', /^duel\.yaml:4:1: .*"fighters"\?/],
    ['weapons:\n', 'wepons:\n', /^duel\.yaml:2:1: .*"weapons"\?/],
    ['steps:', 'step:', /^duel\.yaml:7:1: .*"steps"\?/],
    ['game: warcry\n', '', /^duel\.yaml:1:1: A scenario needs "game"/],
    ['game: warcry', 'game: chess', /:1:7: "chess" is not one of the games/],
    ['iron-legionary', 'iron-legonary', /:6:40: .*"iron-legionary"\?/],
    ['side: a, ', '', /:5:3: The fighter "ann" needs "side"/],
    ['side: a', 'sied: a', /:5:10: .*"side"\?/],
    ['side: a', 'side: bob', /:6:3: A fighter cannot be called "bob"/],
    ['side: a', 'side: battle', /:5:16: .*cannot be called "battle"/],
    ['steps:', '  Battle: { side: a, profile: dominar }\nsteps:', /:7:3: A fighter cannot be called "Battle"/],
    ['steps:', '  Bob!: { side: a }\nsteps:', /:7:3: The names "bob" and "Bob!" collide/],
    ['wounds: 10', 'wounds: 10, W: 3', /:5:45: "W" is already given as "wounds" on line 5/],
    ['wounds: 10', 'wounds: 10, cost: 1.5', /cost: 1.5 is not a whole number/],
    ['wounds: 10', 'wounds: ', /:5:33: "wounds" has no value/],
    ['wounds: 10', 'wounds: 10, starting-damage: 10', /:5:62: ann would start taken down/],
    ['[blade]', '[blade, axe]', /:5:62: weapons: There is no weapon called "axe"/],
    ['action: attack', 'acton: attack', /:8:29: .*"action"\?/],
    ['target: bob', 'target: bbo', /:8:68: .*"bob"\?/],
    ['target: bob', 'taget: bob', /:8:60: .*"target"\?/],
    ['weapon: blade', 'weapon: skypike', /:8:53: ann does not carry Skypike/],
    ['id: blow', 'when: ann.hitz > 1', /:8:13: .*"ann.hits"\?/],
    ['id: blow', 'id: 3', /needs a letter/],
  ])('has one cause when %j becomes %j', async (before, after, message) => {
    const found = await problems(`${DUEL.replace(before, after)}metrics: [b.hits, ann.hits]`);
    expect(found).toEqual([expect.stringMatching(message)]);
  });

  it.each([
    ['profiles: { x: { profile: y }, y: { profile: x } }', /circle: x, y/],
    ['metrics: [ann.hits, ann.hits]', /Two metrics/],
    ['metrics: [ann.hits / 2]', /can be a fraction/],
    ['metrics: [{ of: ann.hits, Given: anne.hits }]', /:9:34: .*"ann.hits"\?/],
    ['baseline: other', /no variant called "other"/],
    ['average-over: [fighters.ann.w]', /no axis/],
    ['version: 2', /version 1/],
    ['trials: 10\nprecision: 0.1', /not both/],
    ['  - { id: Blow, action: end-round }', /Two steps/],
    ['  - { repeat: 1000, steps: [{ repeat: 1000, steps: [] }] }', /limit of 100000 repeats/],
    [
      'variants: { one: {}, two: { fighters.ann.weapons: [skypike], weapons.skypike: { attacks: 9 } } }',
      /add "profile: skypike"/,
    ],
  ])('has one cause in %j', async (line, message) => {
    expect(await problems(DUEL + line)).toEqual([expect.stringMatching(message)]);
  });

  it('do not flood when a long sweep goes out of range', async () => {
    expect(await problems(`${DUEL}sweep: { fighters.ann.t: { from: 1, to: 500 } }`)).toHaveLength(5);
  });
});

describe('a mutated scenario', () => {
  const STUDY = `${DUEL}  - { repeat: 2, until: bob.out-of-action, steps: [{ actor: bob, action: move, point: [3, 0] }] }
profiles: { elder: &elder { profile: dominar, rules: { counter: { mode: flat } } }, twin: { <<: *elder } }
rules: { cover: { toughness-bonus: 2 } }
variants: { one: {}, two: { steps.blow.reaction: counter, fighters.bob.profile: elder } }
baseline: two
sweep: { fighters.bob.at.0: { from: 0, to: 1 }, gun: { a: {}, b: { weapons.blade.attacks: 2 } } }
average-over: [gun]
metrics: [bob.hits, { name: n, of: ann.hits, given: bob.hits > 0, per: bob.cost }]
expect: [{ metric: n, variant: one, change: [0, 1], where: { fighters.bob.at.0: 1 } }]
`;

  async function loadsOrIsLocated(text, ...set) {
    try {
      const { cases } = await read(text, ...set);
      expect(cases.some(({ setups }) => setups.length > 0)).toBe(true);
      for (const { setups, illegal } of cases) expect(setups.length === 0).toBe(illegal !== undefined);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.problems.length).toBeGreaterThan(0);
      for (const { file, line, column, message } of error.problems) {
        expect(file.startsWith('--set') || (line >= 1 && column >= 1)).toBe(true);
        expect(message).not.toMatch(/undefined|\[object/);
      }
    }
  }

  const pathsIn = (value) =>
    typeof value === 'object' && value
      ? Object.entries(value).flatMap(([key, inner]) => [[key], ...pathsIn(inner).map((path) => [key, ...path])])
      : [];
  const document = () => JSON.parse(JSON.stringify(parse(STUDY, { merge: true })));
  const path = fc.constantFrom(...pathsIn(document()));
  const value = fc.constantFrom(
    null,
    '',
    '-',
    0,
    -1,
    2.5,
    1e99,
    true,
    'ann',
    'b',
    'constructor',
    [],
    [[]],
    [null],
    {},
    { x: {} },
    { from: 1 },
  );
  const numRuns = 150;

  it('starts sound', async () => expect(await problems(STUDY)).toEqual([]));

  it('survives any slip of the keyboard', async () => {
    const slip = fc.tuple(
      fc.nat(STUDY.length),
      fc.nat(12),
      fc.constantFrom('', ...' \n\t-:,.[]{}#&*!"|?%0x', '---\n', '<<: ', 'null'),
    );
    const mutate = (text, [at, cut, typed]) => text.slice(0, at) + typed + text.slice(at + cut);
    await fc.assert(
      fc.asyncProperty(fc.array(slip, { minLength: 1, maxLength: 2 }), (slips) =>
        loadsOrIsLocated(slips.reduce(mutate, STUDY)),
      ),
      { numRuns },
    );
  });

  it('survives any value in any place, in the file or from --set', async () => {
    await fc.assert(
      fc.asyncProperty(
        path,
        value,
        path,
        value,
        fc.constantFrom('', '.0', '.x'),
        (inFile, first, flagged, second, tail) => {
          const changed = document();
          inFile.slice(0, -1).reduce((inner, key) => inner[key], changed)[inFile.at(-1)] = first;
          const setting = `${flagged.join('.')}${tail}=${JSON.stringify(second)}`;
          return Promise.all([
            loadsOrIsLocated(JSON.stringify(changed)),
            loadsOrIsLocated(JSON.stringify(changed), setting),
          ]).then(() => true);
        },
      ),
      { numRuns },
    );
  });
});
