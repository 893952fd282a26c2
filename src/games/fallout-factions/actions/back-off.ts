import type { State } from '../../../core/state.js';
import type { Play } from '../../../engine/battle/play.js';
import { distance, fighterName } from '../../../engine/fields.js';
import { TOLERANCE } from '../../../engine/table/spot.js';
import { Stride } from '../../../engine/table/stride.js';
import { budgetOf } from '../battle/budget.js';
import { action, type Fighter, TARGET_REMOVED } from '../fighter.js';
import { checkEnemy } from './checks.js';

export const backOff = action({
  id: 'back-off',
  name: 'Back Off',
  summary: 'An Engaged model steps straight away from an enemy, and must end Unengaged.',
  cost: '1 Fatigue',
  knobs: { move: distance('Inches that it goes', { default: 2 }) },
  options: { target: fighterName('The enemy to move away from') },
  moves: () => true,

  compile({ world, actor, knobs, options }) {
    checkEnemy(actor, world.fighter(options.target));
    const end = world.probe(actor.at.radius);
    return {
      barred(state, target) {
        const unable = actor.cannotAct(state);
        if (unable !== undefined) return unable;
        if (!target.onTable(state)) return TARGET_REMOVED;
        if (!actor.isEngaged(state)) return 'the actor is not Engaged';
        end.placeOn(state, actor.at);
        end.retreat(state, target.at, knobs.move);
        return actor.isEngaged(state, end) ? 'the actor would still be Engaged' : undefined;
      },
      perform(state, _dice, target) {
        actor.at.retreat(state, target.at, knobs.move);
        actor.takeFatigue(state);
      },
    };
  },

  plays({ world, actor, knobs }): Play<Fighter>[] {
    const price = budgetOf(actor).price(backOff);
    const stride = new Stride(actor);
    const front = world.probe();
    const plan = (state: State, enemy: Fighter) => {
      // Models without bases share a point. Then "away" is towards its own end of the table, for either side.
      const { at } = enemy.entry;
      front.place(state, actor.at.x(state) + at[0] - actor.entry.at[0], actor.at.y(state) + at[1] - actor.entry.at[1]);
      stride.away(state, actor.at.apart(state, enemy.at) > TOLERANCE ? enemy.at : front, knobs.move);
    };
    return [
      {
        preposition: 'from',
        targets: actor.enemies,
        reach: 0,
        ready: (state) => price.isAffordable(state),
        allows(state, enemy) {
          if (!actor.isEngagedWith(state, enemy)) return false;
          plan(state, enemy);
          return !actor.isEngaged(state, stride.end);
        },
        perform(state, _dice, enemy) {
          plan(state, enemy);
          stride.take(state);
          price.pay(state);
        },
      },
    ];
  },
});
