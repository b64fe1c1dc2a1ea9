// The memory that marking a class takes. PURSUIT_BENCH_STUDENTS=200 gives the full size, which takes minutes.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { stage } from "@pursuit/interactors/toolchain";
import { $, fs, tmpdir } from "zx";
import { printRatio } from "./_measure.ts";

const STUDENTS = Number(process.env.PURSUIT_BENCH_STUDENTS ?? 20);
const LAUNCHER = fileURLToPath(new URL("../pursuit.mjs", import.meta.url));

/** The kernel's peak for a process covers all its threads. */
const PROBE = `process.on("exit", () =>
  console.log(/VmHWM:\\s*(\\d+)/.exec(require("fs").readFileSync("/proc/self/status", "utf8"))[1]));`;

/** Every submission is different, and one student in four fails half the tests. */
async function peakMb(students: number, problems: number, tests: number): Promise<number> {
  const cwd = tmpdir();
  const put = (name: string, text: string): void => fs.outputFileSync(join(cwd, name), text);
  for (let problem = 0; problem < problems; problem++) {
    for (let test = 0; test < tests; test++) {
      put(`homework/add${problem}/${test}.in`, `${test}\n`);
      put(`homework/add${problem}/${test}.ans`, `${test + problem}\n`);
    }
    for (let student = 0; student < students; student++) {
      const answer = `n + ${problem}${student % 4 === 3 ? " + n % 2" : ""}`;
      put(`class/student${student}/add${problem}.sh`, `#!/bin/sh\n# ${cwd} ${student}\nread n\necho $((${answer}))\n`);
    }
  }
  try {
    const words = "grade homework class --csv marks.csv --report report.html --feedback pages".split(" ");
    const { stdout } = await $({
      cwd,
      quiet: true,
    })`${process.execPath} -r ${await stage("probe.cjs", PROBE)} ${LAUNCHER} ${words}`;
    const full = fs.readFileSync(join(cwd, "marks.csv"), "utf8").split(`,${100 * problems}\n`).length - 1;
    const isRight =
      full === students - Math.floor(students / 4) && stdout.includes(`${students * problems} of them judged`);
    if (!isRight) throw new Error(`the benchmark's class got other marks:\n${stdout}`);
    return Number(stdout.trim().split("\n").at(-1)) / 1024;
  } finally {
    fs.removeSync(cwd);
  }
}

export async function run(): Promise<void> {
  // The first run may compile the command itself.
  await peakMb(1, 1, 2);
  const whole = await peakMb(STUDENTS, 5, 30);
  console.log(`Peak memory, ${STUDENTS} students × 5 problems × 30 tests: ${whole.toFixed(0)} MB (target under 500)`);
  const some = Math.ceil(STUDENTS / 2);
  const [few, many] = [await peakMb(some, 1, 30), await peakMb(some, 1, 300)];
  const figures = `${many.toFixed(0)} and ${few.toFixed(0)} MB`;
  printRatio(`Peak memory of ${some} students, 300 tests against 30`, figures, many / few, "about 1");
}
