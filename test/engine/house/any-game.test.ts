import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { InputError } from '../../../src/core/errors.js';
import { loadGame } from '../../../src/games/registry.js';
import { expectMeans } from '../../support/exact.js';
import { fight } from '../../support/fight.js';
import { openPlanOf } from '../../support/scenario.js';
import { DUELS, duelIn } from './duels.js';

// What every game gets from the shared model of actions. `marks` is a count that the rules keep, so that each figure is plain.
describe.each(Object.keys(DUELS))('%s', (game) => {
  const { attack, hits } = DUELS[game];
  const blow = { actor: 'ann', target: 'bob', ...attack };
  const uses = (action, more = {}) => ({ actor: 'ann', action, ...more });
  const mark = (by) => ({ inflict: 'marks', by, on: 'actor' });
  const action = (effects, keys = {}) => ({ kind: 'action', cost: 'free', do: effects, ...keys });
  const gives = (rules, steps, means) =>
    expectMeans(duelIn(game, { counting: { kind: 'rule', conditions: ['marks'] }, ...rules }, { steps }), means);
  const marks = (effects, mean, keys = {}) => gives({ it: action(effects, keys) }, [uses('it')], { 'ann.marks': mean });
  const MARK = '[{ inflict: marks, by: 1, on: actor }]';
  const declared = { kind: 'rule', do: parse(`[{ at: acting, if: action.${attack.action}, then: ${MARK} }]`) };

  test('a bonus attack is a real one', () =>
    gives({ declared, it: action([{ take: attack.action }]) }, [uses('it')], { 'ann.marks': 1, 'ann.hits': hits }));

  test('any action can be a bonus in a script, or is refused with a reason', async () => {
    const { rules } = await loadGame(game);
    for (const { id } of rules.filter(({ kind, plays }) => kind === 'action' && plays)) {
      const outcome = await fight(duelIn(game, { it: action([{ take: id }]) }, { steps: [uses('it')] })).catch(
        (error) => error,
      );
      if (outcome instanceof Error) expect(outcome, id).toBeInstanceOf(InputError);
      else expect(outcome.said.join(' '), id).toMatch(/bonus|no action to take/);
    }
  });

  test('an action is forbidden by its name', () =>
    gives({ declared, it: action([{ forbid: attack.action, until: 'end-battle' }]) }, [uses('it'), blow], {
      'ann.marks': 0,
    }));

  test.each([
    [50, 0],
    ['0.5', 1],
  ])('an aura of %s forbids the attack of an enemy in it', (within, count) => {
    const jam = action([{ forbid: attack.action, aura: { side: 'enemy', within }, until: 'end-battle' }]);
    const scenario = duelIn(game, { c: { kind: 'rule', conditions: ['marks'] }, declared, jam }, {});
    const fighters = { ...scenario.fighters, cy: { ...scenario.fighters.bob, at: [0, 20] } };
    return expectMeans(
      { ...scenario, fighters, steps: [{ actor: 'cy', action: 'jam' }, blow] },
      { 'ann.marks': count },
    );
  });

  test('an enemy can cancel an action', () =>
    gives({ stop: { kind: 'rule', do: parse('[{ at: enemy-acts, then: [{ set: amount, to: 0 }] }]') } }, [blow], {
      'ann.hits': 0,
    }));

  test('the faces and results of every roll of the game can be read', async () => {
    const { hooks } = await loadGame(game);
    for (const { id } of hooks.filter(({ kind, hidden }) => kind === 'roll' && !hidden)) {
      const it = parse(`{ kind: rule, do: [{ at: ${id}, then: [{ let: n, be: count(${id} == 1) + ${id}.passed }] }] }`);
      const { world } = await openPlanOf(duelIn(game, { it }, { steps: [blow] }));
      expect(world.watches(id)).toBe(true);
    }
  });

  test("a figure and an event of a rule's own are hooks", () => {
    const it = action([{ figure: 'bonus', be: 1 }, { event: 'boom', be: 'bonus' }, mark('boom')]);
    const more = parse(
      '{ kind: rule, do: [{ modify: bonus, by: 2 }, { at: boom, then: [{ set: amount, to: 2 * amount }] }] }',
    );
    return gives({ it, more }, [uses('it')], { 'ann.marks': 6 });
  });

  test('a roll counts its passes and criticals', () =>
    marks([{ roll: 'own-roll', dice: '3d6', need: 4, critical: 6 }, mark('own-roll.passed + own-roll.criticals')], 2));

  test('a total is rolled under', () =>
    marks([{ roll: 'own-roll', total: '2d6', under: 7, pass: [mark(1)] }], 21 / 36));

  test.each([
    [true, 5 / 6],
    [false, 4 / 6],
  ])('a modifier that stacks (%s) is given twice', (stacks, chance) => {
    const boost = action([{ modify: 'own-roll', by: 1, stacks, until: 'end-battle' }]);
    const it = action([{ roll: 'own-roll', dice: 'd6', need: 4, pass: [mark(1)] }]);
    return gives({ boost, it }, [uses('boost'), uses('boost'), uses('it')], { 'ann.marks': chance });
  });

  test('an effect lasts for two comings', () => {
    const boost = action(parse(`[{ at: acted, if: action.it, until: acted, times: 3, then: ${MARK} }]`));
    // The end of the boost's own action is the first of the three.
    return gives({ boost, it: action([{ let: 'n', be: 1 }]) }, [uses('boost'), ...Array(4).fill(uses('it'))], {
      'ann.marks': 2,
    });
  });

  test('a loop stops at its bound or its condition', () =>
    marks([{ repeat: 3, while: 'marks == 0', do: [{ if: 'd6 >= 4', ...mark(1) }] }], 7 / 8));

  test('a table gives its first row that holds', () =>
    marks([mark('prize(d6)')], (0 + 2 * 4 + 6) / 6, { tables: { 'prize(die)': { 1: 0, '2-5': 2, otherwise: 6 } } }));

  test('a pool is read twice', () =>
    marks([{ let: 'hand', be: '2d6' }, mark('highest(hand) - lowest(hand)')], 70 / 36));

  test('a choice follows its habit', () =>
    marks(
      [
        {
          choose: [
            { name: 'barred', if: 'marks > 0', do: [mark(1)] },
            { name: 'unwanted', when: 'marks > 0', do: [mark(2)] },
            { name: 'usual', do: [{ run: 'three' }] },
          ],
        },
      ],
      3,
      { sequences: { three: [mark(3)] } },
    ));

  test('loops within loops are stopped', () =>
    expect(marks([{ repeat: 1000, do: [{ repeat: 1000, do: [mark(1)] }] }], 0)).rejects.toThrow(/limit of 100000/));

  test('a sequence that runs itself is refused', () =>
    expect(marks([{ run: 'again' }], 0, { sequences: { again: [{ run: 'again' }] } })).rejects.toThrow(/never end/));
});

