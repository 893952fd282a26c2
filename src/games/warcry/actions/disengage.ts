import { Forbidden } from '../../../core/errors.js';
import type { State } from '../../../core/state.js';
import type { Step } from '../../../dice/dice.js';
import { distance, fighterName, optional, point, reactionName } from '../../../engine/fields.js';
import type { Order } from '../../../engine/rule.js';
import type { Spot } from '../../../engine/table/spot.js';
import { Stride } from '../../../engine/table/stride.js';
import { ACTOR_DOWN, action, type Fighter } from '../fighter.js';
import { reactions } from '../reactions/payment.js';
import { Reaction, reactionTo } from '../reactions/reaction.js';

const options = {
  point: point('Where to head for'),
  reaction: reactionName,
  reactor: optional(fighterName('The only enemy that may react')),
};

export const disengage = action({
  id: 'disengage',
  name: 'Disengage',
  summary: 'An engaged fighter goes a short way, and must end clear of every enemy.',
  cost: 'an action',
  knobs: { distance: distance('Inches that the fighter may go', { default: 3 }) },
  options,
  moves: () => true,

  compile(order) {
    const { world, actor, knobs } = order;
    const goal = world.spot(order.options.point);
    const end = world.probe(actor.at.radius);
    const drawReactions = scriptedReactions(order);
    return {
      barred(state) {
        if (!actor.onTable(state)) return ACTOR_DOWN;
        if (!actor.isEngaged(state)) return 'the actor is not engaged';
        end.placeOn(state, actor.at);
        end.approach(state, goal, knobs.distance);
        return actor.isEngaged(state, end) ? 'the actor would still be engaged' : undefined;
      },
      perform(state, dice) {
        actor.spendAction(state);
        drawReactions(state, dice);
        if (actor.onTable(state)) actor.at.approach(state, goal, knobs.distance);
      },
    };
  },

  plays({ world, actor, knobs }) {
    const stride = new Stride(actor);
    const isClear = (state: State, end: Spot) => !actor.isEngaged(state, end);
    const menus = actor.enemies.map((enemy) => world.chooser.reactions(enemy, 'disengage'));
    const limits = actor.enemies.map((enemy) => world.knobs(reactions, enemy).perEnemyAction);
    return [
      {
        ready: (state) => state[actor.actionsLeft] > 0 && actor.isEngaged(state),
        allows: (state, enemy) => stride.escape(state, enemy.at, knobs.distance, isClear),
        perform(state, dice, enemy) {
          actor.spendAction(state);
          for (let i = 0, made = 0; i < menus.length && actor.onTable(state); i++) {
            if (made < limits[i] && menus[i].react(state, dice, actor)) made++;
          }
          if (!actor.onTable(state)) return;
          stride.escape(state, enemy.at, knobs.distance, isClear);
          stride.take(state);
        },
      },
    ];
  },
});

/** Enemies react in file order, until the limit is reached or the actor falls. */
function scriptedReactions(order: Order<Fighter, Record<never, never>, typeof options>): Step {
  const { actor } = order;
  const { reaction, reactor } = order.options;
  if (reaction === 'none') {
    if (reactor !== undefined) throw new Forbidden('A reactor needs a "reaction" to make.', ['reactor']);
    return () => {};
  }
  const rule = reactionTo('disengage', reaction, actor);
  const reactors = actor.enemies.filter(({ id }) => reactor === undefined || id === reactor);
  if (reactors.length === 0) throw new Forbidden(`Only an enemy of ${actor.name} can react to it.`, ['reactor']);
  const reactions = reactors.map((enemy) => new Reaction(rule, enemy));
  const log = order.part(reaction);
  return (state, dice) => {
    let made = 0;
    for (let i = 0; i < reactions.length && actor.onTable(state); i++) {
      if (!reactions[i].fighter.onTable(state) || reactions[i].barred(state, actor, made)) continue;
      reactions[i].declare(state, dice, actor);
      made++;
    }
    log.goesAhead(dice, made > 0 ? undefined : 'no enemy in range can pay for it');
  };
}
