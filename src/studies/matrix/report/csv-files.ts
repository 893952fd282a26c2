import { type Cell, toCsv } from '../../../report/csv.js';
import type { Bundle } from '../../../report/folder.js';
import type { Estimate } from '../../../stats/results.js';
import type { RoundRobin } from '../round-robin.js';
import type { View } from './words.js';

/** Rows of the win matrix that are held as cells at one time. */
const BATCH = 100;

const titles = (name: string) => [name, `${name}-low`, `${name}-high`];
const cells = (estimate?: Estimate): Cell[] => [estimate?.mean, estimate?.interval[0], estimate?.interval[1]];

export async function matrixCsvFiles(view: View, field: RoundRobin): Promise<Bundle> {
  const { entrants, names, equilibrium, characteristics } = view;
  return {
    'entrants.csv': await toCsv(
      [
        ...['name', 'factions', 'profile', 'cost', 'rank', 'best-rank', 'worst-rank'],
        ...[...titles('rating'), 'bound', ...titles('score'), ...titles('against-mix')],
        ...[...titles('suggested-cost'), 'price', 'dominated-by'],
      ],
      entrants.map((entrant, place) => [
        ...[names[place], entrant.factions.join('; '), entrant.profile, entrant.cost, entrant.rank, ...entrant.ranks],
        ...[entrant.rating, ...entrant.interval, entrant.bound, ...cells(entrant.score), ...cells(entrant.againstMix)],
        ...[...cells(entrant.suggestedCost), entrant.price, entrant.dominatedBy && names[entrant.dominatedBy.entrant]],
      ]),
    ),
    'wins.csv': await winsCsv(view, field),
    'mix.csv': await toCsv(
      ['name', 'profile', ...titles('share'), 'presence'],
      equilibrium.mix.map(({ entrant, share, interval, presence }) => [
        ...[names[entrant], entrants[entrant].profile],
        ...[share, interval?.[0], interval?.[1], presence],
      ]),
    ),
    'characteristics.csv': await toCsv(
      ['name', 'sd', ...titles('rating'), ...titles('points'), ...titles('charged')],
      characteristics.worth.map(({ name, sd, rating, points, charged }) => [
        ...[name, sd],
        ...[rating, points, charged].flatMap(cells),
      ]),
    ),
  };
}

async function winsCsv({ entrants, names }: View, { profiles, wins }: RoundRobin): Promise<string> {
  const row = (place: number): Cell[] => {
    const own = entrants[place].profile;
    const won = (other: number) => (other === own ? null : Math.round(wins[own * profiles + other] * 1e6) / 1e6);
    return [names[place], ...entrants.map(({ profile }) => won(profile))];
  };
  const header = ['name', ...names];
  const opening = await toCsv(header, []);
  const parts = [opening];
  for (let first = 0; first < entrants.length; first += BATCH) {
    const rows = entrants.slice(first, first + BATCH).map((_, k) => row(first + k));
    parts.push((await toCsv(header, rows)).slice(opening.length));
  }
  return parts.join('');
}
