// A program against somebody else's referee, which is a process too, or against a test's answer.
import { existsSync, lstatSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onFile, piecesOf } from "../files/mod.ts";
import type { Command, Ending } from "../process/mod.ts";
import { digest, hashOf, stampOf, treeOf } from "../toolchain/mod.ts";
import { compareFiles } from "./compare.ts";
import {
  ACCEPT_CODES,
  type Decision,
  juryFault,
  readDecision,
  scored,
  type TestFiles,
  wordsFor,
} from "./conventions.ts";
import { type Desk, gameOf } from "./desk.ts";
import type { Game, Watcher } from "./game.ts";
import { isChecked, type Jury, type Test } from "./jury.ts";
import type { Program } from "./loaded.ts";
import { emptyFile, juryRun, prepareTest } from "./test_files.ts";
import { asInteractor } from "./tester.ts";
import { Transcript } from "./transcript.ts";

const SIGKILL = 9;

/** One run of the program. */
interface Pass {
  readonly desk: Desk;
  readonly jury: Jury;
  readonly program: Program;
  readonly test: Test;
  readonly files: TestFiles;
  readonly transcript: Transcript;
  readonly watcher?: Watcher;
}

async function check({ desk, jury, test, files }: Pass, checker: Command): Promise<Decision> {
  const [words, said] = [wordsFor(jury.protocol, "checker", files, test), join(desk.folder, "said")];
  const run = {
    ...juryRun(desk, jury, checker, words, [files.input, files.answer, files.output]),
    writes: [files.feedback],
  };
  const ending = await (await desk.runner()).redirect(run, files.output, said);
  return readDecision(jury.protocol, "checker", ending, { ...files, said }, test);
}

function handOver({ files, watcher }: Pass): void {
  if (watcher?.output) for (const piece of piecesOf(files.output)) watcher.output(piece.toString("latin1"));
}

async function playFiles(pass: Pass): Promise<[Decision & Pick<Game, "difference">, Ending]> {
  const { desk, jury, program, test, files, transcript, watcher } = pass;
  const { inputFile, outputFile } = jury;
  const placed = [...(test.files ? treeOf(test.files) : []), ...(inputFile ? [[inputFile, files.input] as const] : [])];
  const run = desk.runOf(
    program,
    { words: test.programWords, files: placed.length > 0 || outputFile ? new Map(placed) : undefined },
    watcher,
  );
  transcript.quote("<", files.input);
  const ending = await (await desk.runner()).redirect(run, inputFile ? emptyFile(desk) : files.input, files.output);
  const written = outputFile && lstatSync(join(run.folder, outputFile), { throwIfNoEntry: false })?.isFile();
  if (written) renameSync(join(run.folder, outputFile), files.output);
  transcript.quote(">", files.output);
  handOver(pass);
  const rejection = desk.rejectionOf(program, ending);
  if (rejection) return [rejection, ending];
  if (outputFile && !written) return [{ verdict: "WA", message: `it did not write ${outputFile}` }, ending];
  if (!isChecked(jury, test)) return [{ verdict: "NC", message: "not checked: the test has no answer" }, ending];
  if (jury.checker) return [await check(pass, jury.checker), ending];
  const difference = compareFiles(files.output, files.answer, test.rules ?? {});
  return [
    difference ? { verdict: "WA", message: difference.message, difference } : { verdict: "AC", message: "accepted" },
    ending,
  ];
}

