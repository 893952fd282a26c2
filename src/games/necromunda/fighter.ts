import { Forbidden, Misread } from '../../core/errors.js';
import { once } from '../../core/once.js';
import { counted, signed } from '../../core/printed.js';
import type { Slot, State } from '../../core/state.js';
import { TOLERANCE } from '../../core/units.js';
import { homeward, shift } from '../../engine/movement/directions.js';
import type { Characteristic } from '../../engine/rules/attached.js';
import type { Figure } from '../../engine/rules/attachments.js';
import { Combatant } from '../../engine/rules/combatant.js';
import { rulesFor } from '../../engine/rules/rule.js';
import type { FighterEntry } from '../../engine/rules/setup.js';
import { status } from '../../engine/rules/status.js';
import type { World } from '../../engine/rules/world.js';
import type { Spot } from '../../engine/table/spot.js';
import type { Values } from '../../language/fields.js';
import { hitRoll } from './core-rules.js';
import { COVERS, FULL_COVER, type fighterKeys } from './fighter-keys.js';
import { hooks } from './hooks.js';
import { OUT_OF_ACTION, PINNED, SERIOUSLY_INJURED, STANDING, startingStatus, tellStatus } from './status/status.js';
import { Weapon } from './weapon.js';

type Profile = Values<typeof fighterKeys>;

/** 1 while some casualty's friends have still to test their nerve. */
export const anyCasualty = once((world: World<Fighter>) => world.layout.slot());

const startsAs = (id: 'broken' | 'ablaze') => ({
  id,
  changes: 'neither' as const,
  start: ({ profile }: Fighter) => profile.conditions.includes(id),
});
export const broken = status<Fighter>({ ...startsAs('broken'), begins: 'is Broken', ends: 'rallies' });
export const ablaze = status<Fighter>({
  ...startsAs('ablaze'),
  meaning: 'on fire',
  begins: 'is ablaze',
  ends: 'puts the fire out',
});

/** A fighter who is carried is off the table, though it is not Out of Action. */
export class Fighter extends Combatant<Fighter> {
  readonly profile: Profile;
  /** In card order, with those that it might come to hold. */
  readonly weapons: Weapon[];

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
  /** In a battle, 1 once it has had this round's activation, or lost it. */
  readonly activated: Slot;
  /** 1 during an activation that it had to spend running or burning. */
  readonly activationLost: Slot;
  /** 1 from its fall until its friends have tested their nerve. */
  readonly casualty: Slot;
  /** Conditions that end when it goes Prone. */
  readonly lostWhenProne: Slot[] = [];
  /** What its wargear costs. */
  wargearCost = 0;

  readonly m: Characteristic<Fighter>;
  readonly ws: Characteristic<Fighter>;
  readonly bs: Characteristic<Fighter>;
  readonly s: Characteristic<Fighter>;
  readonly t: Characteristic<Fighter>;
  readonly a: Characteristic<Fighter>;

  /** The index, counted from 1, of the fighter whom it carries, and of the one who carries it. */
  private readonly passengerSlot: Slot;
  private readonly carrierSlot: Slot;
  private readonly anyCasualty: Slot;
  private readonly printedCover: number;
  private readonly leastCover: Figure<Fighter>;
  private readonly ownCover: number;

