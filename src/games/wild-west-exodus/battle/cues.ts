import type { Cue } from '../../../engine/battle/rules.js';
import { TOLERANCE } from '../../../engine/table/spot.js';
import type { Unit } from '../fighter.js';
import { arsenalOf } from './arsenal.js';
import { budgetOf } from './budget.js';

const ofBudget = (id: string, meaning: string, key: 'points' | 'actionsLeft'): Cue<Unit> => ({
  id,
  kind: 'count',
  meaning,
  ofActor: true,
  of({ world }) {
    const slot = budgetOf(world)[key];
    return (state) => state[slot];
  },
});

export const cues: readonly Cue<Unit>[] = [
  ofBudget('action-points', 'those left of the card of the unit that is activating', 'points'),
  ofBudget('actions-left', 'the actions left of its Limit', 'actionsLeft'),
  {
    id: 'melee-pays',
    kind: 'flag',
    meaning: "a Charge's Strike promises more Wounds than a Shoot would, with both in range",
    of(actor) {
      const arsenal = arsenalOf(actor);
      return (state, target) =>
        Number(arsenal.charging(state, target) > arsenal.shooting(state, target, actor.gapTo(state, target)));
    },
  },
  {
    id: 'walk-pays',
    kind: 'flag',
    meaning: 'a Walk at the target promises more than shooting from here, or most of its fire is out of range',
    of(actor) {
      const arsenal = arsenalOf(actor);
      return (state, target) => Number(arsenal.walkPays(state, target));
    },
  },
  {
    id: 'is-nearest',
    kind: 'flag',
    meaning: 'no enemy is nearer than the target',
    of: (actor) => (state, target) =>
      Number(actor.gapTo(state, target) <= actor.gapTo(state, actor.nearestEnemy(state) ?? target) + TOLERANCE),
  },
];
