import { once } from '../../../core/once.js';
import type { State } from '../../../core/state.js';
import type { Dice } from '../../../dice/dice.js';
import type { Spot } from '../../../engine/table/spot.js';
import { Stride } from '../../../engine/table/stride.js';
import type { Fighter } from '../fighter.js';
import { bearing, shift } from './directions.js';
import { type Legs, legsOf } from './legs.js';

/** The turns, in radians, that it tries so as to go round a fire or a trap. */
const DETOURS = [0.5, 1, 1.5];
/** How far short of one it stops when there is no way round. */
const MARGIN = 0.1;

/** One fighter's moves in a battle. Each method but `take` and `charge` only works out where the move would end. */
export class Mover {
  readonly legs: Legs;
  private readonly stride: Stride<Fighter>;
  private readonly rush: Stride<Fighter>;
  private readonly waypoint: Spot;

  constructor(private readonly fighter: Fighter) {
    this.legs = legsOf(fighter);
    this.stride = new Stride(fighter, { clearance: this.legs.enemyGap, wary: (state, enemy) => !enemy.isDown(state) });
    this.rush = new Stride(fighter);
    this.waypoint = fighter.world.probe();
  }

  /** Gives whether it would get there. */
  toward(state: State, goal: Spot, most: number, stopAt = 0): boolean {
    return this.stride.toward(state, goal, most, stopAt);
  }

  /** Heads for an enemy, but no nearer than the rules allow. */
  advance(state: State, enemy: Fighter, most: number, stopAt = 0): void {
    this.stride.toward(state, enemy.at, most, enemy.isDown(state) ? stopAt : Math.max(stopAt, this.legs.enemyGap));
  }

  away(state: State, enemy: Fighter, most: number): void {
    this.stride.away(state, enemy.at, most);
  }

  isSafe(state: State): boolean {
    return this.legs.safeLength(state, this.stride.end) === Infinity;
  }

  /** If the move would meet a fire or a trap, turns it aside, or else cuts it short. */
  avoidHazards(state: State, most: number): void {
    const { at } = this.fighter;
    const safe = this.legs.safeLength(state, this.stride.end);
    if (safe === Infinity) return;
    const heading = bearing(state, at, this.stride.end);
    const length = at.apart(state, this.stride.end);
    // Both sides turn towards +y first, which keeps a mirror match even.
    const first = Math.cos(heading) < 0 ? -1 : 1;
    for (let i = 0; i < 2 * DETOURS.length; i++) {
      this.head(state, heading + (i % 2 === 0 ? first : -first) * DETOURS[i >> 1], length, most);
      if (this.isSafe(state)) return;
    }
    this.head(state, heading, Math.max(0, safe - MARGIN), most);
  }

  take(state: State, dice: Dice): void {
    const { end } = this.stride;
    this.legs.goTo(state, dice, end.x(state), end.y(state));
  }

  /** Goes into contact if `most` is enough, and otherwise as near as a move may. */
  charge(state: State, dice: Dice, target: Fighter, most: number): void {
    const { rush } = this;
    if (rush.toward(state, target.at, most)) this.legs.goTo(state, dice, rush.end.x(state), rush.end.y(state));
    else {
      this.advance(state, target, most, this.legs.enemyGap);
      this.take(state, dice);
    }
  }

  private head(state: State, direction: number, length: number, most: number): void {
    const { at } = this.fighter;
    this.waypoint.placeOn(state, at);
    shift(state, this.waypoint, direction, length);
    this.stride.toward(state, this.waypoint, most, -at.radius);
  }
}

export const moverOf = once((fighter: Fighter) => new Mover(fighter));
