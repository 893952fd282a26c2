import { Misread } from './errors.js';

/** Undoes what word processors and card layouts do to figures: curly quotes, long dashes, odd spaces. */
export function plain(text: string): string {
  return text
    .replace(/[“”„″]|''|’’/g, '"')
    .replace(/[‐‑‒–—−]/g, '-')
    .replace(/×/g, 'x')
    .replace(/[\u200b\ufeff]/g, '')
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .trim();
}

/** A lone dash, which cards print for "none". */
export function isDash(raw: unknown): boolean {
  return typeof raw === 'string' && plain(raw) === '-';
}

const FIGURE = /^([+-]?) ?(\d+(?:\.\d*)?|\.\d+) ?(\+|"|%|in|inch|inches|pts|points|credits|¢)?$/i;

/** The number in `4`, `4+`, `+1`, `–1`, `6"` or `65%`. */
export function printedNumber(raw: unknown): number {
  if (typeof raw === 'number' && Number.isFinite(raw)) return raw + 0;
  const match = typeof raw === 'string' ? FIGURE.exec(plain(raw)) : null;
  if (!match) throw new Misread(`${shown(raw)} is not a number.`, withoutComma(raw));
  return match[1] === '-' ? 0 - Number(match[2]) : Number(match[2]);
}

/** A comma marks thousands in some countries and decimals in others, so it is suggested and never assumed. */
function withoutComma(raw: unknown): string | undefined {
  const text = typeof raw === 'string' ? plain(raw) : '';
  if (/^[+-]?[1-9]\d{0,2}(,\d{3})+$/.test(text)) return text.replaceAll(',', '');
  return /^[+-]?\d+,\d+"?$/.test(text) ? text.replace(',', '.') : undefined;
}

/** A user's value as a message quotes it. */
export function shown(raw: unknown): string {
  if (raw === null || raw === undefined) return 'An empty value';
  if (Array.isArray(raw)) return 'A list';
  if (typeof raw === 'object') return 'A set of keys';
  const text = String(raw);
  return typeof raw === 'string' ? `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"` : text;
}

/** A modifier as a card prints it: `+1`, `-2`. */
export function signed(value: number): string {
  return value < 0 ? String(value) : `+${value}`;
}

/** "1 hit", "2 hits" */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** A distance as a told trial gives it. */
export function rounded(value: number): number {
  return Math.round(value * 100) / 100 + 0;
}
