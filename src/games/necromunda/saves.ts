import { signed } from '../../core/printed.js';
import type { Dice } from '../../dice/dice.js';
import { passRoll } from '../../dice/roll.js';
import { saveRoll } from './core-rules.js';
import type { Fighter } from './fighter.js';
import { NO_SAVE } from './fighter-keys.js';

const SAVE_ROLL = passRoll({ name: 'save roll', outcomes: ['not saved', 'saved'] });

/** One fighter's save against one kind of hit. */
export class Save {
  private readonly armour: number;
  private readonly cover: number = 0;
  private readonly need: number;

  constructor(
    private readonly fighter: Fighter,
    private readonly ap: number,
    againstArea: boolean,
  ) {
    const { save, blastSave = save, cover } = fighter.profile;
    this.armour = againstArea ? blastSave : save;
    if (againstArea && cover !== 'none') {
      const { partialCover, fullCover } = fighter.world.knobs(saveRoll, fighter);
      this.cover = cover === 'full' ? fullCover : partialCover;
    }
    // A natural 1 fails.
    this.need = Math.max(2, this.armour - this.cover - ap);
  }

  passes(dice: Dice): boolean {
    if (this.need >= NO_SAVE) {
      dice.story?.say(`${this.fighter.name} has no save (${this.reasons().join(', ')}).`);
      return false;
    }
    dice.story?.because(...this.reasons());
    return dice.passes(SAVE_ROLL, this.need);
  }

  private reasons(): string[] {
    const reasons = [this.armour === NO_SAVE ? 'no armour' : `armour ${this.armour}+`];
    if (this.cover !== 0) reasons.push(`${this.fighter.profile.cover} cover ${signed(this.cover)}`);
    if (this.ap !== 0) reasons.push(`AP ${this.ap}`);
    return reasons;
  }
}
