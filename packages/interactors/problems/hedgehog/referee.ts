import { createRandom, type Sheet } from "pursuit";
import { type Party, ProtocolError, readInt } from "pursuit/core";
import { horseNamed } from "./horses.ts";
import type { Policy } from "./policy.ts";
import type { Cell, Step } from "./position.ts";
import {
  ALL_STEPS,
  afterMove,
  afterStep,
  firstPosition,
  isPossible,
  letterOf,
  lostBy,
  STAND,
  STEPS,
} from "./position.ts";

export const MAX_MOVES = 10000;

export interface Board {
  readonly rows: number;
  readonly columns: number;
}

/** Its cells count from 1. */
export interface HedgehogCase extends Board {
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

export interface HedgehogScene extends Board {
  /** Frame 0 is the start. */
  readonly frames: HedgehogFrame[];
  /** For each start of the horse, row by row: the move that ruled it out, or 0. */
  readonly ruledOutAt: number[];
  /** For a phantom, a start that fits all its replies. */
  horseStart: Cell;
  path: string;
  found: boolean;
}

export function inValley({ rows, columns }: Board, x: number, y: number): boolean {
  return x >= 1 && x <= columns && y >= 1 && y <= rows;
}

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

/** In reading order, from the last one on. */
function firstPossibleStart({ ruledOutAt, columns, horseStart }: HedgehogScene): Cell {
  const index = ruledOutAt.indexOf(0, (horseStart.y - 1) * columns + horseStart.x - 1);
  return { x: (index % columns) + 1, y: Math.floor(index / columns) + 1 };
}

export function* referee(gameCase: HedgehogCase, sheet: Sheet<HedgehogScene>): Party {
  const { rows, columns, start } = gameCase;
  const [horse, policy] = release(gameCase);
  const origin = horse ? { x: horse.x - 1, y: horse.y - 1 } : { x: (columns - 1) / 2, y: (rows - 1) / 2 };
  let position = firstPosition(rows, columns, start.x, start.y);
  let cells = rows * columns;
  let calls = 0;
  const frames = [{ ...start, call: false, wasted: false, shiftX: 0, shiftY: 0 }];
  const ruledOutAt = new Array<number>(cells).fill(0);
  const scene = { rows, columns, frames, ruledOutAt, horseStart: horse ?? { x: 1, y: 1 }, path: "", found: false };
  sheet.scene = scene;

  function ruleOut({ x, y }: Cell): void {
    ruledOutAt[(y - position.shiftY) * columns + x - position.shiftX] = sheet.moves;
    cells--;
  }

  /** A phantom must leave a cell possible, and a step cannot rule out more than a line of them. */
  function isLegal(step: Step): boolean {
    if (!horse) return cells > Math.max(rows, columns) || lostBy(position, step).length < cells;
    return inValley(gameCase, horse.x + position.shiftX + step.dx, horse.y + position.shiftY + step.dy);
  }

  function stepHorse(): Step {
    const legal = ALL_STEPS.filter(isLegal);
    const step = policy({ position, start: origin, legal });
    if (!legal.includes(step)) {
      throw new Error(`the horse took the illegal step (${step.dx}, ${step.dy}) at move ${sheet.moves}`);
    }
    for (const cell of lostBy(position, step)) ruleOut(cell);
    if (step !== STAND) position = afterStep(position, step);
    scene.path += letterOf(step);
    if (!horse) scene.horseStart = firstPossibleStart(scene);
    return step;
  }

  yield `${rows} ${columns}`;
  yield `${start.x} ${start.y}`;
  for (let move = 1; move <= MAX_MOVES; move++) {
    const dx = yield* readInt(`dx of move ${move}`, -1, 1);
    const dy = yield* readInt(`dy of move ${move}`, -1, 1);
    const x = position.x + 1 + dx;
    const y = position.y + 1 + dy;
    if (!inValley(gameCase, x, y)) {
      const valley = `x from 1 to ${columns}, y from 1 to ${rows}`;
      throw new ProtocolError("rule", `move ${move} leaves the valley (${valley}) for (${x}, ${y})`);
    }
    const call = (yield* readInt(`the call flag of move ${move}`, 0, 1)) === 1;
    if (call && ++calls > rows * columns) {
      throw new ProtocolError("rule", `move ${move} is call ${calls}, and at most N*M = ${rows * columns} are allowed`);
    }
    sheet.moves = move;
    const useful = call && isPossible(position, x - 1, y - 1);
    position = afterMove(position, { dx, dy }, call);
    const isThere = horse ? horse.x + position.shiftX === x && horse.y + position.shiftY === y : useful && cells === 1;
    scene.found = call && isThere;
    if (useful && !scene.found) ruleOut(position);
    const step = scene.found ? STAND : stepHorse();
    frames.push({ x, y, call, wasted: !useful, shiftX: position.shiftX, shiftY: position.shiftY });
    yield `${scene.found ? 1 : 0} ${step.dx} ${step.dy}`;
    if (scene.found) return;
  }
  throw new ProtocolError("rule", `the horse was not found in the ${MAX_MOVES} moves allowed`);
}
