import type { State } from '../../../core/state.js';
import type { Play } from '../../../engine/battle/play.js';
import { whole } from '../../../engine/fields.js';
import { budgetOf } from '../battle/budget.js';
import { action, type Fighter } from '../fighter.js';

export const patchUp = action({
  id: 'patch-up',
  name: 'Patch Up',
  summary: 'An Unengaged model sheds some of its Harm, with no roll.',
  cost: '1 Fatigue',
  knobs: { harm: whole('The most Harm that it removes', { default: 2, min: 0, max: 20 }) },

  compile: ({ actor, knobs }) => ({
    barred: (state) => actor.cannotActUnengaged(state),
    perform(state) {
      shed(state, actor, knobs.harm);
      actor.takeFatigue(state);
    },
  }),

  plays({ actor, knobs }): Play<Fighter>[] {
    const price = budgetOf(actor).price(patchUp);
    return [
      {
        clearOf: 0,
        ready: (state) => price.isAffordable(state),
        perform(state) {
          shed(state, actor, knobs.harm);
          price.pay(state);
        },
      },
    ];
  },
});

function shed(state: State, { harm }: Fighter, most: number): void {
  state[harm] = Math.max(0, state[harm] - most);
}
