import type { Json } from '../core/types.js';
import type { ToldPart } from '../dice/recorded.js';
import type { Picture } from '../engine/table/picture.js';
import type { Axis, MetricInfo, Ruling } from '../scenario/scenario.js';

export type { Axis, Json, MetricInfo, Picture, Ruling, ToldPart };

/** The shape of `results.json`. It holds no time, host, thread count or absolute path. */
export interface Results {
  format: 1;
  scenarios: ScenarioResult[];
  /** How many errors kept scenarios out of these results. Absent if there were none. */
  errors?: number;
}

export type Interval = [low: number, high: number];
export type Method = 'monte-carlo' | 'exact';

/** What any study of one scenario says of it. */
export type About = Pick<ScenarioResult, 'id' | 'title' | 'game' | 'caveat' | 'decided-by' | 'seed'>;

export interface ScenarioResult {
  /** The file's path below the folder that was given, less the extension. */
  id: string;
  title: string;
  description?: string;
  game: string;
  /** What every reader of this game's results must know. */
  caveat?: string;
  /** For a battle, a sentence: the mission that decides it, or that there is none. */
  'decided-by'?: string;
  seed: string;
  /** The generator, when it is not the default. */
  rng?: string;
  /** In file order. A scenario without variants has one, named `default`. */
  variants: string[];
  baseline: string;
  /** The swept axes that tell cases apart, in file order. */
  axes: Axis[];
  /** The axes that were pooled into each case. */
  'averaged-over': Axis[];
  /** What each metric is, in file order. */
  metrics: MetricInfo[];
  /** The knobs that bear on the scenario: changed ones first, then disputed readings left at their default. */
  rulings: Ruling[];
  warnings: string[];
  /** In variant order, then sweep order, the last axis fastest. */
  cases: CaseResult[];
  /** One trial of one case, told die by die. */
  example?: ToldTrial;
}

export interface ToldTrial {
  variant: string;
  parameters: Record<string, Json>;
  /** Counted from 1. */
  trial: number;
  parts: ToldPart[];
  /** The trial went on past what is told. */
  'cut-short'?: boolean;
  /** Each metric's value in this trial; null where its `given` was not met. */
  metrics: Record<string, number | null>;
  /** For a ratio, what that value is set against. */
  per?: Record<string, number>;
  /** The table at the start, after each round and at the end. Only `replay` gives them. */
  pictures?: Picture[];
  /** The whole trial with its table, to be watched. The example of a battle has it. */
  reel?: Reel;
}

export interface Reel {
  start: Picture;
  scenes: Scene[];
}

/** One part of a trial, and whatever it changed on the table. */
export interface Scene extends ToldPart, Partial<Pick<Picture, 'markers' | 'points' | 'terrain'>> {
  /** By their place in `start`. */
  fighters?: Record<number, Picture['fighters'][number]>;
}

export interface CaseResult {
  variant: string;
  /** This case's value on each axis. */
  parameters: Record<string, Json>;
  /** Why the rules forbid this case. It then has no method and no metrics. */
  illegal?: string;
  method?: Method;
  /** Absent from exact cases. */
  trials?: number;
  /** The half-width that was asked for, when that and not a count ended the sampling. */
  precision?: number;
  /** The cap on trials was hit before that precision was reached. */
  capped?: boolean;
  /** The chance that an exact case left unexplored. */
  'cut-off'?: number;
  metrics: Record<string, MetricResult>;
  steps?: StepResult[];
  /** These two are for a battle. */
  tactics?: LineUse[];
  standing?: Standing[];
  /** Under a mission, each side's mean victory points: at the start, and after each round. */
  points?: Omit<Standing, 'fighter'>[];
  /** For each side that leaves choices to the search. */
  search?: SearchUse[];
}

export interface SearchUse {
  side: string;
  /** The expression that it wants high. */
  'plays-for': string;
  method: 'solved' | 'rollouts';
  /** The size of the solved battle, or else what one choice may spend. */
  positions?: number;
  'rollouts-a-choice'?: number;
  /** In a battle, on average: the choices that it weighed, those at which it left its habit, and the rollouts for them. */
  choices: number;
  departures: number;
  rollouts: number;
}

export interface LineUse {
  /** The side, squad or fighter whose list it is in. */
  owner: string;
  /** Its place in that list, from 1. */
  line: number;
  label: string;
  /** The ready-made list that it came from. */
  list?: string;
  /** How often it is used in a battle, on average. */
  uses: number;
}

export interface Standing {
  fighter: string;
  side: string;
  /** Its mean number of models in the fight: at the start, and after each round. A battle that is over stays as it ended. */
  'by-round': number[];
}

export interface Estimate {
  mean: number;
  /** 95%. In an exact case both ends are the mean. */
  interval: Interval;
}

/** The figures are null when no trial met the metric's `given`, or its `per` came to 0. An exact ratio has no `sd`. */
export interface MetricResult {
  mean: number | null;
  sd: number | null;
  interval: Interval | null;
  /** For a sampled ratio, what its `per` came to over all the trials. */
  'per-total'?: number;
  /** Against the baseline variant at the same sweep point, paired trial by trial. */
  change?: Estimate;
  /** The smallest value that this percentage of trials does not exceed. */
  quantiles?: Record<'5' | '25' | '50' | '75' | '95', number>;
  /** Every value that occurred, ascending. */
  distribution: Outcome[];
}

export interface Outcome {
  value: number;
  probability: number;
  /** The chance of this value or a greater one. */
  'at-least': number;
  /** Absent from exact cases. */
  count?: number;
}

export interface StepResult {
  /** The step's id, or its place in the script: `2`, or `3.1` inside a loop. */
  step: string;
  /** Who does what: "ganger: shoot". */
  label: string;
  /** How often a trial came to this step, on average. */
  reached: number;
  /** The share of those times that it was skipped. */
  'skip-rate': number;
  /** Why, the commonest first; the rates add up to the skip rate. */
  skips: { reason: string; rate: number }[];
}
