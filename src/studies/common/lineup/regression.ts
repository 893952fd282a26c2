import { inverse, Matrix, solve } from 'ml-matrix';
import { mean, median, standardDeviation, sum } from 'simple-statistics';
import { around } from '../../../stats/intervals.js';
import type { Estimate } from '../../../stats/results.js';

/** A fit needs this many more profiles than characteristics. */
export const SPARE_PROFILES = 3;

const NEGLIGIBLE = 1e-4;
/** Huber's constant, in median absolute residuals. */
const HUBER = 1.345 / 0.6745;

/** One observation: the figures that explain, and the one to be explained. */
export interface Point {
  x: number[];
  y: number;
}

export interface Regression {
  /** The share of the variance. */
  explained: number;
  slope(column: number): Estimate;
  /** The fitted value, with any further variance of the caller's. */
  at(x: number[], variance?: number): Estimate;
}

/** So that a profile listed ten times has one vote. */
export function withoutRepeats<Item>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

/** Splits columns into those that a fit can use, those that never vary, and those that follow from earlier ones. */
export function screen(rows: number[][]): { kept: number[]; constant: number[]; collinear: Map<number, number[]> } {
  const [kept, constant, basis]: [number[], number[], number[][]] = [[], [], []];
  const collinear = new Map<number, number[]>();
  for (const [column, first] of (rows[0] ?? []).entries()) {
    const values = rows.map((row) => row[column]);
    if (values.every((value) => Math.abs(value - first) <= 1e-9 * Math.abs(first))) {
      constant.push(column);
      continue;
    }
    const standard = values.map(standardiser(values));
    const parts = partsOf(standard, basis);
    if (parts) {
      const follows = kept.filter((_, k) => Math.abs(parts[k]) > NEGLIGIBLE);
      collinear.set(column, follows);
    } else {
      kept.push(column);
      basis.push(standard);
    }
  }
  return { kept, constant, collinear };
}

/** How much of each column of the basis adds up to this one, if any amounts do. */
function partsOf(column: number[], basis: number[][]): number[] | undefined {
  if (basis.length === 0) return undefined;
  const [earlier, own] = [new Matrix(basis).transpose(), Matrix.columnVector(column)];
  const parts = solve(earlier, own);
  return earlier.mmul(parts).sub(own).norm() < NEGLIGIBLE * own.norm() ? parts.to1DArray() : undefined;
}

function standardiser(values: number[]): (value: number) => number {
  const [centre, sd] = [mean(values), standardDeviation(values)];
  return (value) => (value - centre) / sd;
}

/**
 * Least squares with an intercept, on columns that `screen` keeps and with a point to spare.
 * Given `tolerance`, it is Huber's fit: a point that misses by more than that, and by more than is usual, pulls less.
 */
export function regress(points: Point[], tolerance?: number): Regression {
  const scales = points[0].x.map((_, column) => standardiser(points.map(({ x }) => x[column])));
  const rowOf = (x: number[]) => [1, ...x.map((value, column) => scales[column](value))];
  const design = new Matrix(points.map(({ x }) => rowOf(x)));
  const ys = points.map(({ y }) => y);
  const weighted = (weights: number[]) => design.clone().mulColumnVector(weights).transpose();
  const fit = (weights: number[]) => {
    const pulls = weighted(weights);
    const terms = solve(pulls.mmul(design), pulls.mmul(Matrix.columnVector(ys)));
    const fitted = design.mmul(terms).to1DArray();
    return { terms, misses: ys.map((y, i) => y - fitted[i]) };
  };
  let weights = ys.map(() => 1);
  let { terms, misses } = fit(weights);
  for (let round = 0; tolerance !== undefined && round < 40; round++) {
    const limit = Math.max(tolerance, HUBER * median(misses.map(Math.abs)));
    weights = misses.map((miss) => Math.min(1, limit / Math.abs(miss)));
    ({ terms, misses } = fit(weights));
  }

  const freedom = points.length - design.columns;
  const inside = mean(weights.map((weight) => Number(weight === 1)));
  const squares = misses.map((miss, i) => ((miss * weights[i]) / inside) ** 2);
  const bread = inverse(design.transpose().mmul(design));
  const even = bread.clone().mul(sum(squares) / freedom);
  const sandwich = bread.mmul(weighted(squares).mmul(design)).mmul(bread);
  const estimate = (row: number[], further = 0): Estimate => {
    const vector = Matrix.rowVector(row);
    const varianceBy = (covariance: Matrix) => vector.mmul(covariance).dot(vector);
    // Misses grow with the size of a fighter, which only the sandwich sees; but with few points it runs too small.
    const variance = Math.max(0, varianceBy(even), (varianceBy(sandwich) * points.length) / freedom) + further;
    const value = vector.dot(terms);
    return { mean: value, interval: around(value, variance, freedom + 1) };
  };
  const total = standardDeviation(ys) ** 2 * ys.length;
  return {
    explained: total > 1e-12 ? Math.max(0, 1 - sum(misses.map((miss) => miss ** 2)) / total) : 0,
    slope: (column) => estimate([0, ...scales.map((scale, k) => (k === column ? scale(1) - scale(0) : 0))]),
    at: (x, variance) => estimate(rowOf(x), variance),
  };
}

/** An estimate under a rising function. */
export function mapped({ mean, interval }: Estimate, through: (value: number) => number): Estimate {
  return { mean: through(mean), interval: [through(interval[0]), through(interval[1])] };
}
