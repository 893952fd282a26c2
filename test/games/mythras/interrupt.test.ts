import { describe, expect, test } from 'vitest';
import { ARM, attack, CHEST, FAIL, PASS, pair, parry, play, points } from './melee.js';

const [delay, interrupt] = [{ action: 'delay' }, { reaction: 'interrupt' }];

describe('Delay', () => {
  test.each([
    ['reserved', 2],
    ['all', 0],
  ])('lapses at the next Turn, losing %s points', async (lapse, attacks) => {
    const tactics = { a: [{ ...delay, when: 'target.action-points == 1' }, attack], b: [{ action: 'dither' }] };
    const { deeds } = await play(pair(points(3)), tactics, Array(attacks).fill(FAIL), { rules: { delay: { lapse } } });
    expect(deeds).toEqual(['ann: Delay', 'bob: Dither', ...Array(attacks).fill('ann: Attack')]);
  });

  test('is ended by a parry, and then does not lapse', async () => {
    const tactics = { a: [parry, { ...delay, when: 'action-points == 2' }, attack], b: [attack] };
    const { deeds } = await play(pair(points(2)), tactics, [FAIL, FAIL, FAIL]);
    expect(deeds).toEqual(['ann: Delay', 'bob: Attack', 'ann: Attack']);
  });
});

describe('Interrupt', () => {
  const waiting = (line) => ({ a: [interrupt, delay], b: [line] });

  test('comes before the declared action, which then goes on', async () => {
    const { deeds, expectValues } = await play(pair(), waiting(attack), [FAIL, PASS, CHEST]);
    expect(deeds).toEqual(['ann: Delay', 'bob: Attack', 'ann: Interrupt']);
    expectValues({ 'ann.hits': 0, 'ann.damage-taken': 2 });
  });

  test('needs a Delay', async () => {
    expect((await play(pair(), { a: [interrupt], b: [attack] }, [FAIL])).deeds).toEqual(['bob: Attack']);
  });

  // The axe leaves the sword arm useless. With its point back, Bob has another Turn, and dithers.
  describe.each([
    ['a declared blow', 'attack', 1],
    ['a walk and a blow', 'attack', 5],
    ['a charge', 'charge', 12],
  ])('that stops %s', (_, action, gap) => {
    test.each([true, false])('wastes the point: %s', async (wastes) => {
      const tactics = { a: [interrupt, delay], b: [{ action }, { action: 'dither' }] };
      const rules = { interrupt: { 'wastes-point': wastes } };
      const { deeds } = await play(pair({ weapons: ['axe'] }, {}, gap), tactics, [PASS, ARM, 1, FAIL], { rules });
      expect(deeds.slice(2)).toEqual(wastes ? ['ann: Interrupt'] : ['ann: Interrupt', 'bob: Dither']);
    });
  });

  test('strikes one who passes, and who then goes on its way', async () => {
    const fighters = pair({}, { at: [3, 1.5] });
    const { place, expectValues } = await play(fighters, waiting({ action: 'move', point: [-3, 1.5] }), [PASS, CHEST]);
    expectValues({ 'bob.damage-taken': 2 });
    expect(place('bob')[0]).toBeCloseTo(-3);
  });

  test('with own-turn takes any action from the list', async () => {
    const a = [{ ...interrupt, 'own-turn': true }, delay, { action: 'outmanoeuvre' }];
    const { deeds, said } = await play(pair(), { a, b: [attack] }, [PASS, FAIL]);
    expect(deeds).toEqual(['ann: Delay', 'bob: Attack', 'ann: Outmanoeuvre']);
    expect(said).toContain('bob cannot go on: the actor is outmanoeuvred.');
  });
});

describe('a held spell', () => {
  const hold = { action: 'cast-magic', hold: true };
  const mage = (keys) => ({ weapons: ['bolt'], ...keys });

  test('is released out of turn, with no point left', async () => {
    const { expectValues } = await play(pair(mage()), { a: [interrupt, hold], b: [attack] }, [PASS, FAIL, CHEST, FAIL]);
    expectValues({ 'bob.damage-taken': 3, 'ann.spells-cast': 1, 'ann.magic-points': 10 });
  });

  test.each([
    ['hold-magic', [PASS, FAIL, CHEST, FAIL], 3],
    ['brace', [FAIL], 0],
  ])('after a Turn of %s, on %j, deals %i', async (action, faces, damage) => {
    const tactics = {
      a: [interrupt, { ...hold, when: 'round == 1' }, { action }],
      b: [{ ...attack, when: 'round == 2' }],
    };
    (await play(pair(mage()), tactics, faces, { rounds: 2 })).expectValues({ 'bob.damage-taken': damage });
  });

  test('counters with no point left', async () => {
    const tactics = { a: [{ reaction: 'counter-spell' }, hold], b: [{ action: 'cast-magic' }] };
    const { expectValues } = await play(pair({ weapons: ['charm'] }, mage()), tactics, [PASS, PASS]);
    expectValues({ 'ann.damage-taken': 0, 'ann.spells-cast': 1, 'bob.spells-cast': 0 });
  });
});
