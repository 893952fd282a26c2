import type { Check, CheckedCase, CheckedExpectation, CheckProblem } from '../../analysis/check/result.js';
import { describeProblem } from '../../core/errors.js';
import { escaped } from '../text.js';
import { checkWords, placeWords, subjectWords } from './words.js';

interface TestCase {
  readonly name: string;
  readonly file?: string;
  readonly line?: number;
  readonly text: string;
  readonly fault?: { element: 'failure' | 'error' | 'skipped'; type?: string };
}

/** A suite for each scenario, with a test for each check, and one more suite for the problems. It holds no times. */
export function checkJunit({ scenarios, problems, 'allow-undecided': lenient }: Check): string {
  const suites = [
    ...scenarios.map(({ id, expectations }) => ({
      name: id,
      tests: expectations.flatMap((line) => line.checks.map((check) => testOf(line, check, lenient))),
    })),
    { name: 'errors', tests: problems.map(errorOf) },
  ].filter(({ tests }) => tests.length > 0);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes({ name: 'steelyard check', ...totalsOf(suites.flatMap(({ tests }) => tests)) })}>`,
    ...suites.flatMap(({ name, tests }) => [
      `  <testsuite${attributes({ name, ...totalsOf(tests) })}>`,
      ...tests.map((test) => testXml(name, test)),
      '  </testsuite>',
    ]),
    '</testsuites>\n',
  ].join('\n');
}

function testOf(line: CheckedExpectation, check: CheckedCase, lenient: boolean): TestCase {
  const { verdict } = check;
  const test = { name: `${line.number}. ${subjectWords(line, check)}`, file: line.place.file, line: line.place.line };
  const text = `${placeWords(line)}: ${verdict === 'undecided' ? 'undecided: ' : ''}${checkWords(line, check)}`;
  if (verdict === 'pass') return { ...test, text };
  const isAllowed = verdict === 'undecided' && lenient;
  return { ...test, text, fault: isAllowed ? { element: 'skipped' } : { element: 'failure', type: verdict } };
}

function errorOf(problem: CheckProblem): TestCase {
  const { file, line, column } = problem;
  const name = [file ?? 'the suite', line, column].filter((part) => part !== undefined).join(':');
  const type = problem['run-failed'] ? 'run-failed' : 'bad-input';
  return { name, file, line, text: describeProblem(problem), fault: { element: 'error', type } };
}

function totalsOf(tests: readonly TestCase[]) {
  const count = (element: string) => tests.filter(({ fault }) => fault?.element === element).length;
  return { tests: tests.length, failures: count('failure'), errors: count('error'), skipped: count('skipped') };
}

function testXml(classname: string, { name, file, line, text, fault }: TestCase): string {
  const element = fault?.element ?? 'system-out';
  return [
    `    <testcase${attributes({ classname, name, file, line })}>`,
    `      <${element}${fault ? attributes({ type: fault.type, message: text }) : ''}>${escaped(text)}</${element}>`,
    '    </testcase>',
  ].join('\n');
}

function attributes(values: Record<string, string | number | undefined>): string {
  return Object.entries(values)
    .map(([key, value]) => (value === undefined ? '' : ` ${key}="${escaped(String(value))}"`))
    .join('');
}
