import { describe, expect, test } from 'vitest';
import { at, fight, skirmish } from '../../support/fight.js';
import { planOf } from '../../support/scenario.js';
import { simulate } from '../../support/simulate.js';

const SIX_SINGLES = [1, 2, 3, 4, 5, 6];
const FOUR_SINGLES = [1, 1, 3, 4, 5, 6];
const THREE_SINGLES = [2, 2, 2, 4, 5, 6];
const TWO_SINGLES = [1, 1, 3, 3, 5, 6];
const [SIDE_A, SIDE_B] = [1, 2];

/** A side that lists an ability spends its wild dice on sets. This one never uses it. */
const HOARDER = [{ action: 'rush', when: 'false' }];
const rolled = (tactics = {}, rest = {}, ann = {}) =>
  skirmish({ ann: at('a', 0, 0, ann), bob: at('b', 30) }, tactics, { first: undefined, ...rest });
const wildDiceOfA = ({ said }) => said.filter((line) => /^Side a (uses|saves)/.test(line));

describe('the initiative', () => {
  test('goes to the side with more singles, which starts', async () => {
    expect((await fight(rolled(), [SIX_SINGLES, FOUR_SINGLES])).activations).toEqual(['ann', 'bob']);
    expect((await fight(rolled(), [TWO_SINGLES, THREE_SINGLES])).activations).toEqual(['bob', 'ann']);
  });

  test('is rolled off on a tie, and again if the wild dice leave one', async () => {
    const { activations } = await fight(rolled(), [FOUR_SINGLES, FOUR_SINGLES, SIDE_A, SIDE_B]);
    expect(activations).toEqual(['bob', 'ann']);
  });

  test('is rolled afresh in each round', async () => {
    const { activations } = await fight(rolled({}, { rounds: 2 }), [
      SIX_SINGLES,
      TWO_SINGLES,
      TWO_SINGLES,
      SIX_SINGLES,
    ]);
    expect(activations).toEqual(['ann', 'bob', 'bob', 'ann']);
  });

  test('is not rolled when the scenario says who starts, unless an ability needs the dice', async () => {
    expect((await fight(rolled({}, { first: 'b' }), [])).activations).toEqual(['bob', 'ann']);
    const { activations } = await fight(rolled({ a: HOARDER }, { first: 'b' }), [SIX_SINGLES, TWO_SINGLES]);
    expect(activations).toEqual(['bob', 'ann']);
  });

  test('"random" is a fresh coin each round', async () => {
    const { activations } = await fight(rolled({}, { first: 'random', rounds: 2 }), [SIDE_B, SIDE_A]);
    expect(activations).toEqual(['bob', 'ann', 'ann', 'bob']);
  });

  test("five alike are one quad, and a side's sets are counted once however many fighters it has", async () => {
    const { expectValues } = await fight(rolled({}, {}, { count: 3 }), [[4, 4, 4, 4, 4, 1], SIX_SINGLES]);
    expectValues({ 'a.quads': 1, 'a.singles': 1, 'a.doubles': 0, 'ann.quads': 1, 'b.singles': 6 });
  });
});

describe('a wild die', () => {
  test('added as a single can seize the initiative', async () => {
    // 4 singles against 3 + 1 is a tie, which b wins.
    const { activations } = await fight(rolled({ a: HOARDER }), [FOUR_SINGLES, THREE_SINGLES, SIDE_B]);
    expect(activations).toEqual(['bob', 'ann']);
  });

  test('raises the largest set, the higher of equals', async () => {
    const healer = [{ action: 'respite', when: 'false' }];
    const battle = await fight(rolled({ a: healer }), [TWO_SINGLES, SIX_SINGLES]);
    expect(wildDiceOfA(battle)).toEqual(['Side a uses a wild die, and has 2 singles, a triple of 3s, a double of 1s.']);
  });

  test('that raises a single costs that single', async () => {
    const battle = await fight(rolled({ a: HOARDER }), [SIX_SINGLES, TWO_SINGLES]);
    expect(wildDiceOfA(battle)).toEqual(['Side a uses a wild die, and has 5 singles, a double.']);
  });

  test('cannot raise a quad, or a set that another has raised', async () => {
    const three = { rules: { initiative: { 'wild-dice': 3 } } };
    const battle = await fight(rolled({ a: HOARDER }, three), [[5, 5, 5, 5, 2, 2], SIX_SINGLES]);
    expect(wildDiceOfA(battle).at(-1)).toBe('Side a uses a wild die, and has 2 singles, a quad, a triple.');
  });

  test('can be saved for a later round', async () => {
    const saving = { rounds: 2, rules: { initiative: { 'spend-wild-dice': 'on-quads' } } };
    const faces = [TWO_SINGLES, SIX_SINGLES, [2, 2, 2, 5, 5, 5], SIX_SINGLES];
    expect(wildDiceOfA(await fight(rolled({ a: HOARDER }, saving), faces))).toEqual([
      'Side a saves a wild die, and has 2 singles, a double, a double.',
      'Side a uses a wild die, and has 0 singles, a quad, a triple.',
      'Side a uses a wild die, and has 0 singles, a quad, a quad.',
    ]);
  });

  test('is spent first by the holder of the initiative', async () => {
    const { said } = await fight(rolled(), [TWO_SINGLES, SIX_SINGLES]);
    expect(said.filter((line) => line.includes('wild')).map((line) => line[5])).toEqual(['b', 'a']);
  });
});

describe("a fighter's own initiative knobs", () => {
  const dice = (count) => ({ rules: { initiative: { dice: count } } });
  const pair = (ann, amy) =>
    skirmish({ ann: at('a', 0, 0, ann), amy: at('a', 0, 2, amy), bob: at('b', 30) }, {}, { first: undefined });

  test('hold for its whole side, wherever it is listed', async () => {
    (await fight(pair({}, dice(2)), [[3, 3], SIX_SINGLES])).expectValues({ 'a.doubles': 1 });
    expect((await simulate(pair(dice(2), dice(2)), { trials: 100 })).warnings ?? []).toEqual([]);
  });

  test("must agree with its friends'", () =>
    expect(planOf(pair(dice(2), dice(3)))).rejects.toThrow('its fighters differ on initiative.dice'));
});
