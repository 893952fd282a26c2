import { once } from '../../../core/once.js';
import { counted } from '../../../core/printed.js';
import type { Slot, State } from '../../../core/state.js';
import type { Dice } from '../../../dice/dice.js';
import type { Values } from '../../../engine/fields.js';
import { flag, optional } from '../../../engine/fields.js';
import type { World } from '../../../engine/world.js';
import { actionPoints } from '../core-rules.js';
import type { Unit } from '../fighter.js';
import { heavy } from '../traits/qualities.js';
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
  costOf(state: State, { index }: Unit, kind: number, done = state[this.done]): number {
    return done & kind ? this.costs[index].repeat : this.costs[index].first;
  }

  affords(state: State, points: number): boolean {
    return state[this.actionsLeft] > 0 && state[this.points] >= points;
  }

  /** What would go unused after an action of this cost, and after as many Combat actions as there is then room for. */
  spare(state: State, unit: Unit, cost: number, kind: number): number {
    let left = state[this.points] - cost;
    for (let actions = state[this.actionsLeft] - 1, done = state[this.done] | kind; actions > 0; actions--) {
      const next = this.costOf(state, unit, FOUGHT, done);
      if (next > left) break;
      left -= next;
      done |= FOUGHT;
    }
    return left;
  }

  pay(state: State, points: number, did: number, dice?: Dice): void {
    dice?.story?.say(
      state[this.done] === 0
        ? `Its card gives ${counted(state[this.points], 'action point')}, and this costs ${points}.`
        : `It has ${counted(state[this.points], 'action point')} left, and this costs ${points}.`,
    );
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

/** Those of them that an activation cannot use, once it has `done` this. */
export const ruledOutBy = (done: number, { heavies, throwns }: ReturnType<typeof limitsOf>): number =>
  (done & MOVED ? heavies : 0) | (done & THREW ? throwns : 0);

/** For `focus` and `fan` in a line of tactics. */
export const extra = (what: string, when = 'when the action points would otherwise go unused') =>
  optional({ ...flag(`${what}; by default, ${when}`), default: undefined });

/** The settings of such a key that a line weighs. */
export const settingsOf = (given: boolean | undefined): boolean[] => (given === undefined ? [false, true] : [given]);
