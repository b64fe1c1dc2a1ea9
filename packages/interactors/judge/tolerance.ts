// Whether a printed number is close enough to the answer's.
import type { TokenRules } from "./jury.ts";

const DECIMAL = /^([-+]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([-+]?\d+))?$/i;
const HEXADECIMAL = /^([-+]?)0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?(?:p([-+]?\d+))?$/i;

/** Its digits times ten to its power. */
type Decimal = readonly [digits: bigint, power: bigint];

function decimalOf(text: string): Decimal {
  const [, sign, whole, fraction = "", power = "0"] = DECIMAL.exec(text) as RegExpExecArray;
  return [BigInt(sign + whole + fraction), BigInt(power) - BigInt(fraction.length)];
}

const negated = ([digits, power]: Decimal): Decimal => [-digits, power];

/** A gap wider than any term cannot change a sum's sign, so it is narrowed, and 1e999999999 costs nothing. */
function isSumNegative(...terms: Decimal[]): boolean {
  const widest = BigInt(Math.max(...terms.map(([digits]) => `${digits}`.length)) + 1);
  terms.sort((one, other) => (one[1] > other[1] ? -1 : 1));
  let [sum, last] = terms[0];
  for (const [digits, power] of terms.slice(1)) {
    sum = sum * 10n ** (last - power < widest ? last - power : widest) + digits;
    last = power;
  }
  return sum < 0n;
}

function isExactlyWithin(found: Decimal, expected: Decimal, { absolute, relative }: TokenRules): boolean {
  const size = expected[0] < 0n ? negated(expected) : expected;
  const share = decimalOf(`${relative ?? 0}`);
  const bounds: Decimal[] = [decimalOf(`${absolute ?? 0}`), [share[0] * size[0], share[1] + size[1]]];
  return bounds.some(
    (bound) => !isSumNegative(bound, found, negated(expected)) && !isSumNegative(bound, negated(found), expected),
  );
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
  return isExactlyWithin(decimalOf(found), decimalOf(expected), rules);
}
