// Phantoms that try to waste the hedgehog's moves without knowing its strategy.
import type { Random } from "pursuit";
import { type Policy, seeking, type Temper } from "./policy.ts";
import type { Position } from "./position.ts";
import { ALL_STEPS, cellsAround, cellsLeft, idleMoves, isPossible, roomOf, STAND, STEPS } from "./position.ts";

const SEARCH_DEPTH = 4;

/** The cells left plus the waste that is foreseen; of equals, the one that leaves the hedgehog the fewest choices. */
export function obstruction(position: Position, waste: number): number {
  return cellsLeft(position) + waste - cellsAround(position) / 16;
}

/** Gives up so many lines of cells on each axis for room to push the hedgehog about, then follows `temper`. */
export function withRoom(lines: number, temper: Temper): Temper {
  return (random) => {
    const ways = [random.pick([STEPS.L, STEPS.R]), random.pick([STEPS.U, STEPS.D])];
    const opening = ways.flatMap((way) => Array.from({ length: lines }, () => way));
    const policy = temper(random);
    return (valley) => {
      const step = opening.shift();
      return step && valley.legal.includes(step) ? step : policy(valley);
    };
  };
}

/**
 * How many of the next `depth` moves the horse can make the hedgehog waste, by minimax, if the horse loses no cell
 * and the hedgehog clears one whenever it can. The cells stay put and the horse's steps push the hedgehog instead.
 */
export function forcedWaste(position: Position, depth: number): number {
  const { left, right, up, down } = roomOf(position);
  const lines = position.lines.slice();
  const board = { ...position, lines };
  let cells = cellsLeft(position);

  function afterHorse(x: number, y: number, shiftX: number, shiftY: number, moves: number, enough: number): number {
    let most = 0;
    for (const { dx, dy } of ALL_STEPS) {
      if (moves === 0 || cells === 0 || most >= enough) break;
      if (shiftX + dx < -left || shiftX + dx > right || shiftY + dy < -up || shiftY + dy > down) continue;
      most = Math.max(most, afterHedgehog(x - dx, y - dy, shiftX + dx, shiftY + dy, moves));
    }
    return most;
  }

  function afterHedgehog(x: number, y: number, shiftX: number, shiftY: number, moves: number): number {
    const waste = isPossible(board, x, y) || cellsAround(board, x, y) > 0 ? 0 : 1;
    let least = moves;
    for (let move = 0; move < 9 && least > waste; move++) {
      const toX = x + (move % 3) - 1;
      const toY = y + Math.floor(move / 3) - 1;
      if (waste === 1) least = Math.min(least, 1 + afterHorse(toX, toY, shiftX, shiftY, moves - 1, least - 1));
      else if (isPossible(board, toX, toY)) {
        lines[toY] ^= 1 << toX;
        cells--;
        least = Math.min(least, afterHorse(toX, toY, shiftX, shiftY, moves - 1, least));
        cells++;
        lines[toY] ^= 1 << toX;
      }
    }
    return least;
  }

  return afterHedgehog(position.x, position.y, 0, 0, depth);
}

export const block = seeking((next) => obstruction(next, idleMoves(next)));

export const gambit = withRoom(1, block);

const lookAhead = seeking((next) => obstruction(next, Math.max(idleMoves(next), forcedWaste(next, SEARCH_DEPTH))));

/** The gambit, looking four moves ahead instead of one. */
export const search = withRoom(1, lookAhead);

/** Gives up two lines on each axis, and then stands unless a step leaves the hedgehog no cell to clear. */
export const pounce = withRoom(
  2,
  seeking((next, step) => cellsLeft(next) + Number(idleMoves(next) > 0) + (step === STAND ? 0.5 : 0)),
);

/** Stands until a third of the valley is cleared, in the hope of a careless shape, then plays as `search`. */
export function ambush(random: Random, rows: number, columns: number): Policy {
  const awake = search(random);
  return (valley) => (3 * cellsLeft(valley.position) > 2 * rows * columns ? STAND : awake(valley));
}
