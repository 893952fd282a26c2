import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { run } from '../../dist/index.js';

export const here = (name) => fileURLToPath(new URL(name, import.meta.url));

/** A shared machine's speed swings, and only ever downwards, so the best of a few counts. */
export const ROUNDS = 3;

export function seconds(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

export const fastest = (work, rounds = ROUNDS) => Math.min(...Array.from({ length: rounds }, () => seconds(work)));

/** Runs the built command line, and gives what it prints. */
export function steelyard(args, flags = []) {
  // Reading extra certificates is part of starting Node, and no part of the job.
  const { NODE_EXTRA_CA_CERTS, ...env } = process.env;
  const options = { env, maxBuffer: 2 ** 30, stdio: ['ignore', 'pipe', 'ignore'] };
  return String(execFileSync(process.execPath, [...flags, here('../../dist/cli/main.js'), ...args], options));
}

/** The processor time and the peak memory of one command, in words. It may be one that is refused. */
export function costOf(args) {
  const folder = mkdtempSync(join(tmpdir(), 'steelyard-'));
  const file = join(folder, 'usage');
  const report = `import { writeFileSync } from 'node:fs'; import { isMainThread } from 'node:worker_threads'; if (isMainThread) process.on('exit', () => writeFileSync(${JSON.stringify(file)}, JSON.stringify(process.resourceUsage())));`;
  let end = '';
  try {
    steelyard(args, ['--import', `data:text/javascript,${encodeURIComponent(report)}`]);
  } catch (error) {
    end = `, exit status ${error.status}`;
  }
  const { userCPUTime, maxRSS } = JSON.parse(readFileSync(file, 'utf8'));
  rmSync(folder, { recursive: true });
  return `${(userCPUTime / 1e6).toFixed(1)} s, ${printed(maxRSS / 1024)} MB${end}`;
}

/** Trials a second over the last so many of a run, compiling included. */
export async function closingRate(inputs, last, options = {}) {
  let [from, to] = [];
  const onProgress = (done, total) => {
    to = { done, now: performance.now() };
    if (!from || done <= total - last) from = to;
  };
  await run(inputs, { threads: 1, ...options, onProgress });
  return ((to.done - from.done) * 1000) / (to.now - from.now);
}

export const printed = (count) => Math.round(count).toLocaleString('en');
