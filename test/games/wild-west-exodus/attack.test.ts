import { describe, expect, test } from 'vitest';
import { expectMeans } from '../../support/exact.js';
import { scenarioOf } from '../../support/scenario.js';
import { expectTrial } from '../../support/scripted-dice.js';
import { having, showdown } from './table.js';

const again = { actor: 'one', action: 'shoot', target: 'two' };
const endRound = { action: 'end-round' };
const quality = (...traits) => ({ gun: { traits } });

// A die hits on 6 to 10, and a Grit Check fails on 1 to 5.
describe('the chance of a Wound from one die', () => {
  test.each([
    ['with nothing', {}, 0.5 * 0.5],
    ['Lethal', quality('Lethal'), 0.5 * 0.75],
    ['Linked', quality('Linked'), 0.75 * 0.5],
    ['Shrouded', { two: having('Shrouded') }, 0.25 * 0.5],
    [
      'Linked against Shrouded, where every die is re-rolled',
      { ...quality('Linked'), two: having('Shrouded') },
      0.5 * 0.5,
    ],
    ['Brutal', quality('Brutal'), 0.5 * 2 * 0.5],
    ['light cover', { two: { cover: 'light' } }, 0.4 * 0.4],
    ['Shred against heavy cover', { ...quality('Shred'), two: { cover: 'heavy' } }, 0.5 * 0.5],
    ['Hunkered', { two: { conditions: ['hunkered'] } }, 0.5 * 0.3],
    ['both Stunned and Disordered', { one: { conditions: ['stunned', 'disordered'] } }, 0.3 * 0.5],
    ['Durable against Piercing -3', { gun: { prc: -3 }, two: having('Durable') }, 0.5 * 0.7],
    ['Durable against Piercing -4, where only a 10 passes', { gun: { prc: -4 }, two: having('Durable') }, 0.5 * 0.9],
    [
      'Refined, with a Lethal critical on 9 and 10',
      { gun: { traits: ['Refined'], critical: ['Lethal'] } },
      0.3 * 0.5 + 0.2 * 0.75,
    ],
    [
      'Decapitate on a Lethal weapon, which adds a hit',
      { gun: { traits: ['Lethal'], critical: ['Decapitate'] } },
      0.6 * 0.75,
    ],
    ['Decapitate against size XL', { gun: { critical: ['Decapitate'] }, two: { size: 'XL' } }, 0.5 * 0.5],
    ['Fortune', { two: { fortune: 1 } }, 0.5 * 0.25],
    ['Fortune against Lethal, where the first roll decides', { ...quality('Lethal'), two: { fortune: 1 } }, 0.5 * 0.5],
    ['Stun against the Stunned', { ...quality('Stun'), two: { conditions: ['stunned'] } }, 0.5 * (1 - 0.4 ** 2)],
    [
      'a Fan of Aim 0, where a 10 still hits',
      { ...quality('Revolver Fan', 'Refined'), one: { aim: 0 }, act: { fan: true } },
      2 * 0.1 * 0.5,
    ],
    ['a D12', { rules: { checks: { sides: 12, 'critical-on': 12 } } }, (7 / 12) * (5 / 12)],
    ['heavy cover that hides more', { two: { cover: 'heavy' }, rules: { cover: { 'heavy-aim': -1 } } }, 0.3 * 0.3],
    ['a target of 8', { rules: { checks: { target: 8 } } }, 0.7 * 0.3],
  ])('%s', (_, changes, wounds) => expectMeans(showdown(changes), { 'two.damage-taken': wounds }));
});

