import type { CaseResult, ScenarioResult } from '../stats/results.js';
import { caseLabel, counted } from './cases.js';
import { comparisons } from './comparisons.js';
import { level } from './levels.js';

const MOST_FINDINGS = 6;

/** A handful of plain sentences on a result, the most useful first. Metrics count in file order. */
export function findings(scenario: ScenarioResult): string[] {
  const compared = scenario.metrics.map((metric) => comparisons(scenario, metric));
  const variant = referenceVariant(scenario);
  const [lead, ...others] = scenario.metrics.map((metric) => level(scenario, metric, variant));
  const rest = scenario.metrics.slice(1).flatMap((_, index) => {
    const changes = compared[index + 1];
    return changes.length > 0 ? changes : [others[index]];
  });
  const all = [skipCaveat(scenario), ...(compared[0] ?? []), lead, ...rest];
  return all.filter((finding) => finding !== undefined).slice(0, MOST_FINDINGS);
}

/** True when some step of the case came up and never ran, so that its figures say nothing of that step. */
export function hasDeadStep(result: CaseResult): boolean {
  return result.steps?.some((step) => step.reached > 0 && step['skip-rate'] >= 1 - 1e-12) ?? false;
}

/** The baseline, unless the rules forbid it throughout. */
function referenceVariant(scenario: ScenarioResult): string {
  const legal = scenario.cases.filter((result) => result.illegal === undefined);
  return legal.some((result) => result.variant === scenario.baseline) ? scenario.baseline : legal[0]?.variant;
}

/** It comes first because it changes how every other finding must be read. */
function skipCaveat(scenario: ScenarioResult): string | undefined {
  const affected = scenario.cases.filter(hasDeadStep);
  if (affected.length === 0) return undefined;
  const label = caseLabel(scenario, affected[0]);
  const where = affected.length > 1 ? ` in ${counted(affected.length, 'case')}` : label && ` with ${label}`;
  return `A step was always skipped${where}, so the figures${where && ' there'} do not show what it would do.`;
}
