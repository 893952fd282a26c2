import { readFileSync, statSync } from 'node:fs';
import { Misread } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { admitFile } from './fence.js';

/** Windows-1252 from 0x80 to 0x9f, which some releases of Node decode as Latin-1. */
const WINDOWS_1252 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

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
  const text = decodeUtf16(bytes) ?? decodeBytes(bytes);
  if (text.includes('\0')) throw new Misread(`This is not a text file. Save it as plain text, in ${formats}.`);
  return text;
}

/** Without a byte order mark, UTF-16 shows in the zero that goes with each plain letter. */
function decodeUtf16(bytes: Buffer): string | undefined {
  const zeros = [0, 0];
  const start = bytes.subarray(0, 4096);
  start.forEach((byte, index) => {
    if (byte === 0) zeros[index % 2]++;
  });
  const mark = bytes.toString('hex', 0, 2);
  const marked = mark === 'fffe' || mark === 'feff';
  if (!marked && Math.max(...zeros) <= start.length / 8) return undefined;
  const bigEndian = marked ? mark === 'feff' : zeros[0] > zeros[1];
  const pairs = Buffer.from(bytes.subarray(0, bytes.length - (bytes.length % 2)));
  return (bigEndian ? pairs.swap16() : pairs).toString('utf16le');
}

function decodeBytes(bytes: Buffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return bytes.toString('latin1').replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252[byte.charCodeAt(0) - 0x80]);
  }
}
