import { Forbidden } from '../../../core/errors.js';
import type { State } from '../../../core/state.js';
import type { LineOrder, Play } from '../../../engine/battle/play.js';
import type { Fields } from '../../../engine/fields.js';
import type { Rule } from '../../../engine/rule.js';
import type { attackLineOptions } from '../actions/attack-step.js';
import type { PaidBonus } from '../attack/bonus.js';
import type { Attack } from '../attack/sequence.js';
import type { Fighter } from '../fighter.js';
import { Aiming, aim } from '../traits/aim.js';
import type { Weapon } from '../weapon.js';
import { Armament } from './armament.js';

/** What an attack in a later Turn counts for against one now: the enemy acts in between. Fitted to mirror matches. */
const LATER_ATTACK = 0.55;

export interface AttackPlay extends Play<Fighter> {
  readonly armament: Armament;
  allows(state: State, target: Fighter): boolean;
}

type AttackLine = Pick<LineOrder<Fighter, Fields, typeof attackLineOptions>, 'actor' | 'options'>;

/** Of the weapons that could make the Action, those that the line allows. */
export function weaponsOfLine({ actor, options }: AttackLine, rule: Rule, able: readonly Weapon[]): Weapon[] {
  const named = options.weapon === undefined ? undefined : actor.weapon(options.weapon);
  if (named && !able.includes(named)) throw new Forbidden(`${named.name} cannot be used to ${rule.name}.`, ['weapon']);
  const candidates = named ? [named] : able;
  const fitting = candidates.filter(
    (weapon) =>
      (options.trait === undefined || weapon.traits.some(({ id }) => id === options.trait)) &&
      (!options.aim || weapon.has(aim)),
  );
  if (named && options.aim && !named.has(aim))
    throw new Forbidden(`${named.name} does not have the Aim trait.`, ['aim']);
  return fitting;
}

/** An attack with one weapon. `declare` makes the sequence, given the Bonus Dice that Aim may buy. */
export function attackPlay(
  { actor, options }: AttackLine,
  rule: Rule,
  weapon: Weapon,
  declare: (paidBonuses: PaidBonus[]) => Attack,
): AttackPlay {
  const aiming = weapon.has(aim) && options.aim !== false ? new Aiming(actor, weapon) : undefined;
  const wanted = (state: State, target: Fighter) =>
    options.aim === true || aimPays(state, target, armament, aiming as Aiming);
  const attack = declare(aiming ? [aiming.chosen(wanted)] : []);
  const armament: Armament = new Armament(rule, attack);
  const { price, bestPoint } = armament;
  const { point } = attack;
  const mustAim = options.aim === true ? aiming : undefined;

  return {
    armament,
    weapon,
    label: `with ${weapon.name}${mustAim ? ', Aimed' : ''}`,
    targets: actor.enemies,
    ...(weapon.melee ? { reach: 0 } : { clearOf: 0 }),
    ready(state) {
      if (!price.isAffordable(state) || armament.attacksLeft(state) <= 0) return false;
      bestPoint?.survey(state);
      return mustAim === undefined || mustAim.isAffordable(state);
    },
    allows: (state, target) =>
      armament.allows(state, target) &&
      (mustAim === undefined || attack.bonusBarred(state, target, armament.isLongShot(state, target)) === undefined),
    promise: (state, target) => armament.promise(state, target),
    caught: bestPoint && ((state, target) => bestPoint.on(state, target).caught),
    perform(state, dice, target) {
      if (bestPoint !== undefined) {
        bestPoint.survey(state);
        const { x, y } = bestPoint.on(state, target);
        point?.place(state, x, y);
      }
      attack.resolve(state, dice, target);
      // Left where it was, it would keep equal positions apart in the exact solver.
      point?.place(state, 0, 0);
      price.pay(state);
    },
  };
}

/** Aim pays if its Fatigue could buy no further attack, or the aimed attack is worth more than those that it replaces. */
function aimPays(state: State, target: Fighter, armament: Armament, { attacker, count, cost }: Aiming): boolean {
  if (count === 0) return false;
  const room = attacker.fatigueLeft(state);
  const attacks = armament.attacksLeft(state);
  const forgone = Math.min(attacks, room) - Math.min(attacks, room - cost);
  return (
    forgone === 0 ||
    armament.worth(state, target, count) > 1 + forgone * (armament.price.repeats > 1 ? 1 : LATER_ATTACK)
  );
}
