#!/usr/bin/env tsx
import { join } from "node:path";
import { defineCommand, FOLDER_HELP, main, parse, say } from "@pursuit/interactors/cli";
import { count } from "@pursuit/interactors/files";
import { loadFolder } from "@pursuit/interactors/import";
import { OURS, runSuite } from "@pursuit/interactors/judge";
import { saveFolder } from "@pursuit/interactors/results";

const cli = defineCommand("cases", "Write a problem's standard cases as files, for other runners.", [
  "duck",
  "hedgehog --seed 7 --out data/secret",
])
  .argument("<problem>", FOLDER_HELP)
  .option("--out <folder>", "where to write them (default: cases/<problem>)")
  .option("--force", "replace cases that it wrote earlier, unless they were edited");

main(async () => {
  const { args, options } = await parse(cli, "seed");
  const problem = await loadFolder(args[0]);
  const { seed, force, out = join("cases", problem.name) } = options;
  const cases = problem.cases(seed);
  const files: Record<string, string> = {};
  const ours = problem.points ? await runSuite(problem, await problem.builtIns[OURS](), cases) : [];
  for (const [index, [name, gameCase]] of [...cases].entries()) {
    files[`${name}.in`] = `${problem.formatCase(gameCase)}\n`;
    // Runners insist on an answer file; only a scored problem has something to put there.
    files[`${name}.ans`] = problem.points ? `${ours[index].game.moves}\n` : "";
  }
  saveFolder("cases", files, out, force);
  say(`wrote ${count(cases.size, "case")} to ${out}`);
  return 0;
});
