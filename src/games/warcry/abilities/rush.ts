import { whole } from '../../../engine/fields.js';
import { ACTOR_DOWN, action } from '../fighter.js';
import { AbilityCost, costKnob } from './ability.js';

export const rush = action({
  id: 'rush',
  name: 'Rush',
  summary: 'The fighter moves further for the rest of its activation.',
  cost: 'a double',
  knobs: { cost: costKnob('double'), moveBonus: whole('Inches added to Move', { default: 1, min: 0, max: 100 }) },

  compile: ({ actor, knobs }) => ({
    barred: (state) => (actor.onTable(state) ? undefined : ACTOR_DOWN),
    perform(state) {
      state[actor.extraMove] = knobs.moveBonus;
    },
  }),

  plays({ actor, knobs }) {
    const cost = new AbilityCost(actor, knobs.cost);
    return [
      {
        needs: cost.needs,
        ready: cost.canPay,
        perform(state, dice) {
          cost.pay(state, dice);
          state[actor.extraMove] = knobs.moveBonus;
        },
      },
    ];
  },
});
