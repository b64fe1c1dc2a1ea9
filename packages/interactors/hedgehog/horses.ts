// The named horses. Each is a small policy; the referee checks every step that it takes.
import type { Random } from "../random.ts";
import { type Cell, type Fog, STAND, STEPS, type Step } from "./fog.ts";

/** What a horse sees after the hedgehog's move. */
export interface Valley {
  readonly fog: Fog;
  readonly hedgehog: Cell;
  /** Absent for a phantom, which has no position. */
  readonly horse: Cell | undefined;
  /** The steps that it may take, standing included. */
  readonly legal: readonly Step[];
}

export type Policy = (valley: Valley) => Step;

export interface Horse {
  /** A phantom answers only a call on the last possible cell; other horses start on a random cell. */
  readonly phantom: boolean;
  /** The largest valley that it can play in. */
  readonly maxCells?: number;
  /** Starts a game. */
  readonly create: (random: Random) => Policy;
}

const MOVES = Object.values(STEPS).filter((step) => step !== STAND);

function still(): Policy {
  return () => STAND;
}

function walk(random: Random): Policy {
  return ({ legal }) => random.pick(MOVES.filter((step) => legal.includes(step)));
}

export const HORSES: Readonly<Record<string, Horse>> = {
  "hidden-still": { phantom: false, create: still },
  "hidden-walk": { phantom: false, create: walk },
  "phantom-still": { phantom: true, create: still },
  "phantom-walk": { phantom: true, create: walk },
};
