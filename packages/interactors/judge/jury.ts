// How somebody else's problem is judged: programs and files, as plain data that a worker can be sent.
import type { Built } from "../toolchain/mod.ts";

export const PROTOCOLS = ["testlib", "kattis", "plain", "atcoder"] as const;
export type Protocol = (typeof PROTOCOLS)[number];

/** How an output is compared with the answer when there is no checker. */
export interface TokenRules {
  readonly ignoreCase?: boolean;
  /** All white space must be the same. */
  readonly exactSpaces?: boolean;
  /** Line breaks and spacing count, trailing white space aside. Unless given, they do where the answer is laid out. */
  readonly keepsLayout?: boolean;
  readonly absolute?: number;
  readonly relative?: number;
  /** As Kattis's default validator: numbers are doubles, only ASCII has case, and a byte order mark is output. */
  readonly likeProblemtools?: boolean;
}

/** The values of --compare. */
export const COMPARISONS = {
  tokens: { exactSpaces: false, keepsLayout: false },
  lines: { exactSpaces: false, keepsLayout: true },
  exact: { exactSpaces: true },
} as const satisfies Record<string, TokenRules>;

/** What an accepted test is worth. */
export interface Worth {
  /** The test's score if the referee gives none. If this is absent, the referee must give a score. */
  readonly usual?: number;
  readonly most?: number;
  /** What one of the referee's points is worth. */
  readonly unit?: number;
  /** What happens to a score from the referee: it is dropped, or it is a fault of the package. */
  readonly given?: "ignored" | "forbidden";
}

export interface Test {
  readonly name: string;
  /** The paths of its files. A missing input is empty. A missing answer comes from the reference, or else is empty. */
  readonly input?: string;
  readonly answer?: string;
  /** Instead of an input: the generator's argument. */
  readonly seed?: number;
  /** The test has yet to be generated, because the command said that it would not run this test. */
  readonly isUngenerated?: boolean;
  readonly programWords?: readonly string[];
  /** A folder whose files the program finds where it runs. */
  readonly files?: string;
  readonly refereeWords?: readonly string[];
  readonly rules?: TokenRules;
  readonly worth?: Worth;
  /** For the package's own checker alone, after all its other arguments. */
  readonly checkerWords?: readonly string[];
}

export const ROLES = ["checker", "interactor", "generator", "reference", "tester", "grader"] as const;
export type Role = (typeof ROLES)[number];

/** Besides reading it on stdin, a tester may take the input's path after "-f", or as its first argument. */
export type InputForm = "stdin" | "flag" | "first";

/** What the user has said of a referee that they named, and that accepts by exiting with 0. */
export interface ExitReading {
  readonly role: Role;
  /** The referee accepts only if a line that it prints starts with this. */
  readonly acceptLine?: string;
  /** The referee rejects if a line that it prints starts with any of these. */
  readonly rejectLine?: readonly string[];
  /** The referee's exit code is trusted even if the referee was never seen to reject anything. */
  readonly trustExitCode?: boolean;
}

export interface Jury extends Readonly<Partial<Record<Role, Built>>> {
  readonly protocol: Protocol;
  /** What its programs may read besides a test's files. */
  readonly reads: readonly string[];
  /** How long each may take on a test, unless the user says. */
  readonly refereeMs?: number;
  /** The most passes that a test may take. */
  readonly passes: number;
  /** The problem may list one test in several groups, so identical tests should share a run. */
  readonly hasTwins?: boolean;
  /** A test without an answer cannot be checked. */
  readonly needsAnswers: boolean;
  /** Something checks the output for a generated input. */
  readonly checksGenerated: boolean;
  /** Absent for a package's own referee, and for protocols in which an acceptance is more than an exit with 0. */
  readonly reading?: ExitReading;
  /** The tests on which a named referee is tried out. */
  readonly samples?: readonly Test[];
  /** How the tester takes its input. If this is absent, each form is tried. */
  readonly inputForm?: InputForm;
  /** The files that a solution uses in place of its input and output. */
  readonly inputFile?: string;
  readonly outputFile?: string;
  /** A solution may use its standard streams in place of those files. */
  readonly allowsStreams?: boolean;
}

export function isChecked({ needsAnswers, checksGenerated }: Jury, { answer, seed }: Test): boolean {
  return seed === undefined ? !needsAnswers || answer !== undefined : checksGenerated;
}
