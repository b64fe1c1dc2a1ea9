// Judges one solution over a set of cases and reports the result. `judge` and `bundle --problem` share this.
import type {
  CaseResult,
  Game,
  Grade,
  LoadedProblem,
  ProblemCases,
  ProblemJudge,
  ProblemOrigin,
  ProblemRules,
  RunContext,
  Solution,
  SolutionName,
} from "../judge/mod.ts";
import {
  caseRunsOf,
  hintsFor,
  hungOrFlooded,
  locate,
  OURS,
  runCases,
  solutionArguments,
  withRunContext,
} from "../judge/mod.ts";
import { caseLine, type Verdict } from "../problem/mod.ts";
import { saveGame, saveStreams, shouldSave, streamsKept, toSavedGame } from "../results/mod.ts";
import { uncheckedIn } from "../sandbox/mod.ts";
import { describeShortfall, findMeasurer } from "../toolchain/mod.ts";
import type { CommandOptions } from "./arguments.ts";
import { commandLine } from "./command.ts";
import { watchLive } from "./live.ts";
import { printJson, printLimits, warn } from "./print.ts";
import type { Conclusion, FollowUp } from "./verdict_table.ts";
import {
  aboveBaselineKb,
  baselineKbOf,
  compilerLog,
  isRejected,
  pointsFor,
  printCompileError,
  printConclusion,
  verdictTable,
} from "./verdict_table.ts";

/** A longer case is not written into a command, if a saved game holds it. */
const MAX_CASE_IN_COMMAND = 200;
/** A dialogue may be megabytes long, so only this many of its last lines are held until the end. */
const DIALOGUE_LINES_HELD = 99;
const EXCHANGES_IN_JSON = 8;

interface Judging extends CommandOptions {
  /** How the user named the solution. It is undefined for the problem's own solver. */
  readonly named: SolutionName | undefined;
  readonly live?: boolean;
  readonly keepGoing?: boolean;
  /** The command to suggest after a rejection, if a plain `judge` command would not repeat the run. */
  readonly rerun?: string;
}

/** The `judge` command that plays one case again. `gameCase` is the case on one line, and `saved` is its saved game. */
export function rerunCommand(
  problem: ProblemOrigin & ProblemCases,
  gameCase: string,
  named?: SolutionName,
  saved?: string,
): string {
  const name = problem.nameOfCase?.(gameCase) ?? (gameCase.length > MAX_CASE_IN_COMMAND ? saved : undefined);
  const choice = name ? ["--case", name] : ["--case-text", gameCase];
  return commandLine(["judge", ...problem.words, ...choice, ...solutionArguments(named)]);
}

/** Prints the compilers' warnings, and a note on what this system cannot measure or confine for these solutions. */
export async function printBuildNotes(solutions: readonly Solution[], { showsWarnings = true } = {}): Promise<void> {
  const programs = solutions.flatMap((solution) => (solution.kind === "process" ? [solution.program] : []));
  for (const { warnings } of programs) if (warnings && showsWarnings) console.error(compilerLog(warnings));
  const shortfall = programs.length > 0 ? await describeShortfall() : undefined;
  if (shortfall) warn(shortfall, "note");
  // Where no memory is measured at all, a second note about memory would add nothing.
  if (shortfall && (await findMeasurer()) === null) return;
  for (const fault of new Set(programs.flatMap(({ baselineFault }) => baselineFault ?? [])))
    warn(`the runtime's own memory, which this problem does not count, is unknown: ${fault}`, "note");
}

function caseJson(problem: ProblemRules & ProblemCases, result: CaseResult & FollowUp): object {
  const { caseRun, game } = result;
  const explanation = game.verdict !== "AC" && {
    animal: locate(problem, game),
    lastExchanges: game.dialogue.slice(-EXCHANGES_IN_JSON),
    stderr: game.stderr,
    hints: result.hints,
    rerun: result.rerun,
  };
  return {
    name: caseRun.name,
    case: caseLine(problem, caseRun.gameCase),
    verdict: game.verdict,
    message: game.message,
    uncheckedLimits: game.uncheckedLimits,
    isBlockedByConfinement: game.isBlockedByConfinement,
    moves: game.moves,
    score: game.score,
    referenceMoves: result.referenceMoves,
    points: pointsFor(problem, result),
    timeMs: game.timeMs,
    wallMs: game.wallMs,
    memoryKb: game.memoryKb,
    memoryAboveBaselineKb: aboveBaselineKb(result),
    saved: result.saved,
    savedStderr: result.savedStderr,
    ...explanation,
  };
}

/** What --json prints. `names` are those of all the cases, played or not. */
function conclusionJson(
  problem: ProblemRules & ProblemCases,
  solution: Solution,
  names: readonly string[],
  { results, verdict, grades }: Conclusion,
): object {
  return {
    version: 1,
    problem: problem.name,
    solution: solution.name,
    verdict,
    limits: problem.limits,
    uncheckedLimits: uncheckedIn(results.map(({ game }) => game)),
    timeLimitFrom: problem.timeLimitFrom,
    baselineKb: baselineKbOf(solution),
    scoring: problem.scoring,
    score: grades?.at(-1)?.score,
    groups: grades?.slice(0, -1),
    notRun: names.slice(results.length),
    cases: results.map((result) => caseJson(problem, result)),
  };
}

