import { InputError } from '../core/errors.js';
import type { Generator } from '../dice/generators.js';
import type { Case, Scenario } from '../scenario/scenario.js';
import type { CaseResult, ScenarioResult } from '../stats/results.js';
import { summarise, summariseStep } from '../stats/summary.js';
import type { Tally } from '../stats/tally.js';
import type { Pool } from './pool.js';
import type { Progress } from './progress.js';
import type { Group } from './task.js';
import { warningsOf } from './warnings.js';

export const DEFAULT_SEED = 'steelyard';
const DEFAULT_TRIALS = 1_000_000;

/** What a caller may set in place of the file. */
export interface Settings {
  trials?: number;
  seed?: string;
  rng?: Generator;
}

export async function runScenario(
  scenario: Scenario,
  settings: Settings,
  pool: Pool,
  progress: Progress,
): Promise<ScenarioResult> {
  const seed = settings.seed ?? scenario.seed ?? DEFAULT_SEED;
  const rng = settings.rng ?? 'xoshiro';
  const trials = settings.trials ?? scenario.trials ?? DEFAULT_TRIALS;
  const figures = new Map<Case, Figures>();

  const runPoint = async (cases: Case[]) => {
    const pooled = cases[0].setups.length;
    if (trials < pooled) {
      throw new InputError([
        { file: scenario.file, message: `${trials} trials cannot cover the ${pooled} points that are averaged over.` },
      ]);
    }
    const baseline = cases.findIndex(({ variant }) => variant === scenario.baseline);
    const group: Group = { seed, rng, baseline, cases: cases.map(({ setups }) => setups) };
    progress.expect(trials * cases.length);
    const tallies = await pool.sample(group, 0, trials, (count) => progress.advance(count * cases.length));
    cases.forEach((each, i) => {
      figures.set(each, sampledFigures(scenario, tallies[i], i !== baseline && areTwins(each, cases[baseline])));
    });
  };
  await Promise.all(sweepPoints(scenario).map(runPoint));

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

type Figures = Omit<CaseResult, 'variant' | 'parameters'>;

/** The legal cases at each point of the sweep. */
function sweepPoints({ cases, variants }: Scenario): Case[][] {
  const points = cases.length / variants.length;
  const casesAt = (point: number) => variants.map((_, variant) => cases[variant * points + point]);
  return Array.from({ length: points }, (_, point) =>
    casesAt(point).filter(({ illegal }) => illegal === undefined),
  ).filter((legal) => legal.length > 0);
}

function areTwins(a: Case, b: Case | undefined): boolean {
  return JSON.stringify(a.setups) === JSON.stringify(b?.setups);
}

function sampledFigures(scenario: Scenario, { trials, metrics, steps }: Tally, twin: boolean): Figures {
  return {
    method: 'monte-carlo',
    trials,
    metrics: Object.fromEntries(scenario.metrics.map((info, i) => [info.name, summarise(info, metrics[i], twin)])),
    steps: steps.map((step) => summariseStep(step, trials)),
  };
}
