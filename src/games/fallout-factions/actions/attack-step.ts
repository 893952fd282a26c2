import type { Body } from '../../../dice/dice.js';
import { choice, type Field, flag, optional, type Values, weaponName, whole } from '../../../engine/fields.js';
import type { Deed, Order } from '../../../engine/rule.js';
import type { PaidBonus } from '../attack/bonus.js';
import { ACTION_FATIGUE, type Fighter } from '../fighter.js';
import { Aiming, aim } from '../traits/aim.js';
import { checkAttacksInTurn } from '../traits/rate-of-attack.js';
import type { Weapon } from '../weapon.js';
import { checkFatigue } from './checks.js';

/** The options that Open Fire and Brawl share. */
export const attackOptions = {
  aim: flag('Take Fatigue for the Bonus Dice of Aim, in each attack'),
  attacks: whole('Attacks in this Turn; more than one needs Fast', { default: 1, min: 1, max: 10 }),
};

const WEAPON_RULES = [
  ...['aim', 'area', 'cqb', 'fast', 'slow', 'storm', 'unwieldy', 'wind-up', 'one-and-done'],
  ...['ignite', 'maim', 'pierce', 'suppress', 'poison'],
];

/** The keys that their lines of tactics share. */
export const attackLineOptions = {
  weapon: optional(weaponName('The weapon; by default, the most promising')),
  trait: optional(choice('Use only a weapon with this trait or Critical Effect', WEAPON_RULES)),
  aim: {
    ...optional(flag('true makes only Aimed attacks, and false none; by default it Aims when that pays')),
    default: undefined,
  } as Field<boolean | undefined>,
};

interface AttackOrder extends Pick<Order<Fighter>, 'actor' | 'part'> {
  readonly options: Values<typeof attackOptions>;
}

export const bonusDiceKnob = (reason: string) => whole(`Bonus Dice ${reason}`, { default: 1, min: 0, max: 10 });

/** Aim's Bonus Dice, if the step asks for them. */
export function orderedAim({ actor, options, part }: AttackOrder, weapon: Weapon): PaidBonus[] {
  return options.aim ? [new Aiming(actor, weapon).scripted(part('aim'))] : [];
}

/** Refuses a step that does not fit in one Turn. */
export function checkTurn({ actor, options }: AttackOrder, weapon: Weapon, chargeFatigue = 0): void {
  checkAttacksInTurn(actor, weapon, options.attacks);
  const aimFatigue = options.aim ? actor.world.knobs(aim, actor).fatigueCost : 0;
  checkFatigue(actor, chargeFatigue + options.attacks * (ACTION_FATIGUE + aimFatigue));
}

/** Makes one attack as often as the step asks. Each after the first may be skipped by itself. */
export function repeated({ options, part }: AttackOrder, attack: Deed<Fighter>): Deed<Fighter> {
  if (options.attacks === 1) return attack;
  const log = part(options.attacks === 2 ? 'second attack' : 'further attacks');
  const first: Body<Fighter, undefined> = (state, dice, target) => attack.perform(state, dice, target);
  const again: Body<Fighter, undefined> = (state, dice, target) => {
    if (!log.goesAhead(dice, attack.barred(state, target))) return;
    dice.story?.say('The weapon is Fast, and attacks again.');
    attack.perform(state, dice, target);
  };
  return {
    barred: attack.barred,
    perform(state, dice, target) {
      // A pass of its own, so that the exact solver merges its results before the next attack.
      dice.repeat(state, 1, first, target);
      dice.repeat(state, options.attacks - 1, again, target);
    },
  };
}
