import { once } from '../../../core/once.js';
import type { State } from '../../../core/state.js';
import { TOLERANCE } from '../../../core/units.js';
import type { Dice } from '../../../dice/dice.js';
import { bearing, isWalledOff } from '../../../engine/movement/directions.js';
import { unevenGround } from '../../../engine/movement/stride.js';
import type { Event, Figure } from '../../../engine/rules/attachments.js';
import { fighterName, whole } from '../../../language/fields.js';
import { Formula } from '../../../language/formula.js';
import { type Combat, combatOf, DOES_NOT_REACT, REACTS, REACTS_FROM_PINNED } from '../attack/close-combat/combat.js';
import { rolledInches } from '../core-rules.js';
import type { Fighter } from '../fighter.js';
import { hooks } from '../hooks.js';
import { type Legs, legsOf } from '../movement/legs.js';
import { type GangStride, strideOf } from '../movement/stride.js';
import { PINNED, STANDING } from '../status/status.js';
import { action, type GangPlay } from './action.js';
import { finishOption } from './fight.js';

export const charge = action({
  id: 'charge',
  name: 'Charge',
  summary: 'Go Movement + D3 at an enemy. On contact, Fight for free with one more dice, or finish off the fallen.',
  cost: 'double',
  from: 'active',
  target: 'enemy',
  knobs: {
    bonus: rolledInches('Inches added to Movement', 'D3'),
    dice: whole('Attack dice added by a charge', { default: 1, min: 0, max: 10 }),
  },
  options: { target: fighterName('The enemy to charge'), ...finishOption },
  lineOptions: finishOption,
  ways: [{ coupDeGrace: false }],
  moves: () => true,

  plays({ actor, options }): GangPlay[] {
    const charger = chargerOf(actor);
    const { combat } = charger;
    const finishOff = options.coupDeGrace === true;
    return [
      charger.play((state, dice, target, answer) => {
        if (!target.isDown(state))
          combat.fight(state, dice, target, charger.attackDice(state, target), answer, finishOff);
        else if (finishOff && actor.isActive(state)) combat.finishOff(state, dice, target);
      }),
    ];
  },
});

/** One fighter's charges, up to the moment of contact. */
export class Charger {
  readonly combat: Combat;
  private readonly bonus: Formula;
  private readonly dice: number;
  private readonly extraDice: Figure<Fighter>;
  private readonly legs: Legs;
  /** Absent from a script, which ignores whatever lies between. */
  private readonly stride: GangStride | undefined;
  private readonly unevenFactor: number;
  /** By the target's index. */
  private readonly charged: readonly Event<Fighter>[];

  constructor(private readonly fighter: Fighter) {
    const { world } = fighter;
    const knobs = world.knobs(charge, fighter);
    this.combat = combatOf(fighter);
    this.bonus = new Formula('inches added to the charge', knobs.bonus);
    this.dice = knobs.dice;
    this.extraDice = world.attached(fighter).figure(hooks.chargeDice);
    this.legs = legsOf(fighter);
    this.stride = world.battle && strideOf(fighter);
    this.unevenFactor = world.terrain.rough.length > 0 ? world.knobs(unevenGround, fighter).factor : 1;
    this.charged = world.fighters.map((target) => world.attached(target).event(hooks.charged));
  }

  attackDice(state: State, target: Fighter): number {
    return this.dice + this.extraDice.of(state, target);
  }

  /** The longest charge that it could make. */
  reach(state: State): number {
    return this.fighter.pace(state) + this.bonus.most;
  }

  /** A player's estimate, which takes every result of the roll to be as likely as any other. */
  chance(state: State, target: Fighter): number {
    const { fighter, bonus, unevenFactor, stride } = this;
    const { at, world } = fighter;
    const slowed =
      unevenFactor < 1 &&
      world.terrain.isUneven(state, at.x(state), at.y(state), target.at.x(state), target.at.y(state));
    const length = stride?.chargeLength(state, target, this.reach(state)) ?? fighter.gapTo(state, target);
    const short = Math.ceil(length / (slowed ? unevenFactor : 1) - fighter.pace(state) - TOLERANCE);
    return Math.max(0, Math.min(1, (bonus.most - short + 1) / (bonus.most - bonus.least + 1)));
  }

  /** A charge that goes on to `onContact`, with how the target would answer a Fight and the direction of the charge. */
  play(onContact: (state: State, dice: Dice, target: Fighter, answer: number, direction: number) => void): GangPlay {
    const { fighter, combat } = this;
    return {
      charges: true,
      reach: fighter.m.most + this.bonus.most,
      barred: (state, target) => combat.barred(state, target),
      allows: (state, target) => fighter.at.within(state, target.at, this.reach(state)),
      promise: (state, target) =>
        this.chance(state, target) * combat.attacks.harm(state, target, this.attackDice(state, target)),
      perform: (state, dice, target) => {
        const direction = bearing(state, fighter.at, target.at);
        const answer = state[target.status] === PINNED ? REACTS_FROM_PINNED : REACTS;
        if (!this.run(state, dice, target, direction)) return;
        if (target.isDown(state)) return onContact(state, dice, target, answer, direction);
        const reacts = this.charged[target.index].fire(state, dice, fighter, 1) !== 0;
        if (fighter.isEngagedWith(state, target) && combat.barred(state, target) === undefined)
          onContact(state, dice, target, reacts ? answer : DOES_NOT_REACT, direction);
      },
    };
  }

  /** Gives whether it ends Standing and in contact. */
  private run(state: State, dice: Dice, target: Fighter, direction: number): boolean {
    const { fighter, legs } = this;
    const { at } = fighter;
    const most = fighter.pace(state) + dice.total(this.bonus, state);
    const gap = fighter.gapTo(state, target);
    if (this.stride !== undefined) this.stride.charge(state, dice, target, most);
    else if (gap > most + TOLERANCE || isWalledOff(state, fighter, target.at, gap))
      legs.walk(state, dice, direction, Math.max(0, Math.min(most, gap - legs.enemyGap)));
    else legs.goTo(state, dice, at.x(state) + Math.cos(direction) * gap, at.y(state) + Math.sin(direction) * gap);
    const arrives = state[fighter.status] === STANDING && target.onTable(state) && at.within(state, target.at, 0);
    if (!arrives) dice.story?.say('The charge does not reach its target.');
    return arrives;
  }
}

export const chargerOf = once((fighter: Fighter) => new Charger(fighter));
