// What the page and the server say to each other. The two ship together, so none of it is public.
import type { Problem } from '../core/errors.js';
import type { Json } from '../core/types.js';

export type { Json, Problem };

/** Ids and list positions, as a dotted path would give them. */
export type Address = string[];

export interface Source {
  /** Below the served folder, with forward slashes. An unsaved scenario has one too, for its includes. */
  file: string;
  text: string;
  /** The scenario's game file, as it is in the page. */
  game?: { file: string; text: string };
}

export interface Listed {
  key: string;
  title: string;
  /** A file's path, or an example's game. */
  group: string;
}

export interface Home {
  folder: string;
  /** The file that was named on the command line. */
  start?: string;
  files: Listed[];
  /** The folder has more files than are listed. */
  more: boolean;
  examples: Listed[];
  games: Listed[];
}

export interface Opened extends Source {
  /** A digest of the file on disk. Absent if there is no such file yet. */
  version?: string;
}

export type Change =
  | { op: 'set'; address: Address; value: Json }
  /** Text from a box that may hold a number, a list or words. */
  | { op: 'type'; address: Address; text: string }
  | { op: 'remove'; address: Address }
  /** To the end of a list, or under a new name. */
  | { op: 'add'; address: Address; value: Json; name?: string }
  | { op: 'move'; address: Address; by: number }
  | { op: 'rename'; address: Address; name: string }
  | { op: 'sweep'; axis: string; values: Json }
  | { op: 'unsweep'; axis: string }
  | { op: 'pool'; axis: string; pooled: boolean };

/** The first of these lists of changes that leaves the scenario sound is made. If none does, nothing is. */
export interface Ways {
  op: 'try';
  ways: Change[][];
}

export interface Choice {
  value: string;
  label: string;
  meaning?: string;
  /** Choosing it sets this in place of all that holds the control. */
  whole?: Json;
  /** It is followed by a number, as a trait may be. */
  x?: { min: number; max: number; meaning: string };
}

export interface Control {
  kind: 'control';
  address: Address;
  label: string;
  meaning: string;
  /** `words` is kept as text, and `text` is read as a value. `several` is a list, and `traits` one with numbers. */
  input: 'number' | 'flag' | 'choice' | 'words' | 'text' | 'point' | 'several' | 'traits';
  value: Json;
  /** It is written here, so it can be put back to what a profile or the game gives. */
  own: boolean;
  whole?: boolean;
  min?: number;
  max?: number;
  choices?: Choice[];
  hint?: string;
  /** It is one key of a record, which is written whole. */
  within?: { key: string; of: { [key: string]: Json } };
  disputed?: boolean;
  /** It is written nowhere and seldom wanted, so it waits behind "more". */
  spare?: boolean;
  /** It in words, with whose it is. */
  about?: string;
  /** What one click would sweep: the value itself, or each of its parts. */
  sweeps?: { label: string; axis: string; values: Json }[];
  /** The axes that set it. */
  swept?: string[];
  /** The other variants that set it. */
  variants?: string[];
  problems?: string[];
}

export interface Group {
  kind: 'group';
  address: Address;
  title: string;
  summary?: string;
  children: Part[];
  removable?: boolean;
  renamable?: boolean;
  /** Its place in a list, and the list's length. */
  place?: [index: number, of: number];
  /** It starts closed. */
  folded?: boolean;
  adders?: Adder[];
  variants?: string[];
  problems?: string[];
}

export interface Adder {
  label: string;
  /** It sets the address, in place of adding to it. */
  sets?: boolean;
  /** What it takes the place of. */
  removes?: Address;
  address: Address;
  /** The new thing needs a name: this one, unless its option has one or the user gives one. */
  name?: string;
  options: Option[];
}

export interface Option {
  label: string;
  meaning?: string;
  value: Json;
  /** Other forms of it, for where the rules refuse that one. */
  others?: Json[];
  name?: string;
  /** What it would do nothing without. */
  with?: Change[];
}

export type Part = Control | Group;

