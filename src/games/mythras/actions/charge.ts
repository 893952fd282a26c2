import { Forbidden } from '../../../core/errors.js';
import type { Any } from '../../../core/types.js';
import { choice, whole } from '../../../language/fields.js';
import { chosenResponse, scriptedResponse } from '../attack/responses.js';
import type { Respond } from '../attack/sequence.js';
import { Attack } from '../attack/sequence.js';
import type { CombatPlay } from '../costs.js';
import { engagementOf } from '../movement/engagement.js';
import { GAITS, RUN, SPRINT } from '../movement/gait.js';
import { strideOf } from '../movement/stride.js';
import { gradeKey, gradeOf, hardest } from '../rolls/grades.js';
import { type Weapon, weaponsFor } from '../weapon.js';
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

function charging(attack: Attack, respond: Respond, gait: number): CombatPlay {
  const { attacker, exchange, weapon } = attack;
  const { stopAt } = engagementOf(attacker.world);
  const stride = strideOf(attacker);
  return {
    weapon,
    targets: attacker.enemies,
    promise: (state, target) => attack.promise(state, target),
    reachNow: (state) => (stride.hindered(state) ? -1 : stopAt + stride.metresLeft(state, gait)),
    barred(state, target) {
      if (state[attacker.prone]) return 'the actor is prone';
      if (state[attacker.fastestGait] < RUN) return 'the actor is held to a walk';
      const obstacle = attack.hindered(state, target) ?? stride.hindered(state);
      return obstacle ?? (stride.canReach(state, target.at, gait, stopAt) ? undefined : 'the target is too far');
    },
    perform(state, dice, target) {
      state[attacker.gait] = Math.max(state[attacker.gait], RUN);
      if (!stride.goTo(state, dice, target.at, stride.metresLeft(state, gait), stopAt) || attack.barred(state, target))
        return stride.giveUp(state);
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
  ownsKnobs: true,
  knobs,
  options: strikeOptions,
  moves: () => true,
  lineOptions: { ...mannerOptions, gait: choice('The fastest that it goes', ['run', 'sprint'], { default: 'run' }) },
  plays(order) {
    const { battle, actor, knobs, options } = order;
    if (!battle && actor.firstGait < RUN)
      throw new Forbidden(`A charge needs a gait of run or sprint, and ${actor.name} is slower.`);
    const grade = battle ? gradeOf(knobs.grade) : hardest(gradeOf(knobs.grade), gradeOf(options.grade as string));
    return weaponsFor(actor, options.weapon, isMelee, 'melee weapon').map((weapon) => {
      const attack = new Attack(weapon, { ...options, grade, charge: knobs });
      if (battle) return charging(attack, chosenResponse(actor), GAITS.indexOf(options.gait as 'run'));
      return charging(
        attack,
        scriptedResponse(order, attack, [enemyOf(actor, options.target)], options as Any),
        actor.firstGait,
      );
    });
  },
});
