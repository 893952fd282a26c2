import { describe, it } from 'vitest';
import { expectTrial } from '../../support/scripted-dice.js';
import { endRound, FLESH, OUT, onSide, SERIOUS, table } from './table.js';

const down = { status: 'seriously-injured' };
const ending = (setup) => table({ bob: down, steps: [endRound], ...setup });

describe('recovery', () => {
  it.each([
    [true, [FLESH], 'pinned', 1],
    [true, [SERIOUS], 'seriously-injured', 1],
    [true, [OUT], 'out-of-action', 0],
    [true, [OUT, FLESH], 'pinned', 0],
    [true, [OUT, SERIOUS], 'seriously-injured', 0],
    [true, [OUT, OUT], 'out-of-action', 0],
    [false, [SERIOUS], 'seriously-injured', 0],
    [false, [SERIOUS, FLESH], 'pinned', 1],
  ])('with extra-flesh-wounds %s, %j leaves a fighter %s with %d Flesh Wounds', (extra, faces, status, flesh) => {
    // The friend is always near enough to test nerve, which these losses must not cause.
    const others = { cat: onSide('b', 10, faces.length > 1 ? 1 : 1.01) };
    const scenario = ending({ others, rules: { core: { 'extra-flesh-wounds': extra } } });
    return expectTrial(scenario, faces, { [`bob.${status}`]: 1, 'bob.flesh-wounds': flesh });
  });

  it('is assisted once a round by each Active friend', () => {
    const others = {
      cat: onSide('b', 11, 0),
      dan: onSide('b', 12, 0, down),
      eve: onSide('b', 13, 0, { status: 'pinned' }),
    };
    const round = [[SERIOUS, SERIOUS], SERIOUS];
    const expected = { 'bob.flesh-wounds': 0, 'dan.flesh-wounds': 2 };
    return expectTrial(ending({ others, steps: [endRound, endRound] }), [round, round], expected);
  });

  it('removes a fighter whose last Toughness it takes', () =>
    expectTrial(ending({ bob: { ...down, 'flesh-wounds': 2 } }), [FLESH], { 'bob.out-of-action': 1, 'bob.pinned': 0 }));

  it('stands a fighter up who is touching a Standing enemy', () =>
    expectTrial(ending({ bob: { ...down, at: [0, 0] } }), [FLESH], { 'bob.engaged': 1 }));
});

it('rallies after recovery, with every bonus fixed first', () => {
  const broken = { conditions: ['broken'] };
  const others = { cat: onSide('b', 12, 0, broken), dan: onSide('b', 12, 1, broken) };
  return expectTrial(ending({ others }), [FLESH, [3, 3], [2, 3]], { 'cat.broken': 0, 'dan.broken': 1 });
});

describe('bottling', () => {
  const bottle = { ...endRound, bottle: true };
  const [STAYS, FLEES] = [
    [3, 4],
    [3, 3],
  ];
  const gang = (others, steps = [bottle]) => ending({ others, steps });
  const cat = onSide('b', 40, 0);

  it('needs a casualty', () => expectTrial(table({ steps: [bottle] }), [], { 'b.fled': 0 }));

  it("needs more than the side's size, and fleeing owes no Lasting Injury", async () => {
    await expectTrial(gang({ cat }), [1, SERIOUS], { 'b.fled': 0 });
    const expected = { 'bob.fled': 1, 'bob.out-of-action': 1, 'bob.lasting-injuries': 0, 'cat.fled': 0 };
    await expectTrial(gang({ cat }), [2, FLEES, STAYS], expected);
  });

  it('lasts, though the casualty recovers', () =>
    expectTrial(
      gang({ cat }, [bottle, bottle]),
      [
        [2, STAYS, STAYS, FLESH],
        [STAYS, FLEES],
      ],
      { 'cat.fled': 1 },
    ));

  it('is put off by Iron Will, unless its owner is down', async () => {
    const skills = ['Iron Will'];
    await expectTrial(gang({ cat: { ...cat, skills } }), [2, SERIOUS], { 'b.fled': 0 });
    await expectTrial(ending({ bob: { ...down, skills }, others: { cat }, steps: [bottle] }), [2, FLEES, FLEES], {
      'b.fled': 2,
    });
  });

  it.each([
    ['leader', 12],
    ['champion', 6],
  ])('is held off by a %s who passes, within %d"', async (rank, range) => {
    const at = (inches) => gang({ cat: onSide('b', 10 + inches, 0, { rank }) });
    await expectTrial(at(range), [6, STAYS, SERIOUS], { 'b.fled': 0 });
    await expectTrial(at(range), [6, FLEES, FLEES], { 'b.fled': 2 });
    await expectTrial(at(range + 0.01), [6, STAYS, FLEES], { 'bob.fled': 1 });
  });
});
