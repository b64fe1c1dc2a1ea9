// A played game. Types only, so that a user's compiler can read this file as it is.
import type { Limits, Verdict } from "../problem/problem.ts";

export interface ProcessLimits extends Limits {
  /** How long both sides may wait; 1000 unless given. */
  readonly idleMs?: number;
  /** Counts all memory, even for a problem that spares the runtime's. */
  readonly strict?: boolean;
  /** How long a package's checker, interactor, generator or reference may take on a test. */
  readonly refereeMs?: number;
  /** Programs are built with sanitizers, and the limits that are not given are loosened. */
  readonly debug?: boolean;
  /** The program is stopped at this many times the time limit; 1.1 unless given. */
  readonly overrun?: number;
}

/** Why a run is not accepted. */
export type Rejection = Pick<Game, "verdict" | "message">;

/** A few lines round a place in a file. Every string is safe to print, and has "..." where it was clipped. */
export interface Excerpt {
  /** The number of the line in `at`, from 1. */
  readonly line: number;
  readonly before: readonly string[];
  readonly at: readonly [prefix: string, differing: string, suffix: string];
  readonly after: readonly string[];
  /** Where the differing part lies in the file, in bytes. */
  readonly bytes?: readonly [from: number, to: number];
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

/** A finished game and what the program spent on it; null is "unknown". */
export interface Game<Case = unknown, Scene = unknown> {
  readonly verdict: Verdict;
  readonly message: string;
  readonly moves: number;
  /** For an accepted game of a problem with `scoring`. */
  readonly score?: number;
  /** Lines as in a Kattis .interaction file: "<" is the judge's and ">" the program's. */
  readonly dialogue: readonly string[];
  /** For each number of moves from 0, how many lines of the dialogue had passed by then. */
  readonly linesByMove: readonly number[];
  /** The line of the dialogue that broke the format or a rule, if one did. */
  readonly errorLine?: number;
  readonly scene?: Scene;
  /** For an adaptive opponent, a fixed case that was confirmed to give this dialogue. */
  readonly witness?: Case;
  readonly timeMs: number | null;
  /** Peak resident memory. */
  readonly memoryKb: number | null;
  /** The end of what the program wrote there. */
  readonly stderr: string;
  /** The judge had to wait for a limit to run out. */
  readonly stalled?: boolean;
  readonly difference?: {
    readonly expected: Excerpt;
    readonly got: Excerpt;
    /** The flag under which the whole output would be accepted, such as "--ignore-case" or "--compare tokens". */
    readonly acceptedWith?: string;
  };
  /** The files of a plain test that was not accepted, around their first difference if there is one. */
  readonly fileViews?: { readonly input: FileView; readonly output: FileView; readonly expected?: FileView };
  /** The size of a generated input. */
  readonly inputBytes?: number;
  /** The whole of a Kattis validator's judgemessage.txt. */
  readonly notes?: string;
  /** The part of its worth that the test earned, if a testlib referee gave it less than all. */
  readonly share?: number;
  /** The limits that the program was not held to, because its use of them could not be measured. Never empty. */
  readonly uncheckedLimits?: readonly ("time" | "memory")[];
  /** The program was rejected after confinement refused it something that judges allow, so it may be right. */
  readonly isBlockedByConfinement?: true;
}

/** Hears each line of the dialogue once it is whole. */
export type Listener = (line: string) => void;

export interface Watcher {
  readonly line?: Listener;
  /** Hears all of the program's output, one character a byte. */
  readonly output?: (bytes: string) => void;
  /** Hears all of the program's stderr, in order with the lines. */
  readonly stderr?: (bytes: Uint8Array) => void;
}
