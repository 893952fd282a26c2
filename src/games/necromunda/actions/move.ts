import type { Any } from '../../../core/types.js';
import { bearing } from '../../../engine/movement/directions.js';
import type { Order } from '../../../engine/rules/rule.js';
import { optional, type Point, point } from '../../../language/fields.js';
import { DESTINATIONS, lineMove, moveKeys } from '../battle/destinations.js';
import { halfMove } from '../core-rules.js';
import type { Fighter } from '../fighter.js';
import { legsOf } from '../movement/legs.js';
import { PINNED } from '../status/status.js';
import { action, type GangPlay } from './action.js';

/** A step's move, straight towards the point. Without one it stays put. */
export function scriptedMove(actor: Fighter, place: Point | undefined, share: number): GangPlay {
  if (place === undefined) return { perform() {} };
  const goal = actor.world.spot(place);
  const legs = legsOf(actor);
  return {
    perform(state, dice) {
      const most = Math.min(actor.pace(state) * share, actor.at.apart(state, goal));
      legs.walk(state, dice, bearing(state, actor.at, goal), most);
    },
  };
}

/** The move that a step or a line orders, of up to this share of the actor's Movement. */
export function orderedMove(
  order: Order<Fighter, Any, Any, typeof moveKeys>,
  share: number,
  mayStay = false,
): GangPlay {
  return order.world.battle
    ? lineMove(order as Any, share, mayStay)
    : scriptedMove(order.actor, order.options.point, share);
}

export const move = action({
  id: 'move',
  name: 'Move',
  summary: 'Go up to Movement, keeping clear of enemies.',
  cost: 'simple',
  from: 'active',
  options: { point: point('Where to head for') },
  lineOptions: moveKeys,
  ways: DESTINATIONS,
  plays: (order) => [orderedMove(order, 1)],
});

export const crawl = action({
  id: 'crawl',
  name: 'Crawl',
  summary: 'A Pinned or Seriously Injured fighter covers half its Movement.',
  cost: 'double',
  from: 'prone',
  ownsKnobs: true,
  knobs: { moveFraction: halfMove('when it crawls') },
  options: { point: point('Where to head for') },
  lineOptions: moveKeys,
  ways: [{ away: true }, { towards: 'cover' }],
  plays: (order) => [orderedMove(order, order.knobs.moveFraction)],
});

export const takeCover = action({
  id: 'take-cover',
  name: 'Take Cover',
  summary: 'Cover half its Movement and go Prone and Pinned, which hides a fighter who has any cover.',
  cost: 'basic',
  from: 'active',
  ownsKnobs: true,
  knobs: { moveFraction: halfMove('before it goes Prone') },
  options: { point: optional(point('Where to head for; by default it stays put')) },
  lineOptions: moveKeys,
  ways: [{ away: true }, { towards: 'cover' }],

  plays(order) {
    const { actor } = order;
    const going = orderedMove(order, order.knobs.moveFraction, true);
    const play: GangPlay = {
      ...going,
      perform(state, dice, target) {
        going.perform(state, dice, target);
        if (actor.isActive(state)) actor.fall(state, PINNED);
      },
    };
    return [play];
  },
});

export const standUp = action({
  id: 'stand-up',
  name: 'Stand Up',
  summary: 'A Pinned fighter becomes Standing.',
  cost: 'basic',
  from: 'pinned',
  recovers: true,
  plays: ({ actor }) => [{ perform: (state) => actor.standUp(state) }],
});

export const wait = action({
  id: 'wait',
  name: 'Wait',
  summary:
    'Do nothing. In a script it gives a fighter an activation, which the Broken and the ablaze spend as they must.',
  cost: 'simple',
  from: 'any',
  plays: () => [{ perform() {} }],
});
