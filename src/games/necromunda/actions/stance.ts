import type { State } from '../../../core/state.js';
import type { Fighter } from '../fighter.js';
import { PINNED, SERIOUSLY_INJURED } from '../status/status.js';

/** The statuses from which an action can be taken. */
export const STANCES = ['active', 'engaged', 'pinned', 'active-or-pinned', 'prone', 'standing', 'any'] as const;
export type Stance = (typeof STANCES)[number];

const ACTIVE = 0;
const ENGAGED = 3;

/** By `situation`. */
const OBJECTIONS = [
  'the actor is Standing and not Engaged',
  'the actor is Pinned',
  'the actor is Seriously Injured',
  'the actor is Engaged',
];

const OPEN_TO: Record<Stance, readonly number[]> = {
  active: [ACTIVE],
  engaged: [ENGAGED],
  pinned: [PINNED],
  'active-or-pinned': [ACTIVE, PINNED],
  prone: [PINNED, SERIOUSLY_INJURED],
  standing: [ACTIVE, ENGAGED],
  any: [ACTIVE, PINNED, SERIOUSLY_INJURED, ENGAGED],
};

/** A number under 4 for the status of a fighter who is on the table. */
export function situation(state: State, fighter: Fighter): number {
  return fighter.isEngaged(state) ? ENGAGED : state[fighter.status];
}

/** For each situation, why it bars the stance, if it does. */
export function objectionsTo(stance: Stance): readonly (string | undefined)[] {
  return OBJECTIONS.map((objection, each) => (OPEN_TO[stance].includes(each) ? undefined : objection));
}

/** Why it can take no action at all. */
export function cannotAct(state: State, fighter: Fighter): string | undefined {
  if (!fighter.onTable(state))
    return fighter.isOut(state) ? 'the actor is Out of Action' : 'the actor is being carried';
  if (state[fighter.broken]) return 'the actor is Broken';
  return state[fighter.activationLost] ? 'the actor spent this activation ablaze' : undefined;
}
