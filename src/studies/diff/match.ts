import { nameCase } from '../../core/case-name.js';
import { NO_STEP } from '../../engine/rules/step-log.js';
import type { StoredCase, StoredScenario } from '../../stats/stored-results.js';
import type { Sample } from './noise.js';
import type { Difference, Place } from './result.js';

/** One figure that both sides have. */
export interface Pair {
  place: Required<Place>;
  old: Sample;
  now: Sample;
  sameDice: boolean;
}

export interface Matching {
  pairs: Pair[];
  differences: Difference[];
  untested: string[];
  warnings: string[];
}

interface Matched<Item> {
  both: [old: Item, now: Item][];
  removed: Item[];
  added: Item[];
}

/** Pairs the figures of two runs by name, and lists what only one has. */
export function match(olds: StoredScenario[], nows: StoredScenario[]): Matching {
  const scenarios = matchScenarios(olds, nows);
  const differences = unmatched(scenarios, ({ id }) => ({ scenario: id }));
  const pairs: Pair[] = [];
  const untested: string[] = [];
  const warnings = scenarios.both.flatMap(([old, now]) => unlike(old, now));
  for (const [old, now] of scenarios.both) {
    const scenario = now.id;
    const placeOf = ({ variant, parameters }: StoredCase) => ({ scenario, variant, parameters });
    const metrics = matchBy(old.metrics, now.metrics, ({ name }) => name);
    const cases = matchBy(old.cases, now.cases, ({ variant, parameters }) => keyOf([variant, parameters]));
    for (const each of unmatched(metrics, ({ name }) => ({ scenario, metric: name }))) differences.push(each);
    for (const each of unmatched(cases, placeOf)) differences.push(each);
    untested.push(...[...untestedIn(cases.both), ...idleSettings(old, now)].map((words) => `${scenario}: ${words}`));
    warnings.push(...pastPlay(cases.both).map((words) => `${scenario}: ${words}`));
    for (const [before, after] of cases.both) {
      const reason = after.illegal ?? before.illegal;
      if (before.illegal !== undefined && after.illegal !== undefined) continue;
      if (reason !== undefined) {
        const what = after.illegal === undefined ? 'became-legal' : 'became-illegal';
        differences.push({ what, ...placeOf(after), reason });
        continue;
      }
      for (const [was, { name, kind }] of metrics.both) {
        pairs.push({
          place: { ...placeOf(after), metric: name },
          old: { kind: was.kind, result: before, figures: before.metrics[was.name] },
          now: { kind, result: after, figures: after.metrics[name] },
          sameDice: old.seed === now.seed,
        });
      }
    }
  }
  return { pairs, differences, untested, warnings };
}

/** What the new run alone was told that it sets in vain. */
function idleSettings(old: StoredScenario, now: StoredScenario): string[] {
  return (now.warnings ?? []).filter((line) => / changes nothing[.:]/.test(line) && !old.warnings?.includes(line));
}

/**
 * A swept number may run past what is legal or in range. But no change can show in a variant, or at a named point of a
 * sweep, that is never played out.
 */
function untestedIn(cases: readonly [old: StoredCase, now: StoredCase][]): string[] {
  const groups = new Map<string, (typeof cases)[number][]>();
  for (const pair of cases) {
    const [, { variant, parameters }] = pair;
    const named = Object.entries(parameters).filter(([, value]) => typeof value === 'string');
    const points = named.map(([axis, value]) => nameCase({ variant: 'default', parameters: { [axis]: value } }));
    for (const name of [nameCase({ variant, parameters: {} }), ...points]) {
      if (!groups.has(name)) groups.set(name, []);
      groups.get(name)?.push(pair);
    }
  }
  return [...groups].flatMap(([name, own]) => {
    if (own.flat().every(({ illegal }) => illegal !== undefined))
      return `${name || 'it'} is illegal on both sides. ${own[0][1].illegal}`;
    const steps = own.flatMap(([, now]) => now.steps ?? []);
    const done = new Set(steps.filter((each) => each.reached > 0 && each['skip-rate'] < 1).map(({ step }) => step));
    const idle = steps.find(({ step }) => step !== NO_STEP && !done.has(step));
    return idle ? `the step "${idle.label}" is never done${name && ` in ${name}`}, so no change to it can show.` : [];
  });
}

