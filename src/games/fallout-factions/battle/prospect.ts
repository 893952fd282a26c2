import { once } from '../../../core/once.js';
import type { World } from '../../../engine/world.js';
import type { Fighter } from '../fighter.js';
import type { AttackTest, Footing } from '../rolls/special-test.js';

const HOPELESS = 1e9;
const UNKNOWN = -Infinity;

/**
 * A player's estimate of one weapon against one Target: the mean number of attacks that it would take to Incapacitate
 * it, were all made on the same footing. It counts Luck, Harm and overkill, and leaves out Critical Effects.
 * Only tactics read it. It is worked out as it is asked for, and kept.
 */
export class Prospect {
  /** By Injuries, then Harm. */
  private readonly efforts: number[];
  private readonly health: number;
  private readonly harmLimit: number;

  constructor(
    private readonly test: AttackTest,
    private readonly target: Fighter,
    private readonly footing: Footing,
    /** Bonus Dice: those that every attack gets, and those for each Harm. */
    private readonly flat: number,
    private readonly perHarm: number,
  ) {
    this.health = target.health;
    this.harmLimit = target.usualHarmLimit;
    this.efforts = Array.from({ length: this.health * (this.harmLimit + 1) }, () => UNKNOWN);
  }

  effort(injuries: number, harmHeld: number): number {
    const { health, harmLimit } = this;
    if (injuries >= health) return 0;
    const harm = Math.min(harmHeld, harmLimit);
    const place = injuries * (harmLimit + 1) + harm;
    if (this.efforts[place] === UNKNOWN) {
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

/** For each model, the first that a Prospect could not tell from it. */
const twinsOf = once(({ fighters }: World<Fighter>) => {
  const likenesses = fighters.map((each) =>
    JSON.stringify([each.health, each.endurance, each.usualHarmLimit, each.damageKnobs]),
  );
  return likenesses.map((likeness) => likenesses.indexOf(likeness));
});

const keptIn = once((_: World<Fighter>) => new Map<string, Prospect[][]>());

/** Where to keep an attack's Prospects, by Target. Like attacks on like Targets share a list, which keeps it near at hand. */
export function prospectsOf(world: World<Fighter>, test: AttackTest, perHarm: number): readonly Prospect[][] {
  const key = `${test.likeness} ${perHarm}`;
  let byTarget = keptIn(world).get(key);
  if (byTarget === undefined) {
    const lists = world.fighters.map((): Prospect[] => []);
    byTarget = twinsOf(world).map((twin) => lists[twin]);
    keptIn(world).set(key, byTarget);
  }
  return byTarget;
}
