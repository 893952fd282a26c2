import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Misread } from '../../src/core/errors.js';
import { Formula } from '../../src/dice/formula.js';
import { simulate } from '../support/simulate.js';

const dice = (rolls, rest = {}) => ({ game: 'dice', rolls, ...rest });

async function solved(text) {
  return (await simulate(dice({ result: text }), { method: 'exact' })).cases[0].metrics.result;
}

const valuesOf = ({ distribution }) => distribution.map(({ value }) => value);

describe('faults that users report in other calculators', () => {
  test.each([
    ['2d20kh1', 553 / 40],
    ['5+2d20dl1', 753 / 40],
    ['d6!', 21 / 5],
    [' 4 D 6 KH 3 ', 15869 / 1296],
    ['d66', 38.5],
    ['-3/2', -2],
    ['floor((d6+d6)/2)', 13 / 4],
    ['floor(floor(d6/2)*3/2)', 2],
    ['2 × d4 – 1', 4],
  ])('%s has the mean %d', async (text, mean) => {
    expect((await solved(text)).mean).toBeCloseTo(mean, 10);
  });

  test.each([
    ['d4+2*10', [21, 22, 23, 24]],
    ['0d6+2', [2]],
    ['3d6>=7', [0]],
    ['d2-d2', [-1, 0, 1]],
  ])('%s gives %j, either way', async (text, values) => {
    expect(valuesOf(await solved(text))).toEqual(values);
    expect(valuesOf((await simulate(dice({ result: text }))).cases[0].metrics.result)).toEqual(values);
  });

  test('d6! gives 13 or more once in 36, and states what it left unexplored', async () => {
    const [exact] = (await simulate(dice({ result: 'd6!' }), { method: 'exact' })).cases;
    expect(exact.metrics.result.distribution.find(({ value }) => value === 13)['at-least']).toBeCloseTo(1 / 36, 12);
    expect(exact['cut-off']).toBeGreaterThan(0);
    expect(exact['cut-off']).toBeLessThan(1e-14);
  });

  test('d66 is tens and units', async () => {
    expect(valuesOf(await solved('D66')).slice(4, 8)).toEqual([15, 16, 21, 22]);
  });

  test.each(['d1!', 'd6r<=6', '1000000000d6', 'd0', '1/0'])('%s is refused, naming the roll', async (text) => {
    await expect(simulate(dice({ damage: text }))).rejects.toThrow(`damage: Cannot roll "${text}"`);
  });

  test.each(['monte-carlo', 'exact'])('3d6+1 is exactly 1 more than 3d6, and a twin no more (%s)', async (method) => {
    const variants = { plain: {}, more: { 'rolls.result': '3d6+1' }, twin: {} };
    const { cases } = await simulate(dice({ result: '3d6' }, { variants }), { method });
    expect(cases.map(({ metrics }) => metrics.result.change)).toEqual([
      undefined,
      { mean: 1, interval: [1, 1] },
      { mean: 0, interval: [0, 0] },
    ]);
  });
});

test.each([
  ['6d6>4', /Roll20.*Foundry.*>=4 or >=5/],
  ['d6x', /explodes in Foundry/],
  ['d6rr1', /Foundry/],
  ['4d6!kh3', /dialects disagree/],
  ['4d6kh3r1', /order of modifiers/],
  ['4d6k3', /kh or kl/],
  ['d666', /three D6/],
  ['floor(d6/2+d6/2)', /keep fractions/],
  ['floor(d6/2*3/2)', /keep fractions/],
  ['ceil(d6/2)', /\(d6\+1\)\/2/],
  ['6d6>=d6', /in parentheses/],
])('%s, on which dialects disagree, names the choice', (text, message) => {
  expect(() => new Formula('roll', text)).toThrow(message);
});

describe('names', () => {
  test('a later roll uses an earlier one, and values are swept', async () => {
    const rolls = { hits: '(Dice_Rolled)d6>=4', wounds: '(hits)d6>=3', saved: 'hits-wounds' };
    const scenario = dice(rolls, { values: { 'dice rolled': 6 }, sweep: { 'values.dice-rolled': [6, 12] } });
    const { cases } = await simulate(scenario, { method: 'exact' });
    expect(cases.map(({ metrics }) => Object.values(metrics).map(({ mean }) => mean))).toEqual([
      [3, 2, 1],
      [6, 4, 2],
    ]);
  });

  test.each([
    [{ rolls: { a: '(b)d6', b: 'd6' } }, /a: Cannot roll "\(b\)d6"/],
    [{ rolls: { hits: 'd6', b: '(hit)d6' } }, /Did you mean "hits"/],
    [{ rolls: { d6: 'd6' } }, /cannot be a name/],
    [{ rolls: { a: ['d6'] } }, /A list is not a roll/],
    [{ rolls: { a: 'd6' }, values: { n: 1.5 } }, /not a whole number/],
    [{ rolls: {} }, /needs "rolls"/],
    [{ rolls: { a: 'd6' }, fighters: {} }, /"fighters" is not a key of a scenario for Plain dice/],
  ])('%j is refused with its line', async (keys, message) => {
    const refusal = await simulate({ game: 'dice', ...keys }).catch((error) => error);
    expect(refusal.message).toMatch(message);
    expect(refusal.problems[0].line).toBeGreaterThan(1);
  });
});

/** The slow, obvious twin of the solver: every sequence of faces, through the sampler's own die-by-die code. */
function bruteForce(formula) {
  const chances = new Map();
  const explore = (faces, chance) => {
    let used = 0;
    try {
      const die = ({ sides }) => {
        if (used === faces.length) throw sides;
        return faces[used++];
      };
      const value = formula.roll({ die }) + 0;
      chances.set(value, (chances.get(value) ?? 0) + chance);
    } catch (sides) {
      for (let face = 0; face < sides; face++) explore([...faces, face], chance / sides);
    }
  };
  explore([], 1);
  return chances;
}

test('the solver matches brute force', async () => {
  const of = (...parts) => fc.tuple(...parts.map((part) => fc.constantFrom(...part))).map((all) => all.join(''));
  const handful = (counts) =>
    of(counts, ['d2', 'd3', 'dF'], ['', '', 'ro1'], ['', 'kh2', 'kl1', 'dh1', 'dl2', 'kh0'], ['', '', '>=2', '<=1']);
  const expression = fc.tuple(
    handful(['0', '2', '3', '(d3)']),
    fc.constantFrom('+', '-', '*'),
    handful(['1']),
    fc.constantFrom('', '/2'),
  );
  await fc.assert(
    fc.asyncProperty(expression, async (parts) => {
      const formula = new Formula('roll', parts.join(''));
      const expected = bruteForce(formula);
      const { distribution } = await solved(formula.text);
      expect(distribution).toHaveLength(expected.size);
      for (const { value, probability } of distribution) {
        expect(probability).toBeCloseTo(expected.get(value), 11);
        expect(value >= formula.least && value <= formula.most).toBe(true);
      }
    }),
    { numRuns: 60 },
  );
});

test('any text is read or refused, and never crashes the reader', () => {
  const token = fc.constantFrom(
    ...'d D 0 1 6 66 99999999999 ( ) + - * / ! r ro kh dl >= <= < , min max F % x .'.split(' '),
    ' ',
  );
  fc.assert(
    fc.property(fc.array(token, { maxLength: 12 }), (tokens) => {
      try {
        const { least, most } = new Formula('roll', tokens.join(''));
        expect(least).toBeLessThanOrEqual(most);
      } catch (error) {
        expect(error).toBeInstanceOf(Misread);
      }
    }),
    { numRuns: 3000 },
  );
});
