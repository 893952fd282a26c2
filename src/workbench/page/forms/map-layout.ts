import type { Point, TableView, Thing } from '../../protocol.js';

export const [WIDTH, SMALLEST_BASE] = [340, 6];
const [LETTER, LINE] = [6.4, 12];

export interface Frame {
  readonly centre: Point;
  /** Pixels to a unit of the table. */
  readonly scale: number;
  readonly height: number;
}

export function circlesOf({ models, points, radius }: Thing): { at: Point; radius: number }[] {
  return (models ?? Object.values(points)).map((at) => ({ at, radius }));
}

export function pixelOf({ centre, scale, height }: Frame, [x, y]: Point): Point {
  return [WIDTH / 2 + (x - centre[0]) * scale, height / 2 - (y - centre[1]) * scale];
}

/** With no table, there is room round the edge to drag things into. */
export function frameOf({ things, size }: TableView): Frame {
  const corners = (size ? [[0, 0], size] : []).map((at) => ({ at, radius: 0 }));
  const circles = [...corners, ...things.filter(({ kind }) => !size || kind === 'fighter').flatMap(circlesOf)];
  const [height, margin] = size ? [Math.min(WIDTH, Math.max(160, (WIDTH * size[1]) / size[0])), 10] : [200, 42];
  if (circles.length === 0) return { centre: [0, 0], scale: 20, height };
  const [[left, right], [bottom, top]] = [0, 1].map((axis) => [
    Math.min(...circles.map(({ at, radius }) => at[axis] - radius)),
    Math.max(...circles.map(({ at, radius }) => at[axis] + radius)),
  ]);
  const scale = Math.min(
    (WIDTH - 2 * margin) / Math.max(right - left, 8),
    (height - 2 * margin) / Math.max(top - bottom, 4),
  );
  return { centre: [(left + right) / 2, (bottom + top) / 2], scale, height };
}

/** Each name goes where it covers no base and no other name. One with no room shows only once it is chosen. */
export function namesOf(frame: Frame, things: readonly Thing[], chosen: Thing | undefined) {
  const named = things.filter(({ kind }) => kind === 'fighter' || kind === 'objective').reverse();
  const reach = ({ kind, radius }: Thing) => Math.max(SMALLEST_BASE, kind === 'fighter' ? radius * frame.scale : 0);
  const taken = named.flatMap((thing) =>
    circlesOf(thing).map(({ at }) => ({ at: pixelOf(frame, at), half: [reach(thing), reach(thing)] })),
  );
  const limits = [WIDTH, frame.height];
  return named
    .sort((one, other) => Number(other === chosen) - Number(one === chosen))
    .flatMap((thing) => {
      const [x, y] = pixelOf(frame, circlesOf(thing)[0].at);
      const half = [(LETTER * thing.name.length) / 2, LINE / 2];
      const [aside, above] = half.map((part) => part + reach(thing) + 2);
      const places: Point[] = [
        [x, y - above],
        [x, y + above],
        [x + aside, y],
        [x - aside, y],
      ];
      const isOn = (at: Point) => at.every((part, axis) => part >= half[axis] && part <= limits[axis] - half[axis]);
      const isFree = (at: Point) =>
        taken.every((other) =>
          at.some((part, axis) => Math.abs(part - other.at[axis]) >= half[axis] + other.half[axis]),
        );
      const at = places.filter(isOn).find(isFree) ?? (thing === chosen ? places.find(isOn) : undefined);
      if (at) taken.push({ at, half });
      return at ? { name: thing.name, at } : [];
    });
}
