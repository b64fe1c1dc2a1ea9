// The one call of esbuild, for commands, problems, solutions, submissions, pages and referees.
// It is JavaScript because TypeScript is loaded through it. Reach it by `runEsbuild` in modules.mjs.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { SourceMap } from "node:module";
import { extname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";

/**
 * @typedef {object} Hooks
 * @property {string} absWorkingDir
 * @property {(path: string) => boolean} [mayEnter] A file that it refuses, by its real path, is an error and is not
 * read.
 * @property {(path: string, text: string) => esbuild.TransformOptions} [defineFor] The `define` option for a file that
 * uses `import.meta` or the like.
 * @property {Record<string, (code: string) => string>} [edits] Functions that rewrite a file's JavaScript, by the
 * file's real path.
 * @property {string} [loadedBy] What the output imports in place of modules.mjs, which is never bundled.
 *
 * @typedef {esbuild.BuildOptions & Hooks} Job
 * @typedef {{ outputFiles: esbuild.OutputFile[], metafile: esbuild.Metafile, inputs: string[] }} Output
 */

/**
 * A process must have one copy of the cache's state, so these stay outside every bundle. The first re-exports the
 * second.
 */
const UNBUNDLED = ["modules.mjs", "../cache/store.mjs"].map((name) => fileURLToPath(new URL(name, import.meta.url)));

/** Expressions that tell a file its own location, and so would change their meaning in a bundle. */
const LOCATION_EXPRESSIONS = ["import.meta", "require.main", "module.parent", "process.mainModule", "__filename"];

/** @type {Record<string, esbuild.Loader>} */
const LOADERS = { ".ts": "ts", ".mts": "ts", ".cts": "ts", ".js": "js", ".mjs": "js", ".cjs": "js" };

/**
 * Finds Pursuit's own modules where nothing is installed.
 * @type {(ownSource: (specifier: string) => string | undefined, loadedBy: string) => esbuild.Plugin}
 */
const ownModules = (ownSource, loadedBy) => ({
  name: "pursuit",
  setup(bundler) {
    bundler.onResolve({ filter: /^@?pursuit\b/ }, ({ path }) => {
      const found = ownSource(path);
      return found && existsSync(found) ? { path: found, sideEffects: false } : undefined;
    });
    bundler.onResolve({ filter: /\/(modules|store)\.mjs$/ }, ({ path, resolveDir }) =>
      UNBUNDLED.includes(resolve(resolveDir, path))
        ? { path: loadedBy, external: true, sideEffects: false }
        : undefined,
    );
  },
});

/**
 * Applies the hooks to each file. One that they change is noted in `sourceMaps`, with the map back to its text.
 * @type {(hooks: Omit<Hooks, "absWorkingDir">, sourceMaps: Map<string, string>) => esbuild.Plugin}
 */
const eachFile = ({ mayEnter, defineFor, edits = {} }, sourceMaps) => ({
  name: "files",
  setup(bundler) {
    bundler.onLoad({ filter: /./, namespace: "file" }, async ({ path }) => {
      const real = realpathSync(path);
      if (mayEnter?.(real) === false) return { errors: [{ text: `${real} may not be a part of this program` }] };
      const loader = LOADERS[extname(path)];
      if (!loader) return undefined;
      const text = readFileSync(path, "utf8");
      const place = LOCATION_EXPRESSIONS.some((name) => text.includes(name)) ? defineFor?.(real, text) : undefined;
      if (!place && !edits[real]) return undefined;
      const options = { ...place, loader, sourcefile: path, charset: /** @type {const} */ ("utf8") };
      const { code, map } = await esbuild.transform(text, { ...options, sourcemap: "both" });
      sourceMaps.set(path, map);
      return { contents: edits[real]?.(code) ?? code, loader };
    });
  },
});

/**
 * Maps an error's location back to the original text of its file, and gives that file its full path.
 * @type {(location: esbuild.Location, folder: string, sourceMaps: Map<string, string>) => esbuild.Location}
 */
function originalLocation(location, folder, sourceMaps) {
  const file = resolve(folder, location.file);
  const map = sourceMaps.get(file);
  const entry = map && new SourceMap(JSON.parse(map)).findEntry(location.line - 1, location.column);
  if (!entry || !("originalLine" in entry)) return { ...location, file };
  const lineText = readFileSync(file, "utf8").split(/\r?\n/)[entry.originalLine];
  return { ...location, file, line: entry.originalLine + 1, column: entry.originalColumn, lineText };
}

/**
 * Writes nothing. `inputs` has the full paths of the files that went in. Rejects with esbuild's `BuildFailure`.
 * @type {(job: Job, ownSource: (specifier: string) => string | undefined) => Promise<Output>}
 */
export async function build({ mayEnter, defineFor, edits, loadedBy = "pursuit", plugins = [], ...options }, ownSource) {
  const folder = options.absWorkingDir;
  const sourceMaps = new Map();
  try {
    const { outputFiles, metafile } = await esbuild.build({
      bundle: true,
      logLevel: "silent",
      ...options,
      plugins: [...plugins, ownModules(ownSource, loadedBy), eachFile({ mayEnter, defineFor, edits }, sourceMaps)],
      write: false,
      metafile: true,
    });
    const inputs = Object.keys(metafile.inputs).map((input) => resolve(folder, input));
    return { outputFiles, metafile, inputs: inputs.filter(existsSync) };
  } catch (error) {
    for (const message of /** @type {esbuild.BuildFailure} */ (error).errors ?? []) {
      message.location &&= originalLocation(message.location, folder, sourceMaps);
      // esbuild opens the file that a tsconfig.json extends without asking our plugin, and its error must not quote
      // that file.
      const file = message.location?.file;
      if (file && existsSync(file) && mayEnter?.(realpathSync(file)) === false)
        Object.assign(message, { location: null, text: `${file} may not be a part of this program` });
    }
    throw error;
  }
}
