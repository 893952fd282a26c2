import { once } from '../../core/once.js';
import type { State } from '../../core/state.js';
import type { Any } from '../../core/types.js';
import { TOLERANCE } from '../../core/units.js';
import { mobilityOf, NOBODY } from '../rules/battle.js';
import type { Combatant } from '../rules/combatant.js';
import { gapToZone, type Mission, type Objective, type Zone } from '../rules/mission.js';
import type { Spot } from '../table/spot.js';

/** A fighter makes for a spot this far inside a zone, so that there is room round it for others. */
const DEPTH = 2;

/** To hold an objective, to pick one up, to carry one home, and to reach the enemy's zone. */
export const ERRANDS = ['hold', 'fetch', 'carry', 'break through'] as const;
const [HOLD, FETCH, CARRY, BREAK_THROUGH] = [0, 1, 2, 3];

export const errandOf = once(
  (fighter: Combatant<Any>) => new Errand(fighter, fighter.world.battle?.mission as Mission<Any>),
);

/** Where the mission wants one fighter: the plain answer, which the ready lists follow. */
export class Errand<F extends Combatant<F>> {
  /** These six are what `find` last found. */
  readonly goal: Spot;
  /** Its place in `ERRANDS`. */
  kind = HOLD;
  hasGoal = false;
  stopAt = 0;
  name = '';
  /** It is there, and has nobody to drive off. */
  isHolding = false;
  private zone: Zone | undefined = undefined;
  private readonly objectives: readonly Objective[];

  constructor(
    private readonly fighter: F,
    private readonly mission: Mission<F>,
  ) {
    this.goal = fighter.world.probe();
    this.objectives = mission.inViewOf(fighter);
  }

  /** Gives whether there is somewhere that it should go. */
  find(state: State): boolean {
    const { fighter, mission } = this;
    const { zones } = mission.entry;
    this.isHolding = this.hasGoal = false;
    this.zone = undefined;
    if (state[mission.loads[fighter.index]] && mission.scoresBy.has('carried-home'))
      return this.enter(state, zones[fighter.side] as Zone, CARRY);
    const nearest = this.nearestWanted(state);
    if (!nearest)
      return mission.scoresBy.has('in-enemy-zone') && this.enter(state, zones[1 - fighter.side] as Zone, BREAK_THROUGH);
    const own = mission.presence(state, fighter, nearest);
    this.isHolding = own > 0 && (nearest.carried || own + this.lead(state, nearest) > 0);
    this.hasGoal = true;
    this.goal.placeOn(state, nearest.at);
    this.stopAt = nearest.radius;
    this.kind = nearest.carried ? FETCH : HOLD;
    this.name = nearest.name;
    return own === 0;
  }

  /** How far a base on this spot would be from the goal that was last found. */
  gapFrom(state: State, spot: Spot): number {
    return this.zone ? gapToZone(state, spot, this.zone) : Math.max(0, spot.gap(state, this.goal) - this.stopAt);
  }

  /** They are asked nearest first, since the nearest mostly wants it. */
  private nearestWanted(state: State): Objective | undefined {
    const { objectives, fighter } = this;
    for (let asked = 0; ; ) {
      let nearest = -1;
      let least = Infinity;
      for (let i = 0; i < objectives.length; i++) {
        const gap = (asked >> i) & 1 ? Infinity : fighter.at.gap(state, objectives[i].at) - objectives[i].radius;
        if (gap >= least - TOLERANCE) continue;
        nearest = i;
        least = gap;
      }
      if (nearest < 0) return undefined;
      if (this.isWantedAt(state, objectives[nearest])) return objectives[nearest];
      asked |= 1 << nearest;
    }
  }

  private isWantedAt(state: State, objective: Objective): boolean {
    const { fighter, mission } = this;
    const { at, owner } = objective;
    if (!objective.carried)
      return this.lead(state, objective) < (objective.staysHeld && state[owner] === fighter.side ? 0 : 1);
    if (state[owner] !== NOBODY || !mission.isFreeToCarry(state, fighter)) return false;
    const roundsTo = (each: F) => (each.at.gap(state, at) - objective.radius) / (mobilityOf(each).round || TOLERANCE);
    const own = roundsTo(fighter) - TOLERANCE;
    if (own <= 1) return true;
    // It leaves a far one to a friend who would be there sooner, and has no nearer one to fetch.
    const isNearestTo = (friend: F) =>
      mission.objectives.every(
        (each) =>
          !each.carried ||
          state[each.owner] !== NOBODY ||
          friend.at.apart(state, each.at) >= friend.at.apart(state, at) - TOLERANCE,
      );
    return !fighter.friends.some(
      (friend) => mission.isFreeToCarry(state, friend) && roundsTo(friend) < own && isNearestTo(friend),
    );
  }

  /** Its side's models there, less the enemy's, leaving out its own. */
  private lead(state: State, objective: Objective): number {
    const { fighter, mission } = this;
    return (
      mission.presenceOf(state, fighter.friendCrowd, objective) -
      mission.presenceOf(state, fighter.enemyCrowd, objective)
    );
  }

  private enter(state: State, zone: Zone, kind: number): boolean {
    const { at } = this.fighter;
    const { from, to } = zone;
    const depth = Math.min(DEPTH, (to[0] - from[0]) / 2, (to[1] - from[1]) / 2);
    const inside = (value: number, axis: 0 | 1) => Math.max(from[axis] + depth, Math.min(to[axis] - depth, value));
    this.goal.place(state, inside(at.x(state), 0), inside(at.y(state), 1));
    this.stopAt = depth / 2 - at.radius;
    this.kind = kind;
    this.name = kind === CARRY ? 'its own zone' : 'the enemy zone';
    this.hasGoal = true;
    this.zone = zone;
    this.isHolding = gapToZone(state, at, zone) === 0;
    return !this.isHolding;
  }
}
