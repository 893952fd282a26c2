import type { Weights } from '../../engine/rules/training.js';

/** How fast Adam forgets the pull on a weight, and its size. */
const [MOMENTUM, SIZE_MEMORY] = [0.8, 0.98];
/** A weight whose pull is smaller than this, for each battle, is hardly moved: there is too little to go by. */
const FAINT = 2e-3;
/** Beyond this from its start, a weight is drawn back no harder. So luck cannot move one, but evidence can move it far. */
const SLACK = 0.3;

interface Moving {
  weight: number;
  readonly rest: number;
  pull: number;
  size: number;
}

/** One set of weights while it is trained. */
export class Learner {
  private readonly groups = new Map<string, Map<string, Moving>>();
  private steps = 0;

  constructor(
    start: Weights,
    /** Where a weight starts that is not in `start`; undefined for one that is not to be learned. */
    private readonly restOf: (group: string, name: string) => number | undefined,
    /** How hard a weight of this group is drawn back to where it started. */
    private readonly stiffnessOf: (group: string) => number,
  ) {
    for (const [group, weights] of Object.entries(start))
      for (const [name, weight] of Object.entries(weights)) this.add(group, name, weight);
  }

  /** To three places, which is far finer than training finds them. */
  get weights(): Weights {
    const rounded = (all: Map<string, Moving>) =>
      Object.fromEntries([...all].map(([name, { weight }]) => [name, Math.round(weight * 1000) / 1000 + 0]));
    return Object.fromEntries([...this.groups].map(([group, all]) => [group, rounded(all)]));
  }

  /** `pulls` must come in the same order every time, for the same bytes. */
  step(pulls: readonly Weights[], battles: number, rate: number): void {
    const sums = new Map<Moving, number>();
    for (const [group, each] of pulls.flatMap((some) => Object.entries(some))) {
      for (const [name, pull] of Object.entries(each)) {
        const moving = this.groups.get(group)?.get(name) ?? this.add(group, name, this.restOf(group, name));
        if (moving) sums.set(moving, (sums.get(moving) ?? 0) + pull / battles);
      }
    }
    this.steps++;
    const [pullBias, sizeBias] = [MOMENTUM, SIZE_MEMORY].map((memory) => 1 - memory ** this.steps);
    for (const [group, all] of this.groups) {
      const stiffness = this.stiffnessOf(group);
      for (const moving of all.values()) {
        const pull = sums.get(moving) ?? 0;
        moving.pull += (1 - MOMENTUM) * (pull - moving.pull);
        moving.size += (1 - SIZE_MEMORY) * (pull * pull - moving.size);
        const stride = moving.pull / pullBias / (Math.sqrt(moving.size / sizeBias) + FAINT);
        moving.weight += rate * (stride - stiffness * Math.tanh((moving.weight - moving.rest) / SLACK));
      }
    }
  }

  private add(group: string, name: string, weight: number | undefined): Moving | undefined {
    if (weight === undefined) return undefined;
    const moving = { weight, rest: weight, pull: 0, size: 0 };
    this.groups.set(group, (this.groups.get(group) ?? new Map()).set(name, moving));
    return moving;
  }
}
