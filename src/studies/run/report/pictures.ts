import { textWidth } from '../../../report/charts/text-width.js';
import { COLOURS, GRID, INK, PAPER, QUIET } from '../../../report/charts/theme.js';
import { escaped, shortened } from '../../../report/text.js';
import type { Picture } from '../../../stats/results.js';

const PANEL = 440;
const MARGIN = 44;
const HEADER = 44;
const SMALLEST_BASE = 4;
const LABEL = 10;
/** It shows on light paper and on dark. */
const SOLID = '#6f7782';
const ROUGH = '#b08d57';
const OBJECTIVE = '#8e44ad';
const MARKER = '#d55e00';

interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

type Fighter = Picture['fighters'][number];

/** One scale for some pictures of a table, and the shapes of each on it. */
export class Panel {
  readonly size: readonly [width: number, height: number];
  readonly sides: string[];
  private readonly scale: number;
  private readonly place: (x: number, y: number) => [number, number];

  constructor(pictures: readonly Picture[], margin: number) {
    const bounds = boundsOf(pictures);
    const [wide, deep] = [bounds.right - bounds.left, bounds.bottom - bounds.top];
    const scale = (PANEL - 2 * margin) / Math.max(wide, deep, 6);
    this.scale = scale;
    this.size = [PANEL, Math.round(deep * scale + 2 * MARGIN + 20)];
    this.sides = [...new Set(pictures[0].fighters.map(({ side }) => side))];
    this.place = (x, y) => [
      round(PANEL / 2 + (x - (bounds.left + bounds.right) / 2) * scale),
      round(MARGIN + 10 + (bounds.bottom - y) * scale),
    ];
  }

  /** Lowest first. */
  layers(picture: Picture, isNamed: (fighter: Fighter, place: number) => boolean = () => true): string[][] {
    return drawn(picture, this.place, this.scale, this.sides, isNamed);
  }

  /** A line from where each base was to where it is. It may have gone round something on the way. */
  trails(before: Picture, now: Picture): string[] {
    return now.fighters.flatMap(({ bases }, place) =>
      bases.flatMap(({ x, y }, model) => {
        const { bases: earlier } = before.fighters[place];
        const from = earlier.length === bases.length && earlier[model];
        if (!from || (from.x === x && from.y === y)) return [];
        return `<path d="M${this.place(from.x, from.y)}L${this.place(x, y)}" stroke="${QUIET}" stroke-dasharray="2 3"/>`;
      }),
    );
  }

  rings({ bases }: Fighter): string[] {
    return bases.map(({ x, y, radius }) => {
      const [cx, cy] = this.place(x, y);
      return `<circle cx="${cx}" cy="${cy}" r="${round(Math.max(SMALLEST_BASE, radius * this.scale) + 2)}" fill="none" stroke="${INK}" stroke-width="1.5"/>`;
    });
  }

  ruler(): string {
    const { scale } = this;
    const [, height] = this.size;
    const most = 90 / scale;
    const power = 10 ** Math.floor(Math.log10(most));
    const length = ([5, 2].find((step) => step * power <= most) ?? 1) * power;
    return `<path d="M16 ${height - 18}v4h${round(length * scale)}v-4" fill="none" stroke="${QUIET}"/><text x="${round(22 + length * scale)}" y="${height - 13}" font-size="${LABEL}" fill="${QUIET}">${length}</text>`;
  }
}

