/**
 * The column to search, both rows at once, in each hour of a shortest plan: 2 * width - 4 hours from width 3 on.
 * The thief's column changes parity every hour. The way out catches a thief of one parity, the way back the other.
 */
export function sweep(width: number): number[] {
  if (!Number.isInteger(width) || width < 1) throw new RangeError(`width must be a positive integer, got ${width}`);
  if (width <= 2) return new Array<number>(width).fill(1);
  const out = Array.from({ length: width - 2 }, (_, hour) => hour + 2);
  return out.concat(out.slice().reverse());
}
