import { whole } from '../../../engine/fields.js';
import { action } from '../fighter.js';

export const patchUp = action({
  id: 'patch-up',
  name: 'Patch Up',
  summary: 'An Unengaged model sheds some of its Harm, with no roll.',
  cost: '1 Fatigue',
  knobs: { harm: whole('The most Harm that it removes', { default: 2, min: 0, max: 20 }) },

  compile: ({ actor, knobs }) => ({
    barred: (state) => actor.cannotActUnengaged(state),
    perform(state) {
      state[actor.harm] = Math.max(0, state[actor.harm] - knobs.harm);
      actor.takeFatigue(state);
    },
  }),
});
