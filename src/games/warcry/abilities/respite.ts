import { cannotMove } from '../actions/move.js';
import { action } from '../fighter.js';
import { costKnob, valueOption } from './ability.js';

export const respite = action({
  id: 'respite',
  name: 'Respite',
  summary: "An unengaged fighter heals as much damage as the set's value.",
  cost: 'a triple',
  knobs: { cost: costKnob('triple') },
  options: { value: valueOption },

  compile: ({ actor, options }) => ({
    barred: (state) => cannotMove(state, actor),
    perform(state) {
      state[actor.woundsLeft] = Math.min(actor.wounds, state[actor.woundsLeft] + options.value);
    },
  }),
});
