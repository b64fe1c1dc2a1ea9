// Makes one readable CommonJS file of a TypeScript entry and its imports. The same source gives the same bytes.
import { realpathSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { BuildFailure, BuildOptions, Plugin } from "esbuild";
import { isFile, readText } from "../files/mod.ts";
import { ownSource, remembered } from "./modules.mjs";
import { hasModule, OLDEST_NODE } from "./node_versions.ts";
import { CompileError } from "./tools.ts";

const PACKAGES = fileURLToPath(new URL("../../", import.meta.url));

const FIND_REQUIRE = 'var require = typeof require === "function" ? require : process.getBuiltinModule;';

/** Refuses what esbuild would leave for the judge's Node to load, unless that Node has it. */
function judgeImports(node: string, awaits: boolean): Plugin {
  return {
    name: "judge",
    setup(bundler) {
      // Found here, a file is a script or a module by its own text, whatever package.json lies above it.
      bundler.onResolve({ filter: /./ }, ({ path, kind }) => (kind === "entry-point" ? { path } : undefined));
      bundler.onResolve({ filter: /^[^./]|^\/\// }, ({ path, namespace }) => {
        const own = ownSource(path);
        if (own) return { path: own, sideEffects: false };
        if (!isBuiltin(path) && !/^(node:|(https?:)?\/\/)/.test(path)) return undefined;
        if (!hasModule(node, path)) return { errors: [{ text: `the judge's Node ${node} cannot import "${path}"` }] };
        // Node 15 and older cannot require a name with the prefix.
        const bare = isBuiltin(path.replace(/^node:/, "")) ? path.replace(/^node:/, "") : path;
        return awaits && namespace !== "builtin"
          ? { path: bare, namespace: "builtin" }
          : { path: bare, external: true };
      });
      bundler.onLoad({ filter: /./, namespace: "builtin" }, ({ path }) => ({
        contents: `module.exports = require("${path}");`,
      }));
    },
  };
}

/** esbuild names each part by its path, and where Pursuit or a library is installed must not show in the file. */
function withPortableNames(code: string, inputs: readonly string[], folder: string): string {
  return inputs.reduce((text, input) => {
    const path = resolve(folder, input);
    const inPursuit = path.startsWith(PACKAGES) ? `@pursuit/${path.slice(PACKAGES.length)}` : undefined;
    const inLibrary = /node_modules|^\.\./.test(input) ? /.*node_modules[\\/](.*)/.exec(path)?.[1] : undefined;
    const name = (inPursuit ?? inLibrary ?? input).replaceAll("\\", "/");
    return text.replaceAll(`\n// ${input}\n`, () => `\n// ${name}\n`).replaceAll(`"${input}"(`, () => `"${name}"(`);
  }, code);
}

export interface Bundle {
  readonly text: string;
  /** The full paths of the files that went in. */
  readonly inputs: string[];
}

/** A bundle that failed, with the files that its errors are in. */
export class BundleError extends CompileError {
  files: string[] = [];
}

/** Whether a file is in strict mode by itself. */
function isStrict(path: string, format: string | undefined): boolean {
  if (format === "esm" || !/\.[cm]?[jt]s$/.test(path)) return true;
  return /^(\s|\/\/.*\n|#!.*\n|\/\*([^*]|\*(?!\/))*\*\/)*(["'])use strict\3/.test(readText(path));
}

/**
 * Top-level await has no CommonJS form. Such a program is built as a module that neither imports nor exports,
 * which can then be the body of a function.
 */
async function bundle(entry: string, node: string, options: BuildOptions, awaits: boolean): Promise<Bundle> {
  const { build } = await import("esbuild");
  const folder = options.absWorkingDir as string;
  const stdin = { contents: `import ${JSON.stringify(resolve(entry))};`, resolveDir: folder };
  const { outputFiles, metafile } = await build({
    ...(awaits ? { stdin, supported: { "top-level-await": true } } : { entryPoints: [resolve(entry)] }),
    ...{ bundle: true, platform: "node", format: awaits ? "esm" : "cjs", target: `node${node}`, charset: "utf8" },
    logLevel: "silent",
    logOverride: {
      "unsupported-require-call": "error",
      "unsupported-dynamic-import": "error",
      "empty-import-meta": "error",
    },
    plugins: [judgeImports(node, awaits)],
    ...options,
    write: false,
    metafile: true,
  });
  const inputs = Object.keys(metafile.inputs).filter((input) => isFile(resolve(folder, input)));
  // The directive would also bind the sloppy files.
  const strict = inputs.every((input) => isStrict(resolve(folder, input), metafile.inputs[input].format));
  // A source map holds only while no line moves.
  const compact = options.minify || options.sourcemap;
  const prelude = [
    ...(strict ? ['"use strict";'] : []),
    ...(compact ? [] : ["// Where a package.json makes this file an ES module, there is no require."]),
    FIND_REQUIRE,
    awaits ? "(async () => {" : "",
  ].join(compact ? "" : "\n");
  const code = outputFiles[0].text.replace(/^(?:#!.*(\n))?(?:"use strict";)?/, "$1");
  const ending = awaits ? "})().catch((error) => {\n  console.error(error);\n  process.exit(1);\n});\n" : "";
  const text = prelude + (compact ? code : `\n${code.trimStart()}`) + ending;
  return { text: withPortableNames(text, inputs, folder), inputs: inputs.map((input) => resolve(folder, input)) };
}

/** Bundles the file `entry` for a version of Node; `given` options replace the defaults. Throws a `BundleError`. */
export async function bundleScript(entry: string, node: string, given: BuildOptions = {}): Promise<Bundle> {
  const { formatMessages } = await import("esbuild");
  const folder = given.absWorkingDir ?? dirname(resolve(entry));
  const options = { ...given, absWorkingDir: folder };
  try {
    return await bundle(entry, node, options, false).catch((error: BuildFailure) => {
      if (given.stdin || !error.errors?.some(({ text }) => /top-level await/i.test(text))) throw error;
      return bundle(entry, node, options, true);
    });
  } catch (error) {
    const { errors } = error as BuildFailure;
    if (!errors) throw error;
    // esbuild's notes advise flags that users cannot pass here.
    const messages = await formatMessages(
      errors.map((message) => ({ ...message, notes: [], pluginName: "" })),
      { kind: "error" },
    );
    const failure = new BundleError(
      messages
        .join("")
        .replace(/^\S+ \[ERROR\] /gm, "")
        .trim(),
    );
    failure.files = errors.flatMap(({ location }) => (location ? [resolve(folder, location.file)] : []));
    throw failure;
  }
}

/** The full paths of a script and of all that it imports, as far as that can be told without running it. */
export async function importsOfScript(script: string): Promise<string[]> {
  const { build } = await import("esbuild");
  const found = new Set([realpathSync(script)]);
  const noteFiles: Plugin = {
    name: "files",
    setup: (bundler) => bundler.onLoad({ filter: /./, namespace: "file" }, ({ path }) => void found.add(path)),
  };
  const options = { bundle: true, platform: "node", write: false, logLevel: "silent" } as const;
  // Whether it runs is for Node to say.
  await build({ ...options, entryPoints: [resolve(script)], plugins: [noteFiles] }).catch(() => {});
  return [resolve(script), ...[...found].slice(1).sort()];
}

/** A submission for the oldest Node, as it was written, under its entry's leading comment. Throws a `BundleError`. */
export function bundleSolver(path: string): Promise<Bundle> {
  const entry = resolve(path);
  const tools = ["bundler.ts", "readable.ts"].map((name) => fileURLToPath(new URL(name, import.meta.url)));
  return remembered(["solver", entry, tools], async () => {
    const { headerOf, joinModules } = await import("./readable.ts");
    // What cannot be kept as written is bundled in the ordinary way, which also tells of any error.
    const value = await joinModules(entry, OLDEST_NODE).catch(async () => {
      const { text, inputs } = await bundleScript(entry, OLDEST_NODE);
      return { text: headerOf(entry) + text, inputs };
    });
    return { value, restsOn: [...tools, ...value.inputs] };
  });
}
