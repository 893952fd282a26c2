import type { Path } from '../../core/errors.js';
import { counted } from '../../core/printed.js';
import { TOLERANCE } from '../../core/units.js';
import { costOfArms } from '../../engine/rules/arms-cost.js';
import type { Game } from '../../engine/rules/game.js';
import { type MissionRules, USUAL_MISSION_RULES } from '../../engine/rules/mission.js';
import type { FighterEntry, Setup } from '../../engine/rules/setup.js';
import { THICKNESS } from '../../engine/table/piece.js';
import { readyPairs } from '../../engine/table/ready-tables.js';
import { distanceToSegment } from '../../engine/table/spot.js';
import type { TerrainEntry } from '../../engine/table/terrain.js';
import type { Point } from '../../language/fields.js';
import { deployIn, type Footprint, footprintOf } from './deploy.js';
import type { Briefing } from './mission.js';
import type { Ground } from './terrain.js';

type Table = Pick<Setup, 'fighters' | 'terrain' | 'mission'>;
type Refuse = (path: Path, message: string) => void;

interface Parts extends Pick<Setup, 'fighters' | 'weapons'> {
  /** Those that the file gives no `at`. */
  readonly unplaced: ReadonlySet<FighterEntry>;
  readonly ground?: Ground;
  readonly briefing?: Briefing;
}

/** Lays out the terrain, deploys whoever has no place, and refuses a table that cannot be played on. */
export function setTable(game: Game, parts: Parts, refuse: Refuse): Table {
  const { ground, briefing } = parts;
  if (!briefing && !ground?.ready && !ground?.pieces.some(({ impassable }) => impassable))
    return { fighters: parts.fighters, ...(ground && { terrain: ground.pieces }) };
  const rules: MissionRules<unknown> = game.battle?.missions ?? USUAL_MISSION_RULES;
  const sides = [...new Set(parts.fighters.map(({ side }) => side))];
  const footprint = (fighter: FighterEntry) => footprintOf(fighter, rules.formationKey);
  const isWaiting = (fighter: FighterEntry) =>
    parts.unplaced.has(fighter) && Boolean(briefing?.zones[sides.indexOf(fighter.side)]);
  const fixed = parts.fighters.filter((fighter) => !isWaiting(fighter));
  const objectives = briefing?.objectives ?? [];

  const kept = [...fixed.map(footprint), ...objectives.map(({ at }) => ({ centres: [at], radius: 0 }))];
  const ready = ground?.ready ? layOut(ground.ready, briefing?.table, rules.table, parts.fighters) : [];
  const terrain = [
    ...(ground?.pieces ?? []),
    ...ready.filter((pair) => !kept.some((each) => isWalled(each, pair))).flat(),
  ];

  const forces = sides.map((side) => inOrderOfRank(parts, side, rules));
  const deployed = new Map<string, FighterEntry>();
  const standing = fixed.map(footprint);
  for (const [side, zone] of briefing?.zones.entries() ?? []) {
    const force = forces[side]?.filter(isWaiting) ?? [];
    if (!zone || force.length === 0) continue;
    const other = briefing?.zones[1 - side];
    const enemy = middleOf(other ? [other.from, other.to] : (forces[1 - side] ?? force).map(({ at }) => at));
    const placed = deployIn(zone, enemy, force, rules.formationKey, standing, (each) => isWalled(each, terrain));
    if (!placed)
      refuse(
        ['mission', 'deploy', sides[side]],
        `The zone of side ${sides[side]} is too small for its ${counted(force.length, 'fighter')}.`,
      );
    for (const each of placed ?? []) deployed.set(each.id, each);
    standing.push(...(placed ?? []).map(footprint));
  }

  for (const fighter of fixed) {
    const fault = faultOf(fighter, footprint(fighter), parts, terrain);
    if (fault) refuse([...fighter.path, 'at'], fault);
  }
  for (const { id, name, at, radius } of objectives)
    if (
      isWalled({ centres: [at], radius: -radius }, terrain) ||
      isWalled(
        { centres: [at], radius: 0 },
        terrain.filter(({ blocksSight }) => blocksSight),
      )
    )
      refuse(
        ['mission', 'objectives', id],
        `The objective "${name}" is inside impassable terrain, where nobody can both see it and get near it.`,
      );
  for (const [index, { at = [0, 0], from = at, to = at, radius = 0 }] of ground?.pieces.entries() ?? []) {
    const isOff = (length: number, axis: number) =>
      Math.max(from[axis], to[axis]) < -radius || Math.min(from[axis], to[axis]) > length + radius;
    if (briefing?.table?.some(isOff))
      refuse(
        ['terrain', index + Number(ground?.ready !== undefined)],
        'This piece of terrain is wholly off the table.',
      );
  }
  const leaders = forces.map((force, side) => briefing?.leaders[side] ?? force[0].id);
  return {
    fighters: parts.fighters.map((fighter) => deployed.get(fighter.id) ?? fighter),
    ...(ground && { terrain }),
    ...(briefing && { mission: { ...briefing, leaders } }),
  };
}

