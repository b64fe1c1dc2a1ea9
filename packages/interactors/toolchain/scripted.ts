// Python, JavaScript and TypeScript: checked for syntax, and followed through their imports.
import { readFileSync } from "node:fs";
import { basename, dirname, extname } from "node:path";
import { bundleScript, importsOfScript } from "./bundler.ts";
import { stage } from "./cache.ts";
import { type Job, type Language, type Made, shown, tool } from "./language.ts";
import { CompileError, runTool, withFlags } from "./tools.ts";

/** Prints the interpreter's path, then the script's and those of the local modules that it imports at any depth. */
const PYTHON_PROBE = `
import ast, os, sys
sys.tracebacklimit = 0
files = [sys.argv[1]]
compile(open(files[0], "rb").read(), files[0], "exec")
roots = [os.path.dirname(os.path.realpath(files[0]))] + [p for p in os.environ.get("PYTHONPATH", "").split(os.pathsep) if p]
for file in files:
    try: nodes = list(ast.walk(ast.parse(open(file, "rb").read())))
    except (SyntaxError, ValueError): continue
    for node in nodes:
        for alias in node.names if isinstance(node, (ast.Import, ast.ImportFrom)) else []:
            level = getattr(node, "level", 0)
            for path in [os.path.join(file, *[".."] * level)] if level else roots:
                for part in filter(None, (getattr(node, "module", None) or "").split(".") + alias.name.split(".")):
                    path = os.path.abspath(os.path.join(path, part))
                    files += [f for f in (path + ".py", os.path.join(path, "__init__.py")) if os.path.isfile(f) and f not in files]
sys.stdout.buffer.write(b"\\0".join(map(os.fsencode, [sys.executable, os.path.abspath(files[0])] + files[1:])))
`;

/** Version managers put a slow shell script in front of the interpreter, so this also asks for the real one. */
export async function probePython(python: readonly string[], script: string): Promise<string[]> {
  // Isolated, so that a user's own ast.py or os.py is not run.
  return (await runTool([...python, "-I", "-c", PYTHON_PROBE, shown(script)])).split("\0");
}

/** Under a small limit, the room that a runtime gives to new objects would be an MLE by itself. Undefined if not. */
function nurseryMb(memoryMb: number | undefined): number | undefined {
  return memoryMb && memoryMb < 128 ? Math.ceil(memoryMb / 8) : undefined;
}

async function buildPython({ files: [script], tools: [python], memoryMb, debug }: Job): Promise<Made> {
  const [real, ...read] = await probePython(python.program, script);
  const flags = ["-B", ...(debug ? ["-X", "dev"] : [])];
  const nursery = /pypy/.test(real) && nurseryMb(memoryMb);
  const env = nursery ? { PYPY_GC_NURSERY: `${nursery}MB` } : undefined;
  return { read, env, command: [...withFlags({ ...python, program: [real] }, flags), script] };
}

async function runByNode(job: Job, script: string): Promise<string[]> {
  const { files, debug } = job;
  const [node] = job.tools;
  const memoryMb = job.plain ? undefined : job.memoryMb;
  try {
    await runTool([...withFlags(node, []), "--check", script]);
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    const log = error.message.replaceAll(script, () => shown(files[0]));
    throw new CompileError(log.replace(/\n +at .*node:internal.*/g, ""));
  }
  const flags = [
    // Node has a stack limit of its own, which must stay below the one that the judge sets on Linux.
    memoryMb && process.platform === "linux" && `--stack-size=${Math.ceil(memoryMb * 900)}`,
    nurseryMb(memoryMb) && `--max-semi-space-size=${nurseryMb(memoryMb)}`,
    debug && "--enable-source-maps",
  ].filter((flag) => typeof flag === "string");
  return [...withFlags(node, flags), script];
}

/** A single file runs from a copy, where no package.json has a say, as at a judge. One with imports runs in place. */
async function buildJavaScript(job: Job): Promise<Made> {
  const [script] = job.files;
  const read = await importsOfScript(script);
  if (read.length > 1 || job.files.length > 1) return { read, command: await runByNode(job, script) };
  const name = /^\.[cm]?js$/.test(extname(script)) ? basename(script) : "main.js";
  const copy = await stage(name, readFileSync(script));
  return { home: dirname(copy), command: await runByNode(job, copy) };
}

async function buildTypeScript(job: Job): Promise<Made> {
  const [{ program, chosen }] = job.tools;
  const node =
    chosen.length > 0 ? (await runTool([...program, "-p", "process.versions.node"])).trim() : process.versions.node;
  const { text, inputs } = await bundleScript(
    job.files[0],
    node,
    job.debug ? { sourcemap: "inline", sourceRoot: `${dirname(job.files[0])}/` } : {},
  );
  const bundle = await stage("main.js", text);
  return { read: inputs, home: dirname(bundle), command: await runByNode(job, bundle) };
}

const NODE = tool("node", [process.execPath]);

export const PYTHON: Language = {
  name: "Python",
  extensions: [".py", ".py3"],
  tools: [tool("python", ["python3", "python"])],
  empty: "",
  build: buildPython,
};

export const JAVASCRIPT: Language = {
  name: "JavaScript",
  extensions: [".js", ".mjs", ".cjs"],
  tools: [NODE],
  empty: "",
  build: buildJavaScript,
};

export const TYPESCRIPT: Language = {
  name: "TypeScript",
  extensions: [".ts", ".mts", ".cts"],
  tools: [NODE],
  empty: "",
  build: buildTypeScript,
};
