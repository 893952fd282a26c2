import type { BattleRules, Phase } from '../../../engine/rules/battle.js';
import { plainAttacksOf } from '../actions/attack.js';
import { gaits } from '../core-rules.js';
import type { Fighter } from '../fighter.js';
import { damageTaken } from '../measures.js';
import { LOCATIONS, VITALS } from '../status/locations.js';
import { roundEnder } from '../status/turn.js';
import { cues } from './cues.js';
import { Cycles } from './cycles.js';
import { TurnOrder } from './initiative.js';
import { awaitLastActions } from './last-action.js';
import { tactics } from './tactics.js';
import training from './training.json' with { type: 'json' };

export const battle: BattleRules<Fighter> = {
  rounds: 10,
  tactics,
  training,
  cues,
  defaultMeasures: ['hits', 'effects-won', 'damage-dealt', 'out-of-action'],
  lastingMeasures: ['dead', 'luck-points', 'magic-points'],
  vigour: (fighter) => (state) => {
    let least = Infinity;
    for (let at = 0; at < LOCATIONS.length; at++)
      if ((VITALS >> at) & 1) least = Math.min(least, state[fighter.hitPoints[at]] + state[fighter.armour[at]]);
    return least;
  },
  harm: (_attacker, victim) => {
    const taken = damageTaken.of(victim);
    return (now, before) => now[taken] - before[taken];
  },
  threat(fighter, victim) {
    const attacks = plainAttacksOf(fighter);
    return (state) => {
      let most = 0;
      for (let i = 0; i < attacks.length; i++)
        if (!attacks[i].hindered(state, victim)) most = Math.max(most, attacks[i].promise(state, victim));
      return most * fighter.keys.actionPoints;
    };
  },

  mobility(fighter) {
    const { movement } = fighter.keys;
    return { round: movement, strike: movement + 2, unopposed: movement * fighter.world.knobs(gaits, fighter).run };
  },
  followsUp: (fighter) => (state) => state[fighter.actionPoints] >= 2,
  missions: {
    summary: 'Assumed: the side with more fighters near an objective holds it, and anyone can carry one, at no cost.',
    table: [30, 20],
  },
  turns(fight) {
    const { world } = fight;
    const order = new TurnOrder(fight);
    const closeRound = roundEnder(world);
    awaitLastActions(world);
    const endOfRound: Phase = (state, dice) => {
      dice.story?.heading(`End of round ${state[fight.round]}`);
      closeRound(state, dice);
    };
    return {
      opening: order.opening(),
      round: [order.openRound, new Cycles(fight, order).play, endOfRound],
      verdict: (state) =>
        fight.lostLess(state, (end, each) => Number(!each.isFighting(end)) / fight.forces[each.side].length),
    };
  },
};
