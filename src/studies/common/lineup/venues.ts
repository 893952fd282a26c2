import { READY_MISSIONS } from '../../../engine/battle/ready-missions.js';
import type { BattleEntry, Setup } from '../../../engine/rules/setup.js';
import type { Report } from '../../../files/problems.js';
import { conform, type Keyed } from '../../../files/shape.js';
import { child, fromJson, type Mapping } from '../../../files/tree.js';
import { choice } from '../../../language/fields.js';
import type { Arena } from '../../../run/matrix/bout.js';
import type { Draft } from '../../../scenario/setups.js';
import type { Briefing } from '../../../scenario/table/mission.js';
import type { Ground } from '../../../scenario/table/terrain.js';
import { readTerrain } from '../../../scenario/table/terrain.js';
import { readField } from '../options.js';
import { withSection } from './files.js';
import { arenaOf } from './profiles.js';

/** One mission, for forces that are yet to be drafted. */
export interface Venue {
  readonly name: string;
  readonly arena: Arena;
  readonly briefing: Briefing;
  /** The terrain that a file gave, if any. */
  readonly ground?: Ground;
}

/** With no mission, forces still need a table and zones, so they have a ready one's. */
const NO_MISSION = { like: 'breakthrough', 'victory-points': [] };

export function venuesOf(
  root: Mapping,
  asked: readonly string[],
  read: (root: Mapping) => Draft['setup'],
  shape: Keyed,
  report: Report,
): Venue[] {
  const ready = Object.keys(READY_MISSIONS);
  const names = [
    ...new Set(asked.map((name) => readField('mission', name, choice('A mission', [...ready, 'none'])) as string)),
  ];
  const own = names.length === 0 ? child(root, 'mission') : undefined;
  const terrain = child(root, 'terrain');
  const ground = terrain && readTerrain(terrain, report);
  return (own ? ['the mission given'] : names.length > 0 ? names : ready).flatMap((name) => {
    const mission =
      own ?? conform(fromJson(name === 'none' ? NO_MISSION : name), shape.keys.get('mission') as Keyed, report);
    const { mission: briefing, terrain: _, ...setup } = read(withSection(root, 'mission', mission)) ?? {};
    const { battle } = setup as Setup;
    if (!briefing || !battle) return [];
    const arena = arenaOf({ mirror: { ...(setup as Setup), battle: lenient(battle), metrics: [] } });
    return { name, arena, briefing, ...(ground && { ground }) };
  });
}

/** One list serves the whole roster, so a line that a fighter can never use is passed over, as in a ready-made list. */
export function lenient(battle: BattleEntry): BattleEntry {
  const tactics = battle.tactics.map((each) => ({
    ...each,
    lines: each.lines.map((line) => ({ ...line, list: line.list ?? each.owner })),
  }));
  return { ...battle, tactics };
}
