import { Forbidden } from '../../core/errors.js';
import { rounded } from '../../core/printed.js';
import type { State } from '../../core/state.js';
import { TOLERANCE } from '../../core/units.js';
import type { Dice, Story } from '../../dice/dice.js';
import { choice, distance, flag, optional, type Point, point } from '../../language/fields.js';
import { mobilityOf } from '../rules/battle.js';
import type { Combatant } from '../rules/combatant.js';
import type { Written } from '../rules/game.js';
import type { Play } from '../rules/play.js';
import { errandOf } from './errands.js';
import { routeOf } from './route.js';
import { seekCover, seekFriend } from './shelter.js';
import { Stride } from './stride.js';

const JUST_OUTSIDE = 0.1;

/** Where a move can go, in any game. */
export const DESTINATIONS = ['reach', 'range', 'safety', 'brink', 'cover', 'objective', 'friend', 'stay'] as const;

/** The keys with which a line of tactics says where a move goes. With none of them, it heads for an enemy. */
export const destinationKeys = (usualGap: string, errands: readonly string[] = []) => ({
  stopAt: optional(distance(`The gap to stop at; by default, ${usualGap}`)),
  away: flag('Go away from the nearest enemy instead'),
  point: optional(point('Head for this point instead')),
  towards: optional(choice<string>('Go to this destination instead', [...DESTINATIONS, ...errands])),
});

export interface Destination {
  readonly stopAt?: number;
  readonly away?: boolean;
  readonly point?: Point;
  readonly towards?: string;
}

/** The lines by which a ready list plays a mission, with the game's action for moving. Without one they are left out. */
export const forObjectives = (action: string, keys: Written = {}): Written[] => [
  { action, towards: 'objective', ...keys },
  { action, towards: 'stay', when: 'holding' },
];

/** A game's part in one kind of move. */
export interface Movement<F extends Combatant<F>> {
  /** If it is not the usual one. */
  readonly stride?: Stride<F>;
  /** How far it may go. */
  allowance(state: State): number;
  /** The gap from this enemy to stop at, given the one that was asked for, if any. */
  gap(state: State, enemy: F, asked: number | undefined): number;
  /** It heads only for the nearest enemy, and so does not set off for the next once it is there. */
  readonly nearestOnly?: boolean;
  /** Goes to the stride's end, if there is more to that than being put there. */
  go?(state: State, dice: Dice): void;
}

/** Works out the stride, and gives whether it achieves anything. */
type Plan<F> = (state: State, enemy: F) => boolean;

