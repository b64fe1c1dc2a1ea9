// Generated from packages/interactors/api/mod.ts by `pnpm types`. Do not edit.
import { Solver } from "./core.mjs";
import { Party, Solver as Solver$1 } from "./core.mjs";
/** JE: the referee failed on this output, so the game is not judged. NC: there was no answer to check against. */
type Verdict = "AC" | "WA" | "PE" | "TLE" | "ILE" | "MLE" | "OLE" | "RE" | "CE" | "JE" | "NC";
interface Random {
  /** Uniform in [0, 1). */
  fraction(): number;
  /** Uniform in [min, max]. */
  int(min: number, max: number): number;
  pick<Item>(items: readonly Item[]): Item;
}
interface Limits {
  readonly timeMs: number;
  readonly memoryMb: number;
  /** The most that a program may write to its standard output. The default is 1. */
  readonly outputMb?: number;
}
/** A file that `bundle` writes, and the online judge that it is meant for. */
interface Submission {
  /** "js" bundles the source, "cpp" inlines its headers, "txt" holds what it prints. */
  readonly form: "js" | "cpp" | "txt";
  /** The program's entry file, from the problem's folder; "@pursuit/PACKAGE/FILE" is one of Pursuit's. */
  readonly source: string;
  readonly judge: string;
  readonly language: string;
  readonly maxBytes: number;
}
/** What accepted games are compared by, when that is not their number of moves. */
interface Scoring {
  readonly name: string;
  readonly better: "higher" | "lower";
}
/** The score sheet. A referee updates it as it goes, so that it is up to date however the game ends. */
interface Sheet<Scene = unknown> {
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
type CaseOptions = Readonly<Record<string, string | undefined>>;
/** Everything that the judge and the commands know about a problem. A `Case` is plain data that fixes one game. */
interface Problem<Case = unknown, Scene = unknown> {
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
  group?(gameCase: Case): {
    opponent: string;
    size: string;
  };
  /** Strictly simpler cases to try in place of a failing one, the simplest first. */
  shrink?(gameCase: Case): Case[];
  /** Correct solvers to compare with. */
  readonly strategies?: Readonly<Record<string, Solver$1>>;
  /** Faulty solvers, each with the verdict that the standard cases must give it. */
  readonly wrong?: Readonly<Record<string, {
    readonly verdict: Verdict;
    readonly solve: Solver$1;
  }>>;
}
interface ProcessLimits extends Limits {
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
/** A few lines around a place in a file. Every string is safe to print, and has "..." where it was clipped. */
interface Excerpt {
  /** The number of the line that `at` holds, counted from 1. */
  readonly line: number;
  readonly before: readonly string[];
  readonly at: readonly [prefix: string, differing: string, suffix: string];
  readonly after: readonly string[];
  /** Where the differing part lies in the file, in bytes. */
  readonly bytes?: readonly [from: number, to: number];
}
/** The first place where an output differs from its answer. */
interface Difference {
  /** The difference in words, on one line. */
  readonly message: string;
  readonly expected: Excerpt;
  readonly got: Excerpt;
  /** The flag under which the whole output would be accepted, such as "--ignore-case" or "--compare tokens". */
  readonly acceptedWith?: string;
}
/** Consecutive lines of a file, for a replay. A line has "…" where it was cut. */
interface FileView {
  /** The number of the first of `lines`, from 1. */
  readonly firstLine: number;
  readonly lines: readonly string[];
  /** The file goes on after `lines`. */
  readonly hasMore: boolean;
  /** The first difference: a line's number, and a range of its text. The line after the last is the file's end. */
  readonly mark?: {
    readonly line: number;
    readonly from: number;
    readonly to: number;
  };
}
/** The result of one run. A time or a memory of null means that it could not be measured. */
interface Game<Case = unknown, Scene = unknown> {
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
  readonly fileViews?: {
    readonly input: FileView;
    readonly output: FileView;
    readonly expected?: FileView;
  };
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
/** A limit that is left out keeps the problem's value. */
type GivenLimits = Partial<Omit<ProcessLimits, "overrun">>;
/** For a package or a folder of tests. Programs are sources, folders, executables or command lines. */
interface PackageOptions {
  readonly checker?: string;
  readonly interactor?: string;
  /** A testing tool that starts the solution by itself. */
  readonly tester?: string;
  /** How the checker, interactor or tester is called. The default is "testlib", and for a tester "atcoder". */
  readonly protocol?: "testlib" | "kattis" | "plain" | "atcoder";
  /** That referee accepts only by printing a line that starts with this text. */
  readonly acceptLine?: string;
  /** That referee rejects by printing a line that starts with this text, or with any of these. */
  readonly rejectLine?: string | readonly string[];
  /** That referee's exit with 0 is an acceptance, even if it is not seen to reject anything. */
  readonly trustExitCode?: boolean;
  /** Prints an input for the seed in its argument. Unless something checks the output, a run that ends well is NC. */
  readonly generator?: string;
  /** The generator gets this seed, and then the next ones, instead of random ones. */
  readonly firstSeed?: number;
  /** A correct solution, which answers the tests that have no answer. */
  readonly reference?: string;
  /** Which white space must match: none, all but trailing, or all. The default is "lines" if the answer has a layout, else "tokens". */
  readonly compare?: "tokens" | "lines" | "exact";
  /** Numbers may differ from the answer's by this much, absolutely or relatively. */
  readonly tolerance?: number;
  readonly ignoreCase?: boolean;
  /** Which of the referee's scores are better. */
  readonly scoring?: "higher" | "lower";
  /** The names of the files that a solution uses in place of its input and output. */
  readonly inputFile?: string;
  readonly outputFile?: string;
}
interface Rights {
  /** Files and folders that a source may read. */
  readonly allow?: readonly string[];
  /** Sources and a package's programs run in your folder, with your environment and your rights. */
  readonly unconfined?: boolean;
}
interface Saving {
  readonly save?: "failed" | "all" | "none";
  readonly saveDir?: string;
  /** Also in Kattis's .interaction form. */
  readonly interaction?: boolean;
  readonly saveStderr?: boolean;
  /** A folder for every whole output. */
  readonly saveOutputs?: string;
  /** Replace files that exist. */
  readonly force?: boolean;
}
/** What all records of one run share, whichever shard played them. */
interface RunStamp {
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
interface GameRecord extends RunStamp {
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
/** Shard `index` (from 1) of `count` plays every `count`-th game. */
interface Shard {
  readonly index: number;
  readonly count: number;
}
/** How to rank, and the files to write. */
interface Outputs extends Pick<Saving, "force"> {
  /** Rank by the score relative to the best on each case. */
  readonly relative?: boolean;
  /** Every game, as JSON Lines. */
  readonly out?: string;
  /** A row for each game. */
  readonly csv?: string;
  /** A row for each solution. */
  readonly rankingCsv?: string;
  readonly report?: string;
}
/** Each property is the option of `pursuit batch` with the same name, but no game is saved unless asked for. */
interface BatchOptions extends Outputs, PackageOptions, Rights, Saving {
  /** A built-in name or a path. */
  readonly problem: string;
  /** Sources, folders of sources, results files, strategies or commands. A command may be an array of its words. */
  readonly solutions?: readonly (string | readonly string[])[];
  readonly games?: number;
  readonly seed?: number;
  readonly jobs?: number;
  /** "standard", a folder of cases, or the problem's own options for random ones, such as `{ board: "4x30" }`. */
  readonly cases?: string | CaseOptions;
  readonly limits?: GivenLimits;
  /** Leaves out what Python's `input()` prints, and forgives a last read at the end of the input. */
  readonly ignorePrompts?: boolean;
  readonly shard?: Shard;
  readonly untilFail?: boolean;
  /** Plays only the games that `out` does not hold yet. */
  readonly resume?: boolean;
  /** An `AbortSignal`. It stops the run; what was finished is still returned. */
  readonly signal?: {
    readonly aborted: boolean;
    addEventListener(type: "abort", listener: () => void): void;
    removeEventListener(type: "abort", listener: () => void): void;
  };
  /** Called for each game of each solution, in order. */
  onRecord?(record: GameRecord): void;
  onProgress?(played: number, total: number): void;
}
/** What solutions are compared by. */
interface RankingRules extends Pick<RunStamp, "scoring" | "moveless"> {
  /** Ranks and readings go by the relative score alone. */
  readonly relative?: true;
}
interface Interval {
  readonly games: number;
  readonly mean: number;
  /** The 95% interval of the mean; null with fewer than two games. */
  readonly low: number | null;
  readonly high: number | null;
}
/** Values in rising order, each with how often it came. */
type Histogram = readonly (readonly [value: number, count: number])[];
interface Scores extends Interval {
  readonly worst: number;
  readonly best: number;
  /** Many different scores are rounded down into a few hundred steps. */
  readonly histogram: Histogram;
}
/** One solution's games in a group. Figures of moves and of scores cover its accepted games only. */
interface SolutionStats {
  readonly solution: string;
  readonly games: number;
  readonly verdicts: Partial<Record<Verdict, number>>;
  readonly moves: Interval | null;
  readonly p95: number | null;
  readonly worst: number | null;
  readonly histogram: Histogram;
  readonly score: Scores | null;
  /** The mean, from 0 to 100, against the best on each case; 0 for a rejection. Null with nothing to compare. */
  readonly relative: number | null;
  /**
   * The mean score, or else moves, when a rejection is charged the worst accepted result of the whole run.
   * Null without an accepted game, or for a problem with neither.
   */
  readonly charged: number | null;
  /** The mean, counting 0 for a rejection; null for a problem without points. */
  readonly points: number | null;
  readonly meanTimeMs: number | null;
}
/** "unknown" is a difference in a single game; "mixed" is a lead that depends on which games each solution failed. */
type Reading = "better" | "worse" | "noise" | "same" | "unknown" | "mixed";
/** `solution` minus `against`, game by game: moves and score where both were accepted, the rest in every game. */
interface Comparison {
  readonly solution: string;
  readonly against: string;
  readonly slots: readonly [solution: number, against: number];
  /** The difference in games that were not rejected. */
  readonly accepted: number;
  readonly moves: Interval | null;
  readonly score: Interval | null;
  readonly relative: Interval | null;
  readonly charged: Interval | null;
  readonly points: Interval | null;
  /** By `accepted`, and where that is 0 by `score` or else `moves`; or by `relative` alone. */
  readonly reading: Reading;
}
interface Group {
  readonly opponent: string;
  readonly size: string;
  /** By slot. */
  readonly results: SolutionStats[];
  /** Each solution against each one before it. With over 20 solutions, only `overall` has comparisons, and not all. */
  readonly comparisons: Comparison[];
}
/** A game in which two solutions did not do equally well. Each pair of values is `[solution, against]`. */
interface Change extends Pick<GameRecord, "game" | "case" | "caseName" | "opponent" | "size"> {
  readonly verdicts: readonly [Verdict, Verdict];
  /** The score, or else the moves. Null unless the game was accepted and the problem has either. */
  readonly results: readonly [number | null, number | null];
  /** The difference in the relative score, if the run is ranked by that. */
  readonly relative?: number;
  readonly isBetter: boolean;
}
/** In how many games `solution` did better than `against`, worse, and the same. Two rejections are the same. */
interface Changes {
  readonly slots: readonly [solution: number, against: number];
  readonly better: number;
  readonly worse: number;
  readonly same: number;
  /** Games that only one of them failed come first, then the largest differences. A very long list is cut short. */
  readonly largest: Change[];
}
interface WeakGame extends GameRecord {
  /** How much worse it is than the mean of the other accepted solutions on that case; null if nothing compares. */
  readonly behind: number | null;
  readonly relative: number | null;
}
interface Standing {
  /** From 1; solutions that tie share it. */
  readonly rank: number;
  readonly slot: number;
  /** The slot above it that explains its rank: the nearest that beats it, or in a tie its neighbour. */
  readonly rival: number | null;
  readonly solution: string;
  readonly accepted: number;
  readonly charged: number | null;
  readonly relative: number | null;
  readonly firstFailure: GameRecord | null;
  /** Its first rejections, then the games in which it is furthest behind, and its worst accepted one. */
  readonly weakGames: WeakGame[];
}
interface Summary extends RankingRules, Pick<RunStamp, "problem" | "seed" | "tests">, Pick<GameRecord, "uncheckedLimits"> {
  readonly version: 1;
  /** The cases were drawn from the seed. */
  readonly drawn?: true;
  /** Games that every solution has played. */
  readonly games: number;
  /** The first rejection; else NC if any output was not checked; else AC. */
  readonly verdict: Verdict;
  /** If any output was not checked, why the first was not. */
  readonly whyNotChecked?: string;
  /** Best first. */
  readonly ranking: Standing[];
  readonly overall: Group;
  readonly groups: Group[];
  /** Each solution against each one before it, in a run of 2 to 20. */
  readonly changes?: Changes[];
  /** In a whole run, the opponents that got no game and those that got under 10. */
  readonly sparse?: {
    readonly unplayed: string[];
    readonly few: string[];
  };
  /** A few games of each solution: its first rejections, then its longest games or worst scores. */
  readonly worstGames: GameRecord[];
}
/** The first rejection of an `untilFail` run, on the smallest case found. */
interface Failure {
  readonly game: number;
  readonly slot: number;
  readonly solution: string;
  readonly verdict: Verdict;
  readonly case: string;
  readonly explanation: readonly string[];
  /** Where a generator's input was saved as a test. */
  readonly test?: string;
}
interface BatchResult extends Summary {
  /** False if the run was stopped before its last game. */
  readonly complete: boolean;
  /** The paths of each solution's first 20 saved games. */
  readonly savedGames: readonly string[];
  /** What went wrong without harming the results. */
  readonly warnings: string[];
  readonly failure?: Failure;
}
/** Wrong usage: shown as one line, without a stack trace. */
declare class InputError extends Error {
  name: string;
  /**
   * Compares names, as a problem's bundle has its own copy of this class, and errors from a worker lose their class.
   */
  static [Symbol.hasInstance](value: unknown): boolean;
}
/** Reads a whole number from `min` to `max`, or throws an `InputError` that calls it by `name`. */
declare function parseInteger(text: string | undefined, name: string, min: number, max: number): number;
/** Splits "3,4", "3 4" or "3x4"; `form` is how the option's help writes it. */
declare function splitPair(text: string, form: string): [string, string];
/** Returns a name that is among the known ones, or throws an `InputError` that lists them. */
declare function parseChoice<Name extends string>(name: string, kind: string, known: readonly Name[]): Name;
/** Refuses words left over at the end of a case. */
declare function expectNoMore(words: readonly string[]): void;
interface Packaging<Case = unknown> {
  /** Where the problem comes from, for a judge's catalogue. */
  readonly source?: string;
  /** The limits on contest systems. Students always get the problem's own limits, by which Pursuit marks them. */
  readonly limits?: Limits;
  /** The statement's examples, each with all that a program prints in it. */
  readonly samples?: readonly {
    readonly gameCase: Case;
    readonly output: string;
  }[];
  /** The secret tests, by name and in order. */
  tests?(random: Random): Record<string, Case>;
  /** More tests for the students' tester. */
  practice?(random: Random): Record<string, Case>;
  /** The jury's number of moves, against which `points` are measured. The default is that of the problem's solver. */
  referenceMoves?(gameCase: Case): number;
  /** Source files, from the problem's folder, of correct programs. The best comes first. */
  readonly accepted?: readonly string[];
  /** Wrong programs, each made of one correct `source` by replacing a piece of text that it holds once. */
  readonly mistakes?: {
    readonly source: string;
    readonly edits: Readonly<Record<string, readonly [verdict: Verdict, from: string, to: string]>>;
  };
}
declare const MAX_SEED: number;
/** Each `stream` of a seed is independent, so game 1,000,000 is drawn without drawing the games before it. */
declare function createRandom(seed: number, stream?: number): Random;
/** Judges a text as if a program had printed it. */
declare const playAnswer: <Case, Scene>(problem: Problem<Case, Scene>, gameCase: Case, answer: string) => Game<Case, Scene>;
/** Plays a solver against a problem's referee, without starting a process. */
declare const playInProcess: <Case, Scene>(problem: Problem<Case, Scene>, gameCase: Case, solver: Solver) => Game<Case, Scene>;
/** Plays every solution on the same cases and returns the summary. Rejects with an `InputError` on wrong options. */
declare function runBatch(options: BatchOptions): Promise<BatchResult>;
export { type BatchOptions, type BatchResult, type CaseOptions, type Game, type GameRecord, InputError, MAX_SEED, type Packaging, type Problem, type Random, type Sheet, type Verdict, createRandom, expectNoMore, parseChoice, parseInteger, playAnswer, playInProcess, runBatch, splitPair };
