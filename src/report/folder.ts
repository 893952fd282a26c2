import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { InputError } from '../core/errors.js';
import { fingerprint, folderNames } from './folder-name.js';

/** The contents of a folder's files, by their plain names. */
export type Bundle = Record<string, string | Uint8Array>;

export interface Written {
  folder: string;
  /** Names inside the folder. */
  files: string[];
}

/** Lists the files that we wrote in a folder, which are the only ones that we may replace or remove. */
const MANIFEST = '.steelyard.json';
const PLAIN_NAME = /^[a-z0-9][a-z0-9.-]*$/;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const CAUSES: Record<string, string> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'a file stands where a folder is needed',
  EEXIST: 'a file stands where a folder is needed',
  ENAMETOOLONG: 'the path is too long',
  EBUSY: 'another program has one of its files open',
};

interface Manifest {
  id?: string;
  files: string[];
}

/** Writes a bundle as `<out>/<id>/`. An earlier bundle is replaced whole or not at all, and other files are kept. */
export function writeFolder(out: string, id: string, bundle: Bundle): Promise<Written> {
  return writeBundle(folderFor(out, id), id, bundle);
}

/** A second bundle in one folder needs a `list` of its own. */
export async function writeBundle(
  folder: string,
  id: string | undefined,
  bundle: Bundle,
  list = MANIFEST,
): Promise<Written> {
  try {
    await uninterrupted(() => replace(folder, id, bundle, list));
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    if (syscall === undefined) throw error;
    throw cannotWrite(folder, CAUSES[code ?? ''] ?? message);
  }
  return { folder, files: Object.keys(bundle) };
}

function cannotWrite(folder: string, cause: string): InputError {
  return new InputError([{ message: `cannot write the report to ${folder}: ${cause}` }]);
}

/** On a disk that ignores letter case, `Spray` and `spray` are one folder, so the second comer takes another. */
export function folderFor(out: string, id: string): string {
  const folder = join(out, ...folderNames(id));
  const owner = readManifest(folder).id;
  const folded = (text: string) => text.normalize().toLowerCase();
  const taken = typeof owner === 'string' && owner !== id && folded(owner) === folded(id);
  return taken ? `${folder}%-${fingerprint(id)}` : folder;
}

function readManifest(folder: string, list = MANIFEST): Manifest {
  try {
    const { id, files } = JSON.parse(fs.readFileSync(join(folder, list), 'utf8')) as Manifest;
    return { id, files: files.filter((name) => typeof name === 'string' && PLAIN_NAME.test(name)) };
  } catch {
    return { files: [] };
  }
}

function replace(folder: string, id: string | undefined, bundle: Bundle, list: string): void {
  const names = Object.keys(bundle);
  const entry = (name: string) => fs.lstatSync(join(folder, name), { throwIfNoEntry: false });
  makeFolder(folder);
  const earlier = [...new Set([...readManifest(folder, list).files, list])].filter((name) => entry(name)?.isFile());
  const foreign = names.filter((name) => entry(name) && !earlier.includes(name));
  if (foreign.length > 0) {
    const cause = `it would replace ${foreign.join(', ')}, which Steelyard has no record of writing`;
    throw cannotWrite(folder, `${cause}. Move what is in the way, or choose another folder with --out`);
  }

  const staging = fs.mkdtempSync(join(folder, '.steelyard-'));
  const manifest = `${JSON.stringify({ id, files: names }, null, 2)}\n`;
  const moves: Move[] = [
    ...earlier.map((name): Move => [join(folder, name), join(staging, `old-${name}`)]),
    ...[list, ...names].map((name): Move => [join(staging, `new-${name}`), join(folder, name)]),
  ];
  const done: Move[] = [];
  try {
    for (const [name, content] of Object.entries({ ...bundle, [list]: manifest })) {
      fs.writeFileSync(join(staging, `new-${name}`), content);
    }
    for (const move of moves) {
      fs.renameSync(...move);
      done.push(move);
    }
  } catch (error) {
    // Should undoing fail too, the staging folder stays: it then holds the only copy of the earlier files.
    for (const [from, to] of done.reverse()) fs.renameSync(to, from);
    fs.rmSync(staging, { recursive: true });
    throw error;
  }
  fs.rmSync(staging, { recursive: true });
}

type Move = [from: string, to: string];

/** Node's own recursive mkdir never returns on a file system that answers "no such file" to a new name. */
export function makeFolder(folder: string): void {
  if (fs.existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    fs.mkdirSync(folder);
  } catch (error) {
    if (!fs.existsSync(folder)) throw error;
  }
}

/** Holds back Ctrl-C and its kin until the work is done. A listener does that, as it runs only between turns. */
async function uninterrupted(work: () => void): Promise<void> {
  let held: NodeJS.Signals | undefined;
  const hold = (signal: NodeJS.Signals) => {
    held = signal;
  };
  const unguarded = SIGNALS.filter((signal) => process.listenerCount(signal) === 0);
  for (const signal of unguarded) process.on(signal, hold);
  try {
    work();
  } finally {
    // The second turn is sure to have polled for signals.
    await nextTurn();
    await nextTurn();
    for (const signal of unguarded) process.off(signal, hold);
    if (held) process.kill(process.pid, held);
  }
}
