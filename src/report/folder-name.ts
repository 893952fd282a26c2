import { createHash } from 'node:crypto';

const MOST_BYTES = 120;
const FORBIDDEN = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069<>:"\\|?*%]/gu;
/** Hidden names and `..`; endings that Windows drops; and names that a report one folder up could have for a file. */
const AWKWARD = /^[. ]|[. ]$|\.(?=(?:json|csv|md|html|svg|png)$)/gi;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]) *(\.|$)/i;

/** The folders for an id, each safe on any system. Escapes are `%XX`, so different ids give different names. */
export function folderNames(id: string): string[] {
  return id.split('/').map(folderName);
}

export function fingerprint(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 12);
}

function folderName(segment: string): string {
  if (segment === '') return '%';
  let name = segment.replace(FORBIDDEN, escaped).replace(AWKWARD, escaped);
  if (WINDOWS_DEVICE.test(name)) name = escaped(name[0]) + name.slice(1);
  if (Buffer.byteLength(name) <= MOST_BYTES) return name;
  return `${[...name].slice(0, MOST_BYTES / 4).join('')}%-${fingerprint(name)}`;
}

function escaped(character: string): string {
  const hex = character.charCodeAt(0).toString(16).toUpperCase();
  return hex.length > 2 ? `%u${hex}` : `%${hex.padStart(2, '0')}`;
}
