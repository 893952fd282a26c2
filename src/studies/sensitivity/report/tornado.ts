import { valueLabel } from '../../../report/cases.js';
import { COLOURS, figureAxis, INK, labels, plotted, QUIET, TIP, themed } from '../../../report/charts/theme.js';
import type { Block } from '../../../report/document/model.js';
import { pathLabel } from '../../../report/labels.js';
import { printable, shortened } from '../../../report/text.js';
import { unitOf } from '../../../stats/figures.js';
import { effectText, figureWords } from '../findings.js';
import { type Factor, isNothing, type Sensitivity } from '../result.js';

const WAYS = ['a step down', 'a step up', 'another setting'];

/** A row for each factor, with a bar from no change to the effect of each of its moves. */
export function tornado(result: Sensitivity, factors: Factor[], note: string): Block {
  const title = 'What matters most';
  const unit = unitOf(result.metric);
  const rows = labels(
    factors.map(({ path, value }) => `${pathLabel(path)} (${shortened(valueLabel(value), 22)})`),
    64,
  );
  const values = factors.flatMap(({ moves, path }, row) =>
    moves.flatMap(({ value, effect }, lane) => {
      if (!effect || isNothing(effect)) return [];
      const [mean, low, high] = [effect.mean, ...effect.interval].map((each) => plotted(each, unit));
      const isStep = moves.length === 2 && /\d/.test(String(value));
      return {
        ...{ row: rows[row], lane: lane % 2, way: WAYS[isStep ? lane : 2], mean, low, high },
        end: mean < 0 ? low : high,
        text: shortened(printable(valueLabel(value)), 18),
        tip: printable(`${path} at ${valueLabel(value)}: ${effectText(result, effect)}`),
      };
    }),
  );
  // The room beyond the longest bar is for its label.
  const reach = 1.45 * Math.max(...values.map(({ end }) => Math.abs(end)));
  const axis = figureAxis(unit === 'chance' ? 'effect in percentage points' : 'effect on the mean', unit, true);
  const x = { type: 'quantitative', scale: { domain: [-reach, reach], nice: false }, axis };
  const place = {
    y: {
      field: 'row',
      type: 'nominal',
      scale: { domain: rows, paddingInner: 0.3 },
      axis: { title: null, ticks: false, domain: false },
    },
    yOffset: { field: 'lane', type: 'nominal', scale: { domain: [0, 1] } },
  };
  const ways = WAYS.filter((way) => values.some((value) => value.way === way));
  const scale = { domain: ways, range: ways.map((way) => COLOURS[WAYS.indexOf(way)]) };
  const color = { field: 'way', type: 'nominal', scale, legend: { title: null } };
  const layer = [
    { mark: 'bar', encoding: { ...place, x: { ...x, field: 'mean', stack: null }, color, ...TIP } },
    {
      mark: { type: 'rule', color: INK, aria: false },
      encoding: { ...place, x: { ...x, field: 'low' }, x2: { field: 'high' } },
    },
    ...[-1, 1].map((way) => ({
      transform: [{ filter: way < 0 ? 'datum.mean < 0' : 'datum.mean > 0' }],
      mark: { type: 'text', align: way < 0 ? 'right' : 'left', dx: 4 * way, color: INK, fontSize: 10, aria: false },
      encoding: { ...place, x: { ...x, field: 'end' }, text: { field: 'text' } },
    })),
    { data: { values: [{}] }, mark: { type: 'rule', color: QUIET, aria: false }, encoding: { x: { datum: 0 } } },
  ];
  const sampled = factors.some(({ moves }) => moves.some(({ trials }) => trials));
  const subtitle = `On ${figureWords(result)}. Each bar is labelled with the new value. ${sampled ? 'Lines show 95% intervals.' : 'Exact.'} ${note}`;
  const body = { width: 480, height: 32 * rows.length, data: { values }, layer };
  return { kind: 'chart', name: 'tornado', title, spec: themed({ title, subtitle: subtitle.trim() }, body) };
}
