// A tester starts the solution by itself. It is given a stand-in, which only carries bytes to and from the real one,
// so that the solution is still confined, limited and measured apart from it.
// A runner runs the solution once for each run of a referee. So when a tester starts the solution a second time, the
// tester is ended and run again. In that run, the stand-ins of the earlier starts replay what the solution wrote then.
import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onFile } from "../files/mod.ts";
import type { Ending, Run } from "../sandbox/mod.ts";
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

/**
 * Wraps a tester, so that it runs like an interactor. The test is on its input, and what it prints is the test's
 * output.
 */
export function asInteractor(run: Run, files: TestFiles, earlier: readonly Start[], form: InputForm = "stdin"): Run {
  const { input, output, feedback } = files;
  // The tester gets a copy of the test, in case it takes that argument for a file to write.
  const copy = join(feedback, "input.txt");
  onFile("write", feedback, () => {
    if (form !== "stdin") copyFileSync(input, copy);
    writeFileSync(join(feedback, "solution"), STAND_IN, { mode: 0o755 });
    for (const [index, start] of earlier.entries())
      writeFileSync(join(feedback, `wrote-${index}`), start[">"], "latin1");
    const { error } = spawnSync("mkfifo", ["to", "from", "over"], { cwd: feedback });
    if (error) throw error;
  });
  const words = { stdin: [], flag: ["-f", copy], first: [copy] }[form];
  return { ...run, command: ["/bin/sh", "-c", WRAPPER, feedback, input, output, ...run.command, ...words] };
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
