import type { State } from '../../../core/state.js';
import type { Play } from '../../../engine/battle/play.js';
import type { Values } from '../../../engine/fields.js';
import { fighterName, flag, reactionName } from '../../../engine/fields.js';
import type { Deed } from '../../../engine/rule.js';
import { rulesFor } from '../../../engine/rule.js';
import { Assault } from '../attack/assault.js';
import type { Manner } from '../attack/sequence.js';
import { enemyOf, labelOf, namedWeapons, weaponList, weaponLists } from '../attack/weapon-lists.js';
import {
  budgetOf,
  extra,
  FANNED,
  FOUGHT,
  limitsOf,
  ruledOutBy,
  settingsOf,
  THREW,
  USED_HEAVY,
} from '../battle/budget.js';
import { focus, modifier } from '../core-rules.js';
import type { Unit } from '../fighter.js';
import { revolverFan } from '../traits/qualities.js';
import type { Weapon } from '../weapon.js';

const { action } = rulesFor<Unit>();

function focusModifier(unit: Unit, isFocused: boolean): Manner['modifiers'] {
  return isFocused ? [[focus.name, unit.world.knobs(focus, unit).bonus]] : [];
}

export const focusCost = (unit: Unit, isFocused: boolean): number =>
  isFocused ? unit.world.knobs(focus, unit).cost : 0;

const options = {
  weapon: weaponList('What to attack with'),
  target: fighterName('The enemy unit'),
  focus: flag('Focus the action'),
  reaction: reactionName,
};
const lineOptions = {
  weapon: weaponList('What to attack with, if not the most promising'),
  focus: extra('Focus the action'),
};

function deedOf(assault: Assault): Deed<Unit> {
  return {
    barred: (state, target) => assault.barred(state, target),
    perform: (state, dice, target) => assault.make(state, dice, target),
  };
}

function playsOf(actor: Unit, isShoot: boolean, line: Values<typeof lineOptions> & { fan?: boolean }): Play<Unit>[] {
  const lists = weaponLists(actor, line.weapon, (weapon) => (isShoot ? weapon.canShoot : weapon.canStrike));
  return lists.flatMap((weapons) => {
    const canFan = isShoot && weapons.some((weapon) => weapon.has(revolverFan));
    const fans = canFan ? settingsOf(line.fan) : line.fan && line.weapon.length === 0 ? [] : [line.fan ?? false];
    return fans.flatMap((fan) =>
      settingsOf(line.focus).map((isFocused) => playOf(actor, weapons, isShoot, isFocused, fan, line)),
    );
  });
}

function playOf(
  actor: Unit,
  weapons: readonly Weapon[],
  isShoot: boolean,
  isFocused: boolean,
  fan: boolean,
  line: { focus?: boolean; fan?: boolean },
): Play<Unit> {
  const budget = budgetOf(actor.world);
  const { done } = budget;
  const limited = limitsOf(actor, weapons, isShoot);
  const { heavies, throwns } = limited;
  const ruledOut = (state: State) => ruledOutBy(state[done], limited);
  const fanned = fan ? 1 << weapons.findIndex((weapon) => weapon.has(revolverFan)) : 0;
  // With nothing but a throw there is no second Shoot to save for.
  const isLast = isShoot && actor.weapons.every(({ isMelee, carriers }) => isMelee || carriers === 0);
  const label = (used: readonly Weapon[]) => labelOf(used, isFocused && 'Focus', fan && 'Revolver Fan');
  const assault = new Assault(actor, weapons, { isShoot, fan, modifiers: focusModifier(actor, isFocused) }, ruledOut);
  const fanCost = fan ? actor.world.knobs(revolverFan, actor).cost : 0;
  const extras = focusCost(actor, isFocused) + fanCost;
  /** The extras that the line did not ask for are paid only from what is spare. */
  const unasked = (line.focus ? 0 : extras - fanCost) + (line.fan ? 0 : fanCost);
  return {
    weapon: weapons[0],
    label: label(weapons),
    labelAt: (state, target) => label(assault.inUse(state, target)),
    targets: actor.enemies,
    ready(state) {
      const cost = budget.costOf(state, actor, FOUGHT) + extras;
      if (!budget.affords(state, cost) || (fan && state[done] & FANNED)) return false;
      return unasked === 0 || isLast || budget.spare(state, actor, cost - unasked, FOUGHT) >= unasked;
    },
    allows: (state, target) => assault.barred(state, target) === undefined && (assault.used & fanned) === fanned,
    promise: (state, target) => assault.promise(state, target),
    perform(state, dice, target) {
      const used = assault.find(state, target);
      const limits = (used & heavies ? USED_HEAVY : 0) | (fan ? FANNED : 0);
      budget.pay(state, budget.costOf(state, actor, FOUGHT) + extras, FOUGHT | limits, dice);
      assault.make(state, dice, target);
      if (used & throwns) state[done] |= THREW;
    },
  };
}

export const shoot = action({
  id: 'shoot',
  name: 'Shoot',
  summary: 'Each model in range rolls its RoA in Aim Checks, and each hit calls for a Grit Check.',
  cost: 'a Combat action',
  knobs: { engagedModifier: modifier('Added to Aim Checks against an Engaged unit', -4) },
  options: { ...options, fan: flag('Use Revolver Fan') },
  compile({ actor, options }): Deed<Unit> {
    enemyOf(actor, options.target);
    const weapons = namedWeapons(actor, options.weapon, ({ canShoot }) => canShoot, 'Shoot');
    return deedOf(
      new Assault(actor, weapons, { isShoot: true, fan: options.fan, modifiers: focusModifier(actor, options.focus) }),
    );
  },
  lineOptions: { ...lineOptions, fan: extra('Use Revolver Fan') },
  ways: [{ focus: true }, { fan: true }],
  plays: ({ actor, options }): Play<Unit>[] => playsOf(actor, true, options),
});

export const strike = action({
  id: 'strike',
  name: 'Strike',
  summary: 'Each model in range rolls its RoA in Fight Checks, and each hit calls for a Grit Check.',
  cost: 'a Combat action',
  options,
  compile({ actor, options }) {
    enemyOf(actor, options.target);
    const weapons = namedWeapons(actor, options.weapon, ({ canStrike }) => canStrike, 'Strike');
    return deedOf(new Assault(actor, weapons, { isShoot: false, modifiers: focusModifier(actor, options.focus) }));
  },
  lineOptions,
  ways: [{ focus: true }],
  plays: ({ actor, options }) => playsOf(actor, false, options),
});
