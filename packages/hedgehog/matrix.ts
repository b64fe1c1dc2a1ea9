// The few operations that the model, the value and the network are made of.
import { noInline } from "./_jit.ts";

export type Vector = readonly number[];
type Floats = Float64Array;

export const dot = noInline((first: Vector, second: Vector): number => {
  let sum = 0;
  for (let at = 0; at < first.length; at++) sum += first[at] * second[at];
  return sum;
});

/** A new vector: `base` plus `factor` times `change`. */
export const addScaled = noInline((base: Vector, factor: number, change: Vector): number[] => {
  const sum = base.slice();
  for (let at = 0; at < sum.length; at++) sum[at] += factor * change[at];
  return sum;
});

/** The entries that are not 0, and where their rows begin. */
const factors = new Float64Array(256);
const rowStarts = new Int32Array(factors.length);

/**
 * Adds the first `count` entries of `vector` times the matrix at `start` to `sums`. The matrix has a row for each.
 * It works on four sums at a time, which then stay in registers, so their number must be a multiple of 4.
 */
export const addProduct = noInline((sums: Floats, vector: Floats, count: number, matrix: Floats, start: number) => {
  let used = 0;
  for (let at = 0; at < count; at++) {
    rowStarts[used] = start + at * sums.length;
    factors[used] = vector[at];
    used += +(vector[at] !== 0);
  }
  for (let unit = 0; unit < sums.length; unit += 4) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let at = 0; at < used; at++) {
      const row = rowStarts[at] + unit;
      const factor = factors[at];
      a += factor * matrix[row];
      b += factor * matrix[row + 1];
      c += factor * matrix[row + 2];
      d += factor * matrix[row + 3];
    }
    sums[unit] += a;
    sums[unit + 1] += b;
    sums[unit + 2] += c;
    sums[unit + 3] += d;
  }
});
