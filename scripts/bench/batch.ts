// What a batch costs. Each time covers a whole run, the start of its workers included.
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type BatchOptions, runBatch } from "@pursuit/interactors";
import { loadFolder } from "@pursuit/interactors/formats";
import { runNode } from "@pursuit/interactors/formats/export";
import { bundleSolver, stage } from "@pursuit/interactors/toolchain";
import { $, fs, tmpdir } from "zx";
import { printRatio, race, shellLoop } from "./_measure.ts";

const duck = await loadFolder("duck");
const sourceOf = (wanted: string): string =>
  resolve(duck.folder, duck.submissions?.find(({ form }) => form === wanted)?.source ?? "");

async function batch(options: BatchOptions): Promise<void> {
  const { verdict } = await runBatch(options);
  if (verdict !== "AC") throw new Error(`the benchmark's batch got ${verdict}`);
}

async function scaling(what: string, options: BatchOptions): Promise<void> {
  const [one, two] = await race(3, ...[1, 2].map((jobs) => () => batch({ ...options, jobs })));
  printRatio(
    `Two jobs against one, ${what}`,
    `${(two / 1000).toFixed(1)} and ${(one / 1000).toFixed(1)} s`,
    one / two,
    "at least 1.7",
  );
}

async function inProcess(): Promise<void> {
  const [games, starts] = [100_000, 50];
  const bundle = await stage("duck.js", (await bundleSolver(sourceOf("js"))).text);
  const [played, started] = await race(
    3,
    () => batch({ problem: "duck", games, jobs: 1 }),
    () => Array.from({ length: starts }, () => runNode([bundle], "0 0\n")),
  );
  const figures = `${(started / starts).toFixed(1)} ms and ${((1000 * played) / games).toFixed(0)} µs`;
  printRatio(
    "Starting duck.js, against a game in process",
    figures,
    started / starts / (played / games),
    "at least 200",
  );
}

async function native(): Promise<void> {
  const games = 2000;
  const solver = sourceOf("cpp");
  const [ours, shell] = await race(
    3,
    () => batch({ problem: "duck", solutions: [solver], games, jobs: 1, cases: { duck: "fixed" } }),
    () => shellLoop(solver, duck, "123456 -654321", games),
  );
  const figures = `${(ours / games).toFixed(2)} and ${(shell / games).toFixed(2)} ms`;
  printRatio("A C++ duck's game, against a shell loop", figures, ours / shell, "at most 3");
}

/** The peak memory of a process that plays the games, and of one that then adds a solution to that run. */
async function peaksMb(games: number): Promise<number[]> {
  const api = fileURLToPath(new URL("../api.mjs", import.meta.url));
  const probe = await stage(
    "probe.mjs",
    `import { readFileSync } from "node:fs";
import { runBatch } from ${JSON.stringify(api)};
await runBatch(JSON.parse(process.argv[2]));
console.log(/VmHWM:\\s*(\\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1]);`,
  );
  const folder = tmpdir();
  const peaks: number[] = [];
  try {
    for (const solutions of [["ours"], ["ours", "ours"]]) {
      const options: BatchOptions = { problem: "duck", solutions, games, out: join(folder, "out.jsonl"), resume: true };
      peaks.push(Number(await $`${process.execPath} ${probe} ${JSON.stringify(options)}`) / 1024);
    }
    return peaks;
  } finally {
    fs.removeSync(folder);
  }
}

async function memory(): Promise<void> {
  const [few, many] = [await peaksMb(100_000), await peaksMb(1_000_000)];
  for (const [index, what] of ["Peak memory", "Peak memory of adding a solution"].entries()) {
    const figures = `${many[index].toFixed(0)} and ${few[index].toFixed(0)} MB`;
    printRatio(`${what}, 1,000,000 games against 100,000`, figures, many[index] / few[index], "about 1");
  }
}

export async function run(): Promise<void> {
  await scaling("ducks in process", { problem: "duck", games: 150_000 });
  await scaling("hedgehogs in process", { problem: "hedgehog", games: 1000, cases: { horse: "hidden-walk" } });
  await inProcess();
  await native();
  await memory();
}
