// What the hedgehog knows for certain: its own cell, and the cells where the horse may be.
// A fog is never changed, and x and y count from 0. Nothing here takes more than O(rows).

export interface Cell {
  readonly x: number;
  readonly y: number;
}

export interface Step {
  readonly dx: number;
  readonly dy: number;
}

export interface Fog extends Cell {
  readonly rows: number;
  readonly columns: number;
  /** Bit x of line y is set if the horse may be there. */
  readonly lines: readonly number[];
}

/** The smallest rectangle round the possible cells, with its borders included. */
export interface Bounds {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** The horse's steps: standing, then the four directions clockwise. */
export const STEPS: readonly Step[] = [
  { dx: 0, dy: 0 },
  { dx: 1, dy: 0 },
  { dx: 0, dy: 1 },
  { dx: -1, dy: 0 },
  { dx: 0, dy: -1 },
];

/** The hedgehog's moves, row by row. */
export const MOVES: readonly Step[] = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => ({ dx, dy })));

export function fullFog(rows: number, columns: number, x: number, y: number): Fog {
  return { rows, columns, x, y, lines: Array.from({ length: rows }, () => (1 << columns) - 1) };
}

export function inValley(fog: Fog, x: number, y: number): boolean {
  return x >= 0 && x < fog.columns && y >= 0 && y < fog.rows;
}

export function isPossible(fog: Fog, x: number, y: number): boolean {
  return inValley(fog, x, y) && ((fog.lines[y] >> x) & 1) === 1;
}

/** The hedgehog moves and calls in vain. */
export function afterMove({ rows, columns, x, y, lines }: Fog, { dx, dy }: Step): Fog {
  const cleared = lines.slice();
  cleared[y + dy] &= ~(1 << (x + dx));
  return { rows, columns, x: x + dx, y: y + dy, lines: cleared };
}

/** The horse steps: the possible cells shift, and those that would leave the valley are ruled out. */
export function afterStep({ rows, columns, x, y, lines }: Fog, { dx, dy }: Step): Fog {
  const shifted = lines.slice();
  // Not -dx, which can be -0 and would slow every use of bitsAt.
  for (let row = 0; row < rows; row++) shifted[row] = bitsAt(lines, 0 - dx, row - dy, columns);
  return { rows, columns, x, y, lines: shifted };
}

/** The `count` bits of line y from bit x on. Cells outside the valley read as ruled out. */
export function bitsAt(lines: readonly number[], x: number, y: number, count: number): number {
  if (y < 0 || y >= lines.length) return 0;
  return ((lines[y] << Math.max(0 - x, 0)) >> Math.max(x, 0)) & ((1 << count) - 1);
}

export function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export function lowestBit(bits: number): number {
  return highestBit(bits & -bits);
}

function highestBit(bits: number): number {
  return 31 - Math.clz32(bits);
}

export function countCells({ lines }: Fog): number {
  return lines.reduce((sum, line) => sum + countBits(line), 0);
}

/** Needs at least one possible cell, as does `nearestCell`. */
export function boundsOf({ lines }: Fog): Bounds {
  const union = lines.reduce((all, line) => all | line);
  let bottom = lines.length - 1;
  while (lines[bottom] === 0) bottom--;
  return { left: lowestBit(union), right: highestBit(union), top: lines.findIndex((line) => line !== 0), bottom };
}

/** The moves needed to cover a gap, plus a little for its shorter side, so that closing both sides counts as best. */
export function distance(dx: number, dy: number): number {
  return Math.max(Math.abs(dx), Math.abs(dy)) + 0.15 * Math.min(Math.abs(dx), Math.abs(dy));
}

export function nearestCell({ x, y, lines }: Fog): Cell {
  const nearest = { x, y };
  for (let row = 0, least = 99; row < lines.length; row++) {
    const before = lines[row] & ((1 << x) - 1);
    const left = before === 0 ? 99 : x - highestBit(before);
    const right = before === lines[row] ? 99 : lowestBit(lines[row] - before) - x;
    const gap = distance(Math.min(left, right), row - y);
    if (gap >= least) continue;
    least = gap;
    nearest.x = left <= right ? x - left : x + right;
    nearest.y = row;
  }
  return nearest;
}