/** The grades of the problem's groups. There are none unless every standard case was played and checked. */
async function gradesOf(
  problem: ProblemRules & ProblemCases & ProblemJudge,
  context: RunContext,
  results: readonly CaseResult[],
): Promise<Grade[] | undefined> {
  const games = new Map(results.map(({ caseRun, game }) => [caseRun.name, game]));
  const areAllChecked = [...problem.cases().keys()].every((name) => (games.get(name)?.verdict ?? "NC") !== "NC");
  return problem.hasGroups && areAllChecked ? problem.grade(context, (name) => games.get(name) as Game) : undefined;
}

/** The groups' verdict if they were graded, or else the first rejection. */
function overallVerdict(
  problem: ProblemCases,
  results: readonly CaseResult[],
  grades: readonly Grade[] | undefined,
  seed: number | undefined,
): Verdict {
  const rejections = results.filter(isRejected);
  if (grades) {
    // A generated input belongs to no group, so the groups' grade does not see its failure.
    const standard = problem.cases(seed);
    if (rejections.every(({ caseRun }) => standard.has(caseRun.name))) return grades[grades.length - 1].verdict;
  }
  if (rejections.length > 0) return rejections[0].game.verdict;
  return results.some(({ game }) => game.verdict !== "NC") ? "AC" : "NC";
}

/** Moves the inputs without an answer to the end, so that a hang on one of them keeps no real test from running. */
function checkedFirst(problem: ProblemCases, cases: ReadonlyMap<string, unknown>): Map<string, unknown> {
  const rank = ([, gameCase]: [string, unknown]): number => (problem.isChecked?.(gameCase) === false ? 1 : 0);
  return new Map([...cases].sort((one, other) => rank(one) - rank(other)));
}

/** Saves the files that the options ask for, and works out the hints and the command that repeats a rejection. */
function followUp(problem: LoadedProblem, result: CaseResult, judging: Judging): FollowUp {
  const { caseRun, game } = result;
  const isSaved = shouldSave(judging.save, game);
  const saved = isSaved ? saveGame(toSavedGame(problem, result), caseRun.name, judging, warn) : undefined;
  const rerun = (): string => rerunCommand(problem, caseLine(problem, caseRun.gameCase), judging.named, saved);
  return {
    saved,
    savedStderr: saveStreams(problem, result, judging),
    rerun: isRejected(result) ? (judging.rerun ?? rerun()) : undefined,
    hints: hintsFor(problem, caseRun.solution, game),
  };
}

/** Plays the `chosen` cases, or else the standard ones, and prints the result. Returns the exit code. */
export async function judgeAndReport(
  problem: LoadedProblem,
  solution: Solution,
  judging: Judging,
  chosen?: ReadonlyMap<string, unknown>,
): Promise<number> {
  const { json, live, seed } = judging;
  const cases = checkedFirst(problem, chosen ?? problem.cases(seed));
  if (solution.kind === "uncompiled" && !json) {
    printCompileError(solution.log, console.log);
    return 1;
  }
  const names = [...cases.keys()];
  const isByClock = solution.kind === "process" && (await findMeasurer()) === null;
  const table = json ? undefined : verdictTable(problem, names, isByClock);
  const watcher = live ? watchLive(json ? console.error : console.log) : undefined;
  // A program that is too slow on one case may still score on the others.
  const keepGoing = judging.keepGoing || (problem.scoring && solution.kind === "process");
  const results: (CaseResult & FollowUp)[] = [];

  /** Returns true to stop the run. */
  function onResult(result: CaseResult): boolean {
    watcher?.endGame();
    const game = { ...result.game, dialogue: result.game.dialogue.slice(-DIALOGUE_LINES_HELD), fileViews: undefined };
    results.push({ ...result, game, ...followUp(problem, result, judging) });
    // A live dialogue comes between the rows, so each row needs its own heading.
    if (live) table?.printHeading();
    table?.printRow(result);
    return !keepGoing && hungOrFlooded(game);
  }

  await printBuildNotes([solution]);
  if (!json) printLimits(problem);
  if (!live) table?.printHeading();
  const reference = problem.points && (await problem.builtIns[OURS]());
  const grades = await withRunContext(problem.limits, async (context) => {
    context.dedupeTests = true;
    const options = { reference, watcher, keptStreams: streamsKept(judging) };
    await runCases(problem, context, caseRunsOf(solution, cases), onResult, options);
    return gradesOf(problem, context, results);
  });

  const verdict = overallVerdict(problem, results, grades, seed);
  const conclusion = { results, total: cases.size, verdict, grades: problem.scoring && grades };
  if (json) printJson(conclusionJson(problem, solution, names, conclusion));
  else printConclusion(problem, conclusion, !live);
  return verdict === "AC" || verdict === "NC" ? 0 : 1;
}
