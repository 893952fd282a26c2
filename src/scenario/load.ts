import { basename } from 'node:path';
import { LIMITS } from '../core/limits.js';
import { admitCases } from '../files/fence.js';
import { attempt, Problems, type Report } from '../files/problems.js';
import { conform, type Keyed, keyId, merge } from '../files/shape.js';
import { child, EMPTY, type Entry, isNull, itemsOf, type Mapping, type Tree } from '../files/tree.js';
import { buildCases } from './cases.js';
import { contrastsOf } from './contrasts.js';
import { expand } from './expand.js';
import { readExpectations } from './expect.js';
import { idOf } from './find.js';
import { filesOfGame, type GameOptions, gameOf, withGameTree } from './game-of.js';
import { readHeader } from './header.js';
import { gameOfFiles } from './house/games.js';
import { emptyVariants } from './idle.js';
import { isScenarioLayer, readLayers } from './includes.js';
import { metricList, readMetrics } from './metrics.js';
import { missedCards } from './missed-cards.js';
import { applyOverride, type Override, readSetting } from './overrides.js';
import { includeRosters } from './roster-include.js';
import type { Scenario } from './scenario.js';
import { axisOf, type Grid, readGrid, setsCase, sizeOf } from './sweep.js';
import { isOnlyStudy, studyCases } from './traits/cases.js';
import { readStudy } from './traits/study.js';
import { ANY_GAME, vocabularyOf } from './vocabulary.js';

export { findScenarios } from './find.js';

export interface ScenarioSource {
  /** Read unless `text` is given. Includes are found beside it either way. */
  file: string;
  id?: string;
  text?: string;
  /** It was given as an object, so `file` is only a label. */
  isObject?: boolean;
}

export interface ReadOptions extends GameOptions {
  /** Overrides as `--set` takes them: `PATH=VALUE`. */
  set?: readonly string[];
  /** A line of `expect` that cannot be read is listed under `badLines`, and does not stop the others. */
  keepGoodLines?: boolean;
}

/** Reads, checks and expands a scenario. Throws an `InputError` with every problem that it finds. */
export async function readScenario(source: ScenarioSource, options: ReadOptions = {}): Promise<Scenario> {
  const { file, id = idOf(file) } = source;
  const problems = new Problems(file, LIMITS.problems);
  const { report } = problems;
  const settings = (options.set ?? []).flatMap((setting) => readSetting(setting, report));
  const { game, housed, shape, merged, included, unchecked } = await readFiles(source, options, problems);

  const outer = settings.filter((setting) => !setsCase(setting));
  const root = withMetricList(applyOuter(merged, shape, outer, report), report);
  const { title = id, description, seed, trials, precision } = readHeader(root, report);
  const written = readGrid(root, report);
  const fits = attempt(report, root.entries.get('sweep')?.place, () => admitCases(sizeOf(written)));
  if (!game || !fits || written.isPastLimit) throw problems.error();

  const list = child(root, 'metrics');
  const asked = list && readMetrics(game, list, report);
  const sound = asked?.filter((metric) => metric !== undefined);
  const expanded = (grid: Grid) => expand(root, shape, grid, settings.filter(setsCase), problems);
  const study = child(root, 'traits') && readStudy(game, expanded, report);
  const {
    grid,
    names,
    cards = [],
    ...built
  } = isOnlyStudy(root)
    ? { ...studyCases(study, root, sound, problems), cards: [] }
    : { grid: written, ...buildCases(game, written, expanded(written), sound, problems) };
  const arms = built.cases.flatMap(({ setups }) => setups[0]?.weapons.map(({ id }) => `weapons.${id}`) ?? []);
  included.refuseStandIns?.([...cards, ...arms]);
  const metricNames = asked?.includes(undefined) ? undefined : names;
  const lines = options.keepGoodLines && !problems.any ? new Problems(file, LIMITS.problems) : problems;
  const expectations = readExpectations(child(root, 'expect'), grid, metricNames, lines.report);
  if (!problems.any && built.metrics.length === 0)
    report(undefined, `No ${game.rolls ? 'roll' : 'fighter'} is in every case, so give "metrics".`);
  if (problems.any) throw problems.error();

  const metrics = built.cases.find(({ setups }) => setups.length > 0)?.setups[0].metrics ?? [];
  const given = Object.entries({ description, seed, trials, precision }).filter(([, value]) => value !== undefined);
  const missed = [
    ...emptyVariants(root, written),
    ...(included.missed?.(built.cases) ?? []),
    ...(isOnlyStudy(root) ? [] : missedCards(root, vocabularyOf(housed ?? game), new Set(cards), file)),
  ];
  return {
    id,
    file,
    origin: source.isObject ? `<${game.id}: ${title}>` : file,
    sources: [...new Set([...problems.files, ...filesOfGame(game)])],
    title: title.replace(/\s+/g, ' '),
    game,
    ...Object.fromEntries(given),
    variants: grid.variants.map(({ label }) => label),
    baseline: grid.baseline,
    axes: grid.axes.filter(({ pooled }) => !pooled).map(axisOf),
    averagedOver: grid.axes.filter(({ pooled }) => pooled).map(axisOf),
    expectations,
    badLines: lines.error().problems,
    ...built,
    contrasts: contrastsOf(game, root, shape, written, settings.filter(setsCase), metrics),
    ...(study && { study }),
    idle: [...built.idle, ...missed],
    warnings: [
      ...included.warnings(built.cases),
      ...missed.map(({ message }) => message),
      ...built.warnings,
      ...unchecked,
    ],
  };
}

