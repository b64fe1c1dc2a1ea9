import { createRandom, type Sheet } from "pursuit";
import { type Party, ProtocolError, readInt } from "pursuit/core";
import { type DuckFrame, MAX_SHOTS, type Pair } from "./hopeless.ts";

export const MAX_START = 1_000_000;
const MAX_COORDINATE = 1_000_000_000;

/** A fixed start, or an adaptive duck whose seed breaks ties. */
export type DuckCase = { readonly start: Pair } | { readonly seed: number };

export interface DuckScene {
  /** Frame 0 is the start. */
  readonly frames: DuckFrame[];
  /** For the adaptive duck, a start that fits all its replies. */
  start: Pair;
}

function byAxis(value: (axis: 0 | 1) => number): Pair {
  return [value(0), value(1)];
}

/** The adaptive duck's flight on one axis: to the side of the shot that holds more cells. */
function keepLargerHalf(low: number, high: number, shot: number, coin: number): number {
  if (low === shot && high === shot) return 0;
  return Math.sign(high - shot - (shot - low)) || coin;
}

export function* referee(gameCase: DuckCase, sheet: Sheet<DuckScene>): Party {
  const random = createRandom("seed" in gameCase ? gameCase.seed : 0);
  let frame: DuckFrame = { shot: null, shift: [0, 0], low: [-MAX_START, -MAX_START], high: [MAX_START, MAX_START] };
  const scene = { frames: [frame], start: "start" in gameCase ? gameCase.start : frame.low };
  sheet.scene = scene;

  for (let count = 1; count <= MAX_SHOTS; count++) {
    const shot: Pair = [
      yield* readInt(`the row of shot ${count}`, -MAX_COORDINATE, MAX_COORDINATE),
      yield* readInt(`the column of shot ${count}`, -MAX_COORDINATE, MAX_COORDINATE),
    ];
    sheet.moves = count;
    const { shift, low, high } = frame;
    const flight = byAxis((axis) =>
      "start" in gameCase
        ? Math.sign(gameCase.start[axis] + shift[axis] - shot[axis])
        : keepLargerHalf(low[axis], high[axis], shot[axis], random.pick([-1, 1])),
    );
    // Before its flight, the duck was at this cell or beyond it. The box is cut there, and then moves with the duck.
    const nearestCell = byAxis((axis) => shot[axis] + flight[axis]);
    frame = {
      shot,
      shift: byAxis((axis) => shift[axis] + flight[axis]),
      low: byAxis((axis) => flight[axis] + (flight[axis] < 0 ? low[axis] : Math.max(low[axis], nearestCell[axis]))),
      high: byAxis((axis) => flight[axis] + (flight[axis] > 0 ? high[axis] : Math.min(high[axis], nearestCell[axis]))),
    };
    scene.frames.push(frame);
    if ("seed" in gameCase) scene.start = byAxis((axis) => frame.low[axis] - frame.shift[axis]);
    yield `${flight[0]} ${flight[1]}`;
    if (flight[0] === 0 && flight[1] === 0) return;
  }
  throw new ProtocolError("rule", `the duck was not hit in the ${MAX_SHOTS} shots allowed`);
}
