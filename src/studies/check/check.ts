import { describeProblem, InputError, Misread, type Problem, RunError } from '../../core/errors.js';
import { shown } from '../../core/printed.js';
import { RuleError } from '../../run/fault.js';
import { Progress } from '../../run/progress.js';
import { withUnplayed } from '../../run/unplayed.js';
import type { Scenario } from '../../scenario/scenario.js';
import { readShare } from '../../scenario/settings.js';
import { type ReadOptions, readEach, type ScenarioInput } from '../common/inputs.js';
import { readField } from '../common/options.js';
import { replayCommand } from '../common/replay-command.js';
import { type MethodOptions, readSettings } from '../common/settings.js';
import { type PoolOptions, withPool } from '../common/with-pool.js';
import { type Claim, claimsOf, whyIllegal } from './claims.js';
import { Judge } from './judge.js';
import { prepareReports } from './report/files.js';
import {
  type Check,
  type CheckedCase,
  type CheckedExpectation,
  type CheckedScenario,
  type CheckProblem,
  type Judgement,
  worstOf,
} from './result.js';

export interface CheckOptions extends ReadOptions, Omit<MethodOptions, 'trials' | 'precision'>, PoolOptions {
  /** The cap for each case: a number, or text such as `10m`. */
  trials?: number | string;
  /** The most that the chance of any false verdict may be, over the whole suite: 0.001 by default. */
  risk?: number | string;
  /** Let the suite pass with checks that the cap left undecided. */
  allowUndecided?: boolean;
  /** Where to write a JUnit XML report. */
  junit?: string;
  /** Where to write a Markdown summary. */
  markdown?: string;
  /** Told, now and then, how many trials are done. */
  onProgress?: (done: number, total: number) => void;
}

const DEFAULT_RISK = 0.001;
const NO_EXPECTATION =
  'No scenario has an expectation, so nothing was checked. Add one, such as "expect: [{ metric: NAME, between: [0.4, 0.6] }]".';

/** One scenario on its way through. */
interface Entry {
  readonly scenario: Scenario;
  /** For each expectation, its claims or why it has none. */
  readonly lines: readonly (Claim[] | string)[];
  readonly judge: Judge;
  /** Its settings that reach nothing. */
  idle: readonly Problem[];
  stopped?: readonly CheckProblem[];
}

/**
 * Enforces `expect`. A file that cannot be read or run is listed under `problems`, beside the other files' verdicts,
 * so read `passed`. Only a bad option, or a report that cannot be written, rejects with an `InputError`.
 */
export async function check(
  inputs: ScenarioInput | readonly ScenarioInput[],
  options: CheckOptions = {},
): Promise<Check> {
  const writeReports = await prepareReports(inputs, options);
  const result = await judgeSuite(inputs, options).catch(writeReports.ofRefusal);
  await writeReports(result);
  return result;
}

export async function judgeSuite(
  inputs: ScenarioInput | readonly ScenarioInput[],
  options: CheckOptions,
): Promise<Check> {
  const settings = readSettings({ ...options, precision: undefined }, 'auto');
  const risk = readField('risk', options.risk, { read: readRisk }) ?? DEFAULT_RISK;
  const progress = new Progress(options.onProgress);
  return withPool(options, async (pool) => {
    const read = await readEach(inputs, options, { keepGoodLines: true });
    const entries = read.scenarios.filter(hasExpect).map((scenario): Entry => {
      const lines = scenario.expectations.map((expectation) => claimsOf(scenario, expectation));
      const claims = lines.filter((line) => typeof line !== 'string').flat();
      return {
        scenario,
        lines,
        judge: new Judge(scenario, claims, settings, pool, progress),
        idle: scenario.idle,
      };
    });
    const going = () => entries.filter(({ stopped }) => !stopped);
    await Promise.all(entries.map((entry) => attempt(entry, entry.judge.solve(), options)));
    // Exact verdicts are never false, so the sampled ones share all of the risk.
    const sampled = going().reduce((count, { judge }) => count + judge.open.length, 0);
    await Promise.all(going().map((entry) => attempt(entry, entry.judge.sample(risk / sampled), options)));
    for (const entry of going()) entry.idle = (await withUnplayed(entry.scenario, entry.judge.settled, pool)).idle;
    options.signal?.throwIfAborted();

    const scenarios = going().map(checkedScenario);
    const problems = [...read.problems, ...entries.flatMap(problemsOf), ...idleSettings(entries)];
    if (entries.length === 0 && problems.length === 0) problems.push({ message: NO_EXPECTATION });
    const counts = { pass: 0, fail: 0, undecided: 0 };
    for (const { checks } of scenarios.flatMap(({ expectations }) => expectations))
      for (const { verdict } of checks) counts[verdict]++;
    const lenient = options.allowUndecided === true;
    return {
      format: 1,
      passed: problems.length === 0 && counts.fail === 0 && (lenient || counts.undecided === 0),
      risk,
      'allow-undecided': lenient,
      counts,
      scenarios,
      unchecked: read.scenarios.filter((scenario) => !hasExpect(scenario)).map(({ id }) => id),
      problems,
    };
  });
}

