#!/usr/bin/env tsx
import { join } from "node:path";
import { addSeed, defineCommand, FOLDER_HELP, main, say } from "@pursuit/interactors/cli";
import { count, expectFreeOutputs, isFile, readText, replaceFile } from "@pursuit/interactors/files";
import { loadFolder } from "@pursuit/interactors/formats";
import { casesOf, ourMoves } from "@pursuit/interactors/judge";

const cli = defineCommand("cases", "Write a problem's standard cases as files, for other runners.", [
  "duck",
  "hedgehog --seed 7 --out data/secret",
])
  .argument("<problem>", FOLDER_HELP)
  .option("--out <folder>", "where to write them (default: cases/<problem>)")
  .option("--force", "replace files that differ");
addSeed(cli);

main(async () => {
  const problem = await loadFolder(cli.parse().args[0]);
  const { seed, force, out = join("cases", problem.name) } = cli.opts<{ seed: number; force?: true; out?: string }>();
  const cases = casesOf(problem, seed);
  const files = new Map<string, string>();
  for (const [name, gameCase] of cases) {
    files.set(join(out, `${name}.in`), `${problem.formatCase(gameCase)}\n`);
    // Runners insist on an answer file; only a scored problem has something to put there.
    files.set(join(out, `${name}.ans`), problem.points ? `${await ourMoves(problem, gameCase)}\n` : "");
  }
  expectFreeOutputs(
    [...files.keys()],
    [],
    (path) => force === true || (isFile(path) && readText(path) === files.get(path)),
  );
  for (const [path, text] of files) replaceFile(path, text);
  say(`wrote ${count(cases.size, "case")} to ${out}`);
  return 0;
});
