// Python runs from a copy of the script and its own modules, where no neighbour can stand in for a standard one.
import { basename, delimiter, dirname, extname, join, resolve } from "node:path";
import { holds, readStart } from "../files/mod.ts";
import { type BuildJob, capturedGroups, followMentions, type Language, type Sources } from "./language.ts";
import { ask, installationOf, type Located, tool, which, withFlags } from "./tools.ts";
import { copyTree, mirrored } from "./tree.ts";

/** Prints a line each: the executable, the user's base folder, the standard modules, and the folders of modules. */
const DESCRIBE_INSTALLATION = `import os, site, sys
folders = [path for path in sys.path if os.path.isdir(path)]
# On Windows the installation's top folder is searched too, but its "libs", "Tools" and the like are no modules.
own = [path for path in folders if "-packages" not in path and path not in (sys.prefix, sys.base_prefix)]
standard = [name.split(".")[0] for path in own for name in os.listdir(path)]
print("\\n".join([sys.executable, site.getuserbase(), " ".join(standard), site.getusersitepackages()] + sys.path))`;

/** Reports a syntax error without running the script. */
const CHECK_SYNTAX = `import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")`;

/** Only this much of a script is searched for changes to `sys.path`. */
const SCANNED_BYTES = 1024 * 1024;

/** Below this memory limit, PyPy's default nursery would be an MLE by itself, so it gets a share of the limit. */
const SMALL_LIMIT_MB = 128;
const NURSERY_SHARE = 1 / 8;

/**
 * Windows comes with a python.exe and a python3.exe that only offer to install Python from its store. So they are
 * tried last there, after `py`, the launcher that python.org's installer puts on the PATH.
 */
function usualNames(): string[] {
  if (process.platform !== "win32") return ["python3", "python"];
  const isFromStore = (name: string): boolean => /\\WindowsApps\\/i.test(which(name) ?? "");
  const names = ["python", "python3", "py"];
  return [...names.filter((name) => !isFromStore(name)), ...names.filter(isFromStore)];
}

async function locate(python: readonly string[]): Promise<Located> {
  // With -I, a user's own os.py in the current folder is not run.
  const [path, userBase, standard, ...folders] = (
    await ask([...python, "-I", "-X", "utf8", "-c", DESCRIBE_INSTALLATION])
  ).split(/\r?\n/);
  const reads = [...installationOf(path), ...folders.filter((folder) => !holds(folder, "."))];
  return { path, reads, env: { PYTHONUSERBASE: userBase }, modules: standard.split(" ") };
}

function pythonPath(): string[] {
  return (process.env.PYTHONPATH ?? "").split(delimiter).flatMap((folder) => (folder ? [resolve(folder)] : []));
}

/** The folders that a script may be adding to its own search path. */
function addedSearchFolders(script: string): string[] {
  const text = readStart(script, SCANNED_BYTES).toString();
  if (!text.includes("sys.path")) return [];
  const names = capturedGroups(
    capturedGroups(text, /^(.*(?:sys\.path|__file__).*)/gm).join("\n"),
    /["']([^"'\n]+)["']/g,
  );
  const bases = [dirname(script), resolve(script, "../.."), resolve(script, "../../.."), resolve(".")];
  return bases.flatMap((base) => [base, ...names.flatMap((name) => [resolve(base, name), join(base, name)])]);
}

function mentions(text: string, path: string, libraries: readonly string[]): string[] {
  const statements = text.matchAll(/(?:^|[;:])[ \t]*(?:from\s+(\.*)([\p{L}\w.]*)\s+)?import\s*(\([^)]*\)|[^\n;#]*)/gmu);
  return [...statements].flatMap(([, dots = "", from = "", list]) => {
    const roots = dots ? [resolve(path, ...[...dots].map(() => ".."))] : [dirname(path), ...libraries];
    const names = capturedGroups(list, /(?:^|[,(])\s*([\p{L}\w.*]+)/gu).map((name) =>
      `${from}.${name}`.split(".").filter(Boolean),
    );
    const stems = names.flatMap((parts) => parts.map((_, depth) => join(...parts.slice(0, depth + 1))));
    return roots.flatMap((root) =>
      stems.flatMap((stem) => [join(root, `${stem}.py`), join(root, stem, "__init__.py")]),
    );
  });
}

/**
 * Whether a file beside a lone script has a standard module's name, as "random.py" does. Such a file is not imported.
 */
function shadowsStandardModule(
  path: string,
  { isWhole, unconfined, folder, includeDirs = [], tools }: Sources,
): boolean {
  const isStandardIn = (root: string): boolean =>
    holds(root, path) && tools[0].modules?.includes(path.slice(root.length + 1).split(/[\\/.]/)[0]) === true;
  return !isWhole && !unconfined && [folder, ...includeDirs].some(isStandardIn);
}

/** The path of a file's copy. A script with a standard module's name is renamed, so that it does not import itself. */
function copyOf(job: BuildJob, home: string, path: string): string {
  return mirrored(
    home,
    shadowsStandardModule(path, job) ? join(dirname(path), `${basename(path, extname(path))}_.py`) : path,
  );
}

export const PYTHON: Language = {
  name: "Python",
  extensions: [".py", ".py3"],
  tools: [
    {
      ...tool("python"),
      // The PATH is searched only when Python is needed.
      get usual() {
        return usualNames();
      },
      locate,
    },
  ],
  empty: "",
  mirrors: true,
  libraries: pythonPath,
  mentions,
  async inputs(sources, libraries) {
    const folders = [...libraries, ...addedSearchFolders(sources.files[0])];
    const mayEnter = (path: string): boolean =>
      sources.access.mayEnter(path, folders) && !shadowsStandardModule(path, sources);
    return followMentions(sources.files, (text, path) => mentions(text, path, folders), mayEnter);
  },
  compile(job, { draft, run }) {
    const copies = job.inputs.map((path) => [copyOf(job, "", path), path] as const);
    copyTree(copies, draft);
    return run([...job.tools[0].program, "-I", "-X", "utf8", "-c", CHECK_SYNTAX, copyOf(job, draft, job.files[0])]);
  },
  start(job, home) {
    const { files, inputs, libraries, access, memoryMb = 1024, debug } = job;
    const python = withFlags(job.tools[0], ["-B", ...(debug ? ["-X", "dev"] : [])]);
    const env = memoryMb < SMALL_LIMIT_MB ? { PYPY_GC_NURSERY: `${Math.ceil(memoryMb * NURSERY_SHARE)}MB` } : undefined;
    if (job.unconfined) {
      // A script that had to be copied, such as "a.py.txt", must still find the modules beside its original.
      const search = job.includeDirs?.length ? { PYTHONPATH: libraries.join(delimiter) } : undefined;
      return { command: [...python, files[0]], env: search ? { ...env, ...search } : env };
    }
    const used = [...libraries, ...addedSearchFolders(files[0])].filter((folder) =>
      inputs.some((path) => holds(folder, path)),
    );
    const folders = [...libraries.filter(access.mayShare), ...used.map((folder) => mirrored(home, folder))];
    return { command: [...python, copyOf(job, home, files[0])], env: { ...env, PYTHONPATH: folders.join(delimiter) } };
  },
};
