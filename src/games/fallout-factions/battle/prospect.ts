import type { Fighter } from '../fighter.js';
import type { AttackTest, Footing } from '../rolls/special-test.js';

const HOPELESS = 1e9;

/**
 * A player's estimate of one weapon against one Target: the mean number of attacks that it would take to Incapacitate
 * it, were all made on the same footing. It counts Luck, Harm and overkill, and leaves out Critical Effects.
 * Only tactics read it. It is worked out as it is asked for, and kept.
 */
export class Prospect {
  /** By Injuries, then Harm. */
  private readonly efforts: Float64Array;

  constructor(
    private readonly test: AttackTest,
    private readonly target: Fighter,
    private readonly footing: Footing,
    /** Bonus Dice: those that every attack gets, and those for each Harm. */
    private readonly flat: number,
    private readonly perHarm: number,
  ) {
    this.efforts = new Float64Array(target.health * (target.usualHarmLimit + 1));
  }

  effort(injuries: number, harmHeld: number): number {
    const { health, usualHarmLimit } = this.target;
    if (injuries >= health) return 0;
    const harm = Math.min(harmHeld, usualHarmLimit);
    const place = injuries * (usualHarmLimit + 1) + harm;
    if (this.efforts[place] === 0) {
      const chances = this.chances(harm, 0);
      // A test of Luck 0 never Hits.
      this.efforts[place] =
        chances[0] < 1 ? (1 + this.afterHits(chances, injuries, harm)) / (1 - chances[0]) : HOPELESS;
    }
    return this.efforts[place];
  }

  /** The attacks that one with so many more dice is worth. With none, that is 1. */
  worth(injuries: number, harm: number, moreDice: number): number {
    const chances = this.chances(harm, moreDice);
    return (1 - chances[0]) * this.effort(injuries, harm) - this.afterHits(chances, injuries, harm);
  }

  private chances(harm: number, moreDice: number): readonly number[] {
    return this.test.chances(this.footing, this.flat + harm * this.perHarm + moreDice);
  }

  private afterHits(chances: readonly number[], injuries: number, harm: number): number {
    const { target } = this;
    const excess = harm >= target.usualHarmLimit;
    const harmed = this.effort(injuries + Number(excess), harm + 1);
    const injured = this.effort(injuries + (excess && target.damageKnobs.excessHarmOnInjury ? 2 : 1), harm + 1);
    let left = 0;
    for (let hits = 1; hits < chances.length && hits < target.leastOverkill(target.endurance); hits++) {
      left += chances[hits] * (hits >= target.endurance ? injured : harmed);
    }
    return left;
  }
}
