import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { Misread } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { admitFile, unsavedText } from './fence.js';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  ELOOP: 'its links go round in a circle',
  ENAMETOOLONG: 'its name is too long',
};

export function unreadable(file: string, error: unknown): Misread {
  const { code = 'unknown' } = error as NodeJS.ErrnoException;
  return new Misread(`Cannot read "${file}": ${CAUSES[code] ?? `the system gave the error ${code}`}.`);
}

/** A file's text, in whichever encoding an editor saved it. Throws a `Misread`. */
export function readTextFile(file: string): string {
  return decode(readBytes(file));
}

export function readBytes(file: string): Buffer {
  const unsaved = unsavedText(file);
  if (unsaved !== undefined) return Buffer.from(unsaved);
  admitFile(file);
  try {
    const stats = statSync(file);
    if (stats.isDirectory()) throw new Misread(`"${file}" is a folder, not a file.`);
    if (!stats.isFile()) throw new Misread(`"${file}" is not an ordinary file.`);
    checkSize(stats.size);
    return readFileSync(file);
  } catch (error) {
    throw error instanceof Misread ? error : unreadable(file, error);
  }
}

export function checkSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes) throw new Misread(`The file is past the limit of ${LIMITS.fileBytes / 2 ** 20} MB.`);
}

export function decode(bytes: Buffer, formats = 'YAML or JSON'): string {
  // Without `stream`, some releases of Node decode Windows-1252 as Latin-1, which has no curly quotes or long dashes.
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes, { stream: true });
  if (text.includes('\0')) throw new Misread(`This is not a text file. Save it as plain text, in ${formats}.`);
  return text;
}

/** UTF-16 shows in its byte order mark, or in the zero that goes with each plain letter. */
function encodingOf(bytes: Buffer): string {
  const sign = /^\xff\xfe|^\xfe\xff|\0[^\0]\0/.exec(bytes.toString('latin1', 0, 4096));
  if (sign) return sign[0] === '\xff\xfe' || sign.index % 2 === 1 ? 'utf-16le' : 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}
