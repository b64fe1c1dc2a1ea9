// Play against a hostile horse: minimax over two moves and two steps, about a hundred positions a move.
// In the search the possible cells stay put, and a step of the horse pushes the hedgehog the other way.
import { boundsOf, countBits, countCells, type Fog, MOVES, patchAt, STEPS } from "./fog.ts";
import { crowdAt, moveCosts, raggedness } from "./shape.ts";

export const S = {
  depth: 2,
  tip: 1.36,
  edge: 0.42,
  bridge: 1.16,
  notch: 0.43,
  outward: 0.08,
  stranded: 1.7,
  choice: 0.38,
  crowd: 0.06,
};
let RAGGEDNESS = raggedness(S);
export function setupSweep(): void {
  RAGGEDNESS = raggedness(S);
}

/** Below every other cost. */
const FOUND = -100;

/** A cost for each of MOVES, in wasted moves. */
export function sweepCosts(fog: Fog): number[] {
  const { left, right, top, bottom } = boundsOf(fog);
  const lines = fog.lines.slice();
  let cells = countCells(fog);
  // The middle goes first, because the rim is what keeps the horse from gaining room.
  const radius = (x: number, y: number): number =>
    Math.sqrt((x - (left + right) / 2) ** 2 + (y - (top + bottom) / 2) ** 2);
  const ownRadius = radius(fog.x, fog.y);

  function outlook(x: number, y: number): number {
    const choices = countBits(patchAt(lines, x, y));
    const crowd = crowdAt(lines, x, y);
    return S.crowd * crowd + (choices > 0 ? -S.choice * choices : crowd > 0 ? S.stranded : 2 * S.stranded);
  }

  /** The hedgehog lands on (x, y) and the horse answers. Any cost from `enough` up is as bad as another. */
  function land(x: number, y: number, shiftX: number, shiftY: number, depth: number, enough: number): number {
    const patch = patchAt(lines, x, y);
    const clears = (patch >> 4) & 1;
    if (clears === cells) return FOUND - depth;
    const cost = clears ? RAGGEDNESS[patch] + S.outward * (radius(x, y) - ownRadius) : 1;
    if (clears) lines[y] ^= 1 << x;
    cells -= clears;
    let worst = Number.NEGATIVE_INFINITY;
    for (let step = STEPS.length - 1; step >= 0 && cost + worst < enough; step--) {
      const { dx, dy } = STEPS[step];
      const [toX, toY] = [shiftX + dx, shiftY + dy];
      if (left + toX < 0 || right + toX >= fog.columns || top + toY < 0 || bottom + toY >= fog.rows) continue;
      worst = Math.max(
        worst,
        depth === 1 ? outlook(x - dx, y - dy) : reply(x - dx, y - dy, toX, toY, depth - 1, worst),
      );
    }
    if (clears) lines[y] ^= 1 << x;
    cells += clears;
    return cost + worst;
  }

  /** The hedgehog's best move from (x, y). Any cost from `enough` down is as good as another. */
  function reply(x: number, y: number, shiftX: number, shiftY: number, depth: number, enough: number): number {
    const patch = patchAt(lines, x, y);
    let best = Number.POSITIVE_INFINITY;
    for (let move = 0; move < MOVES.length && best > enough; move++) {
      if (patch !== 0 && ((patch >> move) & 1) === 0) continue;
      best = Math.min(best, land(x + MOVES[move].dx, y + MOVES[move].dy, shiftX, shiftY, depth, best));
    }
    return best;
  }

  return moveCosts(fog, (x, y) => land(x, y, 0, 0, S.depth, Number.POSITIVE_INFINITY), 1, 1);
}
