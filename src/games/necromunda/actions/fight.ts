import type { State } from '../../../core/state.js';
import { awayFrom } from '../../../engine/movement/directions.js';
import { fighterName, flag } from '../../../language/fields.js';
import { Formula } from '../../../language/formula.js';
import { combatOf, partingBlows, REACTS } from '../attack/close-combat/combat.js';
import { rolledInches } from '../core-rules.js';
import type { Fighter } from '../fighter.js';
import { legsOf } from '../movement/legs.js';
import { testOf } from '../rolls/characteristic-tests.js';
import { action } from './action.js';

export const finishOption = { coupDeGrace: flag('Give the free Coup de Grace, if it can', true) };

export const fight = action({
  id: 'fight',
  name: 'Fight',
  summary:
    'Attack an Engaged enemy, who strikes back if still Engaged. A fighter left Active may finish off the fallen.',
  cost: 'basic',
  from: 'engaged',
  target: 'enemy',
  options: { target: fighterName('The Engaged enemy'), ...finishOption },
  lineOptions: finishOption,
  ways: [{ coupDeGrace: false }],

  plays({ actor, options }) {
    const combat = combatOf(actor);
    const barred = (state: State, target: Fighter) =>
      actor.isEngagedWith(state, target) ? combat.barred(state, target) : 'the actor is not Engaged with the target';
    return [
      {
        reach: 0,
        preposition: 'against',
        barred,
        estimate: combat.attacks.spec,
        perform(state, dice, target) {
          if (actor.rechecksAttacks && barred(state, target)) dice.story?.say('The Fight can no longer be made.');
          else combat.fight(state, dice, target, 0, REACTS, options.coupDeGrace === true);
        },
      },
    ];
  },
});

export const retreat = action({
  id: 'retreat',
  name: 'Retreat',
  summary: 'Pass Initiative to leave a combat. Pass or fail, each Engaged enemy who passes Initiative strikes first.',
  cost: 'basic',
  from: 'engaged',
  ownsKnobs: true,
  knobs: { move: rolledInches('Inches that it goes, straight away from the first Engaged enemy', 'D6') },

  plays({ actor, knobs }) {
    const initiative = testOf(actor, 'i');
    const strikeAtIt = partingBlows(actor);
    const length = new Formula(`inches that ${actor.name} retreats`, knobs.move);
    const legs = legsOf(actor);
    return [
      {
        perform(state, dice) {
          const enemy = actor.enemies[actor.nextEngaged(state, 0)];
          // A house rule that answered the action may have parted them already.
          if (enemy === undefined) return;
          const leaves = initiative.passes(state, dice, 'to retreat');
          strikeAtIt(state, dice);
          if (leaves && !actor.isDown(state))
            legs.walk(state, dice, awayFrom(state, enemy.at, actor), dice.total(length, state));
        },
      },
    ];
  },
});
