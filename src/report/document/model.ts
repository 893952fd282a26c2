import type { TopLevelSpec } from 'vega-lite';

/** What a command has to say, free of any format. Every string is plain text: the renderers escape it. */
export interface Document {
  title: string;
  blocks: Block[];
}

export type Block =
  | { kind: 'heading'; level: 2 | 3; text: string }
  | { kind: 'paragraph'; text: string; quiet?: boolean }
  | { kind: 'list'; items: string[]; tone?: 'highlight' | 'warning' }
  | ({ kind: 'table' } & Table)
  | ({ kind: 'chart' } & Chart)
  | ({ kind: 'film' } & Film)
  | { kind: 'preformatted'; text: string };

export interface Table {
  columns: Column[];
  rows: string[][];
  /** For each row, the folder of the report that its first cell leads to, as names below this document's. */
  links?: string[][];
}

export interface Column {
  title: string;
  /** Figures are set to the right and never wrapped. */
  figures?: boolean;
}

export interface Chart {
  /** The stem of its files: lower-case letters, digits and hyphens, unique in the document. */
  name: string;
  title: string;
  spec: TopLevelSpec;
}

/** A trial to step through, which only a page can show. */
export interface Film {
  title: string;
  /** The width and height of the drawing. */
  frame: readonly [number, number];
  /** Lowest first. Each is markup, with users' text escaped, and shows from one scene up to another. */
  layers: { svg: string; from: number; to: number }[];
  scenes: { heading: string; lines: readonly string[] }[];
}
