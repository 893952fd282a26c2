// What a study.js is handed. Its figures can come only from the commands that it runs.
import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { formatChange, formatEstimate, isPoint } from '../../dist/stats/figures.js';
import { changeCell, meanCell } from '../../dist/studies/run/report/cells.js';

const KEPT = 'node_modules/.cache/studies';
const TYPED_FIGURE = /\d%|\d\.\d|±/;

/** A template for prose, which refuses a percentage, a decimal or a margin that was typed in. */
function md(parts, ...values) {
  const typed = parts.flatMap((part) => part.split('\n')).find((line) => TYPED_FIGURE.test(line));
  assert(!typed, `A figure must come from a command, and this line has one of its own: ${typed}`);
  return String.raw({ raw: parts }, ...values);
}

/** A conclusion that the prose draws, so that new figures cannot be stored under words that they belie. */
const claim = (holds, words) => assert(holds, `The study says what is no longer so: ${words}`);

const table = (heads, rows) =>
  [heads, heads.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

/** An estimate, `{ mean, interval }`, that prints as the product would print it. */
const printing = (estimate, text) => ({
  ...estimate,
  isAbove: (value) => estimate.interval[0] > value,
  isBelow: (value) => estimate.interval[1] < value,
  // Prose has no use for the fourth digit of an exact figure.
  toString: () =>
    isPoint(estimate) ? text.replace(/\d+\.\d+/, (digits) => Number(Number(digits).toPrecision(3))) : text,
});

/** What one command printed with `--json`. */
class Output {
  constructor(command, json) {
    Object.assign(this, { command, json });
  }

  /** Of a `run`: one case's figure. `at` gives the value of each swept axis, by its path or name. */
  mean(metric, variant, at) {
    const { found, info } = this.caseOf(metric, variant, at);
    return printing(found.metrics[metric], meanCell(found, info));
  }

  /** The same, against the baseline. That of a chance is in points. */
  change(metric, variant, at) {
    const { scenario, found, info } = this.caseOf(metric, variant, at);
    assert(found.metrics[metric].change, `${variant} is the baseline`);
    return printing(found.metrics[metric].change, changeCell(scenario, found, info));
  }

  caseOf(metric, variant, at = {}) {
    const [scenario] = this.json.scenarios;
    const info = scenario.metrics.find(({ name }) => name === metric);
    const cases = scenario.cases.filter(
      (each) =>
        each.variant === (variant ?? scenario.baseline) &&
        isDeepStrictEqual({ ...each.parameters, ...at }, each.parameters),
    );
    assert(
      info && cases.length === 1,
      `${this.command} has no one figure for ${JSON.stringify([metric, variant, at])}`,
    );
    return { scenario, found: cases[0], info };
  }
}

/** `keyOf` names all that a command's answer rests on. Answers are kept, so that a study's words can be changed in seconds. */
export function toolsFor(keyOf) {
  const [charts, ran] = [{}, []];
  /** Runs a command line, whose words may be in single quotes. */
  const steelyard = (line, { isListed = true } = {}) => {
    const words = line.match(/'[^']*'|\S+/g).map((word) => word.replace(/^'(.*)'$/, '$1'));
    const kept = join(KEPT, `${keyOf(line)}.json`);
    mkdirSync(KEPT, { recursive: true });
    if (!existsSync(kept))
      writeFileSync(
        kept,
        execFileSync(process.execPath, ['dist/cli/main.js', ...words, '--json'], { maxBuffer: 2 ** 28, stdio: 'pipe' }),
      );
    if (isListed) ran.push(`npx steelyard ${line}`);
    return new Output(`steelyard ${line}`, JSON.parse(readFileSync(kept, 'utf8')));
  };
  const tools = {
    ...{ steelyard, md, claim, table, charts },
    /** Of any other command's estimates. The unit is `chance` or `number`. */
    figure: (estimate, unit) => printing(estimate, formatEstimate(estimate, unit)),
    change: (estimate, unit) => printing(estimate, formatChange(estimate, unit)),
    /** Every command that was run, as a block. */
    commands: () => ['```sh', ...ran, '```'].join('\n'),
  };
  return { tools, charts };
}
