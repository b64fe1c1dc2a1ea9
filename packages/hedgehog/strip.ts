// Play against a hostile horse once the possible cells lie in a few lines. A short search wanders into the
// middle of such a strip, and the horse then runs its whole room in each direction in turn. O(possible cells).
import { boundsOf, type Cell, distance, type Fog, isPossible, MOVES } from "./fog.ts";

const MAX_THICKNESS = 4;

export function isStrip(fog: Fog): boolean {
  const { left, right, top, bottom } = boundsOf(fog);
  return Math.min(right - left, bottom - top) < MAX_THICKNESS;
}

/** A cost for each of MOVES: head for the nearer end of the outer line with fewer cells, clearing what is on the way. */
export function stripCosts(fog: Fog): number[] {
  const { left, right, top, bottom } = boundsOf(fog);
  const wide = right - left >= bottom - top;
  const lineThrough = (x: number, y: number): Cell[] =>
    Array.from({ length: wide ? fog.columns : fog.rows }, (_, at) => (wide ? { x: at, y } : { x, y: at })).filter(
      (cell) => isPossible(fog, cell.x, cell.y),
    );
  const [line] = [lineThrough(left, top), lineThrough(right, bottom)].sort((one, other) => one.length - other.length);
  const from = ({ x, y }: Cell, dx: number, dy: number): number => distance(x - fog.x - dx, y - fog.y - dy);
  const [end] = [line[0], line[line.length - 1]].sort((one, other) => from(one, 0, 0) - from(other, 0, 0));
  return MOVES.map(({ dx, dy }) => from(end, dx, dy) - (isPossible(fog, fog.x + dx, fog.y + dy) ? 0.5 : 0));
}
