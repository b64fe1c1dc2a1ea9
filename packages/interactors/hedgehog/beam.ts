// The phantom that knows a deterministic hedgehog's code and beam-searches its own steps against it.
// It asks the hedgehog for about 5 * width * (amounts of room) moves for each move of the game.
import { type Cell, STEPS, type Step } from "./fog.ts";
import { afterMove, afterStep, cellsAround, cellsLeft, idleMoves, type Position, roomOf } from "./position.ts";

/** A hedgehog as pure functions of its state. It must call whenever it lands on a possible cell. */
export interface Hedgehog<State> {
  /** The cell counts from 1, as in the protocol. */
  begin(rows: number, columns: number, x: number, y: number): State;
  choose(state: State): Step;
  advance(state: State, move: Step, step: Step): State;
}

interface Line<State> {
  readonly state: State;
  readonly move: Step;
  /** After that move. */
  readonly position: Position;
  readonly path: string;
  readonly promise: number;
}

export interface BeamOptions {
  /** How many lines to keep for each amount of room. */
  readonly width: number;
  /** Amounts of room from this one up count as one. */
  readonly maxRoom: number;
}

const MAX_MOVES = 10000;

/** The steps, as a case file's path, of the longest game found. The game has one move more than the path has steps. */
export function beamPath<State>(
  hedgehog: Hedgehog<State>,
  { rows, columns, start }: { rows: number; columns: number; start: Cell },
  { width, maxRoom }: BeamOptions,
): string {
  function play(state: State, before: Position, path: string): Line<State> {
    const move = hedgehog.choose(state);
    const position = afterMove(before, move);
    const promise = cellsLeft(position) + idleMoves(position) / 2 - cellsAround(position) / 16;
    return { state, move, position, path, promise };
  }

  const full = new Array<number>(rows).fill(2 ** columns - 1);
  const first = { columns, lines: full, x: start.x - 1, y: start.y - 1 };
  let beam = [play(hedgehog.begin(rows, columns, start.x, start.y), first, "")];
  for (;;) {
    // Room costs cells now and pays later, so lines compete only with those that have as much of it.
    const byRoom = Array.from({ length: maxRoom + 1 }, () => new Map<string, Line<State>>());
    let lastPath = "";
    for (const { state, move, position, path } of beam) {
      for (const [letter, step] of Object.entries(STEPS)) {
        const stepped = afterStep(position, step);
        if (cellsLeft(stepped) === 0) continue;
        const line = play(hedgehog.advance(state, move, step), stepped, path + letter);
        lastPath = line.path;
        if (cellsLeft(line.position) === 0) continue;
        const { left, right, up, down } = roomOf(line.position);
        const rivals = byRoom[Math.min(maxRoom, left + right + up + down)];
        const key = `${line.position.x} ${line.position.y} ${line.position.lines}`;
        if (!rivals.has(key)) rivals.set(key, line);
      }
    }
    beam = byRoom.flatMap((rivals) => [...rivals.values()].sort((a, b) => b.promise - a.promise).slice(0, width));
    if (beam.length === 0 || lastPath.length >= MAX_MOVES) return lastPath;
  }
}
