import { describe, expect, test } from 'vitest';
import { at, fight, skirmish, twice } from '../../support/fight.js';

const HERO = { runemarks: ['hero'] };

/** Each attacker has two attacks on Bob, who Counters when he can. Every die misses, so each Counter deals 2. */
function countering(attackers, bob = {}, rest = {}, lines = ['counter', 'attack']) {
  const fighters = { ann: at('a', 0, 0, { count: attackers, spacing: 0.1, wounds: 50 }), bob: at('b', 0.5, 0, bob) };
  return fight(skirmish(fighters, { a: ['attack'], b: lines }, rest));
}
const attacksOfBob = ({ acts }) => acts.filter((act) => act.startsWith('bob')).length;

describe('who can react', () => {
  test.each([
    ['ready', {}, 2],
    ['waiting', {}, 1],
    ['waiting', { reactions: { 'while-waiting': false } }, 0],
    ['activated', {}, 0],
  ])('a fighter that is %s, under %j, reacts %i times', async (status, rules, reactions) => {
    (await countering(1, { status }, { rules })).expectValues({
      'bob.reactions': reactions,
      'a.damage-taken': 2 * reactions,
    });
  });

  test('one that has had its activation cannot, until the next round', async () => {
    const once = [{ reaction: 'counter', when: 'round == 2 or actions-left < 2' }, 'attack'];
    // Round 1: Bob declines twice, activates, and is attacked twice more with no actions. Round 2: two Counters.
    (await countering(2, {}, { rounds: 2 }, once)).expectValues({ 'bob.reactions': 2 });
  });
});

describe('forfeits', () => {
  const onlyOnce = (...lines) => [{ reaction: 'counter', when: 'reactions == 0' }, ...lines];

  test('one reaction leaves one action', async () => {
    const battle = await countering(1, {}, {}, onlyOnce('attack'));
    expect(attacksOfBob(battle)).toBe(1);
    battle.expectValues({ 'bob.actions-forfeited': 1 });
  });

  test('a fighter that forfeits both cannot be picked', async () => {
    expect((await countering(2)).activations).toEqual(['ann 1', 'ann 2']);
  });

  test('a fighter that has forfeited one cannot begin waiting', async () => {
    expect((await countering(1, {}, {}, onlyOnce('wait'))).activations).toEqual(['ann 1', 'bob']);
  });

  test('a reaction is paid for even if it comes to nothing', async () => {
    const scenario = skirmish({ ann: at('a', 0), bob: at('b', 1) }, { a: ['attack'], b: ['counter'] });
    (await fight(scenario, [4, 5])).expectValues({ 'bob.actions-forfeited': 2, 'ann.damage-taken': 0 });
  });

  test('an attacker that falls to Counter loses its second action', async () => {
    const fighters = { ann: at('a', 0, 0, { wounds: 3 }), amy: at('a', -9), bob: at('b', 1) };
    const { acts } = await fight(skirmish(fighters, { a: ['attack'], b: ['counter'] }), [1]);
    expect(acts).toEqual(['ann: Attack at bob']);
  });
});

describe('the Heroic Reaction', () => {
  const whenFree = [{ reaction: 'counter', when: 'free' }, 'attack'];

  test('costs no action, and comes once a battle', async () => {
    const battle = await countering(1, HERO, { rounds: 2 }, whenFree);
    battle.expectValues({ 'bob.reactions': 1, 'bob.heroic-reactions': 1, 'bob.actions-forfeited': 0 });
    expect(attacksOfBob(battle)).toBe(4);
  });

  test('is open to a Hero that has activated, unless the knob says not', async () => {
    const spent = { ...HERO, status: 'activated' };
    (await countering(1, spent)).expectValues({ 'bob.reactions': 1 });
    const rules = { 'heroic-reaction': { 'when-activated': false } };
    (await countering(1, spent, { rules })).expectValues({ 'bob.reactions': 0 });
  });

  test('spent first leaves an action; kept for last, it comes after both are gone', async () => {
    const first = await countering(1, HERO);
    expect([attacksOfBob(first), first.read('bob.actions-forfeited')]).toEqual([1, 1]);
    const last = await countering(2, HERO, { rules: { 'heroic-reaction': { spend: 'last-resort' } } });
    expect(last.said.filter((line) => line.includes('reacts')).map((line) => line.split(', ')[1])).toEqual([
      'forfeiting 1 action (1 left).',
      'forfeiting 1 action (0 left).',
      'as its Heroic Reaction.',
    ]);
  });
});

describe('one reaction to each action', () => {
  const leaving = (faces, rules = {}, [ann, bob] = [{}, {}]) => {
    const fighters = { ann: at('a', 0, 0, ann), bob: at('b', 0.8, 0, { count: 3, spacing: 0.5, ...bob }) };
    return fight(skirmish(fighters, { a: ['disengage'], b: ['strike-them-down'] }, { rules }), faces);
  };

  test('holds across the side, even if the first fails or was free', async () => {
    (await leaving([3])).expectValues({ 'b.reactions': 1, 'ann.damage-taken': 0 });
    (await leaving([4, 5], {}, [{}, HERO])).expectValues({ 'b.heroic-reactions': 1, 'ann.damage-taken': 5 });
  });

  test('can be raised, and each fighter still reacts only once', async () => {
    const battle = await leaving([4, 1, 4, 2, 3], { reactions: { 'per-enemy-action': 9 } });
    battle.expectValues({ 'b.reactions': 3, 'ann.damage-taken': 3 });
    expect(battle.place('ann')).toEqual([-3, 0]);
  });

  test('a fighter that is struck down stays where it was', async () => {
    const battle = await leaving([6, 6], { reactions: { 'per-enemy-action': 9 } }, [{ wounds: 6 }, {}]);
    battle.expectValues({ 'b.reactions': 1, 'b.wins': 1 });
    expect(battle.place('ann')).toEqual([0, 0]);
  });

  test('holds when two lines both fit', async () => {
    (await countering(1, {}, {}, twice('counter'))).expectValues({ 'bob.reactions': 2, 'a.damage-taken': 4 });
  });
});

describe('Take Cover', () => {
  const shot = (wallAt, faces) => {
    const terrain = [{ from: [wallAt, -1], to: [wallAt, 1], cover: 'partial' }];
    const fighters = { ann: at('a', 0, 0, { weapons: ['bow'] }), bob: at('b', 10) };
    return fight(skirmish(fighters, { a: ['attack'], b: ['take-cover', 'counter'] }, { terrain }), faces);
  };

  test('turns a critical hit into a hit on 4+', async () => {
    (await shot(5, [6, 4, 6, 3])).expectValues({ 'bob.damage-taken': 2 + 4, 'bob.crits-downgraded': 1 });
  });

  test('needs cover from this attacker, and Counter is no answer to a missile', async () => {
    (await shot(12, [6, 1])).expectValues({ 'bob.damage-taken': 4, 'bob.reactions': 0 });
  });
});

test('likely-to-fall weighs the attacks that are still to come', async () => {
  // An attack's mean is (2 + 2 + 4) / 6 = 1.33: two come to 2.67, and the last alone to less than 2.
  const doomed = [{ reaction: 'counter', when: 'likely-to-fall' }];
  const reactions = async (wounds) => (await countering(1, { wounds }, {}, doomed)).read('bob.reactions');
  expect([await reactions(3), await reactions(2), await reactions(1)]).toEqual([0, 1, 2]);
});
