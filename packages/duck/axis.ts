// Binary search on one axis for a duck that flies one cell away from each miss.
// k shots settle any span of up to 2^k - 1 cells.
import { ProtocolError } from "@pursuit/core";

/** The cells, ends included, where the duck may be on one axis. */
interface Span {
  readonly low: number;
  readonly high: number;
}

export const FIRST_SPAN: Span = { low: -1000000, high: 1000000 };

export function aim(span: Span): number {
  return Math.floor((span.low + span.high) / 2);
}

/** Where the duck may be after a shot at `aim(span)` and its flight of -1, 0 or 1. */
export function narrow(span: Span, flight: number): Span {
  const shot = aim(span);
  const low = flight < 0 ? span.low : shot + flight;
  const high = flight > 0 ? span.high : shot + flight;
  if (low > high) throw new ProtocolError("rule", "the judge's replies fit no duck");
  return { low: low + flight, high: high + flight };
}
