import { once } from '../../../../core/once.js';
import { signed } from '../../../../core/printed.js';
import type { Slot, State } from '../../../../core/state.js';
import type { Dice } from '../../../../dice/dice.js';
import type { Figure } from '../../../../engine/rules/attachments.js';
import type { EstimateSpec } from '../../../../engine/rules/estimate.js';
import { Estimate } from '../../../../engine/rules/estimate.js';
import type { World } from '../../../../engine/rules/world.js';
import type { Values } from '../../../../language/fields.js';
import { closeCombat, core } from '../../core-rules.js';
import type { Fighter } from '../../fighter.js';
import { hooks } from '../../hooks.js';
import { hits } from '../../measures.js';
import { FAILED } from '../../rolls/natural-roll.js';
import { sidearm } from '../../traits/melee.js';
import { madeWeapon } from '../../weapon.js';
import { STRAY_SHOT } from '../shooting/stray-shots.js';
import { Blade, type Parries } from './blade.js';

/** The first weapon, the second, and bare hands. */
const HANDS = 3;
const MOST_PARRIES = 2;

/** What one set of attacks keeps between its rolls. All of it is zero at other times. */
const scratchOf = once(({ layout }: World<Fighter>) => ({
  /** By hand, and then by the outcome of the hit roll. */
  due: Array.from({ length: HANDS }, () => Array.from({ length: 7 }, () => layout.slot())),
  parries: [layout.slot(), layout.slot()] as Parries,
}));

const FIGHTING = 1;
export const REACTING = 2;
/** One of those two while a set of attacks is being made, and otherwise 0. */
export const striking = once((world: World<Fighter>) => world.layout.slot());

/** One fighter's attacks in close combat, whether in a Fight or as a reaction. */
export class Attacks {
  readonly knobs: Values<typeof closeCombat.knobs>;
  readonly blades: readonly Blade[];
  readonly striking: Slot;
  private readonly fists: Blade;
  private readonly due: readonly (readonly Slot[])[];
  private readonly parries: Parries;
  private readonly scored: Slot;
  private readonly strayHit: number;
  /** The dice that its skills add, whatever the weapon. */
  private readonly ownDice: Figure<Fighter>;
  private readonly estimate: Estimate<Fighter>;
  private readonly everyone: { readonly value: readonly Attacks[] };

  constructor(private readonly fighter: Fighter) {
    const { world } = fighter;
    this.knobs = world.knobs(closeCombat, fighter);
    this.blades = fighter.weapons
      .filter((weapon) => weapon.melee || weapon.has(sidearm))
      .map((each) => new Blade(each));
    this.fists = new Blade(madeWeapon(fighter, 'unarmed', {}));
    ({ due: this.due, parries: this.parries } = scratchOf(world));
    this.striking = striking(world);
    this.scored = hits.of(fighter);
    this.strayHit = world.knobs(core, fighter).strayHit;
    this.ownDice = world.attached(fighter).roll(hooks.meleeRoll, this.fists.named.plain).extraDice;
    this.estimate = new Estimate(fighter, () => 'attacks', this.spec);
    this.everyone = world.later(() => attacksOf(world));
  }

  /** Rolls every die, and then resolves the hits. `pinned` and `broken` are the modifiers of a reaction. */
  make(state: State, dice: Dice, target: Fighter, chargeDice: number, pinned = 0, broken = 0): void {
    const { due, parries } = this;
    const first = this.first(state, target);
    const second = this.second(state, first, target);
    const pool = this.pool(state, target, second, chargeDice);
    const assists = this.assists(state, target);
    const modifier = pinned + broken + assists;
    const reasons = dice.story && this.reasons(pinned, broken, assists);
    this.everyone.value[target.index].readyParries(state);
    for (let hand = 0; hand < HANDS; hand++) {
      const blade = this.inHand(hand, first, second);
      const share = shareOf(hand, pool, first, second);
      if (blade === undefined || share === 0 || blade.isForbidden(state, target)) continue;
      const count = share + blade.named.extraDice.of(state, target) - this.ownDice.of(state, target);
      if (count > 0) blade.roll(state, dice, target, count, modifier, parries, due[hand], reasons);
    }
    state[parries[0]] = state[parries[1]] = 0;

    const passenger = target.passenger(state);
    for (let hand = 0; hand < HANDS; hand++) this.countHits(state, dice, due[hand], passenger);
    const holds = this.fists.wound.holdToughness(state, target);
    for (let hand = 0; hand < HANDS; hand++)
      this.inHand(hand, first, second)?.wound.resolveByFace(state, dice, target, due[hand]);
    if (holds) this.fists.wound.releaseToughness(state);
    for (let hand = 0; hand < HANDS; hand++) {
      const blade = this.inHand(hand, first, second);
      const strays = state[due[hand][FAILED]];
      state[due[hand][FAILED]] = 0;
      if (strays > 0) blade?.wound.resolve(state, dice, passenger as Fighter, strays);
    }
    if (shareOf(0, pool, first, second) > 0) first?.finish(state, dice, target);
    if (shareOf(1, pool, first, second) > 0) second?.finish(state, dice, target);
  }

  /** The mean Damage of one set of attacks. */
  harm(state: State, target: Fighter, chargeDice: number): number {
    return this.estimate.at(state, target, 0, 0, chargeDice).harm;
  }

