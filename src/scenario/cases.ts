import type { Problem } from '../core/errors.js';
import { SetupError } from '../engine/faults.js';
import type { Game } from '../engine/game.js';
import { compilePlan } from '../engine/plan.js';
import type { MetricEntry, Setup } from '../engine/setup.js';
import type { Expansion } from './expand.js';
import { IdleOverrides } from './idle.js';
import { defaultMetrics, describeMetric } from './metrics.js';
import { compileFault } from './plugin-blame.js';
import { rehearse } from './rehearsal.js';
import { KnobLedger } from './rulings.js';
import type { Case, Json, MetricInfo, Scenario } from './scenario.js';
import { type Draft, SetupReader } from './setups.js';
import type { Grid } from './sweep.js';
import { isTooLarge } from './sweep-size.js';
import { type Mapping, placeOf } from './tree.js';

/** One variant at one point of every axis, pooled or not. */
interface Point extends Pick<Expansion, 'variant' | 'point' | 'root' | 'report' | 'whole'> {
  readonly draft: Draft;
}

interface Verdict {
  readonly point: Point;
  readonly setup?: Setup;
  readonly forbidden: readonly Problem[];
}

type Built = Pick<Scenario, 'cases' | 'metrics' | 'rulings' | 'warnings'>;

/** What each setup was read from, for a command that goes on to vary it. */
export const sourceTrees = new WeakMap<Setup, Mapping>();

/** Reads and compiles every case. The result is only whole if nothing was reported. */
export function buildCases(
  game: Game,
  grid: Grid,
  expansions: Iterable<Expansion>,
  asked: readonly MetricEntry[] | undefined,
): Built & { names: string[] | undefined } {
  const reader = new SetupReader(game);
  const idle = new IdleOverrides();
  const points: Point[] = [];
  for (const expansion of expansions) {
    const { variant, point, root, report, whole } = expansion;
    const draft = reader.read(root, report);
    if (isTooLarge(root, draft.cast.fighters.size, grid, report)) {
      return { cases: [], metrics: [], rulings: [], warnings: [], names: undefined };
    }
    idle.add(expansion);
    points.push({ variant, point, root, report, whole, draft });
  }
  const tables = points.flatMap(({ draft }) => draft.setup ?? []);
  const entries = asked ?? defaultMetrics(game, tables);

  const ledger = new KnobLedger(game);
  const metrics: MetricInfo[] = [];
  const verdicts = points.map((point): Verdict => {
    const setup = point.draft.setup && { ...point.draft.setup, metrics: entries };
    try {
      if (setup) {
        const plan = compilePlan(game, setup);
        sourceTrees.set(setup, point.root);
        ledger.add(point.variant, plan);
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
  const warnings = sound
    ? [...reader.warnings, ...ledger.warnings(), ...idle.warnings(grid, tables, entries, reader.used)]
    : [];
  const names = asked || sound ? entries.map(({ name }) => name) : undefined;
  return { cases, metrics, rulings: ledger.rulings(), warnings, names };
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
  const valuesAt = (point: readonly number[], pooled: boolean) =>
    axes.flatMap((axis, index): [string, Json][] =>
      axis.pooled === pooled ? [[axis.name, axis.points[point[index]]?.label]] : [],
    );
  for (const {
    point: { variant, point },
    setup,
    forbidden,
  } of verdicts) {
    const key = `${point.filter((_, index) => !axes[index].pooled).join()} ${variant}`;
    const each = cases.get(key) ?? { variant, parameters: Object.fromEntries(valuesAt(point, false)), setups: [] };
    cases.set(key, each);
    if (each.illegal !== undefined) continue;
    if (setup) each.setups.push(setup);
    if (forbidden.length === 0) continue;
    const where = valuesAt(point, true).map(
      ([name, value]) => `${name} = ${typeof value === 'string' ? value : JSON.stringify(value)}`,
    );
    const reason = [...new Set(forbidden.map(({ message }) => message))].join(' ');
    each.illegal = where.length > 0 ? `At ${where.join(', ')}: ${reason}` : reason;
    each.setups = [];
  }
  return [...cases.values()];
}
