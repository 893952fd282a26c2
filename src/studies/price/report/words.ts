import { listed } from '../../../core/names.js';
import { counted } from '../../../core/printed.js';
import type { Table } from '../../../report/document/model.js';
import { formatCost, formatCount, formatEstimate, formatMean } from '../../../stats/figures.js';
import type { Estimate } from '../../../stats/results.js';
import { someOf } from '../../common/lineup/profiles.js';
import { SPARE_PROFILES } from '../../common/lineup/regression.js';
import type { PricedFighter, Pricing, Trial } from '../result.js';

export const fairOf = ({ fair, interval }: PricedFighter): Estimate => ({ mean: fair, interval });
export const fairText = (fighter: PricedFighter) => formatCost(fairOf(fighter));

export const titleOf = ({ fighters, points }: Pricing) =>
  `Fair costs of ${counted(fighters.length, 'fighter')}, in forces of ${formatCount(points)} points`;

/** The best value first. */
export const byValue = ({ fighters }: Pricing) => fighters.toSorted((a, b) => b.fair / b.cost - a.fair / a.cost);

export function findingsOf(pricing: Pricing): string[] {
  const { check, tenthMore, fighters } = pricing;
  const sorted = byValue(pricing);
  const [under, over] = [
    sorted.filter(({ price }) => price === 'under'),
    sorted.filter(({ price }) => price === 'over').reverse(),
  ];
  const worst = (some: PricedFighter[], word: string) => {
    const [first, ...rest] = some;
    const others = rest.length > 0 ? ` Also ${word}: ${someOf(rest.map(({ name }) => name))}.` : '';
    return first
      ? [`${first.name} is the most ${word}: it costs ${first.cost}, and is worth ${fairText(first)}.${others}`]
      : [];
  };
  const [before, after] = [check.before.spread, check.after.spread];
  const isSure = after.interval[1] < before.interval[0] || after.interval[0] > before.interval[1];
  const points = (spread: Estimate) => formatEstimate(spread, 'chance').replace('%', '');
  return [
    ...worst(under, 'underpriced'),
    ...worst(over, 'overpriced'),
    ...(under.length + over.length === 0 ? [`None of the ${fighters.length} is shown to be mispriced.`] : []),
    `A tenth more points takes a force's score from 50% to ${formatEstimate(tenthMore, 'chance')}.`,
    `Two random forces of equal points typically score ${points(before)} points above or below 50% at the present costs, and ${points(after)} at the suggested ones.${isSure ? '' : ' The battles do not tell those two figures apart: how a force is put together may matter more than its price.'}`,
    strongestText('present', check.before),
    strongestText('suggested', check.after),
  ];
}

function strongestText(costs: string, { strongest: { force, score, spam } }: Trial): string {
  const members = listed(
    force.map(({ name, count }) => `${count} × ${name}`),
    'and',
  );
  const doubt =
    score.interval[0] > 0.5
      ? ''
      : ' That is not clearly above even, so the uneven matches may be only good and bad pairings.';
  return `At the ${costs} costs, the strongest force found${spam ? ` is a spam of ${spam}` : ' is mixed'}: ${members}. It scores ${formatEstimate(score, 'chance')} against others.${doubt}`;
}

export function priceTable(fighters: readonly PricedFighter[]): Table {
  const change = ({ cost, fair }: PricedFighter) => Math.round(100 * (fair / cost - 1));
  return {
    columns: [
      { title: 'fighter' },
      ...['cost', 'fair cost', 'change'].map((title) => ({ title, figures: true })),
      { title: 'price' },
    ],
    rows: fighters.map((each) => [
      each.name,
      String(each.cost),
      fairText(each),
      `${change(each) > 0 ? '+' : ''}${change(each)}%`,
      each.price ? `${each.price}priced` : '',
    ]),
  };
}

export function formulaTable({ formula }: Pricing): Table {
  return {
    columns: [{ title: 'one more of' }, { title: 'points', figures: true }],
    rows: formula.terms.map((term) => [term.name, formatCost(term)]),
  };
}

export function formulaNotes({ formula: { base, terms, explained = 0, inseparable, unfitted } }: Pricing): string[] {
  const unsure = terms.filter(({ interval: [low, high] }) => low * high <= 0).map(({ name }) => name);
  const start = formatMean({ mean: base ?? 0, interval: [(base ?? 0) - 1, (base ?? 0) + 1] }, 'number');
  return [
    base !== undefined &&
      `To price a new fighter like these, start from ${start}, and add each number on its card times its points. That explains ${Math.floor(100 * explained)}% of the variation in fair cost.`,
    unsure.length > 0 && `The data cannot tell the worth of ${someOf(unsure)} from nothing.`,
    ...inseparable.map(
      ({ name, from }) => `The data cannot tell ${name} from ${someOf(from)}: here they change only together.`,
    ),
    unfitted.length > 0 &&
      `The fair costs hold, but there is no formula for pricing a new fighter by ${someOf(unfitted)}: that takes a roster of about ${terms.length + unfitted.length + SPARE_PROFILES} different fighters.`,
  ].filter((note) => typeof note === 'string');
}

export function methodOf({ game, battles, missions, seed }: Pricing): string {
  return `Game: ${game}. ${formatCount(battles)} battles on ${listed(
    missions.map((each) => (each === 'none' ? 'no mission' : each)),
    'and',
  )}, seed ${seed}. The fair costs add up to the present ones. Ranges and ± are 95% intervals, so about 1 fairly priced fighter in 20 is flagged by luck.`;
}
