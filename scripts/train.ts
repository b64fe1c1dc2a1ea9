#!/usr/bin/env tsx
import { FITTED } from "@pursuit/hedgehog";
import { DIST, defineCommand, integer, main, say, showProgress } from "@pursuit/interactors/cli";
import { expectFreeOutputs, InputError, makeFolder, readText, replaceFile } from "@pursuit/interactors/files";
import { ROOT } from "@pursuit/interactors/toolchain";
import { path, which } from "zx";
import type { Run } from "./training/descent.ts";
import { encode } from "./training/encode.ts";
import { fitHunting, fitPlanner, ROUNDS } from "./training/fits.ts";
import { type Lesson, SCHEDULE } from "./training/schedule.ts";
import { build, teach } from "./training/trainer.ts";

const MARK = "// Written by `pnpm train";

const cli = defineCommand("train", "Rebuild the hedgehog's weights. Run it again to go on after a stop.", [
  "",
  "--keep-network --seed 2 --out other.ts",
  "--horse --seed 2 --out other_horse.ts",
])
  .option("--seed <n>", "the shipped weights come from 1", integer("--seed", 1, 1_000_000), 1)
  .option("--keep-network", "fit all but the network, which needs no g++")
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

/** Named numbers as one line of source. */
function line(numbers: object): string {
  const fields = Object.entries(numbers).map(([name, number]) => `${name}: ${number}`);
  return `{ ${fields.join(", ")} }`;
}

/** Named rows of named numbers as source. */
function table(rows: Record<string, object>): string {
  const lines = Object.entries(rows).map(([name, numbers]) => `    ${name}: ${line(numbers)},\n`);
  return `{\n${lines.join("")}  }`;
}

async function fitTheRest(network: string, seed: number, folder: string): Promise<string> {
  const stage = <Result>(name: keyof typeof ROUNDS, fit: (run: Run) => Promise<Result>): Promise<Result> =>
    withBar(`rounds for the ${name}`, ROUNDS[name], (onProgress) =>
      fit({ seed, rounds: ROUNDS[name], folder, onProgress }),
    );
  const { priors, value } = await stage("planner", (run) => fitPlanner(network, run));
  const hunting = await stage("hunting", (run) => fitHunting({ network, priors, value }, run));
  const fields = [
    `priors: ${table(priors)}`,
    `value: ${table(value)}`,
    `hunting: ${line(hunting)}`,
    `network: \`${network}\``,
  ];
  return `// biome-ignore format: generated\nexport const FITTED = {\n${fields.map((field) => `  ${field},\n`).join("")}};\n`;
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
