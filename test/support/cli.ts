import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** An empty folder for one test, holding these files, in which `steelyard` runs the built command line. */
export function workplace(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'steelyard-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content, null, 2));
  }
  const start = (args, nodeFlags = []) => {
    const child = spawn(process.execPath, [...nodeFlags, MAIN, ...args], { cwd: folder });
    const said = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr']) {
      child[stream].setEncoding('utf8').on('data', (text) => {
        said[stream] += text;
      });
    }
    return { child, finished: new Promise((resolve) => child.on('close', (status) => resolve({ status, ...said }))) };
  };
  return { folder, start, steelyard: (...args) => start(args).finished };
}

/** Resolves once a child has said this, and rejects if it ends first. */
export function hears(child, pattern) {
  let said = '';
  return new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        said += text;
        if (pattern.test(said)) resolve(said);
      });
    }
    child.on('close', () => reject(new Error(`It ended without saying ${pattern}: ${said}`)));
  });
}

export function killedAfterTest(child) {
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}
