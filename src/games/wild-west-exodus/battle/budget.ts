import { once } from '../../../core/once.js';
import type { Slot, State } from '../../../core/state.js';
import type { Values } from '../../../engine/fields.js';
import { flag, optional } from '../../../engine/fields.js';
import type { World } from '../../../engine/world.js';
import { actionPoints } from '../core-rules.js';
import { heavy } from '../qualities.js';
import type { Unit } from '../unit.js';
import type { Weapon } from '../weapon.js';

export const budgetOf = once((world: World<Unit>) => new Budget(world));

/** What an activation has done so far: a bit for each. */
export const MOVED = 1;
export const FOUGHT = 2;
export const FANNED = 4;
export const THREW = 8;
export const USED_HEAVY = 16;

/** The action points and actions of the unit that is activating. */
export class Budget {
  readonly points: Slot;
  readonly actionsLeft: Slot;
  readonly done: Slot;
  private readonly costs: readonly Values<typeof actionPoints.knobs>[];

  constructor(world: World<Unit>) {
    const { layout } = world;
    this.points = layout.slot();
    this.actionsLeft = layout.slot();
    this.done = layout.slot();
    this.costs = world.byFighter((unit) => world.knobs(actionPoints, unit));
  }

  /** Of a Move or a Combat action, by `MOVED` or `FOUGHT`. */
  costOf(state: State, { index }: Unit, kind: number): number {
    return state[this.done] & kind ? this.costs[index].repeat : this.costs[index].first;
  }

  affords(state: State, points: number): boolean {
    return state[this.actionsLeft] > 0 && state[this.points] >= points;
  }

  /** What would go unused after an action of this cost, and after one more Combat action if there is room for that. */
  spare(state: State, unit: Unit, cost: number, kind: number): number {
    const left = state[this.points] - cost;
    const next = (state[this.done] | kind) & FOUGHT ? this.costs[unit.index].repeat : this.costs[unit.index].first;
    return state[this.actionsLeft] > 1 && left >= next ? left - next : left;
  }

  pay(state: State, points: number, did: number): void {
    state[this.points] -= points;
    state[this.actionsLeft]--;
    state[this.done] |= did;
  }

  mayMove(state: State): boolean {
    return (state[this.done] & USED_HEAVY) === 0;
  }

  clear(state: State): void {
    state[this.points] = state[this.actionsLeft] = state[this.done] = 0;
  }
}

/** The weapons of a list that have a limit in an activation, a bit for each. */
export function limitsOf(
  unit: Unit,
  weapons: readonly Weapon[],
  isShoot: boolean,
): { heavies: number; throwns: number } {
  const those = (holds: (weapon: Weapon) => boolean) =>
    weapons.reduce((set, weapon, place) => (holds(weapon) ? set | (1 << place) : set), 0);
  return {
    heavies: unit.isAny('MACHINE') ? 0 : those((weapon) => weapon.has(heavy)),
    throwns: isShoot ? those(({ isMelee }) => isMelee) : 0,
  };
}

/** For `focus` and `fan` in a line of tactics. */
export const extra = (what: string) =>
  optional({ ...flag(`${what}; by default, when the action points would otherwise go unused`), default: undefined });

/** The settings of such a key that a line weighs. */
export const settingsOf = (given: boolean | undefined): boolean[] => (given === undefined ? [false, true] : [given]);
