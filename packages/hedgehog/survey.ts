// Tables that sum up one fog at a time, for everything that looks at the possible cells in a hot loop.
// `survey(fog)` makes them describe that fog, at a cost of only the cells in which it differs from the last one.
// The tables go by the horse's starts: there the cells stay put, and a step pushes the hedgehog the other way.
import { noInline } from "./_jit.ts";
import {
  DOWN,
  type Fog,
  highestBit,
  LEFT,
  lowestBit,
  MAX_SIDE,
  MOVES,
  RIGHT,
  STEPS,
  type Step,
  startsIn,
  UP,
} from "./fog.ts";
import { CELLS, MEASURES, MIDDLE, PATTERNS, SHAPES } from "./shapes.ts";

// A place is one number for a column and a row of starts. A wide margin round them spares every check of bounds.
export const ROW = 128;
const MARGIN = 48;
/** The place of the start (0, 0). */
const ORIGIN = MARGIN * ROW + MARGIN;

export const columnOf = (place: number): number => (place % ROW) - MARGIN;
export const rowOf = (place: number): number => ((place / ROW) | 0) - MARGIN;
const offsetOf = ({ dx, dy }: Step): number => ROW * dy + dx;

/** What a move adds to the hedgehog's place, and what a step of the horse takes from it. */
export const MOVE_OFFSETS = MOVES.map(offsetOf);
export const STEP_OFFSETS = STEPS.map(offsetOf);

/** By place, the pattern round it. That is also the set of moves from there that clear a cell. */
export const patterns = new Int32Array(ROW * ROW);
/** The sum of each measure of shape. */
export const shapes = new Float64Array(SHAPES);
/** By direction, the horse's room: how many steps it can take that way before it loses a possible cell. */
export const rooms = new Int32Array(STEPS.length);
/** The possible cells in each column and each row. */
const columnCounts = new Int32Array(MAX_SIDE);
const rowCounts = new Int32Array(MAX_SIDE);
/** As bits, the columns and the rows that have a possible cell. */
const occupied = { columns: 0, rows: 0 };
/** By row, the starts that the tables describe. */
const surveyed = new Int32Array(MAX_SIDE);

/** Rules out a possible cell or brings it back, in `patterns` alone. A search must undo its flips. */
export function flip(place: number): void {
  for (let move = 0; move < MOVES.length; move++) patterns[place - MOVE_OFFSETS[move]] ^= 1 << move;
}

/** The same in all the tables but `rooms`. */
const toggle = noInline((column: number, row: number): void => {
  const place = ORIGIN + ROW * row + column;
  const change = patterns[place] & MIDDLE ? -1 : 1;
  columnCounts[column] += change;
  rowCounts[row] += change;
  occupied.columns = (occupied.columns & ~(1 << column)) | (+(columnCounts[column] > 0) << column);
  occupied.rows = (occupied.rows & ~(1 << row)) | (+(rowCounts[row] > 0) << row);
  for (let move = 0; move < MOVES.length; move++) {
    const before = patterns[place - MOVE_OFFSETS[move]];
    const after = before ^ (1 << move);
    patterns[place - MOVE_OFFSETS[move]] = after;
    for (let shape = 0; shape < SHAPES; shape++)
      shapes[shape] += MEASURES[PATTERNS * shape + after] - MEASURES[PATTERNS * shape + before];
  }
});

/** Makes the tables describe `fog`, and returns the hedgehog's place. */
export const survey = noInline((fog: Fog): number => {
  for (let row = 0; row < MAX_SIDE; row++) {
    const line = startsIn(fog, row);
    for (let rest = line ^ surveyed[row]; rest; rest &= rest - 1) toggle(lowestBit(rest), row);
    surveyed[row] = line;
  }
  rooms[RIGHT] = fog.columns - 1 - highestBit(occupied.columns) - fog.shiftX;
  rooms[DOWN] = fog.rows - 1 - highestBit(occupied.rows) - fog.shiftY;
  rooms[LEFT] = lowestBit(occupied.columns) + fog.shiftX;
  rooms[UP] = lowestBit(occupied.rows) + fog.shiftY;
  return ORIGIN + ROW * (fog.y - fog.shiftY) + fog.x - fog.shiftX;
});

export function countCells(fog: Fog): number {
  survey(fog);
  return shapes[CELLS] | 0;
}

/** The possible cells in the line that lies `depth` lines in from the outermost on that side. */
export function cellsInLine(side: number, depth: number): number {
  const isColumn = side === RIGHT || side === LEFT;
  const lines = isColumn ? occupied.columns : occupied.rows;
  const line = side < LEFT ? highestBit(lines) - depth : lowestBit(lines) + depth;
  return line < 0 || line >= MAX_SIDE ? 0 : (isColumn ? columnCounts : rowCounts)[line];
}