  /** Its attacks in a Fight of its own. */
  readonly strike = (state: State, dice: Dice, target: Fighter, chargeDice: number): void => {
    state[this.striking] = FIGHTING;
    this.make(state, dice, target, chargeDice);
    state[this.striking] = 0;
  };

  readonly spec: EstimateSpec<Fighter> = {
    attack: this.strike,
    ranges: [0],
    slots: ({ index }) => {
      const parrying = this.everyone.value[index].blades.filter(({ parries }) => parries > 0);
      return [...this.blades, ...parrying].flatMap(({ weapon }) =>
        weapon.melee ? weapon.held : [weapon.held, weapon.outOfAmmo],
      );
    },
  };

  /** The weapons that it would fight with: 0, 1 or 2. */
  weaponsInUse(state: State): number {
    const first = this.first(state);
    return first === undefined ? 0 : this.second(state, first) === undefined ? 1 : 2;
  }

  /** Why it may not attack at all. A fighter whose weapons are all forbidden does not fall back on its bare hands. */
  barred(state: State, target: Fighter): string | undefined {
    return (this.first(state, target) ?? this.first(state) ?? this.fists).attacking.reason(state, target);
  }

  /** Its first usable weapon, or else its bare hands. */
  leading(state: State, target: Fighter): Blade {
    return this.first(state, target) ?? this.fists;
  }

  private first(state: State, target?: Fighter): Blade | undefined {
    const { blades } = this;
    for (let i = 0; i < blades.length; i++) if (blades[i].isUsable(state, target)) return blades[i];
    return undefined;
  }

  second(state: State, first: Blade | undefined, target?: Fighter): Blade | undefined {
    if (first === undefined || first.alone) return undefined;
    const { blades } = this;
    for (let i = 0; i < blades.length; i++) {
      if (blades[i] !== first && !blades[i].alone && blades[i].isUsable(state, target)) return blades[i];
    }
    return undefined;
  }

  private inHand(hand: number, first: Blade | undefined, second: Blade | undefined): Blade | undefined {
    return hand === 0 ? first : hand === 1 ? second : this.fists;
  }

  private pool(state: State, target: Fighter, second: Blade | undefined, chargeDice: number): number {
    const paired = second === undefined ? 0 : this.knobs.twoWeaponDice;
    return Math.max(0, this.fighter.a.of(state) + paired + chargeDice + this.ownDice.of(state, target));
  }

  private assists(state: State, target: Fighter): number {
    const { fighter, knobs } = this;
    return knobs.assist * helpers(state, target, fighter) + knobs.interference * helpers(state, fighter, target);
  }

  private readyParries(state: State): void {
    const { blades, parries } = this;
    for (let i = 0, weapons = 0; i < blades.length && weapons < MOST_PARRIES; i++) {
      if (blades[i].parries <= 0 || !blades[i].isUsable(state)) continue;
      state[parries[blades[i].grade]] += blades[i].parries;
      weapons++;
    }
  }

  /** Scores the hits, and turns the misses into Stray Shots on whoever the target carries. */
  private countHits(state: State, dice: Dice, due: readonly Slot[], passenger: Fighter | undefined): void {
    const misses = state[due[FAILED]];
    const atRisk = misses > 0 && passenger !== undefined && !passenger.isOut(state);
    if (atRisk) dice.story?.because(`${passenger.name} is at risk`);
    state[due[FAILED]] = atRisk ? dice.count(STRAY_SHOT, this.strayHit, misses) : 0;
    for (let outcome = 0; outcome < due.length; outcome++) state[this.scored] += state[due[outcome]];
  }

  private reasons(pinned: number, broken: number, assists: number): string[] {
    const terms = [
      pinned !== 0 && `charged while Pinned ${signed(pinned)}`,
      broken !== 0 && `Broken ${signed(broken)}`,
      assists !== 0 && `others in the fight ${signed(assists)}`,
    ];
    return terms.filter((term) => term !== false);
  }
}

/** A Sidearm takes one die. The Melee weapons split the rest, or else it goes to bare hands. */
function shareOf(hand: number, pool: number, first: Blade | undefined, second: Blade | undefined): number {
  const firstPistol = first?.firepower === undefined ? 0 : Math.min(1, pool);
  const secondPistol = second?.firepower === undefined ? 0 : Math.min(1, pool - firstPistol);
  const rest = pool - firstPistol - secondPistol;
  const firstCuts = first !== undefined && first.firepower === undefined;
  const secondCuts = second !== undefined && second.firepower === undefined;
  if (hand === 0) return firstCuts ? rest - (secondCuts ? rest >> 1 : 0) : firstPistol;
  if (hand === 1) return secondCuts ? (firstCuts ? rest >> 1 : rest) : secondPistol;
  return firstCuts || secondCuts ? 0 : rest;
}

/** How many enemies, `besides` one, are Engaged with `fighter` and with nobody else. */
function helpers(state: State, fighter: Fighter, besides: Fighter): number {
  let count = 0;
  for (let i = fighter.nextEngaged(state, 0); i >= 0; i = fighter.nextEngaged(state, i + 1)) {
    const enemy = fighter.enemies[i];
    if (enemy !== besides && enemy.nextEngaged(state, enemy.nextEngaged(state, 0) + 1) < 0) count++;
  }
  return count;
}

/** By each fighter's index. */
export const attacksOf = once((world: World<Fighter>): readonly Attacks[] =>
  world.fighters.map((fighter) => new Attacks(fighter)),
);
