import { Forbidden } from '../../../core/errors.js';
import { once } from '../../../core/once.js';
import { NOBODY } from '../../../engine/battle/rules.js';
import { distance } from '../../../engine/fields.js';
import type { World } from '../../../engine/world.js';
import { action, type Fighter } from '../fighter.js';
import { READY } from '../fighter-keys.js';
import { AbilityCost, costKnob } from './ability.js';

/** The index of the fighter who activates next. */
export const inspiredOf = once((world: World<Fighter>) => world.layout.slot(NOBODY));

export const inspiringPresence = action({
  id: 'inspiring-presence',
  name: 'Inspiring Presence',
  summary: 'A Hero picks a nearby friend that has not activated, who activates straight after it. Only in a battle.',
  cost: 'a triple',
  knobs: { cost: costKnob('triple'), range: distance('Inches within which the friend must be', { default: 6 }) },

  compile() {
    throw new Forbidden('Inspiring Presence changes the order of activations, which only a battle has.');
  },

  plays({ world, actor, knobs }) {
    if (!actor.hero) throw new Forbidden(`Only a Hero has Inspiring Presence. Give ${actor.name} "runemarks: [hero]".`);
    const cost = new AbilityCost(actor, knobs.cost);
    const inspired = inspiredOf(world);
    return [
      {
        targets: actor.friends,
        needs: cost.needs,
        ready: cost.canPay,
        allows: (state, friend) => state[friend.status] === READY && actor.at.within(state, friend.at, knobs.range),
        perform(state, dice, friend) {
          cost.pay(state, dice);
          state[inspired] = friend.index;
        },
      },
    ];
  },
});
