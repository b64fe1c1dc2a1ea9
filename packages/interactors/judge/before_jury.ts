// A program against somebody else's referee, which is a process too, or against a test's answer.
import { cpSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError, onFile } from "../files/mod.ts";
import type { Command, Ending, Run } from "../process/mod.ts";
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
import { type Desk, juryRun, refereeLimitMs } from "./desk.ts";
import type { Game, Ruling, Watcher } from "./game.ts";
import type { Test } from "./jury.ts";
import { failureOf, type Standstill } from "./limits.ts";
import { allowanceKb, gameOf, type Program, runOf } from "./process.ts";
import { prepareTest } from "./test_files.ts";
import { Transcript } from "./transcript.ts";

/** One run of the program. */
interface Pass {
  readonly desk: Desk;
  readonly test: Test;
  readonly files: TestFiles;
  readonly run: Run;
  readonly transcript: Transcript;
  failure(ending: Ending, state?: Partial<Standstill>): Ruling | undefined;
}

function emptied(folder: string): string {
  rmSync(folder, { recursive: true, force: true });
  onFile("write", folder, () => mkdirSync(folder));
  return folder;
}

async function check({ desk, test, files }: Pass, checker: Command): Promise<Decision> {
  const { protocol } = desk.jury;
  const run = juryRun(desk, checker, wordsFor(protocol, "checker", files, test));
  const said = join(desk.folder, "said");
  const ending = await desk.runner.redirect(run, files.output, said);
  return readDecision(protocol, "checker", ending, { ...files, said }, test);
}

async function playFiles(pass: Pass): Promise<[Decision, Ending]> {
  const { desk, test, files, run, transcript } = pass;
  transcript.quote("<", files.input);
  const ending = await desk.runner.redirect(run, files.input, files.output);
  if (ending.cause === "disk")
    throw new InputError(`cannot write the program's output in ${desk.folder}: is the disk full?`);
  transcript.quote(">", files.output);
  const failure = pass.failure(ending);
  if (failure) return [failure, ending];
  if (desk.jury.checker) return [await check(pass, desk.jury.checker), ending];
  const difference = compareFiles(files.output, files.answer, test.rules ?? {});
  return [difference ? { verdict: "WA", message: difference.message } : { verdict: "AC", message: "accepted" }, ending];
}

async function playDialogue(pass: Pass, interactor: Command): Promise<[Decision, Ending]> {
  const { desk, test, files, run, transcript } = pass;
  const { protocol, checker } = desk.jury;
  onFile("write", files.output, () => writeFileSync(files.output, ""));
  const { program, referee } = await desk.runner.relay(run, {
    ...juryRun(desk, interactor, wordsFor(protocol, "interactor", files, test)),
    acceptCodes: protocol === "testlib" ? [0, 7] : [ACCEPT_CODES[protocol]],
    limitMs: refereeLimitMs(desk.limits),
    onBytes: (side, bytes) => transcript.hear(side, bytes),
  });
  // A referee that was heard out decided on the program's bytes alone, so its rejection comes first.
  const decision = referee.cause === "stopped" ? undefined : readDecision(protocol, "interactor", referee, files, test);
  if (decision && decision.verdict !== "AC") return [decision, { ...program, cause: "exit" }];
  const complete = referee.signal === 0 && referee.exitCode === ACCEPT_CODES[protocol] && !program.afterIdle;
  const failure = pass.failure(program, { complete, saidAll: false, unfinishedLine: transcript.unfinishedLine });
  if (failure || !decision) return [failure as Ruling, program];
  const checked = checker && (await check(pass, checker));
  return [checked && (checked.verdict !== "AC" || checked.award !== undefined) ? checked : decision, program];
}

export async function playTest(desk: Desk, program: Program, test: Test, watcher?: Watcher): Promise<Game> {
  const { jury, limits, folder } = desk;
  const feedback = jury.checker || jury.interactor ? emptied(join(folder, "feedback")) : "";
  const cwd = test.files === undefined && !limits.elsewhere ? program.cwd : emptied(join(folder, "work"));
  if (test.files !== undefined) cpSync(test.files, cwd as string, { recursive: true, dereference: true });
  const run = runOf({ ...program, cwd, command: [...program.command, ...(test.programWords ?? [])] }, limits, watcher);
  const transcript = new Transcript(watcher?.line);
  const failure: Pass["failure"] = (ending, state) =>
    failureOf(ending, limits, allowanceKb(program, limits), {
      complete: false,
      saidAll: true,
      unfinishedLine: "",
      unanswered: 0,
      ...state,
    });
  let files = { ...(await prepareTest(desk, test)), output: join(folder, "output"), feedback };
  let dearest: Pick<Game, "timeMs" | "memoryKb"> = { timeMs: null, memoryKb: null };

  for (let passes = 1; ; passes++) {
    const pass = { desk, test, files, run, transcript, failure };
    const [decision, ending] = await (jury.interactor ? playDialogue(pass, jury.interactor) : playFiles(pass));
    const most = (key: "timeMs" | "memoryKb"): number | null => ending[key] && Math.max(ending[key], dearest[key] ?? 0);
    dearest = { timeMs: most("timeMs"), memoryKb: most("memoryKb") };
    const next = join(feedback, "nextpass.in");
    const again = jury.protocol === "kattis" && feedback !== "" && existsSync(next);
    if (again && (decision.verdict === "WA" || (decision.verdict === "AC" && passes === jury.passes))) {
      throw juryFault("referee", test, `asked for pass ${passes + 1}, which it may not`);
    }
    if (!again || decision.verdict !== "AC") {
      return gameOf({ ...scored(decision, test), ...transcript.conclude() }, { ...ending, ...dearest });
    }
    files = { ...files, input: join(folder, "pass") };
    renameSync(next, files.input);
    transcript.divide();
  }
}
