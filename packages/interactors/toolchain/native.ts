// The languages that compile to an executable.

import { readFileSync } from "node:fs";
import { basename, extname, join, resolve } from "node:path";
import { readSourceBytes, toBytes } from "../files/mod.ts";
import { withDraft, writeInto } from "./cache.ts";
import {
  BINARY,
  compile,
  type Drafting,
  type Inputs,
  type Job,
  type Language,
  type Made,
  prerequisites,
  shown,
  tool,
} from "./language.ts";
import { remembered, stampOf } from "./modules.mjs";
import { CompileError, runTool, type Tool, withFlags } from "./tools.ts";

/** Newest first, by the names that the most versions of gcc and clang know. */
const STANDARDS = ["gnu++2c", "gnu++2b", "gnu++2a", "gnu++1z", "gnu++1y"].map((name) => `-std=${name}`);

const SANITIZED = [
  ...["-O1", "-g", "-DLOCAL", "-D_GLIBCXX_ASSERTIONS"],
  ...["-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-fno-omit-frame-pointer"],
];
const SANITIZER_OPTIONS = {
  ASAN_OPTIONS: "detect_leaks=0:handle_abort=1:print_legend=0",
  UBSAN_OPTIONS: "print_stacktrace=1",
};

const SYSTEM_HEADER = /^\/usr\/(include|lib)|\/(include\/c\+\+|lib\/(gcc|clang)|sysroot|SDKs)\//;

function newestStandard({ program }: Tool): Promise<string[]> {
  return remembered(["standard", program, stampOf(program[0])], async () => {
    for (const flag of STANDARDS) {
      try {
        await runTool([...program, flag, "-x", "c++", "-E", "-"]);
        return { value: [flag], restsOn: [] };
      } catch (error) {
        if (!(error instanceof CompileError)) throw error;
      }
    }
    return { value: [], restsOn: [] };
  });
}

async function executable(job: Job, inputs: Inputs, fill: (place: Drafting) => Promise<unknown>): Promise<Made> {
  const home = await compile(job, inputs, fill);
  return { ...inputs, home, command: [join(home, BINARY)] };
}

/** Without the flags that name a folder of headers or force one in, nor the words that they take. */
function withoutLibraries(compiler: Tool): Tool {
  const names = ["-I", "-iquote", "-isystem", "-idirafter", "-include"];
  const isLibrary = (flag: string, index: number): boolean =>
    names.some((name) => flag.startsWith(name) || compiler.flags[index - 1] === name);
  return { ...compiler, flags: compiler.flags.filter((flag, index) => !isLibrary(flag, index)) };
}

async function buildC(job: Job, dialect: "c" | "c++"): Promise<Made> {
  const compiler = job.plain ? withoutLibraries(job.tools[0]) : job.tools[0];
  const env = job.plain ? { CPATH: undefined, C_INCLUDE_PATH: undefined, CPLUS_INCLUDE_PATH: undefined } : {};
  // The user's flags come after the sources, where a library has to.
  const command = withFlags(compiler, [
    ...(job.debug ? SANITIZED : ["-O2"]),
    ...(dialect === "c++" ? await newestStandard(compiler) : []),
    ...["-DONLINE_JUDGE", "-iquote", job.folder, ...(job.includeDirs ?? []).flatMap((folder) => ["-I", folder])],
    ...["-x", dialect, ...job.files.map(shown), "-x", "none"],
  ]);
  const headers = prerequisites(await runTool([...command, "-M", "-MT", BINARY], { env })).map((path) => resolve(path));
  const system = headers.filter((path) => SYSTEM_HEADER.test(path));
  const read = headers.filter((path) => !system.includes(path));
  const made = await executable(job, { read, system }, (place) =>
    runTool([...command, "-lm", "-o", join(place.draft, BINARY)], { ...place, env }),
  );
  return job.debug ? { ...made, env: SANITIZER_OPTIONS } : made;
}

