import { Misread } from '../../core/errors.js';
import { counted, signed } from '../../core/printed.js';
import type { Slot, State } from '../../core/state.js';
import type { Dice } from '../../dice/dice.js';
import { passRoll, type Roll } from '../../dice/roll.js';
import type { Event } from '../../engine/attachments.js';
import { Combatant } from '../../engine/combatant.js';
import type { Values } from '../../engine/fields.js';
import { rulesFor } from '../../engine/rule.js';
import type { FighterEntry } from '../../engine/setup.js';
import type { World } from '../../engine/world.js';
import type { fighterKeys } from './fighter-keys.js';
import type { Hit } from './hit.js';
import { hooks } from './hooks.js';
import { damageTaken, hitsTaken } from './measures.js';
import { OUT_OF_ACTION, PINNED, SERIOUSLY_INJURED, STANDING, startingStatus, tellStatus } from './status.js';
import { Weapon } from './weapon.js';

type Profile = Values<typeof fighterKeys>;

/** A Cool test, named for what it is for. */
export function coolTest(name: string): Roll {
  return passRoll({ name, dice: 2 });
}

export class Fighter extends Combatant<Fighter> {
  readonly profile: Profile;
  readonly weapons: readonly Weapon[];
  readonly inCover: boolean;

  readonly status: Slot;
  readonly woundsLeft: Slot;
  readonly fleshWounds: Slot;
  readonly broken: Slot;
  readonly ablaze: Slot;
  readonly fled: Slot;
  /** What Aim adds to its next shot. */
  readonly aim: Slot;
  /** 1 until the end of the step in which it aimed. */
  readonly justAimed: Slot;
  /** 1 during an activation that it had to spend running or burning. */
  readonly activationLost: Slot;
  /** 1 from its fall until its friends have tested their nerve. */
  readonly casualty: Slot;

  readonly hitsTaken = hitsTaken.of(this);
  readonly damageTaken = damageTaken.of(this);

  /** What its skills do when it is hit. */
  readonly onPinning: Event<Hit>;
  readonly onWounded: Event<Hit>;

  private readonly fullToughness: number;

  constructor(entry: FighterEntry<Profile>, world: World<Fighter>) {
    super(entry, world, 'is Out of Action');
    const { keys } = entry;
    if (keys.fleshWounds >= keys.t) {
      const message = `${entry.name} would start Out of Action: it has only Toughness ${keys.t}.`;
      throw new Misread(message, undefined, ['flesh-wounds']);
    }
    this.profile = keys;
    this.fullToughness = keys.t;
    this.inCover = keys.cover !== 'none';

    const status = startingStatus(entry, world.setup.fighters);
    this.woundsLeft = this.slot(
      status === SERIOUSLY_INJURED ? 0 : keys.w,
      (now) => `has ${counted(now, 'Wound')} left`,
    );
    this.fleshWounds = this.slot(
      keys.fleshWounds,
      (now) => `has ${counted(now, 'Flesh Wound')}, and so Toughness ${keys.t - now}`,
    );
    this.status = this.slot(status, tellStatus);
    this.broken = this.condition(keys.conditions.includes('broken'), 'is Broken', 'rallies');
    this.ablaze = this.condition(keys.conditions.includes('ablaze'), 'is ablaze', 'puts the fire out');
    this.fled = this.slot(0, () => 'flees the battle');
    this.aim = this.slot(0, (now) => (now ? `takes aim, for ${signed(now)} to hit` : undefined));
    this.justAimed = this.slot();
    this.activationLost = this.slot();
    this.casualty = this.slot();
    this.weapons = entry.weapons.map((id) => new Weapon(world.weaponEntry(id), this));

    const skills = world.attached(this);
    this.onPinning = skills.event(hooks.pinning);
    this.onWounded = skills.event(hooks.wounded);
  }

  toughness(state: State): number {
    return this.fullToughness - state[this.fleshWounds];
  }

