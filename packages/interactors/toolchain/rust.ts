// Rust: a source with its modules, or a Cargo project that needs no crate but its own.
import { basename, join } from "node:path";
import { readText, shown } from "../files/mod.ts";
import { type Project, projectOf } from "./cargo.ts";
import { CompileError, MissingTool } from "./errors.ts";
import {
  type BuildJob,
  type BuildPlace,
  capturedGroups,
  followMentions,
  type Language,
  resolveNear,
  type Sources,
} from "./language.ts";
import { BINARY, EXE, executable, flaggedFolders } from "./native.ts";
import { ask, type Located, tool, withFlags } from "./tools.ts";

const USE_CARGO = 'build it with "cargo build --release", and judge the executable in target/release/';

/** How rustc, in its several versions, says that a path starts with a name which it does not know. */
const UNKNOWN_CRATE =
  /(?:can't find crate for|(?:undeclared|unresolved) (?:crate or module|module or unlinked crate)|missing crate|no external crate|cannot find (?:module or )?crate) `(\w+)`/g;

const STANDARD_MODULES = /^(io|fs|fmt|cmp|mem|env|iter|ops|str|time|thread|process|collections)$/;

async function locate(rustc: readonly string[]): Promise<Located> {
  return { path: join(await ask([...rustc, "--print=sysroot"]), `bin/rustc${EXE}`) };
}

function mentions(text: string, path: string): string[] {
  const modules = capturedGroups(text, /\bmod\s+(\w+)\s*;/g).flatMap((name) => [`${name}.rs`, `${name}/mod.rs`]);
  const parents = [basename(path, ".rs"), ...capturedGroups(text, /\bmod\s+(\w+)\s*\{/g)];
  const named = capturedGroups(text, /(?:include\w*!\s*\(|path\s*=)\s*"([^"]+)"/g);
  return resolveNear(path, [...modules, ...named], resolveNear(path, parents));
}

async function inputs({ files, folder, access }: Sources, libraries: readonly string[]): Promise<string[]> {
  const mayEnter = (path: string): boolean => access.mayEnter(path, [folder, ...libraries]);
  const own = followMentions(files, mentions, mayEnter);
  const project = projectOf(files[0]);
  if (!project) return own;
  const { manifest, library } = project;
  // The folder of a project with many programs may hold a library that this one does not use.
  const isUsed = library && own.some((path) => capturedGroups(readText(path), /(\w+)/g).includes(library.name));
  return [
    ...own,
    manifest,
    ...(isUsed && mayEnter(library.path) ? followMentions([library.path], mentions, mayEnter) : []),
  ];
}

/** Adds advice to an error that comes from a crate which is not there. */
function withAdvice(error: unknown, project?: Project): unknown {
  if (!(error instanceof CompileError)) return error;
  const unknown = [
    ...new Set([
      ...capturedGroups(error.message, UNKNOWN_CRATE),
      ...capturedGroups(error.message, /unresolved imports? `(\w+)`/g),
    ]),
  ];
  const declared = unknown.filter((name) => project?.dependencies.includes(name));
  if (declared.length > 0)
    return new MissingTool(
      `Pursuit builds no dependencies, and this program needs ${declared.join(", ")}: ${USE_CARGO}`,
    );
  // A name such as `io` in `io::stdin()` is a module that the source forgot to import, and no crate.
  const crates = unknown.filter((name) => !STANDARD_MODULES.test(name));
  if (crates.length === 0) return error;
  // The advice comes first, as a long log is cut short.
  const advice = `make it a dependency of a Cargo project, ${USE_CARGO}`;
  return new CompileError(
    `Pursuit has only Rust's standard library. If ${crates[0]} is a crate, ${advice}\n${error.message}`,
  );
}

async function compile(job: BuildJob, { draft, run }: BuildPlace): Promise<string> {
  const { debug, tools, files } = job;
  const project = projectOf(files[0]);
  if (project?.obstacle)
    throw new MissingTool(`${shown(project.manifest)} has ${project.obstacle}, which needs Cargo: ${USE_CARGO}`);
  const checks = debug ? ["-g", "-Copt-level=1", "-Cdebug-assertions", "--cfg", "LOCAL"] : ["-Copt-level=3"];
  const flags = [`--edition=${project?.edition ?? 2021}`, ...checks, "--cfg", "ONLINE_JUDGE"];
  const rustc = (more: readonly string[], source: string, output: string): Promise<string> =>
    run([...withFlags(tools[0], [...flags, ...more]), shown(source), "-o", output]).catch((error) => {
      throw withAdvice(error, project);
    });
  const library = project?.library;
  if (!library || !job.inputs.includes(library.path))
    return rustc(["--crate-name=main"], files[0], join(draft, BINARY));
  const built = join(draft, `lib${library.name}.rlib`);
  const libraryLog = await rustc(["--crate-type=lib", `--crate-name=${library.name}`], library.path, built);
  const programLog = await rustc(
    ["--crate-name=main", "--extern", `${library.name}=${built}`],
    files[0],
    join(draft, BINARY),
  );
  return `${libraryLog}\n${programLog}`.trim();
}

export const RUST: Language = {
  name: "Rust",
  extensions: [".rs"],
  tools: [{ ...tool("rustc"), locate }],
  empty: "fn main() {}",
  libraries: ({ tools }) => flaggedFolders(tools[0], /^-L(\w+=)?/),
  mentions,
  inputs,
  compile,
  start: executable({ RUST_BACKTRACE: "1" }),
};
