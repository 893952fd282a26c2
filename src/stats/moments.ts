/**
 * Exact sums over the trials of some columns and of their products, which is what the interval of a ratio needs.
 * Entry [i][j] is the sum of column i times column j, where column 0 is all ones. Text, because JSON has no big integers.
 */
export type Moments = readonly (readonly string[])[];

export class MomentSums {
  private readonly sums: bigint[][];

  constructor(columns: number) {
    this.sums = Array.from({ length: columns + 1 }, () => new Array<bigint>(columns + 1).fill(0n));
  }

  addAll(columns: readonly Int32Array[], length: number): void {
    this.sums[0][0] += BigInt(length);
    columns.forEach((a, i) => {
      let total = 0;
      for (let row = 0; row < length; row++) total += a[row];
      this.sums[0][i + 1] += BigInt(total);
      for (let j = i; j < columns.length; j++) this.sums[i + 1][j + 1] += dot(a, columns[j], length);
    });
  }

  moments(): Moments {
    return this.sums.map((row, i) => row.map((_, j) => String(this.sums[Math.min(i, j)][Math.max(i, j)])));
  }
}

export function addMoments(a: Moments, b: Moments): Moments {
  return a.map((row, i) => row.map((sum, j) => String(BigInt(sum) + BigInt(b[i][j]))));
}

function dot(a: Int32Array, b: Int32Array, length: number): bigint {
  let total = 0;
  let size = 0;
  for (let row = 0; row < length; row++) {
    const product = a[row] * b[row];
    total += product;
    size += Math.abs(product);
  }
  if (size <= Number.MAX_SAFE_INTEGER) return BigInt(total);
  let exact = 0n;
  for (let row = 0; row < length; row++) exact += BigInt(a[row]) * BigInt(b[row]);
  return exact;
}
