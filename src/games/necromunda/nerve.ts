import { once } from '../../core/once.js';
import type { Slot, State } from '../../core/state.js';
import type { Dice, Step } from '../../dice/dice.js';
import { Formula } from '../../dice/formula.js';
import { passRoll } from '../../dice/roll.js';
import type { Values } from '../../engine/fields.js';
import { TOLERANCE } from '../../engine/table/spot.js';
import type { World } from '../../engine/world.js';
import { nerve } from './core-rules.js';
import { coolTest, type Fighter } from './fighter.js';
import { inTurn } from './in-turn.js';
import { bearing, walk } from './movement.js';

const NERVE_TEST = coolTest('nerve test');
const RALLY_TEST = coolTest('rally test');
const BREAK_AWAY = passRoll({ name: 'Initiative test to break away' });

/** One fighter's nerve: its tests, and its run when Broken. */
class Nerve {
  /** Both are fixed for everyone before anyone rolls, and are zero at other times. */
  private readonly testsDue: Slot;
  private readonly bonus: Slot;
  private readonly knobs: Values<typeof nerve.knobs>;
  private readonly runLength: Formula;
  private readonly walk: ReturnType<typeof walk>;

  constructor(private readonly fighter: Fighter) {
    this.testsDue = fighter.slot();
    this.bonus = fighter.slot();
    this.knobs = fighter.world.knobs(nerve, fighter);
    this.runLength = new Formula(`inches that ${fighter.name} runs`, this.knobs.run);
    this.walk = walk(fighter);
  }

  noteCasualty(state: State, friend: Fighter): void {
    const { fighter } = this;
    if (!fighter.onTable(state) || state[fighter.broken]) return;
    if (!fighter.at.within(state, friend.at, this.knobs.range)) return;
    state[this.testsDue]++;
    this.fixBonus(state);
  }

  fixBonus(state: State): void {
    const { friends, at } = this.fighter;
    let steady = 0;
    for (let i = 0; i < friends.length; i++) {
      const friend = friends[i];
      if (!friend.isDown(state) && !state[friend.broken] && at.within(state, friend.at, this.knobs.friendRange))
        steady++;
    }
    state[this.bonus] = steady * this.knobs.friendBonus;
  }

  takeTests(state: State, dice: Dice): void {
    const tests = state[this.testsDue];
    if (tests === 0) return;
    state[this.testsDue] = 0;
    dice.repeat(state, tests, this.test, this.takeBonus(state));
    if (state[this.fighter.broken]) this.run(state, dice);
  }

  rally(state: State, dice: Dice): void {
    const { fighter } = this;
    if (state[fighter.broken] && fighter.passesCool(dice, RALLY_TEST, this.takeBonus(state))) state[fighter.broken] = 0;
  }

  /** Straight away from the nearest enemy. */
  run(state: State, dice: Dice): void {
    const { fighter } = this;
    const enemy = this.nearestEnemy(state);
    if (enemy === undefined) return;
    if (fighter.isEngaged(state)) {
      dice.story?.because(`${fighter.name}'s Initiative ${fighter.profile.i}+`);
      if (!dice.passes(BREAK_AWAY, fighter.profile.i)) return;
    }
    const prone = fighter.isProne(state);
    const length = prone ? fighter.profile.m * this.knobs.crawlFraction : dice.total(this.runLength, state);
    this.walk(state, bearing(state, enemy.at, fighter.at), length);
  }

  private readonly test = (state: State, dice: Dice, bonus: number): void => {
    const { fighter } = this;
    if (!state[fighter.broken] && !fighter.passesCool(dice, NERVE_TEST, bonus)) state[fighter.broken] = 1;
  };

  private takeBonus(state: State): number {
    const bonus = state[this.bonus];
    state[this.bonus] = 0;
    return bonus;
  }

  private nearestEnemy(state: State): Fighter | undefined {
    const { enemies, at } = this.fighter;
    let nearest: Fighter | undefined;
    let least = Infinity;
    for (let i = 0; i < enemies.length; i++) {
      const gap = at.gap(state, enemies[i].at);
      if (!enemies[i].onTable(state) || gap >= least - TOLERANCE) continue;
      nearest = enemies[i];
      least = gap;
    }
    return nearest;
  }
}

/** By each fighter's index. */
export const nervesOf = once((world: World<Fighter>) => world.fighters.map((fighter) => new Nerve(fighter)));

function hasFriends(fighter: Fighter): boolean {
  return fighter.friends.length > 0;
}

/** Whether anybody can ever be Broken. */
export function canBreak({ fighters }: World<Fighter>): boolean {
  return fighters.some((fighter) => hasFriends(fighter) || fighter.profile.conditions.includes('broken'));
}

/** The tests for the casualties of an action that has just ended. Undefined when nobody has a friend to lose. */
export const nerveTests = once((world: World<Fighter>): Step | undefined => {
  const { fighters } = world;
  if (!fighters.some(hasFriends)) return undefined;
  const nerves = nervesOf(world);
  const takeTests = inTurn(world, (state, dice, fighter) => nerves[fighter.index].takeTests(state, dice));
  return (state, dice) => {
    let anyFell = false;
    for (let i = 0; i < fighters.length; i++) {
      const fallen = fighters[i];
      if (!state[fallen.casualty]) continue;
      state[fallen.casualty] = 0;
      anyFell = true;
      for (let j = 0; j < fallen.friends.length; j++) nerves[fallen.friends[j].index].noteCasualty(state, fallen);
    }
    if (anyFell) takeTests(state, dice);
  };
});
