import type { State } from '../../../core/state.js';
import type { Cue } from '../../../engine/battle/rules.js';
import { TOLERANCE } from '../../../engine/table/spot.js';
import { rush } from '../abilities/rush.js';
import { attacksOf } from '../actions/attack.js';
import type { Attack } from '../attack/sequence.js';
import type { Fighter } from '../fighter.js';
import type { ReactionPlay } from '../reactions/reaction.js';

export function bestMeanDamage(state: State, attacks: readonly Attack[], target: Fighter): number {
  let best = 0;
  for (let i = 0; i < attacks.length; i++) best = Math.max(best, attacks[i].meanDamage(state, target));
  return best;
}

function anyLegal(attacks: readonly Attack[]) {
  return (state: State, target: Fighter) => {
    for (let i = 0; i < attacks.length; i++) if (attacks[i].barred(state, target) === undefined) return 1;
    return 0;
  };
}

export const cues: readonly Cue<Fighter>[] = [
  {
    id: 'in-melee',
    kind: 'flag',
    meaning: 'a melee attack on the target is legal',
    of: (actor) => anyLegal(attacksOf(actor).filter(({ melee }) => melee)),
  },
  {
    id: 'has-missile',
    kind: 'flag',
    meaning: 'the actor carries a missile weapon',
    ofActor: true,
    of: (actor) => Number(attacksOf(actor).some(({ melee }) => !melee)),
  },
  {
    id: 'outshot',
    kind: 'flag',
    meaning: "the actor's missiles do less than the target's, and less than its own melee weapons",
    of(actor) {
      const missiles = actor.world.fighters.map((each) => attacksOf(each).filter(({ melee }) => !melee));
      const blades = attacksOf(actor).filter(({ melee }) => melee);
      if (blades.length === 0 || actor.enemies.every(({ index }) => missiles[index].length === 0)) return 0;
      return (state, target) => {
        if (missiles[target.index].length === 0) return 0;
        const own = bestMeanDamage(state, missiles[actor.index], target);
        const theirs = bestMeanDamage(state, missiles[target.index], actor);
        return own < theirs && own < bestMeanDamage(state, blades, target) ? 1 : 0;
      };
    },
  },
  {
    id: 'rush-helps',
    kind: 'flag',
    meaning: 'only with Rush could the actor come into range and still attack',
    of(actor) {
      const { moveBonus } = actor.world.knobs(rush, actor);
      const range = Math.max(0, ...actor.weapons.map(({ maxRange }) => maxRange));
      return (state, target) => {
        const short = actor.gapTo(state, target) - range - TOLERANCE;
        const moves = state[actor.actionsLeft] - 1;
        return short > moves * actor.move && short <= moves * (actor.move + moveBonus) && !actor.isEngaged(state)
          ? 1
          : 0;
      };
    },
  },
  {
    id: 'free',
    kind: 'flag',
    meaning: 'the reaction would cost no action',
    ofActor: true,
    of(_, play) {
      const { payment, rule } = (play as ReactionPlay | undefined)?.reaction ?? {};
      if (rule?.free) return 1;
      return payment?.mayBeFree ? (state) => (payment.isFree(state) ? 1 : 0) : 0;
    },
  },
  {
    id: 'likely-to-fall',
    kind: 'flag',
    meaning: "the mean damage of the target's attacks, in this activation or its next, would take the actor down",
    of(actor, play) {
      const trigger = (play as ReactionPlay | undefined)?.reaction?.rule.trigger;
      // An attack that is under way is paid for but still to land, and shows which weapons can be used.
      const underWay = trigger === 'melee attack' || trigger === 'missile attack' ? 1 : 0;
      const attacks = actor.world.fighters.map((each) =>
        attacksOf(each).filter(({ melee }) => !underWay || melee === (trigger === 'melee attack')),
      );
      return (state, target) => {
        const blows = trigger ? state[target.actionsLeft] + underWay : target.actions;
        return bestMeanDamage(state, attacks[target.index], actor) * blows >= state[actor.woundsLeft] ? 1 : 0;
      };
    },
  },
];
