// C and C++.
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { shown } from "../files/mod.ts";
import { type Dialect, firstKnownFlag, firstLinkable } from "./c_probes.ts";
import { CompileError } from "./errors.ts";
import {
  type BuildJob,
  type BuildPlace,
  capturedGroups,
  type DebugChecks,
  type Language,
  resolveNear,
  type Sources,
} from "./language.ts";
import { BINARY, executable, flaggedFolders } from "./native.ts";
import { compileWithHeader } from "./precompiled_header.ts";
import { placeFor } from "./run_compiler.ts";
import { type Tool, tool, withFlags } from "./tools.ts";

/** Newest first, by the names that the most versions of gcc and clang know. */
const STANDARDS = ["gnu++2c", "gnu++2b", "gnu++2a", "gnu++1z", "gnu++1y", "gnu++0x"].map((name) => `-std=${name}`);

/** A sanitizer's report needs only the functions and lines of -g1. The types and variables of -g are slow to write. */
const DEBUG_FLAGS = ["-O1", "-g1", "-DLOCAL", "-fno-omit-frame-pointer"];
/**
 * These passes of GCC take a sixth of a sanitized build, and the checks leave them next to nothing to speed up.
 * A compiler that knows the first flag knows them all.
 */
const WITHOUT_SLOW_PASSES = [
  "-fno-tree-pta",
  "-fno-dse",
  "-fno-forward-propagate",
  "-fno-cprop-registers",
  "-fira-region=one",
];
/** The first makes GCC's library check its indexes, and the second does the same for clang's. */
const LIBRARY_CHECKS = ["-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE"];
/** The checks of `--debug`, best first. MinGW and musl have no sanitizer libraries, and trapping needs none. */
const DEBUG_CHECKS: readonly DebugChecks[] = [
  { flags: ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"], warning: "" },
  {
    flags: ["-D_GLIBCXX_DEBUG", "-fsanitize=undefined", "-fsanitize-undefined-trap-on-error", "-fstack-protector-all"],
    warning:
      "warning: this compiler has no address sanitizer, so --debug checks only containers and undefined behaviour",
  },
  {
    flags: ["-D_GLIBCXX_DEBUG"],
    warning: "warning: this compiler has no sanitizers, so --debug checks only containers",
  },
];
const SANITIZER_OPTIONS = {
  ASAN_OPTIONS: "detect_leaks=0:handle_abort=1:print_legend=0",
  UBSAN_OPTIONS: "print_stacktrace=1",
};

/** Variables by which compilers find the user's libraries. */
const SEARCH_PATHS = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"];

/** Variables by which Apple's compiler finds its SDK. */
const SDK_PATHS = ["SDKROOT", "DEVELOPER_DIR"];

/** macOS lets a process ask for only 64 MB of stack, but the linker can give it 512 MB, the most that ARM allows. */
const STACK_FLAGS = process.platform === "darwin" ? ["-Wl,-stack_size,0x20000000"] : [];

/** Holds a bits/stdc++.h for compilers that have none. */
const STAND_IN_HEADERS = fileURLToPath(new URL("include", import.meta.url));
const LACKS_ALL_HEADERS = /'bits\/stdc\+\+\.h' file not found/;
/** Errors about what only GCC's library has. */
const NEEDS_GCC =
  /'(ext|bits|tr[12])\/(?!stdc\+\+\.h)[^']*' file not found|undeclared identifier '(__gnu_\w+|__lg|__gcd)'|no member named '_Find_(first|next)'|static.assert.* __gcd/;
const GCC_ADVICE =
  "error: this needs GCC's own library. Install GCC (on macOS: brew install gcc), and set CXX to it, as in CXX=g++-15";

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

/** Drops a standard that a package asks for and the compiler does not know, so that its newest holds. */
async function withKnownStandards(compiler: Tool, dialect: Dialect, place: BuildPlace): Promise<Tool> {
  const flags: string[] = [];
  for (const flag of compiler.flags) {
    const isPackagesStandard = flag.startsWith("-std=") && !compiler.chosen.includes(flag);
    flags.push(...(isPackagesStandard ? await firstKnownFlag(compiler, dialect, [flag], place) : [flag]));
  }
  return { ...compiler, flags };
}

function compilerOf({ plain, tools: [given] }: BuildJob, place: BuildPlace, dialect: Dialect): Promise<Tool> {
  return withKnownStandards(plain ? withoutLibraries(given) : given, dialect, place);
}

