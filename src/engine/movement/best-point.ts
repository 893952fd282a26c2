import type { State } from '../../core/state.js';
import { TOLERANCE } from '../../core/units.js';
import type { Combatant } from '../rules/combatant.js';
import { Crowd } from '../table/crowd.js';
import type { Spot } from '../table/spot.js';

/** How far a point is kept from where it would just catch a friend. */
const MARGIN = 0.01;

export interface Spread<F> {
  /** From the point. */
  readonly radius: number;
  /** A model's centre must be within the radius, not merely its edge. */
  readonly toCentre: boolean;
  /** Everyone that it can catch. */
  readonly models: readonly F[];
  /** From the attacker's edge to the point. */
  readonly range: number;
  /** The attacker must see the point. */
  readonly mustSee: boolean;
}

/** Where an area would best land so as to catch one target. */
export class Landing {
  x = 0;
  y = 0;
  /** Enemies less friends; -Infinity if there is no such point. */
  caught = -Infinity;
  inRange = false;
  /** The position that it was worked out for. */
  stamp = -1;
}

/**
 * Finds the point at which an area catches most enemies, less friends. A best point can be slid until it lies on the
 * rim of some enemy's reach and on a second rim, so it tries those crossings, and the target's centre. A point in range
 * beats any that is not. Answers are kept until somebody moves or falls.
 */
export class BestPoint<F extends Combatant<F>> {
  private readonly landings: Landing[];
  private readonly probe: Spot;
  /** The attacker and then the models, with how near each one's centre a point must be, and what catching it is worth. */
  private readonly crowd: Crowd<F>;
  private readonly reaches: Float64Array;
  private readonly worths: Int8Array;
  /** Where each stood when last asked; x is Infinity for the removed. */
  private readonly xs: Float64Array;
  private readonly ys: Float64Array;
  private stamp = 0;
  /** Those that a point which catches the target could also catch. */
  private readonly near: Int32Array;
  private nearCount = 0;
  private readonly places: number[];

  constructor(
    private readonly attacker: F,
    private readonly spread: Spread<F>,
  ) {
    const { world } = attacker;
    const all = [attacker, ...spread.models];
    this.crowd = new Crowd(all);
    this.landings = world.fighters.map(() => new Landing());
    this.places = world.fighters.map((each) => all.lastIndexOf(each));
    this.probe = world.probe();
    this.reaches = Float64Array.from(all, ({ at }, i) =>
      i === 0 ? spread.range + at.radius : spread.radius + (spread.toCentre ? 0 : at.radius),
    );
    this.worths = Int8Array.from(all, ({ side }) => (side === attacker.side ? -1 : 1));
    this.xs = new Float64Array(all.length).fill(Number.NaN);
    this.ys = new Float64Array(all.length);
    this.near = new Int32Array(all.length);
  }

  /** The target must be an enemy on the table. */
  on(state: State, target: F): Landing {
    this.survey(state);
    const landing = this.landings[target.index];
    if (landing.stamp !== this.stamp) this.search(state, this.places[target.index], landing);
    return landing;
  }

  private survey(state: State): void {
    const { crowd, xs, ys } = this;
    for (let i = 0; i < xs.length; i++) {
      const x = crowd.x(state, i);
      const y = crowd.y(state, i);
      if (x === xs[i] && y === ys[i]) continue;
      xs[i] = x;
      ys[i] = y;
      this.stamp++;
    }
  }

  private search(state: State, target: number, landing: Landing): void {
    const { xs, ys, reaches, near } = this;
    const x = xs[target];
    const y = ys[target];
    let count = 0;
    for (let i = 1; i < xs.length; i++) {
      const reach = reaches[target] + reaches[i] + MARGIN;
      if ((xs[i] - x) ** 2 + (ys[i] - y) ** 2 <= reach * reach) near[count++] = i;
    }
    this.nearCount = count;
    landing.stamp = this.stamp;
    landing.caught = -Infinity;
    landing.inRange = false;

    this.weigh(state, x, y, landing);
    if (landing.inRange && landing.caught === count) return;
    const share = reaches[target] / (Math.sqrt((xs[0] - x) ** 2 + (ys[0] - y) ** 2) || 1);
    for (let sign = 1; sign >= -1; sign -= 2)
      this.weigh(state, x + sign * share * (xs[0] - x), y + sign * share * (ys[0] - y), landing);
    this.cross(state, target, 0, reaches[0], landing);
    for (let i = 0; i < count; i++) {
      const other = near[i];
      this.cross(state, target, other, reaches[other] + (this.worths[other] < 0 ? MARGIN : 0), landing);
    }
  }

  /** Weighs the two points where the target's rim crosses a circle round `other`. */
  private cross(state: State, target: number, other: number, radius: number, landing: Landing): void {
    const { xs, ys } = this;
    const own = this.reaches[target];
    const dx = xs[other] - xs[target];
    const dy = ys[other] - ys[target];
    const apart = Math.sqrt(dx * dx + dy * dy);
    if (apart === 0 || apart > own + radius + TOLERANCE || apart < Math.abs(own - radius)) return;
    const along = (apart * apart + own * own - radius * radius) / (2 * apart * apart);
    const across = Math.sqrt(Math.max(0, (own * own) / (apart * apart) - along * along));
    // The one nearer the attacker comes first, or else the one towards +y, which keeps a mirror match even.
    const lean = dx * (ys[0] - ys[target]) - dy * (xs[0] - xs[target]);
    const first = (Math.abs(lean) > TOLERANCE ? lean : dx) < 0 ? -across : across;
    const x = xs[target] + along * dx;
    const y = ys[target] + along * dy;
    this.weigh(state, x - first * dy, y + first * dx, landing);
    this.weigh(state, x + first * dy, y - first * dx, landing);
  }

  private weigh(state: State, x: number, y: number, landing: Landing): void {
    const { near, worths } = this;
    const inRange = this.reachesTo(0, x, y);
    if (landing.inRange && !inRange) return;
    let caught = 0;
    for (let i = 0; i < this.nearCount; i++) if (this.reachesTo(near[i], x, y)) caught += worths[near[i]];
    if (inRange === landing.inRange && caught <= landing.caught) return;
    if (this.spread.mustSee) {
      this.probe.place(state, x, y);
      if (!this.attacker.sees(state, this.probe)) return;
    }
    landing.x = x;
    landing.y = y;
    landing.caught = caught;
    landing.inRange = inRange;
  }

  private reachesTo(index: number, x: number, y: number): boolean {
    const dx = this.xs[index] - x;
    const dy = this.ys[index] - y;
    const reach = this.reaches[index] + TOLERANCE;
    return dx * dx + dy * dy <= reach * reach;
  }
}
