import type { State } from '../../../core/state.js';
import { Alternation } from '../../../engine/battle/alternation.js';
import type { Battle } from '../../../engine/battle/battle.js';
import { type BattleRules, NOBODY, type Phase, type Turns } from '../../../engine/battle/rules.js';
import { endRound } from '../actions/end-round.js';
import { passesOf } from '../actions/pass.js';
import type { Fighter } from '../fighter.js';
import { arsenalOf } from './arsenal.js';
import { budgetOf, turnOf } from './budget.js';
import { cues } from './cues.js';
import { tactics } from './tactics.js';

export const battle: BattleRules<Fighter> = {
  rounds: 3,
  tactics,
  cues,
  defaultMeasures: ['hits', 'damage-dealt', 'damage-wasted'],
  // The Damage that its remaining Injuries need, less a little for each Harm, which is worth a die against it.
  vigour: (model) => (state) => (model.health - state[model.injuries]) * model.endurance - state[model.harm] / 2,
  threat(model, victim) {
    const arsenal = arsenalOf(model);
    return (state) => arsenal.threat(state, victim);
  },
  turns,
};

function turns(battle: Battle<Fighter>): Turns {
  const { world, forces } = battle;
  const { fighters, chooser } = world;
  const turn = turnOf(world);
  const { passed, firstOut, dropOut, pass } = passesOf(world);
  const budgets = fighters.map(budgetOf);
  const menus = fighters.map((model) => chooser.actions(model));
  const starts = fighters.map(world.clock.startActivation);
  const canActivate = (state: State, model: Fighter) =>
    !model.isExhausted(state) && model.onTable(state) && state[passed[model.side]] === 0;

  /** The model whose first Action was chosen while it was being picked, which spares choosing it again. */
  let willing: Fighter | undefined;
  const alternation = new Alternation(battle, {
    canActivate,
    hangsBack(state, model) {
      willing = menus[model.index].plan(state) ? model : undefined;
      return willing === undefined;
    },
    begin(state, dice, model) {
      // Whatever happens at the start of its Turn comes after the choice, and may have spoilt it.
      const planned = model === willing && !starts[model.index].heard;
      willing = undefined;
      if (planned) menus[model.index].follow(state, dice);
    },
    canAct: (state, model) => budgets[model.index].canAct(state) && state[passed[model.side]] === 0,
    end(state, dice, model) {
      // A Turn needs an Action, so a side cannot stall: to make none is to pass.
      if (state[turn.actions] === 0 && canActivate(state, model)) pass(state, dice, model);
      turn.end(state);
      return undefined;
    },
    passes: dropOut,
  });

  const start: Phase = (state, dice) => {
    const earned = state[firstOut];
    const side = battle.startIsGiven ? battle.givenStart(dice) : earned === NOBODY ? battle.rollOff(dice) : earned;
    const why = battle.startIsGiven || earned === NOBODY ? '' : ', having finished the last Round first';
    dice.story?.say(`${battle.sideName(side)} takes the first Turn${why}.`);
    state[alternation.side] = side;
    state[firstOut] = NOBODY;
  };
  const rest = endRound.compile(world, {});
  const end: Phase = (state, dice) => {
    dice.story?.heading(`End of Round ${state[battle.round]}`);
    rest(state, dice);
    state[passed[0]] = state[passed[1]] = 0;
  };

  return {
    round: [start, alternation.play, end],
    verdict: (state) => battle.lostLess(state, (now, model) => now[model.removed] / forces[model.side].length),
  };
}
