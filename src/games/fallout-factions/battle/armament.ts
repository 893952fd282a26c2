import { once } from '../../../core/once.js';
import type { State } from '../../../core/state.js';
import type { Rule } from '../../../engine/rule.js';
import type { Attack } from '../attack/sequence.js';
import type { Fighter } from '../fighter.js';
import { type Footing, footingOf } from '../rolls/special-test.js';
import { area, spreadOf } from '../traits/area.js';
import { meanSuppression } from '../traits/critical-effects.js';
import { stormDice } from '../traits/range.js';
import { Rations } from '../traits/rate-of-attack.js';
import type { Weapon } from '../weapon.js';
import { BestPoint } from './best-point.js';
import { budgetOf, type Price } from './budget.js';
import { Prospect, prospectsOf } from './prospect.js';

/** What denying a model one Action counts for, where removing it counts for 1. */
const ACTION_DENIED = 0.15;

const bestPointOf = once((model: Fighter) => once((weapon: Weapon) => new BestPoint(model, spreadOf(model, weapon))));

/** One model's weapon in a battle: whom it may attack, and what that is likely to achieve. */
export class Armament {
  readonly price: Price;
  /** For a ranged Area. */
  readonly bestPoint: BestPoint<Fighter> | undefined;
  private readonly rations: Rations;
  private readonly attacksInRound: number;
  private readonly usualBonusDice: number;
  /** By Target: what Suppress adds to the promise of an attack, if it ever adds anything. */
  private readonly suppression: readonly number[] | undefined;
  /** By Target, then by footing and Bonus Dice. */
  private readonly prospects: readonly Prospect[][];

  constructor(
    rule: Rule,
    readonly attack: Attack,
  ) {
    const { attacker, weapon } = attack;
    const budget = budgetOf(attacker);
    this.price = budget.price(rule, 'action', weapon);
    this.bestPoint = weapon.has(area) && !weapon.melee ? bestPointOf(attacker)(weapon) : undefined;
    this.rations = new Rations(attacker, weapon);
    const repeats = budget.oncePerRound ? this.price.repeats : Infinity;
    this.attacksInRound = Math.min(attacker.fatigueLimit, this.rations.inRound, repeats);
    this.usualBonusDice = attack.usualBonusDice + stormDice(attacker, weapon);
    const suppression = attacker.world.fighters.map(
      (target) => ACTION_DENIED * attack.test.criticalChance() * meanSuppression(attacker, weapon, target),
    );
    this.suppression = suppression.some(Boolean) ? suppression : undefined;
    this.prospects = prospectsOf(attacker.world, attack.test, attack.harmDice);
  }

  /** Whether the weapon can attack this enemy from here, whatever the budget. */
  allows(state: State, target: Fighter): boolean {
    const { attack, bestPoint } = this;
    const { attacker, weapon } = attack;
    if (bestPoint !== undefined) {
      const { caught, inRange } = bestPoint.on(state, target);
      return caught > -Infinity && attack.barred(state, target, !inRange) === undefined;
    }
    const reaches = weapon.melee ? attacker.isEngagedWith(state, target) : attacker.sees(state, target.at);
    return reaches && attack.barred(state, target) === undefined;
  }

  isLongShot(state: State, target: Fighter): boolean {
    return this.bestPoint ? !this.bestPoint.on(state, target).inRange : this.attack.isLongShot(state, target);
  }

  /** The attacks that are left to it in this Round, Fatigue aside. */
  attacksLeft(state: State): number {
    return Math.min(this.rations.left(state), this.price.timesLeft(state));
  }

  isSpent(state: State): boolean {
    return this.rations.isSpent(state);
  }

  /** The share of the Target that an attack from here removes, on average, and a little for Suppress, for each model caught. */
  promise(state: State, target: Fighter): number {
    const landing = this.bestPoint?.on(state, target);
    const caught = landing ? landing.caught : 1;
    const long = landing ? !landing.inRange : this.attack.isLongShot(state, target);
    const share = 1 / this.prospectHere(state, target, long).effort(state[target.injuries], state[target.harm]);
    const suppression = this.suppression === undefined ? 0 : this.suppression[target.index];
    const suppresses = suppression > 0 && !long && target.cannotSufferFatigue(state) === undefined;
    return caught * (suppresses ? share + (1 - share) * suppression : share);
  }

  /** The ordinary attacks that one from here with so many more dice is worth. */
  worth(state: State, target: Fighter, moreDice: number): number {
    return this.prospectHere(state, target).worth(state[target.injuries], state[target.harm], moreDice);
  }

  /** The promise of an attack at its best range and in the open, on the Target alone. It is 0 once the weapon is spent for good. */
  usualPromise(state: State, target: Fighter, moreDice = 0): number {
    if (this.isSpent(state)) return 0;
    const barred = this.attack.bonusBarred(state, target, false) !== undefined;
    const prospect = this.prospect(target, false, barred, this.usualBonusDice);
    const injuries = state[target.injuries];
    const harm = state[target.harm];
    return (moreDice === 0 ? 1 : prospect.worth(injuries, harm, moreDice)) / prospect.effort(injuries, harm);
  }

  promiseInRound(state: State, target: Fighter): number {
    return this.attacksInRound * this.usualPromise(state, target);
  }

  private prospectHere(state: State, target: Fighter, long = this.isLongShot(state, target)): Prospect {
    const barred = this.attack.bonusBarred(state, target, long) !== undefined;
    return this.prospect(target, long, barred, barred ? 0 : this.attack.freeBonusDice(state, target));
  }

  private prospect(target: Fighter, unlucky: boolean, barred: boolean, bonusDice: number): Prospect {
    const { attack } = this;
    const footing: Footing = footingOf(unlucky, barred);
    const flat = barred ? 0 : Math.max(0, bonusDice);
    const kept = this.prospects[target.index];
    kept[4 * flat + footing] ??= new Prospect(attack.test, target, footing, flat, barred ? 0 : attack.harmDice);
    return kept[4 * flat + footing];
  }
}
