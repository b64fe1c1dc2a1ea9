#!/usr/bin/env tsx
import { mergeResults, type Outputs } from "@pursuit/interactors/batch";
import { addOptions, defineCommand, main, printSummary, warn } from "@pursuit/interactors/cli";
import { OUTPUT_OPTIONS } from "@pursuit/interactors/formats";
import { batchPage } from "@pursuit/interactors/report";

const cli = defineCommand("merge", "Join the results of a batch's shards, or read one results file again.", [
  "part-1.jsonl part-2.jsonl --out all.jsonl",
  "results.jsonl --detail --relative --ranking-csv ranking.csv",
])
  .argument("<file...>", "results files written by batch --out")
  .option("--detail", "after the ranking, show every solution by group")
  .option("--json", "print the summary as JSON");
addOptions(cli, OUTPUT_OPTIONS, "force");

main(async () => {
  const files = cli.parse().args;
  const { json, detail, ...outputs } = cli.opts<Outputs & { json?: true; detail?: true }>();
  const result = await mergeResults(files, outputs, batchPage);
  for (const warning of result.warnings) warn(warning);
  if (json) console.log(JSON.stringify(result, null, 2));
  else printSummary(result, detail);
  return result.verdict === "AC" ? 0 : 1;
});
