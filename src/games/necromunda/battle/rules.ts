import type { State } from '../../../core/state.js';
import type { Dice } from '../../../dice/dice.js';
import { Roll } from '../../../dice/roll.js';
import { Alternation } from '../../../engine/battle/alternation.js';
import type { Battle } from '../../../engine/rules/battle.js';
import { type BattleRules, NOBODY, type Phase, type Turns } from '../../../engine/rules/battle.js';
import { aftermath } from '../actions/end-battle.js';
import { endPhaseOf } from '../actions/end-round.js';
import { activation } from '../core-rules.js';
import { activationOf } from '../costs.js';
import { bottling } from '../end-phase/bottle.js';
import type { Fighter } from '../fighter.js';
import { damageTaken } from '../measures.js';
import { PACK } from '../pack/list.js';
import { compulsion, taunt } from '../pack/taunt.js';
import { forcedActivation, testNervesAfterActions } from '../status/activation.js';
import { arsenalOf } from './arsenal.js';
import { cues } from './cues.js';
import { tactics } from './tactics.js';
import training from './training.json' with { type: 'json' };

export const battle: BattleRules<Fighter> = {
  rounds: 6,
  tactics,
  training,
  packs: { pack: PACK },
  cues,
  defaultMeasures: ['hits', 'damage-dealt', 'out-of-action'],
  lastingMeasures: ['captured', 'weapons-lost', 'lasting-injuries'],
  // A Flesh Wound counts for a part of a Wound.
  vigour: (fighter) => (state) => state[fighter.woundsLeft] + fighter.toughness(state) / 10,
  harm: (_attacker, victim) => {
    const taken = damageTaken.of(victim);
    return (now, before) => now[taken] - before[taken];
  },
  threat(fighter, victim) {
    const arsenal = arsenalOf(fighter);
    const near = (state: State) => fighter.at.within(state, victim.at, 2 * fighter.pace(state));
    return (state) => Math.max(arsenal.shooting(state, victim), near(state) ? arsenal.fighting(state, victim) : 0);
  },
  mobility: ({ entry: { keys } }) => ({ round: 2 * keys.m, strike: keys.m + 2 }),
  followsUp({ world }) {
    const { actionsLeft } = activationOf(world);
    return (state) => state[actionsLeft] >= 2;
  },
  missions: {
    summary:
      'Assumed: the gang with more fighters near an objective holds it, leaving out the Broken and the Seriously Injured. Those also drop what they carry. A load does not slow a fighter.',
    table: [36, 24],
    counts: (state, { broken }) => state[broken] === 0,
    rank: ({ keys }) => ['none', 'champion', 'leader'].indexOf(keys.rank as string),
  },
  turns,
};

function turns(battle: Battle<Fighter>): Turns {
  const { world } = battle;
  const now = activationOf(world);
  const actions = world.fighters.map((fighter) => world.knobs(activation, fighter).actions);
  const forced = forcedActivation(world);
  const compel = world.uses(taunt) ? compulsion(world) : undefined;
  testNervesAfterActions(world);

  const alternation = new Alternation(battle, {
    canActivate: (state, fighter) => state[fighter.activated] === 0 && fighter.onTable(state),
    begin(state, dice, fighter) {
      state[fighter.activated] = 1;
      state[now.actionsLeft] = actions[fighter.index];
      forced?.(state, dice, fighter);
      compel?.(state, dice, fighter);
    },
    // Only a carrier has a free action to take once its own are spent.
    canAct: (state, fighter) =>
      (state[now.actionsLeft] > 0 || fighter.passenger(state) !== undefined) && now.survey(state, fighter),
    end(state, _dice, fighter) {
      now.end(state);
      state[fighter.aim] = state[fighter.activationLost] = 0;
      return undefined;
    },
  });

  const { begin, recover, rally } = endPhaseOf(world);
  const openEndPhase: Phase = (state, dice) => {
    dice.story?.heading(`End phase of round ${state[battle.round]}`);
    begin(state, dice);
  };
  return {
    round: [
      priority(battle, alternation),
      alternation.play,
      openEndPhase,
      bottling(world),
      recover,
      ...(rally ? [rally] : []),
    ],
    verdict: (state) => battle.lostLess(state, (end, each) => lossOf(end, each) / battle.forces[each.side].length),
    aftermath: aftermath(world),
  };
}

/** Whoever is out of the fight is lost. One whom a friend is carrying off counts for half, and a captive for double. */
function lossOf(state: State, fighter: Fighter): number {
  const carrier = fighter.carrier(state);
  if (carrier) return carrier.side === fighter.side ? 0.5 : 2;
  return fighter.isFighting(state) ? 0 : 1;
}

/** A tie goes to the side that lacked Priority, and in the first round is rolled again. */
function priority(battle: Battle<Fighter>, { side }: Alternation<Fighter>): Phase {
  const { layout, sides } = battle.world;
  const holder = layout.slot(NOBODY);
  const rolls = sides.map((name) => new Roll({ name: `Priority for side ${name}` }));
  const rollOff = (state: State, dice: Dice) => {
    const lead = dice.face(rolls[0]) - dice.face(rolls[1]);
    if (lead !== 0) return lead > 0 ? 0 : 1;
    return state[holder] === NOBODY ? NOBODY : 1 - state[holder];
  };
  return (state, dice) => {
    const first = battle.startIsGiven ? battle.givenStart(dice) : rollOff(state, dice);
    if (first === NOBODY) return true;
    dice.story?.say(`${battle.sideName(first)} has Priority.`);
    state[side] = first;
    if (!battle.startIsGiven) state[holder] = first;
    return false;
  };
}
