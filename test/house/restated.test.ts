import { describe, expect, it } from 'vitest';
import * as fallout from '../games/fallout-factions/table.js';
import * as necromunda from '../games/necromunda/table.js';
import { blow, duel } from '../support/duel.js';
import { solved } from '../support/exact.js';
import { andThen } from './then.js';

/** `build(name)` gives a scenario that uses the rule of that name, or no rule. The metrics are compared jointly too. */
async function expectRestated(builtIn, rule, build, names) {
  const metrics = [...names, { name: 'joint', of: names.map((name, i) => `${name} * ${40 ** i}`).join(' + ') }];
  const tableOf = async (name) => {
    const scenario = { ...build(name), ...(name === 'restated' && { 'house-rules': { restated: rule } }) };
    const entries = Object.entries(await solved(scenario, metrics));
    return entries.flatMap(([metric, { distribution }]) =>
      distribution.map(({ value, probability }) => [metric, value, probability]),
    );
  };
  const wanted = (await tableOf(builtIn)).map(([metric, value, chance]) => [metric, value, expect.closeTo(chance, 12)]);
  expect(await tableOf('restated')).toEqual(wanted);
  return { differs: async () => expect(await tableOf(undefined)).not.toEqual(wanted) };
}

const withX = (name, x) => (name ? [`${name} (${x})`] : []);
const just = (name) => (name ? [name] : []);

describe('Fallout: Factions', () => {
  const names = ['bob.harm', 'bob.injuries', 'ann.hits'];
  const twice = [fallout.fire, fallout.fire];

  it('Storm', async () => {
    const rule = { list: 'traits', do: [{ modify: 'bonus-dice', by: 'x', if: 'distance <= weapon.range / 2' }] };
    const at = (x) => (name) =>
      fallout.table({ gun: { traits: withX(name, 2) }, ann: { luck: 1 }, bob: { at: [x, 0] }, steps: twice });
    await (await expectRestated('Storm', rule, at(6), names)).differs();
    await expectRestated('Storm', rule, at(6.5), names);
  });

  const critical = (effects, bob = {}) =>
    fallout.table({ gun: { 'critical-effect': effects }, ann: { luck: 2 }, bob, steps: twice });

  it('Pierce', async () => {
    const rule = {
      list: 'critical-effect',
      do: [{ modify: 'critical-endurance', by: -1, if: 'target.endurance > 1' }],
    };
    await (await expectRestated('Pierce', rule, (name) => critical(just(name)), names)).differs();
    await expectRestated('Pierce', rule, (name) => critical(just(name), { endurance: 1 }), names);
  });

  it('Ignite', async () => {
    const burn = { modify: 'amount', by: 'passes(x, 10, target.agility + 1)' };
    const rule = { list: 'critical-effect', do: [{ at: 'critical-damage', ...andThen([burn]) }] };
    await (await expectRestated('Ignite', rule, (name) => critical(withX(name, 3), { agility: 6 }), names)).differs();
  });
});

describe('Warcry', () => {
  const names = ['one.damage-taken', 'two.damage-taken', 'two.actions-left'];

  it.each([20, 5])('Counter, between fighters with %d wounds', async (wounds) => {
    const strike = { damage: 'if(ones > 0, 3, if(misses > 0, 2, 0))' };
    const rule = { trigger: 'melee attack', do: [{ at: 'attacked', ...andThen([strike]) }] };
    const build = (reaction) => duel({ one: { wounds }, two: { wounds }, steps: Array(3).fill(blow({ reaction })) });
    await (await expectRestated('counter', rule, build, names)).differs();
  });

  it('Take Cover', async () => {
    const duck = [
      { let: 'saved', be: 'passes(crits, 6, 4)' },
      { modify: 'crits', by: '-saved' },
      { modify: 'hits', by: 'saved' },
    ];
    const rule = { trigger: 'missile attack', do: [{ at: 'rolled-against', ...andThen(duck) }] };
    const build = (reaction) =>
      duel({ two: { at: [10, 0], cover: true }, steps: Array(3).fill(blow({ weapon: 'bow', reaction })) });
    await (await expectRestated('take-cover', rule, build, ['one.crits', ...names.slice(1)])).differs();
  });
});

describe('Necromunda', () => {
  const { table, shoot, spray, reload } = necromunda;

  it('Rending', async () => {
    const rule = { list: 'traits', do: [{ modify: 'damage', by: 1, if: 'wound-die == 6' }] };
    const build = (name) =>
      table({ gun: { traits: ['Rapid Fire (1)', ...just(name)] }, bob: { w: 2, save: 5 }, steps: [shoot, shoot] });
    const names = ['bob.damage-taken', 'bob.flesh-wounds', 'bob.out-of-action'];
    await (await expectRestated('Rending', rule, build, names)).differs();
  });

  it.each([[[shoot, shoot]], [[spray, reload, shoot]]])('Press Check %#', async (shots) => {
    const sure = { forbid: 'ammo-symbol', with: 'weapon', until: 'after-shooting' };
    const check = { if: 'd6 >= 2', ...andThen([sure]), else: [{ inflict: 'out-of-ammo' }] };
    const rule = { kind: 'action', cost: 'simple', weapon: true, if: 'weapon.loaded', do: [check] };
    const build = (action) =>
      table({
        gun: { traits: ['Rapid Fire (1)', 'Unstable'] },
        rules: { 'spray-and-pray': { shots: 2 } },
        steps: [...(action ? [{ actor: 'ann', action, weapon: 'gun' }] : []), ...shots],
      });
    const names = ['ann.hits', 'ann.out-of-ammo', 'ann.out-of-action'];
    await (await expectRestated('press-check', rule, build, names)).differs();
  });
});
