import { isShownApart } from '../../stats/figures.js';
import { Z } from '../../stats/intervals.js';
import type { Estimate } from '../../stats/results.js';
import { mapped, type Point, type Regression, regress, screen, withoutRepeats } from '../common/lineup/regression.js';
import type { Entrant, Pricing } from './result.js';
import type { RoundRobin } from './round-robin.js';

/** Costs are round numbers, so one within this share of its suggestion is right. */
const ROUNDNESS = 0.02;
/** An exact rating within this of 0 is even: it is under a point of score. */
const EVEN = 5;
const FEWEST_FOR_A_CURVE = 20;
/** An exchange rate is biased by whatever the characteristics miss, so they must miss little. */
const [LEAST_EXPLAINED, LEAST_FREEDOM] = [0.8, 5];

type Price = Pick<Entrant, 'suggestedCost' | 'price'>;
/** An entrant with its characteristics, in one order for all. */
export type Rated = Pick<Entrant, 'profile' | 'cost' | 'rating' | 'interval' | 'bound'> & { figures: number[] };
type Costed = Rated & { cost: number };

interface Prices {
  pricing: Pricing;
  priceOf?(entrant: Costed): Price;
}

export function pricesOf(entrants: Rated[], mode: RoundRobin['mode']): { pricing?: Pricing; prices: Price[] } {
  const isCosted = (entrant: Rated): entrant is Costed => (entrant.cost ?? 0) > 0;
  const costed = entrants.filter(isCosted);
  if (costed.length === 0) return { prices: entrants.map(() => ({})) };
  const measured = costed.filter(({ bound }) => !bound);
  const { pricing, priceOf } = mode === 'duel' ? byGoingRate(measured) : byBreakingEven(measured);
  return { pricing, prices: entrants.map((entrant) => (isCosted(entrant) && priceOf?.(entrant)) || {}) };
}

function pointsOf(entrants: Costed[], point: (entrant: Costed) => Point): Point[] {
  return withoutRepeats(entrants.map((entrant) => ({ ...point(entrant), profile: entrant.profile })));
}

/** After duels, a fair cost is what the rest of the roster pays for the same rating. */
function byGoingRate(entrants: Costed[]): Prices {
  const points = pointsOf(entrants, ({ rating, cost }) => ({ x: [rating], y: Math.log(cost) }));
  if (points.length < 3) return { pricing: { unpriced: 'too-few' } };
  if (points.every(({ y }) => y === points[0].y)) return { pricing: { unpriced: 'one-cost' } };
  const line = screen(points.map(({ x }) => x)).kept.length > 0 && regress(points, ROUNDNESS);
  if (!line || line.slope(0).mean <= 0) return { pricing: { unpriced: 'no-trend' } };
  const curve = curveThrough(points);
  const fit = curve ?? line;
  const at = (rating: number, variance = 0) => fit.at(curve ? [rating, rating ** 2] : [rating], variance);
  return {
    pricing: { rise: mapped(fit.slope(0), (slope) => Math.expm1(100 * slope)), explained: fit.explained },
    priceOf: ({ rating, interval, cost, bound }) => {
      if (bound) return {};
      const error = (at(interval[1]).mean - at(interval[0]).mean) / (2 * Z);
      const suggestedCost = mapped(at(rating, error ** 2), Math.exp);
      const isOff = isShownApart(suggestedCost, cost) && Math.abs(cost / suggestedCost.mean - 1) > ROUNDNESS;
      return { suggestedCost, ...(isOff && { price: cost < suggestedCost.mean ? 'under' : 'over' }) };
    },
  };
}

/** A line through a bent roster would call both ends mispriced. The bend must be sure, and the curve always rise. */
function curveThrough(points: Point[]): Regression | undefined {
  const bent = points.map(({ x: [rating], y }) => ({ x: [rating, rating ** 2], y }));
  if (points.length < FEWEST_FOR_A_CURVE || screen(bent.map(({ x }) => x)).kept.length < 2) return undefined;
  const curve = regress(bent, ROUNDNESS);
  const [slope, bend] = [curve.slope(0), curve.slope(1)];
  const rises = points.every(({ x: [rating] }) => slope.mean + 2 * bend.mean * rating > 0);
  return rises && bend.interval[0] * bend.interval[1] > 0 ? curve : undefined;
}

/** At equal points a fair cost is one that breaks even, so any sure rating is a mispricing. */
function byBreakingEven(entrants: Costed[]): Prices {
  const points = pointsOf(entrants, ({ rating, cost }) => ({ x: [Math.log2(cost)], y: rating }));
  const tilt = points.length > 2 && screen(points.map(({ x }) => x)).kept.length > 0 && regress(points).slope(0);
  const doubling = exchangeRate(entrants);
  return {
    pricing: { ...(tilt && { tilt }), ...(doubling ? { doubling } : { unpriced: 'no-exchange-rate' }) },
    priceOf: ({ rating, interval, cost, bound }) => {
      const isOff = interval[0] * interval[1] > 0 && Math.abs(rating) > EVEN;
      const price: Price = isOff ? { price: rating > 0 ? 'under' : 'over' } : {};
      if (!doubling || bound) return price;
      const even = (lead: number, rate: number) => cost * 2 ** (-lead / rate);
      const ends = interval.flatMap((lead) => doubling.interval.map((rate) => even(lead, rate)));
      const mean = even(rating, doubling.mean);
      const suggestedCost: Estimate = { mean, interval: [Math.min(...ends), Math.max(...ends)] };
      return { ...(isShownApart(suggestedCost, cost) && price), suggestedCost };
    },
  };
}

/** Nobody fought at two costs, so what cost does is read from entrants that are alike and priced differently. */
function exchangeRate(entrants: Costed[]): Estimate | undefined {
  // Characteristics multiply each other, as numbers do, so all are taken on a scale of ratios.
  const ratioScales = (entrants[0]?.figures ?? []).map((_, k) =>
    entrants.every(({ figures }) => figures[k] > 0) ? Math.log : Math.asinh,
  );
  const points = pointsOf(entrants, ({ figures, cost, rating }) => ({
    x: [...figures.map((figure, k) => ratioScales[k](figure)), Math.log2(cost)],
    y: rating,
  }));
  const { kept } = screen(points.map(({ x }) => x));
  const hasCost = kept.at(-1) === ratioScales.length;
  if (!hasCost || kept.length < 2 || points.length - kept.length - 1 < LEAST_FREEDOM) return undefined;
  const fit = regress(points.map(({ x, y }) => ({ x: kept.map((column) => x[column]), y })));
  const rate = fit.slope(kept.length - 1);
  return fit.explained >= LEAST_EXPLAINED && rate.interval[1] < rate.mean / 2 && rate.mean < 0 ? rate : undefined;
}
