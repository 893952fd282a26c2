import type { State } from '../../core/state.js';
import type { Dice } from '../../dice/dice.js';
import type { Combatant } from '../combatant.js';
import type { Written } from '../game.js';
import type { Battle } from './battle.js';
import type { Play } from './play.js';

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
  /** The side that wins, or `NOBODY`, when both sides are still fighting at the limit, or neither is. */
  verdict(state: State): number;
  /** Settles what hangs on the result, such as captives. */
  aftermath?(state: State, dice: Dice, winner: number): void;
}

/** A word for the conditions of tactics, which can look at the actor, the play and its target together. */
export interface Cue<F> {
  readonly id: string;
  readonly kind: 'flag' | 'count' | 'real';
  readonly meaning: string;
  /** It never looks at the target, so it can be asked before one is sought. */
  readonly ofActor?: boolean;
  /** A number if it never changes, which can spare a whole line. There is no play while a condition is only being checked. */
  of(actor: F, play: Play<F> | undefined): number | ((state: State, target: F) => number);
}

/** A list of tactics that comes with the game, and that a scenario can ask for by name. */
export interface ReadyTactics {
  readonly summary: string;
  /** As a scenario would write them. A bare name stands for the lines of that list. */
  readonly lines: readonly (Written | string)[];
}

/** What a game supplies so that it can be fought as a battle. */
export interface BattleRules<F extends Combatant<F>> {
  /** The usual limit. */
  readonly rounds: number;
  /** By name; `default` is for whoever is given none. */
  readonly tactics: Readonly<Record<string, ReadyTactics>> & { readonly default: ReadyTactics };
  readonly cues: readonly Cue<F>[];
  /** The measures of each side to report when a scenario names no metrics. */
  readonly defaultMeasures: readonly string[];
  /** The measures of what outlasts a battle, such as captives, which `worth` shows beside the wins. */
  readonly lastingMeasures?: readonly string[];
  /** How much more it would take to remove it. The weakest target has least. */
  vigour(fighter: F): (state: State) => number;
  /** How much harm it could do to `victim` in a round. The most dangerous target has most. */
  threat(fighter: F, victim: F): (state: State) => number;
  /** Called once, when every fighter is mustered. It may throw `Forbidden`. */
  turns(battle: Battle<F>): Turns;
}
