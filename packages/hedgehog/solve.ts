// The dialogue with the judge: it reads the board, and then prints a move and reads the reply until the horse answers.
import { type Party, ProtocolError, quote, READ } from "@pursuit/core";
import { noInline } from "./_jit.ts";
import { isPossible, MAX_SIDE, type Step } from "./fog.ts";
import { advance, begin, choose, type Skill, type State, TRAINED } from "./state.ts";
import { countCells } from "./survey.ts";

/** Does the work of `readInt` without a generator, over which the JIT would take long. */
const integerOf = noInline((token: string | undefined, name: string, min: number, max: number): number => {
  const value = Number(token) | 0;
  if (`${value}` === token && value >= min && value <= max) return value;
  throw new ProtocolError("rule", `${name} must be from ${min} to ${max}, got ${token ? quote(token) : "no more"}`);
});

const replyOf = (token: string | undefined): number => integerOf(token, "a reply's number", -1, 1);

/** Returns nothing once the horse answers. */
const hear = noInline((state: State, move: Step, found: number, dx: number, dy: number): State | undefined => {
  if (found === 1) return undefined;
  if (dx !== 0 && dy !== 0) throw new ProtocolError("rule", "the horse cannot step diagonally");
  const next = advance(state, move, { dx, dy });
  if (found !== 0 || countCells(next.fog) === 0) throw new ProtocolError("rule", "the judge's replies fit no horse");
  return next;
});

/** The line for a move. The hedgehog calls exactly when it lands on a possible cell. */
const say = noInline(
  ({ fog }: State, { dx, dy }: Step): string => `${dx} ${dy} ${+isPossible(fog, fog.x + dx, fog.y + dy)}`,
);

export function* solveWith(skill: Skill): Party {
  const rows = integerOf(yield READ, "N", 2, MAX_SIDE);
  const columns = integerOf(yield READ, "M", 2, MAX_SIDE);
  const x = integerOf(yield READ, "x0", 1, columns);
  let state: State | undefined = begin(rows, columns, x, integerOf(yield READ, "y0", 1, rows), skill);
  while (state) {
    const move = choose(state);
    yield say(state, move);
    state = hear(state, move, replyOf(yield READ), replyOf(yield READ), replyOf(yield READ));
  }
}

/** Plays one game. It calls only on possible cells, so at most N*M times. */
export function solve(): Party {
  return solveWith(TRAINED);
}
