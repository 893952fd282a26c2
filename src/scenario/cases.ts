import type { Problem } from '../core/errors.js';
import { once } from '../core/once.js';
import type { Json } from '../core/types.js';
import { compilePlan } from '../engine/plan.js';
import type { Game } from '../engine/rules/game.js';
import type { MetricEntry, Setup } from '../engine/rules/setup.js';
import type { Problems } from '../files/problems.js';
import { child, type Mapping, placeOf, type Tree } from '../files/tree.js';
import { SetupError } from '../language/faults.js';
import { compileFault } from '../plugins/blame.js';
import type { Expansion } from './expand.js';
import { IdleHouseRules } from './house/idle-rules.js';
import { IdleOverrides } from './idle.js';
import { defaultMetrics, describeMetric } from './metrics.js';
import { rehearse } from './rehearsal.js';
import { KnobLedger, type Locate } from './rulings.js';
import type { Case, MetricInfo, Scenario } from './scenario.js';
import { type Draft, SetupReader } from './setups.js';
import type { Grid } from './sweep.js';
import { isTooLarge } from './sweep-size.js';
import { inLayouts } from './table/terrain.js';

/** One variant at one point of every axis, pooled or not. */
interface Point extends Expansion {
  readonly draft: Draft;
  /** Its place among the layouts of a ready table. */
  readonly layout: number;
}

interface Verdict {
  readonly point: Point;
  readonly setup?: Setup;
  readonly forbidden: readonly Problem[];
}

type Built = Pick<Scenario, 'cases' | 'metrics' | 'rulings' | 'warnings' | 'idle'>;

/** What each setup was read from, for a command that goes on to vary it. */
export const sourceTrees = new WeakMap<Setup, Mapping>();

/** Reads and compiles every case. The result is only whole if nothing was reported. */
export function buildCases(
  game: Game,
  grid: Grid,
  expansions: Iterable<Expansion>,
  asked: readonly MetricEntry[] | undefined,
  problems: Problems,
): Built & { names: string[] | undefined; cards?: string[] } {
  const reader = new SetupReader(game);
  const house = new IdleHouseRules();
  const points: Point[] = [];
  for (const expansion of expansions) {
    const { root, report } = expansion;
    const [first, ...more] = inLayouts(root);
    const draft = reader.read(first, report);
    if (isTooLarge(root, draft.cast.fighters.size, grid, report)) {
      return { cases: [], metrics: [], rulings: [], warnings: [], idle: [], names: undefined };
    }
    house.add(expansion);
    points.push({ ...expansion, root: first, draft, layout: 0 });
    for (const [index, each] of draft.setup ? more.entries() : []) {
      house.add(expansion);
      points.push({ ...expansion, root: each, draft: reader.read(each, report), layout: index + 1 });
    }
  }
  const tables = points.flatMap(({ draft }) => draft.setup ?? []);
  const entries = asked ?? defaultMetrics(game, tables);

  const ledger = new KnobLedger(game);
  const overrides = new IdleOverrides(game, asked !== undefined);
  const metrics: MetricInfo[] = [];
  const verdicts = points.map((point): Verdict => {
    const setup = point.draft.setup && { ...point.draft.setup, metrics: entries };
    if (setup && point.layout === 0) overrides.add({ ...point, ...point.draft, setup });
    try {
      if (setup) {
        const plan = compilePlan(game, setup);
        sourceTrees.set(setup, point.root);
        ledger.add(point.variant, plan, locator(point, problems.files[0]));
        for (const [index, metric] of plan.metrics.entries())
          metrics[index] = describeMetric(entries[index], metric, metrics[index]);
        return { point, setup, forbidden: [] };
      }
      blame(point, rehearse(point.draft, asked ?? []));
      return { point, forbidden: [] };
    } catch (error) {
      if (!(error instanceof SetupError)) throw setup ? compileFault(game, setup, caseAt(grid, point), error) : error;
      // A forbidden fighter stops the compiler before it comes to the expressions.
      blame(point, [...error.mistakes, ...rehearse(point.draft, entries)]);
      return { point, forbidden: point.whole ? error.forbidden : [] };
    }
  });

  const cases = pool(grid, verdicts);
  if (cases.every(({ illegal }) => illegal !== undefined)) {
    for (const { point, forbidden } of verdicts) blame(point, forbidden);
  }
  const sound = tables.length === points.length && points.every(({ whole }) => whole);
  const unplayed = sound ? [...ledger.idle(), ...overrides.settle(grid, problems.report)] : [];
  if (sound) house.refuseIdleParts(tables);
  const warnings = sound
    ? [...new Set([...reader.warnings, ...unplayed.map(({ message }) => message), ...house.warnings(tables)])]
    : [];
  const idle = unplayed.filter(({ file }) => file !== undefined);
  const names = asked || sound ? entries.map(({ name }) => name) : undefined;
  return {
    cases,
    metrics,
    rulings: ledger.rulings(),
    warnings,
    idle,
    names,
    cards: points.flatMap(({ draft }) => draft.cards),
  };
}

