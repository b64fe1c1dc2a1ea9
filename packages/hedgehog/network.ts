// A neural network of 153 inputs, hidden layers of 64 and 32 units, and one output: the moves still to come.
// The first layer's last 16 units see only the general inputs, and carry the bulk of the value.
import { apart } from "./_jit.ts";
import { GENERAL, INPUTS, SCALES } from "./inputs.ts";
import { addProduct } from "./matrix.ts";

const FIRST = GENERAL * 16;
const SECOND = FIRST + INPUTS * 48;
const OUTPUT = SECOND + 65 * 32;

/** Each 17 characters are a scale and 16 weights. The 88 digits run from % to ~, less the two that need escaping. */
export function decode(text: string): Float64Array {
  const digits = Buffer.from(text.replace(/\n/g, "")).map((code) => code - (code > 96 ? 39 : code > 92 ? 38 : 37));
  return new Float64Array((digits.length / 17) * 16).map(
    (_, at) => 2 ** ((digits[17 * (at >> 4)] - 70) / 4) * (digits[at + (at >> 4) + 1] - 43),
  );
}

const previous = new Float64Array(INPUTS);
/** The first layer's 64 units, a bias, and the second layer's 32. */
const sums = new Float64Array(97);
const local = sums.subarray(0, 48);
const broad = sums.subarray(48, 64);
const upper = sums.subarray(65);
const units = new Float64Array(65);

/** max(0, sum), with the corner rounded. */
function ramp(sum: number): number {
  return sum > 0.5 ? sum : (Math.max(sum + 0.5, 0) * (sum + 0.5)) / 2;
}

/** Moves from one position differ in few inputs, so a rating starts from the last one's sums. This starts afresh. */
export function forget(): void {
  previous.fill(0);
  sums.fill(0)[64] = 1;
}

/** Overwrites `inputs`. */
export const rate = apart((weights: Float64Array, inputs: Float64Array): number => {
  let value = 1.25 * inputs[1]; // So many moves for each possible cell, which the units correct.
  for (let at = 0; at < INPUTS; at++) {
    const input = inputs[at] / SCALES[at];
    inputs[at] = input - previous[at];
    previous[at] = input;
  }
  addProduct(broad, inputs, GENERAL, weights, 0);
  addProduct(local, inputs, INPUTS, weights, FIRST);
  for (let at = 0; at < 65; at++) units[at] = ramp(sums[at]);
  addProduct(upper.fill(0), units, 65, weights, SECOND);
  for (let at = 0; at < 48; at++) value += weights[OUTPUT + at] * (at < 32 ? 8 * ramp(upper[at]) : 64 * units[at + 16]);
  return value;
});