function faultOf(
  fighter: FighterEntry,
  footprint: Footprint,
  { briefing, unplaced }: Parts,
  terrain: readonly TerrainEntry[],
) {
  const { name, side } = fighter;
  const { centres, radius } = footprint;
  const table = briefing?.table;
  if (briefing && unplaced.has(fighter))
    return `${name} has no "at", and side ${side} has no zone under "deploy". Give one or the other.`;
  const isOff = (at: Point) =>
    at.some((value, axis) => table && Math.min(value, table[axis] - value) < radius - TOLERANCE);
  if (centres.some(isOff)) {
    const advice = briefing?.zones.some(Boolean) ? ' Leave out "at" to set it up in its zone.' : '';
    return `${name} is not wholly on the table, which runs from [0, 0] to [${table?.join(', ')}].${advice}`;
  }
  return isWalled(footprint, terrain) ? `${name} stands in impassable terrain.` : undefined;
}

function isWalled({ centres, radius }: Footprint, pieces: readonly TerrainEntry[]): boolean {
  return pieces.some(({ impassable, at = [0, 0], from = at, to = at, radius: own = 0 }) => {
    // A base may stand against a wall, but a mere point on its line is on neither side.
    const least = own + (radius === 0 ? THICKNESS : radius) - TOLERANCE;
    return impassable && centres.some(([x, y]) => distanceToSegment(x, y, ...from, ...to) < least);
  });
}

/** The leader first. It goes by the cards alone, so that the order in which they are typed changes nothing. */
function inOrderOfRank({ fighters, weapons }: Parts, side: string, { rank }: MissionRules<unknown>): FighterEntry[] {
  const ranked = fighters
    .filter((fighter) => fighter.side === side)
    .map((fighter) => {
      const own = weapons.filter(({ id }) => fighter.weapons.includes(id));
      const card = JSON.stringify([
        fighter.base,
        fighter.keys,
        fighter.rules,
        own.map(({ keys }) => JSON.stringify(keys)).sort(),
      ]);
      return {
        fighter,
        card,
        rank: rank?.(fighter) ?? 0,
        cost: fighter.cost + costOfArms(own),
      };
    });
  ranked.sort((a, b) => b.rank - a.rank || b.cost - a.cost || Number(a.card > b.card) - Number(a.card < b.card));
  return ranked.map(({ fighter }) => fighter);
}

/** With no table to fill, a ready one lies between the first side and the rest. */
function layOut(
  { name, layout }: NonNullable<Ground['ready']>,
  table: Point | undefined,
  usual: Point,
  fighters: readonly FighterEntry[],
) {
  const ends = [true, false].map((isFirst) => fighters.filter(({ side }) => (side === fighters[0].side) === isFirst));
  const [near, far] = ends.map((force) => middleOf((force.length > 0 ? force : fighters).map(({ at }) => at)));
  const [midX, midY] = middleOf(table ? [[0, 0], table] : [near, far]);
  const angle = table ? 0 : Math.atan2(far[1] - near[1], far[0] - near[0]);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const put = ([x, y]: Point): Point => [midX + x * cos - y * sin, midY + x * sin + y * cos];
  return readyPairs(name, layout, table ?? usual).map((pair) =>
    pair.map(
      ({ at, from, to, ...keys }) =>
        ({ ...keys, ...(at ? { at: put(at) } : { from: put(from as Point), to: put(to as Point) }) }) as TerrainEntry,
    ),
  );
}

function middleOf(points: readonly Point[]): Point {
  const mean = (axis: 0 | 1) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}
