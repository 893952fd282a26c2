import { once } from '../../core/once.js';
import type { Slot, State } from '../../core/state.js';
import type { Dice } from '../../dice/dice.js';
import type { Roll } from '../../dice/roll.js';
import { Attached, type Event, type Figure, type Veto } from '../../engine/attachments.js';
import type { Values } from '../../engine/fields.js';
import type { Spot } from '../../engine/table/spot.js';
import type { World } from '../../engine/world.js';
import { core, woundRoll } from './core-rules.js';
import type { Fighter } from './fighter.js';
import { hooks } from './hooks.js';
import { type Injuries, injuriesOf } from './injuries.js';
import { damageDealt } from './measures.js';
import { FAILED, naturalRoll, PASSED } from './natural-roll.js';
import { Save } from './saves.js';
import { PINNED } from './status.js';

/** The ground under a Blast marker or a Template, while its hits are resolved. */
export interface Area {
  covers(state: State, base: Spot): boolean;
  /** Moves a base so far by the shortest way out, whether or not that is far enough. */
  leave(state: State, base: Spot, length: number): void;
}

export interface HitSpec {
  readonly strength: number;
  readonly ap: number;
  readonly damage: number;
  /** Who made the attack. The flames on a burning fighter are nobody's attack. */
  readonly attacker?: Fighter;
  /** The traits that come with it. */
  readonly attached?: Attached;
  readonly area?: Area;
}

/** Holds the victim's Toughness through an attack whose wound rolls are made together. */
const heldToughness = once((world: World<Fighter>) => world.layout.slot());

/** One kind of hit, from the wound roll to the Injury dice, against any victim. */
export class Hit {
  readonly area: Area | undefined;
  private readonly strength: number;
  private readonly damage: number;
  private readonly isAttack: boolean;
  private readonly damageDealt: Slot;
  private readonly heldToughness: Slot | undefined;
  private readonly woundsOn: Values<typeof woundRoll.knobs>;
  private readonly woundRoll: Roll;
  private readonly beforeHits: Event<Fighter>;
  private readonly skipsWoundRoll: Veto<Fighter>;
  private readonly woundDamage: Figure<number>;
  private readonly afterHits: Event<Fighter>;
  /** By the victim's index. */
  private readonly saves: Save[] = [];
  private readonly injuries: Injuries[] = [];

  constructor(world: World<Fighter>, spec: HitSpec, victims = world.fighters) {
    const { attacker, attached = new Attached([]) } = spec;
    this.area = spec.area;
    this.strength = spec.strength;
    this.damage = spec.damage;
    this.isAttack = attacker !== undefined;
    this.damageDealt = attacker ? damageDealt.of(attacker) : world.layout.counter();
    this.heldToughness = world.knobs(core, attacker).woundRolls === 'together' ? heldToughness(world) : undefined;
    this.woundsOn = world.knobs(woundRoll, attacker);
    this.woundRoll = naturalRoll('wound roll', 'no wound', 'wound', attached.figure(hooks.woundFaces).fixed);
    this.beforeHits = attached.event(hooks.beforeHits);
    this.skipsWoundRoll = attached.veto(hooks.woundRoll);
    this.woundDamage = attached.figure(hooks.woundDamage);
    this.afterHits = attached.event(hooks.afterHits);
    for (const victim of victims) {
      this.saves[victim.index] = new Save(victim, spec.ap, spec.area !== undefined);
      this.injuries[victim.index] = injuriesOf(victim);
    }
  }

  pin(state: State, dice: Dice, victim: Fighter): void {
    if (victim.isActive(state) && victim.onPinning.fire(state, dice, this, 1) !== 0) state[victim.status] = PINNED;
  }

  /** Resolves all the hits that one attack scored on one fighter. */
  resolve(state: State, dice: Dice, victim: Fighter, hits: number): void {
    if (!victim.onTable(state)) return;
    const { heldToughness } = this;
    const damage = this.damage + this.beforeHits.fire(state, dice, victim);
    if (heldToughness !== undefined) state[heldToughness] = victim.toughness(state);
    if (hits === 1) this.resolveOne(state, dice, victim, damage);
    else dice.repeat(state, hits, this.eachHit, victim, damage);
    if (heldToughness !== undefined) state[heldToughness] = 0;
    if (victim.onTable(state)) this.afterHits.fire(state, dice, victim);
  }

  private readonly eachHit = (state: State, dice: Dice, victim: Fighter, damage: number): void => {
    if (victim.onTable(state)) this.resolveOne(state, dice, victim, damage);
  };

  private resolveOne(state: State, dice: Dice, victim: Fighter, baseDamage: number): void {
    state[victim.hitsTaken]++;
    const wound = this.rollToWound(state, dice, victim);
    if (wound === FAILED) return;
    if (this.isAttack && victim.onWounded.fire(state, dice, this, 1) === 0) return;
    if (this.saves[victim.index].passes(dice)) return;
    const damage = Math.max(0, baseDamage + this.woundDamage.of(state, wound));
    dice.story?.say(
      `${[`${victim.name} takes ${damage} Damage`, ...this.woundDamage.reasons(state, wound)].join(', with ')}.`,
    );
    state[this.damageDealt] += damage;
    this.injuries[victim.index].takeDamage(state, dice, damage);
  }

  private rollToWound(state: State, dice: Dice, victim: Fighter): number {
    const automatic = this.skipsWoundRoll.reason(state, victim);
    if (automatic !== undefined) {
      dice.story?.say(`The hit wounds ${victim.name} with no roll: ${automatic}.`);
      return PASSED;
    }
    const toughness = this.heldToughness === undefined ? victim.toughness(state) : state[this.heldToughness];
    dice.story?.because(`Strength ${this.strength} against ${victim.name}'s Toughness ${toughness}`);
    return dice.outcome(this.woundRoll, this.neededToWound(toughness));
  }

  private neededToWound(toughness: number): number {
    const { strength, woundsOn } = this;
    if (strength === toughness) return woundsOn.equal;
    if (strength > toughness) return strength >= 2 * toughness ? woundsOn.double : woundsOn.greater;
    return 2 * strength <= toughness ? woundsOn.half : woundsOn.lower;
  }
}
