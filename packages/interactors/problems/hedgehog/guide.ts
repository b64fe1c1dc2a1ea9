// Rates positions by a learned horse's network. It shares no code with the hedgehog, which may change.
import { FEATURES, featuresOf, GENERAL, turnOf } from "./features.ts";
import { afterMove, cellsLeft, type Position, type Step } from "./position.ts";

/** How many more moves the game should last after each of these by the hedgehog. */
export type Guide = (position: Position, moves: readonly Step[]) => number[];

/** The text is what `pnpm train` writes: words of 17 digits, a scale and 16 weights. Returns each layer's. */
function unpack(text: string): Float64Array[] {
  const digitOf = (code: number): number => code - 37 - Number(code > 92) - Number(code > 96);
  const weights = (text.replace(/\s/g, "").match(/.{17}/g) ?? []).flatMap((word) => {
    const [scale, ...digits] = [...word].map((letter) => digitOf(letter.charCodeAt(0)));
    return digits.map((digit) => (digit - 43) * 2 ** ((scale - 70) / 4));
  });
  return [GENERAL * 16, FEATURES * 48, 65 * 32, 48].map((size) => Float64Array.from(weights.splice(0, size)));
}

const used = new Int32Array(FEATURES);

/** `weights` has a row for each input. */
function layer(weights: Float64Array, inputs: Float64Array, units: Float64Array): void {
  const width = units.length;
  let count = 0;
  for (let at = 0; at * width < weights.length; at++) if (inputs[at] !== 0) used[count++] = at;
  // Four sums at once stay in registers.
  for (let unit = 0; unit < width; unit += 4) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let index = 0; index < count; index++) {
      const input = inputs[used[index]];
      const at = used[index] * width + unit;
      a += input * weights[at];
      b += input * weights[at + 1];
      c += input * weights[at + 2];
      d += input * weights[at + 3];
    }
    units[unit] = a;
    units[unit + 1] = b;
    units[unit + 2] = c;
    units[unit + 3] = d;
  }
  for (let unit = 0; unit < width; unit++) {
    if (units[unit] < 0.5) units[unit] = Math.max(0, units[unit] + 0.5) ** 2 / 2;
  }
}

/** The weights are unpacked on first use. */
export function guideOf(text: string): Guide {
  let matrices: Float64Array[] | undefined;
  // 48 units that see everything, 16 that see the general features, and a constant; then 32 that see those.
  const [lower, higher] = [new Float64Array(65).fill(1), new Float64Array(32)];
  const [near, general] = [lower.subarray(0, 48), lower.subarray(48, 64)];
  return (position, moves) => {
    matrices ??= unpack(text);
    const [broad, local, upper, output] = matrices;
    const turn = turnOf(position);
    return moves.map((move) => {
      const next = afterMove(position, move);
      const cells = cellsLeft(next);
      if (cells === 0) return 0;
      const features = featuresOf(next, turn);
      layer(local, features, near);
      layer(broad, features, general);
      layer(upper, lower, higher);
      let value = 1.25 * cells;
      for (let at = 0; at < 48; at++) value += output[at] * (at < 32 ? 8 * higher[at] : 64 * general[at - 32]);
      return value;
    });
  };
}
