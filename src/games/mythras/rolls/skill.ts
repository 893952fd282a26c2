import type { Slot, State } from '../../../core/state.js';
import type { Dice } from '../../../dice/dice.js';
import type { NamedRoll } from '../../../engine/named-roll.js';
import type { Fighter } from '../fighter.js';
import { REROLL, REROLL_ALLY, SWAP } from '../luck/uses.js';
import type { Check } from './check.js';
import {
  CRITICAL,
  checkOf,
  excessOver100,
  FIRST,
  faceOf,
  levelOf,
  remembered,
  SECOND,
  succeeded,
  winnerOf,
} from './check.js';
import { FORMIDABLE, GRADES, graded, HARD, HERCULEAN, hardest, STANDARD, shifted } from './grades.js';

const FATIGUE_GRADES = [STANDARD, HARD, HARD, FORMIDABLE, FORMIDABLE, HERCULEAN, HERCULEAN];

/** One fighter's use of one skill. `other` is whom it is rolled against, or else the fighter. */
export class Skill {
  constructor(
    readonly fighter: Fighter,
    readonly name: string,
    readonly value: number,
    private readonly named: NamedRoll<Fighter>,
    /** What it is held to in the saddle. */
    private readonly riding = value,
  ) {}

  /** `steps` make the roll that many grades harder, once the hardest is found. */
  need(state: State, other: Fighter, grade: number, steps = 0): number {
    const skill = graded(this.base(state, other), this.gradeNow(state, grade, steps), this.fighter.simplified);
    return Math.max(0, skill + this.named.modifier.of(state, other));
  }

  roll(state: State, dice: Dice, other: Fighter, grade: number, steps = 0, excess = 0): Check {
    const check = this.cast(state, dice, other, grade, steps, excess);
    if (succeeded(check) || this.fighter.wellWishers.length === 0) return check;
    const { luck, wellWishers } = this.fighter;
    if (luck?.could(state, SWAP)) {
      const face = reversed(dice.reveal(faceOf(check)));
      const swapped = checkOf(face, this.needLess(state, other, grade, steps, excess));
      if (succeeded(swapped) && luck.spends(state, dice, SWAP)) {
        dice.story?.say(`The roll now reads ${face}: a ${levelOf(swapped) === CRITICAL ? 'critical' : 'success'}.`);
        return swapped;
      }
    }
    for (let i = 0; i < wellWishers.length; i++) {
      const use = wellWishers[i] === luck ? REROLL : REROLL_ALLY;
      if (wellWishers[i].spends(state, dice, use)) return this.cast(state, dice, other, grade, steps, excess);
    }
    return check;
  }

  /** The roll with no Luck. */
  cast(state: State, dice: Dice, other: Fighter, grade: number, steps: number, excess: number): Check {
    const need = this.needLess(state, other, grade, steps, excess);
    dice.story?.because(...this.reasons(state, other, grade, steps, excess));
    return checkOf(dice.cast(this.named.roll(state, other, this.value), need), need);
  }

  passes(state: State, dice: Dice, grade = STANDARD): boolean {
    return succeeded(this.roll(state, dice, this.fighter, grade));
  }

  /** An opposed roll in which this is rolled first. */
  beats(state: State, dice: Dice, rival: Skill, grade = STANDARD): boolean {
    const excess = excessOver100(this.need(state, rival.fighter, grade), rival.need(state, this.fighter, STANDARD));
    const own = this.roll(state, dice, rival.fighter, grade, 0, excess);
    const theirs = rival.roll(state, dice, this.fighter, STANDARD, 0, excess);
    const wins = winnerOf(dice, own, theirs, this.fighter.tieToFirst) === FIRST;
    dice.story?.say(`${this.fighter.name} ${wins ? 'wins' : 'does not win'} the opposed roll.`);
    return wins;
  }

  /** Against the check that a slot holds. `again` says that something may be set against that check later. */
  resists(state: State, dice: Dice, against: Slot, again: boolean, steps = 0): boolean {
    const own = this.roll(state, dice, this.fighter, STANDARD, steps);
    if (again) state[against] = remembered(dice, state[against], own);
    const wins = winnerOf(dice, state[against], own, this.fighter.tieToFirst) === SECOND;
    dice.story?.say(
      `${this.fighter.name} ${wins ? 'resists' : succeeded(own) ? 'is outrolled, and does not resist' : 'does not resist'}.`,
    );
    return wins;
  }

  private base(state: State, other: Fighter): number {
    return Math.max(0, this.named.need(state, other, state[this.fighter.mounted] ? this.riding : this.value));
  }

  private gradeNow(state: State, grade: number, steps: number): number {
    return shifted(hardest(grade, FATIGUE_GRADES[state[this.fighter.fatigue]]), steps);
  }

  private needLess(state: State, other: Fighter, grade: number, steps: number, excess: number): number {
    return Math.max(0, this.need(state, other, grade, steps) - excess);
  }

  private reasons(state: State, other: Fighter, grade: number, steps: number, excess: number) {
    const now = this.gradeNow(state, grade, steps);
    return [
      `${this.fighter.name}'s ${this.name} ${this.base(state, other)}`,
      now !== STANDARD && GRADES[now].replace('-', ' '),
      ...this.named.modifier.reasons(state, other),
      excess > 0 && `less ${excess} for a skill over 100`,
    ];
  }
}

/** Of equals, the first. */
export function better(one: Skill, other: Skill): Skill {
  return other.value > one.value ? other : one;
}

/** 40 becomes 04, and 100, which is 00, stays. */
function reversed(face: number): number {
  return face === 100 ? face : (face % 10) * 10 + Math.floor(face / 10);
}
