// Judges one solution over a set of cases and tells the result, for `judge` and `bundle --problem`.
import { join } from "node:path";
import { InputError } from "../files/mod.ts";
import {
  type Grade,
  gradeGroups,
  type LoadedProblem,
  limitsFor,
  locate,
  type NamedGame,
  ourMoves,
  type ProcessLimits,
  playSuite,
  type SaveOptions,
  type Solution,
  type SolutionName,
  savedName,
  saveGame,
  shouldSave,
  solutionWords,
  toSavedGame,
} from "../judge/mod.ts";
import { caseLine, pointsOf } from "../problem/mod.ts";
import { commandLine } from "./command.ts";
import { limitWords } from "./options.ts";
import { timeLimitNote } from "./package_options.ts";
import { say, warn } from "./print.ts";
import { type CaseReport, printConclusion, rowPrinter } from "./verdict_table.ts";
import { watchGame } from "./watch.ts";

interface Judging {
  readonly problem: LoadedProblem;
  readonly solution: Solution;
  /** How the user named it; undefined for our bundle. */
  readonly named: SolutionName | undefined;
  readonly cases: ReadonlyMap<string, unknown>;
  readonly limits: Partial<ProcessLimits>;
  readonly saving?: SaveOptions & { readonly saveStderr?: boolean };
  readonly json?: boolean;
  readonly live?: boolean;
  readonly keepGoing?: boolean;
}

export function rerunCommand(
  problem: LoadedProblem,
  gameCase: string,
  named: SolutionName | undefined,
  limits: Partial<ProcessLimits>,
  saved?: string,
): string {
  const name = (problem.jury && /^test ([\w./-]+)$/.exec(gameCase)?.[1]) || (gameCase.length > 200 && saved);
  const choice = name ? ["--case", name] : ["--case-text", gameCase];
  return commandLine(["judge", ...problem.words, ...choice, ...limitWords(limits), ...solutionWords(named)]);
}

export function warnIfUnmeasured(solutions: readonly Solution[]): void {
  if (solutions.some((solution) => solution.kind === "process" && solution.program.supervisor === undefined)) {
    warn("CPU time and memory are unknown here; measuring them needs Linux and a C compiler", "note");
  }
}

/** A folder that cannot be written is worth a warning, but must not hide the verdict. */
function save({ problem, solution, saving }: Judging, { name, gameCase, game }: NamedGame): string | undefined {
  if (!saving || !shouldSave(saving, game)) return undefined;
  try {
    return saveGame(toSavedGame(problem, gameCase, solution.name, game), name, saving);
  } catch (error) {
    if (!(error instanceof InputError) || saving.save === "all") throw error;
    warn(error.message);
    return undefined;
  }
}

async function report(judging: Judging, played: NamedGame): Promise<CaseReport> {
  const { problem, solution, named, limits } = judging;
  const { name, gameCase, game } = played;
  const { verdict, message, moves, score, timeMs, memoryKb } = game;
  const baselineKb = solution.kind === "process" ? (solution.program.baselineKb ?? 0) : 0;
  const text = caseLine(problem, gameCase);
  const saved = save(judging, played);
  const referenceMoves = problem.points && (await ourMoves(problem, gameCase));
  return {
    ...{ name, case: text, verdict, message, moves, score, timeMs, memoryKb },
    memoryAboveBaselineKb: memoryKb === null ? null : Math.max(0, memoryKb - baselineKb),
    referenceMoves,
    points: referenceMoves === undefined ? undefined : pointsOf(problem, game, referenceMoves),
    saved,
    ...(verdict !== "AC" && {
      animal: locate(problem, game),
      lastExchanges: game.dialogue.slice(-8),
      stderr: game.stderr,
      rerun: rerunCommand(problem, text, named, limits, saved),
    }),
  };
}

/** The groups of a scored package, if all its tests were played. */
async function gradesOf(problem: LoadedProblem, played: readonly NamedGame[]): Promise<Grade[] | undefined> {
  const games = new Map(played.map(({ name, game }) => [name, game]));
  if (!problem.jury || !problem.scoring || !problem.groups || problem.tests.some(({ name }) => !games.has(name)))
    return undefined;
  return gradeGroups(problem.groups, (name) => games.get(name) as NamedGame["game"]);
}

/** Returns the exit code. */
export async function judgeAndTell(judging: Judging): Promise<number> {
  const { problem, solution, cases, json, live, saving } = judging;
  const limits = limitsFor(problem.limits, judging.limits);
  const printRow = json ? () => {} : rowPrinter(problem, [...cases.keys()]);
  const watch = watchGame(
    live ? (json ? console.error : console.log) : undefined,
    saving?.saveStderr ? saving.saveDir : undefined,
  );
  const reports: CaseReport[] = [];
  warnIfUnmeasured([solution]);
  if (!json && (problem.jury || limits.debug)) say(timeLimitNote(problem, limits));
  if (!live) printRow();
  const played = await playSuite(problem, solution, cases, {
    limits,
    // A slow solution may still earn the other groups' points.
    keepGoing: judging.keepGoing || (problem.jury && problem.scoring && solution.kind === "process"),
    watcher: watch.watcher,
    async onGame(one) {
      const stem = (): string => savedName(toSavedGame(problem, one.gameCase, solution.name, one.game), one.name);
      const savedStderr = watch.endGame(() => join(saving?.saveDir ?? "", `${stem()}.stderr`));
      reports.push({ ...(await report(judging, one)), savedStderr });
      if (live) printRow();
      printRow(reports.at(-1));
    },
  }).finally(watch.close);
  const verdict = reports.find((row) => row.verdict !== "AC")?.verdict ?? "AC";
  const groups = await gradesOf(problem, played);
  const whole = {
    ...{ version: 1, problem: problem.name, solution: solution.name, verdict, limits },
    timeLimitFrom: problem.jury && judging.limits.timeMs === undefined ? problem.timeLimitFrom : undefined,
    baselineKb: solution.kind === "process" ? solution.program.baselineKb : null,
    ...{ scoring: problem.scoring, score: groups?.at(-1)?.score, groups: groups?.slice(0, -1) },
    cases: reports,
    notRun: [...cases.keys()].slice(reports.length),
  };
  if (json) console.log(JSON.stringify(whole, null, 2));
  else printConclusion(problem, { reports, played, total: cases.size, groups });
  return verdict === "AC" ? 0 : 1;
}
