// What the network sees of the position after a move: general measures, 15 of each side, the 7x7 cells round the
// hedgehog, and 5x5 blocks of 3x3 cells.
import { bitsAt, countBits, type Fog, nearestCell, STEPS } from "./fog.ts";
import type { Survey } from "./survey.ts";

export const GENERAL = 19;
const NEAR = GENERAL + 4 * 15 + 24;
const FAR = NEAR + 25 + 12;
export const INPUTS = FAR + 13;

/** What the measures are divided by, to bring them to about 1. */
const SIDE_SCALES = [1, 1, 1, 8, 16, 16, 1, 16, 32, 64, 16, 4, 1, 16, 8];
const SCALES = [1, 256, 16, 1, 64, 32, 4, 16, 16, 2, 64, 2, 2, 16, 16, 2, 64, 128, 128].concat(
  SIDE_SCALES,
  SIDE_SCALES,
  SIDE_SCALES,
  SIDE_SCALES,
);

const inputs = new Float64Array(INPUTS);
/** The possible cells in the outermost 0, 1, 2... lines of a side. */
const outer = new Int32Array(32);

/**
 * Turns the picture so that the cells nearby lie to the right, and less so below: one case to learn, not eight.
 * Returns where right and down then point, as two digits in base 4: indexes into right, down, left, up.
 */
export function turn(fog: Fog): number {
  let x = 0;
  let y = 0;
  let near = 0;
  for (let dy = -3; dy <= 3; dy++) {
    const line = bitsAt(fog.lines, fog.x - 3, fog.y + dy, 7);
    near |= line;
    y += (4 * Math.sign(dy) - dy) * countBits(line);
    for (let dx = 1; dx <= 3; dx++) x += (4 - dx) * (((line >> (3 + dx)) & 1) - ((line >> (3 - dx)) & 1));
  }
  // With nothing near, the nearest cell shows the way.
  const target = nearestCell(fog);
  x += Math.imul(target.x - fog.x, Number(near === 0));
  y += Math.imul(target.y - fog.y, Number(near === 0));
  const swap = Number(Math.abs(y) > Math.abs(x));
  return swap + (x < 0 ? 2 : 0) + 4 * (1 - swap + (y < 0 ? 2 : 0));
}

/** Fills the two grids, whose middles are at NEAR and FAR, and returns 0 if the near one is empty. */
function describeCells({ lines, x, y }: Fog, turned: number): number {
  const right = STEPS[(turned & 3) + 1];
  const down = STEPS[(turned >> 2) + 1];
  let near = 0;
  for (let dy = -7; dy <= 7; dy++) {
    const line = bitsAt(lines, x - 7, y + dy, 15);
    const blocks = FAR + Math.imul((((dy + 7) / 3) | 0) - 2, down.dx + 5 * down.dy);
    for (let dx = -2; dx <= 2; dx++) {
      inputs[blocks + Math.imul(dx, right.dx + 5 * right.dy)] += countBits((line >> (3 * dx + 6)) & 7) * 0.125;
    }
    for (let dx = -3; dx <= 3 && Math.abs(dy) <= 3; dx++) {
      const cell = (line >> (dx + 7)) & 1;
      inputs[NEAR + Math.imul(dx, right.dx + 7 * right.dy) + Math.imul(dy, down.dx + 7 * down.dy)] = cell;
      near |= cell;
    }
  }
  return near;
}

/** Fills a side's measures from `at` on, adds to the general ones, and returns the horse's room on that side. */
function describeSide(at: number, counts: Int32Array, isFar: boolean, hedgehog: number): number {
  const last = counts.length - 1;
  let room = 0;
  while (counts[isFar ? last - room : room] === 0) room++;
  const gap = (isFar ? last - hedgehog : hedgehog) - room;
  for (let line = room; line < room + Math.max(gap, 8); line++) {
    outer[line - room + 1] = outer[line - room] + (line > last ? 0 : counts[isFar ? last - line : line]);
  }
  for (let least = 0; least < 3; least++) inputs[at + least] = Number(room > least);
  inputs[at + 3] = Math.min(room, 8);
  inputs[at + 4] = room;
  inputs[at + 5] = outer[1];
  inputs[at + 6] = 1 / outer[1];
  inputs[at + 7] = outer[2] - outer[1];
  inputs[at + 8] = outer[4] - outer[2];
  inputs[at + 9] = outer[8] - outer[4];
  inputs[at + 10] = gap;
  inputs[at + 11] = Math.max(0, Math.min(4 - gap, 6));
  inputs[at + 12] = Number(gap <= 0);
  inputs[at + 13] = Math.sqrt(outer[Math.max(gap, 0)]);
  inputs[15] += 1 / outer[1];
  inputs[16] += outer[1];
  inputs[17] += outer[4] - outer[1];
  inputs[18] += outer[8] - outer[4];
  return room;
}

function describeGeneral(shapes: Int32Array, roomX: number, roomY: number, width: number, height: number): void {
  inputs[0] = 1;
  inputs[1] = shapes[0];
  inputs[2] = Math.sqrt(shapes[0]);
  inputs[3] = 4 / (4 + shapes[0]);
  for (let shape = 1; shape < 8; shape++) inputs[shape + 3] = shapes[shape];
  inputs[11] = Math.sqrt(Math.min(roomX, roomY));
  inputs[12] = Math.sqrt(Math.max(roomX, roomY));
  inputs[13] = Math.min(width, height);
  inputs[14] = Math.max(width, height);
  for (let at = 0; at < SCALES.length; at++) inputs[at] /= SCALES[at];
}

/** `idle` counts the wasted moves in a row. The next call overwrites the result. */
export function describe(fog: Fog, { shapes, counts }: Survey, turned: number, idle: number): Float64Array {
  inputs.fill(0);
  const stranded = Number(describeCells(fog, turned) === 0);
  const target = nearestCell(fog);
  inputs[NEAR] = Math.min(idle, 8) * 0.25;
  const rooms = [0, 0];
  for (let side = 0; side < 4; side++) {
    const axis = side & 1;
    const at = GENERAL + 15 * (((turned >> (2 * axis)) & 3) ^ (side & 2));
    rooms[axis] += describeSide(at, counts[axis], side < 2, axis ? fog.y : fog.x);
    const way = axis ? target.y - fog.y : target.x - fog.x;
    inputs[at + 14] = stranded * Math.max(0, side < 2 ? way : 0 - way);
  }
  describeGeneral(shapes, rooms[0], rooms[1], fog.columns - rooms[0], fog.rows - rooms[1]);
  return inputs;
}
