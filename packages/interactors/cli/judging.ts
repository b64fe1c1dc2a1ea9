// Judges one solution over a set of cases and tells the result, for `judge` and `bundle --problem`.
import { InputError } from "../files/mod.ts";
import type { GivenLimits, Rights, Saving } from "../formats/mod.ts";
import {
  LIMIT_OPTIONS,
  optionWords,
  RIGHTS_OPTIONS,
  saveGame,
  saveStreams,
  shouldSave,
  streamsKept,
  toSavedGame,
} from "../formats/mod.ts";
import type { Desk, Game, Grade, LoadedProblem, Played, Solution, SolutionName } from "../judge/mod.ts";
import {
  hintsFor,
  limitsFor,
  locate,
  OURS,
  playTurns,
  solutionWords,
  turnsOf,
  wasCostly,
  withDesk,
} from "../judge/mod.ts";
import { caseLine, pointsOf } from "../problem/mod.ts";
import { findSupervisor } from "../toolchain/mod.ts";
import { commandLine } from "./command.ts";
import { watchLive } from "./live.ts";
import { say, warn } from "./print.ts";
import { limitsNote } from "./problem_options.ts";
import {
  aboveBaselineKb,
  baselineKbOf,
  compilerLog,
  isRejected,
  printConclusion,
  rowPrinter,
  type Told,
  tellUncompiled,
} from "./verdict_table.ts";

interface Judging extends Saving, Rights {
  readonly problem: LoadedProblem;
  readonly solution: Solution;
  /** How the user named it; undefined for our bundle. */
  readonly named: SolutionName | undefined;
  /** The standard ones unless given. */
  readonly cases?: ReadonlyMap<string, unknown>;
  readonly seed?: number;
  readonly limits?: GivenLimits;
  readonly json?: boolean;
  readonly live?: boolean;
  readonly keepGoing?: boolean;
  /** The command to suggest, if `judge` would run the solution otherwise. */
  readonly rerun?: string;
}

const REPEATED = [...Object.keys({ ...LIMIT_OPTIONS, ...RIGHTS_OPTIONS }), "limits.debug"];

export function rerunCommand(
  problem: LoadedProblem,
  gameCase: string,
  named: SolutionName | undefined,
  options: object,
  saved?: string,
): string {
  const name =
    (problem.noun === "test" && /^(?:test|file) ([^%]+)$/.exec(gameCase)?.[1]) || (gameCase.length > 200 && saved);
  const choice = name ? ["--case", name] : ["--case-text", gameCase];
  return commandLine([
    "judge",
    ...problem.words,
    ...choice,
    ...optionWords(options, REPEATED),
    ...solutionWords(named),
  ]);
}

/** What the compilers said, and what this system cannot do for these solutions. */
export async function tellBuilds(solutions: readonly Solution[]): Promise<void> {
  const programs = solutions.flatMap((solution) => (solution.kind === "process" ? [solution.program] : []));
  for (const { warnings } of programs) if (warnings) console.error(compilerLog(warnings));
  if (programs.length > 0 && (await findSupervisor()) === null) {
    warn(
      "CPU time and memory are unknown here, and programs are not confined; both need Linux and a C compiler",
      "note",
    );
  }
}

/** A folder that cannot be written is worth a warning, but must not hide the verdict. */
function save(judging: Judging, played: Played): string | undefined {
  try {
    return shouldSave(judging.save, played.game)
      ? saveGame(toSavedGame(judging.problem, played), played.turn.name, judging)
      : undefined;
  } catch (error) {
    if (!(error instanceof InputError) || judging.save === "all") throw error;
    warn(error.message);
    return undefined;
  }
}

function toJson(problem: LoadedProblem, told: Told): object {
  const { turn, game, referenceMoves, saved, savedStderr, rerun, hints } = told;
  const { verdict, message, moves, score, timeMs, memoryKb, stderr, dialogue } = game;
  const points = referenceMoves === undefined ? undefined : pointsOf(problem, game, referenceMoves);
  const result = {
    name: turn.name,
    case: caseLine(problem, turn.gameCase),
    verdict,
    message,
    moves,
    score,
    referenceMoves,
    points,
  };
  const why = { animal: locate(problem, game), lastExchanges: dialogue.slice(-8), stderr, hints, rerun };
  return {
    ...result,
    timeMs,
    memoryKb,
    memoryAboveBaselineKb: aboveBaselineKb(told),
    saved,
    savedStderr,
    ...(verdict !== "AC" && why),
  };
}

