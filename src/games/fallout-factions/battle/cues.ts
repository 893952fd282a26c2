import { bounded } from '../../../engine/players/bounds.js';
import { cuesFor } from '../../../engine/rules/cues.js';
import { turn, turnOf } from '../costs.js';
import type { Fighter } from '../fighter.js';
import { arsenalOf } from './arsenal.js';

const { flag, ownFlag } = cuesFor<Fighter>();

export function hasTwoActions(model: Fighter) {
  const { actions } = model.world.knobs(turn, model);
  return bounded([turnOf(model.world).actions, 0, actions - 2], [model.fatigue, 0, model.fatigueLimit - 2]);
}

export const cues = [
  ownFlag('first-action', 'the actor has made no Action in this Turn', ({ world }) =>
    bounded([turnOf(world).actions, 0, 0]),
  ),
  ownFlag('two-actions', 'this Turn and its Fatigue both have room for two more Actions', hasTwoActions),
  ownFlag('spare-fatigue', 'the actor has room for more Fatigue than shots in this Round, as with Slow', (actor) => {
    const arsenal = arsenalOf(actor);
    return (state) => arsenal.hasSpareFatigue(state);
  }),
  flag('prefers-melee', 'a Round of Brawling would do more to the target than a Round of shooting', (actor) => {
    const arsenal = arsenalOf(actor);
    return (state, target) => arsenal.bestGap(state, target) === 0;
  }),
  flag('charge-pays', 'one charging Brawl would do more to the target than a Round of shooting', (actor) => {
    const arsenal = arsenalOf(actor);
    return (state, target) => arsenal.chargePays(state, target);
  }),
  flag('can-suppress', 'the target could suffer Fatigue: it is neither Exhausted nor Hardy', () => {
    return (state, target) => target.cannotSufferFatigue(state) === undefined;
  }),
];