/** A move in a battle, to one of the destinations. It is not offered where it would achieve nothing. */
export function moveTo<F extends Combatant<F>>(
  actor: F,
  destination: Destination,
  movement: Movement<F>,
): Play<F> & Required<Pick<Play<F>, 'plan'>> {
  const { stopAt, away, point: place, towards } = destination;
  const { stride = new Stride(actor), allowance, gap, nearestOnly, go = (state) => stride.take(state) } = movement;
  if ([away || undefined, place, towards].filter((key) => key !== undefined).length > 1)
    throw new Forbidden('A move takes only one of "away", "point" and "towards".', [away ? 'away' : 'point']);
  if (towards && towards !== 'range' && stopAt !== undefined)
    throw new Forbidden(`"stop-at" does not go with "towards: ${towards}".`, ['stop-at']);
  const { world, at } = actor;
  const goes = () => stride.length > TOLERANCE;
  const route = routeOf(world);
  // A move is worked out to see whether it is worth offering, and need not be again. But a house rule may come between.
  const planned = { enemy: actor, allowance: 0 };
  const keeps = world.game.houseRules === undefined && world.game.source === undefined;
  const marking =
    (plan: Plan<F>): Plan<F> =>
    (state, enemy) => {
      const achieves = plan(state, enemy);
      route.mark = achieves && keeps ? planned : undefined;
      planned.enemy = enemy;
      planned.allowance = allowance(state);
      return achieves;
    };
  const play = (label: string, plan: Plan<F>, more: Partial<Play<F>> = {}) => ({
    ...{
      label,
      preposition: 'towards',
      promise: () => 0,
      end: stride.end,
      allowance,
      plan: marking(plan),
      allows: marking(plan),
    },
    perform(state: State, dice: Dice, enemy: F) {
      if (route.mark !== planned || planned.enemy !== enemy || planned.allowance !== allowance(state))
        plan(state, enemy);
      route.mark = undefined;
      if (dice.story) tellDetour(dice.story, stride);
      if (route.isSlowed) dice.story?.say('Uneven ground slows it.');
      go(state, dice);
    },
    ...more,
  });
  const within = (seek: (state: State, enemy: F, most: number) => boolean): Plan<F> => {
    return (state, enemy) => seek(state, enemy, allowance(state)) || stride.stay(state);
  };

  if (away)
    return play(
      'away from the nearest enemy',
      (state, enemy) => stride.flee(state, enemy, allowance(state)) > TOLERANCE,
    );
  if (place) {
    const goal = world.spot(place);
    return play(`towards [${place.join(', ')}]`, (state) => {
      stride.toward(state, goal, allowance(state), stopAt);
      return goes();
    });
  }
  if (towards === 'stay') return play('staying put', (state) => !stride.stay(state), { idles: true });
  if (towards === 'cover') return play('to cover', within(seekCover(actor, stride)));
  if (towards === 'friend') return play('behind a friend', within(seekFriend(actor, stride)));
  if (towards === 'safety') {
    const isSafe = (state: State, spot = at) =>
      actor.enemies.every((each) => !each.isFighting(state) || !spot.within(state, each.at, mobilityOf(each).strike));
    const escapes = (state: State, enemy: F, most: number) =>
      !isSafe(state) && stride.flee(state, enemy, most) > 0 && isSafe(state, stride.end);
    return play("out of the enemy's reach", within(escapes));
  }
  if (towards === 'brink') {
    const edges = (state: State, enemy: F, most: number) => {
      const brink = mobilityOf(enemy).strike + JUST_OUTSIDE;
      const spare = brink - actor.gapTo(state, enemy);
      if (spare > most) return false;
      if (spare > 0) stride.flee(state, enemy, spare);
      else stride.at(state, enemy, most, brink);
      return stride.length > JUST_OUTSIDE;
    };
    return play("to just outside the enemy's reach", within(edges));
  }
  if (towards === 'objective') {
    if (!world.battle?.mission) throw new Forbidden('There is no objective to go for: give a "mission".', ['towards']);
    const errand = errandOf(actor);
    const plan = (state: State, _enemy: F, most: number) => {
      if (!errand.find(state)) return false;
      stride.seek(state, errand.goal, most, errand.stopAt);
      return goes();
    };
    return play('towards an objective', within(plan), { labelAt: () => `towards ${errand.name}` });
  }

  const asked = towards === 'reach' ? 0 : stopAt;
  const closes: Plan<F> = (state, enemy) => {
    const wanted = gap(state, enemy, asked);
    const spare = towards === 'range' ? wanted - actor.gapTo(state, enemy) : 0;
    if (spare > TOLERANCE) stride.flee(state, enemy, Math.min(spare, allowance(state)));
    else stride.at(state, enemy, allowance(state), wanted);
    return goes();
  };
  const marked = marking(closes);
  /** Most moves plainly get somewhere, and only the one that is chosen need be worked out. */
  const allows: Plan<F> = (state, enemy) => {
    route.mark = undefined;
    const short = actor.gapTo(state, enemy) - gap(state, enemy, asked);
    if (towards !== 'range' && short > 4 * at.radius + TOLERANCE && !world.terrain.touches(state, at)) return true;
    const isThere = towards !== 'range' && short <= TOLERANCE && !world.terrain.isHidden(state, at, enemy.at);
    return !isThere && marked(state, enemy);
  };
  const label = towards === 'range' ? 'to its best range' : nearestOnly ? 'towards the nearest enemy' : '';
  return play(label, closes, { allows, targets: nearestOnly || towards === 'range' ? undefined : actor.enemies });
}

function tellDetour<F extends Combatant<F>>(story: Story, stride: Stride<F>): void {
  const corners = stride.corners().slice(0, -1);
  const places = corners.map((corner) => `[${corner.map((each) => rounded(each)).join(', ')}]`);
  if (places.length > 0) story.say(`Its way is ${rounded(stride.length)} long, round by ${places.join(', ')}.`);
}
