import { modifier } from '../core-rules.js';
import { action } from './action.js';

export const aim = action({
  id: 'aim',
  name: 'Aim',
  summary: "Improve the hit roll of the fighter's next action, if that is Shoot.",
  cost: 'basic',
  from: 'active',
  readies: 'shoot',
  ownsKnobs: true,
  knobs: { hitModifier: modifier('To hit with the aimed shot', 1) },

  plays: ({ world, actor, knobs }) => [
    {
      perform(state) {
        state[actor.aim] = knobs.hitModifier;
        if (world.battle === undefined) state[actor.justAimed] = 1;
      },
    },
  ],
});
