import { Forbidden } from '../../../core/errors.js';
import type { State } from '../../../core/state.js';
import type { Play } from '../../../engine/battle/play.js';
import { distance, flag, optional, type Point, point } from '../../../engine/fields.js';
import { Stride } from '../../../engine/table/stride.js';
import { ACTOR_DOWN, action, type Fighter } from '../fighter.js';
import { attacksOf } from './attack.js';

export function cannotMove(state: State, fighter: Fighter): string | undefined {
  if (!fighter.onTable(state)) return ACTOR_DOWN;
  return fighter.isEngaged(state) ? 'the actor is engaged' : undefined;
}

export const move = action({
  id: 'move',
  name: 'Move',
  summary: 'Go up to Move inches in a straight line. An engaged fighter must disengage instead.',
  cost: 'an action',
  options: { point: point('Where to head for') },
  moves: () => true,

  compile({ world, actor, options }) {
    const goal = world.spot(options.point);
    return {
      barred: (state) => cannotMove(state, actor),
      perform(state) {
        actor.spendAction(state);
        actor.at.approach(state, goal, actor.pace(state));
      },
    };
  },

  lineOptions: {
    stopAt: optional(distance('The gap to stop at; by default, the reach of its best melee weapon')),
    away: flag('Go straight away from the target instead'),
    point: optional(point('Head for this point instead')),
  },
  ways: [{ away: true }],
  plays({ actor, options }) {
    if (options.point) {
      if (options.away) throw new Forbidden('A move goes to a "point" or "away", not both.', ['away']);
      return [moveTo(actor, options.point, options.stopAt ?? 0)];
    }
    const stride = new Stride(actor);
    const gaps = actor.world.fighters.map((target) => options.stopAt ?? bestReach(actor, target));
    // What cannot be seen can be attacked only once it is engaged.
    const stopAt = (state: State, target: Fighter) =>
      actor.sees(state, target.at) ? gaps[target.index] : Math.min(gaps[target.index], actor.engagementRange);
    return [
      {
        label: options.away ? 'away' : undefined,
        preposition: 'towards',
        targets: options.away ? undefined : actor.enemies,
        needs: [actor.actionsLeft, 1],
        clearOf: actor.engagementRange,
        ready: (state) => state[actor.actionsLeft] > 0,
        allows: (state, target) => options.away || !actor.at.within(state, target.at, stopAt(state, target)),
        perform(state, _dice, target) {
          actor.spendAction(state);
          const most = actor.pace(state);
          if (options.away) stride.away(state, target.at, most);
          else stride.toward(state, target.at, most, stopAt(state, target));
          stride.take(state);
        },
      },
    ];
  },
});

function canMove(state: State, actor: Fighter): boolean {
  return state[actor.actionsLeft] > 0 && !actor.isEngaged(state);
}

/** It has arrived once its base is within `stopAt` of the point. */
function moveTo(actor: Fighter, place: Point, stopAt: number): Play<Fighter> {
  const stride = new Stride(actor);
  const goal = actor.world.spot(place);
  return {
    label: `towards [${place.join(', ')}]`,
    ready: (state) => canMove(state, actor) && !actor.at.within(state, goal, stopAt),
    perform(state) {
      actor.spendAction(state);
      stride.toward(state, goal, actor.pace(state), stopAt);
      stride.take(state);
    },
  };
}

function bestReach(actor: Fighter, target: Fighter): number {
  const melee = attacksOf(actor).filter((each) => each.melee);
  const best = melee.reduce(
    (one, other) => (other.meanDamageAt(target.toughness) > one.meanDamageAt(target.toughness) ? other : one),
    melee[0],
  );
  return best?.weapon.maxRange ?? actor.engagementRange;
}
