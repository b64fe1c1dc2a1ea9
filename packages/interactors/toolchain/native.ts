// The languages that compile to an executable.
import { basename, delimiter, dirname, extname, join, resolve } from "node:path";
import { only, readSourceBytes, shown, toBytes } from "../files/mod.ts";
import { fixedFolder, writeInto } from "./cache.ts";
import { CompileError } from "./errors.ts";
import { captures, type Job, type Language, near, type Place, type Sources } from "./language.ts";
import { remembered, stampOf } from "./modules.mjs";
import { ask, type Located, type Tool, tool, withFlags } from "./tools.ts";
import { mirror, mirrored } from "./tree.ts";

const BINARY = process.platform === "win32" ? "main.exe" : "main";

/** Newest first, by the names that the most versions of gcc and clang know. */
const STANDARDS = ["gnu++2c", "gnu++2b", "gnu++2a", "gnu++1z", "gnu++1y"].map((name) => `-std=${name}`);

const SANITIZED = "-O1 -g -DLOCAL -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined -fno-sanitize-recover=all";
const SANITIZER_OPTIONS = {
  ASAN_OPTIONS: "detect_leaks=0:handle_abort=1:print_legend=0",
  UBSAN_OPTIONS: "print_stacktrace=1",
};

/** Variables by which compilers find the user's libraries. */
const SEARCH_PATHS = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"];

function executable(env: Record<string, string> = {}): Language["start"] {
  return ({ debug }, home) => ({ command: [join(home, BINARY)], env: debug ? env : {} });
}

/** The folders that flags such as "-I lib" and "-Ilib" name. */
function flagged({ flags }: Tool, option: RegExp): string[] {
  return flags.flatMap((flag, index) =>
    option.test(flag) ? [resolve(flag.replace(option, "") || `${flags[index + 1]}`)] : [],
  );
}

function newestStandard({ program }: Tool, { run }: Place): Promise<string[]> {
  return remembered(["standard", program, stampOf(program[0])], async () => {
    for (const flag of STANDARDS) {
      const answer = await run([...program, flag, "-x", "c++", "-E", "-"]).catch(only(CompileError, () => undefined));
      if (answer !== undefined) return { value: [flag], restsOn: [] };
    }
    return { value: [], restsOn: [] };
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
  const ours = [...checks, ...standard, "-Wreturn-type", "-Wno-unused-result", "-DONLINE_JUDGE", ...folders];
  // The user's flags come after the sources, where a library has to.
  const command = withFlags(compiler, [...ours, "-x", dialect, ...job.files.map(shown), "-x", "none"]);
  const reword = (log: string): string =>
    log.includes("relocation truncated") ? `error: its static arrays are too large to link\n${log}` : log;
  return place.run([...command, "-lm", "-o", join(place.draft, BINARY)], { env: searchPaths(job), reword });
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

async function locateRust(rustc: readonly string[]): Promise<Located> {
  return { path: join(await ask([...rustc, "--print=sysroot"]), "bin/rustc") };
}

export const RUST: Language = {
  name: "Rust",
  extensions: [".rs"],
  tools: [{ ...tool("rustc"), locate: locateRust }],
  empty: "fn main() {}",
  libraries: ({ tools }) => flagged(tools[0], /^-L(\w+=)?/),
  mentions(text, path) {
    const modules = captures(text, /\bmod\s+(\w+)\s*;/g).flatMap((name) => [`${name}.rs`, `${name}/mod.rs`]);
    const parents = [basename(path, ".rs"), ...captures(text, /\bmod\s+(\w+)\s*\{/g)];
    const named = captures(text, /(?:include\w*!\s*\(|path\s*=)\s*"([^"]+)"/g);
    return near(path, [...modules, ...named], near(path, parents));
  },
  compile({ debug, tools: [rustc], files: [file] }, { draft, run }) {
    const checks = debug ? ["-g", "-Copt-level=1", "-Cdebug-assertions", "--cfg", "LOCAL"] : ["-Copt-level=3"];
    const flags = ["--edition=2021", ...checks, "--cfg", "ONLINE_JUDGE", "--crate-name=main"];
    return run([...withFlags(rustc, flags), shown(file), "-o", join(draft, BINARY)]);
  },
  start: executable({ RUST_BACKTRACE: "1" }),
};

async function locateGo(go: readonly string[]): Promise<Located> {
  const root = await ask([...go, "env", "GOROOT"]);
  return { path: join(root, "bin/go"), reads: [root] };
}

export const GO: Language = {
  name: "Go",
  extensions: [".go"],
  tools: [{ ...tool("go"), locate: locateGo }],
  empty: "package main\nfunc main() {}",
  main: /\bfunc\s+main\s*\(/,
  /** Go gives meaning to a file's name, as in "a_test.go", so it gets copies that point back at the sources. */
  compile({ files, tools: [go] }, { draft, run }) {
    const copies = files.map((path, index) => {
      const origin = toBytes(`//line ${basename(path)}:1:1\n`);
      writeInto(draft, `main${index}.go`, Buffer.from(origin + readSourceBytes(path), "latin1"));
      return `main${index}.go`;
    });
    // Builds share their compiled standard library. Without cgo, none runs or includes anything.
    const env = { GOCACHE: fixedFolder("go", []), CGO_ENABLED: "0", GO111MODULE: "off", GOTOOLCHAIN: "local" };
    const command = [...go.program, "build", ...go.flags, "-o", BINARY, ...copies];
    return run(command, { cwd: draft, env, writes: env.GOCACHE });
  },
  start: executable(),
};

export const PASCAL: Language = {
  name: "Pascal",
  extensions: [".pas", ".pp", ".dpr"],
  tools: [tool("fpc")],
  empty: "begin end.",
  mirrors: true,
  libraries: ({ tools }) => flagged(tools[0], /^-F[uil]/),
  mentions(text, path, libraries) {
    const names =
      captures(text, /\buses\b([^;]*);|\{\$(?:i|include)\s+([^}]*)\}/gi)
        .join()
        .match(/[^\s,']+/g) ?? [];
    const spellings = names.flatMap((name) => [name, name.toLowerCase(), name.toUpperCase()]);
    const files = spellings.flatMap((name) => ["", ".pas", ".pp", ".inc", ".PAS"].map((ending) => name + ending));
    return near(path, files.filter(extname), libraries);
  },
  /** It takes any unit that lies beside a source, even for a standard one, so it gets copies of those that may enter. */
  compile({ files: [file], inputs, debug, tools: [fpc] }, { draft, run }) {
    mirror(inputs, draft);
    // These modes have the 32-bit Integer that most judges give.
    const mode = extname(file).toLowerCase() === ".dpr" ? "-Mdelphi" : "-Mobjfpc";
    const checks = debug ? ["-gl", "-Criot", "-Sa", "-dLOCAL"] : ["-O2"];
    const folders = [...new Set(inputs.map((path) => mirrored(draft, dirname(path))))];
    const search = folders.flatMap((folder) => [`-Fu${folder}`, `-Fi${folder}`]);
    const command = withFlags(fpc, [mode, ...checks, "-dONLINE_JUDGE", "-l-", "-v0ew", "-B", ...search]);
    return run([...command, `-FE${draft}`, `-FU${draft}`, `-o${BINARY}`, mirrored(draft, file)], { cwd: draft });
  },
  start: executable(),
};
