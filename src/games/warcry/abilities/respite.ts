import { cannotMove } from '../actions/move.js';
import { action } from '../fighter.js';
import { AbilityCost, costKnob, valueOption } from './ability.js';

export const respite = action({
  id: 'respite',
  name: 'Respite',
  summary: "An unengaged fighter heals as much damage as the set's value.",
  cost: 'a triple',
  knobs: { cost: costKnob('triple') },
  options: { value: valueOption },

  compile: ({ actor, options }) => ({
    barred: (state) => cannotMove(state, actor),
    perform: (state) => actor.heal(state, options.value),
  }),

  plays({ actor, knobs }) {
    const cost = new AbilityCost(actor, knobs.cost, true);
    return [
      {
        needs: cost.needs,
        ready: (state) => state[actor.woundsLeft] < actor.wounds && cost.canPay(state) && !actor.isEngaged(state),
        perform: (state, dice) => actor.heal(state, cost.pay(state, dice)),
      },
    ];
  },
});
