import type { Party, Solver } from "@pursuit/core";
import type { Random } from "./random.ts";

export const VERDICTS = ["AC", "WA", "PE", "TLE", "ILE", "MLE", "OLE", "RE", "CE"] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Limits {
  readonly timeMs: number;
  readonly memoryMb: number;
  /** On standard output; 1 unless given. */
  readonly outputMb?: number;
}

/** A real judge's slot, and the file that `bundle` writes for it. */
export interface Submission {
  /** "js" bundles the solver's main.ts, "cpp" copies its main.cpp, "txt" holds what the solver prints. */
  readonly form: "js" | "cpp" | "txt";
  readonly judge: string;
  readonly language: string;
  readonly maxBytes: number;
}

/** What a referee writes down as it goes, so that it is there however the game ends. */
export interface Sheet<Scene = unknown> {
  /** Legal moves so far. */
  moves: number;
  /** Plain JSON data from which the problem's view.ts draws every move. */
  scene?: Scene;
}

/** The values of a problem's own command-line options, as typed. */
export type CaseOptions = Readonly<Record<string, string | undefined>>;

/** Everything that the drivers and commands know about a problem. A `Case` is plain data that fixes one game. */
export interface Problem<Case = unknown, Scene = unknown> {
  /** Also the name of its folder in this package. */
  readonly name: string;
  readonly kind: "interactive" | "output-only";
  /** The folder under packages/ that holds our solver. */
  readonly solver: string;
  readonly limits: Limits;
  readonly submissions: readonly Submission[];
  /** How to type a move, for a person at the terminal. */
  readonly moveHelp?: string;

  /** Returns when the program has won, and throws a `ProtocolError` at its first mistake. */
  referee(gameCase: Case, sheet: Sheet<Scene>): Party;
  /** For an adaptive opponent, a fixed case that must give the very same dialogue. */
  witness?(gameCase: Case, scene: Scene): Case | undefined;
  /** Where the animal was when the game ended. */
  locate?(scene: Scene): string;
  /** The board as text, showing only what the player may know. */
  draw?(scene: Scene): string;
  /** A won game's score, given the moves that our solver takes on the same case. */
  points?(moves: number, referenceMoves: number): number;

  /** Reads a case from the words of a case file. Throws an `InputError`. */
  parseCase(words: string[]): Case;
  formatCase(gameCase: Case): string;
  standardCases(random: Random): Record<string, Case>;
  /** Options that describe a case or narrow a batch: name, then its value's placeholder and its help. */
  readonly options?: Readonly<Record<string, readonly [value: string, help: string]>>;
  /** Draws whatever the options leave open. Throws an `InputError`. */
  randomCase(random: Random, options: CaseOptions): Case;
  /** The row of a batch table that a case belongs to. */
  group?(gameCase: Case): { opponent: string; size: string };
  /** Strictly simpler cases, boldest first. */
  shrink?(gameCase: Case): Case[];

  /** Correct solvers to compare with. */
  readonly strategies?: Readonly<Record<string, Solver>>;
  /** Faulty solvers, each with the verdict that the standard cases must give it. */
  readonly wrong: Readonly<Record<string, { readonly verdict: Verdict; readonly solve: Solver }>>;
}

/** A game's points, 0 for a rejection; undefined for a problem without points. */
export function score(
  problem: Problem,
  game: { verdict: Verdict; moves: number },
  referenceMoves: number,
): number | undefined {
  return problem.points && (game.verdict === "AC" ? problem.points(game.moves, referenceMoves) : 0);
}
