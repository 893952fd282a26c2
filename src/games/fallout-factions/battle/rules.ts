import type { State } from '../../../core/state.js';
import { Alternation } from '../../../engine/battle/alternation.js';
import type { Battle } from '../../../engine/rules/battle.js';
import { type BattleRules, NOBODY, type Phase, type Turns } from '../../../engine/rules/battle.js';
import { endRound } from '../actions/end-round.js';
import { getMoving } from '../actions/get-moving.js';
import { passesOf } from '../actions/pass.js';
import { turn, turnOf } from '../costs.js';
import type { Fighter } from '../fighter.js';
import { moveDistance } from '../hooks.js';
import { arsenalOf } from './arsenal.js';
import { cues, hasTwoActions } from './cues.js';
import { tactics } from './tactics.js';
import training from './training.json' with { type: 'json' };

/** What denying a model one Action counts for, where removing it counts for 1. */
const ACTION_DENIED = 0.15;

export const battle: BattleRules<Fighter> = {
  rounds: 3,
  tactics,
  training,
  cues,
  defaultMeasures: ['hits', 'damage-dealt', 'damage-wasted'],
  // The Damage that its remaining Injuries need, less a little for each Harm, which is worth a die against it.
  vigour: (model) => (state) => (model.health - state[model.injuries]) * model.endurance - state[model.harm] / 2,
  harmIsShare: true,
  // The share that it takes of what was left, so that fire is drawn to the hurt. Harm past the limit is an Injury.
  harm(_attacker, { injuries, harm, fatigue, usualHarmLimit, health }) {
    const left = (state: State) =>
      health - state[injuries] - Math.min(state[harm], usualHarmLimit) / (usualHarmLimit + 1);
    return (now, before) =>
      now[injuries] >= health ? 1 : 1 - left(now) / left(before) + ACTION_DENIED * (now[fatigue] - before[fatigue]);
  },
  threat(model, victim) {
    const arsenal = arsenalOf(model);
    return (state) => arsenal.threat(state, victim);
  },
  mobility(model) {
    const inches = model.world.knobs(getMoving, model).move + model.world.attached(model).figure(moveDistance).fixed;
    return { round: model.fatigueLimit * inches, strike: inches };
  },
  followsUp(model) {
    const read = hasTwoActions(model);
    return (state) => read(state) !== 0;
  },
  missions: {
    summary: 'Assumed: the crew with more models near an objective holds it, and any model can carry one, at no cost.',
    table: [36, 24],
  },
  turns,
};

function turns(battle: Battle<Fighter>): Turns {
  const { world, forces } = battle;
  const { fighters, chooser } = world;
  const now = turnOf(world);
  const { passed, firstOut, dropOut, pass } = passesOf(world);
  const mostActions = fighters.map((model) => world.knobs(turn, model).actions);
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
    canAct: (state, model) =>
      state[now.actions] < mostActions[model.index] && !model.isExhausted(state) && state[passed[model.side]] === 0,
    end(state, dice, model) {
      // A Turn needs an Action, so a side cannot stall: to make none is to pass.
      if (state[now.actions] === 0 && canActivate(state, model)) pass(state, dice, model);
      now.end(state);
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
    verdict: (state) => battle.lostLess(state, (end, model) => end[model.removed] / forces[model.side].length),
  };
}
