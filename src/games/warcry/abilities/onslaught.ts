import { whole } from '../../../engine/fields.js';
import { ACTOR_DOWN, action } from '../fighter.js';
import { AbilityCost, costKnob } from './ability.js';

export const onslaught = action({
  id: 'onslaught',
  name: 'Onslaught',
  summary: 'Every melee attack rolls more dice for the rest of the activation.',
  cost: 'a double',
  knobs: {
    cost: costKnob('double'),
    attacksBonus: whole('Dice added to each melee attack', { default: 1, min: 0, max: 100 }),
  },

  compile: ({ actor, knobs }) => ({
    barred: (state) => (actor.onTable(state) ? undefined : ACTOR_DOWN),
    perform(state) {
      state[actor.extraMeleeAttacks] = knobs.attacksBonus;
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
          state[actor.extraMeleeAttacks] = knobs.attacksBonus;
        },
      },
    ];
  },
});
