import { LIMITS } from '../../core/limits.js';
import { slug } from '../../core/names.js';
import { READY_MISSIONS, readyZones } from '../../engine/battle/ready-missions.js';
import type { Game } from '../../engine/rules/game.js';
import {
  type MissionEntry,
  type ObjectiveEntry,
  type PointsEntry,
  SCORING_TIMES,
  USUAL_MISSION_RULES,
  type Zone,
} from '../../engine/rules/mission.js';
import { Form } from '../../files/form.js';
import { attempt, type Report } from '../../files/problems.js';
import { type Keyed, type Named, type Script, VALUE } from '../../files/shape.js';
import { child, entriesOf, isNull, itemsOf, type Mapping, type Tree, toJson } from '../../files/tree.js';
import { choice, distance, type Field, flag, type Names, optional, type Point, point } from '../../language/fields.js';
import type { Cast } from '../cast.js';
import { text } from '../header.js';

/** How near an objective is held from, and picked up from, unless it says. */
const [HELD_WITHIN, PICKED_UP_WITHIN] = [3, 1];

const zoneForm = new Form('a key of a deployment zone', {
  from: point('one corner'),
  to: point('the opposite corner'),
});
const objectiveForm = new Form('a key of an objective', {
  at: point('where it lies'),
  radius: optional(
    distance(`how near a base must be: ${HELD_WITHIN} to hold it, or ${PICKED_UP_WITHIN} to pick it up`),
  ),
  carried: flag('it is picked up and carried, and not held'),
  staysHeld: optional({
    ...flag("it is a side's until the other takes it; by default, as in the game"),
    default: undefined,
  }),
});
const pointsForm = new Form(
  'a key of a line of victory points',
  { at: choice('when it is judged', SCORING_TIMES), points: text('what a side scores, as an expression') },
  [{ id: 'id' }],
);
const form = new Form(
  'a key of a mission',
  {
    like: optional(choice('the ready mission that it starts from', Object.keys(READY_MISSIONS))),
    table: optional(point('its length and width; x and y run from 0')),
    ties: optional(choice('level victory points are a draw, or go to the side that lost less', ['draw', 'losses'])),
  },
  [
    { id: 'deploy', shape: { kind: 'names', noun: 'side', item: zoneForm.shape } satisfies Named },
    { id: 'objectives', shape: { kind: 'names', noun: 'objective', item: objectiveForm.shape } satisfies Named },
    { id: 'victory-points', shape: { kind: 'steps', noun: 'line', item: pointsForm.shape } satisfies Script },
    { id: 'leaders', shape: { kind: 'names', noun: 'side', item: VALUE } satisfies Named },
  ],
);

export const missionForms = { mission: form, zone: zoneForm, objective: objectiveForm, points: pointsForm };

export const MISSION: Keyed = { ...form.shape, orName: true, nameIs: 'like' };

/** A mission as its file gives it. A leader that it does not name is picked once the fighters are read. */
export type Briefing = Omit<MissionEntry, 'leaders'> & { readonly leaders: readonly (string | undefined)[] };

