import type { FighterEntry, Setup } from '../../engine/rules/setup.js';
import { READY_TABLES } from '../../engine/table/ready-tables.js';
import type { TerrainEntry } from '../../engine/table/terrain.js';
import { child, itemsOf, type Tree, textOf } from '../../files/tree.js';
import { defaultsOf, type Point, type Values } from '../../language/fields.js';
import { deploy, SQUAD } from '../../scenario/squads.js';
import { readTerrain, TERRAIN } from '../../scenario/table/terrain.js';
import { vocabularyOf } from '../../scenario/vocabulary.js';
import type { Address, Group, Option, Point as Pair, Part, TableView, Thing } from '../protocol.js';
import type { Controls } from './controls.js';
import { quiet } from './draft.js';
import { startsWith } from './json.js';
import type { Orders } from './orders.js';

const PLACING = ['at', 'base', 'count', 'layout', 'spacing'];

/** All that stands on the table. `setup` is a case as it will be run, which has what a mission or a ready table lays out. */
export function tableOf(controls: Controls, setup: Setup | undefined): TableView {
  const { draft, company } = controls;
  // One that the sweep gives is shown, but has no one place to be changed in.
  const briefing = company.briefing ?? setup?.mission;
  const placed = (...address: string[]) => company.briefing && ['mission', ...address];
  const sides = company.side.map(({ value }) => value);
  const items = itemsOf(child(draft.root, 'terrain'));
  const own = items.flatMap((tree, place) =>
    (readTerrain({ kind: 'list', items: [tree], place: undefined }, quiet)?.pieces ?? []).map((each) =>
      pieceOf(each, ['terrain', String(place)]),
    ),
  );
  const ready = own.length < items.length ? (setup?.terrain ?? []).slice(own.length).map((each) => pieceOf(each)) : [];
  const zones = (briefing?.zones ?? []).flatMap((zone, side): Thing[] =>
    zone
      ? [
          {
            ...{ kind: 'zone', name: `the zone of side ${sides[side]}`, look: `series-${side}`, radius: 0 },
            ...{ address: placed('deploy', sides[side]), points: { from: pair(zone.from), to: pair(zone.to) } },
          },
        ]
      : [],
  );
  const objectives = (briefing?.objectives ?? []).map(
    ({ id, name, at, radius }): Thing => ({
      ...{ kind: 'objective', name, look: '', radius },
      ...{ address: placed('objectives', id), points: { at: pair(at) } },
    }),
  );
  return {
    size: briefing?.table && pair(briefing.table),
    things: [...zones, ...ready, ...own, ...objectives, ...fightersOf(controls, sides, setup)],
    note:
      ready.length > 0 || briefing !== company.briefing
        ? 'What is faint is of one case only, and cannot be moved.'
        : undefined,
  };
}

function fightersOf({ draft, company }: Controls, sides: readonly string[], setup: Setup | undefined): Thing[] {
  const form = vocabularyOf(draft.game).fighter;
  return company.enlisted.map(({ id, name, side, card }): Thing => {
    const entries = card.kind === 'mapping' ? [...card.entries].filter(([key]) => PLACING.includes(key)) : [];
    const given = form.read({ kind: 'mapping', entries: new Map(entries), place: undefined }, { report: quiet });
    const {
      at = [0, 0],
      base = 0,
      ...squad
    } = (given ?? {}) as Partial<Values<typeof SQUAD> & { at: Point; base: number }>;
    const zone = child(card, 'at') ? undefined : (company.briefing ?? setup?.mission)?.zones[sides.indexOf(side)];
    const deployed = zone ? (setup?.fighters.filter((each) => each.id === id || each.squad === id) ?? []) : [];
    const start: Point =
      deployed[0]?.at ?? (zone ? [(zone.from[0] + zone.to[0]) / 2, (zone.from[1] + zone.to[1]) / 2] : at);
    const entry = { id, name, at: start, base } as FighterEntry;
    const models =
      deployed.length > 0 ? deployed : deploy(entry, { ...defaultsOf(SQUAD), ...squad }, side === sides[0] ? 1 : -1);
    const isSwept = draft.swept.some(({ address }) => startsWith(address, ['fighters', id, 'at']));
    return {
      ...{ kind: 'fighter', name, look: `series-${Math.max(0, sides.indexOf(side)) % 7}`, radius: base / 2 },
      ...{ address: ['fighters', id], points: { at: pair(start) }, models: models.map((each) => pair(each.at)) },
      note: isSwept ? 'The sweep moves it from there.' : zone ? 'The mission sets it up there.' : undefined,
    };
  });
}

function pieceOf({ from, to, at, radius = 0, cover, blocksSight }: TerrainEntry, address?: Address): Thing {
  const look = blocksSight ? 'blocks' : cover > 0 ? 'cover' : 'rough';
  return from && to
    ? { kind: 'wall', name: 'a wall', look, radius: 0, address, points: { from: pair(from), to: pair(to) } }
    : { kind: 'piece', name: 'a round piece', look, radius, address, points: { at: pair(at ?? [0, 0]) } };
}

function pair([x, y]: Point): Pair {
  return [Number(x.toFixed(2)), Number(y.toFixed(2))];
}

export function terrainParts(controls: Controls, orders: Orders, { things }: TableView): Part[] {
  const tables = Object.entries(READY_TABLES).map(([value, { summary: meaning }]) => ({
    value,
    label: value,
    meaning,
  }));
  const piece = (address: Address, tree: Tree): Group => {
    if (tree.kind === 'scalar') {
      const control = controls.control(address, { type: 'choice', meaning: 'a ready table', offers: tables });
      return controls.group(address, `Ready table: ${textOf(tree)}`, [{ ...control, label: 'table', own: false }], {
        folded: true,
      });
    }
    const isWall = child(tree, 'from') !== undefined;
    const other = isWall ? ['at', 'radius'] : ['from', 'to'];
    const parts = TERRAIN.item.declared.flatMap(({ id, field }) =>
      field && (child(tree, id) || !other.includes(id))
        ? {
            ...controls.control([...address, id], field),
            spare: ['uneven', 'movable'].includes(id) && !child(tree, id),
          }
        : [],
    );
    return controls.group(address, isWall ? 'Wall' : 'Round piece', parts, { folded: true });
  };
  // Half way between the sides, where it will matter.
  const middles = ['series-0', 'series-1'].map(
    (look) => things.find((each) => each.kind === 'fighter' && each.look === look)?.points.at ?? [0, 0],
  );
  const [x, y] = [0, 1].map((axis) => Math.round(middles[0][axis] + middles[1][axis]) / 2);
  const near = (label: string, at: (x: number, y: number) => Option['value']): Option => ({
    ...{ label, value: at(x, y) },
    others: [at(x + 3, y + 4), at(x - 3, y - 4), at(x, y + 6)],
  });
  const hasReady = itemsOf(child(controls.draft.root, 'terrain')).some(({ kind }) => kind === 'scalar');
  const options: Option[] = [
    near('a low wall, which gives cover', (x, y) => ({ from: [x, y - 2], to: [x, y + 2], cover: 'partial' })),
    near('a solid wall', (x, y) => ({
      from: [x, y - 2],
      to: [x, y + 2],
      cover: 'full',
      'blocks-sight': true,
      impassable: true,
    })),
    near('a round piece', (x, y) => ({ at: [x, y], radius: 1.5, cover: 'partial' })),
    ...(hasReady ? [] : tables.slice(1).map(({ value }) => ({ label: `the ready table "${value}"`, value }))),
  ];
  return [orders.list(['terrain'], 'Terrain', piece, { label: 'Add terrain', options })];
}
