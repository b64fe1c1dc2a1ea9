// What a command costs as a whole, from its start to its exit, with its builds cached.

import { withDraft } from "@pursuit/interactors/cache";
import { ROOT } from "@pursuit/interactors/toolchain";
import { fs, os, path } from "zx";
import { builtOf, LAUNCHER, nativeSource, peakOf, printRatio, race, succeed } from "./_measure.ts";

const PURSUIT = [process.execPath, LAUNCHER];
const [ECHO, ASKER, ANNEALER, VIS] = ["echo.cpp", "asker.cpp", "annealer.cpp", "vis.cpp"].map(nativeSource);

async function measure(cwd: string): Promise<void> {
  const put = (name: string, text: string): void => fs.outputFileSync(path.join(cwd, name), text);

  function putTests(folder: string, count: number): void {
    for (let test = 0; test < count; test++) {
      for (const ending of ["in", "ans"]) put(`${folder}/${test}.${ending}`, `${test}\n`);
    }
  }

  async function compare(what: string, target: string, rounds: number, commands: string[][]): Promise<void> {
    const tasks = commands.map((command) => () => succeed(cwd, command));
    await race(1, ...tasks);
    printRatio(what, target, await race(rounds, ...tasks), "ms");
  }

  put("empty.js", "");
  await compare("One case of a C++ duck, against an empty Node", "at most 3", 31, [
    [...PURSUIT, "judge", "duck", path.join(ROOT, "packages/duck/main.cpp"), "--case", "sample"],
    [process.execPath, "empty.js"],
  ]);

  putTests("round", 3);
  fs.copyFileSync(ECHO, path.join(cwd, "round/a.cpp"));
  await compare("A cached judge of three samples, against an empty Node", "at most 3", 31, [
    [...PURSUIT, "judge", "round/a.cpp"],
    [process.execPath, "empty.js"],
  ]);

  fs.mkdirSync(path.join(cwd, "none"));
  const [echo, asker] = await Promise.all([ECHO, ASKER].map(builtOf));
  const interactor = ["--interactor", `"${asker}" 100000`, "--protocol", "plain"];
  await compare("100,000 relayed exchanges, against plain pipes", "at most 2.5", 3, [
    [...PURSUIT, "judge", "none", ECHO, ...interactor, "--time-limit", "60000"],
    ["bash", "-c", 'rm -f pipe; mkfifo pipe; "$0" < pipe | "$1" 100000 > pipe', echo, asker],
  ]);

  putTests("tests", 200);
  const checking =
    'for test in $(seq 0 199); do "$0" < tests/$test.in > out && cmp out tests/$test.ans || exit 1; done';
  await compare("200 tests, against a shell loop with cmp", "at most 1.25", 11, [
    [...PURSUIT, "judge", "tests", ECHO],
    ["bash", "-c", checking, echo],
  ]);

  // A contest's solution takes seconds. This one takes 30 ms, so that the judge's own cost can be seen.
  for (let seed = 0; seed < 100; seed++) put(`tools/in/${`${seed}`.padStart(4, "0")}.txt`, `${seed + 1}\n`);
  const one = '"$0" < tools/in/$2 > tools/$2 && "$1" tools/in/$2 tools/$2';
  const scoring = `ls tools/in | xargs -n 1 -P ${os.availableParallelism()} sh -c '${one}' "$0" "$1"`;
  await compare("100 scored cases of 30 ms, against a parallel shell loop", "at most 1.2", 7, [
    [...PURSUIT, "batch", "tools/in", ANNEALER, "--checker", VIS, "--protocol", "atcoder", "--scoring", "higher"],
    ["bash", "-c", scoring, await builtOf(ANNEALER), await builtOf(VIS)],
  ]);

  const block = "12345678 ".repeat(1000).concat("\n").repeat(111);
  const peaks = [100, 10].map((megabytes) => {
    put(`${megabytes}/1.in`, block.repeat(megabytes));
    // The answer's spacing differs, so that every token has to be compared.
    put(`${megabytes}/1.ans`, block.replaceAll(" \n", "\n").repeat(megabytes));
    return peakOf(cwd, [LAUNCHER, "judge", `${megabytes}`, ECHO]).peak;
  });
  printRatio("Peak memory, a test of 100 MB against 10 MB", "about 1", peaks, "MB");
}

export function run(): Promise<void> {
  return withDraft(measure);
}
