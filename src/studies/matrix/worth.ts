import { standardDeviation } from 'simple-statistics';
import { regress, SPARE_PROFILES, screen, withoutRepeats } from '../common/lineup/regression.js';
import type { Rated } from './prices.js';
import type { Characteristics, Entrant } from './result.js';

type Priced = Rated & Pick<Entrant, 'suggestedCost'>;

/** Regresses rating, suggested cost and listed cost on the characteristics, whose names are in the figures' order. */
export function worthOf(names: string[], entrants: Priced[]): Characteristics {
  const named = (columns: number[]) => columns.map((column) => names[column]);
  const measured = entrants.filter(({ bound }) => !bound);
  const rowsOf = (some: Priced[]) => withoutRepeats(some.map(({ figures }) => figures));
  const rows = rowsOf(measured);
  const { kept, constant, collinear } = screen(rows);
  const fitTo = (figure: (entrant: Priced) => number | undefined) => {
    const points = withoutRepeats(
      measured.flatMap((entrant) => {
        const y = figure(entrant);
        return y === undefined ? [] : [{ x: kept.map((column) => entrant.figures[column]), y }];
      }),
    );
    const isEnough = kept.length > 0 && points.length >= kept.length + SPARE_PROFILES;
    return isEnough && screen(points.map(({ x }) => x)).kept.length === kept.length ? regress(points) : undefined;
  };
  const ratings = fitTo(({ rating }) => rating);
  if (!ratings) {
    const same = named(screen(rowsOf(entrants)).constant);
    const unfitted = names.filter((name) => !same.includes(name));
    return { worth: [], explained: null, constant: same, collinear: [], unfitted };
  }
  const [points, charged] = [fitTo(({ suggestedCost }) => suggestedCost?.mean), fitTo(({ cost }) => cost || undefined)];
  const worth = kept.map((column, k) => ({
    name: names[column],
    sd: standardDeviation(rows.map((row) => row[column])),
    rating: ratings.slope(k),
    ...(points && { points: points.slope(k) }),
    ...(charged && { charged: charged.slope(k) }),
  }));
  return {
    worth: worth.sort((a, b) => Math.abs(b.rating.mean * b.sd) - Math.abs(a.rating.mean * a.sd)),
    explained: ratings.explained,
    constant: named(constant),
    collinear: [...collinear].map(([column, follows]) => ({ name: names[column], follows: named(follows) })),
    unfitted: [],
  };
}
