import { counted } from '../../core/printed.js';
import type { Slot, State } from '../../core/state.js';
import type { Dice, Step } from '../../dice/dice.js';
import type { Event, Veto } from '../../engine/attachments.js';
import type { Spot } from '../../engine/table/spot.js';
import type { Bonus, PaidBonus } from './bonus.js';
import { confusionStep } from './confusion.js';
import type { Fighter } from './fighter.js';
import { afterTest, attackAllowed, bonusDice, bonusDiceAllowed, longShotAllowed } from './hooks.js';
import { InflictDamage } from './inflict-damage.js';
import { attacksMade, bonusDiceRolled, crits, hitsScored } from './measures.js';
import { AttackTest } from './special-test.js';
import { area, Blast } from './traits/area.js';
import type { Weapon } from './weapon.js';

const UNLUCKY = 'a shot beyond Effective Range is Unlucky';

/** What Open Fire or Brawl brings to the sequence that they share. */
export interface Declaration {
  readonly bonuses: readonly Bonus[];
  readonly paidBonuses: readonly PaidBonus[];
  /** Where an Area lands, if not on the centre of the target. */
  readonly point?: Spot;
  readonly longRangeBonusDice?: boolean;
}

/** One model's Attack Action with one weapon: the test, Inflict Damage, Confusion, and the Action's Fatigue. */
export class Attack {
  private readonly bonuses: readonly Bonus[];
  private readonly paidBonuses: readonly PaidBonus[];
  private readonly point: Spot | undefined;
  private readonly longRangeBonusDice: boolean;
  private readonly test: AttackTest;
  private readonly damage: InflictDamage;
  private readonly blast: Blast | undefined;
  private readonly confusion: Step;

  private readonly attackAllowed: Veto<Fighter>;
  private readonly longShotAllowed: Veto<Fighter>;
  private readonly bonusDiceAllowed: Veto<Fighter>;
  private readonly afterTest: Event<Fighter>;

  private readonly attacksMade: Slot;
  private readonly bonusDiceRolled: Slot;
  private readonly hitsScored: Slot;
  private readonly crits: Slot;

  constructor(
    private readonly attacker: Fighter,
    private readonly weapon: Weapon,
    declaration: Declaration,
  ) {
    const attached = attacker.world.attached(attacker, weapon);
    this.bonuses = [...declaration.bonuses, ...declaration.paidBonuses, attached.figure(bonusDice)];
    this.paidBonuses = declaration.paidBonuses;
    this.point = declaration.point;
    this.longRangeBonusDice = declaration.longRangeBonusDice ?? false;
    this.test = new AttackTest(attacker, weapon.test);
    this.damage = new InflictDamage(attacker, attached);
    this.blast = weapon.has(area) ? new Blast(attacker, weapon, this.damage) : undefined;
    this.confusion = confusionStep(attacker.world);

    this.attackAllowed = attached.veto(attackAllowed);
    this.longShotAllowed = attached.veto(longShotAllowed);
    this.bonusDiceAllowed = attached.veto(bonusDiceAllowed);
    this.afterTest = attached.event(afterTest);

    this.attacksMade = attacksMade.of(attacker);
    this.bonusDiceRolled = bonusDiceRolled.of(attacker);
    this.hitsScored = hitsScored.of(attacker);
    this.crits = crits.of(attacker);
  }

  /** Why the weapon's traits forbid this attack. */
  barred(state: State, target: Fighter): string | undefined {
    return this.attackAllowed.reason(state, target) ?? this.tooFar(state, target);
  }

  tooFar(state: State, target: Fighter): string | undefined {
    return this.isLongShot(state, target) ? this.longShotAllowed.reason(state, target) : undefined;
  }

  resolve(state: State, dice: Dice, target: Fighter): void {
    const { test, paidBonuses } = this;
    const unlucky = this.isLongShot(state, target);
    const barred = unlucky && !this.longRangeBonusDice ? UNLUCKY : this.bonusDiceAllowed.reason(state, target);
    const bonus = barred === undefined ? this.countBonusDice(state, target) : 0;
    const reasons = dice.story && this.reasons(state, target, barred, unlucky);
    for (let i = 0; i < paidBonuses.length; i++) paidBonuses[i].pay(state, dice, target, barred);

    const luckDice = unlucky ? 0 : test.luckDice(bonus);
    const luckHits = test.rollLuck(dice, luckDice);
    const ordinaryHits = test.rollOrdinary(dice, bonus, luckDice, reasons);
    const fortuneHits = test.rollFortune(dice, luckHits, barred !== undefined);
    const hits = this.afterTest.fire(state, dice, target, luckHits + ordinaryHits + fortuneHits);
    const critical = luckHits > 0;
    dice.story?.say(`The test scores ${counted(hits, 'Hit')}${critical ? ', and is a critical' : ''}.`);
    state[this.attacksMade]++;
    state[this.bonusDiceRolled] += bonus;
    state[this.hitsScored] += hits;
    if (critical) state[this.crits]++;

    if (hits > 0) {
      if (this.blast) this.blast.strike(state, dice, this.point ?? target.at, hits, critical);
      else this.damage.resolve(state, dice, target, hits, critical);
      this.confusion(state, dice);
    }
    this.attacker.takeFatigue(state);
  }

  private isLongShot(state: State, target: Fighter): boolean {
    const { weapon } = this;
    if (weapon.melee) return false;
    const mark = this.point ?? target.at;
    // An Area lands on a point, so its range runs on past the edge of a base to the centre.
    return !this.attacker.at.within(state, mark, this.blast ? weapon.range - mark.radius : weapon.range);
  }

  private countBonusDice(state: State, target: Fighter): number {
    let count = 0;
    for (let i = 0; i < this.bonuses.length; i++) count += this.bonuses[i].of(state, target);
    return count;
  }

  private reasons(state: State, target: Fighter, barred: string | undefined, unlucky: boolean): string[] {
    const bonuses = barred ? [`no Bonus Dice: ${barred}`] : this.bonuses.flatMap((each) => each.reasons(state, target));
    return unlucky ? [...bonuses, 'no Luck dice at long range'] : bonuses;
  }
}
