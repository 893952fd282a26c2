import { Forbidden } from '../../../core/errors.js';
import type { Slot, State } from '../../../core/state.js';
import type { Dice } from '../../../dice/dice.js';
import type { Attached, Event, Figure, Veto } from '../../../engine/attachments.js';
import type { Spot } from '../../../engine/table/spot.js';
import type { Fighter } from '../fighter.js';
import { hooks } from '../hooks.js';
import { shots } from '../measures.js';
import { FAILED, hitDie } from '../natural-roll.js';
import { BlastFire } from '../traits/blast.js';
import { TemplateFire } from '../traits/template.js';
import type { Weapon } from '../weapon.js';
import type { Delivery } from './delivery.js';
import { DirectFire } from './direct-fire.js';
import { AMMO_SYMBOL, Firepower, hitsShown } from './firepower.js';
import { OUT_OF_RANGE, ToHit } from './to-hit.js';

/** The parts of a shot that an action may change. */
export interface FireMode {
  readonly rapidFire: boolean;
  readonly ammoChecks: boolean;
  /** Whether the weapon can backfire with no Ammo symbol showing. */
  readonly alwaysBackfires: boolean;
  /** Whether the shot that takes its shooter Out of Action still hits. */
  readonly fatalShotResolves: boolean;
}

const ORDINARY: FireMode = { rapidFire: true, ammoChecks: true, alwaysBackfires: false, fatalShotResolves: true };

/** One shot of one weapon, from the hit roll until its last hit is resolved. Nerve tests are left to the action. */
export class Shot {
  readonly toHit: ToHit;
  private readonly shooter: Fighter;
  private readonly delivery: Delivery;
  private readonly firepower: Firepower;
  private readonly symbolMatters: boolean;
  private readonly shots: Slot;
  /** Undefined when no trait looks at the hit roll. */
  private readonly hitDie: Slot | undefined;
  private readonly skipsFirepower: Veto<Fighter>;
  private readonly rapidFire: Figure<Fighter>;
  private readonly backfire: Event<Fighter>;
  private readonly afterShot: Event<Fighter>;

  /** With a `point`, the shot goes there whatever target it is given. */
  constructor(
    readonly weapon: Weapon,
    private readonly point?: Spot,
    private readonly mode = ORDINARY,
  ) {
    this.shooter = weapon.bearer;
    const { world } = this.shooter;
    const attached = world.attached(this.shooter, weapon);
    this.skipsFirepower = attached.veto(hooks.firepower);
    this.rapidFire = attached.figure(hooks.rapidFire);
    this.backfire = attached.event(hooks.backfire);
    this.afterShot = attached.event(hooks.afterShot);
    this.toHit = new ToHit(weapon, attached, point);
    this.delivery = deliveryOf(weapon, attached, point);
    this.symbolMatters = mode.ammoChecks || (this.backfire.heard && !mode.alwaysBackfires);
    this.firepower = new Firepower(weapon, this.symbolMatters);
    this.shots = shots.of(this.shooter);
    this.hitDie = attached.figure(hooks.hitFaces).fixed > 0 ? hitDie(world) : undefined;
  }

  barred(state: State, target: Fighter): string | undefined {
    const reason = this.shooter.notActive(state) ?? this.weapon.cannotFire(state);
    if (reason !== undefined || this.point) return reason;
    if (!target.onTable(state)) return 'the target is Out of Action';
    return this.cannotSee(state, target) ? 'the target is hidden' : undefined;
  }

  cannotSee(state: State, target: Fighter): boolean {
    return target.isHidden(state) && !this.point && !this.delivery.findsHidden;
  }

  /** The needed number, or what stands in for it. */
  need(state: State, target: Fighter, aim: number): number {
    return this.delivery.withoutRoll(state, target) ?? this.toHit.need(state, target, aim);
  }

  fire(state: State, dice: Dice, target: Fighter, need: number): void {
    const { mode, firepower } = this;
    state[this.shots]++;
    const hitRoll = this.toHit.roll(dice, need);
    const lands = hitRoll !== FAILED || (need !== OUT_OF_RANGE && this.delivery.missMatters(state, target));

    let hits = 1;
    let symbols = 0;
    if ((lands || this.symbolMatters) && this.skipsFirepower.reason(state, target) === undefined) {
      const rapidFire = mode.rapidFire ? this.rapidFire.of(state, target) : 0;
      if (lands && rapidFire > 0) {
        const rolled = dice.pool(firepower.forHits, 0, rapidFire);
        hits = hitsShown(rolled);
        symbols = rolled[AMMO_SYMBOL];
      } else if (this.symbolMatters) symbols = dice.pool(firepower.forSymbol, 0, Math.max(1, rapidFire))[AMMO_SYMBOL];
    }
    if (symbols > 0 && mode.ammoChecks) firepower.checkAmmo(state, dice, symbols);
    const fatal = (symbols > 0 || mode.alwaysBackfires) && this.backfire.fire(state, dice, target) > 0;

    if (fatal && !mode.fatalShotResolves) dice.story?.say('The shot that backfires hits nobody.');
    else if (lands) this.deliver(state, dice, target, hitRoll, hits);
    this.afterShot.fire(state, dice, target);
    if (fatal && this.shooter.onTable(state)) {
      this.shooter.remove(state);
      this.shooter.becomeCasualty(state);
    }
  }

  private deliver(state: State, dice: Dice, target: Fighter, hitRoll: number, hits: number): void {
    if (hitRoll === FAILED) {
      this.delivery.miss(state, dice, target, hits);
      return;
    }
    if (this.hitDie !== undefined) state[this.hitDie] = hitRoll;
    this.delivery.hit(state, dice, target, hits);
    if (this.hitDie !== undefined) state[this.hitDie] = 0;
  }
}

function deliveryOf(weapon: Weapon, attached: Attached, point: Spot | undefined): Delivery {
  const { ap, damage, range } = weapon.profile;
  const spec = { strength: weapon.strength, ap, damage, attacker: weapon.bearer, attached };
  const diameter = attached.figure(hooks.blastDiameter).fixed;
  const length = attached.figure(hooks.templateLength).fixed;
  const rapidFire = attached.figure(hooks.rapidFire).fixed;
  if ([diameter, length, rapidFire].filter((figure) => figure > 0).length > 1) {
    const message = `${weapon.name} has more than one of Blast, Template and Rapid Fire, which is not modelled.`;
    throw new Forbidden(message, ['weapon']);
  }
  if ((range.kind === 'template') !== length > 0)
    throw new Forbidden(`${weapon.name} must have both the range T and the Template trait, or neither.`, ['weapon']);
  if (diameter > 0) return new BlastFire(weapon, spec, diameter, point);
  if (length > 0) return new TemplateFire(weapon, spec, length, attached.figure(hooks.templateWidth).fixed, point);
  if (point) throw new Forbidden(`${weapon.name} needs Blast or Template to be fired at a point.`, ['point']);
  return new DirectFire(weapon, spec);
}
