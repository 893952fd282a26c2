import { nameCase } from '../../../core/case-name.js';
import { counted } from '../../../core/printed.js';
import { tidy } from '../../../stats/exact-summary.js';
import { formatCount } from '../../../stats/figures.js';
import type { Check, CheckedCase, CheckedExpectation } from '../result.js';

export function placeWords({ place: { file, line } }: CheckedExpectation): string {
  return line === undefined ? file : `${file}:${line}`;
}

/** `the change in a.wins against plain (Fast, range 6)` */
export function subjectWords({ metric }: CheckedExpectation, check: CheckedCase): string {
  const { quantity, against } = check;
  const subject = {
    mean: metric,
    change: `change in ${metric} against ${against}`,
    ratio: `ratio of ${metric} to ${against}`,
  }[quantity];
  const name = nameCase(check);
  return name ? `${subject} (${name})` : subject;
}

export function limitWords(line: CheckedExpectation, check: CheckedCase): string {
  const { scale, unit } = unitOf(line, check);
  const [low, high] = [check['at-least'], check['at-most']].map((end) => (end === undefined ? end : tidy(end * scale)));
  if (high === undefined) return `at least ${low}${unit}`;
  if (low === undefined) return `at most ${high}${unit}`;
  return low === high ? `exactly ${low}${unit}` : `${low} to ${high}${unit}`;
}

/** `33.33%, exact`, or `33.1% (31.9 to 34.3) in 20,000 trials` */
export function foundWords(line: CheckedExpectation, check: CheckedCase): string {
  const { value, interval, trials, illegal } = check;
  if (illegal) return `nothing, since ${illegal}`;
  const effort = trials === undefined ? ', exact' : ` in ${formatCount(trials)} ${trials === 1 ? 'trial' : 'trials'}`;
  if (value === null) return `no value${effort}`;
  const { scale, unit } = unitOf(line, check);
  const limits = [check['at-least'], check['at-most']].flatMap((end) => (end === undefined ? [] : tidy(end * scale)));
  const figure = (each: number) => clearOf(limits, tidy(each * scale), trials === undefined ? 4 : 3);
  if (trials === undefined) return `${figure(value)}${unit}${effort}`;
  return `${figure(value)}${unit} (${interval ? interval.map(figure).join(' to ') : 'unbounded'})${effort}`;
}

export function checkWords(line: CheckedExpectation, check: CheckedCase): string {
  return `${subjectWords(line, check)}: expected ${limitWords(line, check)}, found ${foundWords(line, check)}`;
}

export function headline({ passed, counts, problems, 'allow-undecided': lenient }: Check): string {
  const parts = [
    `${counted(counts.pass, 'check')} passed`,
    counts.fail > 0 && `${counts.fail} failed`,
    counts.undecided > 0 && `${counts.undecided} undecided${lenient ? ' (allowed)' : ''}`,
    problems.length > 0 && counted(problems.length, 'error'),
  ];
  return `${passed ? 'Passed' : 'Not passed'}: ${parts.filter(Boolean).join(', ')}`;
}

/** Less those that are told as errors. */
export function warningsOf({ scenarios, problems }: Check): string[] {
  const errors = new Set(problems.map(({ message }) => message));
  // Scenarios that include one roster all have its warnings.
  const holders = new Map<string, string[]>();
  for (const { id, warnings } of scenarios)
    for (const warning of warnings)
      if (!errors.has(warning)) holders.set(warning, [...(holders.get(warning) ?? []), id]);
  return [...holders].map(
    ([warning, [first, ...rest]]) => `${first}${rest.length > 0 ? ` and ${rest.length} more` : ''}: ${warning}`,
  );
}

/** What a reader needs in order to weigh the verdicts. */
export function notesOf({ scenarios, counts, risk, unchecked, 'allow-undecided': lenient }: Check): string[] {
  const lines = scenarios.flatMap(({ expectations }) => expectations);
  const isSampled = ({ method }: CheckedCase) => method === 'monte-carlo';
  const all = lines.flatMap(({ checks }) => checks).filter(({ illegal }) => !illegal);
  const sampled = all.filter(isSampled).length;
  const hasCounts = lines.some(({ kind, checks }) => kind !== 'flag' && checks.some(isSampled));
  const proviso = hasCounts ? ', provided that no count has a rare value far outside those seen' : '';
  return [
    all.length > 0 && sampled === 0 && 'Every verdict is exact.',
    sampled > 0 &&
      `${all.length - sampled} exact, ${sampled} sampled. The chance that any verdict is false is at most ${tidy(risk * 100)}%${proviso}.`,
    all.length < counts.pass + counts.fail + counts.undecided &&
      'An illegal case cannot be tested, so it fails. If it is meant to be illegal, leave it out with "variant" or "where".',
    counts.undecided > 0 &&
      `An undecided check reached the cap with a limit still inside its interval. Raise --trials${lenient ? ' or' : ','} move the limit away from the value${lenient ? '' : ', or pass --allow-undecided'}.`,
    unchecked.length > 0 &&
      `${counted(unchecked.length, 'scenario')} without "expect" ${unchecked.length === 1 ? 'was' : 'were'} not run.`,
    ...new Set(scenarios.flatMap(({ caveat }) => caveat ?? [])),
  ].filter((note) => note !== false);
}

function unitOf({ kind }: CheckedExpectation, { quantity }: CheckedCase) {
  if (kind !== 'flag' || quantity === 'ratio') return { scale: 1, unit: '' };
  return { scale: 100, unit: quantity === 'mean' ? '%' : ' points' };
}

/** Rounded, but never onto or across a limit. */
function clearOf(limits: readonly number[], value: number, fewest: number): number {
  const whole = Math.abs(value).toFixed(0).length;
  for (let digits = Math.max(fewest, whole + 1); digits < 15; digits++) {
    const rounded = Number(value.toPrecision(digits));
    if (limits.every((limit) => Math.sign(rounded - limit) === Math.sign(value - limit))) return rounded;
  }
  return value;
}
