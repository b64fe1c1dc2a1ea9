#!/usr/bin/env tsx
// Writes a small working problem from a template: an ordinary package, or a problem.ts.
import { randomUUID } from "node:crypto";
import { commandLine, defineCommand, main, say } from "@pursuit/interactors/cli";
import { InputError, quoted, renameWhenFree } from "@pursuit/interactors/files";
import { BUILT_IN_NAMES } from "@pursuit/interactors/import";
import { withDrafts } from "@pursuit/interactors/results";
import { ROOT } from "@pursuit/interactors/toolchain";
import { Option } from "commander";
import { fs, glob, path } from "zx";

const TEMPLATES = path.join(ROOT, "scripts/templates");
const MAX_NAME_LENGTH = 30;

const cli = defineCommand("new", "Write a small working problem into a new folder, to rewrite into your own.", [
  "product --package",
  "fox",
  "knapsack --input-output",
  "magic-square --output-only",
])
  .argument("<name>", "lower-case words joined by hyphens")
  .addOption(
    new Option("--package", "an ordinary problem in the Kattis format, with no TypeScript").conflicts([
      "inputOutput",
      "outputOnly",
    ]),
  )
  .option("--input-output", "a problem.ts whose program reads one input to its end, and whose output is scored")
  .addOption(new Option("--output-only", "a problem.ts whose program has no input").conflicts("inputOutput"));

function expectFreeName(name: string): void {
  if (!/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(name) || name.length > MAX_NAME_LENGTH) {
    const rule = `a name is up to ${MAX_NAME_LENGTH} lower-case letters, digits and hyphens, as in "magic-square"`;
    throw new InputError(`${rule}; got ${quoted(name)}`);
  }
  if (BUILT_IN_NAMES.includes(name)) throw new InputError(`the name ${name} is taken by a built-in problem`);
  if (fs.lstatSync(name, { throwIfNoEntry: false })) throw new InputError(`the name ${name} is taken by ./${name}`);
}

main(async () => {
  const name = cli.parse().args[0].replace(/^\.\/|\/$/g, "");
  const { package: isPackage, inputOutput, outputOnly } = cli.opts();
  expectFreeName(name);

  const kind = outputOnly ? "output_only" : inputOutput ? "input_output" : "interactive";
  const templates = (await glob(isPackage ? "package/**/*.txt" : `{common,${kind}}/*.txt`, { cwd: TEMPLATES })).sort();
  // A template's name ends with ".txt", so that no tool takes it for a source of Pursuit's own.
  const fileOf = (template: string): string => template.replace(/^\w+\/|\.txt$/g, "");

  // The folder appears whole, so that a failed attempt does not take the name.
  const draft = `.${name}.pursuit-draft`;
  withDrafts(name, draft, () => {
    for (const template of templates) {
      const text = fs.readFileSync(path.join(TEMPLATES, template), "utf8");
      fs.outputFileSync(
        path.join(draft, fileOf(template)),
        text.replaceAll("__NAME__", name).replace("__UUID__", randomUUID()),
      );
    }
    renameWhenFree(draft, name);
  });

  for (const template of templates) say(`created ${path.join(name, fileOf(template))}`);
  const [first, command] = isPackage ? ["statement/problem.en.tex", "verify"] : ["referee.ts", "judge"];
  say(`Rewrite ${name}/${first} first. It works as it is: ${commandLine([command, name])}`);
  return 0;
});
