import { optional, point } from '../../../engine/fields.js';
import { attack, attackOptions } from '../actions/attack.js';
import { cannotMove } from '../actions/move.js';
import { Attack, scriptedResponse } from '../attack-sequence.js';
import { ACTOR_DOWN, action } from '../fighter.js';
import { costKnob, valueOption } from './ability.js';

export const rampage = action({
  id: 'rampage',
  name: 'Rampage',
  summary: "A free move of up to the set's value in inches, then a free attack.",
  cost: 'a quad',
  knobs: { cost: costKnob('quad') },
  options: { value: valueOption, point: optional(point('Where the free move heads for')), ...attackOptions },
  moves: (options) => options.point !== undefined,

  compile(order) {
    const { world, actor, options } = order;
    const goal = options.point && world.spot(options.point);
    const moveLog = goal && order.part('move');
    const attackLog = order.part('attack');
    const sequence = new Attack(actor, actor.weapon(options.weapon), world.knobs(attack, actor));
    const respond = scriptedResponse(order, sequence, options.target, options.reaction);
    return {
      barred: (state) => (actor.onTable(state) ? undefined : ACTOR_DOWN),
      perform(state, dice, target) {
        if (goal && moveLog?.goesAhead(dice, cannotMove(state, actor))) actor.at.approach(state, goal, options.value);
        if (attackLog.goesAhead(dice, sequence.barred(state, target)))
          sequence.resolve(state, dice, target, respond(state, dice, target));
      },
    };
  },
});
