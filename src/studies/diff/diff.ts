import { InputError, Misread, type Problem } from '../../core/errors.js';
import { counted } from '../../core/printed.js';
import type { JobOptions } from '../common/job.js';
import { readOption } from '../common/options.js';
import { commentOf } from './comment.js';
import { compare } from './compare.js';
import { type ResultsInput, readResults } from './read-results.js';
import type { Diff, Tolerance } from './result.js';

export interface DiffOptions extends Pick<JobOptions, 'out' | 'png' | 'onReport'> {
  /** A change no larger than this is let pass: `0.02` in each metric's own unit, or `2%` of its scale. The default is 0. */
  tolerance?: number | string;
  /** Where to write a summary for a pull-request comment. */
  markdown?: string;
}

/** What moved between two runs, beyond noise. A side that is not a run's results rejects with an `InputError`. */
export async function diff(old: ResultsInput, now: ResultsInput, options: DiffOptions = {}): Promise<Diff> {
  const { out, png, markdown } = options;
  const from = [old, now].map((side) => (typeof side === 'string' ? side : '<object>'));
  const comment = commentOf(markdown, from);
  const refuse = async (causes: Problem[]) => {
    await comment?.refuse();
    return new InputError(causes);
  };
  let tolerance: ReturnType<typeof readTolerance>;
  try {
    tolerance = readOption('tolerance', options.tolerance ?? 0, readTolerance);
  } catch (error) {
    await comment?.refuse();
    throw error;
  }
  const problems: Problem[] = [];
  const olds = readResults(old, 'the old results', problems);
  const nows = readResults(now, 'the new results', problems);
  if (problems.length > 0) throw await refuse(problems);

  const result = compare(olds.scenarios, nows.scenarios, tolerance);
  // A scenario that fails on both sides is in neither, so only the run can say that it is missing.
  if (nows.errors > 0) {
    result.untested.unshift(`The new run had ${counted(nows.errors, 'error')}, and left out what it could not run.`);
    result.undecided = !result.changed;
  }
  if (result.compared === 0 && !result.changed)
    throw await refuse([{ message: 'No figure has data on both sides, so nothing could be compared.' }]);
  if (out === undefined && markdown === undefined) return result;
  const { diffComment, writeDiff } = await import('./report/files.js');
  await comment?.write(diffComment(result));
  if (out !== undefined) {
    const { folder } = await writeDiff(result, { out, png, from });
    options.onReport?.('diff', folder);
  }
  return result;
}

function readTolerance(raw: number | string): Tolerance {
  const [, digits, percent] = /^((?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)\s*(%?)$/i.exec(String(raw).trim()) ?? [];
  const amount = Number(digits);
  if (!Number.isFinite(amount)) throw new Misread(`Give 0 or more, such as 0.02 or 2%, and not "${raw}".`);
  return { amount: percent ? amount / 100 : amount, relative: percent === '%' };
}
