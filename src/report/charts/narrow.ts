import type { Any } from '../../core/types.js';
import type { Chart } from '../document/model.js';
import { wrapped } from '../text.js';
import { textWidth } from './text-width.js';
import { categoryAxis } from './theme.js';

/** What a phone has room for, in pixels. */
const WIDTH = 350;
/** A reader who lacks our fonts may get one that is this much wider. */
const WIDER = 1.19;
/** The plot's part of the width: beside an axis of figures, and beside the names of rows. */
const [PLOT, CELLS] = [285, 205];
/** Added to each row, for its name above it. */
const NAME_LINE = 16;

/** The same chart for a phone: its plots one under another, and each row's name above the row. */
export function narrowed(chart: Chart): Chart {
  const { $schema, title, config, hconcat, concat, columns: _, ...rest } = structuredClone(chart.spec) as Any;
  const plots = hconcat ?? concat;
  const names = (plots?.[0] ?? rest).layer?.find(({ encoding }: Any) => encoding?.y?.axis)?.encoding.y.axis;
  const lines = (text: string[], size: number, bold: boolean) =>
    wrapped(text.join(' '), WIDTH / WIDER, (line) => textWidth(line, size, bold));
  return {
    ...chart,
    name: `${chart.name}-narrow`,
    spec: {
      $schema,
      title: {
        text: lines(title.text, 15, true),
        ...(title.subtitle && { subtitle: lines(title.subtitle, 12, false) }),
      },
      ...(plots ? { ...rest, vconcat: plots.map((plot: Any) => fitted(plot, names)) } : fitted(rest, names)),
      config: { ...config, padding: 4, concat: { spacing: 20 } },
    } as Chart['spec'],
  };
}

function fitted(plot: Any, names: Any): Any {
  const layers = plot.layer ?? [plot];
  for (const { encoding = {} } of layers)
    for (const { legend, scale, type } of [encoding.color, encoding.shape].filter(Boolean)) {
      if (!legend || type !== 'nominal') continue;
      const widest = Math.max(...(scale?.domain ?? []).map((name: string) => textWidth(name, 12)));
      legend.columns = Math.max(1, Math.floor(PLOT / (widest + 40)));
    }
  if (layers.some(({ mark }: Any) => (mark.type ?? mark) === 'rect')) return cells(plot);
  return layers.some(({ encoding }: Any) => encoding?.y?.type === 'nominal') ? rows(plot, names) : across(plot, PLOT);
}

function across(plot: Any, most: number): Any {
  const width = Math.min(plot.width, most);
  for (const { encoding } of plot.layer ?? [plot]) {
    const { axis, scale, type } = encoding?.x ?? {};
    if (!axis) continue;
    if (type === 'nominal') axis.labelAngle = (categoryAxis('', scale.domain, width) as Any).labelAngle;
    else Object.assign(axis, { labelOverlap: 'greedy', labelSeparation: 4 });
  }
  return { ...plot, width };
}

/** A figure that no longer fits its cell is left to the tooltip. */
function cells(plot: Any): Any {
  const count = plot.layer[0].encoding.x.scale.domain.length;
  const narrow = across(plot, CELLS);
  const widest = Math.max(...plot.data.values.map(({ text }: Any) => textWidth(text, 10)));
  const [grid, figures] = narrow.layer;
  const { axis } = grid.encoding.y;
  grid.encoding.y.axis = {
    ...axis,
    title: axis.title && [axis.title].flat().join(' '),
    titlePadding: 16,
    labelFontSize: 10,
  };
  Object.assign(grid.encoding.x.axis, { labelOverlap: narrow.width / count < 10 && 'greedy' });
  const fits = figures && widest + 2 <= narrow.width / count;
  return { ...narrow, layer: [grid, ...(fits ? [{ ...figures, mark: { ...figures.mark, fontSize: 10 } }] : [])] };
}

function rows(plot: Any, names: Any): Any {
  const count = plot.layer.find(({ encoding }: Any) => encoding?.y).encoding.y.scale.domain.length;
  const placeOf = ({ mark, encoding }: Any) => (mark.type === 'text' ? (mark.x ?? encoding.x?.value) : undefined);
  // A chart may write its own names to the left, in more than one line.
  const own = plot.layer.filter((layer: Any) => placeOf(layer) < 0);
  const figures = plot.layer
    .filter((layer: Any) => placeOf(layer) > 0)
    .flatMap(({ data = plot.data, mark, encoding }: Any) =>
      data.values.map((row: Any) => WIDER * textWidth(row[encoding.text.field], mark.fontSize)),
    );
  const width = WIDTH - 20 - Math.max(0, ...figures);
  const [bar, above] = [Math.min(20, plot.height / count), NAME_LINE * Math.max(1, own.length)];
  const step = bar + above + 4;
  for (const layer of plot.layer) {
    const { mark, encoding } = layer;
    if (encoding?.y?.type !== 'nominal') continue;
    const along = encoding.x?.axis;
    if (along?.title)
      along.title = wrapped([along.title].flat().join(' '), 0.85 * width, (line) => textWidth(line, 12));
    const axis = own.length > 0 ? null : { ...names, grid: false, labelAlign: 'left', labelPadding: 0 };
    encoding.y = {
      ...encoding.y,
      scale: { ...encoding.y.scale, paddingInner: 1 - bar / step, paddingOuter: above / step },
      axis: axis && { ...axis, labelOffset: -(bar + NAME_LINE) / 2, labelLimit: WIDTH },
    };
    if (placeOf(layer) === undefined) continue;
    const line = own.indexOf(layer);
    const dy = line < 0 ? 0 : -bar / 2 - 7 - 13 * (own.length - 1 - line);
    layer.mark = { ...mark, x: line < 0 ? width + 10 : 0, dy, align: 'left', limit: WIDTH };
    delete encoding.x;
  }
  return { ...plot, width, height: step * count + above };
}
