import { point } from '../../../engine/fields.js';
import { action } from '../fighter.js';
import { bearing, walk } from '../movement.js';
import { PINNED } from '../status.js';

export const move = action({
  id: 'move',
  name: 'Move',
  summary: 'Go straight towards a point, up to Movement, stopping short of any enemy in the way.',
  cost: 'Simple',
  options: { point: point('Where to head for') },
  moves: () => true,

  compile({ world, actor, options }) {
    const goal = world.spot(options.point);
    const go = walk(actor);
    return {
      barred: (state) => actor.notActive(state),
      perform(state) {
        go(state, bearing(state, actor.at, goal), Math.min(actor.profile.m, actor.at.apart(state, goal)));
      },
    };
  },
});

export const standUp = action({
  id: 'stand-up',
  name: 'Stand Up',
  summary: 'A Pinned fighter becomes Standing.',
  cost: 'Basic',

  compile: ({ actor }) => ({
    barred: (state) =>
      actor.notActiveOrPinned(state) ?? (state[actor.status] === PINNED ? undefined : 'the actor is already Standing'),
    perform: (state) => actor.standUp(state),
  }),
});

export const wait = action({
  id: 'wait',
  name: 'Wait',
  summary: 'Do nothing. It gives a fighter an activation, which the Broken and the ablaze spend as they must.',

  compile: ({ actor }) => ({ barred: (state) => actor.cannotAct(state), perform() {} }),
});