/** Such a case is no fault of the suite, since a change of range or of law would show in it. But no other change would. */
function pastPlay(cases: readonly [old: StoredCase, now: StoredCase][]): string[] {
  const isUnplayed = ({ illegal, steps = [] }: StoredCase) =>
    illegal !== undefined || steps.some((each) => each.step !== NO_STEP && each['skip-rate'] === 1);
  const past = cases.filter((pair) => pair.every(isUnplayed));
  if (past.length === 0 || past.length === cases.length) return [];
  return [
    `${past.length} of ${cases.length} cases are illegal or always skip a step on both sides, the first being ${nameCase(past[0][1])}.`,
  ];
}

/** An id comes from a file's name, and macOS may spell its accents as separate marks. */
function matchBy<Item>(olds: Item[], nows: Item[], nameOf: (item: Item) => string): Matched<Item> {
  const [before, after] = [olds, nows].map((items) => new Map(items.map((item) => [nameOf(item).normalize(), item])));
  const only = (own: typeof before, other: typeof before) =>
    [...own].filter(([name]) => !other.has(name)).map(([, item]) => item);
  return {
    both: [...after].filter(([name]) => before.has(name)).map(([name, item]) => [before.get(name) as Item, item]),
    removed: only(before, after),
    added: only(after, before),
  };
}

function unmatched<Item>({ removed, added }: Matched<Item>, placeOf: (item: Item) => Place): Difference[] {
  return [
    ...removed.map((item): Difference => ({ what: 'removed', ...placeOf(item) })),
    ...added.map((item): Difference => ({ what: 'added', ...placeOf(item) })),
  ];
}

/** An id depends on the folder that was run, so `a/b` is also `b`. Two lone scenarios of a game are meant to be compared. */
function matchScenarios(olds: StoredScenario[], nows: StoredScenario[]): Matched<StoredScenario> {
  const { both, removed, added } = matchBy(olds, nows, ({ id }) => id);
  const areLone = olds.length === 1 && nows.length === 1;
  const akin = (a: StoredScenario) => (b: StoredScenario) =>
    a.game === b.game && (areLone || a.id.endsWith(`/${b.id}`) || b.id.endsWith(`/${a.id}`));
  for (const now of added) {
    const [old, rival] = removed.filter(akin(now));
    if (old && !rival && added.filter(akin(old)).length === 1) both.push([old, now]);
  }
  const paired = new Set(both.flat());
  const isLeft = (scenario: StoredScenario) => !paired.has(scenario);
  return { both, removed: removed.filter(isLeft), added: added.filter(isLeft) };
}

/** What makes two figures of one name less than like for like. */
function unlike(old: StoredScenario, now: StoredScenario): string[] {
  const pooled = (scenario: StoredScenario) =>
    keyOf(Object.fromEntries(scenario['averaged-over'].map(({ name, values }) => [name, values.map(keyOf).sort()])));
  const redefined = matchBy(old.metrics, now.metrics, ({ name }) => name).both.filter(
    ([before, after]) => before.kind !== after.kind || before.given !== after.given,
  );
  return [
    old.id.normalize() !== now.id.normalize() && `${now.id} is compared with ${old.id}.`,
    old.game !== now.game && `${now.id}: the game was ${old.game}, and is now ${now.game}.`,
    pooled(old) !== pooled(now) && `${now.id}: the two sides average over different values.`,
    ...redefined.map(([{ name }]) => `${now.id}: the metric "${name}" is defined differently on the two sides.`),
  ].filter((warning) => warning !== false);
}

/** The same text for equal values, whatever the order of their keys. */
function keyOf(value: unknown): string {
  return JSON.stringify(value, (_, part) =>
    part === null || typeof part !== 'object' || Array.isArray(part)
      ? part
      : Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))),
  );
}
