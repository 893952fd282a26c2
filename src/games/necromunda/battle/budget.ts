import { once } from '../../../core/once.js';
import type { Slot, State } from '../../../core/state.js';
import type { World } from '../../../engine/world.js';
import { cannotAct, objectionsTo, STANCES, type Stance, situation } from '../actions/stance.js';
import type { Fighter } from '../fighter.js';

export const COSTS = ['free', 'simple', 'basic', 'double'] as const;
export type Cost = (typeof COSTS)[number];

const ACTIONS: Record<Cost, number> = { free: 0, simple: 1, basic: 1, double: 2 };
const OBJECTIONS = STANCES.map(objectionsTo);

/** The activation that is under way. Only one fighter acts at a time, so all share it. */
class Budget {
  readonly actionsLeft: Slot;
  /** The index, from 1, of a fighter whom the next action must charge. */
  readonly mustCharge: Slot;
  /** By stance: the actions left if the fighter is in it, or else -1. They last only from `survey` to the next roll. */
  private readonly open: readonly Slot[];
  private readonly taken = new Map<string, Slot>();
  private readonly takenSlots: Slot[] = [];

  constructor(private readonly world: World<Fighter>) {
    this.actionsLeft = world.layout.slot();
    this.mustCharge = world.layout.slot();
    this.open = STANCES.map(() => world.layout.counter());
  }

  /** Call it before each choice of an action. Gives whether the fighter can act at all. */
  survey(state: State, fighter: Fighter): boolean {
    const { open } = this;
    const left = state[this.actionsLeft];
    if (cannotAct(state, fighter) !== undefined) return false;
    const now = situation(state, fighter);
    for (let i = 0; i < open.length; i++) state[open[i]] = OBJECTIONS[i][now] === undefined ? left : -1;
    return true;
  }

  end(state: State): void {
    state[this.actionsLeft] = 0;
    for (let i = 0; i < this.takenSlots.length; i++) state[this.takenSlots[i]] = 0;
  }

  /** Basic actions of one `kind` exclude each other. */
  price(kind: string, cost: Cost, stance: Stance): Price {
    if (!this.taken.has(kind)) {
      this.taken.set(kind, this.world.layout.slot());
      this.takenSlots.push(this.taken.get(kind) as Slot);
    }
    return new Price(this, this.taken.get(kind) as Slot, cost, this.open[STANCES.indexOf(stance)]);
  }
}

export const budgetOf = once((world: World<Fighter>) => new Budget(world));

/** What one action costs. */
class Price {
  readonly needs: readonly [slot: Slot, least: number];
  private readonly actions: number;
  private readonly isBasic: boolean;

  constructor(
    private readonly budget: Budget,
    private readonly taken: Slot,
    cost: Cost,
    private readonly open: Slot,
  ) {
    this.actions = ACTIONS[cost];
    this.isBasic = cost === 'basic';
    this.needs = [open, this.actions];
  }

  /** Whether the status and the actions left allow it, as of the last `survey`. */
  isAffordable(state: State): boolean {
    return state[this.open] >= this.actions && !(this.isBasic && state[this.taken] === 1);
  }

  pay(state: State): void {
    state[this.budget.actionsLeft] -= this.actions;
    state[this.budget.mustCharge] = 0;
    state[this.taken] = 1;
  }
}
