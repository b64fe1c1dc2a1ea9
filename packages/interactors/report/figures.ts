// How a batch's figures are written, in the unit that its solutions are compared by.
import type { Interval, Summary } from "../batch/mod.ts";

interface Unit {
  readonly name: string;
  /** As in "more moves" and "fewer moves". */
  readonly more: string;
  readonly less: string;
  /** A mean. */
  show(value: number): string;
  /** A difference, with its sign. */
  signed(value: number): string;
}

/** Keeps the whole part in full, and at least five digits. */
function showScore(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e15 || (size > 0 && size < 1e-5)) return value.toExponential(4);
  const maximumFractionDigits = size === 0 ? 0 : Math.max(0, 4 - Math.floor(Math.log10(size)));
  return (value + 0).toLocaleString("en-US", { maximumFractionDigits });
}

/** Undefined for a problem with neither a score nor moves. */
export function unitOf({ scoring, moveless }: Summary): Unit | undefined {
  const plus = (value: number): string => (value > 0 ? "+" : "");
  if (scoring) {
    const signed = (value: number): string => plus(value) + showScore(value);
    return { name: scoring.name, more: "higher", less: "lower", show: showScore, signed };
  }
  const signed = (value: number): string => plus(value) + value.toFixed(2);
  return moveless
    ? undefined
    : { name: "moves", more: "more", less: "fewer", show: (value) => value.toFixed(1), signed };
}

export function showRange(unit: Unit, { low, high }: Interval): string {
  return low === null || high === null ? "-" : `${unit.signed(low)} to ${unit.signed(high)}`;
}
