import type { Play } from '../../../engine/battle/play.js';
import { fighterName, flag, optional, reactionName } from '../../../engine/fields.js';
import type { Deed } from '../../../engine/rule.js';
import { rulesFor } from '../../../engine/rule.js';
import { ACTOR_GONE, Assault, TARGET_GONE } from '../attack/assault.js';
import { enemyOf, labelOf, namedWeapons, weaponList, weaponLists } from '../attack/weapon-lists.js';
import { budgetOf, FOUGHT, limitsOf, MOVED, settingsOf } from '../battle/budget.js';
import { focus, modifier, pointsKnob } from '../core-rules.js';
import type { Unit } from '../fighter.js';
import { moverOf } from '../movement/mover.js';
import { CHARGED, giveEmHell, Hell, reactsWith } from '../reactions/give-em-hell.js';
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

function charging(
  actor: Unit,
  strike: Assault,
  bonusInches: number,
  isFocused: boolean,
  isUneven: boolean,
  respond: Deed<Unit>['perform'],
): Deed<Unit> {
  const mover = moverOf(actor);
  const bonus = bonusInches + (isFocused ? actor.world.knobs(focus, actor).bonus : 0);
  if (isUneven) mover.expectUneven();
  return {
    barred(state, target) {
      if (!actor.onTable(state)) return ACTOR_GONE;
      if (!target.onTable(state)) return TARGET_GONE;
      return mover.reaches(state, target, bonus, isUneven) ? undefined : 'the target is too far away';
    },
    perform(state, dice, target) {
      respond(state, dice, target);
      if (!actor.onTable(state) || !target.onTable(state)) return;
      mover.close(state, target);
      if (strike.barred(state, target) === undefined) strike.make(state, dice, target);
    },
  };
}

export const charge = rulesFor<Unit>().action({
  id: 'charge',
  name: 'Charge',
  summary: 'Move into contact with a unit that a Walk would reach, after its reaction, and Strike for free.',
  cost: 'one action, after which Move and Combat actions are repeats',
  knobs,
  options: {
    weapon: weaponList('What to Strike with'),
    target: fighterName('The enemy unit'),
    focus: flag('Focus the move'),
    uneven: flag('It crosses Uneven Ground'),
    reaction: reactionName,
    reactionWeapon: weaponList("What the target fires in Give 'Em Hell"),
  },
  moves: () => true,
  compile({ actor, knobs, options, part }) {
    const target = enemyOf(actor, options.target);
    const strike = chargeStrike(actor, namedWeapons(actor, options.weapon, canStrike, 'Strike'), knobs.fightModifier);
    if (options.reaction !== giveEmHell.id)
      return charging(actor, strike, knobs.bonusInches, options.focus, options.uneven, () => {});
    const hell = new Hell(target, namedWeapons(target, options.reactionWeapon, reactsWith(target), 'Shoot'));
    const log = part(giveEmHell.id);
    return charging(actor, strike, knobs.bonusInches, options.focus, options.uneven, (state, dice) => {
      if (log.goesAhead(dice, hell.assault.barred(state, actor))) hell.give(state, dice, actor);
    });
  },

  lineOptions: {
    weapon: weaponList('What to Strike with, if not the most promising'),
    focus: optional({ ...flag('Focus the move; by default, only if it would not reach without'), default: undefined }),
  },
  plays({ world, actor, knobs, options }) {
    const budget = budgetOf(world);
    const menus = world.byFighter((target) => world.chooser.reactions(target, CHARGED));
    return weaponLists(actor, options.weapon, canStrike).flatMap((weapons) => {
      const strike = chargeStrike(actor, weapons, knobs.fightModifier);
      // Of equal promise the first is taken, so Focus is bought only when it is needed.
      return settingsOf(options.focus).map((isFocused): Play<Unit> => {
        const deed = charging(
          actor,
          strike,
          knobs.bonusInches,
          isFocused,
          false,
          (state, dice, { index }) => void menus[index].react(state, dice, actor),
        );
        const cost = knobs.cost + focusCost(actor, isFocused);
        return {
          weapon: weapons[0],
          label: labelOf(weapons, isFocused && 'Focus'),
          labelAt(state, target) {
            const used = strike.inUse(state, target, actor.gapTo(state, target));
            return labelOf(used.length > 0 ? used : weapons, isFocused && 'Focus');
          },
          targets: actor.enemies,
          ready: (state) => budget.affords(state, cost) && budget.mayMove(state) && !actor.isEngaged(state),
          allows: (state, target) => deed.barred(state, target) === undefined,
          promise: (state, target) => strike.promise(state, target, actor.gapTo(state, target)),
          perform(state, dice, target) {
            budget.pay(state, cost, MOVED | FOUGHT, dice);
            deed.perform(state, dice, target);
          },
        };
      });
    });
  },
});