async function playDialogue(pass: Pass, role: "interactor" | "tester"): Promise<[Decision, Ending]> {
  const { desk, jury, program, test, files, transcript, watcher } = pass;
  const { protocol, checker } = jury;
  const run = desk.runOf(
    program,
    { words: test.programWords, files: test.files ? treeOf(test.files) : undefined },
    watcher,
  );
  const words = role === "tester" ? [] : wordsFor(protocol, role, files, test);
  const own = {
    ...juryRun(desk, jury, jury[role] as Command, words, [files.input, files.answer]),
    writes: [files.feedback, files.output],
  };
  onFile("write", files.output, () => writeFileSync(files.output, ""));
  const acceptCodes = protocol === "testlib" ? [0, 7] : [ACCEPT_CODES[protocol]];
  const { program: ended, referee } = await (await desk.runner()).relay(run, {
    ...(role === "tester" ? asInteractor(own, files) : own),
    acceptCodes,
    onBytes(side, bytes) {
      transcript.hear(side, bytes);
      if (side === ">" && role === "interactor") watcher?.output?.(bytes);
    },
  });
  if (role === "tester") handOver(pass);
  // A referee that was heard out decided on the program's bytes alone.
  const decision = referee.cause === "stopped" ? undefined : readDecision(protocol, role, referee, files, test);
  const violation = decision?.verdict === "AC" ? undefined : decision;
  // testlib's partial points have exit codes like a rejection's, at which the runner has killed the program.
  const wasKilled = decision?.verdict === "AC" && !acceptCodes.includes(referee.exitCode) && ended.signal === SIGKILL;
  const ending = wasKilled ? { ...ended, signal: 0 } : ended;
  const complete = referee.signal === 0 && referee.exitCode === ACCEPT_CODES[protocol] && !ending.afterIdle;
  const rejection = desk.rejectionOf(program, ending, {
    violation,
    complete,
    unfinishedLine: transcript.unfinishedLine,
    unanswered: 0,
  });
  if (rejection || !decision) return [rejection as Decision, violation ? { ...ending, cause: "exit" } : ending];
  const checked = checker && (await check(pass, checker));
  return [checked && (checked.verdict !== "AC" || checked.award !== undefined) ? checked : decision, ending];
}

/** A test's passes, with no regard to what it is worth. */
async function runTest(
  desk: Desk,
  jury: Jury,
  program: Program,
  test: Test,
  watcher?: Watcher,
): Promise<[Decision, Game]> {
  const role = jury.tester ? "tester" : jury.interactor && "interactor";
  const feedback = role || jury.checker ? desk.emptied("feedback") : "";
  const transcript = new Transcript(watcher?.line, true);
  let files = { ...(await prepareTest(desk, jury, test)), output: join(desk.folder, "output"), feedback };
  const inputBytes = test.seed === undefined ? undefined : statSync(files.input).size;
  let dearest: Pick<Game, "timeMs" | "memoryKb"> = { timeMs: null, memoryKb: null };

  for (let passes = 1; ; passes++) {
    const pass = { desk, jury, program, test, files, transcript, watcher };
    const [decision, ending] = await (role ? playDialogue(pass, role) : playFiles(pass));
    const most = (key: "timeMs" | "memoryKb"): number | null => ending[key] && Math.max(ending[key], dearest[key] ?? 0);
    dearest = { timeMs: most("timeMs"), memoryKb: most("memoryKb") };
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
      return [decision, { ...gameOf(outcome, { ...ending, ...dearest }, program), inputBytes }];
    }
    files = { ...files, input: join(desk.folder, "pass") };
    renameSync(next, files.input);
    transcript.note("---");
  }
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

/** Packages link a test into many groups. Each desk keeps the runs of its last program, less their dialogues. */
const earlier = new WeakMap<Desk, { program: Program; runs: Map<string, [Decision, Game]> }>();

export async function playTest(desk: Desk, jury: Jury, program: Program, test: Test, watcher?: Watcher): Promise<Game> {
  if (earlier.get(desk)?.program !== program) earlier.set(desk, { program, runs: new Map() });
  const runs = desk.playsOnce && jury.hasTwins && !watcher ? earlier.get(desk)?.runs : undefined;
  const identity = runs ? identityOf(test) : "";
  const [decision, game] = runs?.get(identity) ?? (await runTest(desk, jury, program, test, watcher));
  runs?.set(identity, [decision, { ...game, dialogue: [], linesByMove: [0], moves: 0 }]);
  return { ...game, ...scored(decision, test) };
}