  constructor(entry: FighterEntry<Profile>, world: World<Fighter>) {
    super(entry, world);
    const { keys } = entry;
    if (keys.fleshWounds >= keys.t) {
      const message = `${entry.name} would start Out of Action: it has only Toughness ${keys.t}.`;
      throw new Misread(message, undefined, ['flesh-wounds']);
    }
    this.profile = keys;

    const start = startingStatus(entry, world.setup.fighters);
    const wounds = start === SERIOUSLY_INJURED ? 0 : keys.w;
    this.woundsLeft = this.healthSlot(wounds, (now) => `has ${counted(now, 'Wound')} left`);
    this.fleshWounds = this.healthSlot(keys.fleshWounds, (now) => `has ${counted(now, 'Flesh Wound')}`);
    this.fled = this.slot(0, () => 'flees the battle');
    this.status = this.statusSlot('status', start, undefined, 'target');
    world.layout.tellers.push((now, before) =>
      now[this.status] === before[this.status] || now[this.fled]
        ? undefined
        : `${this.name} ${tellStatus(now[this.status], before[this.status], this.isEngaged(now))}.`,
    );
    this.broken = broken.of(this);
    this.ablaze = ablaze.of(this);
    this.aim = this.statusSlot(
      'aim',
      0,
      (now) => (now ? `takes aim, for ${signed(now)} to hit` : undefined),
      'attacker',
    );
    this.justAimed = this.slot();
    this.activated = this.slot();
    this.activationLost = this.slot();
    this.casualty = this.slot();
    this.anyCasualty = anyCasualty(world);
    this.carrierSlot = this.slot();
    this.passengerSlot = this.slot(0, (now, before) =>
      now ? `picks up ${world.fighters[now - 1].name}` : `drops ${world.fighters[before - 1].name}`,
    );
    this.statuses.push(['carrying', this.passengerSlot, 'attacker']);
    this.weapons = entry.weapons.map((id) => new Weapon(world.weaponEntry(id), this));

    const own = world.attached(this);
    this.m = own.characteristic<Fighter>(hooks.m, this, keys.m);
    this.ws = own.characteristic<Fighter>(hooks.ws, this, keys.ws, 1);
    this.bs = own.characteristic<Fighter>(hooks.bs, this, keys.bs, 1);
    this.s = own.characteristic<Fighter>(hooks.s, this, keys.s, 1);
    this.t = own.characteristic<Fighter>(hooks.t, this, keys.t, 1);
    this.a = own.characteristic<Fighter>(hooks.a, this, keys.a);
    this.printedCover = COVERS.indexOf(keys.cover);
    this.leastCover = own.figure(hooks.cover);
    this.ownCover = world.terrain.shelters.length > 0 ? world.knobs(hitRoll, this).ownCover : 0;
  }

  /** Standing or Pinned. */
  override isFighting(state: State): boolean {
    return state[this.status] <= PINNED;
  }

  override absence(state: State): string {
    return this.isOut(state) ? 'is Out of Action' : 'is being carried';
  }

  isOut(state: State): boolean {
    return state[this.status] === OUT_OF_ACTION;
  }

  isProne(state: State): boolean {
    return state[this.status] === PINNED || state[this.status] === SERIOUSLY_INJURED;
  }

  /** Seriously Injured, or gone. */
  isDown(state: State): boolean {
    return state[this.status] >= SERIOUSLY_INJURED;
  }

  isActive(state: State): boolean {
    return state[this.status] === STANDING && !this.isEngaged(state);
  }

  isEngaged(state: State): boolean {
    return this.nextEngaged(state, 0) >= 0;
  }

  isEngagedWith(state: State, other: Fighter): boolean {
    const bothStand = state[this.status] === STANDING && state[other.status] === STANDING;
    return bothStand && other.side !== this.side && this.at.within(state, other.at, 0);
  }

  /** The place in `enemies` of the first, from `from` on, with whom it is Engaged; or -1. */
  nextEngaged(state: State, from: number): number {
    if (state[this.status] !== STANDING) return -1;
    const { enemyCrowd, at, enemies } = this;
    let i = enemyCrowd.nextWithin(state, at, 0, from);
    while (i >= 0 && state[enemies[i].status] !== STANDING) i = enemyCrowd.nextWithin(state, at, 0, i + 1);
    return i;
  }

  toughness(state: State): number {
    return this.t.of(state) - state[this.fleshWounds];
  }

  /** Its Movement, which carrying somebody limits to its Strength. */
  pace(state: State): number {
    return state[this.passengerSlot] === 0 ? this.m.of(state) : Math.min(this.m.of(state), this.s.of(state));
  }

  /** Its level of cover from a shooter, or from the `origin` of a Blast. */
  coverFrom(state: State, attacker: Fighter, origin = attacker.at): number {
    const { leastCover } = this;
    const given = Math.max(this.printedCover, leastCover.isFixed ? leastCover.fixed : leastCover.of(state, attacker));
    const ignored = origin === attacker.at ? attacker.ownCover : 0;
    return Math.min(FULL_COVER, Math.max(given, this.world.terrain.cover(state, origin, this.at, ignored)));
  }

  isHiddenFrom(state: State, shooter: Fighter): boolean {
    return this.isProne(state) && this.coverFrom(state, shooter) > 0;
  }

  passenger(state: State): Fighter | undefined {
    return state[this.passengerSlot] === 0 ? undefined : this.world.fighters[state[this.passengerSlot] - 1];
  }

