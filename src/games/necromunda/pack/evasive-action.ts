import { action } from '../actions/action.js';
import { orBetter } from '../core-rules.js';
import { hooks } from '../hooks.js';
import { flag } from '../measures.js';
import { dodge } from '../traits/skills.js';
import { untilNextActivation } from './lasting.js';

const evading = untilNextActivation('is dodging until its next activation');

export const evasiveAction = action({
  id: 'evasive-action',
  name: 'Evasive Action',
  summary: 'It has Dodge until its next activation, or a better one if it has the skill.',
  cost: 'basic',
  from: 'active',
  knobs: {
    dodge: orBetter('The roll that dodges', 6),
    improvedDodge: orBetter('That roll for a fighter with the Dodge skill', 5),
  },
  measures: [flag('evading', 'it is taking Evasive Action', 'leaves {} evading', evading)],

  attachToFighters(to, knobs) {
    const { bearer } = to;
    const slot = evading(bearer);
    const faces = bearer.has(dodge)
      ? Math.max(0, bearer.world.knobs(dodge, bearer).roll - knobs.improvedDodge)
      : 7 - knobs.dodge;
    to.add(hooks.dodge, (state) => state[slot] * faces);
  },

  acts({ actor }) {
    const slot = evading(actor);
    return [
      {
        perform(state) {
          state[slot] = 1;
        },
      },
    ];
  },
});