function hasExpect({ expectations, badLines }: Scenario): boolean {
  return expectations.length + badLines.length > 0;
}

/** A `--set` is given to the whole suite, so it is enough that one scenario plays by it. */
function idleSettings(entries: readonly Entry[]): CheckProblem[] {
  const ofEach = entries.map(({ idle }) => new Set(idle.map(({ file }) => file)));
  const all = new Map(entries.flatMap(({ idle }) => idle.map((each) => [describeProblem(each), each] as const)));
  return [...all.values()].filter(({ file, line }) => line !== undefined || ofEach.every((idle) => idle.has(file)));
}

function readRisk(raw: unknown): number {
  const risk = typeof raw === 'string' && /^[\d.]+e-\d+$/i.test(raw) ? Number(raw) : readShare(raw);
  if (risk > 0 && risk < 1) return risk;
  throw new Misread(`${shown(raw)} is not a chance above 0 and below 1, such as 0.001 or 0.1%.`);
}

/** A scenario whose run fails stops alone. */
async function attempt(entry: Entry, work: Promise<void>, options: CheckOptions): Promise<void> {
  const { file } = entry.scenario;
  try {
    await work;
  } catch (error) {
    options.signal?.throwIfAborted();
    if (error instanceof InputError) entry.stopped = error.problems.map((problem) => ({ file, ...problem }));
    else if (error instanceof RunError) {
      const told = error instanceof RuleError ? new RuleError(error.fault, replayCommand(error.fault, options)) : error;
      entry.stopped = [{ file, message: `The run failed. ${told.message}`, 'run-failed': true }];
    } else throw error;
  }
}

/** For each expectation, the first reason that some claim of it could not be judged. */
function problemsOf({ scenario, lines, judge, stopped }: Entry): readonly CheckProblem[] {
  if (stopped) return [...scenario.badLines, ...stopped];
  const unjudged = lines.flatMap((line, index) => {
    const outcomes = typeof line === 'string' ? [line] : line.map((claim) => judge.outcomes.get(claim));
    const message = outcomes.find((outcome) => typeof outcome === 'string');
    return message === undefined ? [] : { ...scenario.expectations[index].place, message };
  });
  return [...scenario.badLines, ...unjudged];
}

/** The scenario's warnings, and one for each variant that has no legal case and that no line covers. */
function warningsOf({ warnings, variants, cases, expectations }: Scenario): string[] {
  const legal = new Set(cases.flatMap(({ variant, illegal }) => (illegal === undefined ? variant : [])));
  const points = cases.length / variants.length;
  return [
    ...warnings,
    ...variants.flatMap((variant, index) =>
      legal.has(variant) || expectations.some((line) => (line.variant ?? variant) === variant)
        ? []
        : `The case ${whyIllegal({ cases: [cases[index * points]] })}`,
    ),
  ];
}

function checkedScenario({ scenario, lines, judge }: Entry): CheckedScenario {
  const expectations = lines.flatMap((line, index): CheckedExpectation[] => {
    if (typeof line === 'string') return [];
    const checks = line.flatMap((claim) => {
      const outcome = judge.outcomes.get(claim);
      return typeof outcome === 'object' ? checkedCase(claim, outcome) : [];
    });
    // A line that is in error must not also be said to pass, but what it found wrong is still worth knowing.
    if (checks.length < line.length && worstOf(checks) === 'pass') return [];
    const { name, kind } = line[0].metric;
    const { number, place } = scenario.expectations[index];
    return [{ number, metric: name, kind, place, verdict: worstOf(checks), checks }];
  });
  const { id, file, title, game } = scenario;
  return {
    id,
    file,
    title,
    seed: judge.settled.seed,
    ...(game.caveat && { caveat: game.caveat }),
    warnings: warningsOf(scenario),
    expectations,
  };
}

function checkedCase({ quantity, cases: [own, other], limits: [low, high] }: Claim, judgement: Judgement): CheckedCase {
  return {
    quantity,
    variant: own.variant,
    ...(other && { against: other.variant }),
    parameters: own.parameters,
    ...(low > -Infinity && { 'at-least': low }),
    ...(high < Infinity && { 'at-most': high }),
    ...judgement,
  };
}
