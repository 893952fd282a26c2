import type { Path } from '../../core/errors.js';
import type { Point } from '../../language/fields.js';
import type { TerrainEntry } from '../table/terrain.js';
import type { GameSheet } from './game-sheet.js';
import type { HouseRuleEntry } from './house-entry.js';
import type { MissionEntry } from './mission.js';
import type { Training } from './training.js';

/** Values by their name in code (`missDamage`), as their fields read them. */
export type Keys = Readonly<Record<string, unknown>>;

/** The knobs that a scenario sets, by rule id. The rest keep their defaults. */
export type KnobSettings = Readonly<Record<string, Keys>>;

/** One case, with every name resolved and every value read. It is plain JSON, so it can go to any worker. */
export interface Setup {
  /** A built-in game's id, a plug-in's `source`, or `DATA_GAME` beside a `sheet`. */
  readonly game: string;
  readonly sheet?: GameSheet;
  readonly rules: KnobSettings;
  readonly houseRules?: readonly HouseRuleEntry[];
  /** Those that a fighter carries or a step names. */
  readonly weapons: readonly WeaponEntry[];
  readonly fighters: readonly FighterEntry[];
  readonly steps: readonly ScriptEntry[];
  /** In place of steps. */
  readonly battle?: BattleEntry;
  readonly mission?: MissionEntry;
  readonly terrain?: readonly TerrainEntry[];
  readonly metrics: readonly MetricEntry[];
  /** In place of fighters and steps, for a game that is only dice. */
  readonly rolls?: readonly RollEntry[];
  readonly pools?: readonly RollEntry[];
  readonly values?: readonly ValueEntry[];
}

interface Entry {
  /** Where it stands in the scenario, for messages. */
  readonly path: Path;
}

/** A weapon as a scenario gave it, with every value read. */
export interface WeaponEntry<K = Keys> extends Entry {
  readonly id: string;
  readonly name: string;
  readonly cost: number;
  /** The gun that it is part of, and how much of its cost is that gun's. */
  readonly partOf?: string;
  readonly sharedCost?: number;
  /** The game's own keys, with defaults filled in. */
  readonly keys: K;
}

/** A fighter as a scenario gave it, with every value read. */
export interface FighterEntry<K = Keys> extends WeaponEntry<K> {
  readonly side: string;
  /** The id of the entry whose `count` made it. */
  readonly squad?: string;
  readonly at: Point;
  /** The diameter. */
  readonly base: number;
  /** Weapon ids, in card order. */
  readonly weapons: readonly string[];
  readonly rules: KnobSettings;
}

export type ScriptEntry = StepEntry | LoopEntry;

export interface StepEntry extends Entry {
  readonly id?: string;
  /** A rule id. */
  readonly action: string;
  /** A fighter id; absent for a phase such as `end-round`. */
  readonly actor?: string;
  readonly when?: string;
  /** With defaults filled in. */
  readonly options: Keys;
}

export interface LoopEntry extends Entry {
  readonly repeat: number;
  readonly until?: string;
  readonly when?: string;
  readonly steps: readonly ScriptEntry[];
}

export interface BattleEntry extends Entry {
  readonly rounds: number;
  /** Who starts every round: a side's index, or a fresh coin. Without it, the game's own roll decides. */
  readonly first?: number | 'random';
  /** Its conditions are known to be sound, so only those that someone can use are compiled. */
  readonly checked?: boolean;
  /** Every fighter is in exactly one. */
  readonly tactics: readonly TacticsEntry[];
  readonly bans: readonly { readonly fighters: readonly string[]; readonly rules: readonly string[] }[];
  /** The sides that activate their fighters in file order. The player picks for any other. */
  readonly listed?: readonly string[];
  /** By side, what `steelyard learn` has taught its player. */
  readonly players?: Readonly<Record<string, Training>>;
  /** How lines that are left to the search are decided. */
  readonly search?: SearchEntry;
}

/** The name of the tactics that leave every choice to the player, and of the ready list that the others are built on. */
export const DEFAULT = 'default';
export const SIMPLE = 'simple';

/** The name of the tactics that leave every choice to the search, and the condition that leaves one line to it. */
export const BEST = 'best';

export function isSearched({ battle }: Pick<Setup, 'battle'>): boolean {
  if (!battle || battle.search?.method === 'habit') return false;
  return battle.tactics.some(({ fighters, lines }) => fighters.length > 0 && lines.some(({ best }) => best));
}

export const SEARCH_METHODS = ['auto', 'exact', 'rollouts'] as const;

export interface SearchEntry {
  /** Under `habit` nothing is searched: the battle goes as a rollout would. */
  readonly method: (typeof SEARCH_METHODS)[number] | 'habit';
  /** For one choice, and for all the trials of a case. */
  readonly rollouts: number;
  readonly mostRollouts: number;
  /** By side, the metric that it wants high, where the scenario names one. */
  readonly playFor: Readonly<Record<string, string>>;
  /** The id of a rule whose plays are to say what a condition could see of them. */
  readonly watched?: string;
}

export interface TacticsEntry {
  /** The side, squad or fighter that it was given for. */
  readonly owner: string;
  readonly fighters: readonly string[];
  readonly lines: readonly LineEntry[];
  /** Set where these are only some of those that it was given for, so a line that none of them can use is no mistake. */
  readonly isPart?: boolean;
}

export const TARGET_CHOICES = ['nearest', 'weakest', 'most-dangerous', 'most-caught', 'most-promising'] as const;

/** A list of ids allows only those fighters. */
export type TargetChoice = (typeof TARGET_CHOICES)[number] | readonly string[];

export interface LineEntry extends Entry {
  /** The id of an action or a reaction. */
  readonly rule: string;
  readonly when?: string;
  /** The search decides whether to use it, where `when` holds. */
  readonly best?: boolean;
  /** It is one of the player's options. These are conditions that the ready lists have for the rule, which it may heed. */
  readonly hints?: readonly string[];
  readonly target?: TargetChoice;
  readonly options: Keys;
  /** The line in a few words, for results. */
  readonly label: string;
  /** As a scenario would write it. */
  readonly written: Keys;
  /** The ready-made list that it came from. */
  readonly list?: string;
}

export interface RollEntry extends Entry {
  readonly id: string;
  /** Dice notation. */
  readonly text: string;
}

export interface ValueEntry extends Entry {
  readonly id: string;
  readonly value: number;
}

export interface MetricEntry extends Entry {
  readonly name: string;
  readonly of: string;
  readonly given?: string;
  readonly per?: string;
  readonly title?: string;
}
