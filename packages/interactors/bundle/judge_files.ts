// The single files that judges take: how each is bundled, and how it is tried.
import { basename, dirname, join, parse } from "node:path";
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
  MissingTool,
  OLDEST_NODE,
  withoutComments,
} from "../toolchain/mod.ts";
import { JUDGES, type JudgeConditions } from "./judges.ts";
import { bundleParts } from "./problem_parts.ts";
import { PROTOCOL_CALLS, runNode, verifyInteractor, verifySubmission } from "./verify_bundle.ts";

export interface JudgeFile {
  readonly out: string;
  readonly maxBytes: number;
  /** For a script, the Node that it must run on. */
  readonly node?: string;
  /** The files that it must not replace. `bundle` adds those that it reads, even if it then fails. */
  readonly inputs?: Set<string>;
  /** What to tell the user if it is too large. */
  readonly sizeAdvice?: string;
  bundle(): Promise<Buffer>;
  /** Tries the bundle, and says what that showed. verify_bundle.ts describes what it throws. */
  verify(bytes: Buffer): Promise<string>;
}

/** A file that has a row in the table of `pursuit bundle`. */
export interface ListedFile extends JudgeFile {
  readonly judge: string;
  readonly language: string;
}

export async function bundleInteractor(problem: FolderProblem): Promise<Buffer> {
  const standalone = JSON.stringify(fileURLToPath(new URL("standalone.ts", import.meta.url)));
  const code = `import { runStandalone } from ${standalone};\nrunStandalone(problem, process.argv.slice(2));`;
  return Buffer.from(await bundleParts(problem, code));
}

/** A submission of the form "txt" is what its source prints. */
export async function submissionBytes({ form, source }: Pick<Submission, "form" | "source">): Promise<Buffer> {
  if (form === "cpp") return inlineHeaders(source).bytes;
  const { text } = await bundleSolver(source);
  return Buffer.from(form === "js" ? text : runNode([await stage("main.js", text)], "").stdout);
}

/** A problem's submissions, and its referee as a program of its own. */
export function problemFiles(problem: FolderProblem, dist: string): ListedFile[] {
  const submissions = (problem.submissions ?? []).map((submission) => ({
    ...submission,
    out: join(dist, `${problem.name}.${submission.form}`),
    node: submission.form === "js" ? OLDEST_NODE : undefined,
    bundle: () => submissionBytes(submission),
    verify: (bytes: Buffer) => verifySubmission(problem, `${problem.name}.${submission.form}`, bytes),
  }));
  const interactor = {
    judge: PROTOCOL_CALLS.map(({ name }) => name).join(", "),
    language: "Node.js",
    out: join(dist, "interactors", `${problem.name}.js`),
    node: OLDEST_NODE,
    maxBytes: Number.POSITIVE_INFINITY,
    bundle: () => bundleInteractor(problem),
    verify: (bytes: Buffer) => verifyInteractor(problem, bytes),
  };
  return [...submissions, interactor];
}

/** The main.ts of a solver's package that no problem submits yet. It is named after its package. */
export function solverFile(source: string, dist: string): ListedFile {
  return {
    ...JUDGES.any,
    judge: "any",
    language: "Node.js",
    out: join(dist, `${basename(dirname(source))}.js`),
    bundle: () => submissionBytes({ form: "js", source }),
    verify: () => Promise.reject(new MissingTool("no built-in problem lists it among its submissions")),
  };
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
export function entryFile(entry: string, dist: string, judge: JudgeConditions, options: EntryOptions): JudgeFile {
  const { out, minify, node = judge.node, maxSize } = options;
  const language = languageOf(entry) ?? "";
  const isC = ["c", "cpp"].includes(language);
  if (!isC && !["javascript", "typescript"].includes(language))
    throw new InputError(`${quoted(entry)} is not TypeScript, JavaScript, C++ or C`);
  if (isC && options.node) throw new InputError("--node is for JavaScript");
  // Reading a byte gives a clear error for a file that is missing or closed to us.
  readStart(entry, 1);
  const maxBytes = maxSize === undefined ? judge.maxBytes : maxSize * 1000;
  const inputs = new Set([entry]);

  if (isC) {
    return {
      out: out ?? join(dist, basename(entry)),
      maxBytes,
      inputs,
      sizeAdvice: minify ? "" : "; --minify drops its comments",
      async bundle() {
        const joined = inlineHeaders(entry);
        for (const header of joined.inputs) inputs.add(header);
        return minify ? withoutComments(joined.bytes) : joined.bytes;
      },
      // Away from its headers and the user's libraries, a source compiles only if none was missed.
      async verify(bytes) {
        await buildProgram(await stage(basename(entry), bytes), { plain: true });
        return "compiles by itself";
      },
    };
  }

  function mayEnter(imported: string): boolean {
    inputs.add(imported);
    return true;
  }
  return {
    out: out ?? join(dist, `${parse(entry).name}.js`),
    maxBytes,
    node,
    inputs,
    sizeAdvice: minify ? "" : "; --minify makes it smaller",
    bundle: async () => Buffer.from((await bundleScript(entry, node, { minify, mayEnter })).text),
    verify: async () => `syntax and imports for Node ${node} and later`,
  };
}
