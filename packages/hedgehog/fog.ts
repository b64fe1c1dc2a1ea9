// What the hedgehog knows for certain: its own cell, and the cells where the horse may be. x and y count from 0.
// A fog stores the horse's possible starts, which stay put, and how far the horse has gone since. It is never changed:
// a move or a step makes a new one, in O(rows).
import { noInline } from "./_jit.ts";

export const MAX_SIDE = 30;

export interface Cell {
  readonly x: number;
  readonly y: number;
}

export interface Step {
  readonly dx: number;
  readonly dy: number;
}

/** How far the horse is from its start. */
export interface Shift {
  readonly shiftX: number;
  readonly shiftY: number;
}

/** `x` and `y` are the hedgehog's cell. */
export interface Fog extends Cell, Shift {
  readonly rows: number;
  readonly columns: number;
  /** Bit x of line y is set if no call has ruled out that start. */
  readonly lines: readonly number[];
  /** As bits, the columns and the rows of starts from which the horse's steps have kept to the valley. */
  readonly keptX: number;
  readonly keptY: number;
}

// A step of the horse is an index into STEPS. The four directions go clockwise, and also name the valley's sides.
export const RIGHT = 0;
export const DOWN = 1;
export const LEFT = 2;
export const UP = 3;
export const STAND = 4;
export const STEPS: readonly Step[] = [
  { dx: 1, dy: 0 },
  { dx: 0, dy: 1 },
  { dx: -1, dy: 0 },
  { dx: 0, dy: -1 },
  { dx: 0, dy: 0 },
];

export const opposite = (direction: number): number => (direction + LEFT) % STAND;

/** The hedgehog's nine moves, row by row. A set of moves has a bit for each. */
export const MOVES: readonly Step[] = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => ({ dx, dy })));
/** A cost for each of MOVES, before any is rated. */
export const UNRATED: readonly number[] = MOVES.map(() => Infinity);

/** The index of the least cost; of equals, the first. */
export function cheapest(costs: readonly number[]): number {
  let best = 0;
  for (let move = 1; move < costs.length; move++) if (costs[move] < costs[best]) best = move;
  return best;
}

export const stepIndex = (step: Step): number => STEPS.findIndex(({ dx, dy }) => dx === step.dx && dy === step.dy);

/** The index into MOVES. */
export const moveIndex = (dx: number, dy: number): number => 3 * (dy + 1) + dx + 1;

export const lowestBit = (bits: number): number => highestBit(bits & -bits);

export const highestBit = (bits: number): number => 31 - Math.clz32(bits);

export function fullFog(rows: number, columns: number, x: number, y: number): Fog {
  const lines = Array(rows).fill((1 << columns) - 1);
  return { rows, columns, x, y, shiftX: 0, shiftY: 0, lines, keptX: -1, keptY: -1 };
}

export function inValley(fog: Fog, x: number, y: number): boolean {
  return x >= 0 && x < fog.columns && y >= 0 && y < fog.rows;
}

/** A valley up to this wide leaves the hedgehog little space to manoeuvre. */
const NARROW = 6;

export const widthOf = ({ rows, columns }: Fog): number => Math.min(rows, columns);

export const isNarrow = (fog: Fog): boolean => widthOf(fog) <= NARROW;

/** The set of moves from (x, y) that keep to the valley. Each octal digit is a row of MOVES, the top row last. */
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
export const afterMove = noInline((fog: Fog, { dx, dy }: Step): Fog => {
  const { rows, columns, shiftX, shiftY, keptX, keptY } = fog;
  const x = fog.x + dx;
  const y = fog.y + dy;
  const lines = fog.lines.slice();
  if (isPossible(fog, x, y)) lines[y - shiftY] ^= 1 << (x - shiftX);
  return { rows, columns, x, y, shiftX, shiftY, lines, keptX, keptY };
});

/** As bits, the starts along an axis that are still in the valley after this shift. */
function inside(length: number, shift: number): number {
  return (-1 << Math.max(0 - shift, 0)) & (((1 << length) - 1) >> Math.max(shift, 0));
}

/** The horse steps, which rules out the cells that would leave the valley. */
export const afterStep = noInline((fog: Fog, { dx, dy }: Step): Fog => {
  const { rows, columns, x, y, lines } = fog;
  const shiftX = fog.shiftX + dx;
  const shiftY = fog.shiftY + dy;
  const keptX = fog.keptX & inside(columns, shiftX);
  return { rows, columns, x, y, shiftX, shiftY, lines, keptX, keptY: fog.keptY & inside(rows, shiftY) };
});

const SHORTER_SIDE_SHARE = 0.15;

/** The moves needed to cover a gap, plus a little for its shorter side, so that closing both sides counts as best. */
export function distance(dx: number, dy: number): number {
  return Math.max(Math.abs(dx), Math.abs(dy)) + SHORTER_SIDE_SHARE * Math.min(Math.abs(dx), Math.abs(dy));
}

/** Which way a gap points on one axis: 0, ±1, or ±2 if it is longer than the gap on the other axis. */
export function bearing(gap: number, otherGap: number): number {
  return Math.sign(gap) << +(Math.abs(gap) > Math.abs(otherGap));
}

/** Longer than any way in a valley. */
const FAR = 2 * MAX_SIDE;

/**
 * The way to the nearest possible cell: by king's moves, then by rook's steps, then in reading order.
 * A hot caller that seldom needs the way still calls every time, and says that it is not `needed`. Otherwise the JIT
 * would compile that caller a second time, when the rare call comes.
 */
export const wayToNearest = noInline((fog: Fog, needed: boolean = true): Step => {
  const column = fog.x - fog.shiftX;
  const way = { dx: 0, dy: 0 };
  for (let row = 0, least = FAR * FAR; needed && row < fog.rows; row++) {
    const line = startsIn(fog, row);
    if (line === 0) continue;
    const toTheLeft = line & ((1 << Math.max(0, Math.min(column, MAX_SIDE))) - 1);
    const left = toTheLeft === 0 ? FAR : column - highestBit(toTheLeft);
    const right = toTheLeft === line ? FAR : lowestBit(line - toTheLeft) - column;
    const across = Math.min(left, right);
    const down = Math.abs(row + fog.shiftY - fog.y);
    const gap = FAR * Math.max(across, down) + across + down;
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