/** A scenario's files laid over one another, as far as they can be read. It throws only if nothing is left. */
export async function readFiles({ file, text }: ScenarioSource, options: GameOptions, problems: Problems) {
  const { report } = problems;
  const { layers, rosters } = readLayers(file, text, problems);
  const game = await gameOf(layers, options, report);
  const housed = game && gameOfFiles(game, layers);
  const shape = housed ? vocabularyOf(housed).root : ANY_GAME;
  const included = await includeRosters(layers, rosters, housed, problems);
  const conformed = included.layers.map((layer) => (game ? conformAgain(layer, shape, report) : layer));
  const merged = conformed.reduce((lower, upper) => merge(lower, upper, shape));
  if (merged.kind !== 'mapping') throw problems.error();
  const checked = withSharedChecks(merged, conformed);
  return {
    game,
    housed,
    shape,
    merged: withGameTree(checked, game),
    included,
    unchecked: replacedChecks(checked, conformed),
  };
}

/** Warnings go into results, so they hold no path. */
function replacedChecks(merged: Mapping, layers: readonly Tree[]): string[] {
  const kept = itemsOf(child(merged, 'expect'));
  return layers.flatMap((layer) => {
    const file = itemsOf(child(layer, 'expect')).find((line) => !kept.includes(line))?.place?.file;
    return file && kept.length > 0
      ? `The "expect" of ${basename(file)} is replaced by this scenario's, and is not checked here.`
      : [];
  });
}

/** A file that is only for `include` is never checked by itself, so its `expect` is added to, and not replaced. */
function withSharedChecks(merged: Mapping, layers: readonly Tree[]): Mapping {
  const entry = merged.entries.get('expect');
  // A heading whose lines are all commented out is no wish to drop the shared ones. Only `[]` is.
  if (!entry || (!isNull(entry.value) && itemsOf(entry.value).length === 0)) return merged;
  const runsAlone = (layer: Tree) =>
    isScenarioLayer(layer) && child(layer, 'game') && ['fighters', 'rolls', 'traits'].some((key) => child(layer, key));
  const shared = layers.filter((layer) => !runsAlone(layer)).flatMap((layer) => itemsOf(child(layer, 'expect')));
  const items = [...new Set([...shared, ...(isNull(entry.value) ? [] : itemsOf(entry.value))])];
  if (items.length === 0) return merged;
  const value: Tree = { kind: 'list', items, place: entry.value.place };
  return { ...merged, entries: new Map(merged.entries).set('expect', { ...entry, value }) };
}

/** A layer's own keys were conformed before the game was known; now its sections can be. */
function conformAgain(layer: Tree, shape: Keyed, report: Report): Tree {
  if (layer.kind !== 'mapping') return layer;
  // Its game has been read already.
  const entries = [...layer.entries].map(([id, entry]): [string, Entry] => [
    id,
    { ...entry, key: id, ...(id === 'game' && entry.value.kind === 'mapping' && { value: EMPTY }) },
  ]);
  return conform({ ...layer, entries: new Map(entries) }, shape, report);
}

/** `--set` for what all cases share, such as `seed` or `sweep`. */
function applyOuter(start: Mapping, shape: Keyed, settings: readonly Override[], report: Report): Mapping {
  let root = start;
  for (const setting of settings) {
    const key = keyId(shape, setting.parts[0]);
    if (key === 'game' || key === 'include') report(setting.place, `"${key}" can be given only in the file.`);
    else root = applyOverride(root, shape, setting, report)?.root ?? root;
  }
  return root;
}

function withMetricList(root: Mapping, report: Report): Mapping {
  const metrics = child(root, 'metrics');
  if (!metrics) return root;
  const entry = { key: 'metrics', place: metrics.place, value: metricList(metrics, report) };
  return { ...root, entries: new Map(root.entries).set('metrics', entry) };
}