export interface AxisView {
  name: string;
  label: string;
  /** "2, 3, 4" or "4 to 24 by 4". */
  values: string;
  /** Its points are named, and each sets several paths. */
  named: boolean;
  pooled: boolean;
  problems?: string[];
}

export type Point = [x: number, y: number];

export interface Thing {
  kind: 'fighter' | 'wall' | 'piece' | 'zone' | 'objective';
  name: string;
  /** The class that colours it. */
  look: string;
  /** Absent if it cannot be moved. */
  address?: Address;
  /** By key under that address. */
  points: Record<string, Point>;
  radius: number;
  models?: Point[];
  note?: string;
}

export interface TableView {
  size?: Point;
  /** The lowest first. */
  things: Thing[];
  note?: string;
}

export interface Outline {
  game: string;
  title?: string;
  variants: string[];
  /** The variant that the forms show; absent for the scenario itself. */
  variant?: string;
  sections: { id: string; title: string; parts: Part[] }[];
  axes: AxisView[];
  table?: TableView;
  /** The form for `traits`, and the sides for `worth`. Absent where the command has nothing to work on. */
  traits?: Part[];
  sides?: string[];
  hasTraits?: boolean;
  /** Those that `price` can be asked for. */
  missions?: string[];
}

/** Of a scenario that has no problem. */
export interface Facts {
  /** The ids of the rules that it plays by, the likeliest subjects first. */
  inPlay: string[];
  axes: { name: string; label: string; values: string[] }[];
  metrics: { name: string; label: string; kind: string }[];
  baseline: string;
}

export interface Checked {
  text: string;
  /** `file` is below the served folder, and absent from those in the text itself. */
  problems: Problem[];
  /** Absent if too little could be read for forms. */
  outline?: Outline;
  facts?: Facts;
  /** What the changes took away besides what was asked. */
  notice?: string;
  /** The other files that it draws on, and their stamp when it was read. */
  drawsOn?: { files: string[]; stamp: string };
  gameFile?: string;
}

/** What came of adding rosters. */
export interface Added {
  /** The files that hold them, those that they take the place of, and all that the scenario should now include. */
  include: string[];
  replaced: string[];
  all: string[];
  fighters: string[];
  weapons: string[];
  remarks: string[];
}

/** Which trial to tell. */
export interface Trial {
  variant: string;
  at: Record<string, Json>;
  where?: string;
  /** Counted from 1. */
  from?: number;
}

export interface Difference {
  text: string;
  /** 0 where the interval holds no change. */
  sign: number;
}

export interface Bar {
  label: string;
  /** As a chart names it. */
  case: string;
  /** The sweep point, where rows are grouped by it. */
  group?: string;
  series: number;
  text: string;
  /** As shares of the bar's track: zero, the mean, the ends of its interval, and the pinned mean. */
  track?: { zero: number; mean: number; low: number; high: number; pinned?: number };
  change?: Difference;
  pinned?: Difference & { was: string };
  trial?: Trial;
}

export interface Histogram {
  metric: string;
  case: string;
  series: number;
  columns: { label: string; share: number; tip: string; trial?: Trial }[];
}

export interface Figures {
  metric: string;
  meaning?: string;
  /** The rows are the metrics of one case, and not the cases of one metric. */
  byMetric: boolean;
  bars: Bar[];
  /** The headings of the figures, and of their changes against the baseline. */
  unit: string;
  changeTitle?: string;
  histograms: Histogram[];
  findings: string[];
  warnings: string[];
  notes: string[];
  trials: number;
}

export interface Drawing {
  title: string;
  subtitle: string;
  svg: string;
}

export type RunEvent =
  /** `result` names the figures on the server, for their charts and files. */
  | { kind: 'figures'; result: string; done: boolean; share?: number }
  | { kind: 'progress'; share: number }
  | { kind: 'study'; result: string; best?: number }
  | { kind: 'failed'; message: string };

export interface Told {
  title: string;
  trial: number;
  parts: { heading: string; lines: string[] }[];
  /** Markup, to watch it on the table. */
  film?: string;
}

export interface Report {
  title: string;
  html: string;
  files: string[];
}
