import { once } from '../../../core/once.js';
import type { State } from '../../../core/state.js';
import { Stride } from '../../../engine/table/stride.js';
import { getMoving, moveAllowance } from '../actions/get-moving.js';
import { type Arsenal, arsenalOf } from '../battle/arsenal.js';
import type { Fighter } from '../fighter.js';

/** "Within" includes the boundary, so a move stops this much further off. */
const MARGIN = 0.01;

/** Where one model's Get Moving would end. Each method only works that out; `take` goes there. */
class Mover {
  readonly move: (state: State) => number;
  readonly hurry: (state: State) => number;
  /** The nearest that it may end to an enemy without Engaging it. */
  readonly keepAway: number;
  private readonly arsenal: Arsenal;
  private readonly stride: Stride<Fighter>;
  /** The enemy that a charge is being worked out for. */
  private charged: Fighter | undefined;

  constructor(readonly model: Fighter) {
    const knobs = model.world.knobs(getMoving, model);
    this.move = moveAllowance(model, knobs.move);
    this.hurry = moveAllowance(model, knobs.hurry);
    this.keepAway = knobs.keepAway + MARGIN;
    this.arsenal = arsenalOf(model);
    this.stride = new Stride(model, {
      clearance: this.keepAway,
      // Those who stand right beside the Target do not keep a charge off, or a packed line could never be charged.
      wary: (state, enemy) => this.charged === undefined || !enemy.at.within(state, this.charged.at, knobs.keepAway),
    });
  }

  /** Gives whether it would end Engaged with the target. */
  charge(state: State, target: Fighter, most: number): boolean {
    if (!this.model.at.within(state, target.at, most)) return false;
    this.charged = target;
    const arrives = this.stride.toward(state, target.at, most);
    this.charged = undefined;
    return arrives;
  }

  /** Heads for a gap of `stopAt`, where 0 is a charge if one would arrive. */
  toward(state: State, target: Fighter, most: number, stopAt: number): void {
    if (stopAt === 0 && this.charge(state, target, most)) return;
    this.stride.toward(state, target.at, most, Math.max(stopAt, this.keepAway));
  }

  away(state: State, enemy: Fighter, most: number): void {
    this.stride.away(state, enemy.at, most);
  }

  take(state: State): void {
    this.stride.take(state);
  }

  /** The gap that it would choose. It keeps going towards an enemy that it needs to see and cannot, and at last Engages it. */
  bestGap(state: State, target: Fighter): number {
    const { model, keepAway } = this;
    const gap = this.arsenal.bestGap(state, target);
    if (model.sees(state, target.at) || this.arsenal.lobsAt(state, target)) return gap;
    return model.at.within(state, target.at, keepAway) ? 0 : Math.min(gap, keepAway);
  }

  /** Whether it stands as near as `stopAt` asks, or as the rules let it. */
  isThere(state: State, target: Fighter, stopAt: number): boolean {
    return stopAt > 0 && this.model.at.within(state, target.at, Math.max(stopAt, this.keepAway));
  }
}

export const moverOf = once((model: Fighter) => new Mover(model));
