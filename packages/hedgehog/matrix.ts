import { apart } from "./_jit.ts";

const rows = new Int32Array(256);
const values = new Float64Array(256);

/** Adds the first `count` inputs times the matrix at `start` to `sums`, four at a time. Skips inputs of 0. */
export const addProduct = apart(
  (sums: Float64Array, inputs: Float64Array, count: number, matrix: Float64Array, start: number): void => {
    let used = 0;
    for (let at = 0; at < count; at++) {
      rows[used] = start + at * sums.length;
      values[used] = inputs[at];
      used += +(inputs[at] !== 0);
    }
    for (let unit = 0; unit < sums.length; unit += 4) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let at = 0; at < used; at++) {
        const row = rows[at] + unit;
        const value = values[at];
        a += value * matrix[row];
        b += value * matrix[row + 1];
        c += value * matrix[row + 2];
        d += value * matrix[row + 3];
      }
      sums[unit] += a;
      sums[unit + 1] += b;
      sums[unit + 2] += c;
      sums[unit + 3] += d;
    }
  },
);
