import { distance, flag } from '../../../engine/fields.js';
import { EVADING, exchangeOf } from '../attack/exchange.js';
import { RUN } from '../movement/gait.js';
import { ATTACKED } from './moments.js';
import { reaction } from './reaction.js';

export const evade = reaction({
  id: 'evade',
  name: 'Evade',
  summary: 'The attack must win an opposed roll against Evade, and the evader ends up prone.',
  trigger: ATTACKED,
  gait: RUN,
  knobs: {
    prone: flag('Evading leaves the fighter prone', true),
    distance: distance('Metres that it rolls away as it falls', { default: 0, max: 10 }),
  },
  answer({ world }) {
    const { defence } = exchangeOf(world);
    return {
      make(state) {
        state[defence] = EVADING;
      },
    };
  },
});
