import { Forbidden } from '../../core/errors.js';
import { KEPT, once } from '../../core/once.js';
import type { Slot, State, Telling } from '../../core/state.js';
import type { Any } from '../../core/types.js';
import { TOLERANCE } from '../../core/units.js';
import type { Fields, TraitUse } from '../../language/fields.js';
import type { Crowd } from '../table/crowd.js';
import { type Circle, circleOf } from '../table/picture.js';
import { Spot } from '../table/spot.js';
import { costOfArms } from './arms-cost.js';
import type { Rule } from './rule.js';
import type { FighterEntry, Keys, WeaponEntry } from './setup.js';
import type { World } from './world.js';

const traitLists = once((fields: Fields) => Object.keys(fields).filter((key) => fields[key].type === 'traits'));

/** What fighters and weapons share: a name, a cost and printed traits. */
export class Card {
  readonly [KEPT] = new Map();
  readonly id: string;
  readonly name: string;
  /** From every list of traits on the card, in card order. */
  readonly traits: readonly TraitUse[];
  /** The traits that the game has looked for on it, and so has settled before the first trial. */
  readonly lookedFor = new Set<string>();

  constructor(
    readonly entry: WeaponEntry<Any>,
    fields: Fields,
  ) {
    this.id = entry.id;
    this.name = entry.name;
    this.traits = ([] as TraitUse[]).concat(
      ...traitLists(fields).map((key) => (entry.keys as Keys)[key] as TraitUse[]),
    );
  }

  /** Whether its bearer has it to hand, for a weapon. */
  isHeld(_state: State): boolean {
    return true;
  }

  /** For `compile`, not for trials: it searches a list. */
  has(trait: Rule): boolean {
    return this.x(trait) !== undefined;
  }

  /** The trait's printed number, if the card has the trait. */
  x(trait: Rule): number | undefined {
    this.lookedFor.add(trait.id);
    return this.traits.find(({ id }) => id === trait.id)?.x;
  }
}

/** The part that a fighter must have in an attack for a status of its to change it; if none is given, either. */
export type Part = 'attacker' | 'target' | 'neither';

/** A fighter as the engine knows it. Each game extends it with its own characteristics and slots. */
export abstract class Combatant<F extends Combatant<F>> extends Card {
  declare readonly entry: FighterEntry<Any>;
  /** Its place in the file, and in `world.fighters`. */
  readonly index: number;
  /** Its side's place in `world.sides`. */
  readonly side: number;
  readonly at: Spot;
  /** 1 once it has left the table, for whatever reason. */
  readonly removed: Slot;
  /** These three leave out the fighter itself, and are filled once everyone is mustered: in file order, or `inBattleOrder`. */
  readonly friends: F[] = [];
  readonly enemies: F[] = [];
  readonly others: F[] = [];
  /** The enemies and the friends again, for asking who is near. Set at the same time. */
  enemyCrowd!: Crowd<F>;
  friendCrowd!: Crowd<F>;
  /** A house action may have effects between its declaring an attack and the roll, so the attack is judged again then. */
  readonly rechecksAttacks: boolean;
  /** Every slot of its own. Those that bear on an attack are listed again: its statuses, by id, and its health. */
  readonly slots: Slot[] = [];
  readonly statuses: [id: string, slot: Slot, part?: Part][] = [];
  readonly healthSlots: Slot[] = [];
  /** Gaps are measured from its spot, and not in a way of its game's own. That takes no square root to compare. */
  readonly isOneBase = this.gapTo === Combatant.prototype.gapTo;
  abstract readonly weapons: readonly Card[];

  constructor(
    entry: FighterEntry<Any>,
    readonly world: World<F>,
    /** How a told trial reports its removal: "is taken down". Without it, the game's own rules must. */
    removal?: string,
  ) {
    super(entry, world.game.fighterKeys);
    this.index = world.setup.fighters.indexOf(entry);
    this.side = world.sides.indexOf(entry.side);
    this.at = new Spot(world.layout, entry.at, entry.base / 2, entry.name, (now, before) =>
      this.verbOfMove(now, before),
    );
    this.removed = world.layout.slot();
    this.rechecksAttacks = world.game.houseRules?.some(({ like }) => like !== undefined) ?? false;
    if (removal === undefined) return;
    // Told last, after the wounds that caused it.
    world.layout.lastTellers.push((now, before) =>
      now[this.removed] > before[this.removed] ? `${this.name} ${removal}.` : undefined,
    );
  }

  onTable(state: State): boolean {
    return state[this.removed] === 0;
  }

  /** Why it is not on the table, for a step that is skipped. */
  absence(_state: State): string {
    return 'is down';
  }

  /** A side loses a battle when this holds of none of its fighters. */
  isFighting(state: State): boolean {
    return state[this.removed] === 0;
  }

  /** Its models that are still in the fight. */
  survivors(state: State): number {
    return this.isFighting(state) ? 1 : 0;
  }

  gapTo(state: State, other: F): number {
    return this.at.gap(state, other.at);
  }

  isWithin(state: State, other: F, range: number): boolean {
    if (this.isOneBase) return this.at.within(state, other.at, range);
    return this.gapTo(state, other) <= range + TOLERANCE;
  }

  /** How many of its models are within `range` of a spot. */
  modelsWithin(state: State, spot: Spot, range: number): number {
    return this.at.within(state, spot, range) ? this.survivors(state) : 0;
  }

  /** Whether the other is within `range` of a spot, with no solid wall between: what it takes to fight hand to hand. */
  couldTouch(state: State, other: F, range: number, from: Spot = this.at): boolean {
    return from.within(state, other.at, range) && !this.world.terrain.isHidden(state, from, other.at);
  }