const manual = readFileSync(new URL('../../../docs/try-a-rule/house-rules.md', import.meta.url), 'utf8');

test.each(
  [...manual.matchAll(/```yaml\n# ([a-z-]+)\n(.*?)```/gs)].map(([, game, text]) => [text.split(':')[0], game, text]),
)("the manual's recipe %s is accepted", async (_, game, text) => {
  const rules = parse(text);
  const { world } = await openPlanOf(duelIn(game, rules, { battle: { rounds: 1 } }));
  expect(world.game.houseRules.map(({ id }) => id)).toEqual(Object.keys(rules));
});

test('a Necromunda card gives Damage as dice', () => {
  const { table } = DUELS.necromunda;
  const weapons = { gun: { ...table.weapons.gun, damage: 'D3' } };
  const fighters = { ...table.fighters, bob: { ...table.fighters.bob, w: 9 } };
  return expectMeans({ ...table, weapons, fighters }, { 'bob.damage-taken': (1 / 4) * 2 });
});

describe("a weapon's trait", () => {
  const { table } = DUELS.necromunda;
  const armed = (rules, weapon) => ({
    ...table,
    'house-rules': parse(rules),
    weapons: { gun: table.weapons.gun, rifle: { ...table.weapons.gun, traits: ['Odd'] } },
    fighters: {
      ann: { ...table.fighters.ann, weapons: ['gun', 'rifle'] },
      bob: { ...table.fighters.bob, w: 9, save: 4 },
    },
    steps: [{ actor: 'ann', action: 'shoot', weapon, target: 'bob' }],
  });
  const counts = (event) =>
    `odd: { kind: trait, conditions: [marks], do: [{ at: ${event}, then: [{ inflict: marks, by: 1, on: actor }] }] }`;

  test.each([
    ['gun', 0],
    ['rifle', 1],
  ])('has a part only in its own attacks: %s', async (weapon, has) => {
    for (const event of ['acting', 'acted']) await expectMeans(armed(counts(event), weapon), { 'ann.marks': has });
    await expectMeans(armed('odd: { kind: trait, do: [{ modify: save-roll, by: -1, against: true }] }', weapon), {
      'bob.damage-taken': (1 / 4) * ((3 + has) / 6),
    });
  });

  test('changes an Injury die before it is applied', () => {
    const rule = `odd: { kind: trait, do: [{ at: injury-roll, against: true, if: flesh-wound-dice > 0,
      then: [{ modify: flesh-wound-dice, by: -1 }, { modify: serious-injury-dice, by: 1 }] }] }`;
    const scenario = armed(rule, 'rifle');
    return expectMeans(
      { ...scenario, fighters: { ...scenario.fighters, bob: table.fighters.bob } },
      {
        'bob.seriously-injured': (1 / 4) * (5 / 6),
      },
    );
  });
});

test('a Wild West Exodus rule knows a passed Grit Check, and the weapon of its step', () => {
  const rules = parse(`
    daze: { kind: rule, do: [{ at: grit-check, if: grit-check.passed > 0, then: [{ inflict: stunned, on: actor }] }] }
    fan: { like: shoot, do: [{ add-dice: aim-check, by: weapon.rof }] }`);
  // A die hits half the time, and half the hits are resisted.
  return expectMeans(duelIn('wild-west-exodus', rules, { steps: [{ actor: 'ann', action: 'fan', target: 'bob' }] }), {
    'ann.attack-dice': 2,
  }).then(() =>
    expectMeans(duelIn('wild-west-exodus', rules, { steps: [{ actor: 'ann', action: 'shoot', target: 'bob' }] }), {
      'bob.stunned': 1 / 4,
    }),
  );
});

test("a Mythras rule rolls a weapon's own damage and its bearer's modifier", () => {
  const rules = parse(`it: { kind: action, weapon: true, conditions: [marks],
    do: [{ inflict: marks, by: weapon.damage + weapon.damage-modifier }] }`);
  const scenario = duelIn('mythras', rules, { steps: [{ actor: 'ann', action: 'it' }] });
  // A shortsword is 1d6, and STR and SIZ of 16 each add 1d4.
  const ann = { ...scenario.fighters.ann, str: 16, siz: 16 };
  return expectMeans({ ...scenario, fighters: { ...scenario.fighters, ann } }, { 'ann.marks': 3.5 + 2.5 });
});
