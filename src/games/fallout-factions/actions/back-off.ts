import { distance, fighterName } from '../../../engine/fields.js';
import { action, TARGET_REMOVED } from '../fighter.js';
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
});
