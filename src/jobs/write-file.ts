import { appendFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { InputError, Misread } from '../core/errors.js';
import { makeFolder } from '../report/folder.js';

/** Writes a file that the user named, whole or not at all. A link is followed, and a pipe is written to. */
export async function writeWhole(path: string, content: string): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const draft = `${target}.${process.pid}.tmp`;
  try {
    const stats = await stat(path).catch(() => undefined);
    if (stats && !stats.isFile()) return await writeFile(path, content);
    makeFolder(dirname(target));
    await writeFile(draft, content);
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw unwritable(path, error);
  }
}

/** As `writeWhole`, but the step summary of GitHub Actions is added to, since a step's commands share it. */
export async function writeSummary(path: string, content: string): Promise<void> {
  const shared = process.env.GITHUB_STEP_SUMMARY;
  if (!shared || resolve(shared) !== resolve(path)) return writeWhole(path, content);
  await appendFile(path, `\n${content}`).catch((error) => {
    throw unwritable(path, error);
  });
}

/** In `check --junit rules/*.yaml` the flag takes the first scenario, which must be neither lost nor left unchecked. */
export function readSummaryPath(path: string): string {
  if (path === '') throw new Misread('Give a file to write. The name is empty.');
  if (/\.(ya?ml|json|csv|[cm]?[jt]s)$/i.test(path))
    throw new Misread(`Give a file to write, and not "${path}", which is named like an input.`);
  return path;
}

function unwritable(path: string, error: unknown): InputError {
  return new InputError([{ file: path, message: `It cannot be written (${(error as NodeJS.ErrnoException).code}).` }]);
}
