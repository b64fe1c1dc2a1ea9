// Nearly all the time of compiling a contest solution goes into <bits/stdc++.h>, so it is precompiled, once for each
// compiler and set of flags. Any source whose meaning that could change is compiled as it is.
import { randomUUID } from "node:crypto";
import { readFileSync, rmSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { cached, memoizeOnDisk, oneAtATime, stage, stampOf } from "../cache/mod.ts";
import { entriesOf, InputError, isFile, only, readSourceBytes, shown } from "../files/mod.ts";
import { withoutComments } from "./comments.ts";
import { CompileError } from "./errors.ts";
import type { BuildJob, BuildPlace, ToolRun } from "./language.ts";
import { type Prelude, preludeOf } from "./prelude.ts";
import { placeFor } from "./run_compiler.ts";

/**
 * To include NAME, gcc and clang both take "NAME.gch". NAME itself is left out, so that they cannot fall back on it.
 */
const HEADER = "pursuit-prelude.h";

/** Flags that are known to mean the same with a precompiled header. `-include`, for one, would come too late. */
const COMPILER_FLAG =
  /^-(std=|stdlib=|[ODUIgm]|iquote|isystem|W(?![pal],)|w$|pedantic|pthread$|pipe$|f(no-)?(sanitize|stack-|omit-frame|diagnostics|max-errors|trapv|wrapv|permissive|exceptions|rtti|unroll|concepts|constexpr-|template-|asm|strict-|optimize-sibling))/;
const PASS_FLAG = /^-f((no-)?(tree-pta|dse|forward-propagate|cprop-registers)$|ira-)/;
const LINKER_FLAG = /^-([lL]|Wl,|static|s$|fuse-ld=)/;
const TAKES_A_WORD = /^-([DUIlL]|iquote|isystem)$/;

/** How compilers refuse a precompiled header, or fail to read it. */
const REFUSAL = /precompiled header|\bPCH\b|AST file|pursuit-prelude\.h(\.gch|: No such)/;

/** A compiler's command, in the parts that this file needs. */
export interface Compilation {
  /** The compiler with its flags, less the sources and the folders that only this program has. */
  readonly shared: readonly string[];
  readonly env: ToolRun["env"];
  /** Compiles the program there, with these flags besides its own. */
  run(place: BuildPlace, more: readonly string[]): Promise<string>;
}

interface Precompiled {
  /** The path to pass to `-include`. */
  readonly path: string;
  /** The text that it was made of, which clang reads again. */
  readonly source: string;
  /** The headers that went in. */
  readonly headers: readonly string[];
}

/** The flags that a header is compiled with; undefined if any is unknown. */
function headerFlags(flags: readonly string[]): string[] | undefined {
  const joined = flags.flatMap((flag, index) => {
    if (TAKES_A_WORD.test(flags[index - 1] ?? "")) return [];
    return [TAKES_A_WORD.test(flag) ? flag + flags[index + 1] : flag];
  });
  const needed = joined.filter((flag) => !LINKER_FLAG.test(flag));
  return needed.every((flag) => COMPILER_FLAG.test(flag) || PASS_FLAG.test(flag)) ? needed : undefined;
}

/** The files in a Makefile rule, as `-MD` writes it. A ".." in them is kept, since it may follow a link. */
function prerequisites(rule: string): string[] {
  const [_target, ...words] = rule.replace(/\\\r?\n/g, " ").match(/(?:\\ |\S)+/g) ?? [];
  const paths = words.map((word) => word.replace(/\\([ #])|\$(\$)/g, "$1$2"));
  return paths.map((path) => (isAbsolute(path) ? path : `${resolve(".")}/${path}`));
}

/** Whether the program's own folders have a file that the compiler might take in place of one of these headers. */
function isShadowed({ files, folder, libraries }: BuildJob, headers: readonly string[]): boolean {
  function shadows(place: string, fewestParts: number): boolean {
    const names = new Set(entriesOf(place));
    return headers.some((header) => {
      const parts = header.split(/[\\/]/);
      const mayStart = (part: string, index: number): boolean => names.has(part) && parts.length - index >= fewestParts;
      return parts.some((part, index) => mayStart(part, index) && isFile(join(place, ...parts.slice(index))));
    });
  }
  // Only a quoted name is looked for beside a source, and a standard header finds a quoted bare name beside itself.
  const beside = new Set([folder, ...files.map(dirname)]);
  return libraries.some((place) => shadows(place, 1)) || [...beside].some((place) => shadows(place, 2));
}

/** The job, with the right to read these files in place of the program's own. */
function headerJob(job: BuildJob, inputs: readonly string[]): BuildJob {
  const libraries = job.libraries.filter((folder) => !job.includeDirs?.includes(folder));
  return { ...job, inputs, libraries };
}

/**
 * Whether the compiler takes the precompiled header, and then the prelude again, as it will from a source. A home-made
 * bits/stdc++.h may fail when it is included twice. Throws if the compiler fails for any other reason.
 */
function isUsable(
  job: BuildJob,
  draft: string,
  command: string[],
  env: ToolRun["env"],
  made: Precompiled,
): Promise<boolean> {
  const { run } = placeFor(headerJob(job, [`${made.path}.gch`, made.source]), draft);
  const trial = [...command, "-Winvalid-pch", "-include", made.path, "-fsyntax-only", "-x", "c++", made.source];
  const isRefusal = ({ message }: Error): boolean => REFUSAL.test(message) || message.includes("redefin");
  return run(trial, { env }).then(
    () => true,
    (error) => (error instanceof CompileError && isRefusal(error) ? false : Promise.reject(error)),
  );
}

/** Precompiles `text`, and again once any header changes. Gives null if the compiler cannot read the result. */
async function precompile(
  job: BuildJob,
  command: string[],
  env: ToolRun["env"],
  text: string,
): Promise<Precompiled | null> {
  const source = await stage(HEADER, text);
  const own = headerJob(job, [source]);
  const key = ["precompiled", command, job.tools[0].program.map(stampOf), env, own.libraries, text, job.unconfined];

  async function make(): Promise<{ value: Precompiled | null; dependsOn: string[] }> {
    let headers: string[] = [];
    let works = false;
    const folder = await cached([key, randomUUID()], async (draft) => {
      const [path, rule] = [join(draft, HEADER), join(draft, "rule")];
      const outputs = ["-MD", "-MT", "header", "-MF", rule, "-o", `${path}.gch`];
      await placeFor(own, draft).run([...command, "-x", "c++-header", source, ...outputs], { env });
      headers = prerequisites(readFileSync(rule, "utf8")).filter((header) => basename(header) !== HEADER);
      works = await isUsable(job, draft, command, env, { path, source, headers });
      if (!works) rmSync(`${path}.gch`);
    });
    const path = join(folder, HEADER);
    // A header that is newly installed in one of their folders may be found in place of one that went in.
    const folders = headers.map((header) => dirname(header).replace(/[\\/]bits$/, ""));
    const installed = [...headers, ...new Set([...headers.map(dirname), ...folders])];
    if (!works) return { value: null, dependsOn: installed };
    return { value: { path, source, headers }, dependsOn: [`${path}.gch`, source, ...installed] };
  }

  return oneAtATime(key, () => memoizeOnDisk(key, make));
}

/** The prelude that all the sources share. */
function sharedPrelude({ files, inputs, tools }: BuildJob): Prelude | undefined {
  // A user's own bits/stdc++.h may hold anything.
  if (inputs.some((path) => basename(path) === "stdc++.h")) return undefined;
  const preludes = files.map((path) => {
    const text = readSourceBytes(path);
    if (!text.includes("bits/stdc++.h")) return undefined;
    return preludeOf(withoutComments(Buffer.from(text, "latin1")).toString("latin1"), tools[0].flags);
  });
  const [first] = preludes;
  if (first === undefined || preludes.some((one) => one?.text !== first.text)) return undefined;
  return { ...first, earlier: preludes.flatMap((one) => one?.earlier ?? []) };
}

/**
 * Compiles a C++ program, with a precompiled header if that makes the same program. Returns the compiler's warnings.
 */
export async function compileWithHeader(
  job: BuildJob,
  place: BuildPlace,
  { shared, env, run }: Compilation,
): Promise<string> {
  const { program } = job.tools[0];
  const flags = headerFlags(shared.slice(program.length));
  const prelude = flags && sharedPrelude(job);
  if (!flags || !prelude) return run(place, []);
  const command = [...program, ...flags];
  // The program is the same without the header, and a fault that matters will show in the program's own build.
  const made = await precompile(job, command, env, prelude.text).catch(only(InputError, () => null));
  const isCovered = (name: string): boolean => made?.headers.some((header) => basename(header) === name) === true;
  if (!made || !prelude.earlier.every(isCovered) || isShadowed(job, made.headers)) return run(place, []);

  const inSource = (log: string): string =>
    log.replaceAll(`${made.source}:${prelude.ownLine}`, () => `${shown(job.files[0])}:${prelude.line}`);
  const reader = placeFor({ ...job, inputs: [...job.inputs, `${made.path}.gch`, made.source] }, place.draft);
  try {
    return inSource(await run(reader, ["-include", made.path]));
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    const isRefused = REFUSAL.test(error.message);
    // A source can put any words into the log, so the shared header is deleted only if it also fails by itself.
    if (isRefused && !(await isUsable(job, place.draft, command, env, made).catch(only(CompileError, () => true))))
      rmSync(`${made.path}.gch`, { force: true });
    // Compilers have had bugs with precompiled headers, above all with pragmas, and none may become a verdict.
    // MinGW may even exit in silence when it cannot map the header.
    if (
      isRefused ||
      process.platform === "win32" ||
      prelude.text.includes("#pragma") ||
      /internal compiler error|signal/.test(error.message)
    )
      return run(place, []);
    error.message = inSource(error.message);
    throw error;
  }
}
