import { counted } from '../../../core/printed.js';
import type { State } from '../../../core/state.js';
import { Alternation } from '../../../engine/battle/alternation.js';
import type { Battle, BattleRules, Phase, Turns } from '../../../engine/rules/battle.js';
import { endPhase } from '../actions/end-round.js';
import { BEFORE_THE_BATTLE, trailfinder } from '../actions/walk.js';
import { activationOf, FOUGHT, MOVED } from '../costs.js';
import type { Unit } from '../fighter.js';
import { trailfinders } from '../traits/special-rules.js';
import { arsenalOf } from './arsenal.js';
import { Cards } from './cards.js';
import { cues } from './cues.js';
import { tactics } from './tactics.js';
import training from './training.json' with { type: 'json' };

/** What making a unit Stunned or Disordered counts for, where removing a model counts for 1. */
const SHAKEN = 0.4;

export const battle: BattleRules<Unit> = {
  rounds: 5,
  tactics,
  training,
  cues,
  defaultMeasures: ['attack-dice', 'hits', 'damage-dealt', 'fled'],
  vigour: (unit) => (state) => unit.survivors(state),
  harm(_attacker, unit) {
    const left = (state: State) => unit.survivors(state) - SHAKEN * (state[unit.stunned] + state[unit.disordered]);
    return (now, before) => left(before) - (unit.onTable(now) ? left(now) : Math.min(0, left(before)));
  },
  threat(unit, victim) {
    const arsenal = arsenalOf(unit);
    return (state) => Math.max(arsenal.shooting(state, victim), arsenal.charging(state, victim));
  },
  mobility: ({ keys: { quick } }) => ({ round: 1.5 * quick, strike: 1.5 * quick }),
  followsUp(unit) {
    const activation = activationOf(unit.world);
    return (state) =>
      state[activation.actionsLeft] >= 2 &&
      state[activation.points] >= activation.costOf(state, unit, MOVED) + activation.costOf(state, unit, FOUGHT);
  },
  missions: {
    summary: 'Assumed: the side with more models near an objective holds it, and any unit can carry one, at no cost.',
    table: [36, 30],
    formationKey: 'formation',
  },
  turns,
};

function turns(fight: Battle<Unit>): Turns {
  const { world } = fight;
  const activation = activationOf(world);
  const cards = new Cards(fight);
  const alternation = new Alternation(fight, {
    canActivate: (state, unit) => state[unit.activated] === 0 && unit.onTable(state),
    beforePick(state, dice, side) {
      state[activation.points] = cards.draw(dice, side);
    },
    begin(state, _dice, unit) {
      state[unit.activated] = 1;
      state[activation.actionsLeft] = unit.keys.limit;
    },
    canAct: (state) => state[activation.actionsLeft] > 0,
    end(state, dice, unit) {
      if (state[activation.actionsLeft] === unit.keys.limit)
        dice.story?.say(`Its card gives ${counted(state[activation.points], 'action point')}, which it does not use.`);
      activation.clear(state);
      return undefined;
    },
  });
  const settle = endPhase(world);
  const closeRound: Phase = (state, dice) => {
    dice.story?.heading(`End phase of round ${state[fight.round]}`);
    settle(state, dice);
  };

  // Points decide only if every unit has them: one without any would otherwise be lost for nothing.
  const isPriced = world.fighters.every(({ entry }) => entry.cost > 0);
  const lost = (state: State, { costs, formation }: Unit) =>
    costs.reduce((sum, cost, model) => ((state[formation.living] >> model) & 1 ? sum : sum + (isPriced ? cost : 1)), 0);
  return {
    opening: trailfinding(fight),
    round: [cards.initiative(alternation.side), alternation.play, closeRound],
    verdict: (state) => fight.lostLess(state, lost),
  };
}

/** The sides alternate, each in file order, until every Trailfinder has had its chance. */
function trailfinding(fight: Battle<Unit>): Phase[] {
  const { world } = fight;
  const scouts = fight.forces.map((force) =>
    force.filter((unit) => unit.has(trailfinders) && world.chooser.mayUse(unit, trailfinder)),
  );
  if (scouts.flat().length === 0) return [];
  const menus = world.byFighter((unit) => world.chooser.reactions(unit, BEFORE_THE_BATTLE));
  const { firstSide } = world.knobs(trailfinder);
  const isNamed = world.sides.includes('a') && world.sides.includes('b');
  const first = isNamed ? world.sides.indexOf(firstSide) : Number(firstSide === 'b');
  const longest = Math.max(...scouts.map(({ length }) => length));
  return [
    (state, dice) => {
      const starter = firstSide === 'random' ? fight.rollOff(dice) : first;
      for (let turn = 0; turn < 2 * longest; turn++) {
        const unit = scouts[(starter + turn) % 2][turn >> 1];
        if (unit) menus[unit.index].react(state, dice, unit.nearestEnemy(state) as Unit);
      }
    },
  ];
}
