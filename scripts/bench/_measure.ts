import { fileURLToPath } from "node:url";
import type { FolderProblem } from "@pursuit/interactors/formats";
import { joinCpp } from "@pursuit/interactors/formats/export";
import { leanEnvironment } from "@pursuit/interactors/process";
import { buildProgram, stage } from "@pursuit/interactors/toolchain";
import { $, fs, os, path } from "zx";

/** Median milliseconds of each task. They take turns, so that a slow spell of the machine falls on all alike. */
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

export function printRatio(what: string, figures: string, ratio: number, target: string): void {
  console.log(`${what}: ${ratio.toFixed(2)}x (${figures}; target ${target})`);
}

export function nativeSource(name: string): string {
  return fileURLToPath(new URL(`native/${name}`, import.meta.url));
}

/** The yardstick: a shell loop that joins a C++ solver to the exported C++ referee by plain pipes. A rejection fails it. */
export async function shellLoop(solver: string, problem: FolderProblem, test: string, games: number): Promise<void> {
  const referee = await stage("referee.cpp", joinCpp(path.join(problem.folder, "referee.cpp")));
  const [solving, judging] = [(await buildProgram(solver)).command[0], (await buildProgram(referee)).command[0]];
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "pursuit-bench-"));
  fs.writeFileSync(path.join(folder, "test"), test);
  const game = '"$1" < pipe | "$2" test /dev/null > pipe';
  const script = `mkfifo pipe; for ((i = 0; i < $3; i++)); do ${game} || exit 1; done 2> /dev/null`;
  try {
    await $({ cwd: folder, env: leanEnvironment() })`bash -c ${script} loop ${solving} ${judging} ${games}`;
  } finally {
    fs.removeSync(folder);
  }
}
