// Judges one solution over a set of cases and tells the result, for `judge` and `bundle --problem`.

import type { CaseResult, Game, Grade, LoadedProblem, RunContext, Solution, SolutionName } from "../judge/mod.ts";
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
import { caseLine, pointsOf } from "../problem/mod.ts";
import { saveGame, saveStreams, shouldSave, streamsKept, toSavedGame } from "../results/mod.ts";
import { uncheckedIn } from "../sandbox/mod.ts";
import { describeShortfall, findSupervisor } from "../toolchain/mod.ts";
import type { CommandOptions } from "./arguments.ts";
import { commandLine } from "./command.ts";
import { watchLive } from "./live.ts";
import { printJson, printLimits, warn } from "./print.ts";
import type { CaseReport } from "./verdict_table.ts";
import {
  baselineKbOf,
  compilerLog,
  isRejected,
  printCompileError,
  printConclusion,
  rowPrinter,
} from "./verdict_table.ts";

interface Judging extends CommandOptions {
  /** How the user named the solution; undefined for our bundle. */
  readonly named: SolutionName | undefined;
  readonly live?: boolean;
  readonly keepGoing?: boolean;
  /** The command to suggest, if `judge` would run the solution otherwise. */
  readonly rerun?: string;
}

/** `gameCase` is a case's line, for which a long one's `saved` game stands. */
export function rerunCommand(problem: LoadedProblem, gameCase: string, named?: SolutionName, saved?: string): string {
  const name = problem.nameOfCase?.(gameCase) ?? (gameCase.length > 200 ? saved : undefined);
  const choice = name ? ["--case", name] : ["--case-text", gameCase];
  return commandLine(["judge", ...problem.words, ...choice, ...solutionArguments(named)]);
}

/** Tells what the compilers said, unless `showsWarnings` is false, and what this system cannot do for these solutions. */
export async function printBuildNotes(solutions: readonly Solution[], { showsWarnings = true } = {}): Promise<void> {
  const programs = solutions.flatMap((solution) => (solution.kind === "process" ? [solution.program] : []));
  for (const { warnings } of programs) if (warnings && showsWarnings) console.error(compilerLog(warnings));
  const shortfall = programs.length > 0 ? await describeShortfall() : undefined;
  if (shortfall) warn(shortfall, "note");
  // Where no memory is measured at all, that note has said enough.
  if (shortfall && (await findSupervisor()) === null) return;
  for (const fault of new Set(programs.flatMap(({ baselineFault }) => baselineFault ?? [])))
    warn(`the runtime's own memory, which this problem does not count, is unknown: ${fault}`, "note");
}

function toJson(problem: LoadedProblem, told: CaseReport): object {
  const { caseRun, game, referenceMoves, points, aboveBaselineKb, saved, savedStderr, rerun, hints } = told;
  const { verdict, message, moves, score, timeMs, memoryKb, stderr, dialogue } = game;
  const which = { name: caseRun.name, case: caseLine(problem, caseRun.gameCase) };
  const { uncheckedLimits, isBlockedByConfinement } = game;
  const result = { verdict, message, uncheckedLimits, isBlockedByConfinement, moves, score, referenceMoves, points };
  const cost = { timeMs, memoryKb, memoryAboveBaselineKb: aboveBaselineKb };
  const why = { animal: locate(problem, game), lastExchanges: dialogue.slice(-8), stderr, hints, rerun };
  return { ...which, ...result, ...cost, saved, savedStderr, ...(verdict !== "AC" && why) };
}

/** The problem's own grades, as `verify` has them, if they rest only on checked games that were played. */
async function gradesOf(
  problem: LoadedProblem,
  context: RunContext,
  played: readonly CaseResult[],
): Promise<Grade[] | undefined> {
  const games = new Map(played.map(({ caseRun, game }) => [caseRun.name, game]));
  const isWhole = [...problem.cases().keys()].every((name) => (games.get(name)?.verdict ?? "NC") !== "NC");
  return problem.hasGroups && isWhole ? problem.grade(context, (name) => games.get(name) as Game) : undefined;
}

