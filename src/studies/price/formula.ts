import type { TraitUse } from '../../language/fields.js';
import { carriedBy } from '../common/lineup/profiles.js';
import { regress, SPARE_PROFILES, screen } from '../common/lineup/regression.js';
import type { Entry } from './entry.js';
import type { Fit } from './fit.js';
import type { Formula } from './result.js';

/** Regresses the fair costs on the numbers of each card, and then on as many of its traits as there are fighters to spare. */
export function formulaOf({ recruits, contenders, profiles, entrants }: Entry, { fair }: Fit): Formula {
  const cards = entrants.map((_, profile) => {
    const place = profiles.indexOf(profile);
    const traitsOf = (keys: object) =>
      Object.values(keys).flatMap((value) => (Array.isArray(value) ? value.filter((each) => each?.id) : []));
    const traits = [recruits[place].mirror.fighters[0], ...carriedBy(recruits[place])].flatMap(({ keys }) =>
      traitsOf(keys),
    );
    return {
      figures: contenders[place].characteristics,
      traits: Object.fromEntries(traits.map(({ id, x }: TraitUse) => [`trait ${id}`, x || 1])),
    };
  });
  const [figures, traits] = (['figures', 'traits'] as const).map((key) => [
    ...new Set(cards.flatMap((card) => Object.keys(card[key]))),
  ]);
  const names = [...figures, ...traits];
  const rows = cards.map((card) => names.map((name) => card.figures[name] ?? card.traits[name] ?? 0));
  const { kept, constant, collinear } = screen(rows);
  const room = rows.length - SPARE_PROFILES;
  const isTooFew = kept.length === 0 || kept.filter((column) => column < figures.length).length > room;
  const fitted = isTooFew ? [] : kept.slice(0, room);
  const isFitted = (column: number) => fitted.includes(column);
  const inseparable = [...collinear].filter(([, from]) => from.every(isFitted));
  const unfitted = names.filter(
    (_, column) => !constant.includes(column) && !isFitted(column) && !inseparable.some(([each]) => each === column),
  );
  if (isTooFew) return { terms: [], inseparable: [], unfitted };
  const fit = regress(rows.map((row, profile) => ({ x: fitted.map((column) => row[column]), y: fair[profile].mean })));
  return {
    base: fit.at(fitted.map(() => 0)).mean,
    terms: fitted.map((column, k) => ({ name: names[column], ...fit.slope(k) })),
    explained: fit.explained,
    inseparable: inseparable.map(([column, from]) => ({ name: names[column], from: from.map((each) => names[each]) })),
    unfitted,
  };
}
