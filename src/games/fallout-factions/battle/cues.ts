import { bounded } from '../../../engine/battle/bounds.js';
import type { Cue } from '../../../engine/battle/rules.js';
import type { Fighter } from '../fighter.js';
import { arsenalOf } from './arsenal.js';
import { budgetOf, turnOf } from './budget.js';

function flagCue(id: string, meaning: string, of: Cue<Fighter>['of']): Cue<Fighter> {
  return { id, kind: 'flag', meaning, of };
}

const ofActor = (cue: Cue<Fighter>): Cue<Fighter> => ({ ...cue, ofActor: true });

export const cues: readonly Cue<Fighter>[] = [
  ...[
    flagCue('first-action', 'the actor has made no Action in this Turn', ({ world }) =>
      bounded([turnOf(world).actions, 0, 0]),
    ),
    flagCue('two-actions', 'this Turn and its Fatigue both have room for two more Actions', (actor) => {
      const { turn, mostActions } = budgetOf(actor);
      return bounded([turn.actions, 0, mostActions - 2], [actor.fatigue, 0, actor.fatigueLimit - 2]);
    }),
    flagCue('spare-fatigue', 'the actor has room for more Fatigue than shots in this Round, as with Slow', (actor) => {
      const arsenal = arsenalOf(actor);
      return (state) => (arsenal.hasSpareFatigue(state) ? 1 : 0);
    }),
  ].map(ofActor),
  flagCue('prefers-melee', 'a Round of Brawling would do more to the target than a Round of shooting', (actor) => {
    const arsenal = arsenalOf(actor);
    return (state, target) => (arsenal.prefersMelee(state, target) ? 1 : 0);
  }),
  flagCue('charge-pays', 'one charging Brawl would do more to the target than a Round of shooting', (actor) => {
    const arsenal = arsenalOf(actor);
    return (state, target) => (arsenal.chargePays(state, target) ? 1 : 0);
  }),
  flagCue('can-suppress', 'the target could suffer Fatigue: it is neither Exhausted nor Hardy', () => {
    return (state, target) => (target.cannotSufferFatigue(state) === undefined ? 1 : 0);
  }),
];