describe('on given dice', () => {
  const striking = { act: { action: 'strike', weapon: 'knife' }, two: { at: [1, 0], weapons: ['blade'] } };
  const dodger = { models: 1, ...having('The Quick and the Dead') };
  const volley = { models: 3, ...having('Massed Fire') };
  test.each([
    [
      'Mettle, then Tough, then a Wound, each worsening the next check',
      { gun: { rof: 3 }, two: having('Mettle', 'Tough') },
      [6, 6, 6, 5, 6, 7],
      { 'two.disordered': 1, 'two.stunned': 1, 'two.damage-taken': 1 },
    ],
    [
      'Stun does not stun a VEHICLE',
      { ...quality('Stun'), two: { traits: ['VEHICLE'] } },
      [6, 6],
      { 'two.stunned': 0 },
    ],
    [
      'without spill, hits stop at the first Wound',
      { gun: { rof: 3 }, rules: { grit: { spill: false } } },
      [6, 6, 6, 6, 1],
      { 'two.damage-taken': 1, 'one.hits': 3 },
    ],
    [
      'a critical can lend its qualities to the whole attack',
      { gun: { rof: 2, critical: ['Lethal'] }, rules: { checks: { 'critical-scope': 'attack' } } },
      [10, 6, 6, 1, 6, 1],
      { 'two.damage-taken': 2 },
    ],
    [
      'Parry re-rolls the critical',
      { ...striking, armoury: { knife: { type: 'melee', rof: 2 } } },
      [10, 6, 2, 6],
      { 'one.hits': 1, 'one.crits': 0 },
    ],
    [
      'Parry cannot touch a die that Linked re-rolled',
      { ...striking, armoury: { knife: { type: 'melee', traits: ['Linked'] } } },
      [2, 10, 6],
      { 'one.crits': 1 },
    ],
    [
      'a failed dodge is spent, until the end phase',
      { two: dodger, after: [again, endRound, again] },
      [4, 2, 2, 5],
      { 'one.attack-dice': 2, 'two.hunkered': 1 },
    ],
    [
      'Sure Foot re-rolls the dodge',
      { two: { ...dodger, ...having('The Quick and the Dead', 'Sure Foot') } },
      [4, 5],
      { 'one.attack-dice': 0 },
    ],
    [
      'the total of a dodge wipes out a volley',
      { one: volley, gun: { rof: 3 }, two: dodger, rules: { 'massed-fire': { 'quick-value': 'total' } } },
      [5],
      { 'one.attack-dice': 0, 'two.hunkered': 0 },
    ],
    [
      'a lone model of a massed unit is dodged whole',
      { one: { ...volley, models: 1 }, gun: { rof: 9 }, two: dodger },
      [5],
      { 'one.attack-dice': 0, 'two.hunkered': 1 },
    ],
    [
      'a Fan for the first model only',
      {
        one: volley,
        ...quality('Revolver Fan'),
        act: { fan: true },
        rules: { 'revolver-fan': { doubles: 'first-model' } },
      },
      [7, 7, 7, 7],
      { 'one.attack-dice': 4, 'one.hits': 0 },
    ],
    [
      'the nearest model falls, and the rest are then out of range',
      {
        two: {
          formation: [
            [7, 0],
            [5, 0],
            [7, 1],
          ],
        },
        after: [again],
      },
      [6, 1],
      { 'one.attack-dice': 1, 'two.models-left': 2 },
    ],
    [
      'Fortune that refills',
      { two: { fortune: 1 }, after: [endRound, endRound], rules: { fortune: { refill: 1 } } },
      [6, 1, 6],
      { 'two.fortune-left': 1 },
    ],
    [
      'a Charge that goes further',
      {
        one: { quick: 1 },
        act: { action: 'charge', weapon: 'knife' },
        rules: { movement: { 'quick-inches': 2 }, charge: { 'bonus-inches': 3 } },
      },
      [2],
      { 'one.inches-moved': 5 },
    ],
    [
      'Elite never checks',
      { two: { models: 2, traits: ['HANDS'], ...having('Elite') }, after: [endRound] },
      [6, 1],
      { 'two.fled': 0 },
    ],
    [
      'at half strength, with that knob',
      {
        two: { models: 4, traits: ['HANDS'] },
        gun: { rof: 2 },
        after: [endRound],
        rules: { yeller: { 'at-fraction': 0.5 } },
      },
      [6, 6, 1, 1, 5],
      { 'two.fled': 1, 'two.models-left': 0, 'two.damage-taken': 2 },
    ],
    [
      'Untamed re-rolls no other Mind Check',
      { two: { conditions: ['disordered'], ...having('Untamed') }, after: [endRound] },
      [2, 6],
      { 'two.disordered': 1 },
    ],
  ])('%s', (_, changes, faces, expected) => expectTrial(showdown(changes), faces, expected));

  test.each([
    [12, []],
    [13, ['the target has Target Priority']],
  ])('Target Priority at %i inches', async (x, skips) => {
    const scenario = showdown({
      gun: { rng: 20 },
      two: { at: [x, 0], ...having('Target Priority') },
      others: { three: { side: 'b', at: [0, 6] } },
    });
    expect(await expectTrial(scenario, skips.length > 0 ? [] : [2], { 'one.hits': 0 })).toEqual(skips);
  });
});

