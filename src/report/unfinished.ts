import fs from 'node:fs';
import { join } from 'node:path';
import type { Problem } from '../core/errors.js';
import { fingerprint } from './folder-name.js';
import { storedOrigin } from './origin.js';

// A run that is refused, fails or is killed leaves the results of the run before it, which would pass for its own. So
// it puts a note beside them first, and takes the note away last.

export const UNFINISHED = /^unfinished-\w+\.json$/;

/** What a merge and a shard are known by, in place of scenarios: those that are refused have read none. */
export const MERGE = ['<merge>'];
export const shardOrigin = (share: string) => [`<shard ${share.replace(/\s/g, '')}>`];

export function noteOf(out: string, origins: readonly string[]): { file: string; from: string[] } {
  const from = origins.map((origin) => storedOrigin(out, origin));
  return { file: join(out, `unfinished-${fingerprint(from.join('\n'))}.json`), from };
}

/** A folder that is empty or not yet made holds nothing old, and gets no note. */
export function noteUnfinished(out: string, origins: readonly string[]): string {
  const { file, from } = noteOf(out, origins);
  try {
    if (fs.readdirSync(out).length > 0) fs.writeFileSync(file, `${JSON.stringify({ from })}\n`, { flag: 'wx' });
  } catch {
    // The note is there already, or the folder cannot be written, which the run itself will say.
  }
  return file;
}

export async function whileUnfinished<T>(out: unknown, origins: readonly string[], job: () => Promise<T>): Promise<T> {
  const note = typeof out === 'string' ? noteUnfinished(out, origins) : undefined;
  const result = await job();
  if (note && fs.existsSync(note)) fs.rmSync(note, { force: true });
  return result;
}

export function unfinishedProblem(file: string): Problem {
  const message =
    'A run into this folder was refused or has not finished, so the results here may be older than it. Run it again, or delete this file.';
  return { file, message };
}
