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
  type Shift,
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
/** By side, the horse's room: how many steps it can take that way before it loses a possible cell. */
export const rooms = new Int32Array(4);
/** The possible cells in each column and each row. */
const columnCounts = new Int32Array(MAX_SIDE);
const rowCounts = new Int32Array(MAX_SIDE);
/** As bits, the columns and the rows that have a possible cell. */
export const occupied = { columns: 0, rows: 0 };
/** By row, the starts that the tables describe. */
const surveyed = new Int32Array(MAX_SIDE);

/** Rules out a possible cell or brings it back, in all but `shapes` and `rooms`. A search must undo its flips. */
export const flip = noInline((place: number): void => {
  const change = patterns[place] & MIDDLE ? -1 : 1;
  const column = columnOf(place);
  const row = rowOf(place);
  columnCounts[column] += change;
  rowCounts[row] += change;
  occupied.columns = (occupied.columns & ~(1 << column)) | (+(columnCounts[column] > 0) << column);
  occupied.rows = (occupied.rows & ~(1 << row)) | (+(rowCounts[row] > 0) << row);
  for (let move = 0; move < MOVES.length; move++) patterns[place - MOVE_OFFSETS[move]] ^= 1 << move;
});

const flipAndMeasure = noInline((place: number): void => {
  for (let move = 0; move < MOVES.length; move++) {
    const before = patterns[place - MOVE_OFFSETS[move]];
    for (let shape = 0, at = 0; shape < SHAPES; shape++, at += PATTERNS) {
      shapes[shape] += MEASURES[at + (before ^ (1 << move))] - MEASURES[at + before];
    }
  }
  flip(place);
});

/** Writes the rooms of a horse that has come so far from its start. Some cell must be possible. */
export function measureRooms(into: Int32Array, fog: Fog, { shiftX, shiftY }: Shift): void {
  into[RIGHT] = fog.columns - 1 - highestBit(occupied.columns) - shiftX;
  into[DOWN] = fog.rows - 1 - highestBit(occupied.rows) - shiftY;
  into[LEFT] = lowestBit(occupied.columns) + shiftX;
  into[UP] = lowestBit(occupied.rows) + shiftY;
}

/** Makes the tables describe `fog`, and returns the hedgehog's place. */
export const survey = noInline((fog: Fog): number => {
  for (let row = 0; row < MAX_SIDE; row++) {
    const line = startsIn(fog, row);
    for (let rest = line ^ surveyed[row]; rest; rest &= rest - 1) flipAndMeasure(ORIGIN + ROW * row + lowestBit(rest));
    surveyed[row] = line;
  }
  measureRooms(rooms, fog, fog);
  return ORIGIN + ROW * (fog.y - fog.shiftY) + fog.x - fog.shiftX;
});

/** The possible cells of the surveyed fog. */
export const cellsLeft = (): number => shapes[CELLS] | 0;

export function countCells(fog: Fog): number {
  survey(fog);
  return cellsLeft();
}

/** The possible cells in the line that lies `depth` lines in from the outermost on that side. */
export function cellsInLine(side: number, depth: number): number {
  const isColumn = side === RIGHT || side === LEFT;
  const lines = isColumn ? occupied.columns : occupied.rows;
  const line = side < LEFT ? highestBit(lines) - depth : lowestBit(lines) + depth;
  return line < 0 || line >= MAX_SIDE ? 0 : (isColumn ? columnCounts : rowCounts)[line];
}
