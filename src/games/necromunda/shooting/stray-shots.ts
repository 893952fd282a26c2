import type { State } from '../../../core/state.js';
import type { Dice } from '../../../dice/dice.js';
import { passRoll } from '../../../dice/roll.js';
import { TOLERANCE } from '../../../engine/table/spot.js';
import { core, hitRoll } from '../core-rules.js';
import type { Fighter } from '../fighter.js';
import type { Hit } from '../hit.js';
import { type Volley, volleyOf } from './delivery.js';

export const STRAY_SHOT = passRoll({
  name: 'Stray Shot',
  outcomes: ['goes past', 'hit'],
  passes: (face, highest) => face <= highest,
  needs: (highest) => `${highest} or less`,
});

/** The hits of a missed shot, looking for somebody near its path. */
export class StrayShots {
  private readonly highest: number;
  private readonly range: number;
  private readonly volley: Volley;

  constructor(
    private readonly shooter: Fighter,
    private readonly hit: Hit,
  ) {
    this.highest = shooter.world.knobs(core, shooter).strayHit;
    this.range = shooter.world.knobs(hitRoll, shooter).strayRange;
    this.volley = volleyOf(shooter.world);
  }

  anyoneAtRisk(state: State, target: Fighter): boolean {
    return this.highest > 0 && this.nextAtRisk(state, target, undefined) !== undefined;
  }

  resolve(state: State, dice: Dice, target: Fighter, hits: number): void {
    dice.repeat(state, hits, this.stray, target);
    this.volley.land(state, dice, this.hit);
  }

  private readonly stray = (state: State, dice: Dice, target: Fighter): void => {
    let fighter = this.nextAtRisk(state, target, undefined);
    while (fighter !== undefined) {
      dice.story?.because(`${fighter.name} is at risk`);
      if (dice.passes(STRAY_SHOT, this.highest)) {
        this.volley.allocate(state, this.shooter, fighter);
        return;
      }
      fighter = this.nextAtRisk(state, target, fighter);
    }
  };

  /** Walks those at risk from the nearest to the shooter outwards, with no list to sort. */
  private nextAtRisk(state: State, target: Fighter, last: Fighter | undefined): Fighter | undefined {
    const { others } = this.shooter;
    let next: Fighter | undefined;
    for (let i = 0; i < others.length; i++) {
      const other = others[i];
      if (other === target || !this.isAtRisk(state, target, other)) continue;
      if (last !== undefined && !this.comesBefore(state, last, other)) continue;
      if (next === undefined || this.comesBefore(state, other, next)) next = other;
    }
    return next;
  }

  private comesBefore(state: State, a: Fighter, b: Fighter): boolean {
    const { at } = this.shooter;
    const lead = Math.round(at.gap(state, b.at) / TOLERANCE) - Math.round(at.gap(state, a.at) / TOLERANCE);
    return lead === 0 ? a.index < b.index : lead > 0;
  }

  private isAtRisk(state: State, target: Fighter, other: Fighter): boolean {
    if (!other.onTable(state)) return other.carrier(state) === target && !other.isOut(state);
    if (other.isEngagedWith(state, target)) return true;
    // The line of fire joins the nearest points of the two bases.
    const from = this.shooter.at;
    const to = target.at;
    const apart = Math.max(from.apart(state, to), TOLERANCE);
    const dx = (to.x(state) - from.x(state)) / apart;
    const dy = (to.y(state) - from.y(state)) / apart;
    const x1 = from.x(state) + dx * from.radius;
    const y1 = from.y(state) + dy * from.radius;
    const gap = other.at.gapToLine(state, x1, y1, to.x(state) - dx * to.radius, to.y(state) - dy * to.radius);
    return gap <= this.range + TOLERANCE;
  }
}
