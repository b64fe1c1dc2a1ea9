// Generated from packages/interactors/problems/mod.ts by `pnpm types`. Do not edit.
import { Problem } from "./api.mjs";
/** Row, then column. */
type Pair = readonly [number, number];
/** The state after a shot and the duck's flight. */
interface DuckFrame {
  readonly shot: Pair | null;
  /** How far the duck is from its start. */
  readonly shift: Pair;
  /** The corners of the box where the replies so far allow the duck to be. */
  readonly low: Pair;
  readonly high: Pair;
}
/** A fixed start, or an adaptive duck whose seed breaks ties. */
type DuckCase = {
  readonly start: Pair;
} | {
  readonly seed: number;
};
interface DuckScene {
  /** Frame 0 is the start. */
  readonly frames: DuckFrame[];
  /** For the adaptive duck, a start that fits all its replies. */
  start: Pair;
}
declare const problem: Problem<DuckCase, DuckScene>;
interface Cell {
  readonly x: number;
  readonly y: number;
}
interface Board {
  readonly rows: number;
  readonly columns: number;
}
/** Its cells count from 1. */
interface HedgehogCase extends Board {
  readonly start: Cell;
  /** A named horse, or a fixed one that follows a path of step letters and then stands. */
  readonly horse: {
    readonly name: string;
    readonly seed: number;
  } | {
    readonly start: Cell;
    readonly path: string;
  };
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
interface HedgehogScene extends Board {
  /** Frame 0 is the start. */
  readonly frames: HedgehogFrame[];
  /** For each start of the horse, row by row: the move that ruled it out, or 0. */
  readonly ruledOutAt: number[];
  /** For a phantom, a start that fits all its replies. */
  horseStart: Cell;
  path: string;
  found: boolean;
}
declare const problem$1: Problem<HedgehogCase, HedgehogScene>;
type District = readonly [x: number, y: number];
/** The state after an hour's search. */
interface ThiefFrame {
  readonly searched: readonly District[];
  /** The columns where the thief may be, as a hexadecimal bit mask. */
  readonly columns: string;
}
interface ThiefCase {
  readonly width: number;
}
interface ThiefScene {
  readonly width: number;
  /** Frame 0 is before the first hour. */
  readonly frames: ThiefFrame[];
  /** If the plan fails, the thief's district in each hour. */
  escape: District[];
}
declare const problem$2: Problem<ThiefCase, ThiefScene>;
export { problem as duck, problem$1 as hedgehog, problem$2 as thief };
