// A game is one run of one solution on one case or test, and `Game` is its result.
// This file holds only types, so that a user's compiler can read it as it is.
import type { Limits, Verdict } from "../problem/problem.ts";

export interface ProcessLimits extends Limits {
  /** How long the program and the referee may wait for each other at a stretch. The default is 1000. */
  readonly idleMs?: number;
  /** All memory counts, even if the problem sets `sparesRuntime`. */
  readonly strict?: boolean;
  /** How long a package's checker, interactor, generator or reference may take on a test. */
  readonly refereeMs?: number;
  /** Programs are built with sanitizers, and the limits that are not given are loosened. */
  readonly debug?: boolean;
  /** The program is stopped at this many times the time limit. The default is 1.1. */
  readonly overrun?: number;
}

/** Why a run is not accepted. */
export type Rejection = Pick<Game, "verdict" | "message">;

/** A few lines around a place in a file. Every string is safe to print, and has "..." where it was clipped. */
export interface Excerpt {
  /** The number of the line that `at` holds, counted from 1. */
  readonly line: number;
  readonly before: readonly string[];
  readonly at: readonly [prefix: string, differing: string, suffix: string];
  readonly after: readonly string[];
  /** Where the differing part lies in the file, in bytes. */
  readonly bytes?: readonly [from: number, to: number];
}

/** The first place where an output differs from its answer. */
export interface Difference {
  /** The difference in words, on one line. */
  readonly message: string;
  readonly expected: Excerpt;
  readonly got: Excerpt;
  /** The flag under which the whole output would be accepted, such as "--ignore-case" or "--compare tokens". */
  readonly acceptedWith?: string;
}

/** Consecutive lines of a file, for a replay. A line has "…" where it was cut. */
export interface FileView {
  /** The number of the first of `lines`, from 1. */
  readonly firstLine: number;
  readonly lines: readonly string[];
  /** The file goes on after `lines`. */
  readonly hasMore: boolean;
  /** The first difference: a line's number, and a range of its text. The line after the last is the file's end. */
  readonly mark?: { readonly line: number; readonly from: number; readonly to: number };
}

/** The result of one run. A time or a memory of null means that it could not be measured. */
export interface Game<Case = unknown, Scene = unknown> {
  readonly verdict: Verdict;
  readonly message: string;
  readonly moves: number;
  /** Only an accepted game of a problem with `scoring` has a score. */
  readonly score?: number;
  /** Lines as in a Kattis .interaction file: "<" is the judge's and ">" the program's. */
  readonly dialogue: readonly string[];
  /** `linesByMove[n]` is how many lines the dialogue had after `n` moves. */
  readonly linesByMove: readonly number[];
  /** The index in `dialogue` of the line that broke the format or a rule, if one did. */
  readonly errorLine?: number;
  /** What the referee recorded for the replay to draw. */
  readonly scene?: Scene;
  /** For an adaptive opponent, a fixed case that was confirmed to give this dialogue. */
  readonly witness?: Case;
  readonly timeMs: number | null;
  /** The time by the clock, where CPU time could not be measured. */
  readonly wallMs?: number;
  /** Peak resident memory. */
  readonly memoryKb: number | null;
  /** The end of what the program wrote to stderr. */
  readonly stderr: string;
  /** The judge had to wait for a limit to run out. */
  readonly stalled?: boolean;
  /** Where the output first differs from the answer, if the two were compared without a checker. */
  readonly difference?: Difference;
  /** The files of a plain test that was not accepted, around their first difference if there is one. */
  readonly fileViews?: { readonly input: FileView; readonly output: FileView; readonly expected?: FileView };
  /** The size of a generated input. */
  readonly inputBytes?: number;
  /** The whole of a Kattis validator's judgemessage.txt. */
  readonly notes?: string;
  /** The fraction of the test's points that was earned, if a testlib referee gave less than all of them. */
  readonly share?: number;
  /** The limits that the program was not held to, because its use of them could not be measured. Never empty. */
  readonly uncheckedLimits?: readonly ("time" | "memory")[];
  /** The program was rejected after confinement refused it something that judges allow, so it may be right. */
  readonly isBlockedByConfinement?: true;
}

/** Receives each line of the dialogue once the line is complete. */
export type Listener = (line: string) => void;

/** Callbacks that follow a game while it runs. */
export interface Watcher {
  readonly line?: Listener;
  /** Receives all of the program's output, as a string with one character for each byte. */
  readonly output?: (bytes: string) => void;
  /** Receives all of the program's stderr, in order with the lines of the dialogue. */
  readonly stderr?: (bytes: Uint8Array) => void;
}
