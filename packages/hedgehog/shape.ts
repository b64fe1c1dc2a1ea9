// The shape of the possible cells near the hedgehog. A ragged or broken shape costs wasted moves later.
import { bitsAt, distance, type Fog, MOVES, nearestCell } from "./fog.ts";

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

/** A patch's middle bit. */
export const CENTRE = 1 << 12;
/** The bit of a patch that each of MOVES lands on. */
export const LANDINGS = MOVES.map(({ dx, dy }) => 1 << (12 + 5 * dy + dx));
/** All nine of those bits. */
export const IN_REACH = LANDINGS.reduce((all, bit) => all | bit);

/** The cost of a 2x2 window by its possible cells. Empty and full windows are free. */
export interface Windows {
  /** One cell. */
  readonly tip: number;
  /** Two side by side. */
  readonly edge: number;
  /** Two that touch by a corner. */
  readonly bridge: number;
  /** Three. */
  readonly notch: number;
}

/** Those costs by a window's four bits. */
export function windowCosts({ tip, edge, bridge, notch }: Windows): Float64Array {
  return Float64Array.of(0, tip, tip, edge, tip, edge, bridge, notch, tip, bridge, edge, notch, edge, notch, notch, 0);
}

/** How the cost of the four windows that hold a patch's centre changes when it is cleared. */
export function raggedness(patch: number, costs: Float64Array): number {
  let change = 0;
  for (let corner = 0; corner < 4; corner++) {
    const shifted = patch >> (6 + (corner & 1) + 5 * (corner >> 1));
    const window = (shifted & 0b0011) | ((shifted >> 3) & 0b1100);
    change += costs[window & ~(8 >> corner)] - costs[window];
  }
  return change;
}

/** What it costs not to clear a cell. */
interface Idling {
  /** With a possible cell in reach: how much more than the worst move that clears one. */
  readonly idle: number;
  /** With none: for each move still needed to reach the nearest. */
  readonly remote: number;
}

/** A cost for each of MOVES. One that clears a cell costs `clearing` at that place of the view. */
export function moveCosts(
  fog: Fog,
  view: Int32Array,
  idling: Idling,
  clearing: (x: number, y: number) => number,
): number[] {
  const patch = patchAt(view, HERE, HERE);
  if ((patch & IN_REACH) === 0) {
    const { x, y } = nearestCell(fog);
    return MOVES.map(({ dx, dy }) => idling.remote * distance(x - fog.x - dx, y - fog.y - dy));
  }
  const costs = MOVES.map(({ dx, dy }, move) => (patch & LANDINGS[move] ? clearing(HERE + dx, HERE + dy) : -Infinity));
  const idle = Math.max(...costs) + idling.idle;
  return costs.map((cost) => (cost === -Infinity ? idle : cost));
}
