import type { TopLevelSpec } from 'vega-lite';
import type { Unit } from '../../stats/figures.js';
import type { Estimate } from '../../stats/results.js';
import { printable } from '../text.js';
import {
  axisTitle,
  COLOURS,
  categoryAxis,
  figureAxis,
  type Heading,
  INK,
  labels,
  NUMBER_FORMAT,
  plotted,
  QUIET,
  SHAPES,
  seriesColour,
  TIP,
  themed,
} from './theme.js';

/** One estimate to draw. `place` and `series` are indexes into the chart's lists of them. */
export interface Mark {
  place: number;
  series: number;
  /** Absent where there is no figure, which leaves a gap. */
  estimate?: Estimate;
  /** The figure as it is printed beside a bar. */
  text: string;
  tip: string;
}

/** One plot of a chart: the figures themselves, or their changes against a baseline. */
export interface Panel {
  title: string;
  isChange: boolean;
  marks: Mark[];
  /** The ends of a bar chart's scale, as plotted; by default it fits the marks. */
  domain?: [number, number];
  /** A figure that a line chart rules across. */
  target?: number;
}

export interface EstimateChart extends Heading {
  unit: Unit;
  panels: Panel[];
}

/** An axis of a sweep: numbers are set to scale, names evenly. */
export interface Places {
  title: string;
  values: number[] | string[];
}

const MOST_DOTTED = 30;
const ZERO_LINE = {
  data: { values: [{}] },
  mark: { type: 'rule', color: QUIET, strokeDash: [4, 3], aria: false },
  encoding: { y: { datum: 0, type: 'quantitative' } },
};

function targetLine(datum: number) {
  return {
    ...ZERO_LINE,
    mark: { type: 'rule', color: '#d55e00', aria: false },
    encoding: { y: { datum, type: 'quantitative' } },
  };
}

function figures({ estimate, tip }: Mark, unit: Unit): object {
  if (!estimate) return { mean: null, low: null, high: null };
  const [mean, low, high] = [estimate.mean, ...estimate.interval].map((value) => plotted(value, unit));
  return { mean, low, high, tip: printable(tip) };
}

/** A bar for each name, with its error bar and its figure. */
export function barChart(chart: EstimateChart, names: string[]): TopLevelSpec {
  const rows = labels(names);
  const plots = chart.panels.map((panel, index) => {
    const width = chart.panels.length > 1 ? 220 : 440;
    const axis = index === 0 ? { title: null, ticks: false, domain: false, labelPadding: 8, labelFontSize: 12 } : null;
    const y = { field: 'name', type: 'nominal', scale: { domain: rows }, axis };
    const scale = panel.domain && { domain: panel.domain };
    const x = { type: 'quantitative', scale, axis: figureAxis(panel.title, chart.unit, panel.isChange) };
    const colour = COLOURS[panel.isChange ? 1 : 0];
    const values = panel.marks.map((mark) => ({
      name: rows[mark.place],
      text: mark.text,
      ...figures(mark, chart.unit),
    }));
    const layer = [
      {
        mark: { type: 'bar', color: colour, height: 16 },
        encoding: { y, x: { ...x, field: 'mean', stack: null }, ...TIP },
      },
      {
        mark: { type: 'rule', color: INK, strokeWidth: 1.5, aria: false },
        encoding: { y, x: { ...x, field: 'low' }, x2: { field: 'high' } },
      },
      ...['low', 'high'].map((field) => ({
        transform: [{ filter: 'datum.low < datum.high' }],
        mark: { type: 'tick', color: INK, size: 8, thickness: 1.5, opacity: 1, aria: false },
        encoding: { y, x: { ...x, field } },
      })),
      {
        mark: { type: 'text', align: 'left', x: width + 10, color: INK, fontSize: 12, aria: false },
        encoding: { y, text: { field: 'text' } },
      },
    ];
    return { width, height: 28 * rows.length, data: { values }, layer };
  });
  return themed(chart, { hconcat: plots });
}

/** Over numbers, a line with a band for each series, broken where there is no figure. Names have no order, so they get bars. */
export function axisChart(chart: EstimateChart, places: Places, seriesNames: string[]): TopLevelSpec {
  const series = labels(seriesNames);
  const width = chart.panels.length > 1 ? 340 : 580;
  const isScale = typeof places.values[0] === 'number';
  const positions = isScale ? places.values : labels(places.values as string[], 24);
  const x = isScale
    ? numberLine(places.title, positions as number[])
    : nameLine(places.title, positions as string[], width);
  const color = seriesColour(series);
  const shape = { ...color, scale: { domain: series, range: SHAPES } };

  const plots = chart.panels.map((panel) => {
    const y = { type: 'quantitative', axis: figureAxis(panel.title, chart.unit, panel.isChange) };
    const means = { x, y: { ...y, field: 'mean' }, color };
    const ranges = { x, y: { ...y, field: 'low' }, y2: { field: 'high' }, color };
    const size = positions.length > MOST_DOTTED ? 14 : 55;
    const broken = { invalid: 'break-paths-filter-domains', aria: false };
    const rules = [
      ...(panel.isChange ? [ZERO_LINE] : []),
      ...(panel.target === undefined ? [] : [targetLine(plotted(panel.target, chart.unit))]),
    ];
    const drawn = series.filter((_, index) => panel.marks.some((mark) => mark.series === index && mark.estimate));
    const xOffset = { field: 'series', type: 'nominal', scale: { domain: drawn, paddingInner: 0.1 } };
    const layer = isScale
      ? [
          { mark: { type: 'area', opacity: 0.22, ...broken }, encoding: ranges },
          { mark: { type: 'line', strokeWidth: 2, ...broken }, encoding: means },
          ...rules,
          { mark: { type: 'point', filled: true, opacity: 1, size }, encoding: { ...means, shape, ...TIP } },
        ]
      : [
          { mark: 'bar', encoding: { ...means, xOffset, ...TIP } },
          {
            mark: { type: 'rule', strokeWidth: 1.5, aria: false },
            encoding: { ...ranges, xOffset, color: { value: INK } },
          },
          ...rules,
        ];
    const values = panel.marks.map((mark) => ({
      place: positions[mark.place],
      series: series[mark.series],
      ...figures(mark, chart.unit),
    }));
    return { width, height: 240, data: { values }, layer };
  });
  // The baseline has no change, so it has no place among those bars.
  return themed(chart, { hconcat: plots, ...(!isScale && { resolve: { scale: { xOffset: 'independent' } } }) });
}

function numberLine(title: string, values: number[]): object {
  const sorted = values.toSorted((a, b) => a - b);
  const ticks = values.length <= 13 ? { values: sorted } : { tickCount: 8 };
  const axis = {
    title: axisTitle(title),
    // Or else a screen reader is told the ends of the padding.
    description: `${title}, from ${sorted[0]} to ${sorted.at(-1)}`,
    format: NUMBER_FORMAT,
    grid: false,
    labelOverlap: 'greedy',
    labelSeparation: 4,
    labelFlush: false,
    ...ticks,
  };
  return { field: 'place', type: 'quantitative', scale: { zero: false, nice: false, padding: 12 }, axis };
}

function nameLine(title: string, names: string[], width: number): object {
  const scale = { type: 'band', domain: names, paddingInner: 0.25, paddingOuter: 0.15 };
  return { field: 'place', type: 'nominal', scale, axis: categoryAxis(title, names, width) };
}
