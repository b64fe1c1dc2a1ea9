#!/usr/bin/env tsx
// Makes the single files that judges take: the solvers' submissions and their interactors, or one program of your own.
import {
  type BundleCheck,
  type EntryOptions,
  entryFile,
  expectRoomFor,
  JUDGES,
  type JudgeFile,
  type ListedFile,
  markAsCommonJs,
  problemFiles,
  removeStaleBundle,
  solverFile,
  tryBundle,
} from "@pursuit/interactors/bundle";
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
import { writeOurs } from "@pursuit/interactors/results";
import { CompileError, describeShortfall, ROOT } from "@pursuit/interactors/toolchain";
import { glob, path } from "zx";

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

/** The build of one file: bundle it, try it under its judge's conditions, and only then write it. */
async function build(file: JudgeFile): Promise<BundleCheck & { size?: string; failure?: string }> {
  try {
    const bytes = await file.bundle();
    const check = await tryBundle(file, bytes, options.force);
    writeOurs(file.out, bytes, options.force);
    return { ...check, size: `${(bytes.length / 1000).toFixed(1)} KB` };
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    removeStaleBundle(file);
    return { failure: error.message };
  }
}

function settleModuleType(): void {
  const note = markAsCommonJs(dist);
  if (note) warn(note, "note");
}

/** Every package with a main.ts is a solver. The problem that submits it names its judge, and has the cases to try. */
async function filesOfEverySolver(): Promise<ListedFile[]> {
  const problems = await Promise.all(BUILT_IN_NAMES.map(loadFolder));
  const submitted = problems.flatMap(({ submissions = [] }) => submissions.map(({ source }) => source));
  const solvers = (await glob("packages/*/main.ts", { cwd: ROOT })).sort().map((entry) => path.join(ROOT, entry));
  return [
    ...problems.flatMap((problem) => problemFiles(problem, dist)),
    ...solvers.filter((solver) => !submitted.includes(solver)).map((solver) => solverFile(solver, dist)),
  ];
}

async function filesOfProblems(names: readonly string[]): Promise<ListedFile[]> {
  const problems = await Promise.all([...new Set(names)].map(loadFolder));
  return problems.flatMap((problem) => problemFiles(problem, dist));
}

async function bundleProblems(names: readonly string[]): Promise<number> {
  const stray = cli.options.find((option) => option.long !== "--force" && option.attributeName() in options);
  if (stray) throw new InputError(`${stray.long} needs an entry file, as in: bundle my_solution.ts ${stray.flags}`);
  const files = names.length > 0 ? await filesOfProblems(names) : await filesOfEverySolver();
  await expectRoomFor(files, options.force);

  const table = [["file", "size", "judge", "language", "result"]];
  const failures: string[] = [];
  for (const file of files) {
    const { size = "", shown, doubt, failure } = await build(file);
    const result = doubt ? [shown, doubt].filter(Boolean).join(", but ") : `ready: ${shown}`;
    table.push([file.out, size, file.judge, file.language, failure ? "FAILED" : result]);
    if (failure) failures.push("", `${file.out} was not written:`, ...failure.split("\n").map((line) => `  ${line}`));
  }
  settleModuleType();

  printTable(table);
  const shortfall = await describeShortfall();
  if (shortfall) warn(shortfall, "note");
  for (const line of failures) say(line);
  return failures.length > 0 ? 1 : 0;
}

/** With `plain`, the result is judged as on a judge that has none of the user's libraries and Node's default stack. */
async function bundleEntry(file: JudgeFile, plain: boolean, problem?: LoadedProblem): Promise<number> {
  const { out, node } = file;
  const { size, shown, doubt, failure } = await build(file);
  if (failure) {
    console.error(printable(`${out} was not written:\n${failure}`));
    return 1;
  }
  if (options.out === undefined) settleModuleType();
  say(`${out}: ${size}, ${doubt ?? shown}${problem ? "" : "; not judged (--problem does that)"}`);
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
  if (entry === undefined) return bundleProblems(names);
  if (names.length > 1) throw new InputError("give one entry file alone; to judge it, add --problem <name>");

  const judge = JUDGES[parseChoice(options.judge ?? "any", "judge", Object.keys(JUDGES))];
  const file = entryFile(entry, dist, judge, options);
  const plain = !(file.node && judge.raisesStack);
  const problem = options.problem === undefined ? undefined : await loadProblem(options.problem);
  if (!options.watch) return bundleEntry(file, plain, problem);
  return repeatOnChange(async () => {
    const exitCode = await bundleEntry(file, plain, problem);
    // A failure may be fixed by a new file, so the entry's whole folder is watched then.
    return [...(file.inputs ?? []), ...(exitCode === 0 ? [] : [path.dirname(entry)])];
  });
});
