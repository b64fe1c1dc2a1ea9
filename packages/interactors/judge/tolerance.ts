// Whether a printed number is close enough to the answer's.
import { createRequire } from "node:module";
import type { TokenRules } from "./jury.ts";

/** An exponent has at most 15 digits. A token with a longer one is more likely a hash, and is compared as text. */
const DECIMAL = /^[-+]?(?=\.?\d)\d*(\.\d*)?(e[-+]?0*\d{1,15})?$/i;
const HEXADECIMAL = /^([-+]?)0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?(?:p([-+]?\d+))?$/i;

/** Bounds on the rounding error of doubles: relative to the numbers, and absolute near zero. */
const RELATIVE_ROUNDING = 1e-15;
const ABSOLUTE_ROUNDING = 1e-300;
/** Digits beyond the answer's own, enough to hold its product with any tolerance exactly. */
const SPARE_DIGITS = 40;
const BITS_A_HEX_DIGIT = 4;

/** Compares in decimal. The error is rounded up, which cannot carry it past a bound, since the bound is held exactly. */
function isExactlyWithin(found: string, expected: string, { absolute = 0, relative = 0 }: TokenRules): boolean {
  // Few comparisons come this close, and the others need not load the library.
  const { Decimal }: typeof import("decimal.js") = createRequire(import.meta.url)("decimal.js");
  const Exact = Decimal.clone({ precision: expected.length + SPARE_DIGITS, rounding: Decimal.ROUND_UP });
  return Exact.sub(found, expected)
    .abs()
    .lte(Exact.max(absolute, Exact.mul(relative, expected).abs()));
}

/** Reads a hexadecimal number such as 0x1.8p3, as Kattis's validator does through scanf. Anything else gives NaN. */
function hexadecimalOf(token: string): number {
  const [, sign = "", whole = "", fraction = "", power = "0"] = HEXADECIMAL.exec(token) ?? [];
  return Number.parseInt(sign + whole + fraction, 16) * 2 ** (Number(power) - BITS_A_HEX_DIGIT * fraction.length);
}

/** Returns undefined if the answer's token is not a number, in which case the tokens must be compared as text. */
export function isClose(found: string, expected: string, rules: TokenRules): boolean | undefined {
  const { absolute = 0, relative = 0, likeProblemtools } = rules;
  const read = (token: string): number =>
    DECIMAL.test(token) ? Number(token) : likeProblemtools ? hexadecimalOf(token) : Number.NaN;
  const [got, wanted] = [read(found), read(expected)];
  if (likeProblemtools ? !Number.isFinite(wanted) : Number.isNaN(wanted)) return undefined;
  if (Number.isNaN(got)) return false;
  const error = Math.abs(got - wanted);
  const bound = Math.max(absolute, relative * Math.abs(wanted));
  // Doubles decide, unless the error is so near the bound that their rounding could change the verdict.
  const rounding = RELATIVE_ROUNDING * (Math.abs(got) + Math.abs(wanted) + bound) + ABSOLUTE_ROUNDING;
  if (likeProblemtools || Math.abs(error - bound) > rounding) return error <= bound;
  return isExactlyWithin(found, expected, rules);
}
