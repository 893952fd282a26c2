import { DEFAULT } from '../../engine/rules/setup.js';
import { caseLabel, counted } from '../../report/cases.js';
import type { CaseResult, LineUse, ScenarioResult, StepResult } from '../../stats/results.js';
import { type Comparison, comparisons } from './comparisons.js';
import { level } from './levels.js';

const MOST_FINDINGS = 6;

/**
 * A handful of plain sentences on a result, the most telling first: the first metric leads, a lead that changes hands
 * comes before a steady one, and variants that never differed come last.
 */
export function findings(scenario: ScenarioResult): string[] {
  const [first = [], ...later] = scenario.metrics.map((metric) => comparisons(scenario, metric));
  const variant = referenceVariant(scenario);
  const [lead, ...levels] = scenario.metrics.map((metric) => level(scenario, metric, variant));
  const all = [
    skipCaveat(scenario),
    baselineCaveat(scenario),
    bloodlessCaveat(scenario),
    ...told(first, 'turns', 'clear', 'close'),
    ...(first.length === 0 ? [lead] : []),
    ...told(later.flat(), 'turns', 'clear'),
    ...(first.length > 0 ? [lead] : []),
    ...levels.filter((_, index) => later[index].length === 0),
    ...told(later.flat(), 'close'),
    ...told([first, ...later].flat(), 'same'),
  ];
  return all.filter((finding) => finding !== undefined).slice(0, MOST_FINDINGS);
}

function told(compared: Comparison[], ...verdicts: Comparison['verdict'][]): string[] {
  return verdicts.flatMap((verdict) => compared.filter((each) => each.verdict === verdict).map(({ text }) => text));
}

/** True when some step of the case came up and never ran, so that its figures say nothing of that step. */
export function hasDeadStep(result: CaseResult): boolean {
  return result.steps?.some(isDead) ?? false;
}

export function isDead(step: StepResult): boolean {
  return step.reached > 0 && step['skip-rate'] >= 1 - 1e-12;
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
  const where = whereOf(scenario, affected);
  return `A step was always skipped${where}, so the figures${where && ' there'} do not show what it would do.`;
}

/** Sides that never meet still give a winner, which then looks like a verdict on the fighters. */
function bloodlessCaveat(scenario: ScenarioResult): string | undefined {
  if (!scenario.metrics.some(({ name }) => /\.(wins|score)$/.test(name))) return undefined;
  const affected = scenario.cases.filter(({ standing }) =>
    standing?.every(({ 'by-round': models }) => models.every((each) => each === models[0])),
  );
  if (affected.length === 0) return undefined;
  return `Nobody fell in any battle${whereOf(scenario, affected)}. A replay shows whether the sides fought at all.`;
}

function whereOf(scenario: ScenarioResult, affected: readonly CaseResult[]): string {
  const label = caseLabel(scenario, affected[0]);
  return affected.length > 1 ? ` in ${counted(affected.length, 'case')}` : label && ` with ${label}`;
}

/** A variant that adds a line for a rule looks like "with it, against without", which it is not if the player uses it too. */
function baselineCaveat({ cases, baseline }: ScenarioResult): string | undefined {
  const ruleOf = ({ label }: LineUse) => label.split(',')[0];
  const before = cases.filter(({ variant }) => variant === baseline).flatMap(({ tactics = [] }) => tactics);
  const isPlayers = (line: LineUse) => {
    const same = before.filter((each) => ruleOf(each) === ruleOf(line));
    const own = same.filter(({ owner }) => owner === line.owner || !before.some((each) => each.owner === line.owner));
    return same.every(({ list }) => list !== undefined) && own.some(({ list, uses }) => list === DEFAULT && uses > 0);
  };
  for (const { variant, tactics = [] } of cases) {
    const line = tactics.find((each) => variant !== baseline && each.list === undefined && isPlayers(each));
    if (line)
      return `The player in ${baseline} also uses ${ruleOf(line)}, so ${variant} shows what its line changes, and not what the rule is worth. For that, ban ${ruleOf(line)} in ${baseline}.`;
  }
  return undefined;
}
