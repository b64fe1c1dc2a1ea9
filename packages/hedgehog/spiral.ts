// A king's path through every cell from any start, which finds a standing horse in at most N*M moves.
// The cleared cells stay a rectangle that grows by one side at a time, so the rim is left for last.
import { type Cell, DOWN, type Fog, LEFT, RIGHT, STAND, STEPS, type Step, UP } from "./fog.ts";

/** A rectangle, with its borders included. */
type Bounds = Readonly<Record<"left" | "right" | "top" | "bottom", number>>;

/** A side of the rectangle, from the hedgehog's corner to the next. */
interface Side {
  readonly outward: Step;
  readonly along: Step;
  readonly length: number;
  /** The lines between this side and the wall. */
  readonly depth: number;
}

/** The four sides, the deepest first. One that does not touch the hedgehog's corner has a depth of 0. */
function sidesAt({ rows, columns }: Fog, { left, right, top, bottom }: Bounds, { x, y }: Cell): Side[] {
  const vertical = { dx: 0, dy: y === top ? 1 : -1 };
  const horizontal = { dx: x === left ? 1 : -1, dy: 0 };
  return [
    { outward: STEPS[RIGHT], along: vertical, length: bottom - top, depth: x === right ? columns - 1 - right : 0 },
    { outward: STEPS[DOWN], along: horizontal, length: right - left, depth: y === bottom ? rows - 1 - bottom : 0 },
    { outward: STEPS[LEFT], along: vertical, length: bottom - top, depth: x === left ? left : 0 },
    { outward: STEPS[UP], along: horizontal, length: right - left, depth: y === top ? top : 0 },
  ].sort((a, b) => b.depth - a.depth);
}

/** Puts the moves that clear a strip along `side` on `path`, the last first. A double strip is a zigzag. */
function traceBack({ outward, along, length }: Side, thickness: number, path: Step[]): void {
  const diagonal = { dx: along.dx - outward.dx, dy: along.dy - outward.dy };
  for (let done = 0; done < length; done++) path.push(...(thickness === 1 ? [along] : [outward, diagonal]));
  for (let done = 0; done < thickness; done++) path.push(outward);
}

/** The moves of the path, of which the first stays on the start. */
export function spiral(fog: Fog): Step[] {
  const tried = new Set<string>();
  const path: Step[] = [];

  /** Backtracks when both sides at the hedgehog's corner are walls and cells remain. */
  function grow(cleared: Bounds, corner: Cell): boolean {
    const { left, right, top, bottom } = cleared;
    if ((right - left + 1) * (bottom - top + 1) === fog.rows * fog.columns) return true;
    const key = [left, right, top, bottom, corner.x, corner.y].join();
    if (tried.has(key)) return false;
    tried.add(key);
    const sides = sidesAt(fog, cleared, corner);
    // Double strips come last: they only serve to end in the right corner.
    for (let thickness = 1; thickness <= 2; thickness++) {
      for (const side of sides) {
        if (side.depth < thickness) continue;
        const x = corner.x + thickness * side.outward.dx + side.length * side.along.dx;
        const y = corner.y + thickness * side.outward.dy + side.length * side.along.dy;
        const grown = {
          left: Math.min(left, x),
          right: Math.max(right, x),
          top: Math.min(top, y),
          bottom: Math.max(bottom, y),
        };
        if (!grow(grown, { x, y })) continue;
        traceBack(side, thickness, path);
        return true;
      }
    }
    return false;
  }

  // A test shows that there is such a path from every start of every board.
  grow({ left: fog.x, right: fog.x, top: fog.y, bottom: fog.y }, fog);
  path.push(STEPS[STAND]);
  return path.reverse();
}
