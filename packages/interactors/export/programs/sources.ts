// Gathers the files of a package's program, so that it builds wherever it is put.
import { basename, dirname, relative } from "node:path";
import { holds, isFolder, readSourceBytes, withSlashes } from "../../files/mod.ts";
import type { Source } from "../../import/mod.ts";
import { isMainFile } from "../../import/package.ts";
import type { Files } from "../../results/mod.ts";
import { buildProgram, inlineHeaders, languageOf, type Tree, treeOf } from "../../toolchain/mod.ts";
import { bytesAt } from "../test_files.ts";

export interface Program {
  /** The name of its file or folder. */
  readonly name: string;
  readonly files: Files;
  /** A Kattis language code. */
  readonly language?: string;
  /** The file to compile or to start. Undefined if there are several, or if a `build` or `run` script decides. */
  readonly entry?: string;
  /** The compiler's flags in the package that it comes from. */
  readonly flags?: readonly string[];
}

export const TESTLIB = "testlib.h";
const INCLUDE_TESTLIB = /^[ \t]*#[ \t]*include[ \t]*["<](?:[^">\n]*\/)?testlib\.h[">]/gm;
const TESTLIB_PLACEHOLDER = "PURSUIT_INCLUDES_TESTLIB";
const HEADER = /\.(h|hh|hpp|hxx)$/i;

export const isC = ({ language }: Pick<Program, "language">): boolean => language === "cpp" || language === "c";

export function filesOfTree(tree: Tree): Files {
  return Object.fromEntries([...tree].map(([name, path]) => [withSlashes(name), () => bytesAt(path)]));
}

/** Settles each `#ifndef FOR_STUDENTS`, and leaves other conditions to the compiler. */
export function sourceFor(forStudents: boolean, source: string): string {
  const open: { isOurs: boolean; hidden: boolean }[] = [];
  const isKept = (line: string): boolean => {
    const [, directive = "", name] = /^\s*#\s*(\w+)\s*(\w*)/.exec(line) ?? [];
    const opens = directive.startsWith("if");
    const isOurs = directive === "ifndef" && name === "FOR_STUDENTS";
    if (opens) open.push({ isOurs, hidden: isOurs && forStudents });
    const block = directive === "endif" ? open.pop() : open.at(-1);
    if (block?.isOurs && directive === "else") block.hidden = !block.hidden;
    const isMarker = block?.isOurs && (opens || directive === "else" || directive === "endif");
    return !isMarker && !open.some(({ hidden }) => hidden);
  };
  return source.split(/\r?\n/).filter(isKept).join("\n");
}

/** One source with its headers in place. testlib.h stays a file, because importers put their own in its place. */
function withHeaders(path: string, includeDirs: readonly string[] | undefined, forStudents: boolean): Files {
  const settle = (source: string): string => (forStudents ? sourceFor(true, source) : source);
  const testlib = inlineHeaders(path, includeDirs).inputs.find((input) => basename(input) === TESTLIB);
  const hide = (source: string): string => settle(source).replace(INCLUDE_TESTLIB, TESTLIB_PLACEHOLDER);
  const joined = inlineHeaders(path, includeDirs, hide).bytes.toString("latin1");
  const source = Buffer.from(joined.replaceAll(TESTLIB_PLACEHOLDER, `#include "${TESTLIB}"`), "latin1");
  // The user's compiler may find testlib.h on a path of their own.
  const header = testlib ?? inlineHeaders(path).inputs.find((input) => basename(input) === TESTLIB);
  return { [basename(path)]: source, ...(header && { [TESTLIB]: Buffer.from(readSourceBytes(header), "latin1") }) };
}

/** A Python or JavaScript file, and the files beside it that it imports. Only a build knows which these are. */
async function withImports([path, settings]: Source): Promise<Tree> {
  const { inputs } = await buildProgram(path, settings);
  const beside = inputs.filter((input) => input !== path && holds(dirname(path), input));
  return new Map([path, ...beside].map((input) => [relative(dirname(path), input), input]));
}

/** The whole of a `run` script that only starts a JavaScript file, as an export writes it. */
const STARTS_NODE = /^#!\/bin\/sh\nexec node "\$\(dirname "\$0"\)"?\/([\w.-]+)"? "\$@"\n$/;

/** A program that has `build` or `run` scripts. If they only start Node, it is an ordinary JavaScript program. */
function withScripts(tree: Tree): Pick<Program, "files" | "language" | "entry"> {
  const [build, run] = ["build", "run"].map((name) =>
    tree.has(name) ? readSourceBytes(tree.get(name) as string) : "",
  );
  const entry = /^(#!.*\n)?$/.test(build) ? STARTS_NODE.exec(run)?.[1] : undefined;
  if (entry === undefined) return { files: filesOfTree(tree) };
  const sources = new Map([...tree].filter(([name]) => name !== "build" && name !== "run"));
  return { files: filesOfTree(sources), language: "javascript", entry };
}

export async function readProgram(source: Source, forStudents: boolean = false): Promise<Program> {
  const [path, settings] = source;
  const tree = treeOf(path);
  const about = { name: basename(path), flags: settings.flags };
  if (isFolder(path) && (tree.has("build") || tree.has("run"))) return { ...about, ...withScripts(tree) };

  const language = settings.language ?? languageOf(settings.entry ?? "") ?? languageOf(path);
  const sources = [...tree.keys()].filter(
    (name) => !isFolder(path) || (languageOf(name) === language && !HEADER.test(name)),
  );
  const mains = sources.filter(isMainFile);
  const isScript = language === "python3" || language === "javascript";
  const entry = sources.length === 1 ? sources[0] : isScript ? (settings.entry ?? mains[0]) : undefined;
  const program = { ...about, language, entry: entry && withSlashes(entry) };
  if (entry !== undefined && isC(program)) {
    const data = new Map([...tree].filter(([name]) => name !== entry && !HEADER.test(name)));
    const joined = withHeaders(tree.get(entry) as string, settings.includeDirs, forStudents);
    return { ...program, entry: basename(entry), files: { ...filesOfTree(data), ...joined } };
  }
  const mayImport = isScript && !isFolder(path) && settings.includeDirs !== undefined;
  return { ...program, files: filesOfTree(mayImport ? await withImports(source) : tree) };
}
