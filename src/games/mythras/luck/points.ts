import type { Slot, State } from '../../../core/state.js';
import type { Dice } from '../../../dice/dice.js';
import type { Decide } from '../../../engine/battle/chooser.js';
import { useLuckPoint } from '../actions/use-luck-point.js';
import type { Fighter } from '../fighter.js';
import { ACTION_POINT, LUCK_USES, REROLL_ALLY } from './uses.js';

const PURPOSES = [
  'swap the digits',
  'roll again',
  'let an ally roll again',
  'make the attacker roll again',
  'roll the damage again',
  'turn a Major Wound into a Serious one',
  'gain an Action Point',
  'make one last attack',
];

/** The Luck Points of a fighter that has some. */
export class Luck {
  /** Those spent during this action. */
  private readonly spent: Slot;
  private readonly perAction: number;
  /** By use; absent for one that the fighter never makes. */
  private readonly choices: (Decide | undefined)[];

  constructor(private readonly fighter: Fighter) {
    const { world, side, name, keys } = fighter;
    const { perAction, allies } = world.knobs(useLuckPoint, fighter);
    const isBanned = world.chooser.isBanned(fighter, useLuckPoint);
    this.perAction = perAction;
    this.choices = LUCK_USES.map((use, index) => {
      const isOpen = index === REROLL_ALLY ? allies : index < ACTION_POINT || world.battle !== undefined;
      if (isBanned || !isOpen || !keys.luck.includes(use)) return undefined;
      return world.chooser.question({
        side,
        fighter: fighter.id,
        name: `${name}'s Luck Point`,
        options: ['keep it', use],
        rule: useLuckPoint,
      });
    });
    const spent = fighter.slot();
    this.spent = spent;
    world.clock.endAction.expire((state) => {
      state[spent] = 0;
    });
  }

  makes(use: number): boolean {
    return this.choices[use] !== undefined;
  }

  isAtHand(state: State): boolean {
    const { fighter } = this;
    return state[fighter.luckPoints] > 0 && state[this.spent] < this.perAction && fighter.onTable(state);
  }

  could(state: State, use: number): boolean {
    return this.makes(use) && this.isAtHand(state);
  }

  /** Offers this use, and pays for it if it is taken. */
  spends(state: State, dice: Dice, use: number): boolean {
    if (!this.could(state, use) || this.choices[use]?.(state, dice, 1) === 0) return false;
    this.pay(state, dice, use);
    return true;
  }

  pay(state: State, dice: Dice, use: number): void {
    const { name, luckPoints } = this.fighter;
    state[luckPoints]--;
    state[this.spent]++;
    dice.story?.say(`${name} spends a Luck Point to ${PURPOSES[use]} (${state[luckPoints]} left).`);
  }
}
