import fs from 'node:fs';
import { join } from 'node:path';
import { makeFolder } from './folder.js';
import { fingerprint } from './folder-name.js';
import { readManifest } from './manifest.js';
import { isGone, isWithin, readOrigin, storedOrigin } from './origin.js';
import { UNFINISHED } from './unfinished.js';

// Several runs may share one folder. What each writes beside its reports is known by the inputs that it was asked for.

/** It tells `diff` that the reports in its folder are not the whole. */
export const LEFT_OUT = /^left-out-\w+\.json$/;

/** The stem of a batch's index, and the list of its files. It takes the usual name unless another batch has that. */
export function indexOf(out: string, asked: readonly string[]): { stem: string; list: string; from: string[] } {
  const from = asked.map((origin) => storedOrigin(out, origin));
  const named = (stem: string) => ({ stem, list: `.steelyard-${stem}.json`, from });
  const originsOf = (stem: string) =>
    (readManifest(out, named(stem).list).from ?? []).map((each) => readOrigin(out, each));
  const overlaps = (stem: string) =>
    originsOf(stem).some((origin) => asked.some((path) => isWithin(origin, path) || isWithin(path, origin)));
  const stems = namesIn(out).flatMap((name) => /^\.steelyard-(index(?:-\w+)?)\.json$/.exec(name)?.[1] ?? []);
  const isFree = originsOf('index').every(isGone);
  return named(stems.find(overlaps) ?? (isFree ? 'index' : `index-${fingerprint(from.join('\n'))}`));
}

/** Notes how many errors a run had, in place of the notes of earlier runs that it has done again. */
export function noteErrors(out: string, asked: readonly string[], errors: number): void {
  for (const kind of [LEFT_OUT, UNFINISHED]) dropNotes(out, kind, asked);
  if (errors === 0) return;
  const from = asked.map((origin) => storedOrigin(out, origin));
  makeFolder(out);
  const text = JSON.stringify({ format: 1, scenarios: [], errors, from });
  fs.writeFileSync(join(out, `left-out-${fingerprint(from.join('\n'))}.json`), `${text}\n`, { flag: 'wx' });
}

/** Takes away the notes of one kind whose inputs have now been run again. */
export function dropNotes(out: string, kind: RegExp, asked: readonly string[]): void {
  const isRedone = (origin: string) => isGone(origin) || asked.some((path) => isWithin(origin, path));
  for (const file of namesIn(out).flatMap((name) => (kind.test(name) ? join(out, name) : [])))
    if (askedIn(file)?.every((each) => isRedone(readOrigin(out, each)))) fs.rmSync(file, { force: true });
}

function askedIn(file: string): string[] | undefined {
  try {
    return JSON.parse(fs.readFileSync(file, 'utf8')).from.map(String);
  } catch {
    return undefined;
  }
}

function namesIn(folder: string): string[] {
  return fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? fs.readdirSync(folder).sort() : [];
}
