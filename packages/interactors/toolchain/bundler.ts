// Makes one readable CommonJS file of a script and its imports. The same source gives the same bytes.
import { realpathSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, posix, relative, resolve } from "node:path";
import type { BuildFailure, Message, Plugin, TransformOptions } from "esbuild";
import { memoizeOnDisk } from "../cache/mod.ts";
import { isFile, onFile, readText } from "../files/mod.ts";
import { CompileError } from "./errors.ts";
import type { Job } from "./esbuild.mjs";
import { ROOT, runEsbuild } from "./modules.mjs";
import { hasModule, OLDEST_NODE } from "./node_versions.ts";

const PACKAGES = join(ROOT, "packages/");

/** A script's first line if that is a "#!", and the comments after it. */
const OPENING = /^(#!.*\n)?((?:\s*(?:\/\/.*|\/\*[\s\S]*?\*\/))*)\s*/;

/** How much of a source line an error quotes. */
const MAX_QUOTED_CHARACTERS = 200;

const FIND_REQUIRE = `// Where a package.json makes this file an ES module, there is no require.
var require = typeof require === "function" ? require : process.getBuiltinModule;`;

const ENTRY_META = `const importMeta = {
  url: require("url").pathToFileURL(process.argv[1]).href,
  filename: process.argv[1],
  dirname: require("path").dirname(process.argv[1]),
  main: true,
};`;

export interface Bundle {
  readonly text: string;
  /** The full paths of the files that went in. */
  readonly inputs: string[];
}

export class BundleError extends CompileError {}

/** An esbuild plugin that refuses imports of built-in modules which the judge's Node lacks, and of URLs. */
function checkImports(node: string, hasTopLevelAwait: boolean): Plugin {
  return {
    name: "judge",
    setup(bundler) {
      // When a plugin resolves the entry, esbuild ignores any package.json above it, and infers its format from its
      // text.
      bundler.onResolve({ filter: /./ }, ({ path, kind }) => (kind === "entry-point" ? { path } : undefined));
      bundler.onResolve({ filter: /^[^./]|^\/\// }, ({ path, namespace }) => {
        if (!isBuiltin(path) && !/^(node:|(https?:)?\/\/)/.test(path)) return undefined;
        if (!hasModule(node, path)) return { errors: [{ text: `the judge's Node ${node} cannot import "${path}"` }] };
        // Node 15 and older cannot require a name with the prefix.
        const bare = isBuiltin(path.replace(/^node:/, "")) ? path.replace(/^node:/, "") : path;
        return hasTopLevelAwait && namespace !== "builtin"
          ? { path: bare, namespace: "builtin" }
          : { path: bare, external: true };
      });
      bundler.onLoad({ filter: /./, namespace: "builtin" }, ({ path }) => ({
        contents: `module.exports = require("${path}");`,
      }));
    },
  };
}

/** A file's name in a bundle, which must not show where Pursuit or a library is installed. */
function portableName(path: string, folder: string): string {
  const fromFolder = relative(folder, path);
  const inPursuit = path.startsWith(PACKAGES) ? `@pursuit/${path.slice(PACKAGES.length)}` : undefined;
  const inLibrary = /node_modules|^\.\./.test(fromFolder) ? /.*node_modules[\\/](.*)/.exec(path)?.[1] : undefined;
  return (inPursuit ?? inLibrary ?? fromFolder).replaceAll("\\", "/");
}

/** Definitions under which the entry file sees itself as the script that Node was started on. */
function asEntry(text: string): TransformOptions {
  return {
    banner: text.includes("import.meta") ? ENTRY_META : "",
    define: { "import.meta": "importMeta", "require.main": "module", "module.parent": "null" },
  };
}

/** Definitions under which a file sees itself as imported, so that its `require.main === module` block does not run. */
function asImported(name: string): TransformOptions {
  const filename = posix.join("/", name);
  // On Windows, `fileURLToPath` throws unless the URL has a drive. Elsewhere the drive is a folder like any other.
  const url = `file:///C:${encodeURI(filename)}`;
  const meta = { url, filename, dirname: posix.dirname(filename), main: false };
  return {
    define: {
      "import.meta": JSON.stringify(meta),
      __filename: JSON.stringify(filename),
      "module.parent": "{}",
      "process.mainModule": "{}",
      "require.main": "{}",
      "require.main.filename": "__filename",
      "require.main.path": "__dirname",
    },
  };
}

function openingOf(path: string): { comment: string; code: string } {
  const text = readText(path).replaceAll("\r\n", "\n");
  const [whole, , comment] = OPENING.exec(text) as RegExpExecArray;
  return { comment: comment.trim(), code: text.slice(whole.length) };
}

/** Whether a file is in strict mode by itself. */
function isStrict(path: string, format: string | undefined): boolean {
  return format === "esm" || !/\.[cm]?[jt]s$/.test(path) || /^(["'])use strict\1/.test(openingOf(path).code);
}

/** Whether a file compiles with top-level await, and only with it. */
async function awaitsAtTopLevel(path: string): Promise<boolean> {
  const job: Job = { entryPoints: [path], absWorkingDir: dirname(path), bundle: false, format: "esm", tsconfigRaw: {} };
  const [allowed, forbidden] = await Promise.allSettled(
    [true, false].map((allow) => runEsbuild({ ...job, supported: { "top-level-await": allow } })),
  );
  return allowed.status === "fulfilled" && forbidden.status === "rejected";
}

/**
 * Top-level await has no CommonJS form. Such a program is built as a module that neither imports nor exports,
 * which can then be the body of a function.
 */
function entryOptions(entry: string, { stdin }: Partial<Job>, hasTopLevelAwait: boolean): Partial<Job> {
  if (!hasTopLevelAwait) return { entryPoints: stdin ? [] : [entry], format: "cjs", banner: { js: FIND_REQUIRE } };
  return {
    stdin: { contents: `import ${JSON.stringify(entry)};`, resolveDir: dirname(entry) },
    format: "esm",
    supported: { "top-level-await": true },
    banner: { js: `${FIND_REQUIRE}\n(async () => {` },
    footer: { js: "})().catch((error) => {\n  console.error(error);\n  process.exit(1);\n});" },
  };
}

async function bundle(entry: string, node: string, options: Partial<Job>, hasTopLevelAwait: boolean): Promise<Bundle> {
  const folder = dirname(entry);
  const main = options.stdin ? undefined : entry;
  const { outputFiles, metafile, inputs } = await runEsbuild({
    ...entryOptions(entry, options, hasTopLevelAwait),
    absWorkingDir: folder,
    platform: "node",
    target: `node${node}`,
    charset: "utf8",
    logOverride: { "unsupported-require-call": "error", "unsupported-dynamic-import": "error" },
    defineFor: (path, text) => (path === main ? asEntry(text) : asImported(portableName(path, folder))),
    plugins: [checkImports(node, hasTopLevelAwait)],
    ...options,
  });
  if (Object.values(metafile.outputs)[0].imports.some(({ path }) => path === "pursuit"))
    throw new BundleError("runBatch needs an installed Pursuit, so it cannot be a part of one file");

  let code = outputFiles[0].text;
  let strict = true;
  for (const [input, { format }] of Object.entries(metafile.inputs)) {
    const path = resolve(folder, input);
    if (!inputs.includes(path)) continue;
    const name = portableName(path, folder);
    code = code.replaceAll(`\n// ${input}\n`, () => `\n// ${name}\n`).replaceAll(`"${input}"(`, () => `"${name}"(`);
    // "use strict" applies to the whole bundle, so it is added only if every file is strict.
    strict &&= isStrict(path, format);
  }
  // A source map stays right only if no line is added.
  const compact = options.minify || options.sourcemap;
  const opening = [main && !compact ? openingOf(main).comment : "", strict ? '"use strict";' : ""].filter(Boolean);
  const start = code.startsWith("#!") ? code.indexOf("\n") + 1 : 0;
  return { text: code.slice(0, start) + [...opening, code.slice(start)].join(compact ? "" : "\n"), inputs };
}

/** Formats an error of esbuild without its notes, which advise flags that users cannot pass here. */
function describe({ location, text }: Message, folder: string): string {
  if (!location) return text;
  const { file, line, column, lineText } = location;
  return `${relative(folder, file)}:${line}:${column + 1}: ${text}\n  ${lineText.trim().slice(0, MAX_QUOTED_CHARACTERS)}`;
}

/**
 * Bundles the file `path` for a version of Node, under its opening comment. With `stdin`, that code is the entry, and
 * `path` only its import. Throws a `BundleError`.
 */
export async function bundleScript(path: string, node: string, options: Partial<Job> = {}): Promise<Bundle> {
  const entry = onFile("read", path, () => realpathSync(path));
  try {
    return await bundle(entry, node, options, false).catch(async (error: BuildFailure) => {
      const files = new Set(error.errors?.flatMap(({ location }) => location?.file ?? []).filter(isFile));
      if (!(await Promise.all([...files].map(awaitsAtTopLevel))).includes(true)) throw error;
      return bundle(entry, node, options, true);
    });
  } catch (error) {
    const { errors } = error as BuildFailure;
    throw errors ? new BundleError(errors.map((message) => describe(message, dirname(entry))).join("\n")) : error;
  }
}

/** Bundles a problem's submission for the oldest Node, ignoring any tsconfig.json. Throws a `BundleError`. */
export function bundleSolver(path: string): Promise<Bundle> {
  const tools = ["bundler.ts", "esbuild.mjs"].map((name) => join(PACKAGES, "interactors/toolchain", name));
  return memoizeOnDisk(["solver", resolve(path), tools], async () => {
    const value = await bundleScript(path, OLDEST_NODE, { tsconfigRaw: {} });
    return { value, dependsOn: [...tools, resolve(path), ...value.inputs] };
  });
}
