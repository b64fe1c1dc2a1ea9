#!/usr/bin/env tsx
import { defineCommand, FOLDER_HELP, main, parse, say, warn } from "@pursuit/interactors/cli";
import { contentsOf, savePackage, WRITERS } from "@pursuit/interactors/export";
import { count, parseChoice } from "@pursuit/interactors/files";
import { loadFolder } from "@pursuit/interactors/import";
import { path } from "zx";

const FORMATS = Object.keys(WRITERS);

const cli = defineCommand("export", "Write a problem as a whole package, for a contest system or for students.", [
  "duck --format domjudge --out duck.zip",
  "hedgehog --format kattis-2025 --pass-fail --out contest/hedgehog",
  "./fox --format students --out handout",
])
  .argument("<problem>", FOLDER_HELP)
  .requiredOption("--format <name>", FORMATS.join(", "))
  .requiredOption("--out <path>", "the folder to write, or a zip if it ends in .zip")
  .option("--pass-fail", "accept every game within the rules, and give no score")
  .option("--force", "replace an earlier export, unless it was edited");

main(async () => {
  const { args, options } = await parse<{ format: string; out: string; passFail?: true }>(cli, "seed");
  const problem = await loadFolder(args[0]);
  const { out, seed = 1, force = false } = options;
  const format = parseChoice(options.format, "format", FORMATS);

  const contents = await contentsOf(problem, { ...options, seed, forStudents: format === "students" });
  const warnings = [...contents.warnings, ...(await savePackage(WRITERS[format](contents), out, force))];
  if (format.startsWith("kattis") && !/^[a-z\d]+$/.test(path.basename(path.resolve(out), ".zip")))
    warnings.push("Kattis's tools want a package's name to be only a-z and 0-9");
  if (format === "kattis-2025" && contents.scored) warnings.push("BAPCtools refuses scoring; for it, add --pass-fail");
  const { samples, tests, submissions, limits } = contents;
  if (format === "kattis" && limits.memoryMb < 1024 && submissions.some(({ file }) => file.endsWith(".js")))
    warnings.push("problemtools cannot start a JavaScript submission under a memory limit below 1024 MB");
  for (const warning of warnings) warn(warning);
  const held = [count(samples.length, "sample"), count(tests.length, "test"), count(submissions.length, "submission")];
  say(`wrote ${out}: ${held.join(", ")}`);
  return 0;
});
