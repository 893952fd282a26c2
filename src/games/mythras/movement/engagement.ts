import { once } from '../../../core/once.js';
import type { Slot, State } from '../../../core/state.js';
import type { Dice } from '../../../dice/dice.js';
import { NOBODY } from '../../../engine/rules/battle.js';
import type { World } from '../../../engine/rules/world.js';
import { engagementRule } from '../core-rules.js';
import type { Fighter } from '../fighter.js';
import type { Weapon } from '../weapon.js';

/** A flag for each fighter against each other. */
class Pairs {
  private readonly rows: readonly Slot[][];

  constructor({ fighters, layout }: World<Fighter>) {
    this.rows = fighters.map(() => Array.from({ length: Math.ceil(fighters.length / 32) }, () => layout.slot()));
  }

  has(state: State, one: Fighter, { index }: Fighter): boolean {
    return (state[this.rows[one.index][index >> 5]] & (1 << index)) !== 0;
  }

  set(state: State, one: Fighter, { index }: Fighter, on: boolean): void {
    const slot = this.rows[one.index][index >> 5];
    state[slot] = on ? state[slot] | (1 << index) : state[slot] & ~(1 << index);
  }

  any(state: State, one: Fighter): boolean {
    return this.rows[one.index].some((slot) => state[slot] !== 0);
  }

  clear(state: State, one: Fighter): void {
    const row = this.rows[one.index];
    for (let i = 0; i < row.length; i++) state[row[i]] = 0;
  }
}

export const engagementOf = once((world: World<Fighter>) => new Engagement(world));

/** What holds between pairs of enemies. */
export class Engagement {
  readonly distance: number;
  /** Where a fighter that closes in stops. */
  readonly stopAt: number;
  /** The first cannot attack the second this round. */
  readonly blocked: Pairs;
  private readonly short: Pairs;
  private readonly reachSteps: number;
  /** Every slot that says who holds a fighter, or a weapon. */
  private readonly holders: readonly Slot[];

  constructor(world: World<Fighter>) {
    ({ distance: this.distance, reachSteps: this.reachSteps } = world.knobs(engagementRule));
    this.stopAt = Math.min(1, this.distance);
    this.short = new Pairs(world);
    this.blocked = new Pairs(world);
    this.holders = world.fighters.flatMap(({ grippedBy, heldDownBy, weapons }) => [
      grippedBy,
      heldDownBy,
      ...weapons.map(({ pinnedBy }) => pinnedBy),
    ]);
  }

  joins(state: State, one: Fighter, other: Fighter): boolean {
    return other.onTable(state) && one.couldTouch(state, other, this.distance);
  }

  isEngaged(state: State, fighter: Fighter): boolean {
    return fighter.couldTouchAny(state, this.distance);
  }

  isShort(state: State, one: Fighter, other: Fighter): boolean {
    return this.short.has(state, one, other);
  }

  setRange(state: State, dice: Dice, one: Fighter, other: Fighter, short: boolean): void {
    dice.story?.say(`${one.name} and ${other.name} fight at ${short ? 'short' : 'long'} range.`);
    this.short.set(state, one, other, short);
    this.short.set(state, other, one, short);
  }

  isOutreached(state: State, weapon: Weapon, foe: Fighter): boolean {
    return foe.reach(state) - weapon.reach >= this.reachSteps && !this.isShort(state, weapon.bearer, foe);
  }

  /** The steps by which a weapon is too long for this fight, or 0. */
  crampedBy(state: State, weapon: Weapon, foe: Fighter): number {
    if (!this.isShort(state, weapon.bearer, foe)) return 0;
    const steps = weapon.reach - foe.reach(state);
    return steps >= this.reachSteps ? steps : 0;
  }

  /** Ends what held between this fighter and those that it is no longer engaged with. */
  loosen(state: State, fighter: Fighter): void {
    if (!this.short.any(state, fighter) && !this.isAnyoneHeld(state)) return;
    const { enemies } = fighter;
    for (let i = 0; i < enemies.length; i++) {
      const enemy = enemies[i];
      if (fighter.onTable(state) && this.joins(state, fighter, enemy)) continue;
      this.short.set(state, fighter, enemy, false);
      this.short.set(state, enemy, fighter, false);
      breakFree(state, fighter, enemy);
      breakFree(state, enemy, fighter);
      if (state[fighter.heldDownBy] === enemy.index) state[fighter.heldDownBy] = NOBODY;
      if (state[enemy.heldDownBy] === fighter.index) state[enemy.heldDownBy] = NOBODY;
    }
  }

  private isAnyoneHeld(state: State): boolean {
    const { holders } = this;
    for (let i = 0; i < holders.length; i++) if (state[holders[i]] !== NOBODY) return true;
    return false;
  }
}

/** Whoever grips the fighter, or else has one of its weapons pinned. */
export function holderOf(state: State, fighter: Fighter): Fighter | undefined {
  let index = state[fighter.grippedBy];
  for (let i = 0; i < fighter.weapons.length && index === NOBODY; i++) index = state[fighter.weapons[i].pinnedBy];
  return index === NOBODY ? undefined : fighter.world.fighters[index];
}

export function breakFree(state: State, { grippedBy, weapons }: Fighter, { index }: Fighter): void {
  if (state[grippedBy] === index) state[grippedBy] = NOBODY;
  for (let i = 0; i < weapons.length; i++)
    if (state[weapons[i].pinnedBy] === index) state[weapons[i].pinnedBy] = NOBODY;
}