async function debugChecks(job: BuildJob, place: BuildPlace, dialect: Dialect): Promise<DebugChecks> {
  const compiler = await compilerOf(job, place, dialect);
  const flagSets = DEBUG_CHECKS.map(({ flags }) => flags);
  const { flags, warning } = DEBUG_CHECKS[await firstLinkable(compiler, dialect, flagSets, place)];
  const known = await firstKnownFlag(compiler, dialect, WITHOUT_SLOW_PASSES.slice(0, 1), place);
  const quicker = known.length > 0 ? WITHOUT_SLOW_PASSES : [];
  return { flags: [...DEBUG_FLAGS, ...quicker, ...LIBRARY_CHECKS, ...flags], warning };
}

/** Puts the cause before a log that would puzzle its reader. */
function explainLog(log: string): string {
  if (log.includes("relocation truncated")) return `error: its static arrays are too large to link\n${log}`;
  return NEEDS_GCC.test(log) ? `${GCC_ADVICE}\n${log}` : log;
}

/** `ours` are the flags that Pursuit adds to the user's. */
function compileWith(
  job: BuildJob,
  place: BuildPlace,
  compiler: Tool,
  dialect: Dialect,
  ours: readonly string[],
): Promise<string> {
  const folders = ["-iquote", job.folder, ...(job.includeDirs ?? []).flatMap((folder) => ["-I", folder])];
  const sdk = SDK_PATHS.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : []));
  const env = { ...searchPaths(job), ...Object.fromEntries(sdk) };

  function run(where: BuildPlace, more: readonly string[]): Promise<string> {
    // The user's flags come after the sources, where a library has to.
    const sources = ["-x", dialect, ...job.files.map(shown), "-x", "none"];
    const command = withFlags(compiler, [...ours, ...STACK_FLAGS, ...folders, ...more, ...sources]);
    return where.run([...command, "-lm", "-o", join(where.draft, BINARY)], { env, reword: explainLog });
  }

  if (dialect === "c") return run(place, []);
  return compileWithHeader(job, place, { shared: withFlags(compiler, ours), env, run });
}

async function compileC(job: BuildJob, place: BuildPlace, dialect: Dialect): Promise<string> {
  const compiler = await compilerOf(job, place, dialect);
  const checks = job.checks ?? { flags: ["-O2"], warning: "" };
  const standard = dialect === "c++" ? await firstKnownFlag(compiler, dialect, STANDARDS, place) : [];
  // With -pipe, the assembler works while the compiler does.
  const ours = [...checks.flags, ...standard, "-pipe", "-Wreturn-type", "-Wno-unused-result", "-DONLINE_JUDGE"];

  const log = await compileWith(job, place, compiler, dialect, ours).catch((error) => {
    if (dialect === "c" || !(error instanceof CompileError) || !LACKS_ALL_HEADERS.test(error.message)) throw error;
    const withStandIn = { ...job, allow: [...(job.allow ?? []), STAND_IN_HEADERS] };
    const flags = [...ours, "-isystem", STAND_IN_HEADERS];
    return compileWith(withStandIn, placeFor(withStandIn, place.draft), compiler, dialect, flags);
  });
  return [checks.warning, log].filter(Boolean).join("\n");
}

const LIKE_C: Pick<Language, "main" | "libraries" | "mentions" | "start"> = {
  main: /\bmain\s*\(/,
  libraries(sources) {
    const listed = Object.values(searchPaths(sources)).flatMap((list) => (list ? list.split(delimiter) : []));
    const named = flaggedFolders(sources.tools[0], /^-(I|L|iquote|isystem|idirafter)/);
    return sources.plain ? [] : [...named, ...listed.map((folder) => resolve(folder)), "/usr/local/include"];
  },
  mentions(text, path, libraries) {
    const directives = capturedGroups(text, /^[ \t]*#((?:.*\\\r?\n)*.*)/gm).join("\n");
    const angled = capturedGroups(directives, /<([^<>\n]+)>/g).flatMap((name) =>
      libraries.map((folder) => resolve(folder, name)),
    );
    return [...resolveNear(path, capturedGroups(directives, /"([^"\n]+)"/g), libraries), ...angled];
  },
  start: executable(SANITIZER_OPTIONS),
};

export const C: Language = {
  ...LIKE_C,
  name: "C",
  extensions: [".c"],
  tools: [tool("cc", ["gcc", "cc", "clang"], "CC", "CFLAGS")],
  empty: "int main(void) { return 0; }\n",
  debugChecks: (job, place) => debugChecks(job, place, "c"),
  compile: (job, place) => compileC(job, place, "c"),
};

export const CPP: Language = {
  ...LIKE_C,
  name: "C++",
  extensions: [".cpp", ".cc", ".cxx", ".c++", ".C"],
  tools: [tool("cxx", ["g++", "c++", "clang++"], "CXX", "CXXFLAGS")],
  empty: "int main() {}\n",
  debugChecks: (job, place) => debugChecks(job, place, "c++"),
  compile: (job, place) => compileC(job, place, "c++"),
};
