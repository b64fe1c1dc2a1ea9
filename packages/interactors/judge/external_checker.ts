// A program against somebody else's referee, which is a process too, or against a test's answer.
import { existsSync, lstatSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { digest, hashOf, stampOf } from "../cache/mod.ts";
import { piecesOf, writeFile } from "../files/mod.ts";
import type { Command, Ending, Endings, RefereeRun, Run } from "../sandbox/mod.ts";
import { treeOf } from "../toolchain/mod.ts";
import {
  ACCEPT_CODES,
  juryFault,
  type RefereeDecision,
  readDecision,
  refereeArguments,
  scored,
  TESTLIB_POINTS,
  type TestFiles,
} from "./checker_protocols.ts";
import { compareFiles } from "./compare.ts";
import { viewFiles } from "./file_views.ts";
import type { Game, Watcher } from "./game.ts";
import { isChecked, type Jury, type Test } from "./jury.ts";
import type { Program } from "./loaded.ts";
import { ifBelieved, inputFormOf, type Play } from "./probe_referee.ts";
import { gameOf, type RunContext } from "./run_context.ts";
import { emptyFile, juryRun, prepareTest } from "./test_files.ts";
import { asInteractor, hasStarted, type Start, startsAgain } from "./tester.ts";
import { Transcript } from "./transcript.ts";

const SIGKILL = 9;

/** One run of the program. */
interface Pass {
  readonly context: RunContext;
  readonly jury: Jury;
  readonly program: Program;
  readonly test: Test;
  readonly files: TestFiles;
  readonly transcript: Transcript;
  readonly watcher?: Watcher;
}

type Cost = Pick<Game, "timeMs" | "memoryKb">;

/** Each run has the whole of the limits, so a test costs the most that any of its runs did. */
function peakOf(one: Cost, other: Cost = one): Cost {
  const most = (key: keyof Cost): number | null => one[key] && Math.max(one[key], other[key] ?? 0);
  return { timeMs: most("timeMs"), memoryKb: most("memoryKb") };
}

async function check({ context, jury, test, files }: Pass, checker: Command): Promise<RefereeDecision> {
  const [words, said] = [refereeArguments(jury.protocol, "checker", files, test), join(context.folder, "said")];
  const run = {
    ...juryRun(context, jury, checker, words, [files.input, files.answer, files.output]),
    writes: [files.feedback],
  };
  const ending = await (await context.runner()).redirect(run, files.output, said);
  return readDecision(jury, "checker", ending, { ...files, said }, test);
}

function handOver({ files, watcher }: Pass): void {
  if (watcher?.output) for (const piece of piecesOf(files.output)) watcher.output(piece.toString("latin1"));
}

async function decideFiles(pass: Pass): Promise<[RefereeDecision & Pick<Game, "difference">, Ending]> {
  const { context, jury, program, test, files, transcript, watcher } = pass;
  const { inputFile, outputFile, allowsStreams } = jury;
  const placed = [...(test.files ? treeOf(test.files) : []), ...(inputFile ? [[inputFile, files.input] as const] : [])];
  const run = context.prepareRun(
    program,
    { words: test.programWords, files: placed.length > 0 || outputFile ? new Map(placed) : undefined },
    watcher,
  );
  transcript.quote("<", files.input);
  const stdin = inputFile && !allowsStreams ? emptyFile(context) : files.input;
  const ending = await (await context.runner()).redirect(run, stdin, files.output);
  const written = outputFile && lstatSync(join(run.folder, outputFile), { throwIfNoEntry: false })?.isFile();
  if (written) renameSync(join(run.folder, outputFile), files.output);
  transcript.quote(">", files.output);
  handOver(pass);
  const rejection = context.rejectionOf(program, ending);
  if (rejection) return [rejection, ending];
  if (outputFile && !written && !allowsStreams)
    return [{ verdict: "WA", message: `it did not write ${outputFile}` }, ending];
  const lack = test.seed === undefined ? "the test has no answer" : "it ended well, and no --reference gives an answer";
  if (!isChecked(jury, test)) return [{ verdict: "NC", message: `not checked: ${lack}` }, ending];
  if (jury.checker) return [await check(pass, jury.checker), ending];
  const difference = compareFiles(files.output, files.answer, test.rules ?? {});
  return [
    difference ? { verdict: "WA", message: difference.message, difference } : { verdict: "AC", message: "accepted" },
    ending,
  ];
}

/** A rejected test keeps the parts of its files that a replay shows. */
async function playFiles(pass: Pass): Promise<[RefereeDecision & Pick<Game, "difference" | "fileViews">, Ending]> {
  const [decision, ending] = await decideFiles(pass);
  if (decision.verdict === "AC" || decision.verdict === "NC") return [decision, ending];
  return [{ ...decision, fileViews: viewFiles(pass.files, decision.difference) }, ending];
}

function refereeRun({ context, jury, files }: Pass, referee: Command, words: readonly string[]): Run {
  writeFile(files.output);
  return {
    ...juryRun(context, jury, referee, words, [files.input, files.answer]),
    writes: [files.feedback, files.output],
  };
}

async function relay(pass: Pass, referee: Run, hear: RefereeRun["onBytes"]): Promise<Endings> {
  const { context, jury, program, test, transcript, watcher } = pass;
  const extras = { words: test.programWords, files: test.files ? treeOf(test.files) : undefined };
  return (await context.runner()).relay(context.prepareRun(program, extras, watcher), {
    ...referee,
    acceptCodes: jury.protocol === "testlib" ? [0, TESTLIB_POINTS] : [ACCEPT_CODES[jury.protocol]],
    onBytes:
      hear &&
      ((side, bytes) => {
        transcript.hear(side, bytes);
        hear(side, bytes);
      }),
  });
}

/** A referee that was heard out has a `decision`, which it made on the program's bytes alone. */
async function conclude(
  pass: Pass,
  dialogue: Endings,
  decision: RefereeDecision | undefined,
): Promise<[RefereeDecision, Ending]> {
  const { context, jury, program, transcript } = pass;
  const { program: ended, referee } = dialogue;
  const violation = decision?.verdict === "AC" ? undefined : decision;
  const accepts = referee.signal === 0 && referee.exitCode === ACCEPT_CODES[jury.protocol];
  // testlib's partial points have exit codes like a rejection's, at which the runner has killed the program.
  const wasKilled = decision?.award?.kind === "percent" && ![0, TESTLIB_POINTS].includes(referee.exitCode);
  const ending = wasKilled && ended.signal === SIGKILL ? { ...ended, signal: 0 } : ended;
  const rejection = context.rejectionOf(program, ending, {
    violation,
    complete: accepts && !ending.afterIdle,
    unfinishedLine: transcript.unfinishedLine,
    unanswered: 0,
  });
  if (rejection || !decision) return [rejection as RefereeDecision, violation ? { ...ending, cause: "exit" } : ending];
  const checked = jury.checker && (await check(pass, jury.checker));
  return [checked && (checked.verdict !== "AC" || checked.award !== undefined) ? checked : decision, ending];
}

async function playInteractor(pass: Pass, interactor: Command): Promise<[RefereeDecision, Ending]> {
  const { jury, test, files, watcher } = pass;
  const run = refereeRun(pass, interactor, refereeArguments(jury.protocol, "interactor", files, test));
  const hear: RefereeRun["onBytes"] = (side, bytes) => side === ">" && watcher?.output?.(bytes);
  const dialogue = await relay(pass, run, pass.context.skipTranscript ? undefined : hear);
  const isHeard = dialogue.referee.cause !== "stopped";
  const decision = isHeard ? readDecision(jury, "interactor", dialogue.referee, files, test) : undefined;
  return conclude(pass, dialogue, decision);
}

async function playTester(
  pass: Pass,
  tester: Command,
  earlier: readonly Start[] = [],
): Promise<[RefereeDecision, Ending]> {
  const { context, jury, program, test, files, transcript } = pass;
  const start: Start = { "<": "", ">": "" };
  const run = asInteractor(refereeRun(pass, tester, []), files, earlier, jury.inputForm);
  const dialogue = await relay(pass, run, (side, bytes) => (start[side] += bytes));
  const { program: ending, referee } = dialogue;
  const again = startsAgain(files, earlier, ending, test);
  if (again && !context.rejectionOf(program, ending)) {
    transcript.note("---");
    context.freshFolder("feedback");
    const [decision, last] = await playTester(pass, tester, [...earlier, start]);
    return [decision, { ...last, ...peakOf(last, ending) }];
  }
  handOver(pass);
  const isHeard = referee.cause !== "stopped" && !again;
  const decision = isHeard ? readDecision(jury, "tester", referee, files, test) : undefined;
  if (isHeard && !hasStarted(files, 0))
    throw juryFault("tester", test, "never started the solution", decision?.message);
  return conclude(pass, dialogue, decision);
}

function playPass(pass: Pass): Promise<[RefereeDecision, Ending]> {
  const { tester, interactor } = pass.jury;
  return tester ? playTester(pass, tester) : interactor ? playInteractor(pass, interactor) : playFiles(pass);
}

/** A test's passes, with no regard to what it is worth. */
async function runTest(
  context: RunContext,
  jury: Jury,
  program: Program,
  test: Test,
  watcher?: Watcher,
): Promise<[RefereeDecision, Game]> {
  const feedback = jury.tester || jury.interactor || jury.checker ? context.freshFolder("feedback") : "";
  const transcript = new Transcript(watcher?.line, true);
  let files = { ...(await prepareTest(context, jury, test)), output: join(context.folder, "output"), feedback };
  const inputBytes = test.seed === undefined ? undefined : statSync(files.input).size;
  let peakUsage: Cost | undefined;

  for (let passes = 1; ; passes++) {
    const [decision, ending] = await playPass({ context, jury, program, test, files, transcript, watcher });
    peakUsage = peakOf(ending, peakUsage);
    const next = join(feedback, "nextpass.in");
    const again = jury.protocol === "kattis" && feedback !== "" && existsSync(next);
    if (again && (decision.verdict === "WA" || (decision.verdict === "AC" && passes === jury.passes))) {
      throw juryFault("referee", test, `asked for pass ${passes + 1}, which it may not`);
    }
    if (!again || decision.verdict !== "AC") {
      const outcome = {
        verdict: decision.verdict,
        message: decision.message,
        ...transcript.conclude(),
        moves: transcript.programLines,
      };
      return [decision, { ...gameOf(outcome, { ...ending, ...peakUsage }, program), inputBytes }];
    }
    files = { ...files, input: join(context.folder, "pass") };
    renameSync(next, files.input);
    transcript.note("---");
  }
}

/** As `runTest`, with what must first be found out about a referee that the user named. */
async function runWithProbes(
  context: RunContext,
  jury: Jury,
  program: Program,
  test: Test,
  watcher?: Watcher,
): Promise<[RefereeDecision, Game]> {
  const play: Play = async (...given) => (await runTest(context, ...given))[0];
  const feedback = join(context.folder, "feedback");
  const inputForm = jury.tester && (await inputFormOf(play, jury, test, () => hasStarted({ feedback }, 0)));
  const [decision, game] = await runTest(context, { ...jury, inputForm }, program, test, watcher);
  const probe: Play = (tried, ...rest) => play({ ...tried, inputForm }, ...rest);
  return [await ifBelieved(probe, jury, test, decision), game];
}

const hashes = new Map<string, string>();

/** The same for two tests on which a program and its referee would do the same. */
function identityOf({ name, input, answer, worth, ...rest }: Test): string {
  const contents = [input, answer].map((path) => {
    const stamp = path && stampOf(path);
    if (stamp && !hashes.has(stamp)) hashes.set(stamp, hashOf(path));
    return stamp && hashes.get(stamp);
  });
  return digest([contents, rest]);
}

/** A longer dialogue is played again, rather than held for a twin. */
const LINES_KEPT = 100;
/** Packages link a test into many groups. Each desk keeps the runs of its last program. */
const earlier = new WeakMap<RunContext, { program: Program; runs: Map<string, [RefereeDecision, Game]> }>();

export async function playTest(
  context: RunContext,
  jury: Jury,
  program: Program,
  test: Test,
  watcher?: Watcher,
): Promise<Game> {
  if (earlier.get(context)?.program !== program) earlier.set(context, { program, runs: new Map() });
  const runs = context.dedupeTests && jury.hasTwins && !watcher ? earlier.get(context)?.runs : undefined;
  const identity = runs ? identityOf(test) : "";
  const [decision, game] = runs?.get(identity) ?? (await runWithProbes(context, jury, program, test, watcher));
  if (game.dialogue.length <= LINES_KEPT) runs?.set(identity, [decision, game]);
  return { ...game, ...scored(decision, test) };
}
