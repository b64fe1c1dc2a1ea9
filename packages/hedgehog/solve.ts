import { type Party, ProtocolError, quote, READ, readInt } from "@pursuit/core";
import { apart } from "./_jit.ts";
import { isPossible, type Step } from "./fog.ts";
import { advance, begin, choose, type Mind, type Skill, TRAINED } from "./mind.ts";
import { countCells } from "./survey.ts";

const DIGITS: readonly unknown[] = ["-1", "0", "1"];

/** Does the work of `readInt` without a generator, over which the JIT would take long. */
function digitOf(token: string | undefined): number {
  if (DIGITS.includes(token)) return DIGITS.indexOf(token) - 1;
  throw new ProtocolError("rule", `a reply is three numbers from -1 to 1, got ${token ? quote(token) : "no more"}`);
}

/** Returns nothing once the horse answers. */
const hear = apart((mind: Mind, move: Step, found: number, dx: number, dy: number): Mind | undefined => {
  if (found === 1) return undefined;
  if (dx !== 0 && dy !== 0) throw new ProtocolError("rule", `the horse cannot step diagonally, by (${dx}, ${dy})`);
  const next = advance(mind, move, { dx, dy });
  if (found !== 0 || countCells(next.fog) === 0) throw new ProtocolError("rule", "the judge's replies fit no horse");
  return next;
});

export function* solveWith(skill: Skill): Party {
  const rows = yield* readInt("N", 2, 30);
  const columns = yield* readInt("M", 2, 30);
  const x = yield* readInt("x0", 1, columns);
  let mind: Mind | undefined = begin(rows, columns, x, yield* readInt("y0", 1, rows), skill);
  while (mind) {
    const move = choose(mind);
    yield `${move.dx} ${move.dy} ${+isPossible(mind.fog, mind.fog.x + move.dx, mind.fog.y + move.dy)}`;
    mind = hear(mind, move, digitOf(yield READ), digitOf(yield READ), digitOf(yield READ));
  }
}

/** Plays one game. It calls only on possible cells, so at most N*M times. */
export function solve(): Party {
  return solveWith(TRAINED);
}
