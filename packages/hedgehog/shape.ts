// The shape of the possible cells near the hedgehog. A ragged or broken shape costs wasted moves later.
import { bitsAt, countBits, distance, type Fog, MOVES, nearestCell } from "./fog.ts";

/** The hedgehog's x and y in its view, which is wide enough for two moves, two steps and a patch round the end. */
export const HERE = 6;

/** The lines of the fog round the hedgehog, with no edges to check for. */
export function viewOf({ lines, x, y }: Fog): Int32Array {
  const view = new Int32Array(2 * HERE + 1);
  for (let row = 0; row < view.length; row++) view[row] = bitsAt(lines, x - HERE, y - HERE + row, view.length);
  return view;
}

/** The 5x5 cells centred on (x, y) of a view, row by row, as 25 bits. */
export function patchAt(view: Int32Array, x: number, y: number): number {
  let patch = 0;
  for (let row = y + 2; row >= y - 2; row--) patch = (patch << 5) | ((view[row] >> (x - 2)) & 0b11111);
  return patch;
}

export const CENTRE = 1 << 12;
/** The bit of a patch that each of MOVES lands on, and all nine together. */
export const LANDINGS = MOVES.map(({ dx, dy }) => 1 << (12 + 5 * dy + dx));
export const IN_REACH = LANDINGS.reduce((all, bit) => all | bit);

/** The cost of a 2x2 window by its possible cells: one, two side by side, two that touch by a corner, or three. */
export function windowCosts({
  tip,
  edge,
  bridge,
  notch,
}: Record<"tip" | "edge" | "bridge" | "notch", number>): Float64Array {
  return new Float64Array(0b11_00011 + 1).map((_, bits) =>
    bits === 0b10_00001 || bits === 0b01_00010 ? bridge : [0, tip, edge, notch, 0][countBits(bits & 0b11_00011)],
  );
}

/** How the cost of the four windows that hold a patch's centre changes when it is cleared. */
export function raggedness(patch: number, costs: Float64Array): number {
  let change = 0;
  for (let window = 0; window < 4; window++) {
    const corner = 6 + (window & 1) + 5 * (window >> 1);
    change += costs[((patch ^ CENTRE) >> corner) & 0b11_00011] - costs[(patch >> corner) & 0b11_00011];
  }
  return change;
}

/**
 * A cost for each of MOVES. With a possible cell in reach, a move that clears one costs `clearing` at that place of
 * the view, and any other 1 more than the worst of those. With none, it costs the way left to the nearest.
 */
export function moveCosts(
  fog: Fog,
  view: Int32Array,
  clearing: (x: number, y: number) => number,
  idle = 1,
  remote = 1,
): Float64Array {
  const patch = patchAt(view, HERE, HERE);
  const costs = new Float64Array(MOVES.length);
  if ((patch & IN_REACH) === 0) {
    const { x, y } = nearestCell(fog);
    return costs.map((_, move) => remote * distance(x - fog.x - MOVES[move].dx, y - fog.y - MOVES[move].dy));
  }
  let worst = Number.NEGATIVE_INFINITY;
  for (let move = 0; move < MOVES.length; move++) {
    if ((patch & LANDINGS[move]) === 0) continue;
    costs[move] = clearing(HERE + MOVES[move].dx, HERE + MOVES[move].dy);
    worst = Math.max(worst, costs[move]);
  }
  return costs.map((cost, move) => (patch & LANDINGS[move] ? cost : worst + idle));
}
