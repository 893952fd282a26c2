import { whole } from '../../../language/fields.js';
import { costKnob, double } from '../costs.js';
import { action } from '../fighter.js';

export const onslaught = action({
  id: 'onslaught',
  name: 'Onslaught',
  summary: 'Every melee attack rolls more dice for the rest of the activation.',
  cost: double,
  readies: 'attack',
  knobs: {
    cost: costKnob('double'),
    attacksBonus: whole('Dice added to each melee attack', { default: 1, min: 0, max: 100 }),
  },

  plays: ({ actor, knobs }) => [
    {
      perform(state) {
        state[actor.extraMeleeAttacks] = knobs.attacksBonus;
      },
    },
  ],
});
