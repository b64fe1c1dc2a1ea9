// Tables that sum up one fog at a time. Turning to another costs only the cells in which the two differ.
// They go by the horse's starts: there the cells stay put, and a step pushes the hedgehog the other way.
import { apart } from "./_jit.ts";
import { type Fog, lowestBit, MOVES, STEPS, startsIn } from "./fog.ts";
import { MEASURES, MIDDLE, SHAPES } from "./shapes.ts";

/** Places number the starts and a margin round them, 128 to a row, so that no look has to mind the walls. */
export const MARGIN = 48;
export const STEP_OFFSETS = Int32Array.from(STEPS, ({ dx, dy }) => 128 * dy + dx);
export const MOVE_OFFSETS = Int32Array.from(MOVES, ({ dx, dy }) => 128 * dy + dx);

/** By place, the pattern round it. */
export const patterns = new Int32Array(128 * 128);
/** The sum of each shape's measure. The first counts the possible cells. */
export const shapes = new Float64Array(SHAPES);
/** The possible cells by a place's column, and from 128 on by its row. */
export const counts = new Int32Array(256);
/** The empty lines to the right, below, to the left and above, if any cell is possible. */
export const rooms = new Int32Array(4);
/** As bits, the columns and the rows of starts that have any. */
const occupied = new Int32Array(2);
const surveyed = new Int32Array(30);

/** Rules out a possible cell or brings one back, in `patterns` alone. Who tries a move so must take it back. */
export function flip(place: number): void {
  for (let move = 0; move < 9; move++) patterns[place - MOVE_OFFSETS[move]] ^= 1 << move;
}

/** The same in all the tables. */
const toggle = apart((place: number): void => {
  const by = 1 - (patterns[place] & MIDDLE) / 8;
  for (let axis = 0; axis < 2; axis++) {
    const line = (place >> (7 * axis)) & 127;
    counts[128 * axis + line] += by;
    occupied[axis] ^= +(2 * counts[128 * axis + line] === 1 + by) << (line - MARGIN);
  }
  for (let move = 0; move < 9; move++) {
    const before = patterns[place - MOVE_OFFSETS[move]];
    const after = before ^ (1 << move);
    patterns[place - MOVE_OFFSETS[move]] = after;
    for (let at = 0; at < SHAPES; at++) shapes[at] += MEASURES[512 * at + after] - MEASURES[512 * at + before];
  }
});

/** Makes the tables describe `fog`, and returns the hedgehog's place. */
export const survey = apart((fog: Fog): number => {
  for (let row = 0; row < 30; row++) {
    const line = startsIn(fog, row);
    for (let rest = line ^ surveyed[row]; rest !== 0; rest &= rest - 1) {
      toggle(128 * (row + MARGIN) + lowestBit(rest) + MARGIN);
    }
    surveyed[row] = line;
  }
  rooms[0] = fog.columns - 32 + Math.clz32(occupied[0]) - fog.shiftX;
  rooms[1] = fog.rows - 32 + Math.clz32(occupied[1]) - fog.shiftY;
  rooms[2] = lowestBit(occupied[0]) + fog.shiftX;
  rooms[3] = lowestBit(occupied[1]) + fog.shiftY;
  return 128 * (fog.y - fog.shiftY + MARGIN) + fog.x - fog.shiftX + MARGIN;
});

export function countCells(fog: Fog): number {
  survey(fog);
  return shapes[0] | 0;
}
