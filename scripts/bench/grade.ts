// The memory that marking a class takes. PURSUIT_BENCH_STUDENTS=200 gives the full size, which takes minutes.
import { withDraft } from "@pursuit/interactors/cache";
import { fs, path } from "zx";
import { LAUNCHER, peakOf, printRatio } from "./_measure.ts";

const STUDENTS = Number(process.env.PURSUIT_BENCH_STUDENTS ?? 20);

/** Every submission is different, and one student in four fails half the tests. */
function peakMb(students: number, problems: number, tests: number): Promise<number> {
  return withDraft((cwd) => {
    const put = (name: string, text: string): void => fs.outputFileSync(path.join(cwd, name), text);
    for (let problem = 0; problem < problems; problem++) {
      for (let test = 0; test < tests; test++) {
        put(`homework/add${problem}/${test}.in`, `${test}\n`);
        put(`homework/add${problem}/${test}.ans`, `${test + problem}\n`);
      }
      for (let student = 0; student < students; student++) {
        const answer = `n + ${problem}${student % 4 === 3 ? " + n % 2" : ""}`;
        put(
          `class/student${student}/add${problem}.sh`,
          `#!/bin/sh\n# ${cwd} ${student}\nread n\necho $((${answer}))\n`,
        );
      }
    }
    const words = "grade homework class --csv marks.csv --report report.html --feedback pages".split(" ");
    const { peak, stdout } = peakOf(cwd, [LAUNCHER, ...words]);
    const full = fs.readFileSync(path.join(cwd, "marks.csv"), "utf8").split(`,${100 * problems}\n`).length - 1;
    const isRight =
      full === students - Math.floor(students / 4) &&
      new RegExp(` ${students * problems} programs? judged`).test(stdout);
    if (!isRight) throw new Error(`the benchmark's class got other marks:\n${stdout}`);
    return peak;
  });
}

export async function run(): Promise<void> {
  // The first run may compile the command itself.
  await peakMb(1, 1, 2);
  const whole = await peakMb(STUDENTS, 5, 30);
  console.log(`Peak memory, ${STUDENTS} students × 5 problems × 30 tests: ${whole.toFixed(0)} MB (target under 500)`);
  const some = Math.ceil(STUDENTS / 2);
  const peaks = [await peakMb(some, 1, 300), await peakMb(some, 1, 30)];
  printRatio(`Peak memory of ${some} students, 300 tests against 30`, "about 1", peaks, "MB");
}