  isProne(state: State): boolean {
    return state[this.status] === PINNED || state[this.status] === SERIOUSLY_INJURED;
  }

  /** Seriously Injured, or gone. */
  isDown(state: State): boolean {
    return state[this.status] >= SERIOUSLY_INJURED;
  }

  isHidden(state: State): boolean {
    return this.inCover && this.isProne(state);
  }

  isActive(state: State): boolean {
    return state[this.status] === STANDING && !this.isEngaged(state);
  }

  isEngaged(state: State): boolean {
    const { enemies } = this;
    for (let i = 0; i < enemies.length; i++) {
      if (this.isEngagedWith(state, enemies[i])) return true;
    }
    return false;
  }

  isEngagedWith(state: State, other: Fighter): boolean {
    const bothStand = state[this.status] === STANDING && state[other.status] === STANDING;
    return bothStand && other.side !== this.side && this.at.within(state, other.at, 0);
  }

  /** Why it can take no action at all. */
  cannotAct(state: State): string | undefined {
    if (!this.onTable(state)) return 'the actor is Out of Action';
    if (state[this.broken]) return 'the actor is Broken';
    return state[this.activationLost] ? 'the actor spent this activation ablaze' : undefined;
  }

  /** Why it cannot take an action that is open to the Active and the Pinned. */
  notActiveOrPinned(state: State): string | undefined {
    const reason = this.cannotAct(state);
    if (reason !== undefined) return reason;
    if (state[this.status] === SERIOUSLY_INJURED) return 'the actor is Seriously Injured';
    return this.isEngaged(state) ? 'the actor is Engaged' : undefined;
  }

  /** Why it cannot take an action that is open only to the Active. */
  notActive(state: State): string | undefined {
    return this.notActiveOrPinned(state) ?? (state[this.status] === PINNED ? 'the actor is Pinned' : undefined);
  }

  /** `friendBonus` is what steady friends add to the roll. */
  passesCool(dice: Dice, test: Roll, friendBonus = 0): boolean {
    const need = this.profile.cl - friendBonus;
    if (need <= 2) {
      dice.story?.say(`${this.name} cannot fail the ${test.name}.`);
      return true;
    }
    dice.story?.because(
      `${this.name}'s Cool ${this.profile.cl}+`,
      friendBonus !== 0 && `steady friends ${signed(friendBonus)}`,
    );
    return dice.passes(test, need);
  }

  /** Call it after a move or a change of status: a Pinned fighter whom a Standing enemy touches stands at once. */
  settleContacts(state: State): void {
    const { enemies } = this;
    for (let i = 0; i < enemies.length; i++) {
      const enemy = enemies[i];
      if (this.isDown(state) || enemy.isDown(state) || state[this.status] === state[enemy.status]) continue;
      if (!this.at.within(state, enemy.at, 0)) continue;
      (state[this.status] === PINNED ? this : enemy).standUp(state);
    }
  }

  standUp(state: State): void {
    state[this.status] = STANDING;
    this.settleContacts(state);
  }

  takeFleshWound(state: State): void {
    state[this.fleshWounds]++;
    if (this.toughness(state) === 0) this.remove(state);
  }

  remove(state: State): void {
    state[this.removed] = 1;
    state[this.status] = OUT_OF_ACTION;
    state[this.broken] = 0;
    state[this.ablaze] = 0;
  }

  /** Its friends will test their nerve when the action is over. */
  becomeCasualty(state: State): void {
    if (this.friends.length > 0) state[this.casualty] = 1;
  }

  /** A flag that its removal clears, with no word of that in a told trial. */
  private condition(start: boolean, begins: string, ends: string): Slot {
    const slot = this.slot(Number(start));
    this.world.layout.tellers.push((now, before) =>
      now[slot] !== before[slot] && this.onTable(now) ? `${this.name} ${now[slot] ? begins : ends}.` : undefined,
    );
    return slot;
  }
}

export const { action, phase, trait } = rulesFor<Fighter>();
