#!/usr/bin/env tsx
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  type CommandOptions,
  defineCommand,
  main,
  PROBLEM_HELP,
  parse,
  say,
  showProgress,
  warn,
} from "@pursuit/interactors/cli";
import { count, InputError, onFile } from "@pursuit/interactors/files";
import { findFolder, loadFolder, loadTests } from "@pursuit/interactors/import";
import { OURS, runSuite } from "@pursuit/interactors/judge";
import { type Files, saveFolder } from "@pursuit/interactors/results";

const cli = defineCommand(
  "cases",
  "Write a problem's cases or a package's tests as files, generating them if need be.",
  ["duck", "hedgehog --seed 7 --out data/secret", "./package --out tests"],
)
  .argument("<problem>", PROBLEM_HELP)
  .option("--out <folder>", "where to write them (default: cases/<problem>)")
  .option("--force", "replace cases that it wrote earlier, unless they were edited");

interface Written {
  readonly name: string;
  readonly files: Files;
  /** How much there is, as in "12 tests". */
  readonly amount: string;
}

async function casesOfFolder(place: string, { seed, reference }: CommandOptions): Promise<Written> {
  const problem = await loadFolder(place);
  if (reference !== undefined)
    throw new InputError(`${problem.name} has its own referee and cases, so it takes no --reference`);
  const cases = problem.cases(seed);
  const files: Files = {};
  const ours = problem.points ? await runSuite(problem, await problem.builtIns[OURS](), cases) : [];
  for (const [index, [name, gameCase]] of [...cases].entries()) {
    files[`${name}.in`] = `${problem.formatCase(gameCase)}\n`;
    // Runners insist on an answer file; only a scored problem has something to put there.
    files[`${name}.ans`] = problem.points ? `${ours[index].game.moves}\n` : "";
  }
  return { name: problem.name, files, amount: count(cases.size, "case") };
}

async function testsOfPackage(place: string, options: CommandOptions): Promise<Written> {
  if (options.seed !== undefined) throw new InputError("a package's tests are fixed, so it takes no --seed");
  const progress = showProgress("tests");
  const loading = loadTests(place, { ...options, onGenerating: progress.update });
  const { name, tests, warnings } = await loading.finally(progress.stop);
  for (const warning of warnings) warn(warning);
  const files: Files = {};
  // A file is read only when it is written, as all the tests together may not fit into memory.
  const lazily = (path: string) => (): Buffer => onFile("read", path, () => readFileSync(path));
  for (const { name: test, input, answer } of tests) {
    files[`${test}.in`] = input === undefined ? "" : lazily(input);
    if (answer !== undefined) files[`${test}.ans`] = lazily(answer);
  }
  return { name, files, amount: count(tests.length, "test") };
}

main(async () => {
  const { args, options } = await parse(cli, "seed", "jobs", "reference", "limits.refereeMs", "Rights");
  const [place] = args;
  const isPackage = findFolder(place) === undefined && existsSync(place);
  const { name, files, amount } = await (isPackage ? testsOfPackage : casesOfFolder)(place, options);
  const { force, out = join("cases", name) } = options;
  saveFolder("cases", files, out, force);
  say(`wrote ${amount} to ${out}`);
  return 0;
});
