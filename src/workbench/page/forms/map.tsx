import { useRef, useState } from 'preact/hooks';
import type { Point, TableView, Thing } from '../../protocol.js';
import type { EditedScenario } from '../state/edited.js';
import { circlesOf, type Frame, frameOf, namesOf, pixelOf, SMALLEST_BASE, WIDTH } from './map-layout.js';

const SNAP = 0.5;
const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

const rounded = (value: number) => Number(value.toFixed(2));
const shifted = (at: Point, by: readonly number[]): Point => [rounded(at[0] + by[0]), rounded(at[1] + by[1])];
const idOf = ({ address }: Thing) => address?.join('.');

export function TableMap(props: { edited: EditedScenario; table: TableView; onSelect(thing: Thing): void }) {
  const { edited, table, onSelect } = props;
  const svg = useRef<SVGSVGElement>(null);
  // The frame stands still while something is held.
  const [held, hold] = useState<{ frame: Frame; from: Point; thing: Thing }>();
  const [chosen, choose] = useState<string>();
  const things = table.things.map((thing) => {
    const points = Object.entries(thing.points).map(([key, at]): [string, Point] => {
      const ahead = edited.ahead.value.get(`${idOf(thing)}.${key}.`);
      return [key, Array.isArray(ahead) && ahead.every((part) => typeof part === 'number') ? (ahead as Point) : at];
    });
    const by = [0, 1].map((axis) => points[0][1][axis] - thing.points[points[0][0]][axis]);
    return { ...thing, points: Object.fromEntries(points), models: thing.models?.map((at) => shifted(at, by)) };
  });
  const frame = held?.frame ?? frameOf(table);
  const { scale, height } = frame;
  const pixel = (at: Point) => pixelOf(frame, at);

  /** Moves some points of a thing from where `start` has them, no further than the table's edge. */
  const move = (start: Thing, now: Thing, keys: readonly string[], wanted: readonly number[]) => {
    const spots = start.models ?? keys.map((key) => start.points[key]);
    const margin = start.kind === 'fighter' ? start.radius : 0;
    const by = wanted.map((part, axis) => {
      const values = spots.map((at) => at[axis]);
      const edge = table.size?.[axis];
      return edge === undefined
        ? part
        : Math.max(margin - Math.min(...values), Math.min(part, edge - margin - Math.max(...values)));
    });
    for (const key of keys) {
      const [value, address] = [shifted(start.points[key], by), [...(start.address as string[]), key]];
      if (String(value) !== String(now.points[key]))
        edited.show(`${address.join('.')}.`, value, { op: 'set', address, value });
    }
  };
  const grip = (thing: Thing, keys: readonly string[], label: string) =>
    thing.address && {
      ...{ role: 'button' as const, tabindex: 0, 'aria-label': `${label}. The arrow keys move it.` },
      onFocus: () => choose(idOf(thing)),
      onKeyDown(event: KeyboardEvent) {
        const step = ARROWS[event.key]?.map((part) => part * (event.shiftKey ? 2 : SNAP));
        if (step) move(thing, thing, keys, step);
        else if (event.key === 'Enter' || event.key === ' ') onSelect(thing);
        else return;
        event.preventDefault();
      },
      onPointerDown(event: PointerEvent) {
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
        hold({ frame, from: [event.clientX, event.clientY], thing });
        onSelect(thing);
      },
      onPointerMove({ clientX, clientY }: PointerEvent) {
        if (!held || !svg.current) return;
        const unit = (SNAP * scale * svg.current.getBoundingClientRect().width) / WIDTH;
        const by = [clientX - held.from[0], held.from[1] - clientY].map((part) => Math.round(part / unit) * SNAP);
        move(held.thing, thing, keys, by);
      },
      onLostPointerCapture: () => hold(undefined),
    };
  const box = (from: Point, to: Point) =>
    `M${pixel(from)}L${pixel([to[0], from[1]])}L${pixel(to)}L${pixel([from[0], to[1]])}z`;
  const dot = (at: Point, r: number, kind = '') => <circle class={kind} cx={pixel(at)[0]} cy={pixel(at)[1]} r={r} />;
  const shapeOf = ({ kind, points: { at, from, to }, radius, models = [] }: Thing) => {
    if (kind === 'zone') return <path d={box(from, to)} />;
    if (kind === 'wall')
      return ['reach', 'line'].map((part) => <path key={part} class={part} d={`M${pixel(from)}L${pixel(to)}`} />);
    if (kind === 'fighter') return models.map((each) => dot(each, Math.max(SMALLEST_BASE, radius * scale)));
    return [dot(at, radius * scale, 'area'), kind === 'objective' && dot(at, 5)];
  };

  const square = [1, 2, 5, 10, 20, 50, 100, 1000, 10_000].find((size) => size * scale >= 14) ?? 100_000;
  const [[x, y], side] = [pixel([0, 0]), square * scale];
  const subject = things.find((each) => chosen !== undefined && idOf(each) === chosen);
  return (
    <figure class="map">
      <svg ref={svg} viewBox={`0 0 ${WIDTH} ${height}`} aria-label="The table">
        <pattern id="squares" patternUnits="userSpaceOnUse" {...{ x, y }} width={side} height={side}>
          <path class="grid" d={`M0 ${side}V0H${side}`} />
        </pattern>
        <rect width={WIDTH} height={height} fill="url(#squares)" />
        {table.size && <path class="edge" d={box([0, 0], table.size)} />}
        {things.map((thing, place) => {
          const keys = Object.keys(thing.points);
          return (
            <g key={idOf(thing) ?? place} class={`thing ${thing.kind} ${thing.look}${thing.address ? '' : ' fixed'}`}>
              <g {...grip(thing, keys, placeOf(thing))}>{shapeOf(thing)}</g>
              {thing.address &&
                keys.length > 1 &&
                keys.map((key, end) => (
                  <g key={key} {...grip(thing, [key], `End ${end + 1} of ${thing.name}`)}>
                    {dot(thing.points[key], 4, 'end')}
                  </g>
                ))}
            </g>
          );
        })}
        {namesOf(frame, things, subject).map(({ name, at: [x, y] }) => (
          <text key={name} {...{ x, y }}>
            {name}
          </text>
        ))}
      </svg>
      <figcaption class="meaning">
        {subject ? describe(subject, things) : 'Drag anything, or move it with the arrow keys.'} A square's side is{' '}
        {square}. {table.note}
      </figcaption>
    </figure>
  );
}

function placeOf({ name, points }: Thing): string {
  return `${name}, at ${Object.values(points)
    .map((at) => at.join(', '))
    .join(' to ')}`;
}

function describe(thing: Thing, all: readonly Thing[]): string {
  const enemies =
    thing.kind === 'fighter' ? all.filter(({ kind, look }) => kind === 'fighter' && look !== thing.look) : [];
  const gaps = enemies
    .flatMap(circlesOf)
    .flatMap((enemy) =>
      circlesOf(thing).map(
        ({ at, radius }) => Math.hypot(at[0] - enemy.at[0], at[1] - enemy.at[1]) - radius - enemy.radius,
      ),
    );
  const gap =
    gaps.length > 0 ? `, ${rounded(gaps.reduce((least, each) => Math.min(least, each)))} from the nearest enemy` : '';
  return `${placeOf(thing)}${gap}. ${thing.note ?? ''}`;
}
