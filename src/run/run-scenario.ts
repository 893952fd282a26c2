import type { Case, Scenario } from '../scenario/scenario.js';
import type { CaseResult, ScenarioResult, ToldTrial } from '../stats/results.js';
import { labelOf } from './fault.js';
import { type Figures, Point } from './point.js';
import type { Progress } from './progress.js';
import { type Settings, type Settled, settle } from './settings.js';
import type { Workers } from './task.js';
import { warningsOf } from './warnings.js';

export async function runScenario(
  scenario: Scenario,
  settings: Settings,
  workers: Workers,
  progress: Progress,
): Promise<ScenarioResult> {
  const settled = settle(scenario, settings);
  const figures = new Map<Case, Figures>();
  const runPoint = async (cases: Case[]) => {
    const all = await new Point(scenario, cases, settled, workers, progress).run();
    for (const [index, each] of cases.entries()) figures.set(each, all[index]);
  };
  await Promise.all(sweepPoints(scenario).map(runPoint));
  return { ...resultOf(scenario, settled, figures), example: await exampleOf(scenario, settled, workers) };
}

export function resultOf(
  scenario: Scenario,
  { seed, rng }: Settled,
  figures: ReadonlyMap<Case, Figures>,
): ScenarioResult {
  const cases = scenario.cases.map((each): CaseResult => {
    const { variant, parameters, illegal } = each;
    return { variant, parameters, ...(figures.get(each) ?? { illegal, metrics: {} }) };
  });
  const { id, title, description, game, variants, baseline, axes, averagedOver, metrics, rulings } = scenario;
  return {
    id,
    title,
    ...(description !== undefined && { description }),
    game: game.id,
    ...(game.caveat !== undefined && { caveat: game.caveat }),
    seed,
    ...(rng !== 'xoshiro' && { rng }),
    variants,
    baseline,
    axes,
    'averaged-over': averagedOver,
    metrics,
    rulings,
    warnings: [...scenario.warnings, ...warningsOf(cases)],
    cases,
  };
}

/** The legal cases at each point of the sweep. */
export function sweepPoints({ cases, variants }: Scenario): Case[][] {
  const points = cases.length / variants.length;
  const casesAt = (point: number) => variants.map((_, variant) => cases[variant * points + point]);
  return Array.from({ length: points }, (_, point) =>
    casesAt(point).filter(({ illegal }) => illegal === undefined),
  ).filter((legal) => legal.length > 0);
}

/** A variant is what a study is about, so one of those is told in preference to the baseline. */
async function exampleOf(scenario: Scenario, { seed, rng, trials }: Settled, workers: Workers): Promise<ToldTrial> {
  const legal = scenario.cases.filter(({ illegal }) => illegal === undefined);
  const chosen = legal.find((each) => each.variant !== scenario.baseline) ?? legal[0];
  const { variant, parameters, setups } = chosen;
  const label = labelOf(scenario, chosen);
  return { variant, parameters, ...(await workers.do('example', { setups, label, seed, rng, trials })) };
}
