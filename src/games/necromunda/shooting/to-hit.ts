import { signed } from '../../../core/printed.js';
import type { State } from '../../../core/state.js';
import type { Dice } from '../../../dice/dice.js';
import { passRoll, type Roll } from '../../../dice/roll.js';
import type { Attached } from '../../../engine/attachments.js';
import type { Values } from '../../../engine/fields.js';
import type { Spot } from '../../../engine/table/spot.js';
import { hitRoll } from '../core-rules.js';
import type { Fighter } from '../fighter.js';
import { hooks } from '../hooks.js';
import { FAILED, naturalRoll, PASSED } from '../natural-roll.js';
import type { Weapon } from '../weapon.js';

/** From this needed number up, a shot is Improbable. */
export const IMPROBABLE = 7;

/** In place of a needed number, for shots that make no hit roll. They are above any that modifiers can give. */
export const CANNOT_HIT = 1000;
export const OUT_OF_RANGE = 1001;
export const AUTOMATIC = 1002;

export function needsRoll(need: number): boolean {
  return need < CANNOT_HIT;
}

const LONG_SHOT = passRoll({ name: 'Improbable Shot', outcomes: ['miss', 'on to the hit roll'] });

/** The number that one weapon needs to hit, and the roll for it. */
export class ToHit {
  private readonly shooter: Fighter;
  private readonly bs: number;
  private readonly knobs: Values<typeof hitRoll.knobs>;
  /** By the target's index. */
  private readonly cover: number[];
  private readonly hitRoll: Roll;

  /** With a `point`, shots go there and the target is not looked at. */
  constructor(
    private readonly weapon: Weapon,
    attached: Attached,
    private readonly point: Spot | undefined,
  ) {
    const { world } = weapon.bearer;
    this.shooter = weapon.bearer;
    this.bs = this.shooter.profile.bs;
    this.knobs = world.knobs(hitRoll, this.shooter);
    const modifiers = { none: 0, partial: this.knobs.partialCover, full: this.knobs.fullCover };
    this.cover = world.fighters.map(({ profile }) => modifiers[profile.cover]);
    this.hitRoll = naturalRoll('hit roll', 'miss', 'hit', attached.figure(hooks.hitFaces).fixed);
  }

  /** Ballistic Skill less every modifier; `aim` is what Aim adds. */
  need(state: State, target: Fighter, aim: number): number {
    const short = this.isShort(state, target);
    const need = this.bs - this.accuracy(short) - aim;
    if (this.point) return need - this.knobs.atPoint;
    return need - this.cover[target.index] - this.engaged(state, target) - this.prone(state, target, short);
  }

  /** The terms of `need`, for a told trial. */
  reasons(state: State, target: Fighter, aim: number): string[] {
    const short = this.isShort(state, target);
    const terms: [string, number][] = [
      [short ? 'Short range' : 'Long range', this.accuracy(short)],
      ['Aim', aim],
    ];
    if (this.point) terms.push(['at a point', this.knobs.atPoint]);
    else {
      terms.push(
        [`${target.profile.cover} cover`, this.cover[target.index]],
        ['target Engaged', this.engaged(state, target)],
        ['target Prone at Long range', this.prone(state, target, short)],
      );
    }
    const modifiers = terms.filter(([, value]) => value !== 0).map(([name, value]) => `${name} ${signed(value)}`);
    return [`BS ${this.bs}+`, ...modifiers];
  }

  /** Gives the outcome of a natural roll. A natural 1 misses. */
  roll(dice: Dice, need: number): number {
    if (need < IMPROBABLE) return dice.outcome(this.hitRoll, Math.max(2, need));
    if (need === AUTOMATIC) return PASSED;
    if (!needsRoll(need)) {
      dice.story?.say(need === OUT_OF_RANGE ? 'The target is out of range: the shot misses.' : 'The shot misses.');
      return FAILED;
    }
    if (!dice.passes(LONG_SHOT, this.knobs.improbableOn)) return FAILED;
    dice.story?.because(`BS ${this.bs}+, unmodified`);
    return dice.outcome(this.hitRoll, Math.max(2, this.bs));
  }

  private isShort(state: State, target: Fighter): boolean {
    const { shortRange } = this.weapon;
    return shortRange !== undefined && this.shooter.at.within(state, this.point ?? target.at, shortRange);
  }

  private accuracy(short: boolean): number {
    return this.weapon.profile.accuracy[short ? 0 : 1];
  }

  private engaged(state: State, target: Fighter): number {
    return target.isEngaged(state) ? this.knobs.engaged : 0;
  }

  private prone(state: State, target: Fighter, short: boolean): number {
    return !short && target.isProne(state) ? this.knobs.prone : 0;
  }
}
