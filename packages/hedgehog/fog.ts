import { apart } from "./_jit.ts";

// What the hedgehog knows for certain: its own cell, and the cells where the horse may be. x and y count from 0.
// A fog is never changed. It holds the horse's possible starts, which stay put, and how far the horse has gone since.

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
  readonly shiftX: number;
  readonly shiftY: number;
  /** Bit x of line y is set if no call has ruled out that start. */
  readonly lines: readonly number[];
  /** As bits, the columns and the rows of starts from which the steps have kept to the valley. */
  readonly keptX: number;
  readonly keptY: number;
}

/** The horse's steps: standing, then the four directions clockwise. Elsewhere a step is an index into these. */
export const STEPS: readonly Step[] = [
  { dx: 0, dy: 0 },
  { dx: 1, dy: 0 },
  { dx: 0, dy: 1 },
  { dx: -1, dy: 0 },
  { dx: 0, dy: -1 },
];

/** The hedgehog's moves, row by row. */
export const MOVES: readonly Step[] = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => ({ dx, dy })));
/** Their costs, before any is rated. */
export const UNRATED: readonly number[] = MOVES.map(() => Infinity);

export function fullFog(rows: number, columns: number, x: number, y: number): Fog {
  const lines = Array.from({ length: rows }, () => (1 << columns) - 1);
  return { rows, columns, x, y, shiftX: 0, shiftY: 0, lines, keptX: -1, keptY: -1 };
}

export function inValley(fog: Fog, x: number, y: number): boolean {
  return x >= 0 && x < fog.columns && y >= 0 && y < fog.rows;
}

/** As bits, the MOVES from (x, y) that keep to the valley. */
export function legalMoves({ rows, columns }: Fog, x: number, y: number): number {
  const across = 0o222 | (x > 0 ? 0o111 : 0) | (x < columns - 1 ? 0o444 : 0);
  return across & (0o070 | (y > 0 ? 0o007 : 0) | (y < rows - 1 ? 0o700 : 0));
}

/** As bits, the possible starts in a row. */
export function startsIn({ lines, keptX, keptY }: Fog, row: number): number {
  return row < lines.length && (keptY >> row) & 1 ? lines[row] & keptX : 0;
}

export function isPossible(fog: Fog, x: number, y: number): boolean {
  const column = x - fog.shiftX;
  const row = y - fog.shiftY;
  return inValley(fog, column, row) && ((startsIn(fog, row) >> column) & 1) === 1;
}

/** The hedgehog moves and calls in vain. */
export const afterMove = apart((fog: Fog, { dx, dy }: Step): Fog => {
  const { rows, columns, shiftX, shiftY, keptX, keptY } = fog;
  const x = fog.x + dx;
  const y = fog.y + dy;
  const lines = fog.lines.slice();
  if (isPossible(fog, x, y)) lines[y - shiftY] ^= 1 << (x - shiftX);
  return { rows, columns, x, y, shiftX, shiftY, lines, keptX, keptY };
});

function inside(length: number, shift: number): number {
  return (-1 << Math.max(0 - shift, 0)) & (((1 << length) - 1) >> Math.max(shift, 0));
}

/** The horse steps, which rules out the cells that would leave the valley. */
export const afterStep = apart((fog: Fog, { dx, dy }: Step): Fog => {
  const { rows, columns, x, y, lines } = fog;
  const shiftX = fog.shiftX + dx;
  const shiftY = fog.shiftY + dy;
  const keptX = fog.keptX & inside(columns, shiftX);
  return { rows, columns, x, y, shiftX, shiftY, lines, keptX, keptY: fog.keptY & inside(rows, shiftY) };
});

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** The moves needed to cover a gap, plus a little for its shorter side, so that closing both sides counts as best. */
export function distance(dx: number, dy: number): number {
  return 0.85 * Math.max(Math.abs(dx), Math.abs(dy)) + 0.15 * (Math.abs(dx) + Math.abs(dy));
}

/** The way to the nearest possible cell; of equals, the first in reading order. A call that is seldom made
 * costs a second compilation, so who has no need of it says so, and gets no way. */
export const wayToNearest = apart((fog: Fog, needed: boolean = true): Step => {
  const column = fog.x - fog.shiftX;
  const way = { dx: 0, dy: 0 };
  for (let row = 0, least = 9999; needed && row < fog.rows; row++) {
    const line = startsIn(fog, row);
    if (line === 0) continue;
    const before = line & ((1 << Math.max(0, Math.min(column, 30))) - 1);
    const left = before === 0 ? 99 : column - 31 + Math.clz32(before);
    const right = before === line ? 99 : lowestBit(line - before) - column;
    const across = Math.min(left, right);
    const down = Math.abs(row + fog.shiftY - fog.y);
    const gap = 32 * Math.max(across, down) + across + down;
    if (gap >= least) continue;
    least = gap;
    way.dx = left <= right ? 0 - left : right;
    way.dy = row + fog.shiftY - fog.y;
  }
  return way;
});

/** Heads for the first possible cell in reading order, which finds any horse within N*(N + 3M) moves. */
export function chaseMove(fog: Fog): Step {
  const row = fog.lines.findIndex((_, at) => startsIn(fog, at) !== 0);
  return { dx: Math.sign(lowestBit(startsIn(fog, row)) + fog.shiftX - fog.x), dy: Math.sign(row + fog.shiftY - fog.y) };
}
