import { describe, it } from 'vitest';
import { expectTrial } from '../../support/scripted-dice.js';
import { endRound, fire, hits, misses, table } from './table.js';

describe('the S.P.E.C.I.A.L. Test', () => {
  it('Hits at or under the statistic, on dice of any size', async () => {
    await expectTrial(table(), [4, 5, 10], { 'ann.hits': 1, 'ann.attacks': 1, 'ann.fatigue': 1 });
    await expectTrial(table({ rules: { test: { 'die-sides': 20 } } }), [4, 5, 20], { 'ann.hits': 1 });
  });

  it.each([...'SPECIA'])('tests the statistic that %s names', (letter) =>
    expectTrial(table({ gun: { test: `2${letter}` }, ann: { [letter.toLowerCase()]: 7 } }), [7, 8], { 'ann.hits': 1 }),
  );

  it('adds Fortune Smiles dice for each Luck Hit, and counts one critical', async () => {
    const ann = { luck: 2 };
    await expectTrial(table({ ann }), [[1, 1], 9, [1, 9]], { 'ann.hits': 3, 'ann.crits': 1, 'ann.bonus-dice': 0 });
    await expectTrial(table({ ann, rules: { test: { 'fortune-dice': 3 } } }), [[1, 9], 9, hits(3)], { 'ann.hits': 4 });
  });

  it('lets Luck replace Bonus Dice only under that reading', async () => {
    const lucky = { ann: { luck: 4 }, bob: { cover: false } };
    await expectTrial(table(lucky), [misses(3), 1], { 'ann.crits': 0 });
    const rules = { test: { 'luck-replaces-bonus-dice': true } };
    await expectTrial(table({ ...lucky, rules }), [[9, 9, 9, 1], 9], { 'ann.crits': 1 });
  });

  it('can lose Fortune Smiles with its Bonus Dice, keeping the critical', async () => {
    const setup = { ann: { luck: 1 }, rules: { test: { 'fortune-counts-as-bonus': true } } };
    await expectTrial(table({ ...setup, gun: { traits: ['Unwieldy (5)'] } }), [1, 9, 9], { 'ann.crits': 1 });
    await expectTrial(table(setup), [1, 9, 9, 1], { 'ann.hits': 2 });
  });

  it('is Unlucky just beyond Effective Range', async () => {
    const ann = { luck: 1 };
    const far = { ann, bob: { at: [12.1, 0], cover: false } };
    await expectTrial(table({ ann, bob: { at: [12, 0], cover: false } }), misses(4), { 'ann.bonus-dice': 1 });
    await expectTrial(table(far), hits(3), { 'ann.bonus-dice': 0, 'ann.crits': 0 });
    const rules = { 'open-fire': { 'long-range-bonus-dice': true } };
    await expectTrial(table({ ...far, rules }), hits(4), { 'ann.bonus-dice': 1, 'ann.crits': 0 });
  });
});

describe('Inflict Damage against Endurance 4', () => {
  const second = { 'excess-harm-on-injury': true };
  it.each([
    ['no Hits do nothing', 0, {}, {}, [0, 0]],
    ['less than Endurance is one Harm', 3, {}, {}, [1, 0]],
    ['that Harm injures if Excess', 1, { harm: 3 }, {}, [3, 1]],
    ['Endurance is an Injury and a Harm', 4, {}, {}, [1, 1]],
    ['that Harm is lost if Excess', 7, { harm: 3 }, {}, [3, 1]],
    ['or is a second Injury', 7, { harm: 3 }, second, [3, 2]],
    ['the Injury that removes adds no Harm', 4, { health: 1 }, {}, [0, 1]],
    ['double is overkill', 8, {}, {}, [0, 3]],
    ['unless overkill needs more', 8, {}, { 'overkill-needs-more': true }, [1, 1]],
    ['and then more is enough', 9, {}, { 'overkill-needs-more': true }, [0, 3]],
    ['the multiple is a knob', 6, {}, { 'overkill-multiple': 1.5 }, [0, 3]],
    ['so is the Harm Limit', 1, { harm: 1 }, { 'harm-limit': 1 }, [1, 1]],
    ['Burly holds a fourth Harm', 1, { harm: 3, perks: ['Burly'] }, {}, [4, 0]],
    ['so does Power Armor', 1, { harm: 3, perks: ['Power Armor'] }, {}, [4, 0]],
    ['but the two do not stack', 1, { harm: 4, perks: ['Power Armor', 'Burly'] }, {}, [4, 1]],
    ['Burly is a knob', 1, { harm: 4, perks: ['Burly'], rules: { burly: { 'extra-harm': 2 } } }, {}, [5, 0]],
  ])('%s', (_name, scored, bob, damage, [harm, injuries]) => {
    const rules = { damage, 'open-fire': { 'harm-dice': 0 } };
    return expectTrial(table({ gun: { test: '9P' }, bob, rules }), [hits(scored), misses(9 - scored)], {
      'bob.harm': harm,
      'bob.injuries': injuries,
      'bob.damage-taken': scored,
    });
  });

  it("freezes a removed model's Harm and Fatigue through the end of the Round", () =>
    expectTrial(table({ bob: { endurance: 1, harm: 1, fatigue: 1 }, steps: [fire, endRound] }), hits(4), {
      'bob.harm': 1,
      'bob.fatigue': 1,
      'bob.fled': 0,
      'ann.fatigue': 0,
      'ann.incapacitations': 1,
    }));
});

