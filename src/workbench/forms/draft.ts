import { InputError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import type { Game } from '../../engine/rules/game.js';
import { settle } from '../../files/form.js';
import { Problems, type Report } from '../../files/problems.js';
import { conform, findLabel, type Keyed, merge } from '../../files/shape.js';
import { child, fromJson, type Mapping, type Tree, toJson } from '../../files/tree.js';
import type { GameOptions } from '../../scenario/game-of.js';
import { readFiles } from '../../scenario/load.js';
import { applyOverride, type Override } from '../../scenario/overrides.js';
import { readGrid, type SweptAxis } from '../../scenario/sweep.js';
import { MISSION } from '../../scenario/table/mission.js';
import type { Unsaved } from '../../studies/common/inputs.js';
import type { Change, Json } from '../protocol.js';
import { companyOf } from './company.js';

export const quiet: Report = () => {};

/** With `variant`, it is made there, whichever is being edited; undefined is the scenario itself. */
export type Aimed = Change & { variant?: string | undefined };

/** A path that a variant or an axis sets. */
export interface Setting {
  /** The name of the variant or the axis. */
  readonly by: string;
  readonly override: Override;
  readonly address: readonly string[];
}

/** A scenario as far as it can be read, mistakes and all, since forms are for mending those. */
export interface Draft {
  readonly file: string;
  /** With its house rules. */
  readonly game: Game;
  readonly shape: Keyed;
  /** Its files laid over one another. */
  readonly merged: Mapping;
  readonly variants: readonly string[];
  /** The one that is being edited, and the scenario as that has it. */
  readonly variant: string | undefined;
  readonly root: Mapping;
  /** A mission makes a battle, with no need to say so. */
  readonly isBattle: boolean;
  readonly axes: readonly SweptAxis[];
  readonly varied: readonly Setting[];
  readonly swept: readonly Setting[];
}

export async function readDraft(
  input: Unsaved,
  asked: string | undefined,
  options: GameOptions,
): Promise<Draft | undefined> {
  const files = await readFiles(input, options, new Problems(input.file, LIMITS.problems)).catch((error) => {
    if (!(error instanceof InputError)) throw error;
  });
  if (!files?.housed) return undefined;
  const { housed: game, shape, merged } = files;
  const grid = readGrid(merged, quiet);
  const named = child(merged, 'variants') ? grid.variants.slice(0, LIMITS.workbenchCases) : [];
  const variants = named.map(({ label }) => label);
  const variant = asked === undefined ? undefined : findLabel(asked, variants);

  const varied: Setting[] = [];
  const roots = new Map<string | undefined, Mapping>([[undefined, merged]]);
  for (const { label: by, overrides } of named) {
    let root = merged;
    for (const override of overrides) {
      const applied = applyOverride(root, shape, override, quiet);
      // One that names nothing keeps its path as typed, so that it can still be found and removed.
      varied.push({ by, override, address: applied?.written.address ?? override.parts });
      root = applied?.root ?? root;
    }
    roots.set(by, root);
  }
  const root = withMissionInFull(game, roots.get(variant) as Mapping);
  const swept = grid.axes.flatMap(({ name: by, points }) => {
    const overrides = new Map(points.flatMap((point) => point.overrides).map((each) => [each.path, each]));
    return [...overrides.values()].map((override) => {
      const address = applyOverride(root, shape, override, quiet)?.written.address ?? override.parts;
      return { by, override, address };
    });
  });
  const hasMission = child(root, 'mission') !== undefined || swept.some(({ address }) => address[0] === 'mission');
  const isBattle = child(root, 'battle') !== undefined || (hasMission && !child(root, 'steps'));
  return { file: input.file, isBattle, game, shape, merged, variants, variant, root, axes: grid.axes, varied, swept };
}

/** With all that a ready mission stands for spelt out, so that it has forms. Those parts have no place in any file. */
function withMissionInFull(game: Game, root: Mapping): Mapping {
  const entry = root.entries.get('mission');
  const company = entry && companyOf({ game, root });
  if (entry?.value.kind !== 'mapping' || !company?.briefing) return root;
  const { zones, objectives, victoryPoints } = company.briefing;
  const near = (at: readonly number[]) => at.map((each) => Number(each.toFixed(6)));
  const ready = {
    deploy: Object.fromEntries(
      company.side.flatMap(({ value }, side) =>
        zones[side] ? [[value, { from: near(zones[side].from), to: near(zones[side].to) }]] : [],
      ),
    ),
    ...(!child(entry.value, 'objectives') && {
      objectives: Object.fromEntries(
        objectives.map(({ name, at, carried }) => [name, { at: near(at), ...(carried && { carried }) }]),
      ),
    }),
    'victory-points': victoryPoints.map(({ at, points }) => ({ at, points })),
  };
  const value = merge(conform(fromJson(ready), MISSION, quiet), entry.value, MISSION);
  return { ...root, entries: new Map(root.entries).set('mission', { ...entry, value }) };
}

/** As a file would write it, with the overrides of single items applied. */
export function written(tree: Tree): Json {
  const settled = settle(tree, quiet);
  if (settled.kind === 'list') return settled.items.map(written);
  if (settled.kind !== 'mapping') return toJson(settled);
  return Object.fromEntries([...settled.entries.values()].map(({ key, value }) => [key, written(value)]));
}

export function partOf(tree: Tree | undefined, part: string): Tree | undefined {
  return tree?.kind === 'list' ? tree.items[Number(part)] : child(tree, part);
}

export function treeAt(tree: Tree | undefined, address: readonly string[]): Tree | undefined {
  return address.reduce(partOf, tree);
}
