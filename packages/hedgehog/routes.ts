// Two fixed routes, each with a proof in docs/hedgehog.md.
import { type Fog, lowestBit, type Step } from "./fog.ts";

/**
 * The next move of a closed tour through every cell, which finds a standing horse in N*M moves from any start.
 * It goes down the rows back and forth, and returns up the first column.
 */
export function tourMove({ rows, columns, x, y }: Fog): Step {
  if (x === 0) return y === 0 ? { dx: 1, dy: 0 } : { dx: 0, dy: -1 };
  // An odd number of rows would end on the far side, so the last two are taken together in a zigzag.
  if (rows % 2 === 1 && y >= rows - 2) return y === rows - 2 ? { dx: 0, dy: 1 } : { dx: -1, dy: x === 1 ? 0 : -1 };
  if (y % 2 === 0) return x < columns - 1 ? { dx: 1, dy: 0 } : { dx: 0, dy: 1 };
  return x > 1 || y === rows - 1 ? { dx: -1, dy: 0 } : { dx: 0, dy: 1 };
}

/** Heads for the first possible cell in reading order, which finds any horse within N*(N + 3M) moves. */
export function chaseMove({ x, y, lines }: Fog): Step {
  const row = lines.findIndex((line) => line !== 0);
  return { dx: Math.sign(lowestBit(lines[row]) - x), dy: Math.sign(row - y) };
}
