#!/usr/bin/env tsx
// Makes the single files that judges take: a problem's submissions and its interactor, or one program of your own.
// A file is written only once it has passed, and never over one that is somebody else's.
import {
  DIST,
  defineCommand,
  integer,
  judgeAndTell,
  main,
  printTable,
  say,
  showError,
  warn,
} from "@pursuit/interactors/cli";
import {
  count,
  expectFreeOutputs,
  InputError,
  isFolder,
  parseChoice,
  printable,
  readStart,
} from "@pursuit/interactors/files";
import { BUILT_IN_NAMES, loadFolder, loadProblem } from "@pursuit/interactors/formats";
import type { FolderProblem, LoadedProblem } from "@pursuit/interactors/judge";
import {
  bundleInteractor,
  casesOf,
  explain,
  fileSolution,
  playSuite,
  submissionBytes,
  wonExchange,
} from "@pursuit/interactors/judge";
import type { Submission } from "@pursuit/interactors/problem";
import { leanEnvironment } from "@pursuit/interactors/process";
import {
  BundleError,
  buildProgram,
  bundleScript,
  CompileError,
  inlineHeaders,
  isOurs,
  languageOf,
  MissingTool,
  newerCalls,
  OLDEST_NODE,
  removeIfOurs,
  stage,
  withDraft,
  writeOurs,
} from "@pursuit/interactors/toolchain";
import { $, fs, path, sleep } from "zx";

/** Where a judge does not publish a figure, the strictest known one stands in. */
const JUDGES: Readonly<Record<string, { node: string; maxKb: number }>> = {
  any: { node: OLDEST_NODE, maxKb: 64 },
  acmp: { node: "19", maxKb: 64 },
  baekjoon: { node: "16.13", maxKb: 512 },
  codeforces: { node: "15.8", maxKb: 64 },
  dmoj: { node: OLDEST_NODE, maxKb: 64 },
};

/** A judge's machine may be faster, so a file within this many time limits is written, though not called ready. */
const SLACK = 3;

/** How each runner calls an interactor, and the exit codes by which it hears a verdict. */
const CONVENTIONS = [
  { name: "testlib", words: ["--protocol=testlib", "in", "out", "ans"], accepts: [0, 7], rejects: [1, 2] },
  { name: "Kattis", words: ["--protocol=kattis", "in", "ans", "."], accepts: [42], rejects: [43] },
  { name: "oj", words: ["--protocol=oj", "in"], accepts: [0], rejects: [1] },
];

const cli = defineCommand("bundle", "Write judge-ready files into dist/: a problem's, or one of your own program.", [
  "",
  "duck ./fox",
  "my.cpp",
  "my_solution.ts --judge codeforces",
  "my_duck.ts --problem duck --watch",
])
  .usage("[problem... | entry [options]]")
  .argument(
    "[name...]",
    "built-in names or problems' folders (default: all built-in), or one .ts, .js, .cpp or .c file",
  )
  .option("--force", "replace files that Pursuit did not write")
  .optionsGroup("Options for an entry file:")
  .option("--judge <name>", `whose runtime and size limit to meet: ${Object.keys(JUDGES).join(", ")} (default: any)`)
  .option("--node <version>", "the judge's Node, if it is another", (text) => {
    if (/^(1[2-9]|[2-9]\d)(\.\d{1,2}){0,2}$/.test(text)) return text;
    throw new InputError(`--node must be a version from 12 on, such as 16.13, got ${JSON.stringify(text)}`);
  })
  .option("--max-size <KB>", "the judge's size limit, if it is another", integer("--max-size (KB)", 1, 1_000_000))
  .option("--minify", "make JavaScript small, and unreadable")
  .option("--out <file>", "the file to write (default: in dist/, under the entry's name)")
  .option("--problem <name>", "judge the result")
  .option("--watch", "do it all again on every save");

const options = cli.opts<
  {
    [Name in "judge" | "node" | "out" | "problem"]?: string;
  } & { [Name in "force" | "minify" | "watch"]?: true } & { maxSize?: number }
>();

const inDist = (...names: string[]): string => path.relative(".", path.join(DIST, ...names));
const sizeOf = (bytes: Buffer): string => `${(bytes.length / 1000).toFixed(1)} KB`;

/** A file must not be written, for the reason in the message. */
class Refusal extends CompileError {}

/** A file is written without being called ready, as when its compiler is missing. */
class Unproved extends MissingTool {}

/** What is to be said of a file for the oldest Node, if it seems to call on a later one. */
async function doubtAbout(script: Buffer, node: string): Promise<string | undefined> {
  const calls = await newerCalls(script.toString(), node);
  const names = calls.map(({ name }) => `${name}()`).join(", ");
  return calls.length > 0 ? `needs Node ${calls[0].since}, as ${node} lacks ${names}` : undefined;
}

/** Makes Node run the files in place under a "type": "module", unless dist/ also holds somebody else's. */
function markAsCommonJs(): void {
  const names = isFolder(DIST) ? fs.readdirSync(DIST).filter((name) => !/^(\.|interactors$)/.test(name)) : [];
  if (names.some((name) => name.endsWith(".js")) && names.every((name) => isOurs(inDist(name)))) {
    writeOurs(inDist("package.json"), Buffer.from('{ "type": "commonjs" }\n'));
  }
}