/** Reads `mission:`. The result is only whole if nothing was reported. */
export function readMission(game: Game, tree: Mapping, cast: Cast, names: Names, report: Report): Briefing | undefined {
  const keys = form.read(tree, { names, report });
  if (!keys) return undefined;
  const rules = game.battle?.missions ?? USUAL_MISSION_RULES;
  const ready = keys.like === undefined ? undefined : READY_MISSIONS[keys.like];
  const table = keys.table ?? (ready && rules.table);
  if (table?.some((side) => side <= 0)) {
    report(child(tree, 'table')?.place, 'A table needs a length and a width above 0, such as [30, 22].');
    return undefined;
  }
  const [length, width] = table ?? rules.table;
  const isOff = (at: Point) => table !== undefined && at.some((value, axis) => value < 0 || value > table[axis]);
  const offTable = `is off the table, which runs from [0, 0] to [${length}, ${width}].`;
  const sides = [...new Set([...cast.fighters.values()].map(({ side }) => side))];
  const read = <F extends Record<string, Field>>(each: Form<F>, item: Tree, owner: string) =>
    item.kind === 'mapping' ? each.read(item, { names, report, owner }) : undefined;
  const bySide = <T>(key: string, usual: readonly T[], of: (value: Tree, side: string) => T) => {
    const all = [...usual];
    for (const [, { key: typed, place, value }] of entriesOf(child(tree, key)))
      attempt(report, place, () => all.splice(sides.indexOf(names.side(typed)), 1, of(value, names.side(typed))));
    return all;
  };

  const zones = bySide<Zone | null>('deploy', ready ? readyZones([length, width]) : [null, null], (value, side) => {
    const { from, to } = read(zoneForm, value, 'A zone') ?? {};
    if (!from || !to) return null;
    if (isOff(from) || isOff(to)) report(value.place, `The zone of side ${side} ${offTable}`);
    const corner = (pick: typeof Math.min): Point => [pick(from[0], to[0]), pick(from[1], to[1])];
    return { from: corner(Math.min), to: corner(Math.max) };
  });
  const leaders = bySide<string | undefined>('leaders', [undefined, undefined], (value, side) => {
    const id = names.fighter(toJson(value));
    if (cast.fighters.get(id)?.side !== side)
      report(value.place, `${id} is not on side ${side}, so it cannot lead it.`);
    return id;
  });

  const objective = (
    name: string,
    at: Point,
    carried = false,
    radius?: number,
    staysHeld?: boolean,
  ): ObjectiveEntry => ({
    ...{ id: slug(name), name, at, carried, radius: radius ?? (carried ? PICKED_UP_WITHIN : HELD_WITHIN) },
    staysHeld: !carried && (staysHeld ?? rules.staysHeld ?? false),
  });
  const given = child(tree, 'objectives');
  const objectives = given
    ? entriesOf(given).flatMap(([, { key, value, place }]) => {
        const each = read(objectiveForm, value, `The objective "${key}"`);
        if (each && isOff(each.at)) report(child(value, 'at')?.place ?? place, `The objective "${key}" ${offTable}`);
        if (each?.carried && each.staysHeld)
          report(
            child(value, 'stays-held')?.place,
            'An objective that is carried is not held, so it cannot stay held.',
          );
        return each ? objective(key, each.at, each.carried, each.radius, each.staysHeld) : [];
      })
    : Object.entries(ready?.objectives ?? {}).map(([name, along]) =>
        objective(name, [length / 2, width * along], ready?.carried),
      );
  if (objectives.length > LIMITS.objectives)
    report(given?.place, `There are more than ${LIMITS.objectives} objectives, which is the limit.`);

  const lines = child(tree, 'victory-points');
  const victoryPoints = lines
    ? itemsOf(lines).flatMap((item, index): PointsEntry | [] => {
        const line = isNull(item) ? undefined : read(pointsForm, item, 'A line of victory points');
        return line ? { ...line, path: ['mission', 'victory-points', index, 'points'] } : [];
      })
    : (ready?.points ?? []).map((line) => ({ ...line, path: ['mission'] }));
  const scores = lines ? itemsOf(lines).some((item) => !isNull(item)) || lines.kind === 'broken' : ready !== undefined;
  if (!scores && objectives.length > 0)
    report(
      tree.place,
      'These objectives score nothing. Add "victory-points", such as [{ at: end-round, points: held }].',
    );
  return {
    ...(ready && {
      like: keys.like,
      isChanged: [given, lines, child(tree, 'deploy'), child(tree, 'leaders'), keys.table, keys.ties].some(
        (each) => each !== undefined,
      ),
    }),
    ...(table && { table }),
    ...{ zones, leaders, objectives, victoryPoints },
    ties: keys.ties ?? (ready || !scores ? 'losses' : 'draw'),
  };
}
