import { once } from '../../../core/once.js';
import type { Slot, State } from '../../../core/state.js';
import type { Dice } from '../../../dice/dice.js';
import type { Event } from '../../../engine/rules/attachments.js';
import type { Formula } from '../../../language/formula.js';
import { woundRule } from '../core-rules.js';
import type { Fighter } from '../fighter.js';
import { hooks } from '../hooks.js';
import { LAST_ACTION, MITIGATE } from '../luck/uses.js';
import { damageDealt, damageTaken } from '../measures.js';
import { engagementOf } from '../movement/engagement.js';
import { formulaOf } from '../rolls/damage-dice.js';
import { HELD } from '../weapon.js';
import { LEGS, LOCATIONS, VITALS } from './locations.js';

export const WOUND_NAMES = ['', 'Minor Wound', 'Serious Wound', 'Major Wound'];
const MINOR = 1;
export const SERIOUS = 2;
const MAJOR = 3;

export function woundAt(state: State, fighter: Fighter, location: number): number {
  const left = state[fighter.hitPoints[location]];
  const full = fighter.fullHitPoints[location];
  return left <= -full ? MAJOR : left <= 0 ? SERIOUS : left < full ? MINOR : 0;
}

export function worstWound(state: State, fighter: Fighter): number {
  let worst = 0;
  for (let location = 0; location < LOCATIONS.length; location++)
    worst = Math.max(worst, woundAt(state, fighter, location));
  return worst;
}

export function putOutOfAction(state: State, fighter: Fighter): void {
  fighter.fall(state);
  state[fighter.removed] = 1;
  engagementOf(fighter.world).loosen(state, fighter);
}

export const woundsOf = once((fighter: Fighter) => new Wounds(fighter));

/** What harm does to one fighter. */
export class Wounds {
  private readonly stunTurns: Formula;
  private readonly damaged: Event<Fighter>;
  private readonly taken: Slot;
  private readonly dealt: readonly Slot[];

  constructor(private readonly victim: Fighter) {
    const { world } = victim;
    this.stunTurns = formulaOf('Turns stunned', world.knobs(woundRule, victim).stunTurns);
    this.damaged = world.attached(victim).event(hooks.damaged);
    this.taken = damageTaken.of(victim);
    this.dealt = world.byFighter(damageDealt.of);
    engagementOf(world);
  }

  /** Takes hit points off a location, and gives the injury, which is 0 if there is none after all. */
  injure(state: State, dice: Dice, attacker: Fighter, location: number, amount: number): number {
    const { victim } = this;
    const injury = amount > 0 ? this.damaged.fire(state, dice, attacker, amount) : 0;
    if (injury <= 0) return 0;
    const slot = victim.hitPoints[location];
    const least = 1 - victim.fullHitPoints[location];
    const isMitigated = state[slot] - injury < least && victim.luck?.spends(state, dice, MITIGATE);
    const lost = isMitigated ? Math.max(0, state[slot] - least) : injury;
    state[slot] -= lost;
    state[this.taken] += lost;
    if (attacker !== victim) state[this.dealt[attacker.index]] += lost;
    return injury;
  }

  /** After an injury. `against` holds the roll that caused it, and `again` says that more may be set against that. */
  test(state: State, dice: Dice, location: number, against: Slot, again: boolean): void {
    const { victim } = this;
    const wound = woundAt(state, victim, location);
    if (wound < SERIOUS) return;
    const part = 1 << location;
    dice.story?.say(`That is a ${WOUND_NAMES[wound]}.`);
    if (wound > SERIOUS && part & VITALS) dice.story?.say(`${victim.name} must resist it, or die.`);
    if (wound === SERIOUS) {
      victim.stun(state, victim.fortune.loss(state, dice, this.stunTurns));
      if (!victim.skills.endurance.resists(state, dice, against, again)) this.disable(state, part);
      return;
    }
    if (part & VITALS && !victim.skills.endurance.resists(state, dice, against, again)) state[victim.dead] = 1;
    else if (victim.luck?.spends(state, dice, LAST_ACTION)) {
      if (!(part & VITALS)) state[victim.useless] |= part;
      state[victim.lastAction] = state[victim.prone] || part & LEGS ? FROM_THE_GROUND : ON_ITS_FEET;
    }
    putOutOfAction(state, victim);
  }

  private disable(state: State, part: number): void {
    const { victim } = this;
    if (part & VITALS) {
      putOutOfAction(state, victim);
      return;
    }
    state[victim.useless] |= part;
    if (part & LEGS) victim.fall(state);
    for (let i = 0; i < victim.weapons.length; i++) {
      const weapon = victim.weapons[i];
      if (weapon.arms & part && state[weapon.place] === HELD) weapon.drop(state);
    }
  }
}

/** How a last action is made. */
const ON_ITS_FEET = 1;
export const FROM_THE_GROUND = 2;
