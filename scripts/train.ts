#!/usr/bin/env tsx
import { FITTED } from "@pursuit/hedgehog";
import { DIST, defineCommand, integer, main, say, showProgress } from "@pursuit/interactors/cli";
import { expectFreeOutputs, InputError, makeFolder, readText, replaceFile } from "@pursuit/interactors/files";
import { ROOT } from "@pursuit/interactors/toolchain";
import { path, which } from "zx";
import { encode } from "./training/encode.ts";
import { fitHunting, fitPlanning, MOODS, ROUNDS } from "./training/fits.ts";
import { type Lesson, SCHEDULE } from "./training/schedule.ts";
import { build, teach } from "./training/trainer.ts";

const MARK = "// Written by `pnpm train";

const cli = defineCommand("train", "Rebuild the hedgehog's weights. Run it again to go on after a stop.", [
  "",
  "--keep-network --seed 2 --out other.ts",
  "--horse --seed 2 --out other_horse.ts",
])
  .option("--seed <n>", "the shipped weights come from 1", integer("--seed", 1, 1_000_000), 1)
  .option("--keep-network", "fit only the planner and the hunt, which needs no g++")
  .option("--horse", "train a horse by self-play instead, as phantom-learned was")
  .option("--out <file>", "where to write the weights (default: over the hedgehog's)")
  .option("--force", "replace a file that this command did not write")
  .option("--work <folder>", "where finished stages are kept", path.join(DIST, "training"));

function withBar<Result>(
  unit: string,
  total: number,
  work: (onProgress: (more: number) => void) => Promise<Result>,
): Promise<Result> {
  const progress = showProgress(unit);
  // What an earlier run left is counted in the first seconds, and would spoil the estimate of the time left.
  const from = performance.now() + 5000;
  let done = 0;
  return work((more) => {
    done += more;
    if (performance.now() > from) progress.update(done, total);
  }).finally(progress.stop);
}

async function trainNetwork(lessons: readonly Lesson[], seed: number, folder: string): Promise<string> {
  if (!which.sync("g++", { nothrow: true })) throw new InputError("training needs g++, version 12 or later");
  const program = await build("lesson", folder);
  const total = lessons.reduce((sum, lesson) => sum + lesson.positions, 0);
  return encode(await withBar("positions", total, (onProgress) => teach(program, { lessons, seed }, onProgress)));
}

async function fitTheRest(network: string, seed: number, folder: string): Promise<string> {
  const planning = await withBar("planner's rounds", ROUNDS.planning, (onProgress) =>
    fitPlanning(network, { seed, rounds: ROUNDS.planning, folder, onProgress }),
  );
  const hunting = await withBar("hunt's rounds", ROUNDS.hunting, (onProgress) =>
    fitHunting({ network, planning }, { seed, rounds: ROUNDS.hunting, folder, onProgress }),
  );
  const numbers = Object.entries(hunting).map(([name, value]) => `${name}: ${value}`);
  const rows = Object.entries(planning).map(([term, weights]) => `    ${term}: [${weights.join(", ")}],\n`);
  const table = `{\n    // ${MOODS.join(", ")}\n${rows.join("")}  }`;
  const fields = `  hunting: { ${numbers.join(", ")} },\n  planning: ${table},\n  network: \`${network}\`,\n`;
  return `// biome-ignore format: generated\nexport const FITTED = {\n${fields}};\n`;
}

await main(async () => {
  const { seed, horse, keepNetwork, force, work, ...given } = cli.parse().opts();
  if (horse && !given.out) throw new InputError("--horse needs --out: phantom-learned's own weights are frozen");
  if (horse && keepNetwork) throw new InputError("--keep-network cannot go with --horse, which is only a network");
  const out = given.out ?? path.join(ROOT, "packages/hedgehog/fitted.ts");
  const expectFree = (): void => expectFreeOutputs([out], [], (file) => force || readText(file).startsWith(MARK));
  expectFree();
  for (const folder of [work, path.dirname(out)]) makeFolder(folder);
  const network = keepNetwork ? FITTED.network : await trainNetwork(SCHEDULE[horse ? "horse" : "hedgehog"], seed, work);
  const source = horse ? `export const LEARNED_WEIGHTS = \`${network}\`;\n` : await fitTheRest(network, seed, work);
  // The file may have appeared during the run.
  expectFree();
  const flag = horse ? " --horse" : keepNetwork ? " --keep-network" : "";
  replaceFile(out, `${MARK}${flag} --seed ${seed}\`.\n${source}`);
  say(`wrote ${out}`);
  return 0;
});
