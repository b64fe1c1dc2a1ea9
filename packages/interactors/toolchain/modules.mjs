// Lets plain Node import TypeScript, Pursuit's own or a problem's, by bundling it into the cache once.
// It is JavaScript because everything else is loaded through it. It registers no hooks.

// Importing these as ES modules would wake all their lazy parts, at every start.
const { createHash } = process.getBuiltinModule("crypto");
const fs = process.getBuiltinModule("fs");
const { homedir, tmpdir } = process.getBuiltinModule("os");
const { basename, dirname, join, resolve } = process.getBuiltinModule("path");
const { fileURLToPath, pathToFileURL } = process.getBuiltinModule("url");

/** The workspace, or the installed copy of it. */
export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

const SELF = fileURLToPath(import.meta.url);

/** @type {(parts: readonly unknown[]) => string} */
export const digest = (parts) => createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 24);

/**
 * Makes a folder and its parents. Node's own `recursive` option never returns for a path under /proc.
 * @param {string} path
 */
function makeCache(path) {
  if (!fs.existsSync(dirname(path))) makeCache(dirname(path));
  // A parallel run may make it meanwhile, so only the result is checked.
  try {
    if (!fs.existsSync(path)) fs.mkdirSync(path);
  } catch (error) {
    if (!fs.existsSync(path)) throw error;
  }
}

/** @type {string | undefined} */
let standIn;

/** The cache's folder, made if need be. Without a writable home, as in many containers, it lasts for one command. */
export function cacheRoot() {
  const { PURSUIT_CACHE, XDG_CACHE_HOME } = process.env;
  if (standIn) return standIn;
  try {
    const usual = resolve(PURSUIT_CACHE || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "pursuit"));
    makeCache(usual);
    fs.accessSync(usual, fs.constants.W_OK);
    return usual;
  } catch (error) {
    if (PURSUIT_CACHE) throw error;
    const folder = fs.mkdtempSync(join(tmpdir(), "pursuit-"));
    import("signal-exit").then(({ onExit }) => onExit(() => fs.rmSync(folder, { recursive: true, force: true })));
    standIn = folder;
    return folder;
  }
}

/**
 * The source of one of Pursuit's packages. An installation has no workspace links, so they are found by their place.
 * For a problem's folder, "pursuit" is only the part that a folder needs.
 * @param {string} specifier
 */
export function ownSource(specifier) {
  if (specifier === "pursuit/view") return join(ROOT, "packages/interactors/problem/view.ts");
  /** @type {Record<string, string>} */
  const short = {
    pursuit: "@pursuit/interactors/problem",
    "pursuit/core": "@pursuit/core",
    "@pursuit/interactors": "@pursuit/interactors/api",
  };
  const full = short[specifier] ?? specifier;
  return full.startsWith("@pursuit/") ? join(ROOT, "packages", full.slice("@pursuit/".length), "mod.ts") : undefined;
}

/**
 * Changes whenever the file does.
 * @param {string} path
 */
export function stampOf(path) {
  const found = fs.statSync(path, { throwIfNoEntry: false });
  return `${found?.ino} ${found?.size} ${found?.mtimeMs} ${found?.ctimeMs}`;
}

/**
 * The plain data that `find` gave for this key last time, unless one of the files that it rests on was touched.
 * @template Value
 * @param {readonly unknown[]} key
 * @param {() => Promise<{ value: Value, restsOn: readonly string[] }>} find
 * @returns {Promise<Value>}
 */
export async function remembered(key, find) {
  const root = cacheRoot();
  const note = join(root, `note-${digest(key)}.json`);
  try {
    const { value, stamps } = JSON.parse(fs.readFileSync(note, "utf8"));
    if (Object.keys(stamps).every((path) => stamps[path] === stampOf(path))) return value;
  } catch {
    // No note, or half of one.
  }
  const started = Date.now();
  const { value, restsOn } = await find();
  const stamps = Object.fromEntries(restsOn.map((path) => [path, stampOf(path)]));
  try {
    // A file saved meanwhile may have been read before the save. Those in the cache never change.
    const isSettled = restsOn.every((path) => path.startsWith(root) || fs.statSync(path).ctimeMs < started - 10);
    if (isSettled) fs.writeFileSync(note, JSON.stringify({ value, stamps }));
  } catch {
    // A note only saves time.
  }
  return value;
}

/**
 * @typedef {object} Form
 * @property {Record<string, string>} [aliases] Files to take for "pursuit" and "uvu".
 * @property {boolean} [asScript] One function for the launcher to call, not a module.
 */

