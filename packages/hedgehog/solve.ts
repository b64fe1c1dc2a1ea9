import { type Party, ProtocolError, readInt } from "@pursuit/core";
import { countCells, isPossible } from "./fog.ts";
import { advance, begin, choose, type Mind, type Skill, TRAINED } from "./mind.ts";

/** One move and its reply; returns nothing once the horse answers. Outside the loop, it is cheaper for the JIT. */
function* turn(mind: Mind): Party<Mind | undefined> {
  const { fog } = mind;
  const move = choose(mind);
  yield `${move.dx} ${move.dy} ${isPossible(fog, fog.x + move.dx, fog.y + move.dy) ? 1 : 0}`;
  const found = yield* readInt("the answer", 0, 1);
  const dx = yield* readInt("the horse's dx", -1, 1);
  const dy = yield* readInt("the horse's dy", -1, 1);
  if (found === 1) return undefined;
  if (dx !== 0 && dy !== 0) throw new ProtocolError("rule", `the horse cannot step diagonally, by (${dx}, ${dy})`);
  const next = advance(mind, move, { dx, dy });
  if (countCells(next.fog) === 0) throw new ProtocolError("rule", "the judge's replies fit no horse");
  return next;
}

export function* solveWith(skill: Skill): Party {
  const rows = yield* readInt("N", 2, 30);
  const columns = yield* readInt("M", 2, 30);
  const x = yield* readInt("x0", 1, columns);
  let mind: Mind | undefined = begin(rows, columns, x, yield* readInt("y0", 1, rows), skill);
  while (mind) mind = yield* turn(mind);
}

/** Plays one game. It calls only on possible cells, so at most N*M times. */
export function solve(): Party {
  return solveWith(TRAINED);
}