  /** Whether that holds of any enemy on the table. */
  couldTouchAny(state: State, range: number, from: Spot = this.at): boolean {
    const { enemyCrowd, enemies, world } = this;
    for (
      let i = enemyCrowd.nextWithin(state, from, range);
      i >= 0;
      i = enemyCrowd.nextWithin(state, from, range, i + 1)
    )
      if (!world.terrain.isHidden(state, from, enemies[i].at)) return true;
    return false;
  }

  nearestEnemy(state: State): F | undefined {
    return this.enemyCrowd.nearest(state, this.at);
  }

  /** The nearest enemy who is still in the fight. */
  nearestFighting(state: State): F | undefined {
    const { enemies } = this;
    let nearest: F | undefined;
    let least = Infinity;
    for (let i = 0; i < enemies.length; i++) {
      const gap = enemies[i].isFighting(state) ? this.gapTo(state, enemies[i]) : Infinity;
      if (gap >= least - TOLERANCE) continue;
      nearest = enemies[i];
      least = gap;
    }
    return nearest;
  }

  sees(state: State, spot: Spot): boolean {
    return !this.world.terrain.blocksSight(state, this.at, spot);
  }

  /** A few words to go under its name in a picture of the table: "8 wounds". */
  caption(_state: State): string {
    return '';
  }

  bases(state: State): Circle[] {
    return [circleOf(state, this.at)];
  }

  /** A slot of its own. A told trial puts the fighter's name before what `telling` gives. */
  slot(start = 0, telling?: Telling): Slot {
    const named: Telling = (now, before) => {
      const words = telling?.(now, before);
      return words && `${this.name} ${words}.`;
    };
    const slot = this.world.layout.slot(start, telling && named);
    this.slots.push(slot);
    return slot;
  }

  /** The same, for something that can change an attack by it or on it. Nothing is told of it off the table. */
  statusSlot(id: string, start = 0, telling?: Telling, part?: Part): Slot {
    const slot = this.slot(start);
    this.world.layout.tellers.push((now, before) => {
      const words = now[slot] !== before[slot] && this.onTable(now) && telling?.(now[slot], before[slot]);
      return words ? `${this.name} ${words}.` : undefined;
    });
    this.statuses.push([id, slot, part]);
    return slot;
  }

  /** The same, for how much more it can take. */
  healthSlot(start: number, telling?: Telling): Slot {
    const slot = this.slot(start, telling);
    this.healthSlots.push(slot);
    return slot;
  }

  /** A move that no straight line could make went round something. */
  private verbOfMove(now: State, before: State): string {
    if (!this.onTable(now) && !this.onTable(before)) return 'is carried';
    const [dx, dy] = [this.at.x(now) - this.at.x(before), this.at.y(now) - this.at.y(before)];
    const length = Math.hypot(dx, dy);
    return this.world.terrain.room(before, this.at, Math.atan2(dy, dx), length) < length - 0.01
      ? 'goes round the terrain, and as the crow flies moves'
      : 'moves';
  }

  /** The same for like fighters, whatever they and their weapons are called. */
  get cardKey(): string {
    const { base, keys, rules, weapons } = this.entry;
    return JSON.stringify([base, keys, rules, weapons.map((id) => this.world.weaponEntry(id).keys)]);
  }

  /** Its weapons as plain cards, for a game that keeps nothing more about them. */
  protected cards<Keys>(): (Card & { readonly keys: Keys })[] {
    const { world, entry } = this;
    const entries = entry.weapons.map((id) => world.weaponEntry(id));
    return entries.map((each) => Object.assign(new Card(each, world.game.weaponKeys), { keys: each.keys }));
  }

  /** The weapon that a step names. */
  weapon(id: string): this['weapons'][number] {
    const weapon = this.weapons.find((each) => each.id === id);
    if (!weapon) throw new Forbidden(`${this.name} does not carry ${this.world.weaponEntry(id).name}.`, ['weapon']);
    return weapon;
  }

  /** The weapon that a line of tactics names, or else all that it carries. */
  weaponsFor(id: string | undefined): readonly this['weapons'][number][] {
    return id === undefined ? this.weapons : [this.weapon(id)];
  }

  totalCost(): number {
    return this.costWith(this.weapons);
  }

  costWith(weapons: readonly Card[]): number {
    return this.entry.cost + costOfArms(weapons.map(({ entry }) => entry));
  }
}

/**
 * An order that owes nothing to names or to the file, so that a tie goes the same way however a force is typed: by
 * card, then from the front to the back, from the middle outwards, and from left to right.
 */
export function inBattleOrder<F extends Combatant<F>>(fighters: readonly F[]): F[] {
  const all = fighters[0]?.world.setup.fighters ?? [];
  const middleOf = (side: string, isOwn: boolean) => {
    const force = all.filter((each) => (each.side === side) === isOwn);
    return [0, 1].map((axis) => force.reduce((sum, { at }) => sum + at[axis], 0) / (force.length || 1));
  };
  const placed = fighters.map((fighter) => {
    const { side, at } = fighter.entry;
    const [own, theirs] = [middleOf(side, true), middleOf(side, false)];
    const [dx, dy, x, y] = [theirs[0] - own[0], theirs[1] - own[1], at[0] - own[0], at[1] - own[1]];
    const left = dx * y - dy * x;
    return { fighter, card: fighter.cardKey, places: [-(dx * x + dy * y), Math.abs(left), -left] };
  });
  placed.sort(
    (a, b) =>
      Number(a.card > b.card) - Number(a.card < b.card) ||
      (a.places.map((place, i) => place - b.places[i]).find((lead) => Math.abs(lead) > 100 * TOLERANCE) ?? 0),
  );
  return placed.map(({ fighter }) => fighter);
}
