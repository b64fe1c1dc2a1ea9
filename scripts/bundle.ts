#!/usr/bin/env tsx
import type { EntryOptions, JudgeFile } from "@pursuit/interactors/bundle";
import { deliver, entryFile, expectRoomFor, JUDGES, markAsCommonJs, problemFiles } from "@pursuit/interactors/bundle";
// Makes the single files that judges take: a problem's submissions and its interactor, or one program of your own.
import {
  commandLine,
  DIST,
  defineCommand,
  integer,
  judgeAndReport,
  main,
  printTable,
  repeatOnChange,
  say,
  warn,
} from "@pursuit/interactors/cli";
import { InputError, isFolder, parseChoice, printable, quoted } from "@pursuit/interactors/files";
import { BUILT_IN_NAMES, loadFolder, loadProblem } from "@pursuit/interactors/import";
import { fileSolution, type LoadedProblem } from "@pursuit/interactors/judge";
import { describeShortfall } from "@pursuit/interactors/toolchain";
import { path } from "zx";

const cli = defineCommand("bundle", "Write judge-ready files into dist/: a problem's, or one of your own program.", [
  "",
  "duck ./fox",
  "my.cpp",
  "my_solution.ts --judge codeforces",
  "my_duck.ts --problem duck --watch",
])
  .usage("[problem... | entry [options]]")
  .argument("[name...]", "built-in names or problems' folders (default: all built-in), or one .ts, .js, .cpp or .c")
  .option("--force", "replace files that Pursuit did not write")
  .optionsGroup("Options for an entry file:")
  .option("--judge <name>", `whose runtime and size limit to meet: ${Object.keys(JUDGES).join(", ")} (default: any)`)
  .option("--node <version>", "the judge's Node, if it is another", (text) => {
    if (/^(1[2-9]|[2-9]\d)(\.\d{1,2}){0,2}$/.test(text)) return text;
    throw new InputError(`--node must be a version from 12 on, such as 16.13, got ${quoted(text)}`);
  })
  .option("--max-size <KB>", "the judge's size limit, if it is another", integer("--max-size (KB)", 1, 1_000_000))
  .option("--minify", "make JavaScript small and unreadable, or drop the comments of C++ and C")
  .option("--out <file>", "the file to write (default: in dist/, under the entry's name)")
  .option("--problem <name>", "judge the result, under that judge's conditions")
  .option("--watch", "do it all again on every save");

const options = cli.opts<EntryOptions & { judge?: string; problem?: string; force?: true; watch?: true }>();
const dist = path.relative(".", DIST) || ".";

async function bundleProblems(names: readonly string[]): Promise<number> {
  const stray = cli.options.find((option) => option.long !== "--force" && option.attributeName() in options);
  if (stray) throw new InputError(`${stray.long} needs an entry file, as in: bundle my_solution.ts ${stray.flags}`);
  const problems = await Promise.all([...new Set(names)].map(loadFolder));
  const files = problems.flatMap((problem) => problemFiles(problem, dist));
  await expectRoomFor(files, options.force);

  const table = [["file", "size", "judge", "language", "result"]];
  const complaints: string[] = [];
  for (const file of files) {
    const { size = "", proof, doubt, failure } = await deliver(file, options.force);
    const result = doubt ? [proof, doubt].filter(Boolean).join(", but ") : `ready: ${proof}`;
    table.push([file.out, size, file.judge, file.language, failure ? "FAILED" : result]);
    if (failure) complaints.push("", `${file.out} was not written:`, ...failure.split("\n").map((line) => `  ${line}`));
  }
  markAsCommonJs(dist);
  printTable(table);
  const shortfall = await describeShortfall();
  if (shortfall) warn(shortfall, "note");
  for (const line of complaints) say(line);
  return complaints.length > 0 ? 1 : 0;
}

async function bundleEntry(file: JudgeFile, plain: boolean, problem?: LoadedProblem): Promise<number> {
  const { out, node } = file;
  const { size, proof, doubt, failure } = await deliver(file, options.force);
  if (failure) {
    console.error(printable(`${out} was not written:\n${failure}`));
    return 1;
  }
  if (options.out === undefined) markAsCommonJs(dist);
  say(`${out}: ${size}, ${doubt ?? proof}${problem ? "" : "; not judged (--problem does that)"}`);
  if (node && doubt) warn(`on Node ${node}, ${out} fails if it comes to such a call`);
  if (!problem) return 0;

  if (node && !process.env.PURSUIT_NODE) {
    const caveat = `whether Node ${node} has each method is not tried (PURSUIT_NODE does that)`;
    say(`Judged by Node ${process.versions.node}, with ${plain ? "its default" : "a raised"} stack: ${caveat}.`);
  }
  const solution = await fileSolution(problem, out, { plain });
  const rerun = node && plain ? commandLine(["bundle", ...process.argv.slice(2)]) : undefined;
  return judgeAndReport(problem, solution, { named: out, rerun });
}

main(async () => {
  const names = cli.parse().args;
  const entry = names.find((name) => !isFolder(name) && path.extname(name) !== "");
  if (entry === undefined) return bundleProblems(names.length > 0 ? names : BUILT_IN_NAMES);
  if (names.length > 1) throw new InputError("give one entry file alone; to judge it, add --problem <name>");

  const judge = JUDGES[parseChoice(options.judge ?? "any", "judge", Object.keys(JUDGES))];
  const file = entryFile(entry, dist, judge, options);
  const plain = !(file.node && judge.raisesStack);
  const problem = options.problem === undefined ? undefined : await loadProblem(options.problem);
  if (!options.watch) return bundleEntry(file, plain, problem);
  return repeatOnChange(async () => {
    const exitCode = await bundleEntry(file, plain, problem);
    // The cure may be a file that is not there yet.
    return [...(file.inputs ?? []), ...(exitCode === 0 ? [] : [path.dirname(entry)])];
  });
});
