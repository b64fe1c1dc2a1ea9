// The dialogue with the judge: it reads the board, and then prints a move and reads the reply until the horse answers.
import { type Party, ProtocolError, quote, READ, readInt } from "@pursuit/core";
import { noInline } from "./_jit.ts";
import { isPossible, type Step } from "./fog.ts";
import { advance, begin, choose, type Skill, type State, TRAINED } from "./state.ts";
import { countCells } from "./survey.ts";

const DIGITS: readonly unknown[] = ["-1", "0", "1"];

/** Does the work of `readInt` without a generator, over which the JIT would take long. */
function digitOf(token: string | undefined): number {
  if (DIGITS.includes(token)) return DIGITS.indexOf(token) - 1;
  throw new ProtocolError("rule", `a reply is three numbers from -1 to 1, got ${token ? quote(token) : "no more"}`);
}

/** Returns nothing once the horse answers. */
const hear = noInline((state: State, move: Step, found: number, dx: number, dy: number): State | undefined => {
  if (found === 1) return undefined;
  if (dx !== 0 && dy !== 0) throw new ProtocolError("rule", `the horse cannot step diagonally, by (${dx}, ${dy})`);
  const next = advance(state, move, { dx, dy });
  if (found !== 0 || countCells(next.fog) === 0) throw new ProtocolError("rule", "the judge's replies fit no horse");
  return next;
});

export function* solveWith(skill: Skill): Party {
  const rows = yield* readInt("N", 2, 30);
  const columns = yield* readInt("M", 2, 30);
  const x = yield* readInt("x0", 1, columns);
  let state: State | undefined = begin(rows, columns, x, yield* readInt("y0", 1, rows), skill);
  while (state) {
    const move = choose(state);
    yield `${move.dx} ${move.dy} ${+isPossible(state.fog, state.fog.x + move.dx, state.fog.y + move.dy)}`;
    state = hear(state, move, digitOf(yield READ), digitOf(yield READ), digitOf(yield READ));
  }
}

/** Plays one game. It calls only on possible cells, so at most N*M times. */
export function solve(): Party {
  return solveWith(TRAINED);
}
