// One run of a program on a test, decided by the answer file or by a referee that is a process too: a checker, which
// reads the finished output, an interactor, which talks to the program, or a tester, which starts the program itself.
import { lstatSync, renameSync } from "node:fs";
import { join } from "node:path";
import { piecesOf, writeFile } from "../files/mod.ts";
import type { Command, Ending, Endings, RefereeRun, Run } from "../sandbox/mod.ts";
import { treeOf } from "../toolchain/mod.ts";
import {
  ACCEPT_CODES,
  juryFault,
  type RefereeDecision,
  readDecision,
  refereeArguments,
  TESTLIB_POINTS,
  type TestFiles,
} from "./checker_protocols.ts";
import { compareFiles } from "./compare.ts";
import { viewFiles } from "./file_views.ts";
import type { Game, Watcher } from "./game.ts";
import { isChecked, type Jury, type Test } from "./jury.ts";
import type { Program } from "./loaded.ts";
import type { RunContext } from "./run_context.ts";
import { emptyFile, juryRun } from "./test_files.ts";
import { asInteractor, hasStarted, type Start, startsAgain } from "./tester.ts";
import type { Transcript } from "./transcript.ts";

const SIGKILL = 9;

/** One run of the program. Most tests take one pass, and a Kattis multi-pass problem takes several. */
interface Pass {
  readonly context: RunContext;
  readonly jury: Jury;
  readonly program: Program;
  readonly test: Test;
  readonly files: TestFiles;
  readonly transcript: Transcript;
  readonly watcher?: Watcher;
}

/** The verdict of a pass, and how the program ended. */
type PassEnd = [decision: RefereeDecision, ending: Ending];

export type Usage = Pick<Game, "timeMs" | "memoryKb">;

/** Each run of a test has the full limits, so the test's usage is the largest of any of its runs. */
export function peakOf(one: Usage, other: Usage = one): Usage {
  const most = (key: keyof Usage): number | null => one[key] && Math.max(one[key], other[key] ?? 0);
  return { timeMs: most("timeMs"), memoryKb: most("memoryKb") };
}

async function runChecker({ context, jury, test, files }: Pass, checker: Command): Promise<RefereeDecision> {
  const words = refereeArguments(jury.protocol, "checker", files, test);
  const stdout = join(context.folder, "checker-stdout");
  const run = {
    ...juryRun(context, jury, checker, words, [files.input, files.answer, files.output]),
    writes: [files.feedback],
  };
  const ending = await (await context.runner()).redirect(run, files.output, stdout);
  return readDecision(jury, "checker", ending, { ...files, checkerStdout: stdout }, test);
}

function sendOutputToWatcher({ files, watcher }: Pass): void {
  if (watcher?.output) for (const piece of piecesOf(files.output)) watcher.output(piece.toString("latin1"));
}

/** Runs the program with the test's input, and leaves its output in `files.output`. */
async function runOnFiles(pass: Pass): Promise<{ ending: Ending; wroteOutputFile: boolean }> {
  const { context, jury, program, test, files, transcript, watcher } = pass;
  const { inputFile, outputFile, allowsStreams } = jury;
  const placed = new Map(test.files ? treeOf(test.files) : []);
  if (inputFile) placed.set(inputFile, files.input);
  const usesFolder = placed.size > 0 || outputFile;
  const run = context.prepareRun(
    program,
    { words: test.programWords, files: usesFolder ? placed : undefined },
    watcher,
  );

  transcript.appendFileStart("<", files.input);
  const stdin = inputFile && !allowsStreams ? emptyFile(context) : files.input;
  const ending = await (await context.runner()).redirect(run, stdin, files.output);

  const outputPath = outputFile ? join(run.folder, outputFile) : undefined;
  const wroteOutputFile =
    outputPath !== undefined && lstatSync(outputPath, { throwIfNoEntry: false })?.isFile() === true;
  if (wroteOutputFile) renameSync(outputPath, files.output);
  transcript.appendFileStart(">", files.output);
  sendOutputToWatcher(pass);
  return { ending, wroteOutputFile };
}

/** Judges the output of a run that ended well: by the checker if there is one, or else against the answer. */
async function judgeOutput(pass: Pass, wroteOutputFile: boolean): Promise<RefereeDecision> {
  const { jury, test, files } = pass;
  if (jury.outputFile && !wroteOutputFile && !jury.allowsStreams) {
    return { verdict: "WA", message: `it did not write ${jury.outputFile}` };
  }
  if (!isChecked(jury, test)) {
    const isGenerated = test.seed !== undefined;
    const reason = isGenerated ? "it ended well, and no --reference gives an answer" : "the test has no answer";
    return { verdict: "NC", message: `not checked: ${reason}` };
  }
  if (jury.checker) return runChecker(pass, jury.checker);
  const difference = compareFiles(files.output, files.answer, test.rules ?? {});
  if (difference) return { verdict: "WA", message: difference.message, difference };
  return { verdict: "AC", message: "accepted" };
}

/** A pass without a dialogue. A rejected one keeps the parts of its files that a replay shows. */
async function playOnFiles(pass: Pass): Promise<PassEnd> {
  const { ending, wroteOutputFile } = await runOnFiles(pass);
  const decision: RefereeDecision =
    pass.context.rejectionOf(pass.program, ending) ?? (await judgeOutput(pass, wroteOutputFile));
  if (decision.verdict === "AC" || decision.verdict === "NC") return [decision, ending];
  return [{ ...decision, fileViews: viewFiles(pass.files, decision.difference) }, ending];
}

