import type { Config, TopLevelSpec } from 'vega-lite';
import type { Unit } from '../../stats/figures.js';
import { distinct, printable, shortened, wrapped } from '../text.js';
import { textWidth } from './text-width.js';

export const PAPER = '#ffffff';
export const INK = '#1f2429';
export const QUIET = '#5b6570';
export const GRID = '#e2e6ea';
/** Okabe and Ito's colours, which stay apart in the common kinds of colour blindness, and a grey. */
export const COLOURS = ['#0072b2', '#e69f00', '#009e73', '#cc79a7', '#56b4e9', '#d55e00', '#8c8c8c'];
export const SHAPES = ['circle', 'square', 'triangle-up', 'diamond', 'cross', 'triangle-down', 'triangle-right'];

const TITLE_WIDTH = 620;
const LONGEST_LABEL = 34;

const CONFIG: Config = {
  // These fonts share their widths, so a layout holds whichever of them the reader has.
  font: 'Arimo, Liberation Sans, Arial, Helvetica, sans-serif',
  background: PAPER,
  padding: 12,
  view: { stroke: null },
  concat: { spacing: 32 },
  title: { anchor: 'start', color: INK, fontSize: 15, offset: 14, subtitleColor: QUIET, subtitleFontSize: 12 },
  axis: {
    domainColor: QUIET,
    tickColor: QUIET,
    gridColor: GRID,
    labelColor: INK,
    labelFontSize: 11,
    labelLimit: 400,
    maxExtent: 420,
    titleColor: QUIET,
    titleFontSize: 12,
    titleFontWeight: 'normal',
    titlePadding: 8,
  },
  legend: {
    orient: 'bottom',
    labelColor: INK,
    labelFontSize: 12,
    labelLimit: 400,
    titleColor: QUIET,
    titleFontSize: 12,
    titleFontWeight: 'normal',
    titleLimit: 600,
    columnPadding: 18,
  },
  header: { labelColor: INK, labelFontSize: 12, labelFontWeight: 'bold' },
};

export interface Heading {
  title: string;
  subtitle: string;
}

/** A whole Vega-Lite spec in the house style. Specs read only fields of fixed names: users' text is always data. */
export function themed({ title, subtitle }: Heading, body: object): TopLevelSpec {
  const lines = (text: string, size: number, bold: boolean) =>
    wrapped(shortened(printable(text), 300), TITLE_WIDTH, (line) => textWidth(line, size, bold));
  return {
    $schema: 'https://vega.github.io/schema/vega-lite/v6.json',
    title: { text: lines(title, 15, true), ...(subtitle && { subtitle: lines(subtitle, 12, false) }) },
    ...body,
    config: CONFIG,
  } as TopLevelSpec;
}

/** Names fit for an axis or a legend: short, printable and still different from each other. */
export function labels(names: string[], longest = LONGEST_LABEL): string[] {
  // Vega keeps some of its tables in plain objects, where a name like `constructor` is already taken.
  const safe = (name: string) => (name in Object.prototype ? `${name} ` : name);
  return distinct(names.map((name) => safe(shortened(printable(name), longest))));
}

export function axisTitle(name: string): string {
  return labels([name], 44)[0];
}

/** With no precision of its own, Vega takes one from the gap between ticks, and would label 2.5 as 3. */
export const NUMBER_FORMAT = ',.10~r';

/** An axis of figures. Chances are plotted as percentages, and so their changes as points. */
export function figureAxis(title: string, unit: Unit, isChange = false): object {
  const percent = unit === 'chance' && !isChange ? { labelExpr: "datum.label + '%'" } : {};
  return { title: axisTitle(title), grid: true, tickCount: 5, format: NUMBER_FORMAT, ...percent };
}

export function plotted(value: number, unit: Unit): number {
  return Number((unit === 'chance' ? value * 100 : value).toPrecision(10));
}

/** Colours the series of a chart, with a legend when there are several. */
export function seriesColour(series: string[]): object {
  const widest = Math.max(...series.map((name) => textWidth(name, 12)));
  const columns = Math.max(1, Math.floor(TITLE_WIDTH / (widest + 40)));
  const legend = series.length > 1 ? { title: null, columns, symbolOpacity: 1 } : null;
  return { field: 'series', type: 'nominal', scale: { domain: series, range: COLOURS }, legend };
}

/** Lays category names flat where they fit, and slants them where they do not. */
export function categoryAxis(title: string, names: string[], width: number): object {
  const fits = names.every((name) => textWidth(name, 11) + 6 <= width / names.length);
  const slant = width / names.length < 18 ? -90 : -40;
  return { title: axisTitle(title), labelAngle: fits ? 0 : slant };
}

/** The channels that describe a mark, to the pointer and to a screen reader, from its `tip` field. */
export const TIP = { tooltip: { field: 'tip', type: 'nominal' }, description: { field: 'tip', type: 'nominal' } };
