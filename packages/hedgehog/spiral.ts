// A king's path through every cell from any start, which finds a standing horse in at most N*M moves.
// The cleared cells stay a rectangle that grows by one side at a time, so the rim is left for last.
import type { Bounds, Cell, Fog, Step } from "./fog.ts";

/** A strip along one side of the rectangle, from the hedgehog's corner to the next. */
interface Strip {
  readonly outward: Step;
  readonly along: Step;
  readonly length: number;
  /** The lines between this side and the wall. */
  readonly depth: number;
  readonly thickness: number;
}

/** The strips that fit, deepest side first. Double ones come last: they only serve to end in the right corner. */
function stripsAt({ rows, columns }: Fog, { left, right, top, bottom }: Bounds, { x, y }: Cell): Strip[] {
  const column = { along: { dx: 0, dy: y === top ? 1 : -1 }, length: bottom - top };
  const row = { along: { dx: x === left ? 1 : -1, dy: 0 }, length: right - left };
  const sides = [
    { ...column, outward: { dx: -1, dy: 0 }, depth: x === left ? left : 0 },
    { ...column, outward: { dx: 1, dy: 0 }, depth: x === right ? columns - 1 - right : 0 },
    { ...row, outward: { dx: 0, dy: -1 }, depth: y === top ? top : 0 },
    { ...row, outward: { dx: 0, dy: 1 }, depth: y === bottom ? rows - 1 - bottom : 0 },
  ].sort((first, second) => second.depth - first.depth);
  return [1, 2].flatMap((thickness) =>
    sides.filter(({ depth }) => depth >= thickness).map((side) => ({ ...side, thickness })),
  );
}

function movesOf({ outward, along, length, thickness }: Strip): Step[] {
  const zigzag = [{ dx: along.dx - outward.dx, dy: along.dy - outward.dy }, outward];
  const moves = thickness === 1 ? [outward] : [outward, outward];
  for (let done = 0; done < length; done++) moves.push(...(thickness === 1 ? [along] : zigzag));
  return moves;
}

/** The moves of the path, of which the first stays on the start. */
export function spiral(fog: Fog): Step[] {
  const tried = new Set<string>();

  /** Backtracks when both sides at the hedgehog's corner are walls and cells remain. */
  function grow({ left, right, top, bottom }: Bounds, corner: Cell): Strip[] | undefined {
    if ((right - left + 1) * (bottom - top + 1) === fog.rows * fog.columns) return [];
    const key = [left, right, top, bottom, corner.x, corner.y].join();
    if (tried.has(key)) return undefined;
    tried.add(key);
    for (const strip of stripsAt(fog, { left, right, top, bottom }, corner)) {
      const x = corner.x + strip.thickness * strip.outward.dx + strip.length * strip.along.dx;
      const y = corner.y + strip.thickness * strip.outward.dy + strip.length * strip.along.dy;
      const grown = {
        left: Math.min(left, x),
        right: Math.max(right, x),
        top: Math.min(top, y),
        bottom: Math.max(bottom, y),
      };
      const rest = grow(grown, { x, y });
      if (rest) return [strip, ...rest];
    }
    return undefined;
  }

  const strips = grow({ left: fog.x, right: fog.x, top: fog.y, bottom: fog.y }, fog);
  if (!strips) throw new Error(`no path covers ${fog.rows}x${fog.columns} from (${fog.x + 1}, ${fog.y + 1})`);
  return [{ dx: 0, dy: 0 }].concat(...strips.map(movesOf));
}
