// JavaScript and TypeScript. A script that imports only Node's own modules runs from a copy; any other is bundled.
import { isBuiltin } from "node:module";
import { dirname, extname } from "node:path";
import { memoizeOnDisk, writeInto } from "../cache/mod.ts";
import { readText } from "../files/mod.ts";
import { type Bundle, bundleScript } from "./bundler.ts";
import { type BuildJob, capturedGroups, type Language, resolveNear, type Sources } from "./language.ts";
import { ask, type Located, tool, withFlags } from "./tools.ts";
import { mirror, mirrored } from "./tree.ts";

const ENDINGS = ["", ".js", ".ts", ".mjs", ".cjs", ".json", "/index.js", "/index.ts"];
/**
 * macOS gives a process just under 64 MB of stack at most. Elsewhere the bound is that V8 keeps the size in 31 bits.
 */
const LARGEST_STACK_MB = process.platform === "darwin" ? 63 : 2048;
/** Less than 1024, so that V8 reports an overflow before the system's stack runs out. */
const STACK_KB_PER_MB = 900;
const SMALL_LIMIT_MB = 256;
const SEMI_SPACE_SHARE = 1 / 16;

async function locate(node: readonly string[]): Promise<Located> {
  if (node[0] === process.execPath) return { path: node[0], version: process.versions.node };
  const [path, version] = (await ask([...node, "-p", 'process.execPath + "\\n" + process.versions.node'])).split("\n");
  return { path, version };
}

function imports(text: string): string[] {
  return capturedGroups(text, /\b(?:require\s*\(|import\s*\(?|from)\s*["'`]([^"'`\n]+)["'`]/g).filter(
    (name) => !isBuiltin(name),
  );
}

function runsAsItIs({ files: [script], unconfined }: Sources): boolean {
  return /^\.[cm]?js$/.test(extname(script)) && (unconfined === true || imports(readText(script)).length === 0);
}

function mentions(text: string, path: string): string[] {
  // TypeScript imports "a.ts" as "a.js".
  return resolveNear(path, imports(text)).flatMap((stem) => [
    ...ENDINGS.map((ending) => stem + ending),
    stem.replace(/\.js$/, ".ts"),
  ]);
}

async function bundled({ files: [entry], tools: [node], access, folder }: Sources): Promise<Bundle> {
  const mayEnter = (path: string): boolean => access.mayEnter(path, [folder]);
  // With a source map, a crash names the user's own file and line.
  const map = { sourcemap: "inline", sourceRoot: `${dirname(entry)}/` } as const;
  const bundle = (): Promise<Bundle> => bundleScript(entry, node.version as string, { ...map, mayEnter });
  const known = await memoizeOnDisk(["mapped bundle", import.meta.url, entry, node.version], async () => {
    const value = await bundle();
    // A new file in one of their folders may be found in place of one that was read.
    return { value, dependsOn: [...value.inputs, ...value.inputs.map(dirname)] };
  });
  return known.inputs.every(mayEnter) ? known : bundle();
}

function scriptOf(job: BuildJob, home: string): string {
  const [script] = job.files;
  if (!runsAsItIs(job)) return mirrored(home, `${script}.js`);
  return job.unconfined && job.inputs.length > 1 ? script : mirrored(home, script);
}

const NODE: Omit<Language, "name" | "extensions"> = {
  tools: [{ ...tool("node", [process.execPath]), locate }],
  empty: "",
  mirrors: true,
  mentions,
  inputs: async (sources) => (runsAsItIs(sources) && !sources.unconfined ? [] : (await bundled(sources)).inputs),
  async compile(job, { draft, run }) {
    mirror(job.inputs, draft);
    // This keeps a package.json further up from making the script a module, which none would at a judge.
    writeInto(draft, "package.json", "{}");
    if (!runsAsItIs(job)) writeInto("", scriptOf(job, draft), (await bundled(job)).text);
    const reword = (log: string): string => log.replace(/\n +at .*node:internal.*/g, "");
    return run([...withFlags(job.tools[0], []), "--check", scriptOf(job, draft)], { reword });
  },
  start(job, home) {
    const { memoryMb, plain } = job;
    const flags = [
      // Node has a stack limit of its own.
      memoryMb && !plain && `--stack-size=${Math.ceil(Math.min(memoryMb, LARGEST_STACK_MB) * STACK_KB_PER_MB)}`,
      // Under a small limit, V8's young generation would be an MLE by itself.
      memoryMb && memoryMb < SMALL_LIMIT_MB && `--max-semi-space-size=${Math.ceil(memoryMb * SEMI_SPACE_SHARE)}`,
      !runsAsItIs(job) && "--enable-source-maps",
    ].filter((flag) => typeof flag === "string");
    return { command: [...withFlags(job.tools[0], flags), scriptOf(job, home)] };
  },
};

export const JAVASCRIPT: Language = { ...NODE, name: "JavaScript", extensions: [".js", ".mjs", ".cjs"] };
export const TYPESCRIPT: Language = { ...NODE, name: "TypeScript", extensions: [".ts", ".mts", ".cts"] };
