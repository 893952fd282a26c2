import { Forbidden } from '../../../core/errors.js';
import type { State } from '../../../core/state.js';
import type { Dice } from '../../../dice/dice.js';
import type { Point } from '../../../engine/fields.js';
import { choice, distance, flag, optional, point } from '../../../engine/fields.js';
import type { Fighter } from '../fighter.js';
import { engagementOf } from '../movement/engagement.js';
import { GAITS, SPRINT, WALK } from '../movement/gait.js';
import { moverOf } from '../movement/mover.js';
import type { Act } from './action.js';
import { combatAction } from './action.js';

function moving(
  actor: Fighter,
  gait: number,
  go: (state: State, dice: Dice, target: Fighter, most: number) => boolean,
): Act {
  const mover = moverOf(actor);
  return {
    barred: (state) =>
      mover.hindered(state) ?? (mover.allowance(state, gait) > 0 ? undefined : 'it has no movement left'),
    perform(state, dice, target) {
      if (!go(state, dice, target, mover.allowance(state, gait))) mover.giveUp(state);
    },
  };
}

function movingTo(actor: Fighter, gait: number, place: Point): Act {
  const mover = moverOf(actor);
  const goal = actor.world.spot(place);
  return {
    ...moving(actor, gait, (state, dice, _, most) => mover.toward(state, dice, goal, most, -actor.at.radius)),
    label: `to [${place.join(', ')}]`,
    idle: (state) => actor.at.within(state, goal, 0),
  };
}

export const move = combatAction({
  id: 'move',
  name: 'Move',
  summary: "Spend a Turn on nothing but moving, as far as the gait's allowance for the round goes.",
  type: 'proactive',
  gait: SPRINT,
  options: { point: point('Where to head for') },
  moves: () => true,
  step: ({ actor, options }) => movingTo(actor, Math.max(WALK, actor.firstGait), options.point),

  lineOptions: {
    gait: choice('The fastest that it goes', ['walk', 'run', 'sprint'], { default: 'walk' }),
    stopAt: optional(distance('The gap to stop at; by default 1 metre')),
    away: flag('Go straight away from the nearest enemy instead'),
    point: optional(point('Head for this point instead')),
  },
  ways: [{ gait: 'run' }, { away: true }],
  lines({ world, actor, options }) {
    const gait = GAITS.indexOf(options.gait);
    const mover = moverOf(actor);
    if (options.point && options.away) throw new Forbidden('A move goes to a "point" or "away", not both.', ['away']);
    if (options.point) return [movingTo(actor, gait, options.point)];
    if (options.away)
      return [
        { ...moving(actor, gait, (state, dice, foe, most) => mover.away(state, dice, foe.at, most)), label: 'away' },
      ];
    const stopAt = options.stopAt ?? engagementOf(world).stopAt;
    const closing = moving(actor, gait, (state, dice, foe, most) => mover.toward(state, dice, foe.at, most, stopAt));
    return [
      {
        ...closing,
        targets: actor.enemies,
        preposition: 'towards',
        idle: (state, foe) => actor.at.within(state, foe.at, stopAt),
      },
    ];
  },
});
