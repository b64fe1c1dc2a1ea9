// What a batch costs. Each time covers a whole run, the start of its workers included.
import { resolve } from "node:path";
import { type BatchOptions, runBatch } from "@pursuit/interactors";
import { runNode } from "@pursuit/interactors/bundle";
import { stage, withDraft } from "@pursuit/interactors/cache";
import { loadFolder } from "@pursuit/interactors/import";
import { bundleSolver, ROOT } from "@pursuit/interactors/toolchain";
import { peakOf, printRatio, race, shellLoop } from "./_measure.ts";

const duck = await loadFolder("duck");

async function batch(options: BatchOptions): Promise<void> {
  const { verdict } = await runBatch(options);
  if (verdict !== "AC") throw new Error(`the benchmark's batch got ${verdict}`);
}

async function scaling(options: BatchOptions): Promise<void> {
  const times = await race(3, ...[1, 2].map((jobs) => () => batch({ ...options, jobs })));
  printRatio(`One job's time against two's, ${options.problem}s in process`, "at least 1.7", times, "ms");
}

async function inProcess(): Promise<void> {
  const games = 100_000;
  const starts = 50;
  const bundle = await stage("duck.js", (await bundleSolver(resolve(ROOT, "packages/duck/main.ts"))).text);
  const [played, started] = await race(
    3,
    () => batch({ problem: "duck", games, jobs: 1 }),
    () => Array.from({ length: starts }, () => runNode([bundle], "0 0\n")),
  );
  printRatio(
    "Starting duck.js, against a game in process",
    "at least 200",
    [started / starts, played / games],
    "ms",
    3,
  );
}

async function native(): Promise<void> {
  const games = 2000;
  const solver = resolve(ROOT, "packages/duck/main.cpp");
  const [ours, shell] = await race(
    3,
    () => batch({ problem: "duck", solutions: [solver], games, jobs: 1, cases: { duck: "fixed" } }),
    () => shellLoop(solver, duck, "123456 -654321", games),
  );
  printRatio("A C++ duck's game, against a shell loop", "at most 3", [ours / games, shell / games], "ms", 2);
}

const PLAYER = `import { runBatch } from ${JSON.stringify(resolve(ROOT, "scripts/api.mjs"))};
await runBatch(JSON.parse(process.argv[2]));`;

/** The second process of each size adds a solution to the first one's run. */
async function memory(cwd: string): Promise<void> {
  const player = await stage("player.mjs", PLAYER);
  const runs = { "Peak memory": ["ours"], "Peak memory of adding a solution": ["ours", "ours"] };
  for (const [what, solutions] of Object.entries(runs)) {
    const peaks = [1_000_000, 100_000].map((games) => {
      const options: BatchOptions = { problem: "duck", solutions, games, out: `${games}.jsonl`, resume: true };
      return peakOf(cwd, [player, JSON.stringify(options)]).peak;
    });
    printRatio(`${what}, 1,000,000 games against 100,000`, "about 1", peaks, "MB");
  }
}

export async function run(): Promise<void> {
  await scaling({ problem: "duck", games: 150_000 });
  await scaling({ problem: "hedgehog", games: 1000, cases: { horse: "hidden-walk" } });
  await inProcess();
  await native();
  await withDraft(memory);
}
