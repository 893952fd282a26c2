import { whole } from '../../../language/fields.js';
import { costKnob, double } from '../costs.js';
import { action } from '../fighter.js';

export const rush = action({
  id: 'rush',
  name: 'Rush',
  summary: 'The fighter moves further for the rest of its activation.',
  cost: double,
  readies: 'move',
  knobs: { cost: costKnob('double'), moveBonus: whole('Inches added to Move', { default: 1, min: 0, max: 100 }) },

  plays: ({ actor, knobs }) => [
    {
      perform(state) {
        state[actor.extraMove] = knobs.moveBonus;
      },
    },
  ],
});