// A problem's files.

/** Plays a submission over the standard cases, as a real process. */
async function proveSubmission(problem: FolderProblem, { form, maxBytes }: Submission, bytes: Buffer): Promise<string> {
  if (bytes.length > maxBytes) throw new Refusal(`${bytes.length} bytes is over the limit of ${maxBytes}`);
  const solution = await fileSolution(problem, await stage(`${problem.name}.${form}`, bytes));
  const { timeMs } = problem.limits;
  const games = await playSuite(problem, solution, casesOf(problem), {
    limits: { ...problem.limits, timeMs: SLACK * timeMs },
  });
  const lost = games.find(({ game }) => game.verdict !== "AC");
  if (lost) throw new Refusal([`on the case ${lost.name}:`, ...explain(problem, lost.game)].join("\n"));
  const worst = problem.scoring ? "" : `, at most ${count(Math.max(...games.map(({ game }) => game.moves)), "move")}`;
  const slowest = Math.ceil(Math.max(...games.map(({ game }) => game.timeMs ?? 0)));
  if (slowest <= timeMs) return `AC on ${count(games.length, "case")}${worst}`;
  throw new Unproved(
    `it wins ${count(games.length, "case")}, but took ${slowest} ms here, over the limit of ${timeMs} ms`,
  );
}

/** Under each convention, an interactor must give a won game's replies and accept it, and must reject silence. */
async function proveInteractor(problem: FolderProblem, bytes: Buffer): Promise<string> {
  const won = await wonExchange(problem);
  if (!won) throw new Unproved("no solver has won a game to try it with");
  const script = await stage("interactor.js", bytes);
  return withDraft(async (cwd) => {
    for (const { name, words, accepts, rejects } of CONVENTIONS) {
      const isChecker = name === "testlib" && problem.kind !== "interactive";
      for (const [output, codes] of [
        [won.output, accepts],
        ["", won.silenceWins ? accepts : rejects],
      ] as const) {
        for (const [file, text] of Object.entries({ in: won.caseText, out: output, ans: "" }))
          fs.writeFileSync(path.join(cwd, file), text);
        const run = $({
          cwd,
          env: leanEnvironment(),
          nothrow: true,
          quiet: true,
          timeout: "20s",
        })`${process.execPath} ${script} ${words}`;
        run.stdin.on("error", () => {}).end(isChecker ? "" : output);
        const { exitCode, stdout, stderr } = await run;
        const spoke = isChecker || output === "" || stdout === won.replies;
        if (!spoke || !codes.includes(exitCode ?? -1))
          throw new Refusal(
            `under ${name} it disagrees with the referee, and exits with ${exitCode}\n${stderr}`.trim(),
          );
      }
    }
    return "agrees with the referee under each";
  });
}

async function bundleProblems(problems: readonly FolderProblem[]): Promise<number> {
  const wanted = problems.flatMap((problem) => [
    ...(problem.submissions ?? []).map((submission) => ({
      ...submission,
      out: inDist(`${problem.name}.${submission.form}`),
      make: () => submissionBytes(problem, submission),
      prove: (bytes: Buffer) => proveSubmission(problem, submission, bytes),
    })),
    {
      ...{ judge: CONVENTIONS.map(({ name }) => name).join(", "), language: "Node.js" },
      out: inDist("interactors", `${problem.name}.js`),
      make: () => bundleInteractor(problem),
      prove: (bytes: Buffer) => proveInteractor(problem, bytes),
    },
  ]);
  const made = new Map(wanted.map(({ out, make }) => [out, make()]));
  const isFree = new Map<string, boolean>();
  await Promise.allSettled(made.values());
  for (const [out, bytes] of made) isFree.set(out, options.force ?? isOurs(out, await bytes.catch(() => undefined)));
  expectFreeOutputs(
    wanted.map(({ out }) => out),
    [],
    (out) => isFree.get(out) === true,
  );

  const table = [["file", "size", "judge", "language", "result"]];
  const complaints: string[] = [];
  for (const { out, judge, language, prove } of wanted) {
    try {
      const bytes = (await made.get(out)) as Buffer;
      const doubt = out.endsWith(".js") && (await doubtAbout(bytes, OLDEST_NODE));
      const result = await prove(bytes).then(
        (proof) => (doubt ? `${proof}, but ${doubt}` : `ready: ${proof}`),
        (error) => (error instanceof MissingTool ? `not verified: ${error.message}` : Promise.reject(error)),
      );
      writeOurs(out, bytes, options.force);
      table.push([out, sizeOf(bytes), judge, language, result]);
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      removeIfOurs(out);
      table.push([out, "", judge, language, "FAILED"]);
      complaints.push("", `${out} was not written:`, ...error.message.split("\n").map((line) => `  ${line}`));
    }
  }
  markAsCommonJs();
  printTable(table);
  for (const line of complaints) say(line);
  return complaints.length > 0 ? 1 : 0;
}

// A program of your own.

