// How somebody else's problem is judged: programs and files, as plain data that a worker can be sent.
import type { Command } from "../process/mod.ts";
import type { Live } from "../toolchain/mod.ts";

export const PROTOCOLS = ["testlib", "kattis", "plain", "atcoder"] as const;
export type Protocol = (typeof PROTOCOLS)[number];

/** How an output is held against the answer when there is no checker. */
export interface TokenRules {
  readonly ignoreCase?: boolean;
  readonly exactSpaces?: boolean;
  readonly absolute?: number;
  readonly relative?: number;
  /** As Kattis's default validator: numbers are doubles, only ASCII has case, and a byte order mark is output. */
  readonly likeProblemtools?: boolean;
}

/** What an accepted test is worth. */
export interface Worth {
  /** Its score if the referee gives none; without this, the referee must give one. */
  readonly usual?: number;
  readonly most?: number;
  /** What one of the referee's points is worth. */
  readonly unit?: number;
  /** The referee's score is dropped, or is a fault. */
  readonly given?: "ignored" | "forbidden";
}

export interface Test {
  readonly name: string;
  /** Paths. A test without one has an empty file there, or the answer of the reference. */
  readonly input?: string;
  readonly answer?: string;
  /** Instead of an input: the generator's argument. */
  readonly seed?: number;
  readonly programWords?: readonly string[];
  /** A folder whose files the program finds where it runs. */
  readonly files?: string;
  readonly refereeWords?: readonly string[];
  readonly rules?: TokenRules;
  readonly worth?: Worth;
  /** For the package's own checker alone, after all its other arguments. */
  readonly checkerWords?: readonly string[];
}

export interface Jury {
  readonly protocol: Protocol;
  readonly checker?: Command;
  readonly interactor?: Command;
  readonly generator?: Command;
  readonly reference?: Command;
  /** The files that those programs read at every run. */
  readonly live: Live;
  /** The most passes that a test may take. */
  readonly passes: number;
  /** The tests are a user's own files, to be read alike however they were saved. */
  readonly tidy?: boolean;
}
