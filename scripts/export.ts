#!/usr/bin/env tsx
// Writes any problem as a package for a contest system, or as a handout for students.
import { defineCommand, main, PROBLEM_HELP, parse, say, showProgress, warn } from "@pursuit/interactors/cli";
import { FORMATS, loadWholePackage, savePackage, writePackage } from "@pursuit/interactors/export";
import { count, holds, InputError, parseChoice, quoted } from "@pursuit/interactors/files";
import { fs, path } from "zx";

const cli = defineCommand("export", "Write a problem as a whole package, for a contest system or for students.", [
  "./sum --format domjudge --out sum.zip",
  "polygon-package.zip --format kattis-2025 --out contest/sum",
  "homework/sum --format students --out handout",
  "hedgehog --format kattis-2025 --pass-fail --out contest/hedgehog",
])
  .argument("<problem>", PROBLEM_HELP)
  .requiredOption("--format <name>", FORMATS.join(", "))
  .requiredOption("--out <path>", "the folder to write, or a zip if it ends in .zip")
  .option("--pass-fail", "give no score, and accept only a solution that passes every test")
  .option("--force", "replace an earlier export, unless it was edited");

main(async () => {
  const { args, options } = await parse<{ format: string; out: string; passFail?: true }>(
    cli,
    "seed",
    "Limits",
    "Rights",
    "Package",
  );
  const [place] = args;
  const { out, force = false } = options;
  const format = parseChoice(options.format, "format", FORMATS);
  const forStudents = format === "students";

  const progress = showProgress("tests");
  const loading = loadWholePackage(place, { ...options, forStudents, onGenerating: progress.update });
  const problem = await loading.finally(progress.stop);
  // The next reading of a folder of tests would take the exported tests for its own.
  const isZip = /\.zip$/i.test(out);
  if (problem.format === "tests" && !isZip && holds(problem.folder, out))
    throw new InputError(`${quoted(out)} lies inside the folder of tests: write it elsewhere, or as a zip`);
  if (fs.existsSync(out) && fs.existsSync(place) && fs.realpathSync(out) === fs.realpathSync(place))
    throw new InputError(`${quoted(out)} is the problem itself: write the export elsewhere`);

  const { files, warnings, solutions } = await writePackage(problem, format);
  warnings.push(...(await savePackage(files, out, force)));
  if (format.startsWith("kattis") && !/^[a-z\d]+$/.test(path.basename(path.resolve(out), ".zip")))
    warnings.push("Kattis's tools want a package's name to be only a-z and 0-9");
  for (const warning of warnings) warn(warning);

  const { samples, tests, practiceTests = [] } = problem;
  const held = [
    count(samples.length, "sample"),
    count(forStudents ? practiceTests.length : tests.length - samples.length, "test"),
    count(solutions.length, "submission"),
  ];
  say(`wrote ${out}: ${held.join(", ")}`);
  return 0;
});