/** An input without an answer comes last, so that its hang stops no test. */
function inOrder(problem: LoadedProblem, cases: ReadonlyMap<string, unknown>): Map<string, unknown> {
  const rank = ([, gameCase]: [string, unknown]): number => (problem.isChecked?.(gameCase) === false ? 1 : 0);
  return new Map([...cases].sort((one, other) => rank(one) - rank(other)));
}

/** Saves what is to be kept of a game, and works out what there is to say of it. */
function reportOf(problem: LoadedProblem, played: CaseResult, judging: Judging): CaseReport {
  const { caseRun, referenceMoves } = played;
  const game = { ...played.game, dialogue: played.game.dialogue.slice(-99), fileViews: undefined };
  const wanted = shouldSave(judging.save, game);
  const saved = wanted ? saveGame(toSavedGame(problem, played), caseRun.name, judging, warn) : undefined;
  const rerun = (): string => rerunCommand(problem, caseLine(problem, caseRun.gameCase), judging.named, saved);
  return {
    ...played,
    game,
    points: referenceMoves === undefined ? undefined : pointsOf(problem, game, referenceMoves),
    aboveBaselineKb: game.memoryKb && Math.max(0, game.memoryKb - (baselineKbOf(caseRun.solution) ?? 0)),
    saved,
    savedStderr: saveStreams(problem, played, judging),
    rerun: isRejected(played) ? (judging.rerun ?? rerun()) : undefined,
    hints: hintsFor(problem, caseRun.solution, game),
  };
}

/** Plays the `chosen` cases, or else the standard ones. Returns the exit code. */
export async function judgeAndReport(
  problem: LoadedProblem,
  solution: Solution,
  judging: Judging,
  chosen?: ReadonlyMap<string, unknown>,
): Promise<number> {
  const { json, live } = judging;
  const { limits } = problem;
  const cases = inOrder(problem, chosen ?? problem.cases(judging.seed));
  if (solution.kind === "uncompiled" && !json) {
    printCompileError(solution.log, console.log);
    return 1;
  }
  const printRow = json ? () => {} : rowPrinter(problem, [...cases.keys()]);
  const watcher = live ? watchLive(json ? console.error : console.log) : undefined;
  // A slow program may still score on the other cases.
  const keepGoing = judging.keepGoing || (problem.scoring && solution.kind === "process");
  const games: CaseReport[] = [];

  function tell(played: CaseResult): boolean {
    watcher?.endGame();
    games.push(reportOf(problem, played, judging));
    if (live) printRow();
    printRow(games.at(-1));
    return !keepGoing && hungOrFlooded(played.game);
  }

  await printBuildNotes([solution]);
  if (!json) printLimits(problem);
  if (!live) printRow();
  const reference = problem.points && (await problem.builtIns[OURS]());
  const all = await withRunContext(limits, async (context) => {
    context.dedupeTests = true;
    await runCases(problem, context, caseRunsOf(solution, cases), tell, {
      reference,
      watcher,
      keptStreams: streamsKept(judging),
    });
    return gradesOf(problem, context, games);
  });
  const isChecked = games.some(({ game }) => game.verdict !== "NC");
  // A generated input belongs to no group, so the groups' grade does not see its failure.
  const standard = all && problem.cases(judging.seed);
  const hasUngroupedFailure = games.some((told) => isRejected(told) && !standard?.has(told.caseRun.name));
  const graded = hasUngroupedFailure ? undefined : all?.at(-1)?.verdict;
  const verdict = graded ?? games.find(isRejected)?.game.verdict ?? (isChecked ? "AC" : "NC");
  const grades = problem.scoring && all;
  const whole = {
    version: 1,
    problem: problem.name,
    solution: solution.name,
    verdict,
    limits,
    uncheckedLimits: uncheckedIn(games.map(({ game }) => game)),
    timeLimitFrom: problem.timeLimitFrom,
    baselineKb: baselineKbOf(solution),
    scoring: problem.scoring,
    score: grades?.at(-1)?.score,
    groups: grades?.slice(0, -1),
    notRun: [...cases.keys()].slice(games.length),
  };
  if (json) printJson({ ...whole, cases: games.map((told) => toJson(problem, told)) });
  else printConclusion(problem, { games, total: cases.size, verdict, grades }, !live);
  return verdict === "AC" || verdict === "NC" ? 0 : 1;
}
