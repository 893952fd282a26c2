import { Forbidden } from '../../../core/errors.js';
import type { State } from '../../../core/state.js';
import type { Dice } from '../../../dice/dice.js';
import type { LineOrder, Play } from '../../../engine/battle/play.js';
import type { Fields } from '../../../engine/fields.js';
import type { Spot } from '../../../engine/table/spot.js';
import { getMoving, type moveLineOptions } from '../actions/get-moving.js';
import { controlArea } from '../core-rules.js';
import type { Fighter } from '../fighter.js';
import { moveDistance } from '../hooks.js';
import { moverOf } from '../movement/mover.js';
import { budgetOf } from './budget.js';

type MoveLine = LineOrder<Fighter, Fields, typeof moveLineOptions>;

/** A line's Get Moving: towards an enemy, into Engagement with it, or away. */
export function movePlay(line: MoveLine): Play<Fighter> {
  const { world, actor, options, choosesTarget } = line;
  const { charge, away, hurry, stopAt } = options;
  if (Number(charge) + Number(away) + Number(stopAt !== undefined) > 1)
    throw new Forbidden('A Get Moving takes only one of "charge", "away" and "stop-at".');
  const budget = budgetOf(actor);
  const price = budget.price(getMoving, hurry ? 'hurry' : 'action');
  const mover = moverOf(actor);
  const allowance = hurry ? mover.hurry : mover.move;
  const gapFor = (state: State, target: Fighter) => (charge ? 0 : (stopAt ?? mover.bestGap(state, target)));
  const origin = world.probe(actor.at.radius);
  const bringFriends = options.friends ? movingAlong(line, origin, price.fatigue) : undefined;
  // Otherwise a model that is near enough to the nearest enemy would set off for the next.
  const picksTarget = !away && (charge || choosesTarget);
  const heading = away ? 'away from the nearest enemy' : !picksTarget && 'towards the nearest enemy';

  return {
    label: [hurry && 'in a hurry', heading].filter(Boolean).join(' '),
    preposition: charge ? 'to charge' : 'towards',
    targets: picksTarget ? actor.enemies : undefined,
    reach: world.attached(actor).figure(moveDistance).isFixed && charge ? allowance(world.layout.start()) : undefined,
    clearOf: 0,
    ready: (state) => price.isAffordable(state),
    allows: (state, target) =>
      charge
        ? mover.charge(state, target, allowance(state))
        : away || !mover.isThere(state, target, gapFor(state, target)),
    perform(state, dice, target) {
      origin.placeOn(state, actor.at);
      if (away) mover.away(state, target, allowance(state));
      else mover.toward(state, target, allowance(state), gapFor(state, target));
      mover.take(state);
      dice.story?.catchUp();
      bringFriends?.(state, dice);
      price.pay(state);
    },
  };
}

/** Friends who were in the Control Area move as the actor did, each by its own nearest enemy, and never to Engage. */
function movingAlong({ world, actor, options }: MoveLine, origin: Spot, fatigue: number) {
  const { away, hurry, stopAt } = options;
  const { range } = world.knobs(controlArea, actor);
  const movers = actor.friends.map(moverOf);
  const questions = actor.friends.map(({ name }) =>
    world.chooser.question({
      side: actor.side,
      fighter: actor.id,
      name: `whether ${name} moves along`,
      options: ['stay', 'move'],
    }),
  );
  return (state: State, dice: Dice) => {
    for (let i = 0; i < movers.length; i++) {
      const mover = movers[i];
      const { model } = mover;
      if (!model.onTable(state) || !model.hasRoomFor(state, fatigue)) continue;
      if (!model.at.within(state, origin, range) || model.isEngaged(state)) continue;
      const enemy = model.nearestEnemy(state) as Fighter;
      const gap = stopAt ?? mover.bestGap(state, enemy);
      const most = hurry ? mover.hurry(state) : mover.move(state);
      // One that is in place stays, and so does one that can charge in a Turn of its own.
      const goes = away || !(gap === 0 ? model.at.within(state, enemy.at, most) : mover.isThere(state, enemy, gap));
      if (questions[i](state, dice, Number(goes)) === 0) continue;
      dice.story?.say(`${model.name} moves along.`);
      if (away) mover.away(state, enemy, most);
      else mover.toward(state, enemy, most, Math.max(gap, mover.keepAway));
      mover.take(state);
      model.takeFatigue(state, fatigue);
      dice.story?.catchUp();
    }
  };
}
