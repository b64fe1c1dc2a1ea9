// An immutable picture of a game, for opponents that look ahead. Every function takes O(rows).
import type { Cell, Step, Whereabouts } from "./whereabouts.ts";

/** The hedgehog's cell and the possible cells. Here x and y count from 0, to serve as bit and index. */
export interface Position extends Cell {
  readonly columns: number;
  /** Bit x of line y is set if the horse may be there. */
  readonly lines: readonly number[];
}

export function positionOf(fog: Whereabouts, hedgehog: Cell): Position {
  const lines = new Array<number>(fog.rows).fill(0);
  for (let y = 0; y < fog.rows; y++) {
    for (let x = 0; x < fog.columns; x++) if (fog.has(x + 1, y + 1)) lines[y] |= 1 << x;
  }
  return { columns: fog.columns, lines, x: hedgehog.x - 1, y: hedgehog.y - 1 };
}

export function afterStep({ columns, lines, x, y }: Position, { dx, dy }: Step): Position {
  const shifted = lines.map((_, row) => {
    const line = row - dy >= 0 && row - dy < lines.length ? lines[row - dy] : 0;
    return dx < 0 ? line >> 1 : (line << dx) & ((1 << columns) - 1);
  });
  return { columns, lines: shifted, x, y };
}

/** The hedgehog moves and calls. */
export function afterMove({ columns, lines, x, y }: Position, { dx, dy }: Step): Position {
  const cleared = lines.slice();
  cleared[y + dy] &= ~(1 << (x + dx));
  return { columns, lines: cleared, x: x + dx, y: y + dy };
}

export function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export function cellsLeft({ lines }: Position): number {
  return lines.reduce((sum, line) => sum + countBits(line), 0);
}

export function isPossible({ columns, lines }: Position, x: number, y: number): boolean {
  return x >= 0 && x < columns && y >= 0 && y < lines.length && ((lines[y] >> x) & 1) === 1;
}

/** How many of a cell's eight neighbours are possible; the cell is the hedgehog's unless given. */
export function cellsAround(position: Position, x: number = position.x, y: number = position.y): number {
  let count = 0;
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      if ((dx !== 0 || dy !== 0) && isPossible(position, x + dx, y + dy)) count++;
    }
  }
  return count;
}

/** The moves that the hedgehog must make without a useful call to reach the nearest possible cell. */
export function idleMoves({ lines, x, y }: Position): number {
  let nearest = Number.POSITIVE_INFINITY;
  lines.forEach((line, row) => {
    const right = line >> x;
    const left = line & ((1 << x) - 1);
    if (right !== 0) nearest = Math.min(nearest, Math.max(Math.abs(row - y), 31 - Math.clz32(right & -right)));
    if (left !== 0) nearest = Math.min(nearest, Math.max(Math.abs(row - y), x - 31 + Math.clz32(left)));
  });
  return Math.max(0, nearest - 1);
}

/** The way to the nearest possible cell: by king's moves, then by the shorter side, then in reading order. */
export function nearestCell({ lines, x, y }: Position): Step {
  let nearest = { dx: 0, dy: 0 };
  let least = Number.POSITIVE_INFINITY;
  lines.forEach((line, row) => {
    for (let rest = line; rest !== 0; rest &= rest - 1) {
      const dx = 31 - Math.clz32(rest & -rest) - x;
      const gap = 31 * Math.max(Math.abs(dx), Math.abs(row - y)) + Math.abs(dx) + Math.abs(row - y);
      if (gap >= least) continue;
      least = gap;
      nearest = { dx, dy: row - y };
    }
  });
  return nearest;
}

/** How many steps to each side the horse can take without losing a possible cell. */
interface Room {
  readonly left: number;
  readonly right: number;
  readonly up: number;
  readonly down: number;
}

export function roomOf({ columns, lines }: Position): Room {
  const union = lines.reduce((all, line) => all | line);
  let down = 0;
  while (lines[lines.length - 1 - down] === 0) down++;
  return {
    left: 31 - Math.clz32(union & -union),
    right: columns - 32 + Math.clz32(union),
    up: lines.findIndex((line) => line !== 0),
    down,
  };
}
