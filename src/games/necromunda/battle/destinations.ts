import { Forbidden } from '../../../core/errors.js';
import type { State } from '../../../core/state.js';
import { choice, distance, type Fields, flag, optional, point } from '../../../engine/fields.js';
import { type Spot, TOLERANCE } from '../../../engine/table/spot.js';
import type { Piece } from '../../../engine/table/terrain.js';
import type { Act, ActOrder } from '../actions/action.js';
import type { Fighter } from '../fighter.js';
import { bearing, shift } from '../movement/directions.js';
import { moverOf } from '../movement/mover.js';
import { droppedWeapons } from '../pack/dropped-weapons.js';
import { SERIOUSLY_INJURED } from '../status/status.js';
import { arsenalOf } from './arsenal.js';

const ERRANDS = ['cover', 'fallen-friend', 'fallen-enemy', 'dropped-weapon', 'movable'] as const;
type Errand = (typeof ERRANDS)[number];

/** The keys of a line for any action that moves. With none of them it heads for the nearest enemy. */
export const destinationKeys = {
  stopAt: optional(distance('The gap to stop at; by default, where its best weapon is at its best')),
  away: flag('Go straight away from the nearest enemy'),
  point: optional(point('Head for this point')),
  towards: optional(choice('Go to the nearest of these, if this one move gets there', ERRANDS)),
  reckless: flag('Go through fires and past traps, not round them'),
};

export const DESTINATIONS = [{ away: true }, ...ERRANDS.map((towards) => ({ towards }))];

type Line = Omit<ActOrder<Fields, typeof destinationKeys>, 'knobs'>;

/** A line's move of up to this share of the fighter's Movement. With `mayStay`, it is legal even if it goes nowhere. */
export function lineMove(line: Line, share: number, mayStay = false): Act {
  const { world, actor, options, choosesTarget } = line;
  const { stopAt, away, point, towards, reckless } = options;
  if ([away || undefined, point, towards].filter((key) => key !== undefined).length > 1)
    throw new Forbidden('A move takes only one of "away", "point" and "towards".');
  if (towards) return errand(actor, towards, share, reckless);
  const mover = moverOf(actor);
  const arsenal = arsenalOf(actor);
  const goal = point && world.spot(point);
  const gapFor = (state: State, enemy: Fighter) =>
    Math.max(stopAt ?? arsenal.bestGap(state, enemy), mover.legs.enemyGap);
  const isThere = (state: State, enemy: Fighter) =>
    goal ? actor.at.within(state, goal, stopAt ?? 0) : actor.at.within(state, enemy.at, gapFor(state, enemy));
  // Otherwise a fighter that is near enough to the nearest enemy would set off for the next.
  const picksTarget = choosesTarget && !away && !goal;
  const heading = point ? `towards [${point.join(', ')}]` : `${away ? 'away from' : 'towards'} the nearest enemy`;
  return {
    label: picksTarget ? '' : heading,
    preposition: 'towards',
    targets: picksTarget ? actor.enemies : undefined,
    suits: (state, enemy) => mayStay || away || !isThere(state, enemy),
    perform(state, dice, enemy) {
      const most = actor.pace(state) * share;
      if (away) mover.away(state, enemy, most);
      else if (goal) mover.toward(state, goal, most, stopAt);
      else mover.advance(state, enemy, most, gapFor(state, enemy));
      if (!reckless) mover.avoidHazards(state, most);
      mover.take(state, dice);
    },
  };
}

/** Works out a move, and gives whether it arrives. */
type Route = (state: State, other: Fighter, most: number) => boolean;

function errand(actor: Fighter, towards: Errand, share: number, reckless = false): Act {
  const mover = moverOf(actor);
  const route = routeTo(actor, towards);
  const fallen = { 'fallen-friend': actor.friends, 'fallen-enemy': actor.enemies }[towards as string];
  return {
    label: fallen
      ? ''
      : `to ${towards === 'cover' ? 'cover' : `a ${towards === 'movable' ? 'movable object' : 'dropped weapon'}`}`,
    preposition: 'to',
    targets: fallen,
    suits: (state, other) => route(state, other, actor.pace(state) * share) && (reckless || mover.isSafe(state)),
    perform(state, dice, other) {
      route(state, other, actor.pace(state) * share);
      mover.take(state, dice);
    },
  };
}

function routeTo(actor: Fighter, towards: Errand): Route {
  const { world, at } = actor;
  const mover = moverOf(actor);
  const reaches = (state: State, goal: Spot, most: number) =>
    at.within(state, goal, most) && !at.within(state, goal, 0) && mover.toward(state, goal, most);
  if (towards === 'fallen-friend' || towards === 'fallen-enemy')
    return (state, other, most) => state[other.status] === SERIOUSLY_INJURED && reaches(state, other.at, most);
  if (towards === 'dropped-weapon') {
    const dropped = droppedWeapons(world);
    return (state, _enemy, most) => {
      const marker = dropped.nearest(state, actor, most);
      return marker !== undefined && reaches(state, marker.at, most);
    };
  }
  const place = world.probe();
  if (towards === 'movable') {
    const movable = world.terrain.pieces.filter(({ entry }) => entry.movable);
    return (state, _enemy, most) => {
      const piece = nearestPiece(state, movable, at, most, -1);
      piece?.nearestTo(state, at, place);
      return piece !== undefined && reaches(state, place, most);
    };
  }
  const { shelters } = world.terrain;
  return (state, enemy, most) => {
    for (
      let gap = -1, piece = nearestPiece(state, shelters, at, most, gap);
      piece;
      piece = nearestPiece(state, shelters, at, most, gap)
    ) {
      gap = piece.gap(state, at);
      behind(state, piece, actor, enemy, place);
      const sheltered = world.terrain.cover(state, enemy.at, place) > 0 && at.apart(state, place) > TOLERANCE;
      if (sheltered && mover.toward(state, place, most, -at.radius)) return true;
    }
    return false;
  };
}

/** The nearest whose gap is more than `beyond` and at most `most`. */
export function nearestPiece(
  state: State,
  pieces: readonly Piece[],
  at: Spot,
  most: number,
  beyond: number,
): Piece | undefined {
  let nearest: Piece | undefined;
  let least = most + TOLERANCE;
  for (let i = 0; i < pieces.length; i++) {
    const gap = pieces[i].gap(state, at);
    if (gap <= beyond || gap >= least) continue;
    nearest = pieces[i];
    least = gap;
  }
  return nearest;
}

/** Just inside a round piece, or against the side of a wall that is away from the enemy. */
function behind(state: State, piece: Piece, { at }: Fighter, enemy: Fighter, place: Spot): void {
  const depth = Math.max(at.radius, 0.01);
  piece.nearestTo(state, at, place);
  place.approach(state, piece.at, depth);
  if (piece.round) return;
  const across = Math.atan2(piece.halfX, -piece.halfY);
  const facing = Math.cos(bearing(state, place, enemy.at) - across) > 0;
  shift(state, place, facing ? across + Math.PI : across, depth);
}
