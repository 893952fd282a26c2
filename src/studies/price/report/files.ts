import type { Json } from '../../../core/types.js';
import { type Cell, toCsv } from '../../../report/csv.js';
import { documentFiles } from '../../../report/document/files.js';
import { type Bundle, type Destination, type Written, writeFolder } from '../../../report/folder.js';
import { jsonFile } from '../../../report/json.js';
import type { Recruit } from '../../common/lineup/lineup.js';
import type { Pricing } from '../result.js';
import { priceDocument } from './document.js';

/** Writes `<out>/<id>/price/`. */
export async function writePrices(
  pricing: Pricing,
  recruits: readonly Recruit[],
  id: string,
  options: Destination,
): Promise<Written> {
  return writeFolder(options, `${id}/price`, {
    'roster.csv': await rosterCsv(pricing, recruits),
    ...(await priceFiles(pricing, options)),
  });
}

export async function priceFiles(pricing: Pricing, options: { png?: boolean }): Promise<Bundle> {
  return {
    'price.json': jsonFile(pricing),
    'prices.csv': await toCsv(
      ['name', 'cost', 'fair', 'fair-low', 'fair-high', 'suggested', 'price'],
      pricing.fighters.map(({ name, cost, fair, interval, suggested, price }) => [
        name,
        cost,
        fair,
        ...interval,
        suggested,
        price,
      ]),
    ),
    ...(await documentFiles(priceDocument(pricing), options)),
  };
}

/** Each card as it was written, in a form that reads back as a roster. A cost includes the weapons. */
function rosterCsv({ fighters }: Pricing, recruits: readonly Recruit[]): Promise<string> {
  const cellOf = (value: Json): Cell => {
    if (Array.isArray(value)) return value.map(cellOf).join(', ');
    if (typeof value !== 'object' || value === null) return value;
    return Object.entries(value)
      .map(([key, each]) => `${key} ${cellOf(each)}`)
      .join(', ');
  };
  const rows = recruits.map(({ written: [card, ...weapons] }, place) => {
    const { name, factions, cost, suggested } = fighters[place];
    const arms = weapons.flatMap(({ name, keys }, number) => [
      [`weapon ${number + 1} name`, name] as const,
      ...Object.entries(keys).map(([key, value]) => [`weapon ${number + 1} ${key}`, value] as const),
    ]);
    const faction = factions.length > 0 ? [['faction', factions[0]] as const] : [];
    return new Map<string, Json>([
      ['name', name],
      ...faction,
      ['cost', cost],
      ['suggested cost', suggested],
      ...Object.entries(card.keys),
      ...arms,
    ]);
  });
  const header = [...new Set(rows.flatMap((row) => [...row.keys()]))];
  return toCsv(
    header,
    rows.map((row) => header.map((key) => cellOf(row.get(key) ?? null))),
  );
}
