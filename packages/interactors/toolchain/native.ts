// Go and Pascal, and what all the languages that compile to an executable share.
import { basename, dirname, extname, join, resolve } from "node:path";
import { fixedFolder, writeInto } from "../cache/mod.ts";
import { readSourceBytes, toBytes } from "../files/mod.ts";
import { capturedGroups, type Language, resolveNear } from "./language.ts";
import { ask, type Located, type Tool, tool, withFlags } from "./tools.ts";
import { mirror, mirrored } from "./tree.ts";

/** The ending of an executable's name on this system. */
export const EXE = process.platform === "win32" ? ".exe" : "";
export const BINARY = `main${EXE}`;

/** The `start` of a language that builds an executable. `debugVariables` are set only under --debug. */
export function executable(debugVariables: Record<string, string> = {}): Language["start"] {
  return ({ debug }, home) => ({ command: [join(home, BINARY)], env: debug ? debugVariables : {} });
}

/** The folders that flags such as "-I lib" and "-Ilib" name. */
export function flaggedFolders({ flags }: Tool, option: RegExp): string[] {
  return flags.flatMap((flag, index) =>
    option.test(flag) ? [resolve(flag.replace(option, "") || `${flags[index + 1]}`)] : [],
  );
}

async function locateGo(go: readonly string[]): Promise<Located> {
  const root = await ask([...go, "env", "GOROOT"]);
  return { path: join(root, `bin/go${EXE}`), reads: [root] };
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
    // Builds share their compiled standard library. Without cgo, a build cannot run a C compiler or include a file.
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
  libraries: ({ tools }) => flaggedFolders(tools[0], /^-F[uil]/),
  mentions(text, path, libraries) {
    const names =
      capturedGroups(text, /\buses\b([^;]*);|\{\$(?:i|include)\s+([^}]*)\}/gi)
        .join()
        .match(/[^\s,']+/g) ?? [];
    const spellings = names.flatMap((name) => [name, name.toLowerCase(), name.toUpperCase()]);
    const files = spellings.flatMap((name) => ["", ".pas", ".pp", ".inc", ".PAS"].map((ending) => name + ending));
    return resolveNear(path, files.filter(extname), libraries);
  },
  /** fpc prefers any unit beside a source even to a standard one, so it compiles copies of only the permitted files. */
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
