// A tester starts the solution by itself. It is given a stand-in, which only carries bytes to and from the real one,
// so that the solution is still confined, limited and measured apart from it.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { onFile } from "../files/mod.ts";
import type { Run } from "../process/mod.ts";
import type { TestFiles } from "./conventions.ts";

const STAND_IN = `#!/bin/sh
cd "\${0%/*}"
set -C
echo 2>/dev/null > started || { echo "Pursuit starts a solution only once in a test" >&2; kill $PPID; exit 1; }
exec 3<&0
cat <&3 >> to 2>/dev/null &
exec cat < from 3<&-
`;

/** Joins its own input and output, which the runner leads to the solution, to the stand-in's two pipes. */
const WRAPPER = `input=$1 output=$2; shift 2
exec 3<&0
cat <&3 > "$0/from" 2>/dev/null &
cat < "$0/to" 2>/dev/null 3<&- &
exec "$@" "$0/solution" < "$input" > "$output" 3<&-`;

/** The tester's run as an interactor's. It reads the test on its input, and what it prints is the test's output. */
export function asInteractor(run: Run, { input, output, feedback }: TestFiles): Run {
  onFile("write", feedback, () => writeFileSync(join(feedback, "solution"), STAND_IN, { mode: 0o755 }));
  spawnSync("mkfifo", ["to", "from"], { cwd: feedback });
  return { ...run, command: ["/bin/sh", "-c", WRAPPER, feedback, input, output, ...run.command] };
}
