#!/usr/bin/env tsx
import { isRejection, mergeResults } from "@pursuit/interactors/batch";
import { defineCommand, main, parse, printJson, printSummary, warn } from "@pursuit/interactors/cli";
import { batchPage } from "@pursuit/interactors/report";

const cli = defineCommand("merge", "Join the results of a batch's shards, or read one results file again.", [
  "part-1.jsonl part-2.jsonl --out all.jsonl",
  "results.jsonl --detail --relative --ranking-csv ranking.csv",
])
  .argument("<file...>", "results files written by batch --out")
  .option("--detail", "after the ranking, show every solution by group, and each changed test")
  .option("--json", "print the summary as JSON");

main(async () => {
  const { args: files, options } = await parse<{ detail?: true }>(cli, "Outputs", "force");
  const result = await mergeResults(files, options, batchPage);
  for (const warning of result.warnings) warn(warning);
  if (options.json) printJson(result);
  else printSummary(result, options.detail);
  return isRejection(result.verdict) ? 1 : 0;
});
