import { expect, test } from 'vitest';
import { findings } from '../../../src/studies/run/findings.js';
import { estimate, HITS, KILL, scenarioResult, skippedStep, upTo } from '../../support/results.js';

/** Spray against aimed on one flag, with these changes at range 1, 2, 3... */
function withChanges(changes, options = {}) {
  const axes = changes.length > 1 ? { range: upTo(changes.length) } : {};
  const scenario = scenarioResult({ variants: ['aimed', 'spray'], metrics: [KILL], axes, ...options });
  for (const [index, change] of changes.entries()) {
    scenario.cases[changes.length + index].metrics[KILL.name].change = change;
  }
  return scenario;
}

test("a clear change is told in the metric's own words", () => {
  expect(findings(withChanges([estimate(0.098, 0.001)]))[0]).toBe(
    'spray removes juve 9.8 ± 0.1 points more often than aimed.',
  );
  expect(findings(withChanges([estimate(-0.05, 0.002)]))[0]).toContain('5.0 ± 0.2 points less often');
});

test('a change whose interval holds 0 is too close to call', () => {
  expect(findings(withChanges([estimate(0.001, 0.002)]))[0]).toBe(
    'spray and aimed are too close to call on juve out of action: the gap is 0.1 ± 0.2 points.',
  );
});

test('only an exact result says that two variants are level', () => {
  expect(findings(withChanges([estimate(0, 0)]))[1]).toContain('never differed in any trial');
  expect(findings(withChanges([estimate(3e-17, 0)], { exact: true }))[1]).toBe(
    'spray and aimed are level on juve out of action (exact).',
  );
});

test('an exact change smaller than the cut-off is not called', () => {
  const scenario = withChanges([estimate(1e-9, 0)], { exact: true });
  scenario.cases[1]['cut-off'] = 1e-8;
  expect(findings(scenario)[0]).toContain('too close to call');
});

test('a sweep is one sentence, which says where the lead turns', () => {
  const changes = [0.1, 0.08, 0.06, 0.04, 0.02, 0, -0.03].map((mean) => estimate(mean, 0.001));
  expect(findings(withChanges(changes))[0]).toBe(
    'spray removes juve more often than aimed at range 1 to 5 (by up to 10.0 ± 0.1 points), ' +
      'but less often at range 7 (by 3.0 ± 0.1 points); elsewhere it is too close to call.',
  );
  expect(findings(withChanges(changes.slice(0, 3)))[0]).toBe(
    'spray removes juve more often than aimed throughout, most at range 1 (by 10.0 ± 0.1 points).',
  );
});

test('one narrow miss among forty points is not a finding', () => {
  const changes = upTo(40).map((point) => estimate(point === 7 ? 0.0012 : 0.0001, 0.001));
  expect(findings(withChanges(changes))[0]).toContain('too close to call on juve out of action across the sweep');
});

test('none in a million is never seen, not impossible', () => {
  const scenario = scenarioResult({ metrics: [KILL], chance: () => 0 });
  scenario.cases[0].metrics[KILL.name].interval = [0, 3.84e-6];
  expect(findings(scenario)).toEqual([
    'juve out of action was never seen in 1,000,000 trials: its chance may still be up to 0.0004%.',
  ]);
});

test('a lone case gives its chances and usual range', () => {
  // Four tries at 1 in 16: none has chance 0.772, and at most one 0.978.
  expect(findings(scenarioResult({ exact: true, chance: () => 1 / 16 }))).toEqual([
    'The chance of juve out of action is 6.25%, about 1 in 16 (exact).',
    "The mean of ganger's hits is 0.25; at least 9 results in 10 are 0 to 1 (exact).",
  ]);
});

test('a condition and a step that never ran are both stated', () => {
  const scenario = scenarioResult({ metrics: [{ ...HITS, given: 'juve.pinned' }] });
  scenario.cases[0].steps = [skippedStep(1)];
  const [first, second] = findings(scenario);
  expect(first).toContain('always skipped');
  expect(second).toContain('(given juve.pinned)');
});

test('many variants and metrics still give a handful, led by the extremes', () => {
  const metrics = upTo(9).map((n) => ({ name: `m${n}`, kind: 'flag' }));
  const variants = upTo(20).map((n) => `v${n}`);
  const told = findings(scenarioResult({ variants, metrics, chance: (index) => (index ? index / 25 : 0.5) }));
  expect(told).toHaveLength(6);
  expect(told[0]).toMatch(/^\(Highest of 19\) m1: 26.00 ± 0.08 points more likely with v20/);
  expect(told[1]).toMatch(/^\(Lowest of 19\) .* less likely with v2 /);
});

test('an illegal baseline leaves the other variant to speak for itself', () => {
  const scenario = scenarioResult({ variants: ['aimed', 'spray'], chance: (index) => (index ? 0.5 : 'too far') });
  expect(findings(scenario)[0]).toBe('With spray, the chance of juve out of action is 50.0% ± 0.1.');
});

test('trials that never differed are told apart from differences that cancel out', () => {
  // 1.96 √2 / n with no differing trial; 1.96 √4 / n with one each way.
  expect(findings(withChanges([estimate(0, 2.772e-6)])).at(-1)).toContain('never differed in any trial');
  expect(findings(withChanges([estimate(0, 3.92e-6)]))[0]).toContain('too close to call');
});

test('a baseline that the sweep does not move gets no sentence', () => {
  expect(findings(withChanges([estimate(0.1, 0.001), estimate(0.2, 0.001)]))).toHaveLength(1);
});

test('paths read as words, unless two axes would then be confused', () => {
  const told = (axes) => findings(scenarioResult({ metrics: [HITS], axes, chance: (_, at) => at['a.bs'] / 10 }))[0];
  expect(told({ 'a.bs': [1, 2] })).toMatch(/^The mean of ganger's hits runs from .* at BS 1 to .* at BS 2\.$/);
  expect(told({ 'a.bs': [1, 2], 'b.bs': [1, 2] })).toContain('at a.bs 1 and b.bs 1');
});

test('a lead that changes hands is told before a steady one', () => {
  const chance = (index, { range }) => [0.5, 0.6, range * 0.3][index];
  expect(findings(scenarioResult({ variants: ['a', 'b', 'c'], axes: { range: [1, 2] }, chance }))[0]).toMatch(/^c /);
});

test('a count of a state takes no possessive', () => {
  expect(findings(scenarioResult({ metrics: [{ ...HITS, name: 'ganger.jammed' }] }))[0]).toContain('ganger jammed');
});

test('variants that all never differed share one sentence', () => {
  const told = findings(scenarioResult({ variants: ['a', 'b', 'c'], metrics: [HITS], chance: () => 0 }));
  expect(told.slice(1)).toEqual(["The variants never differed in any trial on ganger's hits."]);
});
