import { once } from '../../core/once.js';
import type { Slot, State } from '../../core/state.js';
import type { Any } from '../../core/types.js';
import type { Dice, Step } from '../../dice/dice.js';
import type { Combatant } from './combatant.js';
import type { Cue } from './cues.js';
import type { Written } from './game.js';
import { type Mission, type MissionRules, USUAL_MISSION_RULES } from './mission.js';
import type { Rule } from './rule.js';
import type { BattleEntry } from './setup.js';
import type { Training } from './training.js';
import type { World } from './world.js';

/** In place of a side's index. */
export const NOBODY = -1;

/**
 * A part of a round. It is run again for as long as it gives true. Between runs the whole position must be in the
 * state, and the exact solver merges there, so a run should be small: one roll-off, one action.
 */
// biome-ignore lint/suspicious/noConfusingVoidType: most phases run once, and give nothing
export type Phase = (state: State, dice: Dice) => boolean | void;

/** One battle's sequence of play. It ends as soon as a side has nobody fighting. */
export interface Turns {
  /** Once, before the first round. */
  readonly opening?: readonly Phase[];
  readonly round: readonly Phase[];
  /** The side that wins, or `NOBODY`, when no mission decides, and both sides are still fighting at the limit or neither is. */
  verdict(state: State): number;
  /** Settles what hangs on the result, such as captives. */
  aftermath?(state: State, dice: Dice, winner: number): void;
}

/** A list of tactics that comes with the game, and that a scenario can ask for by name. */
export interface ReadyTactics {
  readonly summary: string;
  /** As a scenario would write them. A bare name stands for the lines of that list. */
  readonly lines: readonly (Written | string)[];
}

export type Harm = (now: State, before: State) => number;

export interface Mobility {
  /** In a whole round of moving. */
  readonly round: number;
  /** The widest gap from which it can close and strike, hand to hand, in one activation. */
  readonly strike: number;
  /** In a round with no enemy left, and the same with a load, where those differ. */
  readonly unopposed?: number;
  readonly laden?: number;
}

export const mobilityOf = once((fighter: Combatant<Any>): Mobility => {
  const { mobility, missions = USUAL_MISSION_RULES } = fighter.world.game.battle as BattleRules<Any>;
  return mobility?.(fighter) ?? { round: missions.table[0] / 4, strike: missions.table[0] / 6 };
});

/** What a game supplies so that it can be fought as a battle. */
export interface BattleRules<F extends Combatant<F>> {
  /** The usual limit. */
  readonly rounds: number;
  /** By name. The plain one that others are built on is `simple`, or else `default`. */
  readonly tactics: Readonly<Record<string, ReadyTactics>>;
  /** The player's weights for this game, in place of the general ones. */
  readonly training?: Training;
  /** By name, optional rules. The player uses those of a pack only when the tactics name it in place of `default`. */
  readonly packs?: Readonly<Record<string, readonly Rule[]>>;
  readonly cues?: readonly Cue<F>[];
  /** The measures of each side to report when a scenario names no metrics. */
  readonly defaultMeasures: readonly string[];
  /** The measures of what outlasts a battle, such as captives, which `worth` shows beside the wins. */
  readonly lastingMeasures?: readonly string[];
  /** How much more it would take to remove it. The weakest target has least. */
  vigour(fighter: F): (state: State) => number;
  /** What an attack has done to its victim, for estimates. It may read counters. By default, the vigour lost. */
  harm?(attacker: F, victim: F): Harm;
  /** That harm is a share of what the victim had left, and is not in points of vigour. */
  readonly harmIsShare?: boolean;
  /** How much harm it could do to `victim` in a round. The most dangerous target has most. By default, that of its best play. */
  threat?(fighter: F, victim: F): (state: State) => number;
  /** How far it can go. By default, a quarter of the table in a round. */
  mobility?(fighter: F): Mobility;
  /** Whether it has enough left, as it acts, to move and then attack. By default, until it has acted. */
  followsUp?(fighter: F): (state: State) => boolean;
  readonly missions?: MissionRules<F>;
  /** Called once, when every fighter is mustered. It may throw `Forbidden`. */
  turns(battle: Battle<F>): Turns;
}

/** One battle, as its game's rules see it. */
export interface Battle<F extends Combatant<F>> {
  readonly world: World<F>;
  readonly entry: BattleEntry;
  readonly rules: BattleRules<F>;
  readonly mission: Mission<F> | undefined;
  /** From 1; 0 before the first round. */
  readonly round: Slot;
  /** A side's index once it has won. */
  readonly winner: Slot;
  /** 1 if the round limit ended it. */
  readonly cutOff: Slot;
  /** Each side's fighters, in file order. Filled once everyone is mustered. */
  readonly forces: F[][];
  /** Set by the game's turn order. It ends the activation under way, if any, when a side has nobody left fighting. */
  endActivation: Step | undefined;
  /** Set by the game's turn order: whether the fighter is yet to act in this round. By default, everyone is. */
  isToAct: (state: State, fighter: F) => boolean;
  /** Whether the scenario says who starts each round, in place of the game's own roll. */
  readonly startIsGiven: boolean;
  /** The side that starts this round, where the scenario says. */
  givenStart(dice: Dice): number;
  /** A side, by a fair coin. */
  rollOff(dice: Dice): number;
  sideName(side: number): string;
  /** Whether a side has nobody left fighting. */
  isDecided(state: State): boolean;
  /** The side that has lost less, or `NOBODY`. `lost` gives what one fighter's losses count for. */
  lostLess(state: State, lost: (state: State, fighter: F) => number): number;
}
