// The product of a vector and a matrix, which the network and the planner's value are made of.
import { noInline } from "./_jit.ts";

/** The inputs that are not 0, and where their rows begin. */
const factors = new Float64Array(256);
const rowStarts = new Int32Array(factors.length);

/**
 * Adds the first `count` inputs times the matrix at `start` to `sums`. The matrix has a row for each input.
 * It works on four sums at a time, which then stay in registers, so their number must be a multiple of 4.
 */
export const addProduct = noInline(
  (sums: Float64Array, inputs: Float64Array, count: number, matrix: Float64Array, start: number): void => {
    let used = 0;
    for (let at = 0; at < count; at++) {
      rowStarts[used] = start + at * sums.length;
      factors[used] = inputs[at];
      used += +(inputs[at] !== 0);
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
  },
);
