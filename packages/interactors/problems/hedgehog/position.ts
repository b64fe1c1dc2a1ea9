// An immutable picture of a game, for the referee, the horses and the yardsticks. Every function takes O(rows).

export interface Cell {
  readonly x: number;
  readonly y: number;
}

export interface Step {
  readonly dx: number;
  readonly dy: number;
}

export const STAND: Step = { dx: 0, dy: 0 };

/** The horse's steps by the letters that spell a path in a case file. */
export const STEPS: Readonly<Record<string, Step>> = {
  L: { dx: -1, dy: 0 },
  R: { dx: 1, dy: 0 },
  U: { dx: 0, dy: -1 },
  D: { dx: 0, dy: 1 },
  ".": STAND,
};
export const ALL_STEPS = Object.values(STEPS);
export const CLOCKWISE = [STEPS.R, STEPS.D, STEPS.L, STEPS.U];

/** Takes one of STEPS. */
export function letterOf(step: Step): string {
  return "LRUD."[ALL_STEPS.indexOf(step)];
}

/** The hedgehog's moves, row by row. */
export const MOVES: readonly Step[] = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => ({ dx, dy })));

/** The hedgehog's cell and the possible cells. Here x and y count from 0, to serve as bit and index. */
export interface Position extends Cell {
  readonly columns: number;
  /** Bit x of line y is set if the horse may be there. */
  readonly lines: readonly number[];
  /** How far the horse is from its start. */
  readonly shiftX: number;
  readonly shiftY: number;
  /** The wasted moves in a row. phantom-learned is frozen with a count that leaves out a game's first move. */
  readonly idle: number;
}

/** The hedgehog's cell counts from 1, as in the protocol. */
export function firstPosition(rows: number, columns: number, x: number, y: number): Position {
  const lines = new Array<number>(rows).fill((1 << columns) - 1);
  return { columns, lines, x: x - 1, y: y - 1, shiftX: 0, shiftY: 0, idle: -1 };
}

export function afterStep({ columns, lines, x, y, shiftX, shiftY, idle }: Position, { dx, dy }: Step): Position {
  const shifted = lines.slice();
  for (let row = 0; row < lines.length; row++) {
    const line = row - dy >= 0 && row - dy < lines.length ? lines[row - dy] : 0;
    shifted[row] = dx < 0 ? line >> 1 : (line << dx) & ((1 << columns) - 1);
  }
  return { columns, lines: shifted, x, y, shiftX: shiftX + dx, shiftY: shiftY + dy, idle };
}

/** The hedgehog moves, and any call is in vain. */
export function afterMove(position: Position, { dx, dy }: Step, call: boolean = true): Position {
  const { columns, lines, x, y, shiftX, shiftY, idle } = position;
  const clears = call && isPossible(position, x + dx, y + dy);
  const cleared = lines.slice();
  if (clears) cleared[y + dy] ^= 1 << (x + dx);
  return { columns, lines: cleared, x: x + dx, y: y + dy, shiftX, shiftY, idle: clears ? 0 : idle + 1 };
}

export function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

const highestBit = (bits: number): number => 31 - Math.clz32(bits);
const lowestBit = (bits: number): number => highestBit(bits & -bits);

export function cellsLeft({ lines }: Position): number {
  return lines.reduce((sum, line) => sum + countBits(line), 0);
}

export function isPossible({ columns, lines }: Position, x: number, y: number): boolean {
  return x >= 0 && x < columns && y >= 0 && y < lines.length && ((lines[y] >> x) & 1) === 1;
}

/** The possible cells that a step would carry out of the valley. */
export function lostBy(position: Position, { dx, dy }: Step): Cell[] {
  const lost: Cell[] = [];
  const length = dx !== 0 ? position.lines.length : dy !== 0 ? position.columns : 0;
  for (let along = 0; along < length; along++) {
    const x = dx === 0 ? along : dx < 0 ? 0 : position.columns - 1;
    const y = dy === 0 ? along : dy < 0 ? 0 : position.lines.length - 1;
    if (isPossible(position, x, y)) lost.push({ x, y });
  }
  return lost;
}

/** How many of a cell's eight neighbours are possible; the cell is the hedgehog's unless given. */
export function cellsAround(position: Position, x: number = position.x, y: number = position.y): number {
  let count = 0;
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) if ((dx !== 0 || dy !== 0) && isPossible(position, x + dx, y + dy)) count++;
  }
  return count;
}

/** The way to the nearest possible cell: by king's moves, then by the shorter side, then in reading order. */
export function nearestCell({ lines, x, y }: Position): Step {
  let nearest = STAND;
  let least = Number.POSITIVE_INFINITY;
  lines.forEach((line, row) => {
    const before = line & ((1 << x) - 1);
    const left = highestBit(before) - x;
    const right = lowestBit(line - before) - x;
    const dx = before === line || (before !== 0 && -left <= right) ? left : right;
    const gap = 31 * Math.max(Math.abs(dx), Math.abs(row - y)) + Math.abs(dx) + Math.abs(row - y);
    if (line === 0 || gap >= least) return;
    least = gap;
    nearest = { dx, dy: row - y };
  });
  return nearest;
}

/** The moves that the hedgehog must make without a useful call to reach the nearest possible cell. */
export function idleMoves(position: Position): number {
  const { dx, dy } = nearestCell(position);
  return Math.max(Math.abs(dx), Math.abs(dy), 1) - 1;
}

export function toward({ dx, dy }: Step): Step {
  return { dx: Math.sign(dx), dy: Math.sign(dy) };
}

/** A plain hedgehog clears a cell if it can, and else heads for the nearest. */
export function plainMoves(position: Position): Step[] {
  const clearing = MOVES.filter(({ dx, dy }) => isPossible(position, position.x + dx, position.y + dy));
  return clearing.length > 0 ? clearing : [toward(nearestCell(position))];
}

/** How many steps to each side the horse can take without losing a possible cell. */
export function roomOf({ columns, lines }: Position): Record<"left" | "right" | "up" | "down", number> {
  const union = lines.reduce((all, line) => all | line);
  return {
    left: lowestBit(union),
    right: columns - 1 - highestBit(union),
    up: lines.findIndex((line) => line !== 0),
    down: [...lines].reverse().findIndex((line) => line !== 0),
  };
}
