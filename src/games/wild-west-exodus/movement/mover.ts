import { once } from '../../../core/once.js';
import type { Slot, State } from '../../../core/state.js';
import type { Figure } from '../../../engine/attachments.js';
import type { Spot } from '../../../engine/table/spot.js';
import { TOLERANCE } from '../../../engine/table/spot.js';
import { unevenGround } from '../../../engine/table/terrain.js';
import { movementRule } from '../core-rules.js';
import type { Unit } from '../fighter.js';
import { hooks } from '../hooks.js';
import { PARTS, travelled } from '../measures.js';
import { sureFoot, untamed } from '../traits/special-rules.js';

export const moverOf = once((unit: Unit) => new Mover(unit));

/** A unit's moves, each of which shifts its whole formation in a straight line. */
export class Mover {
  private readonly extra: Figure<Unit>;
  private readonly travelled: Slot;
  private readonly isSureFooted: boolean;
  private readonly inches: number;
  private factor = 1;

  constructor(private readonly unit: Unit) {
    const { world } = unit;
    this.extra = world.attached(unit).figure(hooks.move);
    this.inches = unit.keys.quick * world.knobs(movementRule, unit).quickInches;
    this.travelled = travelled(unit);
    this.isSureFooted = unit.has(sureFoot) || (unit.has(untamed) && world.knobs(untamed, unit).ignoreUneven);
    if (world.terrain.rough.length > 0) this.expectUneven();
  }

  /** For `compile`: some move may cross Uneven Ground. */
  expectUneven(): void {
    if (!this.isSureFooted) this.factor = this.unit.world.knobs(unevenGround, this.unit).factor;
  }

  /** The inches of a Walk on open ground. */
  pace(state: State, bonus = 0): number {
    return Math.max(0, this.inches + bonus + this.extra.of(state, this.unit));
  }

  /** Whether a Charge would bring its nearest model into contact. */
  reaches(state: State, target: Unit, bonus: number, isUneven: boolean): boolean {
    const gap = this.unit.gapTo(state, target);
    if (gap > this.pace(state, bonus) + TOLERANCE) return false;
    const heading = this.headingTo(state, target);
    return gap <= this.allowance(state, heading.x, heading.y, gap, bonus, isUneven) + TOLERANCE;
  }

  /** Into contact, whatever the gap. */
  close(state: State, target: Unit): void {
    const { x, y } = this.headingTo(state, target);
    this.travel(state, x, y, this.unit.gapTo(state, target));
  }

  /** Straight away from another unit, and not of its own will. */
  push(state: State, from: Unit, inches: number): void {
    const { x, y } = this.headingTo(state, from);
    const { at } = this.unit;
    at.place(state, at.x(state) - x * inches, at.y(state) - y * inches);
  }

  /** The length of a Walk at another unit, or away from it, that stops at a gap. */
  lengthAt(state: State, target: Unit, bonus: number, stopAt: number, isAway: boolean): number {
    const { x, y } = this.headingTo(state, target);
    if (isAway) return this.length(state, -x, -y, Infinity, bonus, false);
    return this.length(state, x, y, this.unit.gapTo(state, target) - stopAt, bonus, false);
  }

  walkAt(state: State, target: Unit, bonus: number, stopAt: number, isAway: boolean): void {
    const length = this.lengthAt(state, target, bonus, stopAt, isAway);
    const { x, y } = this.headingTo(state, target);
    this.travel(state, isAway ? -x : x, isAway ? -y : y, length);
  }

  lengthTo(state: State, goal: Spot, bonus: number, isUneven: boolean): number {
    const { at } = this.unit;
    const apart = at.apart(state, goal);
    return apart === 0
      ? 0
      : this.length(
          state,
          (goal.x(state) - at.x(state)) / apart,
          (goal.y(state) - at.y(state)) / apart,
          apart,
          bonus,
          isUneven,
        );
  }

  walkTo(state: State, goal: Spot, bonus: number, isUneven: boolean): void {
    const { at } = this.unit;
    const apart = at.apart(state, goal) || 1;
    this.travel(
      state,
      (goal.x(state) - at.x(state)) / apart,
      (goal.y(state) - at.y(state)) / apart,
      this.lengthTo(state, goal, bonus, isUneven),
    );
  }

  /** In a battle only a Charge makes a unit Engaged, so a Walk stops short of every enemy. */
  private length(state: State, ux: number, uy: number, wanted: number, bonus: number, isUneven: boolean): number {
    const { unit } = this;
    let length = Math.max(0, Math.min(wanted, this.allowance(state, ux, uy, wanted, bonus, isUneven)));
    for (let i = 0; unit.world.battle && i < unit.enemies.length; i++)
      length = Math.min(length, unit.formation.room(state, ux, uy, unit.enemies[i].formation, unit.meleeRange + CLEAR));
    return length;
  }

  private allowance(state: State, ux: number, uy: number, wanted: number, bonus: number, isUneven: boolean): number {
    const most = this.pace(state, bonus);
    if (this.factor === 1) return most;
    const { at, world } = this.unit;
    const length = Math.min(most, wanted);
    const isRough =
      isUneven ||
      world.terrain.isUneven(state, at.x(state), at.y(state), at.x(state) + ux * length, at.y(state) + uy * length);
    return isRough ? most * this.factor : most;
  }

  private travel(state: State, ux: number, uy: number, length: number): void {
    if (length <= 0) return;
    const { at, hunkered } = this.unit;
    at.place(state, at.x(state) + ux * length, at.y(state) + uy * length);
    state[this.travelled] += Math.round(length * PARTS);
    state[hunkered] = 0;
  }

  /** From its nearest model to the other's. The answer lasts until it is next asked. */
  private headingTo(state: State, { formation: theirs }: Unit): typeof heading {
    const { formation } = this.unit;
    const own = formation.nearestTo(state, theirs);
    const other = theirs.nearestToModel(state, formation, own);
    const dx = theirs.x(state, other) - formation.x(state, own);
    const dy = theirs.y(state, other) - formation.y(state, own);
    const apart = Math.sqrt(dx * dx + dy * dy);
    heading.x = apart > 0 ? dx / apart : 1;
    heading.y = apart > 0 ? dy / apart : 0;
    return heading;
  }
}

const heading = { x: 1, y: 0 };
/** By this much a Walk stays out of an engagement. */
const CLEAR = 0.1;
