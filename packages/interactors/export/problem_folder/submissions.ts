// The labelled solutions that a problem.ts exports.
import { basename, extname, join, relative, resolve } from "node:path";
import { bundleParts } from "../../bundle/mod.ts";
import { InputError, quoted } from "../../files/mod.ts";
import type { FolderProblem } from "../../import/mod.ts";
import type { Packaging, Verdict } from "../../problem/mod.ts";
import { bundleSolver, sourceIn } from "../../toolchain/mod.ts";
import type { Plan } from "./plan.ts";
import { readSource } from "./referee.ts";

export interface LabelledFile {
  readonly file: string;
  readonly text: string;
  /** What some test gives it, or "AC" if none rejects it. */
  readonly verdict: Verdict;
}

/** Some judges take a file's name for a module's. */
const identifier = (name: string): string => name.replace(/[^A-Za-z\d]+/g, "_").replace(/^_|_$/g, "") || "program";

async function accepted({ folder, name }: FolderProblem, source: string): Promise<LabelledFile> {
  const path = sourceIn(folder, source);
  const extension = extname(path);
  const stem = identifier(basename(path, extension).replace(/^main$/, name));
  if (extension === ".ts") return { file: `${stem}.js`, text: (await bundleSolver(path)).text, verdict: "AC" };
  return { file: stem + extension, text: readSource(path), verdict: "AC" };
}

function withMistakes(
  { folder }: FolderProblem,
  { source, edits }: NonNullable<Packaging["mistakes"]>,
): LabelledFile[] {
  const correct = readSource(resolve(folder, source));
  return Object.entries(edits).map(([name, [verdict, from, to]]) => {
    const pieces = correct.split(from);
    if (pieces.length === 2) return { file: identifier(name) + extname(source), text: pieces.join(to), verdict };
    const place = relative(".", join(folder, "export.ts"));
    throw new InputError(`${place}: ${name}: ${source} must hold ${quoted(from)} exactly once`);
  });
}

async function bundledStrategy(
  problem: FolderProblem,
  name: string,
  verdict: Verdict,
  code: string,
): Promise<LabelledFile> {
  const text = await bundleParts(problem, `import { runOnStdio } from "@pursuit/core";\n${code}`);
  return { file: `${identifier(name)}.js`, text, verdict };
}

/** What export.ts names, or else the problem's own submissions, solver and wrong solutions. */
export async function submissionsOf({ problem, packaging, limits, scored, warnings }: Plan): Promise<LabelledFile[]> {
  const own = problem.submissions?.filter(({ form }) => form !== "txt").map(({ source }) => source);
  const sources = [...new Set(packaging.accepted ?? own)];
  // Not every judge has Node, so JavaScript is exported only if it sets the best score, or there is nothing else.
  const portable = sources.filter((source) => !/\.[jt]s$/.test(source));
  const chosen = scored || portable.length === 0 ? sources : portable;
  const all = await Promise.all(chosen.map((source) => accepted(problem, source)));
  if (all.length === 0 && problem.solver) {
    const solver = JSON.stringify(resolve(problem.folder, problem.solver));
    all.push(await bundledStrategy(problem, "solver", "AC", `import { solve } from ${solver};\nrunOnStdio(solve());`));
  }
  if (packaging.mistakes) all.push(...withMistakes(problem, packaging.mistakes));
  for (const [name, { verdict }] of Object.entries((!packaging.mistakes && problem.wrong) || {}))
    all.push(
      await bundledStrategy(problem, name, verdict, `runOnStdio(problem.wrong[${JSON.stringify(name)}].solve());`),
    );
  if (problem.sparesRuntime && !packaging.limits)
    warnings.push(
      `a judge counts the runtime's own memory in the ${limits.memoryMb} MB; export.ts can set other limits`,
    );
  return withDistinctNames(all);
}

function withDistinctNames(all: readonly LabelledFile[]): LabelledFile[] {
  return all.map((one, index) =>
    all.findIndex(({ file }) => file === one.file) < index ? { ...one, file: `n${index}_${one.file}` } : one,
  );
}

/** Only the solutions that export.ts names. */
export async function namedSubmissions(problem: FolderProblem, packaging: Packaging): Promise<LabelledFile[]> {
  const right = await Promise.all([...new Set(packaging.accepted)].map((source) => accepted(problem, source)));
  return withDistinctNames([...right, ...(packaging.mistakes ? withMistakes(problem, packaging.mistakes) : [])]);
}
