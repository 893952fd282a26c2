import { InputError } from '../../../core/errors.js';
import { listed } from '../../../core/names.js';
import type { Game } from '../../../engine/rules/game.js';
import type { Problems } from '../../../files/problems.js';
import { conform, keyId, merge } from '../../../files/shape.js';
import { child, EMPTY, entriesOf, fromJson, type Mapping, type Tree, toJson } from '../../../files/tree.js';
import { filesOfPlugin } from '../../../plugins/loader.js';
import { gameOf, withGameTree } from '../../../scenario/game-of.js';
import { gameOfFiles } from '../../../scenario/house/games.js';
import { readLayers } from '../../../scenario/includes.js';
import { applyOverride, readSetting, type Written } from '../../../scenario/overrides.js';
import { includeRosters } from '../../../scenario/roster-include.js';
import { readTerrain } from '../../../scenario/table/terrain.js';
import { vocabularyOf } from '../../../scenario/vocabulary.js';
import type { ReadOptions } from '../inputs.js';
import { overridesOf } from '../inputs.js';

export interface RosterStudyOptions extends ReadOptions {
  game: string;
  /** Only fighters of these factions. */
  faction?: string | readonly string[];
  /** Files of knobs, house rules, tactics, terrain, or changes to the cards. They enter nobody. */
  include?: string | readonly string[];
  /** List a row that cannot be read among the warnings, and do not refuse the file. */
  skipBadRows?: boolean;
}

/** Duels, with their round limit unless a file gives one; or forces, on these missions or else the usual ones. */
export type Purpose = { readonly rounds: number } | { readonly missions: readonly string[] };

/** The name of the scenario that holds the files together. No user wrote it, so no message may point into it. */
export const FRAME = '(lineup)';
const SECTIONS = ['game', 'rules', 'house-rules', 'weapons', 'profiles', 'battle', 'mission', 'terrain'];

/** The files and the overrides as one tree. `entered` has the profiles of `files` themselves. */
export async function readFiles(
  files: readonly string[],
  game: Game,
  options: RosterStudyOptions,
  purpose: Purpose,
  problems: Problems,
) {
  const isDuel = 'rounds' in purpose;
  const { report } = problems;
  const frame = (include: readonly string[]) =>
    readLayers(FRAME, JSON.stringify({ game: options.game, include }), problems);
  // The rosters' layers come first.
  const entering = frame(files).layers.length - 1;
  const { layers, rosters } = frame([...files, ...[options.include ?? []].flat()]);
  await gameOf(layers, { plugins: filesOfPlugin(game) }, report);
  const housed = gameOfFiles(game, layers);
  const shape = vocabularyOf(housed).root;
  const included = await includeRosters(layers, rosters, housed, problems, options);
  const conformed = included.layers.map((layer) => conform(byId(layer), shape, report));
  const usual = conform(
    fromJson({ battle: isDuel ? { rounds: purpose.rounds, ...game.roster?.duel?.battle } : {} }),
    shape,
    report,
  );
  const merged = conformed.reduce((lower, upper) => merge(lower, upper, shape), usual);
  if (merged.kind !== 'mapping') throw refusal(problems);

  const added: Written[] = [];
  let root = withGameTree(withSection(merged, 'steps', fromJson(null)), game);
  for (const setting of overridesOf(options).flatMap((each) => readSetting(each, report))) {
    if (!SECTIONS.includes(keyId(shape, setting.parts[0]) ?? '')) {
      report(setting.place, `Here a path starts with ${listed(SECTIONS)}.`);
      continue;
    }
    const applied = applyOverride(root, shape, setting, report);
    root = applied?.root ?? root;
    if (applied?.written.added && ['weapons', 'profiles'].includes(applied.written.address[0]))
      added.push(applied.written);
  }
  const terrain = child(root, 'terrain');
  const ground = terrain && readTerrain(terrain, () => {});
  if (isDuel && (child(root, 'mission') || ground?.ready || ground?.pieces.some(({ impassable }) => impassable))) {
    const place = (child(root, 'mission') ?? terrain)?.place;
    report(
      place,
      'A matrix stands its fighters at each distance itself, so it takes no mission, ready table or impassable piece.',
    );
    throw refusal(problems);
  }
  if (!child(root, 'battle')) root = merge(root, usual, shape) as Mapping;
  const profiles = conformed.slice(0, entering).flatMap((layer) => entriesOf(child(layer, 'profiles')));
  const tacticsOf = (tree: Tree) => JSON.stringify(toJson(child(child(tree, 'battle'), 'tactics') ?? EMPTY));
  const ownTactics = tacticsOf(root) !== tacticsOf(usual);
  return { root, shape, housed, included, ownTactics, added, entered: new Set(profiles.map(([id]) => id)) };
}

/** A layer's own keys were conformed before the game was known, so they are its ids. */
function byId(layer: Tree): Tree {
  if (layer.kind !== 'mapping') return layer;
  return { ...layer, entries: new Map([...layer.entries].map(([key, entry]) => [key, { ...entry, key }])) };
}

export function withSection(root: Mapping, key: string, value: Tree): Mapping {
  return { ...root, entries: new Map(root.entries).set(key, { key, value, place: value.place }) };
}

export function refusal(problems: Problems): InputError {
  return new InputError(
    problems
      .error()
      .problems.map(({ message, suggestion, ...place }) =>
        place.file === FRAME ? { message, suggestion } : { ...place, message, suggestion },
      ),
  );
}
