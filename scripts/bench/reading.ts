// How fast a submission reads a million numbers through core, against the usual way of splitting all of the input.
import { runNode } from "@pursuit/interactors/bundle";
import { stage } from "@pursuit/interactors/cache";
import { createRandom } from "@pursuit/interactors/problem";
import { bundleSolver } from "@pursuit/interactors/toolchain";
import { printRatio, race } from "./_measure.ts";

const COUNT = 1_000_000;

const THROUGH_CORE = `import { readInt, runOnStdio } from "pursuit/core";
runOnStdio((function* () {
  let sum = 0;
  for (let index = 0; index < ${COUNT}; index++) sum += yield* readInt("a", 0, 1e9);
  yield String(sum);
})());`;

const BY_SPLITTING = `const words = require("fs").readFileSync(0, "utf8").split(/\\s+/);
let sum = 0;
for (let index = 0; index < ${COUNT}; index++) sum += Number(words[index]);
console.log(sum);`;

export async function run(): Promise<void> {
  const random = createRandom(1);
  const numbers = Array.from({ length: COUNT }, () => random.int(0, 1e9));
  const [input, expected] = [`${numbers.join(" ")}\n`, `${numbers.reduce((sum, number) => sum + number)}\n`];
  const summing = (script: string) => (): void => {
    if (runNode([script], input).stdout !== expected) throw new Error(`${script} got the sum wrong`);
  };
  const ours = await stage("core.js", (await bundleSolver(await stage("core.ts", THROUGH_CORE))).text);
  const times = await race(15, summing(ours), summing(await stage("split.js", BY_SPLITTING)));
  printRatio("a million numbers by readInt, against readFileSync().split", "at most 1.3", times, "ms");
}
