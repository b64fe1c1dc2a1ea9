#!/usr/bin/env tsx
import { commandLine, defineCommand, main, say } from "@pursuit/interactors/cli";
import { InputError, quoted } from "@pursuit/interactors/files";
import { BUILT_IN_NAMES } from "@pursuit/interactors/import";
import { withDrafts } from "@pursuit/interactors/results";
import { ROOT } from "@pursuit/interactors/toolchain";
import { Option } from "commander";
import { fs, glob, path } from "zx";

const TEMPLATES = path.join(ROOT, "scripts/templates");

const cli = defineCommand("new", "Write a small working problem into a new folder, to rewrite into your own.", [
  "fox",
  "knapsack --input-output",
  "magic-square --output-only",
])
  .argument("<name>", "lower-case words joined by hyphens")
  .option("--input-output", "the program reads one input to its end, and its output is scored")
  .addOption(new Option("--output-only", "the program has no input").conflicts("inputOutput"));

main(async () => {
  const name = cli.parse().args[0].replace(/^\.\/|\/$/g, "");
  const { inputOutput, outputOnly } = cli.opts();
  if (!/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(name) || name.length > 30) {
    const rule = 'a name is up to 30 lower-case letters, digits and hyphens, as in "magic-square"';
    throw new InputError(`${rule}; got ${quoted(name)}`);
  }
  if (BUILT_IN_NAMES.includes(name)) throw new InputError(`the name ${name} is taken by a built-in problem`);
  if (fs.lstatSync(name, { throwIfNoEntry: false })) throw new InputError(`the name ${name} is taken by ./${name}`);

  const kind = outputOnly ? "output_only" : inputOutput ? "input_output" : "interactive";
  const templates = (await glob(`{common,${kind}}/*.txt`, { cwd: TEMPLATES })).sort();
  const draft = `.${name}.pursuit-draft`;
  // The folder appears whole, so that a failed attempt does not take the name.
  withDrafts(name, draft, () => {
    for (const template of templates) {
      const text = fs.readFileSync(path.join(TEMPLATES, template), "utf8").replaceAll("__NAME__", name);
      fs.writeFileSync(path.join(draft, path.basename(template, ".txt")), text);
    }
    fs.renameSync(draft, name);
  });
  for (const template of templates) say(`created ${path.join(name, path.basename(template, ".txt"))}`);
  say(`Rewrite ${name}/referee.ts first. It works as it is: ${commandLine(["judge", name])}`);
  return 0;
});
