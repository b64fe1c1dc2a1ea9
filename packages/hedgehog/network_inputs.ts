// What the network sees of the position after a move: general measures, measures of each of the four sides, the 7x7
// cells round the hedgehog, and 5x5 blocks of 3x3 cells. It reads the survey, which must describe the fog in question.
// scripts/training/inputs.h computes the same numbers in the same order, and a test holds the two together.
import { noInline } from "./_jit.ts";
import { DOWN, type Fog, LEFT, opposite, RIGHT, STEPS, UP, wayToNearest } from "./fog.ts";
import { COUNT, MIDDLE } from "./shapes.ts";
import { cellsInLine, cellsLeft, patterns, ROW, rooms, STEP_OFFSETS, shapes } from "./survey.ts";

export const GENERAL_INPUTS = 19;
const SIDE_INPUTS = 15;

/** The middles of a square grid's entries, in reading order, as cells to the right of the hedgehog and below it. */
function grid(offsets: number[]): { right: number; down: number }[] {
  return offsets.flatMap((down) => offsets.map((right) => ({ right, down })));
}

const NEAR_CELLS = grid([-3, -2, -1, 0, 1, 2, 3]);
const ENTRIES = NEAR_CELLS.concat(grid([-6, -3, 0, 3, 6]));
const FIRST_ENTRY = GENERAL_INPUTS + 4 * SIDE_INPUTS;
/** The hedgehog's own cell is always clear, so its entry tells of the wasted moves in a row instead. */
const OWN_ENTRY = FIRST_ENTRY + (NEAR_CELLS.length >> 1);
/** Rooms, wasted moves and lines are told apart up to this many. */
const HORIZON = 8;
/** The scales of the measures of shape from `edges` to `fringe`. */
const SHAPE_SCALES = [64, 32, 4, 16, 16, 2, 64];

export const inputs = new Float64Array(FIRST_ENTRY + ENTRIES.length);
let cursor = 0;

/** Writes the next input. `scale` brings it to about 1. */
function put(measure: number, scale: number = 1): void {
  inputs[cursor++] = measure / scale;
}

/** The directions that the network is shown as right and as down. */
export interface View {
  readonly right: number;
  readonly down: number;
}

/** Turns and flips the picture so that the cells nearby lie to the right, and less so below: one case, not eight. */
export const viewOf = noInline((fog: Fog, place: number): View => {
  let x = 0;
  let y = 0;
  let near = 0;
  for (let entry = 0; entry < NEAR_CELLS.length; entry++) {
    const { right, down } = NEAR_CELLS[entry];
    const cell = COUNT[patterns[place + right + ROW * down] & MIDDLE];
    // On each axis, a cell counts 3, 2 or 1 from the nearest to the farthest.
    x += Math.imul(4 * Math.sign(right) - right, cell);
    y += Math.imul(4 * Math.sign(down) - down, cell);
    near |= cell;
  }
  const { dx, dy } = wayToNearest(fog, !near);
  const across = x + dx < 0 ? LEFT : RIGHT;
  const along = y + dy < 0 ? UP : DOWN;
  return Math.abs(y + dy) > Math.abs(x + dx) ? { right: along, down: across } : { right: across, down: along };
});

/** Writes the two grids, and returns 0 if none of the near cells is possible. */
const describeCells = noInline((place: number, rightward: number, downward: number): number => {
  let near = 0;
  for (let entry = 0; entry < ENTRIES.length; entry++) {
    const { right, down } = ENTRIES[entry];
    const pattern = patterns[place + Math.imul(right, rightward) + Math.imul(down, downward)];
    const isNear = entry < NEAR_CELLS.length;
    inputs[FIRST_ENTRY + entry] = isNear ? COUNT[pattern & MIDDLE] : COUNT[pattern] / 8;
    if (isNear) near |= pattern & MIDDLE;
  }
  return near;
});

/** The possible cells in the outermost 0, 1, 2... lines of one side, and the same summed over the four sides. */
const outer = new Int32Array(ROW);
const allOuter = new Int32Array(ROW);

/** Writes all but the last of a side's measures. The hedgehog is `depth` lines in from the outermost. */
const describeSide = noInline((side: number, depth: number): void => {
  const room = rooms[side];
  for (let line = 1; line <= Math.max(depth, HORIZON); line++) {
    outer[line] = outer[line - 1] + cellsInLine(side, line - 1);
    allOuter[line] += outer[line];
  }
  for (let least = 1; least <= 3; least++) put(+(room >= least));
  put(Math.min(room, HORIZON), HORIZON);
  put(room, 16);
  put(outer[1], 16);
  put(1 / outer[1]); // How scarce the outermost line's cells are.
  put(outer[2] - outer[1], 16);
  put(outer[4] - outer[2], 32);
  put(outer[8] - outer[4], 64);
  put(depth, 16);
  put(Math.max(0, Math.min(4 - depth, 6)), 4); // This grows from four lines in to two lines out.
  put(+(depth <= 0));
  put(Math.sqrt(outer[Math.max(depth, 0)]), 16); // The cells between the hedgehog and that side.
});

/** Overwrites `inputs`, for the hedgehog at `place`. `idle` counts the wasted moves in a row. */
export const describe = noInline((fog: Fog, place: number, { right, down }: View, idle: number): void => {
  const way = wayToNearest(fog, !describeCells(place, STEP_OFFSETS[right], STEP_OFFSETS[down]));
  inputs[OWN_ENTRY] = Math.min(idle, HORIZON) / 4;
  const sides = [right, down, opposite(right), opposite(down)];
  const toWalls = [fog.columns - 1 - fog.x, fog.rows - 1 - fog.y, fog.x, fog.y];
  let scarcity = 0;
  allOuter.fill(0);
  cursor = GENERAL_INPUTS;
  for (let shown = RIGHT; shown <= UP; shown++) {
    const side = sides[shown];
    describeSide(side, toWalls[side] - rooms[side]);
    put(Math.max(0, STEPS[side].dx * way.dx + STEPS[side].dy * way.dy), 8); // How far that way the nearest cell is.
    scarcity += 1 / outer[1];
  }

  const cells = cellsLeft();
  const roomX = rooms[RIGHT] + rooms[LEFT];
  const roomY = rooms[DOWN] + rooms[UP];
  cursor = 0;
  put(1); // The bias.
  put(cells, 256);
  put(Math.sqrt(cells), 16);
  put(4 / (4 + cells)); // This tells the last few cells apart.
  for (let at = 0; at < SHAPE_SCALES.length; at++) put(shapes[at + 1], SHAPE_SCALES[at]);
  put(Math.sqrt(Math.min(roomX, roomY)), 2);
  put(Math.sqrt(Math.max(roomX, roomY)), 2);
  put(Math.min(fog.columns - roomX, fog.rows - roomY), 16); // The sides of the rectangle round the cells.
  put(Math.max(fog.columns - roomX, fog.rows - roomY), 16);
  put(scarcity, 2);
  put(allOuter[1], 64);
  put(allOuter[4] - allOuter[1], 128);
  put(allOuter[8] - allOuter[4], 128);
});