  carrier(state: State): Fighter | undefined {
    return state[this.carrierSlot] === 0 ? undefined : this.world.fighters[state[this.carrierSlot] - 1];
  }

  /** Call it after a move or a change of status: a Pinned fighter whom a Standing enemy touches stands at once. */
  settle(state: State): void {
    const { enemyCrowd, at, enemies } = this;
    this.passenger(state)?.at.placeOn(state, at);
    if (this.isDown(state)) return;
    for (let i = enemyCrowd.nextWithin(state, at, 0); i >= 0; i = enemyCrowd.nextWithin(state, at, 0, i + 1)) {
      const enemy = enemies[i];
      if (enemy.isDown(state) || state[this.status] === state[enemy.status]) continue;
      (state[this.status] === PINNED ? this : enemy).standUp(state);
    }
  }

  standUp(state: State): void {
    state[this.status] = STANDING;
    this.settle(state);
  }

  /** Goes Prone, or Out of Action. It never improves a status, which a house rule may have worsened meanwhile. */
  fall(state: State, to: number): void {
    const { lostWhenProne } = this;
    if (state[this.status] >= to) return;
    state[this.status] = to;
    if (state[this.passengerSlot] !== 0) this.drop(state);
    for (let i = 0; i < lostWhenProne.length; i++) state[lostWhenProne[i]] = 0;
  }

  takeFleshWound(state: State): void {
    if (this.isOut(state)) return;
    state[this.fleshWounds]++;
    if (this.toughness(state) <= 0) this.remove(state);
  }

  /** A friend puts it down, but a kidnapper keeps the body. */
  remove(state: State): void {
    this.fall(state, OUT_OF_ACTION);
    state[this.removed] = 1;
    state[this.broken] = state[this.ablaze] = 0;
    if (state[this.carrierSlot] !== 0 && this.carrier(state)?.side === this.side) this.carrier(state)?.drop(state);
  }

  /** Its friends will test their nerve when the action is over. */
  becomeCasualty(state: State): void {
    if (this.friends.length > 0) state[this.casualty] = state[this.anyCasualty] = 1;
  }

  lift(state: State, other: Fighter): void {
    state[this.passengerSlot] = other.index + 1;
    state[other.carrierSlot] = this.index + 1;
    state[other.removed] = 1;
    other.at.placeOn(state, this.at);
  }

  /** Sets its passenger down in contact: `homeward` if there is room, or else ever further round. */
  drop(state: State): void {
    const { at } = this;
    const other = this.passenger(state) as Fighter;
    state[this.passengerSlot] = state[other.carrierSlot] = 0;
    if (other.isOut(state)) return;
    state[other.removed] = 0;
    const length = at.radius + other.at.radius;
    for (let sixths = 0; sixths < 6; sixths++) {
      const direction = homeward(this) + (sixths * Math.PI) / 3;
      other.at.placeOn(state, at);
      if (this.world.terrain.room(state, other.at, direction, length) < length) continue;
      shift(state, other.at, direction, length);
      const isOn = (each: Fighter) =>
        each !== this && each.onTable(state) && each.at.within(state, other.at, -2 * TOLERANCE);
      if (!other.others.some(isOn)) return;
    }
  }

  /** The base that a Blast or Template must touch to hit it; undefined once it is Out of Action. */
  exposedBase(state: State): Spot | undefined {
    return this.isOut(state) ? undefined : (this.carrier(state) ?? this).at;
  }

  /** It may come to hold several weapons of one name. */
  override weaponsFor(id: string | undefined): readonly Weapon[] {
    if (id === undefined) return this.weapons;
    const named = this.weapons.filter((weapon) => weapon.id === id);
    if (named.length > 0) return named;
    throw new Forbidden(`${this.name} does not carry ${this.world.weaponEntry(id).name}.`, ['weapon']);
  }

  override totalCost(): number {
    return this.costWith(this.weapons.filter(({ heldAtStart }) => heldAtStart)) + this.wargearCost;
  }

  override caption(state: State): string {
    const passenger = this.passenger(state);
    const words = [
      ['', 'Pinned', 'down'][state[this.status]],
      state[this.broken] && 'Broken',
      state[this.ablaze] && 'ablaze',
      passenger && `carries ${passenger.name}`,
    ];
    return words.filter(Boolean).join(', ');
  }
}

export const { phase, trait } = rulesFor<Fighter>();