/** Returns the exit code, and tells `onInputs` which files matter to the result. */
async function bundleEntry(
  entry: string,
  out: string,
  problem?: LoadedProblem,
  onInputs = (_: string[]): void => {},
): Promise<number> {
  const judge = JUDGES[options.judge ?? "any"];
  const { node = judge.node, maxSize = judge.maxKb, minify } = options;
  const isScript = /script$/.test(languageOf(entry) ?? "");
  const ofScript = async (): Promise<{ bytes: Buffer; inputs: string[] }> => {
    const { text, inputs } = await bundleScript(entry, node, { minify });
    return { bytes: Buffer.from(text), inputs };
  };
  /** Away from its headers, a source compiles only if none was missed. */
  const compiles = async (bytes: Buffer): Promise<string> =>
    buildProgram(await stage(path.basename(entry), bytes)).then(
      () => "compiles by itself",
      (error) => (error instanceof MissingTool ? `not compiled: ${error.message}` : Promise.reject(error)),
    );
  try {
    const { bytes, inputs } = isScript ? await ofScript() : inlineHeaders(entry);
    onInputs(inputs);
    expectFreeOutputs([out], inputs, () => options.force ?? isOurs(out, bytes));
    if (bytes.length > maxSize * 1000) {
      const advice = isScript && !minify ? "; --minify makes it smaller" : "";
      throw new Refusal(`${bytes.length} bytes is over the size limit of ${maxSize * 1000}${advice}`);
    }
    const doubt = isScript ? await doubtAbout(bytes, node) : undefined;
    const remark = doubt ?? (isScript ? `syntax and imports for Node ${node} and later` : await compiles(bytes));
    writeOurs(out, bytes, options.force);
    if (options.out === undefined) markAsCommonJs();
    say(`${out}: ${sizeOf(bytes)}, ${remark}${problem ? "" : "; not judged (--problem does that)"}`);
    if (doubt) warn(`on Node ${node}, ${out} fails if it comes to such a call`);
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    if (error instanceof BundleError) onInputs(error.files);
    if (path.resolve(out) !== path.resolve(entry)) removeIfOurs(out);
    console.error(printable(`${out} was not written:\n${error.message}`));
    return 1;
  }
  if (!problem) return 0;
  if (isScript && !process.env.PURSUIT_NODE)
    say(
      `Judged by Node ${process.versions.node}: whether Node ${node} has each method is not tried (PURSUIT_NODE does that).`,
    );
  return judgeAndTell({
    problem,
    solution: await fileSolution(problem, out),
    named: out,
    cases: casesOf(problem),
    limits: {},
  });
}

/** Never returns. Folders are watched, not files, because editors save by replacing a file and imports come and go. */
async function watchEntry(entry: string, out: string, problem?: LoadedProblem): Promise<never> {
  const watched = new Set<string>();
  let changed = (): void => {};

  function watchFolders(files: string[]): void {
    for (const folder of files.map((file) => path.dirname(file))) {
      if (watched.has(folder) || folder.includes("node_modules")) continue;
      watched.add(folder);
      fs.watch(folder, (_, name) => {
        const matters = /^[^.].*\.([cm]?[jt]s|json|[ch](pp|xx|\+\+|c|h)?|inc)$/i.test(name ?? "");
        if (matters && path.resolve(folder, name ?? "") !== path.resolve(out)) changed();
      }).on("error", () => watched.delete(folder));
    }
  }

  watchFolders([path.resolve(entry)]);
  for (;;) {
    const change = new Promise<void>((resolve) => (changed = resolve));
    await bundleEntry(entry, out, problem, watchFolders).catch(showError);
    say("Watching for changes; Ctrl-C stops.");
    await change;
    await sleep(100); // One save is often several events.
    say();
  }
}

main(async () => {
  const names = cli.parse().args;
  const entry = names.find((name) => !isFolder(name) && path.extname(name) !== "");
  if (entry === undefined) {
    const stray = cli.options.find((option) => option.long !== "--force" && option.attributeName() in options);
    if (stray) throw new InputError(`${stray.long} needs an entry file, as in: bundle my_solution.ts ${stray.flags}`);
    return bundleProblems(await Promise.all([...new Set(names.length > 0 ? names : BUILT_IN_NAMES)].map(loadFolder)));
  }

  if (names.length > 1) throw new InputError("give one entry file alone; to judge it, add --problem <name>");
  const isC = ["c", "cpp"].includes(languageOf(entry) ?? "");
  if (!isC && !/script$/.test(languageOf(entry) ?? ""))
    throw new InputError(`${JSON.stringify(entry)} is not TypeScript, JavaScript, C++ or C`);
  if (isC && (options.minify || options.node)) throw new InputError("--minify and --node are for JavaScript");
  readStart(entry, 1);
  parseChoice(options.judge ?? "any", "judge", Object.keys(JUDGES));
  const out = options.out ?? inDist(isC ? path.basename(entry) : `${path.parse(entry).name}.js`);
  const problem = options.problem === undefined ? undefined : await loadProblem(options.problem);
  return options.watch ? watchEntry(entry, out, problem) : bundleEntry(entry, out, problem);
});
