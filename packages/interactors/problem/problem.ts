// What a problem's folder exports. This file holds only types, so that a user's compiler can read it as it is.
import type { Party, Solver } from "pursuit/core";

/** JE: the referee failed on this output, so the game is not judged. NC: there was no answer to check against. */
export type Verdict = "AC" | "WA" | "PE" | "TLE" | "ILE" | "MLE" | "OLE" | "RE" | "CE" | "JE" | "NC";

export interface Random {
  /** Uniform in [0, 1). */
  fraction(): number;
  /** Uniform in [min, max]. */
  int(min: number, max: number): number;
  pick<Item>(items: readonly Item[]): Item;
}

export interface Limits {
  readonly timeMs: number;
  readonly memoryMb: number;
  /** The most that a program may write to its standard output. The default is 1. */
  readonly outputMb?: number;
}

/** A file that `bundle` writes, and the online judge that it is meant for. */
export interface Submission {
  /** "js" bundles the source, "cpp" inlines its headers, "txt" holds what it prints. */
  readonly form: "js" | "cpp" | "txt";
  /** The program's entry file, from the problem's folder; "@pursuit/PACKAGE/FILE" is one of Pursuit's. */
  readonly source: string;
  readonly judge: string;
  readonly language: string;
  readonly maxBytes: number;
}

/** What accepted games are compared by, when that is not their number of moves. */
export interface Scoring {
  readonly name: string;
  readonly better: "higher" | "lower";
}

/** The score sheet. A referee updates it as it goes, so that it is up to date however the game ends. */
export interface Sheet<Scene = unknown> {
  /** Legal moves so far. */
  moves: number;
  /** For a problem with `scoring`; it must be set by the time the referee accepts. */
  score?: number;
  /** The whole answer is read, and the referee only checks for extra output. Its rejection then outranks a crash. */
  complete?: boolean;
  /** Plain JSON data from which the problem's view.ts draws every move. */
  scene?: Scene;
}

/** The values of a problem's own command-line options, as typed. */
export type CaseOptions = Readonly<Record<string, string | undefined>>;

/** Everything that the judge and the commands know about a problem. A `Case` is plain data that fixes one game. */
export interface Problem<Case = unknown, Scene = unknown> {
  /** Letters, digits, "-" and "_". */
  readonly name: string;
  /** Under "input-output", all that the referee says before it first reads is the input, which is then closed. */
  readonly kind: "interactive" | "input-output" | "output-only";
  readonly limits: Limits;
  /** Memory is counted above what an empty program of the same runtime takes. */
  readonly sparesRuntime?: boolean;
  readonly scoring?: Scoring;
  /** The module that exports the solver as `solve`, from the problem's folder. */
  readonly solver?: string;
  readonly submissions?: readonly Submission[];
  /** How to type a move, for a person at the terminal. */
  readonly moveHelp?: string;

  /** Returns when the program has won, and throws a `ProtocolError` at its first mistake. */
  referee(gameCase: Case, sheet: Sheet<Scene>): Party;
  /** For an adaptive opponent, a fixed case that must give the very same dialogue. */
  witness?(gameCase: Case, scene: Scene): Case | undefined;
  /** A sentence on the hidden state when the game ended, such as where the duck was. */
  locate?(scene: Scene): string;
  /** The board as text, showing only what the player may know. */
  draw?(scene: Scene): string;
  /** A won game's score, given the moves that our solver takes on the same case. */
  points?(moves: number, referenceMoves: number): number;

  /** Reads a case from the words of a case file. Throws an `InputError` if they are not a case. */
  parseCase(words: string[]): Case;
  formatCase(gameCase: Case): string;
  /** The cases that `judge` plays unless others are chosen, by name. */
  standardCases(random: Random): Record<string, Case>;
  /** Options that describe a case or narrow a batch: name, then its value's placeholder and its help. */
  readonly options?: Readonly<Record<string, readonly [value: string, help: string]>>;
  /** Draws at random whatever the options leave open. Throws an `InputError` on a wrong option. */
  randomCase(random: Random, options: CaseOptions): Case;
  /** The row of a batch table that a case belongs to. */
  group?(gameCase: Case): { opponent: string; size: string };
  /** Strictly simpler cases to try in place of a failing one, the simplest first. */
  shrink?(gameCase: Case): Case[];

  /** Correct solvers to compare with. */
  readonly strategies?: Readonly<Record<string, Solver>>;
  /** Faulty solvers, each with the verdict that the standard cases must give it. */
  readonly wrong?: Readonly<Record<string, { readonly verdict: Verdict; readonly solve: Solver }>>;
}
