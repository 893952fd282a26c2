import { once } from '../../../core/once.js';
import type { State } from '../../../core/state.js';
import { blow, brawl, meleeWeaponsOf } from '../actions/brawl.js';
import { openFire, shot } from '../actions/open-fire.js';
import type { Fighter } from '../fighter.js';
import { chargeDice } from '../hooks.js';
import { needsSight } from '../traits/area.js';
import { storm } from '../traits/range.js';
import { Armament } from './armament.js';

/** A model's weapons taken together, for deciding how it should fight. */
export class Arsenal {
  readonly guns: readonly Armament[];
  readonly blades: readonly Armament[];
  /** The blades but for the Makeshift Weapon, which is no reason to put down a gun. */
  private readonly ownBlades: readonly Armament[];
  /** For each gun, the gap at which it is at its best. */
  private readonly bestGaps: readonly number[];
  private readonly lobs: readonly boolean[];
  /** For each blade, the Bonus Dice of a charge. */
  private readonly chargeDice: readonly number[];

  constructor(private readonly model: Fighter) {
    const { world } = model;
    const guns = model.weapons.filter(({ melee }) => !melee);
    const blades = meleeWeaponsOf(model);
    this.guns = guns.map((weapon) => new Armament(openFire, shot(model, weapon)));
    this.blades = blades.map((weapon) => new Armament(brawl, blow(model, weapon)));
    this.ownBlades = this.blades.slice(0, -1);
    this.bestGaps = guns.map((gun) => gun.range * (gun.has(storm) ? world.knobs(storm, model).rangeFraction : 1));
    this.lobs = guns.map((gun) => !needsSight(model, gun));
    this.chargeDice = blades.map(
      (blade) => world.knobs(brawl, model).chargeDice + world.attached(model, blade).figure(chargeDice).fixed,
    );
  }

  /** The share of the victim that it could remove in a Round, from wherever suits it. */
  threat(state: State, victim: Fighter): number {
    return Math.max(bestInRound(state, this.guns, victim), bestInRound(state, this.blades, victim));
  }

  prefersMelee(state: State, target: Fighter): boolean {
    return this.bestGap(state, target) === 0;
  }

  /** Whether one charging Brawl would do more than a Round of shooting. */
  chargePays(state: State, target: Fighter): boolean {
    const blades = this.ownBlades;
    if (blades.length === 0) return !this.canShoot(state);
    const shooting = bestInRound(state, this.guns, target);
    for (let i = 0; i < blades.length; i++) {
      if (blades[i].usualPromise(state, target, this.chargeDice[i]) > shooting) return true;
    }
    return false;
  }

  /** The gap from which it would best fight the target: 0 for a Brawl. */
  bestGap(state: State, target: Fighter): number {
    const gun = this.bestGun(state, target);
    return gun < 0 ? 0 : this.bestGaps[gun];
  }

  /** Whether its best weapon against the target is an Area that needs no sight of it. */
  lobsAt(state: State, target: Fighter): boolean {
    const gun = this.bestGun(state, target);
    return gun >= 0 && this.lobs[gun];
  }

  /** Whether it has room for more Fatigue in this Round than it has shots left to spend it on. */
  hasSpareFatigue(state: State): boolean {
    const { guns } = this;
    let shots = 0;
    for (let i = 0; i < guns.length; i++) shots += guns[i].attacksLeft(state);
    return this.model.fatigueLeft(state) > shots;
  }

  /** The place of its best gun against the target, or -1 if it would do better to Brawl. */
  private bestGun(state: State, target: Fighter): number {
    const { guns } = this;
    let best = bestInRound(state, this.ownBlades, target);
    let gun = -1;
    for (let i = 0; i < guns.length; i++) {
      const promise = guns[i].promiseInRound(state, target);
      if (promise < best || promise === 0) continue;
      best = promise;
      gun = i;
    }
    return gun;
  }

  private canShoot(state: State): boolean {
    const { guns } = this;
    for (let i = 0; i < guns.length; i++) if (!guns[i].isSpent(state)) return true;
    return false;
  }
}

export const arsenalOf = once((model: Fighter) => new Arsenal(model));

function bestInRound(state: State, armaments: readonly Armament[], target: Fighter): number {
  let best = 0;
  for (let i = 0; i < armaments.length; i++) best = Math.max(best, armaments[i].promiseInRound(state, target));
  return best;
}
