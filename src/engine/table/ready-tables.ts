import { defaultsOf, type Point } from '../../language/fields.js';
import { distanceToSegment } from './spot.js';
import { FULL_COVER, PARTIAL_COVER, type TerrainEntry, terrainKeys } from './terrain.js';

export const READY_TABLES: Readonly<Record<string, { summary: string; pairs: number }>> = {
  open: { summary: 'No terrain.', pairs: 0 },
  scattered: { summary: 'Eight pieces: barricades, solid walls, woods and rocks.', pairs: 4 },
  dense: { summary: 'Fourteen pieces of the same kinds.', pairs: 7 },
};

/** A run takes so many layouts of a ready table in turn. */
export const LAYOUTS = 4;

const SOLID = { impassable: true, blocksSight: true, cover: FULL_COVER };
/** `size` is half the length of a wall, or a radius, on a table 30 long. */
const KINDS = [
  { size: 2, isWall: true, keys: SOLID },
  { size: 2, isWall: true, keys: { cover: PARTIAL_COVER } },
  { size: 1.5, isWall: false, keys: { cover: PARTIAL_COVER, uneven: true } },
  { size: 1, isWall: false, keys: SOLID },
  { size: 1.5, isWall: true, keys: { cover: PARTIAL_COVER } },
  { size: 1.5, isWall: true, keys: SOLID },
  { size: 1.5, isWall: true, keys: { cover: FULL_COVER } },
];
/** Between any two pieces, so that a large base can pass. */
const LANE = 2;
/** The plastic number's powers: steps of these spread points evenly over a cube, with no pattern to see. */
const STEPS = [0.8191725134, 0.6710436067, 0.5497004779];

/**
 * One layout of a ready table, as pairs of pieces that swap places when it is turned half round. [0, 0] is the middle
 * of the table. The deployment zones, and the centre line where objectives lie, are kept clear of solid pieces.
 */
export function readyPairs(name: string, layout: number, [length, width]: Point): TerrainEntry[][] {
  const [deep, wide] = [30, (30 * width) / length];
  const placed: { ends: Point[]; radius: number; keys: object }[] = [];
  for (let n = 1000 * layout; placed.length < READY_TABLES[name].pairs && n < 1000 * (layout + 1); n++) {
    const { size, isWall, keys } = KINDS[placed.length];
    const [across, along, turn] = STEPS.map((step) => (n * step) % 1);
    const [x, y] = [(across * deep) / 3, (along - 0.5) * wide];
    // Walls mostly face the enemy.
    const angle = (Math.floor(turn * 5) - 2) * (Math.PI / 8);
    const [dx, dy] = isWall ? [size * Math.sin(angle), size * Math.cos(angle)] : [0, 0];
    const radius = isWall ? 0 : size;
    const ends: Point[] = [
      [x - dx, y - dy],
      [x + dx, y + dy],
    ];
    const isInside = ends.every(
      ([a, b]) =>
        a - radius >= (keys === SOLID ? 1.5 : 0.5) && a + radius <= deep / 3 && Math.abs(b) + radius <= wide / 2 - 1,
    );
    const rivals = [...placed, { ends, radius }].flatMap((each) => [each, { ...each, ends: each.ends.map(turned) }]);
    const isApart = rivals.every((each) => each.ends === ends || apart(ends, each.ends) - radius - each.radius >= LANE);
    if (isInside && isApart) placed.push({ ends, radius, keys });
  }
  const scaled = (value: number) => Math.round((value * length * 10) / deep) / 10;
  return placed.map(({ ends, radius, keys }) => {
    const own = ends.map(([x, y]): Point => [scaled(x), scaled(y)]);
    return [own, own.map(turned)].map(([from, to]) => ({
      ...defaultsOf(terrainKeys),
      ...(radius > 0 ? { at: from, radius: scaled(radius) } : { from, to }),
      ...keys,
    }));
  });
}

function turned([x, y]: Point): Point {
  return [-x, -y];
}

/** Between two lines. Lines that cross come out as near as their ends, which for these sizes is near enough to refuse. */
function apart(one: readonly Point[], other: readonly Point[]): number {
  const fromEnds = (ends: readonly Point[], [a, b]: readonly Point[]) =>
    ends.map(([x, y]) => distanceToSegment(x, y, ...a, ...b));
  return Math.min(...fromEnds(one, other), ...fromEnds(other, one));
}
