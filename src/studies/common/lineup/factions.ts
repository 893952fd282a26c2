import { Misread } from '../../../core/errors.js';
import { nameKey } from '../../../core/names.js';
import { unknown } from '../../../files/problems.js';
import { child, type Entry, toJson } from '../../../files/tree.js';

export function writtenFactions({ value }: Entry): string[] | undefined {
  const written = child(value, 'factions');
  if (!written) return undefined;
  const json = toJson(written) ?? [];
  return (Array.isArray(json) ? json : String(json).split(',')).map((each) => String(each).trim());
}

export function ofFactions<T extends { readonly factions: readonly string[] }>(
  all: readonly T[],
  names: readonly string[],
): readonly T[] {
  if (names.length === 0) return all;
  const known = new Set(all.flatMap(({ factions }) => factions));
  if (known.size === 0)
    throw new Misread(
      'No fighter here has a faction. A spreadsheet gives it in a column, and a profile as "factions".',
    );
  const keys = new Set([...known].map(nameKey));
  const stray = names.find((name) => !keys.has(nameKey(name)));
  if (stray !== undefined) throw new Misread(...unknown(`No fighter belongs to "${stray}".`, stray, known));
  const wanted = new Set(names.map(nameKey));
  return all.filter(({ factions }) => factions.some((faction) => wanted.has(nameKey(faction))));
}
