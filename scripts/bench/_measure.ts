import { spawnSync } from "node:child_process";
import { stage, withDraft } from "@pursuit/interactors/cache";
import { joinCpp } from "@pursuit/interactors/export";
import type { FolderProblem } from "@pursuit/interactors/import";
import { leanEnvironment } from "@pursuit/interactors/sandbox";
import { buildProgram, ROOT } from "@pursuit/interactors/toolchain";
import { fs, path } from "zx";

export const LAUNCHER = path.join(ROOT, "scripts/pursuit.mjs");

export function nativeSource(name: string): string {
  return path.join(ROOT, "scripts/bench/native", name);
}

export async function builtOf(source: string): Promise<string> {
  return (await buildProgram(source)).command[0];
}

/** Median milliseconds of each task. The tasks are interleaved, so that a slow spell of the machine affects all alike. */
export async function race(rounds: number, ...tasks: (() => unknown)[]): Promise<number[]> {
  const times = tasks.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, task] of tasks.entries()) {
      const started = performance.now();
      await task();
      times[index].push(performance.now() - started);
    }
  }
  return times.map((list) => list.sort((first, second) => first - second)[Math.floor(rounds / 2)]);
}

/** Prints the first figure divided by the second. */
export function printRatio(what: string, target: string, figures: number[], unit: string, digits: number = 0): void {
  const both = figures.map((figure) => figure.toFixed(digits)).join(" and ");
  console.log(`${what}: ${(figures[0] / figures[1]).toFixed(2)}x (${both} ${unit}; target ${target})`);
}

export function succeed(cwd: string, [program, ...words]: string[]): { stdout: string; stderr: string } {
  const { status, stdout, stderr } = spawnSync(program, words, { cwd, env: leanEnvironment(), encoding: "utf8" });
  if (status !== 0) throw new Error(`the benchmark's command failed:\n${stdout}${stderr}`);
  return { stdout, stderr };
}

const KB_PER_MB = 1024;

const PROBE = await stage(
  "peak.cjs",
  'process.on("exit", () => console.error(require("fs").readFileSync("/proc/self/status", "utf8")));',
);

/** Runs Node with these arguments, for its peak memory in MB. The kernel's peak for a process covers all its threads. */
export function peakOf(cwd: string, words: string[]): { peak: number; stdout: string } {
  const { stdout, stderr } = succeed(cwd, [process.execPath, "--require", PROBE, ...words]);
  return { peak: Number(/.*VmHWM:\s*(\d+)/s.exec(stderr)?.[1]) / KB_PER_MB, stdout };
}

/** The baseline: a shell loop that joins a C++ solver to the exported C++ referee by plain pipes. A rejection fails it. */
export async function shellLoop(solver: string, problem: FolderProblem, test: string, games: number): Promise<void> {
  const referee = await stage("referee.cpp", joinCpp(path.join(problem.folder, "referee.cpp")));
  const game = '"$0" < pipe | "$1" test /dev/null > pipe';
  const script = `mkfifo pipe; for ((i = 0; i < ${games}; i++)); do ${game} || exit 1; done 2> /dev/null`;
  await withDraft(async (cwd) => {
    fs.writeFileSync(path.join(cwd, "test"), test);
    succeed(cwd, ["bash", "-c", script, await builtOf(solver), await builtOf(referee)]);
  });
}
