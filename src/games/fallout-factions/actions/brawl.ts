import { Forbidden } from '../../../core/errors.js';
import { once } from '../../../core/once.js';
import { rounded } from '../../../core/printed.js';
import type { State } from '../../../core/state.js';
import { isWalledOff, WALLED_OFF } from '../../../engine/movement/directions.js';
import type { Play } from '../../../engine/rules/play.js';
import type { Deed } from '../../../engine/rules/rule.js';
import { fighterName, flag, optional, weaponName, whole } from '../../../language/fields.js';
import { type Bonus, bonus, type PaidBonus } from '../attack/bonus.js';
import { Attack } from '../attack/sequence.js';
import { oneAction, turnOf } from '../costs.js';
import { ACTION_FATIGUE, action, type Fighter, TARGET_REMOVED } from '../fighter.js';
import { chargeDice } from '../hooks.js';
import { makeshiftWeapon, type Weapon } from '../weapon.js';
import { attackPlay, attackStep, weaponsOf } from './attack.js';
import { attackLineOptions, attackOptions, bonusDiceKnob } from './attack-keys.js';
import { getMoving, moveAllowance } from './get-moving.js';

export const brawl = action({
  id: 'brawl',
  name: 'Brawl',
  summary: 'A model strikes an enemy that its base touches, and may charge it first for another Fatigue.',
  cost: oneAction,
  from: 'any',
  target: 'enemy',
  knobs: {
    chargeDice: bonusDiceKnob('for having charged the Target in this Turn'),
    harmDice: bonusDiceKnob('for each Harm on the Target'),
    gangUpDice: bonusDiceKnob('for each friend Engaged with the Target and no other enemy'),
    makeshiftDice: whole('Dice of the Makeshift Weapon, against Strength', { default: 2, min: 1, max: 20 }),
  },
  options: {
    weapon: optional(weaponName('The melee weapon; without one, the Makeshift Weapon')),
    target: fighterName('The enemy to strike'),
    ...attackOptions,
    charge: flag('First move straight at the Target until the bases touch'),
  },
  moves: ({ charge }) => charge,

  lineOptions: attackLineOptions,

  plays(order): Play<Fighter>[] {
    const { world, actor } = order;
    const turn = turnOf(world);
    const moved = turn.bitOf(getMoving);
    // Only an Unengaged model can Get Moving, so one that has done so in this Turn charged whoever it now touches.
    const charged = (state: State) => (state[turn.kinds] & moved) !== 0;
    return weaponsOf(order, meleeWeaponsOf(actor)).map((weapon) => ({
      ...attackPlay(order, weapon, (aimed) => blow(actor, weapon, aimed, charged)),
      reach: 0,
    }));
  },

  compile(order) {
    const { world, actor, options } = order;
    const able = meleeWeaponsOf(actor);
    const weapon = options.weapon === undefined ? (able.at(-1) as Weapon) : weaponsOf(order, able)[0];
    const play = attackPlay(order, weapon, (aimed) =>
      blow(actor, weapon, aimed, options.charge ? () => true : undefined),
    );
    const blows = attackStep(order, play, options.charge ? ACTION_FATIGUE : 0);
    const reach = options.charge ? moveAllowance(actor, world.knobs(getMoving, actor).move) : () => 0;
    const named = world.fighter(options.target as string);
    if (order.unmoved(actor, named)) checkReach(actor, named, reach);
    return options.charge ? afterCharge(actor, reach, play.attack, blows) : blows;
  },
});

/** Its own melee weapons, and then the Makeshift Weapon. */
export const meleeWeaponsOf = once((model: Fighter): Weapon[] => [
  ...model.weapons.filter(({ melee }) => melee),
  makeshiftWeapon(model.world.knobs(brawl, model).makeshiftDice),
]);

export function blow(
  actor: Fighter,
  weapon: Weapon,
  paidBonuses: readonly PaidBonus[] = [],
  charged?: (state: State) => boolean,
): Attack {
  const { world } = actor;
  const knobs = world.knobs(brawl, actor);
  const bonuses = [bonus('ganging up', (state, target) => gangingUp(state, actor, target) * knobs.gangUpDice)];
  if (charged) {
    const earned: Bonus[] = [bonus('charge', () => knobs.chargeDice), world.attached(actor, weapon).figure(chargeDice)];
    for (const each of earned) {
      bonuses.push({
        of: (state, target) => (charged(state) ? each.of(state, target) : 0),
        reasons: (state, target) => (charged(state) ? each.reasons(state, target) : []),
      });
    }
  }
  return new Attack(actor, weapon, { bonuses, harmDice: knobs.harmDice, paidBonuses });
}

type Reach = (state: State) => number;

function checkReach(actor: Fighter, target: Fighter, reach: Reach): void {
  const start = actor.world.layout.start();
  const inches = reach(start);
  if (actor.at.within(start, target.at, inches)) return;
  const apart = `${actor.name} is ${rounded(actor.at.gap(start, target.at))}" from ${target.name}`;
  const fault = inches > 0 ? `a charge of ${inches}" would not end Engaged` : 'they are not Engaged';
  throw new Forbidden(`${apart}, so ${fault}.`, ['target']);
}

function afterCharge(actor: Fighter, reach: Reach, attack: Attack, blows: Deed<Fighter>): Deed<Fighter> {
  return {
    barred(state, target) {
      const unable = actor.cannotAct(state, 2 * ACTION_FATIGUE);
      if (unable !== undefined) return unable;
      if (actor.isEngaged(state)) return 'the actor is Engaged';
      if (!target.onTable(state)) return TARGET_REMOVED;
      if (isWalledOff(state, actor, target.at, actor.gapTo(state, target))) return WALLED_OFF;
      return actor.at.within(state, target.at, reach(state)) ? attack.vetoed(state, target) : 'the charge is too long';
    },
    perform(state, dice, target) {
      dice.story?.say(`${actor.name} charges.`);
      actor.at.approach(state, target.at, Infinity, actor.at.radius + target.at.radius);
      actor.takeFatigue(state);
      blows.perform(state, dice, target);
    },
  };
}

/** How many of the attacker's friends are Engaged with the Target and with no other enemy. */
function gangingUp(state: State, { friends, friendCrowd }: Fighter, { at }: Fighter): number {
  let count = 0;
  for (let i = friendCrowd.nextWithin(state, at, 0); i >= 0; i = friendCrowd.nextWithin(state, at, 0, i + 1)) {
    if (friends[i].enemyCrowd.countWithin(state, friends[i].at, 0) === 1) count++;
  }
  return count;
}
