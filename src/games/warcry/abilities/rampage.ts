import type { State } from '../../../core/state.js';
import type { Play } from '../../../engine/battle/play.js';
import { optional, point } from '../../../engine/fields.js';
import { Stride } from '../../../engine/table/stride.js';
import { attack, attackLineOptions, attackOptions } from '../actions/attack.js';
import { cannotMove } from '../actions/move.js';
import { Attack, chosenResponse, scriptedResponse } from '../attack/sequence.js';
import { FACES } from '../battle/sets.js';
import { ACTOR_DOWN, action, type Fighter } from '../fighter.js';
import { AbilityCost, costKnob, valueOption } from './ability.js';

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

  lineOptions: attackLineOptions,
  plays({ world, actor, knobs, options }) {
    const cost = new AbilityCost(actor, knobs.cost, true);
    const stride = new Stride(actor);
    const start = world.probe();
    return actor.weaponsFor(options.weapon).map((weapon): Play<Fighter> => {
      const sequence = new Attack(actor, weapon, world.knobs(attack, actor));
      const respond = chosenResponse(sequence);
      const mustClose = (state: State, target: Fighter) =>
        !actor.at.within(state, target.at, weapon.maxRange) && !actor.isEngaged(state);
      const couldAttackAfterMove = (state: State, target: Fighter) => {
        if (!stride.toward(state, target.at, cost.value(state), weapon.maxRange)) return false;
        start.placeOn(state, actor.at);
        stride.take(state);
        const barred = sequence.barred(state, target);
        actor.at.placeOn(state, start);
        return barred === undefined;
      };
      return {
        weapon,
        label: `with ${weapon.name}`,
        targets: actor.enemies,
        reach: weapon.maxRange + FACES,
        needs: cost.needs,
        ready: cost.canPay,
        allows: (state, target) =>
          mustClose(state, target) ? couldAttackAfterMove(state, target) : sequence.barred(state, target) === undefined,
        promise: (state, target) => sequence.meanDamage(state, target),
        perform(state, dice, target) {
          const value = cost.pay(state, dice);
          if (mustClose(state, target)) {
            stride.toward(state, target.at, value, weapon.maxRange);
            stride.take(state);
          }
          sequence.resolve(state, dice, target, respond(state, dice, target));
        },
      };
    });
  },
});
