import { once } from '../../core/once.js';
import type { Slot, State } from '../../core/state.js';
import type { Dice } from '../../dice/dice.js';
import type { Roll } from '../../dice/roll.js';
import type { Event, Veto } from '../../engine/attachments.js';
import { disputed, distance, flag, type Values, whole } from '../../engine/fields.js';
import { coreRule } from '../../engine/rule.js';
import type { World } from '../../engine/world.js';
import type { Fighter } from './fighter.js';
import { confusionTested, friendTestsConfusion } from './hooks.js';
import { confused } from './measures.js';
import { testRoll } from './special-test.js';

export const confusion = coreRule({
  id: 'confusion',
  name: 'Confusion',
  summary: 'Friends near a casualty test Intelligence. Failing costs a Fatigue, and an Exhausted model Flees.',
  knobs: {
    range: distance('Inches from a casualty within which its friends test', { default: 3 }),
    dice: whole('Dice of a Confusion Test', { default: 2, min: 1, max: 20 }),
    oncePerAttack: disputed(flag('A model tests once for an attack, however many friends fell near it')),
  },
});

/** One model's Confusion Tests. */
class Nerve {
  /** Tests that it has yet to make for this attack. */
  readonly owed: Slot;
  private readonly knobs: Values<typeof confusion.knobs>;
  private readonly roll: Roll;
  private readonly tested: Veto<Fighter>;
  private readonly leaders: Event<Fighter>[];
  private readonly confused: Slot;

  constructor(private readonly model: Fighter) {
    const { world } = model;
    this.owed = model.slot();
    this.knobs = world.knobs(confusion, model);
    this.roll = testRoll('Confusion Test', model);
    this.tested = world.attached(model).veto(confusionTested);
    this.leaders = model.friends
      .map((friend) => world.attached(friend).event(friendTestsConfusion))
      .filter(({ heard }) => heard);
    this.confused = confused.of(model);
  }

  /** Owes a test if `casualty` fell near enough, and says whether it did. */
  witness(state: State, casualty: Fighter): boolean {
    const { model, knobs } = this;
    if (!model.onTable(state) || (knobs.oncePerAttack && state[this.owed] > 0)) return false;
    if (!model.at.within(state, casualty.at, knobs.range)) return false;
    state[this.owed]++;
    return true;
  }

  test(state: State, dice: Dice): void {
    const { model, leaders } = this;
    state[this.owed]--;
    if (!model.onTable(state)) return;
    const excused = this.tested.reason(state, model);
    if (excused !== undefined) {
      dice.story?.say(`${model.name} passes its Confusion Test: ${excused}.`);
      return;
    }
    let intelligence = model.intelligence;
    for (let i = 0; i < leaders.length; i++) intelligence = leaders[i].fire(state, dice, model, intelligence);
    dice.story?.because(`a friend fell near ${model.name}`, `${this.knobs.dice}I: Intelligence ${intelligence}`);
    if (dice.count(this.roll, intelligence, this.knobs.dice) === 0) this.fail(state, dice);
  }

  private fail(state: State, dice: Dice): void {
    const { model } = this;
    const flees = model.isExhausted(state);
    dice.story?.say(`${model.name} fails${flees ? ' while Exhausted, and Flees' : ''}.`);
    state[this.confused]++;
    if (flees) state[model.removed] = 1;
    else model.takeFatigue(state);
  }
}

const nerveOf = once((model: Fighter) => new Nerve(model));

/** The Confusion Tests for everyone who has been Incapacitated since the last time, in file order. */
export const confusionStep = once(({ fighters }: World<Fighter>) => {
  const nerves = fighters.filter(({ friends }) => friends.length > 0).map(nerveOf);
  const witnesses = fighters.map(({ friends }) => friends.map(nerveOf));

  function nextTest(state: State, dice: Dice): void {
    let next = 0;
    while (state[nerves[next].owed] === 0) next++;
    nerves[next].test(state, dice);
  }

  return (state: State, dice: Dice): void => {
    let tests = 0;
    for (let i = 0; i < fighters.length; i++) {
      const casualty = fighters[i];
      if (state[casualty.justFell] === 0) continue;
      state[casualty.justFell] = 0;
      const friends = witnesses[i];
      for (let j = 0; j < friends.length; j++) if (friends[j].witness(state, casualty)) tests++;
    }
    if (tests > 0) dice.repeat(state, tests, nextTest);
  };
});