function locator({ root, written, set }: Point, file: string): Locate {
  return (path) => {
    const override = [...written, ...set].findLast(({ address }) => address.every((part, i) => part === path[i]));
    const tree = path.reduce<Tree | undefined>((holder, part) => child(holder, String(part)), root);
    return tree && (override?.override.place ?? (tree.place?.file === file ? tree.place : undefined));
  };
}

function caseAt({ axes }: Grid, { variant, point }: Point): Pick<Case, 'variant' | 'parameters'> {
  return {
    variant,
    parameters: Object.fromEntries(axes.map(({ name, points }, i) => [name, points[point[i]]?.label])),
  };
}

function blame({ root, report }: Point, problems: readonly Problem[]): void {
  for (const { path = [], message, suggestion } of problems) report(placeOf(root, path), message, suggestion);
}

/** Gathers the points that differ only on the axes that are averaged over. */
function pool({ axes }: Grid, verdicts: readonly Verdict[]): Case[] {
  const cases = new Map<string, Case>();
  const layouts = once((_: Case): Setup[][] => []);
  const valuesAt = (point: readonly number[], pooled: boolean) =>
    axes.flatMap((axis, index): [string, Json][] =>
      axis.pooled === pooled ? [[axis.name, axis.points[point[index]]?.label]] : [],
    );
  for (const {
    point: { variant, point, layout },
    setup,
    forbidden,
  } of verdicts) {
    const key = `${point.filter((_, index) => !axes[index].pooled).join()} ${variant}`;
    const each = cases.get(key) ?? { variant, parameters: Object.fromEntries(valuesAt(point, false)), setups: [] };
    cases.set(key, each);
    if (each.illegal !== undefined) continue;
    if (setup && layout === 0) layouts(each).push([]);
    if (setup) layouts(each).at(-1)?.push(setup);
    if (forbidden.length === 0) continue;
    const where = valuesAt(point, true).map(
      ([name, value]) => `${name} = ${typeof value === 'string' ? value : JSON.stringify(value)}`,
    );
    const reason = [...new Set(forbidden.map(({ message }) => message))].join(' ');
    each.illegal = where.length > 0 ? `At ${where.join(', ')}: ${reason}` : reason;
  }
  return [...cases.values()].map((each) => ({
    ...each,
    setups: each.illegal === undefined ? inTurn(layouts(each)) : [],
  }));
}

/** Every point gets as many trials as any other, though only some have several layouts. */
function inTurn(points: readonly Setup[][]): Setup[] {
  const turns = points.reduce((most, { length }) => Math.max(most, length), 0);
  return Array.from({ length: turns }, (_, turn) => points.map((layouts) => layouts[turn % layouts.length])).flat();
}
