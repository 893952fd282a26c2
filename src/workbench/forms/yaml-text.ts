import { parse } from 'yaml';
import type { Json } from '../protocol.js';
import { isKeys } from './json.js';

const LONGEST_LINE = 110;

/** How a file writes its values. */
export interface Dialect {
  /** On one line. `inBrackets` says that it stands within [ ] or { }, where more needs quotes. */
  inline(value: Json, inBrackets: boolean): string;
  key(key: string): string;
}

export const JSON_DIALECT: Dialect = { inline: (value) => JSON.stringify(value), key: (key) => JSON.stringify(key) };

export const YAML_DIALECT: Dialect = {
  inline(value, inBrackets) {
    if (Array.isArray(value)) return `[${value.map((item) => this.inline(item, true)).join(', ')}]`;
    if (!isKeys(value)) return typeof value === 'string' ? quoted(value, inBrackets) : String(value);
    const pairs = Object.entries(value).map(([key, item]) => `${this.key(key)}: ${this.inline(item, true)}`);
    return pairs.length === 0 ? '{}' : `{ ${pairs.join(', ')} }`;
  },
  key: (key) => (key === '<<' ? '"<<"' : quoted(key, true)),
};

function quoted(text: string, inBrackets: boolean): string {
  const isSimple = /^[\p{L}\p{N}(+][^:#\p{C}]*$/u.test(text) && !(inBrackets && /[,[\]{}]/.test(text));
  return isSimple && parse(text, { schema: 'core' }) === text ? text : JSON.stringify(text);
}

/** What follows `key:` in a block: the value on that line, or else its parts on lines of their own. */
export function afterKey(value: Json, indent: number): string {
  const line = YAML_DIALECT.inline(value, false);
  const parts = typeof value === 'object' && value !== null ? Object.values(value) : [];
  const isSection =
    parts.length > 0 && (indent === 0 ? isKeys(value) || parts.some(isKeys) : line.length > LONGEST_LINE);
  if (!isSection) return ` ${line}`;
  const margin = `\n${' '.repeat(indent + 2)}`;
  if (!isKeys(value)) return parts.map((item) => `${margin}- ${YAML_DIALECT.inline(item, false)}`).join('');
  const pairs = Object.entries(value).map(([key, item]) => `${YAML_DIALECT.key(key)}:${afterKey(item, indent + 2)}`);
  return margin + pairs.join(margin);
}
