import type { State } from '../../../core/state.js';
import { point } from '../../../engine/fields.js';
import { ACTOR_DOWN, action, type Fighter } from '../fighter.js';

export function cannotMove(state: State, fighter: Fighter): string | undefined {
  if (!fighter.onTable(state)) return ACTOR_DOWN;
  return fighter.isEngaged(state) ? 'the actor is engaged' : undefined;
}

export const move = action({
  id: 'move',
  name: 'Move',
  summary: 'Go up to Move inches in a straight line. An engaged fighter must disengage instead.',
  cost: 'an action',
  options: { point: point('Where to head for') },
  moves: () => true,

  compile({ world, actor, options }) {
    const goal = world.spot(options.point);
    return {
      barred: (state) => cannotMove(state, actor),
      perform(state) {
        actor.spendAction(state);
        actor.at.approach(state, goal, actor.move + state[actor.extraMove]);
      },
    };
  },
});
