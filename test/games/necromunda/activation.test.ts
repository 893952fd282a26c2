import { describe, expect, it } from 'vitest';
import { expectTrial } from '../../support/scripted-dice.js';
import {
  EAST,
  endRound,
  expectPlaces,
  FLESH,
  HIT,
  NO_WOUND,
  NORTH,
  OUT,
  onSide,
  SERIOUS,
  TWO,
  table,
  WEST,
  WOUND,
} from './table.js';

const wait = { actor: 'bob', action: 'wait' };

describe('moving', () => {
  const move = (point, setup = {}) => table({ steps: [{ actor: 'ann', action: 'move', point }], ...setup });
  it.each([
    ['reaches a near point', move([0, 3]), [0, 3]],
    ['goes no further than Movement', move([6, 8]), [3, 4]],
    ['stops 1" short of an enemy', move([5, 0], { bob: { at: [4, 0], base: 1 } }), [2.5, 0]],
    ['passes an enemy at 1"', move([5, 0], { bob: { at: [3, 1] } }), [5, 0]],
    ['passes the Seriously Injured', move([5, 0], { bob: { at: [3, 0], status: 'seriously-injured' } }), [5, 0]],
    ['is not for the Pinned', move([5, 0], { ann: { status: 'pinned' } }), [0, 0]],
  ])('%s', (_name, scenario, ann) => expectPlaces(scenario, [], { ann }));

  it('stands the Pinned up, and with them any Pinned enemy in contact', () => {
    const setup = { bob: { status: 'pinned' }, others: { cat: onSide('a', 10, 0, { status: 'pinned' }) } };
    return expectTrial(table({ ...setup, steps: [{ ...wait, action: 'stand-up' }] }), [], { 'cat.engaged': 1 });
  });

  it('starts a Pinned fighter Engaged if a Standing enemy touches it', () =>
    expectTrial(table({ bob: { at: [0, 0], status: 'pinned' }, steps: [wait] }), [], { 'bob.engaged': 1 }));
});

describe('Blaze', () => {
  const burning = (bob = {}, setup = {}) => table({ bob: { conditions: ['ablaze'], ...bob }, steps: [wait], ...setup });

  it('rolls once for a shot, wounded or not, for a victim who remains', async () => {
    const scenario = table({ gun: { traits: ['Blaze', 'Rapid Fire (1)'] } });
    await expectTrial(scenario, [4, TWO, NO_WOUND, NO_WOUND, 4], { 'bob.ablaze': 1 });
    await expectTrial(scenario, [4, TWO, NO_WOUND, NO_WOUND, 3], { 'bob.ablaze': 0 });
    await expectTrial(scenario, [4, TWO, WOUND, OUT], { 'bob.ablaze': 0 });
  });

  it('takes the whole activation, even when the fire goes out', async () => {
    const scenario = burning({}, { steps: [wait, { ...wait, action: 'stand-up' }] });
    const faces = [NO_WOUND, [1, 2], NORTH, 4];
    const skips = await expectTrial(scenario, faces, { 'bob.ablaze': 0, 'bob.pinned': 1 });
    expect(skips).toEqual(Array(2).fill('the actor spent this activation ablaze'));
    await expectPlaces(scenario, faces, { bob: [10, 3] });
  });

  it('burns again in the next activation, and frees the one after the fire is out', () => {
    const steps = [wait, endRound, wait, endRound, { ...wait, action: 'stand-up' }];
    const burn = [NO_WOUND, [1, 1], EAST];
    return expectTrial(burning({}, { steps }), [burn, 3, burn, 4], { 'bob.hits-taken': 2, 'bob.pinned': 0 });
  });

  it('hits at AP -1, past any Dodge, and does not move those whom it fells', () =>
    expectTrial(burning({ save: 5, skills: ['Dodge'] }), [4, 5, SERIOUS, 3], {
      'bob.seriously-injured': 1,
      'bob.ablaze': 1,
    }));

  it('is put out sooner by each Active friend within 1"', async () => {
    const others = { cat: onSide('b', 10, 1), dan: onSide('b', 10, -1, { status: 'pinned' }) };
    const scenario = burning({ status: 'seriously-injured' }, { others });
    await expectTrial(scenario, [NO_WOUND, 3], { 'bob.ablaze': 0 });
    await expectTrial(scenario, [NO_WOUND, 2], { 'bob.ablaze': 1 });
  });

  it('leaves the Engaged Standing, and needing a 6', () =>
    expectTrial(burning({ at: [0, 0] }), [NO_WOUND, 5], { 'bob.ablaze': 1, 'bob.engaged': 1 }));

  it('comes before running, for the Broken', () =>
    expectPlaces(burning({ conditions: ['ablaze', 'broken'] }), [NO_WOUND, [1, 1], WEST, 1], { bob: [8, 0] }));
});

describe('nerve', () => {
  const FELLED = [HIT, WOUND, SERIOUS];

  it('is tested by friends within 3" of a casualty, who run on a failure', async () => {
    const scenario = table({ others: { cat: onSide('b', 13, 0), dan: onSide('b', 10, 3.01), eve: onSide('a', 8, 0) } });
    await expectTrial(scenario, [FELLED, [3, 4]], { 'b.broken': 0 });
    await expectTrial(scenario, [HIT, WOUND, FLESH], { 'b.broken': 0 });
    await expectPlaces(scenario, [FELLED, [3, 3], [2, 3]], { cat: [18, 0] });
  });

  it('fixes every bonus before anyone rolls', () => {
    const others = { cat: onSide('b', 12, 0), dan: onSide('b', 12, 1) };
    return expectTrial(table({ others }), [FELLED, [2, 3], [6, 6], [3, 3]], { 'cat.broken': 1, 'dan.broken': 0 });
  });

  it('is tested once for each casualty, with one run', () => {
    const others = { cat: onSide('b', 11, 0), dan: onSide('b', 13, 0) };
    const faces = [HIT, [WOUND, OUT], [WOUND, OUT], [3, 4], [3, 3], [1, 1]];
    return expectPlaces(table({ gun: { traits: ['Blast (3")'] }, others }), faces, { dan: [15, 0] });
  });

  it('is tested when an Unstable weapon or a fire takes a friend', async () => {
    const backfire = table({ gun: { traits: ['Unstable'] }, others: { cat: onSide('a', 0, 2) } });
    await expectTrial(backfire, [1, 1, 4, 3, [1, 1], [1, 1]], { 'cat.broken': 1 });
    const fire = table({ bob: { conditions: ['ablaze'] }, others: { cat: onSide('b', 12, 0) }, steps: [wait] });
    await expectTrial(fire, [WOUND, OUT, [1, 1], [1, 1]], { 'cat.broken': 1 });
  });

  const broken = (bob, others = {}) => table({ bob: { conditions: ['broken'], ...bob }, others, steps: [wait, wait] });
  it.each([
    ['once in an activation', broken({}), [3, 4], [17, 0]],
    ['from the nearest enemy', broken({}, { cat: onSide('a', 10, -2) }), [1, 2], [10, 3]],
    ['half their Movement if Prone', broken({ status: 'pinned' }), [], [12.5, 0]],
    ['out of combat on Initiative', broken({ at: [1, 0], base: 2 }), [4, 3, 1, 1], [3, 0]],
    ['nowhere if they fail it', broken({ at: [1, 0], base: 2 }), [3], [1, 0]],
  ])('the Broken run %s', (_name, scenario, faces, bob) => expectPlaces(scenario, faces, { bob }));
});
