#!/usr/bin/env zx
// Runs greedy.py with each power given as an argument, and prints the mean scores.
import { runBatch } from "pursuit";
import { argv, cd, echo } from "zx";

cd(import.meta.dirname);
const powers = argv._.length > 0 ? argv._ : [0, 0.5, 1, 2];

const { ranking, overall } = await runBatch({
  problem: "in",
  solutions: powers.map((power) => `greedy.py ${power}`),
  checker: "vis.py",
  protocol: "atcoder",
  scoring: "higher",
});

for (const [slot, { score }] of overall.results.entries()) {
  echo`power ${powers[slot]}: ${score?.mean.toFixed(1) ?? "no test was accepted"}`;
}
echo`best: ${ranking[0].solution}`;