describe('Confusion', () => {
  const bob = { endurance: 1 };
  const mate = { side: 'b', at: [13, 0] };
  const leader = { side: 'b', at: [19, 0], intelligence: 6, perks: ['Natural Leader'] };

  it('is passed by one Hit, and costs a Fatigue otherwise', async () => {
    await expectTrial(table({ bob, others: { mate } }), [hits(3), 9, 4], { 'mate.confused': 0 });
    await expectTrial(table({ bob, others: { mate } }), [hits(3), 5, 5], { 'mate.confused': 1, 'mate.fatigue': 1 });
  });

  it('takes its range and dice from knobs', async () => {
    const ruled = (confusion) => table({ bob, others: { mate }, rules: { confusion } });
    await expectTrial(ruled({ range: 2.9 }), hits(3), { 'mate.confused': 0 });
    await expectTrial(ruled({ dice: 3 }), [hits(3), 9, 9, 1], { 'mate.confused': 0 });
  });

  it('makes an Exhausted model Flee, Hardy or not, which Confuses nobody', () => {
    const others = { mate: { ...mate, fatigue: 2, perks: ['Hardy'] }, next: { side: 'b', at: [14, 0] } };
    return expectTrial(table({ bob, others }), [hits(3), misses(2)], {
      'mate.fled': 1,
      'mate.injuries': 0,
      'b.out-of-action': 2,
      'ann.incapacitations': 1,
    });
  });

  it('is tested once for each casualty until the model Flees, or once in all', async () => {
    const blast = (fatigue, rules = {}) => {
      const others = { twin: { ...bob, side: 'b', at: [10.5, 0] }, mate: { ...mate, fatigue } };
      return table({ gun: { traits: ['Area (1")'] }, bob, others, rules });
    };
    await expectTrial(blast(0), [hits(3), misses(4)], { 'mate.confused': 2, 'mate.fled': 0 });
    await expectTrial(blast(2), [hits(3), misses(2)], { 'mate.confused': 1, 'mate.fled': 1 });
    await expectTrial(blast(0, { confusion: { 'once-per-attack': true } }), [hits(3), 9, 9], { 'mate.confused': 1 });
  });

  it('is not tested again for the casualty of an earlier attack', () => {
    const steps = [fire, { ...fire, target: 'far' }];
    const others = { mate, far: { ...bob, side: 'b', at: [0, 10], cover: true } };
    return expectTrial(table({ bob, others, steps }), [hits(3), misses(2), hits(3)], { 'mate.confused': 1 });
  });

  it("borrows a Natural Leader's Intelligence only if it is higher, near and on the table", async () => {
    const led = (changes, rules = {}) => table({ bob, others: { mate, leader: { ...leader, ...changes } }, rules });
    await expectTrial(led({}), [hits(3), 6, 9], { 'mate.confused': 0 });
    await expectTrial(led({ intelligence: 2 }), [hits(3), 4, 9], { 'mate.confused': 0 });
    await expectTrial(led({}, { 'control-area': { range: 5 } }), [hits(3), 6, 9], { 'mate.confused': 1 });
    const fallen = table({ bob: { ...bob, intelligence: 6, perks: ['Natural Leader'] }, others: { mate } });
    await expectTrial(fallen, [hits(3), 6, 9], { 'mate.confused': 1 });
  });
});
