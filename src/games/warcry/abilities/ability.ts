import type { Slot, State } from '../../../core/state.js';
import type { Dice } from '../../../dice/dice.js';
import { choice, whole } from '../../../engine/fields.js';
import { type Sets, SIZES, setsOf } from '../battle/sets.js';
import type { Fighter } from '../fighter.js';

const COSTS = ['double', 'triple', 'quad'] as const;
type Cost = (typeof COSTS)[number];

export function costKnob(byDefault: Cost) {
  return choice('The smallest set of initiative dice that pays for it in a battle', COSTS, { default: byDefault });
}

export const valueOption = whole('The face of the set that pays for it', { min: 1, max: 6 });

/** In a battle an ability takes one of its side's sets, and a fighter may use one in each activation. */
export class AbilityCost {
  readonly needs: readonly [slot: Slot, least: number];
  private readonly sets: Sets;
  private readonly size: number;

  constructor(
    private readonly actor: Fighter,
    cost: Cost,
    /** Whether the ability does more with a higher face. */
    private readonly byValue = false,
  ) {
    this.sets = setsOf(actor.world)[actor.side];
    this.size = SIZES.indexOf(cost);
    this.needs = [this.sets.largest, this.size];
    this.sets.wanted = true;
    this.sets.valuesWanted ||= byValue;
  }

  readonly canPay = (state: State): boolean =>
    state[this.sets.largest] >= this.size && state[this.actor.usedAbility] === 0;

  /** The face of the set that would pay, or 0. */
  value(state: State): number {
    return this.sets.toPay(state, this.size, this.byValue);
  }

  /** Gives the value. */
  pay(state: State, dice: Dice): number {
    const value = this.value(state);
    this.sets.spend(state, dice, value);
    state[this.actor.usedAbility] = 1;
    return value;
  }
}
