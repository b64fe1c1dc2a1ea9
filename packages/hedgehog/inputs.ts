// What the network sees of the position after a move: general measures, 15 of each side, the 7x7 cells round the
// hedgehog, and 5x5 blocks of 3x3 cells. The fog must be the surveyed one.
import { apart } from "./_jit.ts";
import { type Fog, STEPS, wayToNearest } from "./fog.ts";
import { COUNT, MIDDLE } from "./shapes.ts";
import { counts, MARGIN, patterns, rooms, shapes } from "./survey.ts";

export const GENERAL = 19;
const NEAR = GENERAL + 4 * 15;
export const INPUTS = NEAR + 49 + 25;

/** What the measures are divided by, to bring them to about 1. */
const SIDE_SCALES = [1, 1, 1, 8, 16, 16, 1, 16, 32, 64, 16, 4, 1, 16, 8];
const GENERAL_SCALES = [1, 256, 16, 1, 64, 32, 4, 16, 16, 2, 64, 2, 2, 16, 16, 2, 64, 128, 128];
export const SCALES = GENERAL_SCALES.concat(...Array(4).fill(SIDE_SCALES), Array(49).fill(1), Array(25).fill(8));

/** How far right and down each entry of the two grids lies. */
const RIGHT = new Int32Array(74).map((_, at) => (at < 49 ? (at % 7) - 3 : 3 * ((at - 49) % 5) - 6));
const DOWN = RIGHT.map((_, at) => (at < 49 ? Math.floor(at / 7) - 3 : 3 * Math.floor((at - 49) / 5) - 6));

const inputs = new Float64Array(INPUTS);
/** The possible cells in the outermost 0, 1, 2... lines of a side. */
const outer = new Int32Array(40);

/** Fills the two grids as seen with these offsets for right and down, and returns 0 if the near one is empty. */
const describeCells = apart((place: number, right: number, down: number): number => {
  let near = 0;
  for (let at = 0; at < 74; at++) {
    const pattern = patterns[place + Math.imul(RIGHT[at], right) + Math.imul(DOWN[at], down)];
    inputs[NEAR + at] = COUNT[at < 49 ? pattern & MIDDLE : pattern];
    if (at < 49) near |= pattern & MIDDLE;
  }
  return near;
});

/**
 * Turns the picture so that the cells nearby lie to the right, and less so below: one case to learn, not eight.
 * Returns where right and down then point, as two digits in base 4: indexes into right, down, left, up.
 */
export const turn = apart((fog: Fog, place: number): number => {
  let x = 0;
  let y = 0;
  let near = 0;
  for (let at = 0; at < 49; at++) {
    const cell = (patterns[place + RIGHT[at] + 128 * DOWN[at]] >> 4) & 1;
    x += Math.imul(4 * Math.sign(RIGHT[at]) - RIGHT[at], cell);
    y += Math.imul(4 * Math.sign(DOWN[at]) - DOWN[at], cell);
    near |= cell;
  }
  const { dx, dy } = wayToNearest(fog, near === 0);
  const swap = +(Math.abs(y + dy) > Math.abs(x + dx));
  return swap + 2 * +(x + dx < 0) + 4 * (1 - swap + 2 * +(y + dy < 0));
});

/** Fills a side's measures from `at` on, and adds to the general ones. The hedgehog is `gap` lines in from `edge`. */
const describeSide = apart((at: number, edge: number, inward: number, room: number, gap: number): void => {
  for (let line = 0; line < Math.max(gap, 8); line++)
    outer[line + 1] = outer[line] + counts[edge + Math.imul(inward, line)];
  const first = outer[1];
  inputs[at] = +(room > 0);
  inputs[at + 1] = +(room > 1);
  inputs[at + 2] = +(room > 2);
  inputs[at + 3] = Math.min(room, 8);
  inputs[at + 4] = room;
  inputs[at + 5] = first;
  inputs[at + 6] = 1 / first;
  inputs[at + 7] = outer[2] - first;
  inputs[at + 8] = outer[4] - outer[2];
  inputs[at + 9] = outer[8] - outer[4];
  inputs[at + 10] = gap;
  inputs[at + 11] = Math.max(0, Math.min(4 - gap, 6));
  inputs[at + 12] = +(gap <= 0);
  inputs[at + 13] = Math.sqrt(outer[Math.max(gap, 0)]);
  inputs[15] += 1 / first;
  inputs[16] += first;
  inputs[17] += outer[4] - first;
  inputs[18] += outer[8] - outer[4];
});

/** `idle` counts the wasted moves in a row. The next call overwrites the result. */
export const describe = apart((fog: Fog, turned: number, idle: number): Float64Array => {
  const { x, y } = fog;
  const column = x - fog.shiftX + MARGIN;
  const row = y - fog.shiftY + MARGIN;
  inputs.set(shapes, 3);
  inputs.fill(0, 15, GENERAL);
  const right = STEPS[(turned & 3) + 1];
  const down = STEPS[(turned >> 2) + 1];
  const near = describeCells(128 * row + column, right.dx + 128 * down.dx, right.dy + 128 * down.dy);
  const { dx, dy } = wayToNearest(fog, near === 0);
  inputs[NEAR + 24] = Math.min(idle, 8) * 0.25;
  for (let side = 0; side < 4; side++) {
    const axis = side & 1;
    const outward = 1 - (side & 2);
    const at = GENERAL + 15 * (((turned >> (2 * axis)) & 3) ^ (side & 2));
    const room = rooms[side];
    const gap = (side > 1 ? (axis ? y : x) : (axis ? fog.rows - y : fog.columns - x) - 1) - room;
    describeSide(at, (axis ? 128 + row : column) + Math.imul(outward, gap), 0 - outward, room, gap);
    inputs[at + 14] = Math.max(0, Math.imul(outward, axis ? dy : dx));
  }
  const roomX = rooms[0] + rooms[2];
  const roomY = rooms[1] + rooms[3];
  inputs[0] = 1;
  inputs[1] = shapes[0];
  inputs[2] = Math.sqrt(shapes[0]);
  inputs[3] = 4 / (4 + shapes[0]);
  inputs[11] = Math.sqrt(Math.min(roomX, roomY));
  inputs[12] = Math.sqrt(Math.max(roomX, roomY));
  inputs[13] = Math.min(fog.columns - roomX, fog.rows - roomY);
  inputs[14] = Math.max(fog.columns - roomX, fog.rows - roomY);
  return inputs;
});
