// The phantom that knows a deterministic hedgehog's code and beam-searches its own steps against it.
// For each move of the game it asks the hedgehog for up to 5 * width * (amounts of room) moves.

import type { Guide } from "./guide.ts";
import { obstruction } from "./hostile.ts";
import type { Position, Step } from "./position.ts";
import { afterMove, afterStep, cellsLeft, firstPosition, idleMoves, roomOf, STEPS } from "./position.ts";
import { type HedgehogCase, MAX_MOVES } from "./referee.ts";

/** A hedgehog as pure functions of its state. It must call whenever it lands on a possible cell. */
export interface Hedgehog<State> {
  /** The cell counts from 1, as in the protocol. */
  begin(rows: number, columns: number, x: number, y: number): State;
  choose(state: State): Step;
  advance(state: State, move: Step, step: Step): State;
}

interface BeamOptions {
  /** How many lines to keep for each amount of room. */
  readonly width: number;
  /** On each axis, amounts of room from this one up count as one. */
  readonly maxRoom: number;
  /** Which lines are kept: those that it rates highest. Without one, those with the most cells left. */
  readonly guide?: Guide;
  /** Step letters that every line begins with, to buy room that a narrow search would not. */
  readonly opening?: string;
}

interface Line<State> {
  readonly state: State;
  readonly move: Step;
  /** After that move. */
  readonly position: Position;
  readonly path: string;
  readonly promise: number;
}

/** The longest game found, as a case with a fixed horse that the plain referee can replay. */
export function beamCase<State>(
  hedgehog: Hedgehog<State>,
  { rows, columns, start }: Omit<HedgehogCase, "horse">,
  { width, maxRoom, guide, opening = "" }: BeamOptions,
): HedgehogCase {
  function play(state: State, before: Position, path: string): Line<State> {
    const move = hedgehog.choose(state);
    const position = afterMove(before, move);
    const promise = guide ? guide(before, [move])[0] : obstruction(position, idleMoves(position) / 2);
    return { state, move, position, path, promise };
  }

  let longest = play(
    hedgehog.begin(rows, columns, start.x, start.y),
    firstPosition(rows, columns, start.x, start.y),
    "",
  );
  for (let beam = [longest]; beam.length > 0; ) {
    if (longest.path.length >= MAX_MOVES) throw new Error(`the hedgehog can be held off for ${MAX_MOVES} moves`);
    // Room costs cells now and pays later, so a line competes only with those that have as much of it.
    const byRoom = Array.from({ length: (maxRoom + 1) ** 2 }, () => new Map<string, Line<State>>());
    for (const { state, move, position, path } of beam) {
      for (const [letter, step] of Object.entries(STEPS)) {
        if (letter !== (opening[path.length] ?? letter)) continue;
        const stepped = afterStep(position, step);
        if (cellsLeft(stepped) === 0) continue;
        longest = play(hedgehog.advance(state, move, step), stepped, path + letter);
        if (cellsLeft(longest.position) === 0) continue;
        const { left, right, up, down } = roomOf(longest.position);
        const rivals = byRoom[Math.min(maxRoom, left + right) * (maxRoom + 1) + Math.min(maxRoom, up + down)];
        rivals.set(`${longest.position.x} ${longest.position.y} ${longest.position.lines}`, longest);
      }
    }
    beam = byRoom.flatMap((rivals) =>
      [...rivals.values()].sort((first, second) => second.promise - first.promise).slice(0, width),
    );
  }
  // The horse is found where the last move ends.
  const { x, y, shiftX, shiftY } = longest.position;
  return { rows, columns, start, horse: { start: { x: x - shiftX + 1, y: y - shiftY + 1 }, path: longest.path } };
}
