import { Forbidden } from '../../../core/errors.js';
import { rounded } from '../../../core/printed.js';
import type { State } from '../../../core/state.js';
import type { Play } from '../../../engine/battle/play.js';
import { distance, flag, optional, point } from '../../../engine/fields.js';
import { type Spot, TOLERANCE } from '../../../engine/table/spot.js';
import { movePlay } from '../battle/move-play.js';
import { ACTION_FATIGUE, action, type Fighter, HURRY_FATIGUE } from '../fighter.js';
import { moveDistance } from '../hooks.js';
import { checkFatigue } from './checks.js';

export const moveLineOptions = {
  charge: flag('Move only if it ends Engaged with the target'),
  stopAt: optional(distance('The gap to stop at; by default, where its best weapon is at its best')),
  away: flag('Go straight away from the nearest enemy instead'),
  hurry: flag('Take a second Fatigue to go further'),
  friends: flag('Friends in its Control Area move too, for the same Fatigue'),
};

export const getMoving = action({
  id: 'get-moving',
  name: 'Get Moving',
  summary: 'An Unengaged model moves, and goes further for a second Fatigue.',
  cost: '1 Fatigue, or 2 in a hurry',
  knobs: {
    move: distance('Inches of a move or a charge', { default: 8 }),
    hurry: distance('Inches of a hurried move', { default: 12 }),
    keepAway: distance('A move may not end within this many inches of an enemy, unless Engaged with it', {
      default: 1,
    }),
  },
  options: { point: point('Where the move ends'), hurry: flag('Take a second Fatigue to go further') },
  moves: () => true,

  compile({ world, actor, knobs, options, unmoved }) {
    const cost = options.hurry ? HURRY_FATIGUE : ACTION_FATIGUE;
    checkFatigue(actor, cost);
    const end = world.spot(options.point, actor.at.radius);
    const allowance = moveAllowance(actor, options.hurry ? knobs.hurry : knobs.move);
    const tooLong = (state: State) => actor.at.apart(state, end) > allowance(state) + TOLERANCE;

    const start = world.layout.start();
    if (unmoved(actor) && tooLong(start)) {
      const needed = rounded(actor.at.apart(start, end));
      throw new Forbidden(`The move is too long: ${needed}", and ${actor.name} can go ${allowance(start)}".`, [
        'point',
      ]);
    }
    return {
      barred(state) {
        const unable = actor.cannotActUnengaged(state, cost);
        if (unable !== undefined) return unable;
        if (tooLong(state)) return 'the move is too long';
        return crowdsEnemy(state, actor, end, knobs.keepAway) ? 'the move would end too near an enemy' : undefined;
      },
      perform(state) {
        actor.at.placeOn(state, end);
        actor.takeFatigue(state, cost);
      },
    };
  },

  lineOptions: moveLineOptions,
  ways: [
    { charge: true },
    { charge: true, hurry: true },
    { away: true },
    { hurry: true },
    { friends: true },
    { friends: true, hurry: true },
  ],
  plays: (line): Play<Fighter>[] => [movePlay(line)],
});

/** The inches that a model can go, given what any model can. */
export function moveAllowance(model: Fighter, usual: number): (state: State) => number {
  const extra = model.world.attached(model).figure(moveDistance);
  return (state) => usual + extra.of(state, model);
}

function crowdsEnemy(state: State, { enemies }: Fighter, end: Spot, keepAway: number): boolean {
  for (let i = 0; i < enemies.length; i++) {
    const { at } = enemies[i];
    if (enemies[i].onTable(state) && end.within(state, at, keepAway) && !end.within(state, at, 0)) return true;
  }
  return false;
}
