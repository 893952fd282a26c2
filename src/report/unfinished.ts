import fs from 'node:fs';
import { join } from 'node:path';
import type { Problem } from '../core/errors.js';
import { fingerprint } from './folder-name.js';
import { storedOrigin } from './origin.js';

// A run that is refused, fails or is killed leaves the results of the run before it, which would pass for its own. So
// it puts a note beside them first, and takes the note away last.

export const UNFINISHED = /^unfinished-\w+\.json$/;

/** What a merge is known by, in place of scenarios: one that is refused has read none. */
export const MERGE = ['<merge>'];

/** Shards of the same inputs run side by side, so each is known by its share. One with no true share is known as a run is. */
export function shardOrigins(share: unknown, inputs: readonly string[]): readonly string[] {
  const [index, of] = String(share).split('/').map(Number);
  return index >= 1 && index <= of ? [`<shard ${index}/${of}>`] : inputs;
}

export function noteOf(out: string, origins: readonly string[]): { file: string; from: string[] } {
  const from = origins.map((origin) => storedOrigin(out, origin));
  return { file: join(out, `unfinished-${fingerprint(from.join('\n'))}.json`), from };
}

/** A folder that is empty or not yet made holds nothing old, and gets no note. */
export function noteUnfinished(out: string, origins: readonly string[]): string {
  const { file, from } = noteOf(out, origins);
  try {
    if (fs.readdirSync(out).length > 0)
      fs.writeFileSync(file, `${JSON.stringify({ format: 1, from })}\n`, { flag: 'wx' });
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
