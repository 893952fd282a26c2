import type { State } from '../../../core/state.js';
import type { Dice } from '../../../dice/dice.js';
import { Formula } from '../../../dice/formula.js';
import { passRoll } from '../../../dice/roll.js';
import { distance, type Values, whole } from '../../../engine/fields.js';
import type { Spot } from '../../../engine/table/spot.js';
import { orLess, rolledInches } from '../core-rules.js';
import { type Fighter, trait } from '../fighter.js';
import { type Area, Hit, type HitSpec } from '../hit.js';
import { hooks } from '../hooks.js';
import { compass, shift } from '../movement.js';
import { type Delivery, marker, type Volley, volleyOf } from '../shooting/delivery.js';
import type { Weapon } from '../weapon.js';

export const blast = trait({
  id: 'blast',
  name: 'Blast',
  list: 'traits',
  summary: 'Everyone under a round marker is hit. A miss scatters the marker, and may misfire.',
  x: distance('Inches across the marker', { min: 0.1, max: 100 }),
  knobs: {
    scatter: rolledInches('Inches that a miss scatters', 'D6'),
    misfireDistance: whole('The longest scatter that can be a misfire', { default: 1, min: 0, max: 1000 }),
    hitFaces: orLess('Faces of the Scatter dice that show Hit, which makes such a scatter a misfire', 2),
    onShooter: orLess('The highest roll on which a misfire goes off on the shooter', 1),
  },
  attach: (to, diameter) => to.add(hooks.blastDiameter, diameter),
});

const SCATTER_DICE = passRoll({
  name: 'Scatter dice',
  outcomes: ['arrow', 'Hit: a misfire'],
  passes: (face, faces) => face > 6 - faces,
  needs: (faces) => `${7 - faces}+ for Hit`,
});

const MISFIRE = passRoll({
  name: 'misfire',
  outcomes: ['a dud', 'goes off on the shooter'],
  passes: (face, highest) => face <= highest,
  needs: (highest) => `${highest} or less`,
});

export class BlastFire implements Delivery, Area {
  readonly findsHidden = false;
  private readonly shooter: Fighter;
  private readonly centre: Spot;
  private readonly explosion: Hit;
  private readonly volley: Volley;
  private readonly knobs: Values<typeof blast.knobs>;
  private readonly scatter: Formula;
  private readonly direction: (dice: Dice) => number;

  constructor(
    private readonly weapon: Weapon,
    spec: HitSpec,
    private readonly diameter: number,
    private readonly point: Spot | undefined,
  ) {
    this.shooter = weapon.bearer;
    const { world } = this.shooter;
    this.centre = marker(world);
    this.explosion = new Hit(world, { ...spec, area: this });
    this.volley = volleyOf(world);
    this.knobs = world.knobs(blast, this.shooter);
    this.scatter = new Formula('inches of scatter', this.knobs.scatter);
    this.direction = compass(this.shooter);
  }

  withoutRoll(): undefined {
    return undefined;
  }

  missMatters(): boolean {
    return true;
  }

  hit(state: State, dice: Dice, target: Fighter): void {
    this.place(state, dice, target);
    this.explode(state, dice);
  }

  miss(state: State, dice: Dice, target: Fighter): void {
    const { knobs } = this;
    const length = dice.total(this.scatter, state);
    if (length <= knobs.misfireDistance && dice.passes(SCATTER_DICE, knobs.hitFaces)) {
      if (!dice.passes(MISFIRE, knobs.onShooter)) return;
      this.centre.placeOn(state, this.shooter.at);
    } else {
      this.place(state, dice, target);
      if (length > 0) shift(state, this.centre, this.direction(dice), length);
    }
    this.explode(state, dice);
  }

  covers(state: State, base: Spot): boolean {
    return this.centre.within(state, base, this.diameter / 2);
  }

  leave(state: State, base: Spot, length: number): void {
    base.retreat(state, this.centre, length);
  }

  private place(state: State, dice: Dice, target: Fighter): void {
    const { at } = this.shooter;
    const { longRange } = this.weapon;
    const goal = this.point ?? target.at;
    this.centre.placeOn(state, goal);
    if (at.within(state, goal, longRange)) return;
    dice.story?.say(`The marker is drawn back to Long range, ${longRange}".`);
    this.centre.approach(state, at, Infinity, at.radius + longRange);
  }

  private explode(state: State, dice: Dice): void {
    dice.story?.say(`The ${this.diameter}" Blast is centred on ${this.centre.describe(state)}.`);
    this.volley.allocateUnder(state, this.shooter, this);
    this.volley.land(state, dice, this.explosion);
    this.centre.place(state, 0, 0);
  }
}
