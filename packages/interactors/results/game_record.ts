// The type of one line of a results file.
import type { Scoring, Verdict } from "../problem/problem.ts";

/** What all records of one run share, whichever shard played them. */
export interface RunStamp {
  readonly version: 1 | 2;
  /** A digest of everything that decides the results. */
  readonly run: string;
  /** A digest of the problem, its cases and the limits: what stays when a run is extended. From version 2. */
  readonly setting?: string;
  readonly problem: string;
  readonly seed: number;
  readonly games: number;
  /** How many solutions play each game. */
  readonly solutions: number;
  readonly scoring?: Scoring;
  /** The problem has no moves: its programs read an input and print an output. */
  readonly moveless?: true;
  /** The problem is a package or a folder of tests. Its games are called tests, and their folders are the opponents. */
  readonly tests?: true;
}

export interface GameRecord extends RunStamp {
  /** From 0. */
  readonly game: number;
  /** The solution's place in the run, from 0. */
  readonly slot: number;
  readonly solution: string;
  /** A digest of everything that the solution is made from. From version 2. */
  readonly fingerprint?: string;
  readonly case: string;
  /** The name of a case that was not drawn at random. */
  readonly caseName?: string;
  readonly opponent: string;
  readonly size: string;
  readonly verdict: Verdict;
  readonly moves: number;
  /** Only an accepted game of a problem with `scoring` has a score. */
  readonly score?: number;
  readonly points?: number;
  readonly message?: string;
  /** In game 0, why the solution could not be built. */
  readonly log?: string;
  readonly timeMs: number | null;
  readonly memoryKb: number | null;
  /** The limits that the program was not held to, because its use of them could not be measured. */
  readonly uncheckedLimits?: readonly ("time" | "memory")[];
  /** The program was rejected after confinement refused it something that judges allow, so it may be right. */
  readonly isBlockedByConfinement?: true;
}
