// A tester starts the solution by itself. It is given a stand-in, which only carries bytes to and from the real one,
// so that the solution is still confined, limited and measured apart from it.
// A runner runs the solution once for each run of a referee. So when a tester starts the solution a second time, the
// tester is ended and run again. In that run, the stand-ins of the earlier starts replay what the solution wrote then.
import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onFile } from "../files/mod.ts";
import { type Ending, type Run, withAsciiPaths } from "../sandbox/mod.ts";
import { juryFault, type TestFiles } from "./checker_protocols.ts";
import type { InputForm, Test } from "./jury.ts";

/** Each start of the solution replays all the earlier ones, so the cost grows with the square of their number. */
const MAX_STARTS = 100;

/** What one start of the solution was sent ("<") and wrote (">"), a character a byte. */
export type Start = Record<"<" | ">", string>;

/**
 * The stand-in takes the first free number N, by creating the file start-N. If wrote-N exists, it replays that file and
 * saves its input in sent-N. The first start without such a file is joined to the real solution, through the pipes
 * "to" and "from". Any later start opens the pipe "over", which ends the tester.
 */
const STAND_IN = `#!/bin/sh
cd "\${0%/*}"
set -C
n=0
until true 2>/dev/null > start-$n; do [ -e start-$n ] || exit 1; n=$((n + 1)); done
exec 3<&0
if [ -e wrote-$n ]; then
  cat <&3 > sent-$n 2>/dev/null &
  exec cat wrote-$n 3<&-
elif [ $n = 0 ] || [ -e wrote-$((n - 1)) ]; then
  cat <&3 >> to 2>/dev/null &
  exec cat < from 3<&-
fi
true >> over
`;

/**
 * The wrapper runs the tester. The runner connects the wrapper's input and output to the solution, and the wrapper
 * joins them to the stand-in's pipes. Its input ends once the solution has ended well, and only then does it open
 * "over".
 */
const WRAPPER = `input=$1 output=$2; shift 2
exec 3<&0
{ cat <&3 > "$0/from"; true < "$0/over"; kill -9 $$; } > /dev/null 2>&1 &
cat < "$0/to" 2>/dev/null 3<&- &
exec "$@" "$0/solution" < "$input" > "$output" 3<&-`;

function wrapForPosix(run: Run, { input, output, feedback }: TestFiles): Run {
  writeFileSync(join(feedback, "solution"), STAND_IN, { mode: 0o755 });
  const { error } = spawnSync("mkfifo", ["to", "from", "over"], { cwd: feedback });
  if (error) throw error;
  return { ...run, command: ["/bin/sh", "-c", WRAPPER, feedback, input, output, ...run.command] };
}

/** cmd.exe reads a batch file in the console's code page, so the paths come from variables. */
const WINDOWS_STAND_IN = '@"%PURSUIT_TESTER_NODE%" "%PURSUIT_TESTER_SCRIPT%" stand-in\r\n';

function wrapForWindows(run: Run, { input, output, feedback }: TestFiles): Run {
  const script = fileURLToPath(new URL("tester_windows.mjs", import.meta.url));
  const batchFile = join(feedback, "solution.cmd");
  writeFileSync(batchFile, WINDOWS_STAND_IN);
  const env = {
    ...run.env,
    PURSUIT_TESTER_NODE: process.execPath,
    PURSUIT_TESTER_SCRIPT: script,
    PURSUIT_TESTER_FOLDER: feedback,
    PURSUIT_TESTER_PIPES: `\\\\.\\pipe\\pursuit-${randomUUID()}`,
  };
  // A batch file is one word, which suits most testers. Node refuses to start one.
  const standIn = /^node\.exe$/i.test(basename(run.command[0])) ? [process.execPath, script, "stand-in"] : [batchFile];
  const tester = withAsciiPaths([...run.command, ...standIn]);
  return { ...run, env, command: [process.execPath, script, "wrapper", input, output, ...tester] };
}

/**
 * Wraps a tester, so that it runs like an interactor. The test is on its input, and what it prints is the test's
 * output.
 */
export function asInteractor(run: Run, files: TestFiles, earlier: readonly Start[], form: InputForm = "stdin"): Run {
  const { input, feedback } = files;
  // The tester gets a copy of the test, in case it takes that argument for a file to write.
  const copy = join(feedback, "input.txt");
  const words = { stdin: [], flag: ["-f", copy], first: [copy] }[form];
  const wrap = process.platform === "win32" ? wrapForWindows : wrapForPosix;
  return onFile("write", feedback, () => {
    if (form !== "stdin") copyFileSync(input, copy);
    for (const [index, start] of earlier.entries())
      writeFileSync(join(feedback, `wrote-${index}`), start[">"], "latin1");
    return wrap({ ...run, command: [...run.command, ...words] }, files);
  });
}

export function hasStarted({ feedback }: Pick<TestFiles, "feedback">, index: number): boolean {
  return existsSync(join(feedback, `start-${index}`));
}

/** Whether the tester went on to a start after the real one. Throws a `JuryFault` if it cannot be followed. */
export function startsAgain(files: TestFiles, earlier: readonly Start[], { cause }: Ending, test: Test): boolean {
  for (const [index, { "<": before }] of earlier.entries()) {
    const path = join(files.feedback, `sent-${index}`);
    const now = existsSync(path) ? readFileSync(path, "latin1") : "";
    // Either input may have been cut short by the end of its run.
    if (!now.startsWith(before) && !before.startsWith(now))
      throw juryFault("tester", test, "starts the solution several times, so it needs a fixed seed, but it varied");
  }
  if (!hasStarted(files, earlier.length + 1)) return false;
  if (cause === "idle") throw juryFault("tester", test, "started the solution while it was still running");
  if (earlier.length + 1 === MAX_STARTS)
    throw juryFault("tester", test, `started the solution over ${MAX_STARTS} times`);
  return true;
}
