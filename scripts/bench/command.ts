// What a command costs as a whole, from its start to its exit, with its builds cached.
import { spawnSync } from "node:child_process";
import { leanEnvironment } from "@pursuit/interactors/process";
import { buildProgram, ROOT, withDraft } from "@pursuit/interactors/toolchain";
import { fs, os, path } from "zx";
import { nativeSource, printRatio, race } from "./_measure.ts";

const PURSUIT = [process.execPath, path.join(ROOT, "scripts/pursuit.mjs")];
const [ECHO, ASKER, ANNEALER, VIS] = ["echo.cpp", "asker.cpp", "annealer.cpp", "vis.cpp"].map(nativeSource);

function succeed(cwd: string, [program, ...words]: string[]): string {
  const { status, stdout, stderr } = spawnSync(program, words, { cwd, env: leanEnvironment(), encoding: "utf8" });
  if (status !== 0) throw new Error(`the benchmark's command failed:\n${stdout}${stderr}`);
  return stderr;
}

async function compare(what: string, target: string, rounds: number, cwd: string, commands: string[][]): Promise<void> {
  const tasks = commands.map((command) => () => succeed(cwd, command));
  await race(1, ...tasks);
  const [ours, theirs] = await race(rounds, ...tasks);
  printRatio(what, `${ours.toFixed(0)} and ${theirs.toFixed(0)} ms`, ours / theirs, target);
}

function writeTests(folder: string, count: number): void {
  for (let test = 0; test < count; test++) {
    for (const ending of ["in", "ans"]) fs.outputFileSync(path.join(folder, `${test}.${ending}`), `${test}\n`);
  }
}

async function builtOf(source: string): Promise<string> {
  return (await buildProgram(source)).command[0];
}

/** A contest's solution takes seconds. This one takes 30 ms, so that the judge's own cost can be seen. */
async function scoredCases(cwd: string): Promise<void> {
  for (let seed = 0; seed < 100; seed++)
    fs.outputFileSync(path.join(cwd, `tools/in/${`${seed}`.padStart(4, "0")}.txt`), `${seed + 1}\n`);
  const one = '"$0" < tools/in/$2 > tools/$2 && "$1" tools/in/$2 tools/$2';
  const loop = `ls tools/in | xargs -n 1 -P ${os.availableParallelism()} sh -c '${one}' "$0" "$1"`;
  await compare("100 scored cases of 30 ms, against a parallel shell loop", "at most 1.2", 7, cwd, [
    [...PURSUIT, "batch", "tools/in", ANNEALER, "--checker", VIS, "--protocol", "atcoder", "--scoring", "higher"],
    ["bash", "-c", loop, await builtOf(ANNEALER), await builtOf(VIS)],
  ]);
}

function peakMb(cwd: string, megabytes: number): number {
  const block = "12345678 ".repeat(1000).concat("\n").repeat(111);
  // The answer's spacing differs, so that every token has to be compared.
  for (const [name, text] of Object.entries({ in: block, ans: block.replaceAll(" \n", "\n") })) {
    fs.outputFileSync(path.join(cwd, `${megabytes}/1.${name}`), text.repeat(megabytes));
  }
  fs.writeFileSync(
    path.join(cwd, "peak.cjs"),
    'process.on("exit", () => console.error(require("fs").readFileSync("/proc/self/status", "utf8")));',
  );
  const status = succeed(cwd, [PURSUIT[0], "--require", "./peak.cjs", PURSUIT[1], "judge", `${megabytes}`, ECHO]);
  return Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024;
}

export async function run(): Promise<void> {
  const [echo, asker] = await Promise.all([ECHO, ASKER].map(builtOf));
  await withDraft(async (cwd) => {
    fs.writeFileSync(path.join(cwd, "empty.js"), "");
    await compare("One case of a C++ duck, against an empty Node", "at most 3", 31, cwd, [
      [...PURSUIT, "judge", "duck", path.join(ROOT, "packages/duck/main.cpp"), "--case", "sample"],
      [process.execPath, "empty.js"],
    ]);

    writeTests(path.join(cwd, "round"), 3);
    fs.copyFileSync(ECHO, path.join(cwd, "round/a.cpp"));
    await compare("A cached judge of three samples, against an empty Node", "at most 3", 31, cwd, [
      [...PURSUIT, "judge", "round/a.cpp"],
      [process.execPath, "empty.js"],
    ]);

    fs.mkdirSync(path.join(cwd, "none"));
    await compare("100,000 relayed exchanges, against plain pipes", "at most 2.5", 3, cwd, [
      [
        ...PURSUIT,
        "judge",
        "none",
        ECHO,
        "--interactor",
        `"${asker}" 100000`,
        "--protocol",
        "plain",
        "--time-limit",
        "60000",
      ],
      ["bash", "-c", 'rm -f pipe; mkfifo pipe; "$0" < pipe | "$1" 100000 > pipe', echo, asker],
    ]);

    writeTests(path.join(cwd, "tests"), 200);
    await compare("200 tests, against a shell loop with cmp", "at most 1.25", 11, cwd, [
      [...PURSUIT, "judge", "tests", ECHO],
      [
        "bash",
        "-c",
        'for test in $(seq 0 199); do "$0" < tests/$test.in > out && cmp out tests/$test.ans || exit 1; done',
        echo,
      ],
    ]);

    await scoredCases(cwd);

    const [small, large] = [10, 100].map((megabytes) => peakMb(cwd, megabytes));
    printRatio(
      "Peak memory, a test of 100 MB against 10 MB",
      `${large.toFixed(0)} and ${small.toFixed(0)} MB`,
      large / small,
      "about 1",
    );
  });
}
