import type { MetricEntry } from '../../engine/rules/setup.js';
import type { Problems } from '../../files/problems.js';
import { child, type Mapping, placeOf } from '../../files/tree.js';
import { describeMetric } from '../metrics.js';
import type { Grid } from '../sweep.js';
import type { Study } from './study.js';

export const PANEL_AXES = ['target', 'distance', 'models'] as const;

export function isOnlyStudy(root: Mapping): boolean {
  return child(root, 'traits') !== undefined && !child(root, 'steps') && !child(root, 'battle');
}

/** A file that is only a study, as other commands see it: a variant for each trait, averaged over the panel. */
export function studyCases(
  study: Study | undefined,
  root: Mapping,
  asked: readonly MetricEntry[] | undefined,
  problems: Problems,
) {
  for (const key of ['variants', 'sweep', 'terrain', 'mission'].filter((each) => child(root, each))) {
    const message = `"${key}" needs "steps" or "battle": "traits" sets up its own fights, on an open table.`;
    problems.report(root.entries.get(key)?.place, message);
  }
  if (!study) throw problems.error();
  const { armoury, base, fights, rulings, warnings } = study;
  const entries = asked ?? [study.metric];
  // A flag of a side is a count where the side has several models, so the largest fight says what a metric is.
  const largest = fights.reduce((most, fight) => (fight.models > most.models ? fight : most));
  const [, plan] = [fights[0], largest].map((fight) => {
    const compiled = armoury.compile(base, fight, entries);
    if (!Array.isArray(compiled)) return compiled;
    for (const { path = [], message, suggestion } of compiled)
      problems.report(placeOf(root, path), message, suggestion);
    throw problems.error();
  });

  const arms = [base, ...study.tried.map(({ arm }) => arm)];
  const choices = <T>(labels: T[]) => [...new Set(labels)].map((label) => ({ label, overrides: [] }));
  const grid: Grid = {
    variants: choices(arms.map(({ name }) => name)),
    baseline: base.name,
    axes: PANEL_AXES.map((name) => ({ name, pooled: true, points: choices(fights.map((fight) => fight[name])) })),
  };
  return {
    grid,
    names: entries.map(({ name }) => name),
    cases: arms.map((arm) => ({
      variant: arm.name,
      parameters: {},
      setups: fights.map((fight) => armoury.setup(arm, armoury.habitsOf(arm, fight)[0] ?? fight, entries)),
    })),
    metrics: plan.metrics.map((metric, index) => describeMetric(entries[index], metric, undefined)),
    rulings,
    warnings,
    idle: [],
  };
}
