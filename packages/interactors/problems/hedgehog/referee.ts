import type { Sheet } from "pursuit";
import { createRandom } from "pursuit";
import { type Party, ProtocolError, readInt } from "pursuit/core";
import { horseNamed } from "./horses.ts";
import type { Policy } from "./policy.ts";
import { type Cell, letterOf, STAND, STEPS, type Step, Whereabouts } from "./whereabouts.ts";

const MAX_MOVES = 10000;

export interface HedgehogCase {
  readonly rows: number;
  readonly columns: number;
  readonly start: Cell;
  /** A named horse, or a fixed one that follows a path of step letters and then stands. */
  readonly horse: { readonly name: string; readonly seed: number } | { readonly start: Cell; readonly path: string };
}

/** The state after a move and the horse's reply to it. */
interface HedgehogFrame extends Cell {
  readonly call: boolean;
  /** The move ruled out nothing by itself: it had no call, or called where the horse could not be. */
  readonly wasted: boolean;
  /** How far the horse is from its start. */
  readonly shiftX: number;
  readonly shiftY: number;
}

export interface HedgehogScene {
  readonly rows: number;
  readonly columns: number;
  /** Frame 0 is the start. */
  readonly frames: HedgehogFrame[];
  /** For each start of the horse, row by row: the move that ruled it out, or 0. */
  readonly ruledOutAt: number[];
  /** For a phantom, a start that fits all its replies. */
  horseStart: Cell;
  path: string;
  found: boolean;
}

const ALL_STEPS = Object.values(STEPS);

/** The horse's start (none for a phantom) and its policy. */
function release({ rows, columns, horse }: HedgehogCase): [Cell | undefined, Policy] {
  if ("path" in horse) {
    let taken = 0;
    return [horse.start, () => STEPS[horse.path[taken++] ?? "."]];
  }
  const random = createRandom(horse.seed);
  const { phantom, create } = horseNamed(horse.name);
  return [phantom ? undefined : { x: random.int(1, columns), y: random.int(1, rows) }, create(random, rows, columns)];
}

/** In reading order, from (x, y) on. */
function firstPossibleStart({ ruledOutAt, columns }: Whereabouts, { x, y }: Cell): Cell {
  const index = ruledOutAt.indexOf(0, (y - 1) * columns + x - 1);
  return { x: (index % columns) + 1, y: Math.floor(index / columns) + 1 };
}

export function* referee(gameCase: HedgehogCase, sheet: Sheet<HedgehogScene>): Party {
  const { rows, columns, start } = gameCase;
  const fog = new Whereabouts(rows, columns);
  let [horse, policy] = release(gameCase);
  let hedgehog = start;
  let calls = 0;
  const frames = [{ ...start, call: false, wasted: false, shiftX: 0, shiftY: 0 }];
  const horseStart = horse ?? { x: 1, y: 1 };
  const scene = { rows, columns, frames, ruledOutAt: fog.ruledOutAt, horseStart, path: "", found: false };
  sheet.scene = scene;

  function stepHorse(move: number): Step {
    const legal = ALL_STEPS.filter((step) =>
      horse ? fog.inValley(horse.x + step.dx, horse.y + step.dy) : fog.survives(step),
    );
    const { dx, dy } = policy({ fog, hedgehog, horse, legal });
    const step = legal.find((other) => other.dx === dx && other.dy === dy);
    if (!step) throw new Error(`the horse took the illegal step (${dx}, ${dy}) at move ${move}`);
    fog.follow(step, move);
    scene.path += letterOf(step);
    if (horse) horse = { x: horse.x + dx, y: horse.y + dy };
    else scene.horseStart = firstPossibleStart(fog, scene.horseStart);
    return step;
  }

  yield `${rows} ${columns}`;
  yield `${start.x} ${start.y}`;
  for (let move = 1; move <= MAX_MOVES; move++) {
    const x = hedgehog.x + (yield* readInt(`dx of move ${move}`, -1, 1));
    const y = hedgehog.y + (yield* readInt(`dy of move ${move}`, -1, 1));
    if (!fog.inValley(x, y)) {
      const valley = `x from 1 to ${columns}, y from 1 to ${rows}`;
      throw new ProtocolError("rule", `move ${move} leaves the valley (${valley}) for (${x}, ${y})`);
    }
    const call = (yield* readInt(`the call flag of move ${move}`, 0, 1)) === 1;
    if (call && ++calls > rows * columns) {
      throw new ProtocolError("rule", `move ${move} is call ${calls}, and at most N*M = ${rows * columns} are allowed`);
    }
    sheet.moves = move;
    hedgehog = { x, y };
    const useful = call && fog.has(x, y);
    scene.found = horse ? call && horse.x === x && horse.y === y : useful && fog.size === 1;
    if (call && !scene.found) fog.ruleOut(hedgehog, move);
    const step = scene.found ? STAND : stepHorse(move);
    frames.push({ x, y, call, wasted: !useful, shiftX: fog.shiftX, shiftY: fog.shiftY });
    yield `${scene.found ? 1 : 0} ${step.dx} ${step.dy}`;
    if (scene.found) return;
  }
  throw new ProtocolError("rule", `the horse was not found in the ${MAX_MOVES} moves allowed`);
}
