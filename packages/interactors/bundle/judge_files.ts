// The single files that judges take: how each is made, and what it must meet.
import { basename, join, parse } from "node:path";
import { fileURLToPath } from "node:url";
import { stage } from "../cache/mod.ts";
import { InputError, quoted, readStart } from "../files/mod.ts";
import type { FolderProblem } from "../import/mod.ts";
import type { Submission } from "../problem/mod.ts";
import {
  buildProgram,
  bundleScript,
  bundleSolver,
  inlineHeaders,
  languageOf,
  OLDEST_NODE,
  withoutComments,
} from "../toolchain/mod.ts";
import { bundleParts } from "./problem_parts.ts";
import { CONVENTIONS, proveInteractor, proveSubmission, runNode } from "./verify_bundle.ts";

export interface Conditions {
  readonly node: string;
  readonly maxBytes: number;
  /** It is known to give Node a stack as large as the memory limit. */
  readonly raisesStack?: boolean;
}

/** Where a judge does not publish a figure, the strictest known one stands in. */
export const JUDGES: Readonly<Record<string, Conditions>> = {
  any: { node: OLDEST_NODE, maxBytes: 64_000 },
  acmp: { node: "19", maxBytes: 64_000 },
  atcoder: { node: "22.19", maxBytes: 512 * 1024, raisesStack: true },
  baekjoon: { node: "16.13", maxBytes: 512_000 },
  codeforces: { node: "15.8", maxBytes: 64_000 },
  dmoj: { node: OLDEST_NODE, maxBytes: 64_000 },
};

export interface JudgeFile {
  readonly out: string;
  readonly maxBytes: number;
  /** For a script, the Node that it must run on. */
  readonly node?: string;
  /** What it must not replace. `make` adds the files that it reads, even if it then fails. */
  readonly inputs?: Set<string>;
  /** What to add when it is too large. */
  readonly advice?: string;
  make(): Promise<Buffer>;
  prove(bytes: Buffer): Promise<string>;
}

export async function bundleInteractor(problem: FolderProblem): Promise<Buffer> {
  const standalone = JSON.stringify(fileURLToPath(new URL("standalone.ts", import.meta.url)));
  const code = `import { runStandalone } from ${standalone};\nrunStandalone(problem, process.argv.slice(2));`;
  return Buffer.from(await bundleParts(problem, code));
}

export async function submissionBytes({ form, source }: Submission): Promise<Buffer> {
  if (form === "cpp") return inlineHeaders(source).bytes;
  const { text } = await bundleSolver(source);
  return Buffer.from(form === "js" ? text : runNode([await stage("main.js", text)], "").stdout);
}

/** A problem's submissions and its interactor. */
export function problemFiles(
  problem: FolderProblem,
  dist: string,
): (JudgeFile & { judge: string; language: string })[] {
  const submissions = (problem.submissions ?? []).map((submission) => ({
    ...submission,
    out: join(dist, `${problem.name}.${submission.form}`),
    node: submission.form === "js" ? OLDEST_NODE : undefined,
    make: () => submissionBytes(submission),
    prove: (bytes: Buffer) => proveSubmission(problem, `${problem.name}.${submission.form}`, bytes),
  }));
  const interactor = {
    judge: CONVENTIONS.map(({ name }) => name).join(", "),
    language: "Node.js",
    out: join(dist, "interactors", `${problem.name}.js`),
    node: OLDEST_NODE,
    maxBytes: Number.POSITIVE_INFINITY,
    make: () => bundleInteractor(problem),
    prove: (bytes: Buffer) => proveInteractor(problem, bytes),
  };
  return [...submissions, interactor];
}

/** What a user sets over a judge's conditions. */
export interface EntryOptions {
  readonly out?: string;
  readonly node?: string;
  /** In KB. */
  readonly maxSize?: number;
  readonly minify?: boolean;
}

/** A user's own program. Throws an `InputError` if it is not one that can be bundled so. */
export function entryFile(entry: string, dist: string, judge: Conditions, options: EntryOptions): JudgeFile {
  const { out, minify, node = judge.node, maxSize } = options;
  const language = languageOf(entry) ?? "";
  const isC = ["c", "cpp"].includes(language);
  if (!isC && !["javascript", "typescript"].includes(language))
    throw new InputError(`${quoted(entry)} is not TypeScript, JavaScript, C++ or C`);
  if (isC && options.node) throw new InputError("--node is for JavaScript");
  readStart(entry, 1);
  const maxBytes = maxSize === undefined ? judge.maxBytes : maxSize * 1000;
  const inputs = new Set([entry]);
  const note = (path: string): boolean => inputs.add(path).has(path);

  if (isC) {
    return {
      out: out ?? join(dist, basename(entry)),
      maxBytes,
      inputs,
      advice: minify ? "" : "; --minify drops its comments",
      async make() {
        const joined = inlineHeaders(entry);
        joined.inputs.forEach(note);
        return minify ? withoutComments(joined.bytes) : joined.bytes;
      },
      // Away from its headers and the user's libraries, a source compiles only if none was missed.
      async prove(bytes) {
        await buildProgram(await stage(basename(entry), bytes), { plain: true });
        return "compiles by itself";
      },
    };
  }
  return {
    out: out ?? join(dist, `${parse(entry).name}.js`),
    maxBytes,
    node,
    inputs,
    advice: minify ? "" : "; --minify makes it smaller",
    make: async () => Buffer.from((await bundleScript(entry, node, { minify, mayEnter: note })).text),
    prove: async () => `syntax and imports for Node ${node} and later`,
  };
}
