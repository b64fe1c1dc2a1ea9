// Whether a printed number is close enough to the answer's.
import { createRequire } from "node:module";
import type { TokenRules } from "./jury.ts";

/** With a longer exponent, as in a hash, a token is text. */
const DECIMAL = /^[-+]?(?=\.?\d)\d*(\.\d*)?(e[-+]?0*\d{1,15})?$/i;
const HEXADECIMAL = /^([-+]?)0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?(?:p([-+]?\d+))?$/i;

/** Rounding the error up cannot carry it past a bound, as a bound has fewer digits than are kept. */
function isExactlyWithin(found: string, expected: string, { absolute = 0, relative = 0 }: TokenRules): boolean {
  // Few comparisons come this close, and the others need not load the library.
  const { Decimal }: typeof import("decimal.js") = createRequire(import.meta.url)("decimal.js");
  const Exact = Decimal.clone({ precision: expected.length + 40, rounding: Decimal.ROUND_UP });
  return Exact.sub(found, expected)
    .abs()
    .lte(Exact.max(absolute, Exact.mul(relative, expected).abs()));
}

/** C's scanf reads these too. NaN if it is none. */
function hexadecimalOf(token: string): number {
  const [, sign = "", whole = "", fraction = "", power = "0"] = HEXADECIMAL.exec(token) ?? [];
  return Number.parseInt(sign + whole + fraction, 16) * 2 ** (Number(power) - 4 * fraction.length);
}

/** Undefined if the answer's token is no number, and so must be compared as text. */
export function isClose(found: string, expected: string, rules: TokenRules): boolean | undefined {
  const { absolute = 0, relative = 0, likeProblemtools } = rules;
  const read = (token: string): number =>
    DECIMAL.test(token) ? Number(token) : likeProblemtools ? hexadecimalOf(token) : Number.NaN;
  const [got, wanted] = [read(found), read(expected)];
  if (likeProblemtools ? !Number.isFinite(wanted) : Number.isNaN(wanted)) return undefined;
  if (Number.isNaN(got)) return false;
  const [error, bound] = [Math.abs(got - wanted), Math.max(absolute, relative * Math.abs(wanted))];
  const rounding = 1e-15 * (Math.abs(got) + Math.abs(wanted) + bound) + 1e-300;
  if (likeProblemtools || Math.abs(error - bound) > rounding) return error <= bound;
  return isExactlyWithin(found, expected, rules);
}
