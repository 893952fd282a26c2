import { modifier } from '../core-rules.js';
import { action } from '../fighter.js';

export const aim = action({
  id: 'aim',
  name: 'Aim',
  summary: "Improve the hit roll of the fighter's next step, if that is a shot.",
  cost: 'Basic',
  knobs: { hitModifier: modifier('To hit with the aimed shot', 1) },

  compile: ({ actor, knobs }) => ({
    barred: (state) => actor.notActive(state),
    perform(state) {
      state[actor.aim] = knobs.hitModifier;
      state[actor.justAimed] = 1;
    },
  }),
});
