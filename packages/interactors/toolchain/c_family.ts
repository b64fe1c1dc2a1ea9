// C and C++.
import { delimiter, join, resolve } from "node:path";
import { memoizeOnDisk, stampOf } from "../cache/mod.ts";
import { shown } from "../files/mod.ts";
import { CompileError, MissingTool } from "./errors.ts";
import { captures, type Job, type Language, near, type Place, type Sources } from "./language.ts";
import { BINARY, executable, flagged } from "./native.ts";
import { compileWithHeader } from "./precompiled_header.ts";
import { type Tool, tool, withFlags } from "./tools.ts";

/** Newest first, by the names that the most versions of gcc and clang know. */
const STANDARDS = ["gnu++2c", "gnu++2b", "gnu++2a", "gnu++1z", "gnu++1y"].map((name) => `-std=${name}`);

/** A sanitizer's report needs only the functions and lines of -g1. The types and variables of -g are slow to write. */
const SANITIZED = "-O1 -g1 -DLOCAL -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined -fno-sanitize-recover=all";
const SANITIZER_OPTIONS = {
  ASAN_OPTIONS: "detect_leaks=0:handle_abort=1:print_legend=0",
  UBSAN_OPTIONS: "print_stacktrace=1",
};

/** Variables by which compilers find the user's libraries. */
const SEARCH_PATHS = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"];

/** Only a compiler that names the flag as it fails lacks that standard. Any other failure says nothing about it. */
async function knows(program: readonly string[], flag: string, { run }: Place): Promise<boolean> {
  try {
    await run([...program, flag, "-x", "c++", "-E", "-"]);
    return true;
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    if (/(unrecognized|unknown|invalid|unsupported)/.test(error.message) && error.message.includes(flag)) return false;
    const advice = "if it needs files of yours, see --allow and --unconfined";
    throw new MissingTool(`${program.join(" ")} cannot build even an empty program (${advice}):\n${error.message}`);
  }
}

function newestStandard({ program }: Tool, place: Place): Promise<string[]> {
  return memoizeOnDisk(["newest standard", program, program.map(stampOf)], async () => {
    for (const flag of STANDARDS) if (await knows(program, flag, place)) return { value: [flag], dependsOn: [] };
    return { value: [], dependsOn: [] };
  });
}

function searchPaths({ plain }: Sources): Record<string, string> {
  return Object.fromEntries(SEARCH_PATHS.map((name) => [name, (!plain && process.env[name]) || ""]));
}

/** Without the flags that name a folder of headers or force one in, nor the words that they take. */
function withoutLibraries(compiler: Tool): Tool {
  const names = ["-I", "-iquote", "-isystem", "-idirafter", "-include"];
  const isLibrary = (flag: string, index: number): boolean =>
    names.some((name) => flag.startsWith(name) || compiler.flags[index - 1] === name);
  return { ...compiler, flags: compiler.flags.filter((flag, index) => !isLibrary(flag, index)) };
}

async function compileC(job: Job, place: Place, dialect: "c" | "c++"): Promise<string> {
  const compiler = job.plain ? withoutLibraries(job.tools[0]) : job.tools[0];
  const checks = job.debug ? [...SANITIZED.split(" "), "-fno-omit-frame-pointer"] : ["-O2"];
  const standard = dialect === "c++" ? await newestStandard(compiler, place) : [];
  const folders = ["-iquote", job.folder, ...(job.includeDirs ?? []).flatMap((folder) => ["-I", folder])];
  // With -pipe, the assembler works while the compiler does.
  const ours = [...checks, ...standard, "-pipe", "-Wreturn-type", "-Wno-unused-result", "-DONLINE_JUDGE"];
  const env = searchPaths(job);
  const reword = (log: string): string =>
    log.includes("relocation truncated") ? `error: its static arrays are too large to link\n${log}` : log;

  function run(where: Place, more: readonly string[]): Promise<string> {
    // The user's flags come after the sources, where a library has to.
    const sources = ["-x", dialect, ...job.files.map(shown), "-x", "none"];
    const command = withFlags(compiler, [...ours, ...folders, ...more, ...sources]);
    return where.run([...command, "-lm", "-o", join(where.draft, BINARY)], { env, reword });
  }

  return dialect === "c"
    ? run(place, [])
    : compileWithHeader(job, place, { shared: withFlags(compiler, ours), env, run });
}

const LIKE_C: Pick<Language, "main" | "libraries" | "mentions" | "start"> = {
  main: /\bmain\s*\(/,
  libraries(sources) {
    const listed = Object.values(searchPaths(sources)).flatMap((list) => (list ? list.split(delimiter) : []));
    const named = flagged(sources.tools[0], /^-(I|L|iquote|isystem|idirafter)/);
    return sources.plain ? [] : [...named, ...listed.map((folder) => resolve(folder)), "/usr/local/include"];
  },
  mentions(text, path, libraries) {
    const directives = captures(text, /^[ \t]*#((?:.*\\\r?\n)*.*)/gm).join("\n");
    const angled = captures(directives, /<([^<>\n]+)>/g).flatMap((name) =>
      libraries.map((folder) => resolve(folder, name)),
    );
    return [...near(path, captures(directives, /"([^"\n]+)"/g), libraries), ...angled];
  },
  start: executable(SANITIZER_OPTIONS),
};

export const C: Language = {
  ...LIKE_C,
  name: "C",
  extensions: [".c"],
  tools: [tool("cc", ["gcc", "cc", "clang"], "CC", "CFLAGS")],
  empty: "int main(void) { return 0; }\n",
  compile: (job, place) => compileC(job, place, "c"),
};

export const CPP: Language = {
  ...LIKE_C,
  name: "C++",
  extensions: [".cpp", ".cc", ".cxx", ".c++", ".C"],
  tools: [tool("cxx", ["g++", "c++", "clang++"], "CXX", "CXXFLAGS")],
  empty: "int main() {}\n",
  compile: (job, place) => compileC(job, place, "c++"),
};
