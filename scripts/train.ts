#!/usr/bin/env tsx
import {
  BASICS,
  build,
  encode,
  fitHunting,
  fitTidy,
  type Lesson,
  ROUNDS,
  SCHEDULE,
  TRIALS,
  teach,
} from "@pursuit/hedgehog/training";
import { DIST, defineCommand, integer, main, say, showProgress } from "@pursuit/interactors/cli";
import { InputError, makeFolder, replaceFile } from "@pursuit/interactors/files";
import { ROOT } from "@pursuit/interactors/toolchain";
import { path, which } from "zx";

/** What a trial and a round cost, in positions, so that one bar can show all three. */
const [TRIAL, ROUND] = [15, 18_000];

const cli = defineCommand("train", "Rebuild the hedgehog's weights. Run it again to go on after a stop.", [
  "",
  "--seed 2 --out other.ts",
  "--horse --seed 2 --out other_horse.ts",
])
  .option("--seed <n>", "the shipped weights come from 1", integer("--seed", 1, 1_000_000), 1)
  .option("--horse", "train a horse by self-play instead, as phantom-learned was")
  .option("--out <file>", "where to write the weights (default: over the hedgehog's)")
  .option("--work <folder>", "where finished lessons are kept", path.join(DIST, "training"));

type Advance = (more: number) => void;

function positionsIn(lessons: readonly Lesson[]): number {
  return lessons.reduce((sum, lesson) => sum + lesson.positions, 0);
}

async function withBar(total: number, work: (advance: Advance) => Promise<string>): Promise<string> {
  const progress = showProgress("steps");
  // What an earlier run left is counted in the first seconds, and would spoil the estimate of the time left.
  const from = performance.now() + 5000;
  let done = 0;
  return work((more) => {
    done += more;
    if (performance.now() > from) progress.update(done, total);
  }).finally(progress.stop);
}

function trainHorse(program: string, seed: number): Promise<string> {
  return withBar(positionsIn(SCHEDULE.horse), async (advance) => {
    const network = encode(await teach(program, { lessons: SCHEDULE.horse, seed }, advance));
    return `export const LEARNED_WEIGHTS = \`${network}\`;\n`;
  });
}

/** The network takes one core, and the play against other horses the second. */
function trainHedgehog(program: string, seed: number, work: string): Promise<string> {
  const total = positionsIn([...BASICS, ...SCHEDULE.hedgehog]) + TRIAL * TRIALS + ROUND * ROUNDS;
  return withBar(total, async (advance) => {
    const [early, tidy] = [
      teach(program, { lessons: BASICS, seed }, advance),
      build("tidy", work).then((tidier) => fitTidy(tidier, seed + 1, TRIALS, 30, (more) => advance(TRIAL * more))),
    ];
    const [network, hunting] = await Promise.all([
      early.then(() => teach(program, { lessons: SCHEDULE.hedgehog, seed }, advance)).then(encode),
      // The hunt seldom calls on the network, so it need not wait for the last lesson.
      Promise.all([early.then(encode), tidy]).then(([network, tidy]) =>
        fitHunting({ network, tidy }, { seed, rounds: ROUNDS, board: "30x30" }, work, (more) => advance(ROUND * more)),
      ),
    ]);
    const numbers = Object.entries(hunting).map(([name, value]) => `\n    ${name}: ${value},`);
    const rows = (await tidy).join(", ").replace(/(\S+ ?){1,12}/g, (row) => `\n    ${row.trim()}`);
    const fields = `  hunting: {${numbers.join("")}\n  },\n  tidy: [${rows},\n  ],\n  network: \`${network}\`,\n`;
    return `// biome-ignore format: generated\nexport const FITTED = {\n${fields}};\n`;
  });
}

await main(async () => {
  const { seed, horse, work, ...given } = cli.parse().opts();
  if (horse && !given.out) throw new InputError("--horse needs --out: phantom-learned's own weights are frozen");
  if (!which.sync("g++", { nothrow: true })) throw new InputError("training needs g++, version 12 or later");
  const out = given.out ?? path.join(ROOT, "packages/hedgehog/fitted.ts");
  for (const folder of [work, path.dirname(out)]) makeFolder(folder);
  const program = await build("lesson", work);
  const source = await (horse ? trainHorse(program, seed) : trainHedgehog(program, seed, work));
  replaceFile(out, `// Written by \`pnpm train${horse ? " --horse" : ""} --seed ${seed}\`.\n${source}`);
  say(`wrote ${out}`);
  return 0;
});
