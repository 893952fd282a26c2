import { Forbidden } from '../../../core/errors.js';
import { choice, whole } from '../../../engine/fields.js';
import { chosenResponse, scriptedResponse } from '../attack/responses.js';
import type { Respond } from '../attack/sequence.js';
import { Attack } from '../attack/sequence.js';
import { engagementOf } from '../movement/engagement.js';
import { GAITS, RUN, SPRINT } from '../movement/gait.js';
import { moverOf } from '../movement/mover.js';
import { gradeKey, gradeOf, hardest } from '../rolls/grades.js';
import { type Weapon, weaponFor, weaponsFor } from '../weapon.js';
import type { Act } from './action.js';
import { combatAction, enemyOf } from './action.js';
import { mannerOptions, strikeOptions } from './attack.js';

const isMelee = (weapon: Weapon) => weapon.isMelee;

const knobs = {
  grade: gradeKey('The grade of its attack roll', 'hard'),
  sizes: whole("Sizes added to the weapon's", { default: 1, min: 0, max: 4 }),
  rungs: whole('Rungs added to the damage modifier', { default: 1, min: 0, max: 10 }),
  mountedRungs: whole("Rungs added to the mount's damage modifier, which a rider uses", {
    default: 2,
    min: 0,
    max: 10,
  }),
};

function charging(attack: Attack, respond: Respond, gait: number): Act {
  const { attacker, exchange, weapon } = attack;
  const { stopAt } = engagementOf(attacker.world);
  const mover = moverOf(attacker);
  return {
    weapon,
    label: `with ${weapon.name}`,
    targets: attacker.enemies,
    promise: (state, target) => attack.promise(state, target),
    barred(state, target) {
      if (state[attacker.prone]) return 'the actor is prone';
      if (state[attacker.fastestGait] < RUN) return 'the actor is held to a walk';
      const obstacle = attack.hindered(state, target) ?? mover.hindered(state);
      return obstacle ?? (mover.canReach(state, target.at, gait, stopAt) ? undefined : 'the target is too far');
    },
    perform(state, dice, target) {
      state[attacker.gait] = Math.max(state[attacker.gait], RUN);
      if (!mover.toward(state, dice, target.at, mover.allowance(state, gait), stopAt) || attack.barred(state, target))
        return mover.giveUp(state);
      state[exchange.charging] = 1;
      attack.make(state, dice, target, respond);
      state[exchange.charging] = 0;
    },
  };
}

export const charge = combatAction({
  id: 'charge',
  name: 'Charge',
  summary: 'Run at an enemy and strike: harder to land, but a larger and heavier blow.',
  type: 'proactive',
  gait: SPRINT,
  knobs,
  options: strikeOptions,
  moves: () => true,
  step(order) {
    const { actor, options } = order;
    if (actor.firstGait < RUN)
      throw new Forbidden(`A charge needs a gait of run or sprint, and ${actor.name} is slower.`);
    const grade = hardest(gradeOf(order.knobs.grade), gradeOf(options.grade));
    const attack = new Attack(weaponFor(actor, options.weapon, isMelee, 'melee weapon'), {
      ...options,
      grade,
      charge: order.knobs,
    });
    return charging(
      attack,
      scriptedResponse(order, attack, [enemyOf(actor, options.target)], options),
      actor.firstGait,
    );
  },

  lineOptions: { ...mannerOptions, gait: choice('The fastest that it goes', ['run', 'sprint'], { default: 'run' }) },
  lines: ({ actor, knobs, options }) =>
    weaponsFor(actor, options.weapon, isMelee, 'melee weapon').map((weapon) => {
      const attack = new Attack(weapon, { ...options, grade: gradeOf(knobs.grade), charge: knobs });
      return charging(attack, chosenResponse(actor), GAITS.indexOf(options.gait));
    }),
});
