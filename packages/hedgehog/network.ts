// A small neural network that estimates the moves still to come against the horse's worst steps.
// Its first layer has local units, which see every input, and broad ones, which see only the general inputs and carry
// the bulk of the value. An upper layer sees both. The output adds up the upper layer and the broad units.
import { noInline } from "./_jit.ts";
import { addProduct } from "./matrix.ts";
import { GENERAL_INPUTS, inputs } from "./network_inputs.ts";
import { cellsLeft } from "./survey.ts";

const LOCAL_UNITS = 48;
const BROAD_UNITS = 16;
const UPPER_UNITS = 32;
/** The first layer ends in a constant 1. */
const BIAS_UNIT = LOCAL_UNITS + BROAD_UNITS;

// Where each layer's weights begin. The broad units' come first.
const LOCAL_AT = GENERAL_INPUTS * BROAD_UNITS;
const UPPER_AT = LOCAL_AT + inputs.length * LOCAL_UNITS;
const OUTPUT_AT = UPPER_AT + (BIAS_UNIT + 1) * UPPER_UNITS;

/** The estimate starts from so many moves for each possible cell, and the units correct it on these scales. */
const SCALE = { cell: 1.25, upper: 8, broad: 64 };

/**
 * Reads what scripts/training/encode.ts wrote. Its 88 digits are the characters from "%" to "~", less the two that a
 * template string would have to escape. Each group of 16 weights follows the digit of their shared scale.
 */
export function decode(text: string): Float64Array {
  const [first, backslash, backtick] = Buffer.from("%\\`");
  const [group, unitScale, zero] = [16, 70, 43];
  const digits = Buffer.from(text.replace(/\n/g, "")).map(
    (code) => code - first - +(code > backslash) - +(code > backtick),
  );
  return new Float64Array((digits.length / (group + 1)) * group).map((_, at) => {
    const scales = Math.floor(at / group);
    return 2 ** ((digits[(group + 1) * scales] - unitScale) / 4) * (digits[at + scales + 1] - zero);
  });
}

const lastInputs = new Float64Array(inputs.length);
const lowerSums = new Float64Array(BIAS_UNIT + 1);
const localSums = lowerSums.subarray(0, LOCAL_UNITS);
const broadSums = lowerSums.subarray(LOCAL_UNITS, BIAS_UNIT);
const lowerUnits = lowerSums.slice();
const upperSums = new Float64Array(UPPER_UNITS);

/** max(0, sum), with the corner rounded. */
const ramp = (sum: number): number => (sum > 0.5 ? sum : (Math.max(sum + 0.5, 0) * (sum + 0.5)) / 2);

/** Moves from one position differ in few inputs, so a rating starts from the last one's sums. This starts afresh. */
export function forget(): void {
  lastInputs.fill(0);
  lowerSums.fill(0)[BIAS_UNIT] = 1;
}

/** The moves still to come in the position that `inputs` describes. Overwrites them with their changes. */
export const rate = noInline((network: Float64Array): number => {
  for (let at = 0; at < inputs.length; at++) {
    const input = inputs[at];
    inputs[at] -= lastInputs[at];
    lastInputs[at] = input;
  }
  addProduct(broadSums, inputs, GENERAL_INPUTS, network, 0);
  addProduct(localSums, inputs, inputs.length, network, LOCAL_AT);
  for (let unit = 0; unit <= BIAS_UNIT; unit++) lowerUnits[unit] = ramp(lowerSums[unit]);
  addProduct(upperSums.fill(0), lowerUnits, lowerUnits.length, network, UPPER_AT);
  let moves = SCALE.cell * cellsLeft();
  let next = OUTPUT_AT;
  for (let unit = 0; unit < UPPER_UNITS; unit++) moves += network[next++] * SCALE.upper * ramp(upperSums[unit]);
  for (let unit = LOCAL_UNITS; unit < BIAS_UNIT; unit++) moves += network[next++] * SCALE.broad * lowerUnits[unit];
  return moves;
});
