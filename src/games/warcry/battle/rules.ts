import { Alternation } from '../../../engine/battle/alternation.js';
import type { Battle } from '../../../engine/rules/battle.js';
import { type BattleRules, NOBODY, type Turns } from '../../../engine/rules/battle.js';
import { inspiredOf } from '../abilities/inspiring-presence.js';
import { ABILITIES } from '../abilities/list.js';
import { attacksOf, bestMeanDamage } from '../actions/attack.js';
import type { Fighter } from '../fighter.js';
import { ACTIVATED, WAITING } from '../fighter-keys.js';
import { cues } from './cues.js';
import { initiativePhases } from './initiative.js';
import { SIZES, setsOf } from './sets.js';
import { tactics } from './tactics.js';
import training from './training.json' with { type: 'json' };

export const battle: BattleRules<Fighter> = {
  rounds: 4,
  tactics,
  training,
  cues,
  defaultMeasures: ['damage-rolled', 'damage-dealt', 'damage-wasted'],
  vigour: (fighter) => (state) => state[fighter.woundsLeft],
  harm:
    ({ damageRolled }) =>
    (now, before) =>
      now[damageRolled] - before[damageRolled],
  threat(fighter, victim) {
    const attacks = attacksOf(fighter);
    return (state) => bestMeanDamage(state, attacks, victim) * fighter.actions;
  },
  mobility: ({ move, actions, engagementRange, burdened }) => ({
    laden: actions * burdened(move),
    round: actions * move,
    strike: (actions - 1) * move + engagementRange,
  }),
  followsUp: (fighter) => (state) => state[fighter.actionsLeft] >= 2,
  missions: {
    summary:
      'A side takes an objective by having more fighters near it at the end of a round, and keeps it until the other does. See treasure for carrying.',
    table: [30, 22],
    staysHeld: true,
    mayCarry: ({ entry: { keys } }) => !keys.runemarks.includes('beast') && !keys.runemarks.includes('monster'),
    rank: ({ keys }) => Number((keys.runemarks as string[]).some((mark) => mark === 'hero' || mark === 'leader')),
  },
  turns,
};

function turns(battle: Battle<Fighter>): Turns {
  const { world } = battle;
  const { fighters, chooser } = world;
  const houseAbilities = world.game.houseRules?.some(({ cost }) => SIZES.some((size) => size === cost)) ?? false;
  const hasAbilities =
    houseAbilities || fighters.some((fighter) => ABILITIES.some((ability) => chooser.mayUse(fighter, ability)));
  const inspired = inspiredOf(world);
  const sets = setsOf(world);

  const combat = new Alternation(battle, {
    canActivate: (state, fighter) => state[fighter.status] !== ACTIVATED && fighter.onTable(state),
    hangsBack: (state, fighter) => state[fighter.status] === WAITING,
    // An ability may still follow the last action, but nothing follows a wait.
    canAct: (state, fighter) =>
      state[fighter.hasWaited] === 0 && (state[fighter.actionsLeft] > 0 || state[sets[fighter.side].largest] > 0),
    end(state, _dice, fighter) {
      fighter.endActivation(state);
      const next = state[inspired];
      state[inspired] = NOBODY;
      return next !== NOBODY && fighters[next].onTable(state) ? fighters[next] : undefined;
    },
  });

  // Points decide only if everyone has them: a fighter without any would otherwise be lost for nothing.
  const priced = fighters.every((fighter) => fighter.totalCost() > 0);
  const worth = fighters.map((fighter) => (priced ? fighter.totalCost() : 1));
  return {
    round: [
      ...initiativePhases(battle, combat.side, hasAbilities),
      combat.play,
      (state) => {
        for (let i = 0; i < fighters.length; i++) fighters[i].becomeReady(state);
        for (let side = 0; side < sets.length; side++) sets[side].clear(state);
      },
    ],
    verdict: (state) => battle.lostLess(state, (now, fighter) => (fighter.onTable(now) ? 0 : worth[fighter.index])),
  };
}
