// How clearing a cell changes the shape of the possible cells. A ragged or broken shape costs wasted moves later.
import { bitsAt, countBits, distance, type Fog, MOVES, nearestCell, patchAt } from "./fog.ts";

/** The cost of each 2x2 window of the valley, by the possible cells in it. Empty and full windows are free. */
interface Windows {
  /** One cell. */
  readonly tip: number;
  /** Two side by side. */
  readonly edge: number;
  /** Two that touch by a corner. */
  readonly bridge: number;
  /** Three. */
  readonly notch: number;
}

const CENTRE = 1 << 4;

/** For each 3x3 patch, the change in cost when its centre is cleared. */
export function raggedness({ tip, edge, bridge, notch }: Windows): number[] {
  const windowCost = (bits: number): number =>
    bits === 0b10001 || bits === 0b01010 ? bridge : [0, tip, edge, notch, 0][countBits(bits)];
  const cost = (patch: number): number =>
    [0, 1, 3, 4].reduce((total, corner) => total + windowCost((patch >> corner) & 0b11011), 0);
  return Array.from({ length: 512 }, (_, patch) => cost(patch & ~CENTRE) - cost(patch | CENTRE));
}

/** How many of the 5x5 cells centred on (x, y) are possible. Thin places are best cleared while they are near. */
export function crowdAt(lines: readonly number[], x: number, y: number): number {
  let bits = 0;
  for (let dy = -2; dy <= 2; dy++) bits = (bits << 5) | bitsAt(lines, x - 2, y + dy, 5);
  return countBits(bits);
}

/**
 * A cost for each of MOVES. With a possible cell in reach, a move that clears one costs `clearing`, and any other
 * `idling` more than the worst of those. With none, a move costs `remoteness` times the way left to the nearest.
 */
export function moveCosts(
  fog: Fog,
  clearing: (x: number, y: number) => number,
  idling: number,
  remoteness: number,
): number[] {
  const patch = patchAt(fog.lines, fog.x, fog.y);
  if (patch === 0) {
    const { x, y } = nearestCell(fog);
    return MOVES.map(({ dx, dy }) => remoteness * distance(x - fog.x - dx, y - fog.y - dy));
  }
  const costs = MOVES.map(({ dx, dy }, move) =>
    (patch >> move) & 1 ? clearing(fog.x + dx, fog.y + dy) : Number.NEGATIVE_INFINITY,
  );
  const idle = Math.max(...costs) + idling;
  return costs.map((cost, move) => ((patch >> move) & 1 ? cost : idle));
}