/** The problem's own grades, as `verify` has them, if they rest only on checked games that were played. */
async function gradesOf(problem: LoadedProblem, desk: Desk, played: readonly Played[]): Promise<Grade[] | undefined> {
  const games = new Map(played.map(({ turn, game }) => [turn.name, game]));
  const isWhole = [...problem.cases().keys()].every((name) => (games.get(name)?.verdict ?? "NC") !== "NC");
  return problem.hasGroups && isWhole ? problem.grade(desk, (name) => games.get(name) as Game) : undefined;
}

/** An input without an answer comes last, so that its hang stops no test. */
function inOrder(problem: LoadedProblem, cases: ReadonlyMap<string, unknown>): Map<string, unknown> {
  const rank = ([, gameCase]: [string, unknown]): number => (problem.isChecked?.(gameCase) === false ? 1 : 0);
  return new Map([...cases].sort((one, other) => rank(one) - rank(other)));
}

/** Returns the exit code. */
export async function judgeAndTell(judging: Judging): Promise<number> {
  const { problem, solution, named, json, live } = judging;
  if (solution.kind === "uncompiled" && !json) {
    tellUncompiled(solution.log, console.log);
    return 1;
  }
  const cases = inOrder(problem, judging.cases ?? problem.cases(judging.seed));
  const limits = limitsFor(problem.limits, judging.limits);
  const printRow = json ? () => {} : rowPrinter(problem, [...cases.keys()]);
  const watcher = live ? watchLive(json ? console.error : console.log) : undefined;
  // A slow solution may still earn the other groups' points.
  const keepGoing = judging.keepGoing || (problem.noun === "test" && problem.scoring && solution.kind === "process");
  const games: Told[] = [];

  function tell(played: Played): boolean {
    watcher?.endGame();
    const [saved, savedStderr] = [save(judging, played), saveStreams(problem, played, judging)];
    const rerun = isRejected(played)
      ? (judging.rerun ?? rerunCommand(problem, caseLine(problem, played.turn.gameCase), named, judging, saved))
      : undefined;
    const game = { ...played.game, dialogue: played.game.dialogue.slice(-99) };
    const hints = game.verdict === "AC" ? [] : hintsFor(solution, game, problem.usesFiles, limits.debug);
    games.push({ ...played, game, saved, savedStderr, rerun, hints });
    if (live) printRow();
    printRow(played);
    return !keepGoing && wasCostly(played.game);
  }

  await tellBuilds([solution]);
  if (!json && (problem.noun === "test" || limits.debug)) say(limitsNote(problem, limits));
  if (!live) printRow();
  const reference = problem.points && (await problem.builtIns[OURS]());
  const all = await withDesk(limits, async (desk) => {
    desk.playsOnce = true;
    await playTurns(problem, desk, turnsOf(solution, cases), tell, { reference, watcher, keeps: streamsKept(judging) });
    return gradesOf(problem, desk, games);
  });
  const isChecked = games.some(({ game }) => game.verdict !== "NC");
  const verdict = all?.at(-1)?.verdict ?? games.find(isRejected)?.game.verdict ?? (isChecked ? "AC" : "NC");
  const grades = problem.scoring && all;
  const whole = {
    version: 1,
    problem: problem.name,
    solution: solution.name,
    verdict,
    limits,
    timeLimitFrom: judging.limits?.timeMs === undefined ? problem.timeLimitFrom : undefined,
    baselineKb: baselineKbOf({ solution }),
    scoring: problem.scoring,
    score: grades?.at(-1)?.score,
    groups: grades?.slice(0, -1),
    notRun: [...cases.keys()].slice(games.length),
  };
  if (json) console.log(JSON.stringify({ ...whole, cases: games.map((told) => toJson(problem, told)) }, null, 2));
  else printConclusion(problem, { games, total: cases.size, verdict, grades }, !live);
  return verdict === "AC" || verdict === "NC" ? 0 : 1;
}
