import type { Any } from '../../../core/types.js';
import type { Deed, Order } from '../../../engine/rules/rule.js';
import { rulesFor } from '../../../engine/rules/rule.js';
import { fighterName, flag, optional, reactionName } from '../../../language/fields.js';
import { Assault } from '../attack/assault.js';
import { labelOf, orderedLists, weaponList } from '../attack/weapon-lists.js';
import { focus, modifier, pointsKnob } from '../core-rules.js';
import type { PricedPlay } from '../costs.js';
import { activationOf, limitsOf, moveAndCombat, settingsOf } from '../costs.js';
import type { Unit } from '../fighter.js';
import { CHARGED, giveEmHell, Hell, reactsWith } from '../reactions/give-em-hell.js';
import { strideOf } from '../unit/stride.js';
import type { Weapon } from '../weapon.js';
import { focusCost } from './combat.js';

const knobs = {
  fightModifier: modifier('Added to the Fight Checks of its Strike', 1),
  bonusInches: modifier('Added to its allowance, which is that of a Walk', 0),
  cost: pointsKnob('Its action points', 2),
};

export const canStrike = (weapon: Weapon): boolean => weapon.canStrike;

/** In a battle a Charge is a move, so Heavy weapons are left out of it. */
export function chargeStrike(actor: Unit, weapons: readonly Weapon[], fightModifier: number): Assault {
  const ruledOut = actor.world.battle ? limitsOf(actor, weapons, false).heavies : 0;
  return new Assault(actor, weapons, { isShoot: false, modifiers: [['Charge', fightModifier]] }, () => ruledOut);
}

export const charge = rulesFor<Unit>().action({
  id: 'charge',
  name: 'Charge',
  summary: 'Move into contact with a unit that a Walk would reach, after its reaction, and Strike for free.',
  cost: moveAndCombat,
  target: 'enemy',
  knobs,
  ownsKnobs: true,
  options: {
    weapon: weaponList('What to Strike with'),
    target: fighterName('The enemy unit'),
    focus: flag('Focus the move'),
    uneven: flag('It crosses Uneven Ground'),
    reaction: reactionName,
    reactionWeapon: weaponList("What the target fires in Give 'Em Hell"),
  },
  moves: () => true,
  lineOptions: {
    weapon: weaponList('What to Strike with, if not the most promising'),
    focus: optional({ ...flag('Focus the move; by default, only if it would not reach without'), default: undefined }),
  },
  plays(order): PricedPlay[] {
    const { world, actor, knobs, options } = order;
    const activation = activationOf(world);
    const stride = strideOf(actor, options.uneven);
    const respond = responseTo(order);
    return orderedLists(actor, options.weapon, canStrike, 'Strike').flatMap((weapons) => {
      const strike = chargeStrike(actor, weapons, knobs.fightModifier);
      // Of equal promise the first is taken, so Focus is bought only when it is needed.
      return settingsOf(options.focus).map((isFocused): PricedPlay => {
        const bonus = knobs.bonusInches + (isFocused ? world.knobs(focus, actor).bonus : 0);
        return {
          points: knobs.cost,
          extra: focusCost(actor, isFocused),
          weapon: weapons[0],
          label: labelOf(weapons, isFocused && 'Focus'),
          labelAt(state, target) {
            const used = strike.inUse(state, target, actor.gapTo(state, target));
            return labelOf(used.length > 0 ? used : weapons, isFocused && 'Focus');
          },
          ready: (state) => activation.mayMove(state) && !actor.isEngaged(state),
          reachNow: (state) => stride.pace(state, bonus),
          barred: (state, target) =>
            stride.reaches(state, target, stride.pace(state, bonus)) ? undefined : 'the target is too far away',
          promise: (state, target) => strike.promise(state, target, actor.gapTo(state, target)),
          perform(state, dice, target) {
            respond(state, dice, target);
            if (!actor.onTable(state) || !target.onTable(state)) return;
            stride.close(state, target, stride.pace(state, bonus));
            if (strike.barred(state, target) === undefined) strike.make(state, dice, target);
          },
        };
      });
    });
  },
});

/** The target's reaction: the one that its tactics choose, or that the step names. */
function responseTo({ world, battle, actor, options, part }: Order<Unit, Any, Any, Any>): Deed<Unit>['perform'] {
  if (battle) {
    const menus = world.byFighter((target) => world.chooser.reactions(target, CHARGED));
    return (state, dice, { index }) => void menus[index].react(state, dice, actor);
  }
  if (options.reaction !== giveEmHell.id) return () => {};
  const target = world.fighter(options.target as string);
  const hell = new Hell(
    target,
    orderedLists(target, options.reactionWeapon as string[], reactsWith(target), 'Shoot')[0],
  );
  const log = part(giveEmHell.id);
  return (state, dice) => {
    if (log.goesAhead(dice, hell.assault.barred(state, actor))) hell.give(state, dice, actor);
  };
}