async function buildRust(job: Job): Promise<Made> {
  const checks = job.debug ? ["-g", "-Copt-level=1", "-Cdebug-assertions", "--cfg", "LOCAL"] : ["-Copt-level=3"];
  const flags = ["--edition=2021", ...checks, "--cfg", "ONLINE_JUDGE", "--crate-name=main"];
  const command = [...withFlags(job.tools[0], flags), shown(job.files[0])];
  const rules = await withDraft(async (draft, signal) => {
    await runTool([...command, "--emit=dep-info", "--out-dir", draft], { draft, signal });
    return readFileSync(join(draft, "main.d"), "utf8");
  });
  const made = await executable(job, { read: prerequisites(rules).map((path) => resolve(path)) }, (place) =>
    runTool([...command, "-o", join(place.draft, BINARY)], place),
  );
  return job.debug ? { ...made, env: { RUST_BACKTRACE: "1" } } : made;
}

/** Go gives meaning to a file's name, as in "a_test.go", so it gets copies that point back at the sources. */
function buildGo(job: Job): Promise<Made> {
  const [go] = job.tools;
  return executable(job, {}, (place) => {
    const copies = job.files.map((path, index) => {
      const origin = toBytes(`//line ${basename(path)}:1:1\n`);
      writeInto(place.draft, `main${index}.go`, Buffer.from(origin + readSourceBytes(path), "latin1"));
      return `main${index}.go`;
    });
    return runTool([...go.program, "build", ...go.flags, "-o", BINARY, ...copies], { ...place, cwd: place.draft });
  });
}

async function buildPascal(job: Job): Promise<Made> {
  // These modes have the 32-bit Integer that most judges give.
  const mode = extname(job.files[0]).toLowerCase() === ".dpr" ? "-Mdelphi" : "-Mobjfpc";
  const checks = job.debug ? ["-gl", "-Criot", "-Sa", "-dLOCAL"] : ["-O2"];
  const command = withFlags(job.tools[0], [mode, ...checks, "-dONLINE_JUDGE", "-l-", "-v0e", "-B"]);
  const run = (place: { draft: string }, ...more: string[]): Promise<string> =>
    runTool([...command, ...more, `-FE${place.draft}`, `-FU${place.draft}`, `-o${BINARY}`, shown(job.files[0])], place);
  // It lists the files that it tries only while compiling; a real error is left for the quiet run to tell.
  const log = await withDraft((draft) => run({ draft }, "-vt", "-Cn")).catch((error) => `${error.message}`);
  const found = [...log.matchAll(/^Searching file (.*)\.\.\. found\r?$/gm)].map(([, path]) => resolve(path));
  const read = found.filter((path) => !/\.(ppu|o|a|so)$|[\\/]draft-\w+[\\/]|^\/(usr|lib\w*|bin)\//.test(path));
  return executable(job, { read }, run);
}

export const C: Language = {
  name: "C",
  extensions: [".c"],
  tools: [tool("cc", ["gcc", "cc", "clang"], "CC", "CFLAGS")],
  empty: "int main(void) { return 0; }\n",
  build: (job) => buildC(job, "c"),
};

export const CPP: Language = {
  name: "C++",
  extensions: [".cpp", ".cc", ".cxx", ".c++", ".C"],
  tools: [tool("cxx", ["g++", "c++", "clang++"], "CXX", "CXXFLAGS")],
  empty: "int main() {}\n",
  build: (job) => buildC(job, "c++"),
};

export const RUST: Language = {
  name: "Rust",
  extensions: [".rs"],
  tools: [tool("rustc")],
  empty: "fn main() {}",
  build: buildRust,
};

export const GO: Language = {
  name: "Go",
  extensions: [".go"],
  tools: [tool("go")],
  empty: "package main\nfunc main() {}",
  build: buildGo,
};

export const PASCAL: Language = {
  name: "Pascal",
  extensions: [".pas", ".pp", ".dpr"],
  tools: [tool("fpc")],
  empty: "begin end.",
  build: buildPascal,
};