/** Prepares the run of an interactor or a tester, which may write the output file and the feedback folder. */
function refereeRun({ context, jury, files }: Pass, referee: Command, words: readonly string[]): Run {
  writeFile(files.output);
  return {
    ...juryRun(context, jury, referee, words, [files.input, files.answer]),
    writes: [files.feedback, files.output],
  };
}

/** Connects the program to a referee. Without `onBytes` the dialogue is not recorded, which is faster. */
async function relay(pass: Pass, referee: Run, onBytes: RefereeRun["onBytes"]): Promise<Endings> {
  const { context, jury, program, test, transcript, watcher } = pass;
  const extras = { words: test.programWords, files: test.files ? treeOf(test.files) : undefined };
  return (await context.runner()).relay(context.prepareRun(program, extras, watcher), {
    ...referee,
    acceptCodes: jury.protocol === "testlib" ? [0, TESTLIB_POINTS] : [ACCEPT_CODES[jury.protocol]],
    onBytes:
      onBytes &&
      ((side, bytes) => {
        transcript.append(side, bytes);
        onBytes(side, bytes);
      }),
  });
}

/** The runner takes testlib's exit code for a percentage as a rejection, and kills the program. That is not a crash. */
function programEnding({ program, referee }: Endings, decision: RefereeDecision | undefined): Ending {
  const lookedLikeRejection = decision?.award?.kind === "percent" && ![0, TESTLIB_POINTS].includes(referee.exitCode);
  return lookedLikeRejection && program.signal === SIGKILL ? { ...program, signal: 0 } : program;
}

/**
 * Weighs the referee's `decision` against the way in which the program ended, and then runs the checker if there is one.
 * There is no decision if the referee was stopped because the program had already failed.
 */
async function concludeDialogue(
  pass: Pass,
  dialogue: Endings,
  decision: RefereeDecision | undefined,
): Promise<PassEnd> {
  const { context, jury, program, transcript } = pass;
  const { referee } = dialogue;
  const ending = programEnding(dialogue, decision);
  const violation = decision?.verdict === "AC" ? undefined : decision;
  const accepts = referee.signal === 0 && referee.exitCode === ACCEPT_CODES[jury.protocol];
  const rejection = context.rejectionOf(program, ending, {
    violation,
    complete: accepts && !ending.afterIdle,
    unfinishedLine: transcript.unfinishedLine,
    unanswered: 0,
  });
  // After the referee's rejection, a limit that the program then ran into must not mark the game as stalled.
  if (rejection || !decision) return [rejection as RefereeDecision, violation ? { ...ending, cause: "exit" } : ending];
  if (!jury.checker) return [decision, ending];
  const checked = await runChecker(pass, jury.checker);
  const overrides = checked.verdict !== "AC" || checked.award !== undefined;
  return [overrides ? checked : decision, ending];
}

async function playInteractor(pass: Pass, interactor: Command): Promise<PassEnd> {
  const { jury, test, files, watcher } = pass;
  const run = refereeRun(pass, interactor, refereeArguments(jury.protocol, "interactor", files, test));
  const onBytes: RefereeRun["onBytes"] = (side, bytes) => side === ">" && watcher?.output?.(bytes);
  const dialogue = await relay(pass, run, pass.context.skipTranscript ? undefined : onBytes);
  const hasDecided = dialogue.referee.cause !== "stopped";
  const decision = hasDecided ? readDecision(jury, "interactor", dialogue.referee, files, test) : undefined;
  return concludeDialogue(pass, dialogue, decision);
}

/** A tester may start the program several times. The `earlier` starts are then replayed, as tester.ts explains. */
async function playTester(pass: Pass, tester: Command, earlier: readonly Start[] = []): Promise<PassEnd> {
  const { context, jury, program, test, files, transcript } = pass;
  const start: Start = { "<": "", ">": "" };
  const run = asInteractor(refereeRun(pass, tester, []), files, earlier, jury.inputForm);
  const dialogue = await relay(pass, run, (side, bytes) => (start[side] += bytes));
  const { program: ending, referee } = dialogue;
  const isStartedAgain = startsAgain(files, earlier, ending, test);
  if (isStartedAgain && !context.rejectionOf(program, ending)) {
    transcript.note("---");
    context.freshFolder("feedback");
    const [decision, last] = await playTester(pass, tester, [...earlier, start]);
    return [decision, { ...last, ...peakOf(last, ending) }];
  }
  sendOutputToWatcher(pass);
  const hasDecided = referee.cause !== "stopped" && !isStartedAgain;
  const decision = hasDecided ? readDecision(jury, "tester", referee, files, test) : undefined;
  if (hasDecided && !hasStarted(files, 0)) {
    const mayNeedFlag = jury.protocol === "atcoder" && /\s-f\b/.test(referee.stderr);
    const advice = mayNeedFlag ? "hint: a tester that takes -f INPUT needs --protocol plain" : "";
    throw juryFault("tester", test, "never started the solution", `${decision?.message}\n${advice}`);
  }
  return concludeDialogue(pass, dialogue, decision);
}

export function playPass(pass: Pass): Promise<PassEnd> {
  const { tester, interactor } = pass.jury;
  if (tester) return playTester(pass, tester);
  if (interactor) return playInteractor(pass, interactor);
  return playOnFiles(pass);
}
