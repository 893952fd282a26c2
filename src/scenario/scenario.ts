import type { Problem } from '../core/errors.js';
import type { Json } from '../core/types.js';
import type { Game } from '../engine/rules/game.js';
import type { Setup } from '../engine/rules/setup.js';
import type { Place } from '../files/tree.js';
import type { Study } from './traits/study.js';

/** A scenario file, read, checked and expanded. Every legal case is known to compile. */
export interface Scenario {
  /** The file's path below the folder that was given, less the extension. */
  id: string;
  /** As the user named it, for messages. */
  file: string;
  /** What its reports know it by: that file, or for an object its game and title in angle brackets. */
  origin: string;
  /** That file, and its includes and plug-in. */
  sources: string[];
  title: string;
  description?: string;
  game: Game;
  /** These three are absent unless the file gives them. */
  seed?: string;
  trials?: number;
  precision?: number;
  /** In file order. A file without variants has one, named `default`. */
  variants: string[];
  baseline: string;
  axes: Axis[];
  averagedOver: Axis[];
  /** The same in every case. */
  metrics: MetricInfo[];
  expectations: Expectation[];
  /** The lines of `expect` that cannot be read. There are none unless it was read with `keepGoodLines`. */
  badLines: readonly Problem[];
  rulings: Ruling[];
  warnings: string[];
  /** Those of the warnings that are about a setting of its own which reaches nothing, with their places. */
  idle: Problem[];
  contrasts: Contrast[];
  /** In variant order, then sweep order, the last axis fastest. */
  cases: Case[];
  /** Its `traits:` section. */
  study?: Study;
}

/** One variant at one point of the sweep. */
export interface Case {
  variant: string;
  parameters: Record<string, Json>;
  /** One, or one for each point of the axes that are averaged over. None if the case is illegal. */
  setups: Setup[];
  /** Why the rules forbid it. */
  illegal?: string;
}

/** What one line of a variant, of the sweep or of `--set` does to the cases that it is part of. */
export interface Contrast {
  path: string;
  place: Place | undefined;
  /** Each such case with the line, and without it unless it cannot then be read. */
  pairs(): Iterable<[Setup, Setup | undefined]>;
}

export interface Axis {
  /** A dotted path, or the name of a named axis. */
  name: string;
  values: Json[];
}

export interface MetricInfo {
  name: string;
  /** A flag is 0 or 1, so its mean is a chance. A ratio (`per`) has no distribution. */
  kind: 'flag' | 'count' | 'ratio';
  meaning?: string;
  /** What a variant does when this flag is 1, for a sentence: "removes juve". */
  phrase?: string;
  /** The heading that the scenario gives its chart. */
  title?: string;
  /** The condition that a trial must meet to be counted. */
  given?: string;
}

/** One line of `expect`: limits on a metric's mean. It has at least one. */
export interface Expectation {
  /** Its place in the list, from 1. */
  number: number;
  /** The name of one of the scenario's metrics. */
  metric: string;
  /** Absent when it holds for every variant. */
  variant?: string;
  /** The axes that narrow it, each with its values just as a case's `parameters` give them. */
  where: Record<string, Json[]>;
  between?: [low: number, high: number];
  atLeast?: number;
  atMost?: number;
  /** These two compare with `against`, or else with the baseline. */
  change?: [low: number, high: number];
  ratio?: [low: number, high: number];
  against?: string;
  place: { file: string; line?: number; column?: number };
}

export interface Ruling {
  rule: string;
  knob: string;
  meaning: string;
  default: Json;
  /** Every value in force in some case: more than one when the knob is swept. */
  values: Json[];
  changed: boolean;
  /** Players read this rule in more than one way. */
  disputed: boolean;
  /** Present when only this fighter plays by it. */
  fighter?: string;
  /** Present when only these variants play by it. */
  variants?: string[];
}
