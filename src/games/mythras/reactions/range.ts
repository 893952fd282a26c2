import { once } from '../../../core/once.js';
import type { State } from '../../../core/state.js';
import { plainAttacksOf } from '../actions/attack.js';
import type { Attack } from '../attack/sequence.js';
import type { Fighter } from '../fighter.js';
import { SPRINT, WALK } from '../movement/gait.js';
import { RANGE_CHANGING } from './moments.js';
import { reaction } from './reaction.js';

/** What an engaged foe does about Change Range. */
export const PASSIVE = 1;
export const MAINTAINING = 2;
export const STRIKING = 3;

export const stanceOf = once((fighter: Fighter) => fighter.slot());

export const maintain = reaction({
  id: 'maintain',
  name: 'Maintain Range',
  summary: 'An enemy who would change the range must win an opposed roll of Evade.',
  trigger: RANGE_CHANGING,
  gait: SPRINT,
  answer(fighter) {
    const stance = stanceOf(fighter);
    return {
      make(state) {
        state[stance] = MAINTAINING;
      },
    };
  },
});

/** The attack with the first of its melee weapons that can be made now. */
export function opening(state: State, attacks: readonly Attack[], target: Fighter): Attack | undefined {
  for (let i = 0; i < attacks.length; i++)
    if (attacks[i].weapon.isMelee && !attacks[i].barred(state, target)) return attacks[i];
  return undefined;
}

export const opportunityAttack = reaction({
  id: 'opportunity-attack',
  name: 'Attack of Opportunity',
  summary: 'Strike an enemy who changes the range, against its Evade. The change goes ahead all the same.',
  trigger: RANGE_CHANGING,
  gait: WALK,
  answer(fighter) {
    const [stance, attacks] = [stanceOf(fighter), plainAttacksOf(fighter)];
    return {
      barred: (state, enemy) => (opening(state, attacks, enemy) ? undefined : 'the fighter cannot attack'),
      make(state) {
        state[stance] = STRIKING;
      },
    };
  },
});