describe('an illegal list or step names its rule', () => {
  const warriors = (keys) => ({ one: { profile: 'plains-warriors', weapons: ['tomahawks', 'pistol'], ...keys } });
  const swap = (weapon, replaces) => ({ weapon, replaces });
  const trail = { actor: 'one', action: 'trailfinder', point: [1, 0] };
  const charged = { action: 'charge', weapon: 'knife', reaction: 'give-em-hell' };
  test.each([
    [warriors({ 'special-issue': [swap('blade', 'pistol')] }), /Special Issue: Blade has no/],
    [warriors({ 'special-issue': [swap('chace-rifle', 'blade')] }), /Special Issue: one does not carry Blade/],
    [
      warriors({ 'special-issue': [swap('chace-rifle', 'pistol')], ...having() }),
      /Special Issue: one needs Experienced Unit/,
    ],
    [
      {
        ...warriors({ 'special-issue': [swap('chace-rifle', 'tomahawks')] }),
        rules: { 'experienced-unit': { 'replace-melee': false } },
      },
      /Special Issue: Tomahawks is a melee/,
    ],
    [warriors({ models: 16 }), /max-models/],
    [
      warriors({
        formation: [
          [0, 0],
          [0, 4],
          [0, 8.5],
        ],
      }),
      /coherency/,
    ],
    [{ ...warriors(), others: { ghoul: { side: 'a', at: [0, 5], traits: ['Tainted'] } } }, /Posse/],
    [{ before: [trail] }, /does not have Trailfinder/],
    [{ ...warriors(), before: [trail, trail] }, /Trailfinder move already/],
    [{ ...warriors(), after: [trail] }, /Trailfinder move comes before/],
    [{ act: { weapon: 'knife' } }, /Thrown/],
    [{ act: { action: 'strike', weapon: 'gun' } }, /Close Work/],
    [
      {
        act: { ...charged, 'reaction-weapon': 'tomahawks' },
        two: { weapons: ['tomahawks'] },
        rules: { thrown: { 'in-reactions': false } },
      },
      /Thrown/,
    ],
    [{ gun: { critical: ['Linked'] } }, /cannot be a critical quality/],
  ])('%j', (changes, message) => expect(scenarioOf(showdown(changes))).rejects.toThrow(message));

  test('but a full unit swaps twice, and another Posse may hold anyone', () => {
    const scenario = showdown({
      ...warriors({ models: 15, 'special-issue': [swap('gatling-gun', 'pistol'), swap('chace-rifle', 'tomahawks')] }),
      others: { dogs: { profile: 'k9-attack-dogs', side: 'a', at: [0, 5], posse: 'hounds' } },
      act: { weapon: 'chace-rifle' },
    });
    return expectMeans(scenario, { 'one.points': 15 * 20 + 20 + 10, 'one.attack-dice': 1 });
  });
});
