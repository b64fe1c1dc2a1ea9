// The types of "pursuit". An installation has no build step, so they are written out; a test holds them to the source.
import type { BatchOptions } from "../../packages/interactors/batch/options.ts";
import type { BatchResult } from "../../packages/interactors/batch/results.ts";
import type { Game } from "../../packages/interactors/judge/game.ts";
import type { Problem, Random } from "../../packages/interactors/problem/problem.ts";
import type { Solver } from "./core.mjs";

export type { Packaging } from "../../packages/interactors/problem/packaging.ts";
export type { CaseOptions, Sheet, Verdict } from "../../packages/interactors/problem/problem.ts";
export type { GameRecord } from "../../packages/interactors/results/game_record.ts";
export type { BatchOptions, BatchResult, Game, Problem, Random };

/** Plays every solution on the same cases and returns the summary. */
export declare function runBatch(options: BatchOptions): Promise<BatchResult>;

/** Wrong options, a bad file or a fault of a problem's referee. Throw it to refuse a case. */
export declare class InputError extends Error {}

/** Reads a whole number in [min, max] from a case or an option, or throws an `InputError` that names it. */
export declare function parseInteger(text: string | undefined, name: string, min: number, max: number): number;

/** Returns a name that is among the known ones, or throws an `InputError` that lists them. */
export declare function parseChoice<Name extends string>(name: string, kind: string, known: readonly Name[]): Name;

/** Splits "3,4", "3 4" or "3x4"; `form` is how an `InputError` writes what was expected. */
export declare function splitPair(text: string, form: string): [string, string];

/** Throws an `InputError` if words are left over at the end of a case. */
export declare function expectNoMore(words: readonly string[]): void;

/** The largest seed. */
export declare const MAX_SEED: number;

/** Seeded chance. Each `stream` of a seed is independent. */
export declare function createRandom(seed: number, stream?: number): Random;

/** Plays a solver against a problem's referee, with no process in between. */
export declare function playInProcess<Case, Scene>(
  problem: Problem<Case, Scene>,
  gameCase: Case,
  solver: Solver,
): Game<Case, Scene>;

/** Judges a text as if a program had printed it. */
export declare function playAnswer<Case, Scene>(
  problem: Problem<Case, Scene>,
  gameCase: Case,
  answer: string,
): Game<Case, Scene>;
