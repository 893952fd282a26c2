// A large roster needs a thousand solutions of a thousand equations, which is too hot a loop for ml-matrix.

export type Square = Float64Array[];

export function square(size: number): Square {
  return Array.from({ length: size }, () => new Float64Array(size));
}

export function dot(a: Float64Array, b: Float64Array, from = 0, to = a.length): number {
  let s0 = 0;
  let s1 = 0;
  let s2 = 0;
  let s3 = 0;
  let k = from;
  for (; k + 3 < to; k += 4) {
    s0 += a[k] * b[k];
    s1 += a[k + 1] * b[k + 1];
    s2 += a[k + 2] * b[k + 2];
    s3 += a[k + 3] * b[k + 3];
  }
  for (; k < to; k++) s0 += a[k] * b[k];
  return s0 + s1 + s2 + s3;
}

/**
 * Cholesky's factor of a positive semi-definite matrix, in place and mirrored, so that row k from k on is column k.
 * A direction with no variance gets a column of zeros.
 */
export function factor(matrix: Square): Square {
  matrix.forEach((row, i) => {
    for (let j = 0; j < i; j++) {
      const pivot = matrix[j][j];
      row[j] = matrix[j][i] = pivot && (row[j] - dot(row, matrix[j], 0, j)) / pivot;
    }
    const rest = row[i] - dot(row, row, 0, i);
    row[i] = rest > row[i] * 1e-12 ? Math.sqrt(rest) : 0;
  });
  return matrix;
}

/** Solves in place from a factor, for a right side that is 0 before `from`. */
export function solveFactored(factored: Square, x: Float64Array, from: number): void {
  const size = x.length;
  for (let i = from; i < size; i++) x[i] = (x[i] - dot(factored[i], x, from, i)) / factored[i][i];
  for (let i = size - 1; i >= 0; i--) x[i] = (x[i] - dot(factored[i], x, i + 1, size)) / factored[i][i];
}

/** Solves a positive definite system by conjugate gradients, which for one right side is far quicker than factoring. */
export function solveOnce(matrix: Square, right: Float64Array): Float64Array {
  const x = new Float64Array(right.length);
  const residual = right.slice();
  const scaled = () => residual.map((value, i) => value / matrix[i][i]);
  let direction = scaled();
  let length = dot(residual, direction);
  const enough = length * 1e-10;
  for (let round = 0; length > enough && round < right.length + 50; round++) {
    const image = right.map((_, i) => dot(matrix[i], direction));
    const step = length / dot(direction, image);
    for (let i = 0; i < x.length; i++) {
      x[i] += step * direction[i];
      residual[i] -= step * image[i];
    }
    const [next, before] = [scaled(), length];
    length = dot(residual, next);
    direction = next.map((value, i) => value + (length / before) * direction[i]);
  }
  return x;
}