/** @type {(form: Form) => import("esbuild").Plugin} */
const asInstalled = ({ aliases = {}, asScript }) => ({
  name: "pursuit",
  setup(bundler) {
    bundler.onResolve({ filter: /^@?pursuit\b|^uvu\b/ }, ({ path }) => {
      const found = aliases[path] ?? ownSource(path);
      return found ? { path: found, sideEffects: false } : undefined;
    });
    // The largest libraries are loaded as they are, when needed, and this file only once.
    bundler.onResolve({ filter: /^(esbuild|rollup|sucrase|yaml|fast-xml-parser|yauzl)$/ }, ({ path, importer }) =>
      importer.startsWith(join(ROOT, "packages"))
        ? { path: asScript ? path : import.meta.resolve(path), external: true, sideEffects: false }
        : undefined,
    );
    bundler.onResolve({ filter: /\/modules\.mjs$/ }, ({ path, resolveDir }) =>
      resolve(resolveDir, path) === SELF ? { path: asScript ? "modules" : import.meta.url, external: true } : undefined,
    );
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      // A bundled file still looks for its neighbours where it was written.
      const text = fs
        .readFileSync(path, "utf8")
        .replaceAll("import.meta.url", () => JSON.stringify(pathToFileURL(path)));
      return {
        contents: asScript ? text.replace(/\bawait import\((?!")/g, "await pursuitImport(") : text,
        loader: "ts",
      };
    });
  },
});

/**
 * @typedef {object} Module
 * @property {string} url What to import. Its contents never change.
 * @property {string} fingerprint Of the contents of every file that went in, wherever they lie.
 */

/** @type {Record<string, import("esbuild").BuildOptions>} */
const OUTPUTS = {
  module: {
    ...{ format: "esm", splitting: true, sourcemap: "linked", sourcesContent: false },
    banner: { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' },
  },
  script: {
    ...{ format: "cjs", minifyWhitespace: true, supported: { "dynamic-import": false } },
    banner: { js: '((require, pursuitImport) => { "use strict";' },
    footer: { js: "})" },
  },
};

/** @type {(entry: string, form: Form) => Promise<{ value: Module, restsOn: string[] }>} */
async function bundle(entry, form) {
  const { build } = await import("esbuild");
  const root = cacheRoot();
  const { outputFiles, metafile } = await build({
    ...{ entryPoints: { main: entry }, absWorkingDir: dirname(entry), outdir: join(root, "module") },
    ...{ bundle: true, platform: "node", target: "node20" },
    ...OUTPUTS[form.asScript ? "script" : "module"],
    write: false,
    metafile: true,
    outExtension: { ".js": ".mjs" },
    // The tsconfig.json of the user's folder has no say.
    tsconfigRaw: {},
    logLevel: "silent",
    plugins: [asInstalled(form)],
  });
  const folder = join(root, `module-${digest(outputFiles.map(({ hash }) => hash))}`);
  const draft = fs.mkdtempSync(join(root, "draft-"));
  try {
    for (const { path, contents } of outputFiles) fs.writeFileSync(join(draft, basename(path)), contents);
    fs.renameSync(draft, folder);
  } catch (error) {
    fs.rmSync(draft, { recursive: true, force: true });
    if (!fs.existsSync(folder)) throw error;
  }
  const files = Object.keys(metafile.inputs)
    .map((input) => resolve(dirname(entry), input))
    .filter(fs.existsSync);
  // A command's libraries change only with its package.json, and looking at each would slow every start.
  const watched = form.asScript ? [join(ROOT, "package.json"), ...files.filter((file) => /\.ts$/.test(file))] : files;
  const main = join(folder, "main.mjs");
  const fingerprint = digest(files.map((file) => fs.readFileSync(file, "latin1").replaceAll("\r\n", "\n")).sort());
  return { value: { url: pathToFileURL(main).href, fingerprint }, restsOn: [...watched, SELF, main] };
}

/**
 * Bundles a module, unless nothing that it read has changed since the last time. Rejects with esbuild's error.
 * @type {(entry: string, form?: Form) => Promise<Module>}
 */
export const compileModule = (entry, form = {}) => remembered(["module", ROOT, entry, form], () => bundle(entry, form));

/** @type {(entry: URL) => Promise<unknown>} */
export const importSource = async (entry) => import((await compileModule(fileURLToPath(entry))).url);