/** The table at each moment, side by side on one scale, as an SVG. */
export function picturesSvg(title: string, pictures: readonly Picture[]): string {
  const panel = new Panel(pictures, MARGIN);
  const {
    sides,
    size: [, height],
  } = panel;
  const across = Math.min(pictures.length, pictures.length === 4 ? 2 : 3);
  const panels = pictures.map((picture, index) => {
    const at = `${(index % across) * PANEL} ${HEADER + Math.floor(index / across) * height}`;
    const frame = `<rect x="6" y="4" width="${PANEL - 12}" height="${height - 8}" rx="6" fill="none" stroke="${GRID}"/>`;
    const heading = `<text x="16" y="22" font-size="13" font-weight="bold">${escaped(picture.label + scoreOf(picture))}</text>`;
    return `<g transform="translate(${at})">${frame}${heading}\n${panel.layers(picture).flat().join('\n')}${panel.ruler()}</g>`;
  });
  const key = sides
    .map((side, index) => `<tspan fill="${colourOf(index)}">● </tspan>side ${escaped(side)}   `)
    .join('');
  const [width, full] = [Math.max(2, across) * PANEL, HEADER + Math.ceil(pictures.length / across) * height];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${full}" viewBox="0 0 ${width} ${full}" font-family="Arimo, Liberation Sans, Arial, sans-serif" fill="${INK}">
<rect width="100%" height="100%" fill="${PAPER}"/>
<text x="8" y="18" font-size="15" font-weight="bold">${escaped(shortened(title, 100))}</text>
<text x="8" y="36" font-size="11" fill="${QUIET}" xml:space="preserve">${key}× out of the fight   Grey terrain blocks sight, green gives cover, brown does neither; solid or thick is impassable. Purple: objectives.</text>
${panels.join('\n')}
</svg>
`;
}

export function scoreOf({ points }: Picture): string {
  const each = Object.entries(points ?? {}).map(([side, total]) => `${side} ${total}`);
  return each.length > 0 ? `. Victory points: ${each.join(', ')}` : '';
}

function drawn(
  { terrain, markers, fighters, table, zones = [] }: Picture,
  place: (x: number, y: number) => [number, number],
  scale: number,
  sides: string[],
  isNamed: (fighter: Fighter, place: number) => boolean,
): string[][] {
  const circle = ({ x, y, radius }: { x: number; y: number; radius: number }, style: string) => {
    const [cx, cy] = place(x, y);
    return `<circle cx="${cx}" cy="${cy}" r="${round(Math.max(SMALLEST_BASE, radius * scale))}" ${style}/>`;
  };
  const box = (from: readonly number[], to: readonly number[], style: string) =>
    `<path d="M${place(from[0], from[1])}L${place(to[0], from[1])}L${place(to[0], to[1])}L${place(from[0], to[1])}z" ${style}/>`;
  const mat = [
    ...zones.map(({ side, from, to }) => box(from, to, `fill="${colourOf(sides.indexOf(side))}" fill-opacity="0.08"`)),
    ...(table ? [box([0, 0], table, `fill="none" stroke="${QUIET}"`)] : []),
  ];
  const ground = terrain.map((piece) => {
    const colour = piece['blocks-sight'] ? SOLID : piece.cover > 0 ? COLOURS[2] : ROUGH;
    if (!piece.to) return circle(piece, `fill="${colour}" fill-opacity="${piece.impassable ? 0.8 : 0.25}"`);
    return `<path d="M${place(piece.x, piece.y)}L${place(...piece.to)}" stroke="${colour}" stroke-width="${piece.impassable ? 5 : 2.5}" stroke-linecap="round"/>`;
  });
  const bodies = fighters.flatMap(({ name, side, down, caption, bases }) => {
    const colour = colourOf(sides.indexOf(side));
    const tip = `<title>${escaped(caption ? `${name}: ${caption}` : name)}</title>`;
    const cross = ({ x, y }: (typeof bases)[number]) =>
      `<path d="M${place(x, y)}m-4 -4l8 8m0 -8l-8 8" stroke="${colour}" stroke-width="2"/>`;
    return `<g>${tip}${bases.map((base) => (down ? cross(base) : circle(base, `fill="${colour}" fill-opacity="0.85" stroke="${PAPER}"`))).join('')}</g>`;
  });
  const carrierOf = ({ x, y }: { x: number; y: number }) =>
    fighters.flatMap(({ bases }) => bases).find((base) => base.x === x && base.y === y);
  const named = [
    ...fighters
      .filter(isNamed)
      .filter(({ down, caption, bases }) => (!down || caption !== '') && bases.length > 0)
      .map(({ name, caption, bases }) => ({ ...bases[0], lines: [name, caption] })),
    ...markers.map((marker) => ({
      ...marker,
      radius: marker.objective ? (carrierOf(marker)?.radius ?? 0) : marker.radius,
      lines: [marker.label],
    })),
  ].map(({ x, y, radius, lines }) => ({
    at: place(x, y),
    radius: Math.max(SMALLEST_BASE, radius * scale),
    lines: lines.filter(Boolean).map((line) => shortened(line, 24)),
  }));
  const marks = markers.map((marker) =>
    marker.objective && marker.radius === 0
      ? `<path d="M${place(marker.x, marker.y)}m0 -9l4 4l-4 4l-4 -4z" fill="${OBJECTIVE}" stroke="${PAPER}"/>`
      : marker.objective
        ? circle(marker, `fill="${OBJECTIVE}" fill-opacity="0.1" stroke="${OBJECTIVE}" stroke-dasharray="3 2"`)
        : circle(marker, `fill="${MARKER}" fill-opacity="0.3" stroke="${MARKER}" stroke-dasharray="3 2"`),
  );
  // What is carried goes on top of its carrier.
  const [over, under] = [true, false].map((isSmall) => marks.filter((_, i) => (markers[i].radius === 0) === isSmall));
  return [mat, ground, under, bodies, over, labelled(named)];
}

/** Each label goes on the first side of its base where it covers nothing. One with no room is left to the tooltip. */
function labelled(things: { at: [number, number]; radius: number; lines: string[] }[]): string[] {
  const taken = things.map(
    ({ at: [x, y], radius }): Box => ({
      left: x - radius * 0.8,
      right: x + radius * 0.8,
      top: y - radius * 0.8,
      bottom: y + radius * 0.8,
    }),
  );
  const isFree = (box: Box) =>
    box.left > 8 &&
    box.right < PANEL - 8 &&
    taken.every(
      (other) => box.right < other.left || box.left > other.right || box.bottom < other.top || box.top > other.bottom,
    );
  return things.flatMap(({ at: [x, y], radius, lines }) => {
    for (const shown of [lines, lines.slice(0, 1)]) {
      const width = Math.max(...shown.map((line) => textWidth(line, LABEL)));
      const height = shown.length * (LABEL + 1);
      const corners = [
        [x + radius + 3, y - height / 2],
        [x - radius - 3 - width, y - height / 2],
        [x - width / 2, y - radius - 2 - height],
        [x - width / 2, y + radius + 2],
      ];
      const box = corners.map(([left, top]) => ({ left, top, right: left + width, bottom: top + height })).find(isFree);
      if (!box) continue;
      taken.push(box);
      return shown.map(
        (line, row) =>
          `<text x="${round(box.left)}" y="${round(box.top + (row + 1) * (LABEL + 1) - 2)}" font-size="${LABEL}" fill="${row ? QUIET : INK}">${escaped(line)}</text>`,
      );
    }
    return [];
  });
}

/** In the table's own units, where `top` is the least y. */
function boundsOf(pictures: readonly Picture[]): Box {
  const circles = pictures.flatMap(({ fighters, terrain, markers, table, zones = [] }) => [
    ...[...(table ? [[0, 0], table] : []), ...zones.flatMap(({ from, to }) => [from, to])].map(([x, y]) => ({
      x,
      y,
      radius: 0,
    })),
    ...fighters.flatMap(({ bases }) => bases),
    ...terrain.flatMap((piece) => (piece.to ? [piece, { x: piece.to[0], y: piece.to[1], radius: 0 }] : piece)),
    ...markers,
  ]);
  return circles.reduce<Box>(
    ({ left, top, right, bottom }, { x, y, radius }) => ({
      left: Math.min(left, x - radius),
      top: Math.min(top, y - radius),
      right: Math.max(right, x + radius),
      bottom: Math.max(bottom, y + radius),
    }),
    { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity },
  );
}

function colourOf(side: number): string {
  return COLOURS[side % COLOURS.length];
}

function round(pixels: number): number {
  return Math.round(pixels * 10) / 10;
}
