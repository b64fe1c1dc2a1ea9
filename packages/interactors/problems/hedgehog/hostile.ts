// Phantoms that try to waste the hedgehog's moves without knowing its strategy.
import type { Random } from "pursuit";
import { type Policy, pickBest } from "./policy.ts";
import {
  afterStep,
  cellsAround,
  cellsLeft,
  idleMoves,
  isPossible,
  type Position,
  positionOf,
  roomOf,
} from "./position.ts";
import { MOVES, STAND, STEPS, type Step } from "./whereabouts.ts";

const SEARCH_DEPTH = 4;
const ALL_STEPS = Object.values(STEPS);

/** Maximises the cells left plus the waste that it foresees, and then leaves the hedgehog the fewest choices. */
function obstruct(random: Random, waste: (position: Position) => number): Policy {
  return ({ fog, hedgehog, legal }) => {
    const position = positionOf(fog, hedgehog);
    return pickBest(random, legal, (step) => {
      const next = afterStep(position, step);
      return cellsLeft(next) + waste(next) - cellsAround(next) / 16;
    });
  };
}

/** Gives up a line of cells on each axis for room to push the hedgehog about, then follows `policy`. */
function withRoom(random: Random, policy: Policy): Policy {
  const opening = [random.pick([STEPS.L, STEPS.R]), random.pick([STEPS.U, STEPS.D])];
  return (valley) => {
    const step = opening.shift();
    return step && valley.legal.includes(step) ? step : policy(valley);
  };
}

/**
 * How many of the next `depth` moves the horse can make the hedgehog waste, by minimax, if the horse loses no cell
 * and the hedgehog clears one whenever it can. The cells stay put and the horse's steps push the hedgehog instead.
 */
export function forcedWaste(position: Position, depth: number): number {
  const { left, right, up, down } = roomOf(position);
  const lines = position.lines.slice();
  const board = { columns: position.columns, lines, x: position.x, y: position.y };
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

export function block(random: Random): Policy {
  return obstruct(random, idleMoves);
}

export function gambit(random: Random): Policy {
  return withRoom(random, block(random));
}

function lookAhead(random: Random): Policy {
  return obstruct(random, (position) => Math.max(idleMoves(position), forcedWaste(position, SEARCH_DEPTH)));
}

/** The gambit, looking four moves ahead instead of one. */
export function search(random: Random): Policy {
  return withRoom(random, lookAhead(random));
}

/** Gives up two lines on each axis, and then stands unless a step leaves the hedgehog no cell to clear. */
export function pounce(random: Random): Policy {
  const opening = [random.pick([STEPS.L, STEPS.R]), random.pick([STEPS.U, STEPS.D])].flatMap((step) => [step, step]);
  return ({ fog, hedgehog, legal }) => {
    const planned = opening.shift();
    if (planned && legal.includes(planned)) return planned;
    const strands = ({ dx, dy }: Step): boolean =>
      !MOVES.some((move) => {
        const [x, y] = [hedgehog.x + move.dx, hedgehog.y + move.dy];
        return fog.inValley(x, y) && fog.has(x - dx, y - dy);
      });
    return pickBest(
      random,
      legal,
      (step) => Number(strands(step)) - fog.lostBy(step).length + (step === STAND ? 0.5 : 0),
    );
  };
}

/** Stands until a third of the valley is cleared, in the hope of a careless shape, then plays as `search`. */
export function ambush(random: Random): Policy {
  const awake = search(random);
  return (valley) => (3 * valley.fog.size > 2 * valley.fog.rows * valley.fog.columns ? STAND : awake(valley));
}
