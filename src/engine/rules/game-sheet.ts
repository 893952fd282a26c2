import type { Point } from '../../language/fields.js';
import type { Expression, HouseRuleEntry } from './house-entry.js';

/** In place of a game's id in a case that brings its game with it. */
export const DATA_GAME = 'data';

/** One key of a card. With no default, every card must give it. */
export interface KeyEntry {
  readonly type: 'whole' | 'distance' | 'flag';
  readonly meaning: string;
  /** Text is dice. */
  readonly default?: number | string | boolean;
  readonly min: number;
  readonly max: number;
  readonly dash?: number;
}

/** A number, or the key of the fighter's card that gives it. */
export type Size = number | string;

/** A game file, read and checked, with every default filled in. It is plain JSON, and travels with each case. */
export interface GameSheet {
  readonly id: string;
  readonly name: string;
  /** Keys are by their names in code. */
  readonly fighter: Readonly<Record<string, KeyEntry>>;
  readonly weapon: Readonly<Record<string, KeyEntry>>;
  readonly keywords: readonly string[];
  /** The damage that removes one model. */
  readonly health: Size;
  /** A budget is made whole in every round, and a resource never is. */
  readonly budget: Readonly<Record<string, Size>>;
  readonly resources: Readonly<Record<string, Size>>;
  /** By each cost as it is written, what it takes from those. */
  readonly costs: Readonly<Record<string, Readonly<Record<string, number>>>>;
  readonly turns: 'alternate' | 'side by side' | 'initiative';
  readonly initiative?: Expression;
  readonly rollOff: 'once' | 'each round';
  /** For each, the budgets that are spent in it. */
  readonly phases: readonly (readonly string[])[];
  readonly rounds: number;
  readonly ties: 'draw' | 'losses';
  readonly table: Point;
  /** Its actions, reactions, traits and other rules. */
  readonly rules: readonly HouseRuleEntry[];
}
