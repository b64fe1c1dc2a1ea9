// Lets plain Node import TypeScript, Pursuit's own or a problem's, by bundling it into the cache once.
// It is JavaScript because everything else is loaded through it. It registers no hooks.
import { cacheRoot, digest, hold, keepBounded, memoizeOnDisk } from "../cache/store.mjs";

export * from "../cache/store.mjs";

// An ES import of a built-in module also loads its lazy parts, which would slow every start.
const fs = process.getBuiltinModule("fs");
const { basename, dirname, extname, join, resolve, sep } = process.getBuiltinModule("path");
const { fileURLToPath, pathToFileURL } = process.getBuiltinModule("url");

/** The workspace, or the installed copy of it. */
export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

const SELF = fileURLToPath(import.meta.url);

/** The modules that users import. */
const PUBLIC = new Map([
  ["pursuit", "@pursuit/interactors/api"],
  ["pursuit/core", "@pursuit/core"],
  ["pursuit/view", "@pursuit/interactors/problem/view.ts"],
  ["pursuit/problems", "@pursuit/interactors/problems"],
  ["@pursuit/interactors", "@pursuit/interactors/api"],
]);

/**
 * The source of a public module, of a package or of a file in one. An installation has no workspace links.
 * @param {string} specifier
 */
export function ownSource(specifier) {
  const full = PUBLIC.get(specifier) ?? specifier;
  if (!full.startsWith("@pursuit/")) return undefined;
  return join(ROOT, "packages", full.slice("@pursuit/".length), extname(full) ? "" : "mod.ts");
}

/** @type {(job: import("./esbuild.mjs").Job) => Promise<import("./esbuild.mjs").Output>} */
export const runEsbuild = async (job) => (await import("./esbuild.mjs")).build(job, ownSource);

/**
 * @typedef {object} BundleOptions
 * @property {Record<string, string>} [aliases] Where to find "uvu", which may not be installed beside the entry.
 * @property {boolean} [asScript] The output is one function for the launcher to call, instead of an ES module.
 *
 * @typedef {object} Module
 * @property {string} url What to import. Its contents never change.
 * @property {string} fingerprint A hash of the files that went in, except for Pursuit's own framework.
 */

/** @type {import("esbuild").BuildOptions} */
const AS_MODULE = {
  format: "esm",
  splitting: true,
  sourcemap: "linked",
  sourcesContent: false,
  banner: { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' },
};

/** @type {import("esbuild").BuildOptions} */
const AS_SCRIPT = {
  format: "cjs",
  // A smaller script starts sooner. `minifySyntax` would copy constants out of files that `watchedOfScript` leaves out.
  minifyWhitespace: true,
  minifyIdentifiers: true,
  supported: { "dynamic-import": false },
  banner: { js: '((require) => { "use strict";' },
  footer: { js: "})" },
};

/** @type {(options: BundleOptions) => import("esbuild").Plugin} */
const libraries = ({ aliases = {}, asScript }) => ({
  name: "libraries",
  setup(bundler) {
    bundler.onResolve({ filter: /^uvu\b/ }, ({ path }) => (aliases[path] ? { path: aliases[path] } : undefined));
    // The largest libraries stay out of the bundle, so that they are loaded only when needed.
    bundler.onResolve(
      { filter: /^(yaml|fast-xml-parser|picomatch|yauzl|iconv-lite|htmlparser2)$/ },
      ({ path, importer }) =>
        importer.startsWith(join(ROOT, "packages"))
          ? { path: asScript ? path : import.meta.resolve(path), external: true, sideEffects: false }
          : undefined,
    );
  },
});

/**
 * Gives a bundled file the `import.meta` of its source, so that it still finds the files beside that source.
 * @param {string} path
 */
function importMetaOf(path) {
  const meta = { url: pathToFileURL(path).href, filename: path, dirname: dirname(path), main: false };
  return { define: { "import.meta": JSON.stringify(meta), "import.meta.resolve": "import.meta.resolve" } };
}

/**
 * Whether a file belongs to Pursuit's framework, which an upgrade may change without changing a problem or its solver.
 * @param {string} path
 */
function isFramework(path) {
  const isIn = (/** @type {string} */ part) => path.startsWith(join(ROOT, "packages", part) + sep);
  return isIn("core") || (isIn("interactors") && !isIn("interactors/problems"));
}

/** @type {(metafile: import("esbuild").Metafile, folder: string) => string} */
function fingerprintOf({ inputs, outputs }, folder) {
  const main = Object.keys(outputs).find((name) => basename(name) === "main.mjs") ?? "";
  const reached = new Set([outputs[main].entryPoint ?? ""]);
  const texts = [];
  for (const input of reached) {
    const path = resolve(folder, input);
    if (isFramework(path) || !fs.existsSync(path)) continue;
    texts.push(fs.readFileSync(path, "latin1").replaceAll("\r\n", "\n"));
    for (const imported of inputs[input].imports) if (!imported.external) reached.add(imported.path);
  }
  return digest(texts.sort());
}

/**
 * The files that a command is bundled anew for. Every start looks at each of them, so this leaves out the libraries,
 * which change only with package.json, and the files of which the command uses nothing.
 * @type {(metafile: import("esbuild").Metafile, folder: string) => string[]}
 */
function watchedOfScript({ inputs, outputs }, folder) {
  const bundled = new Set(Object.values(outputs).flatMap((output) => Object.keys(output.inputs)));
  // A file that only passes on the exports of others leaves no code, and yet it chooses what is bundled.
  const passesOn = (/** @type {string} */ path) => /^export\s*[*{]/m.test(fs.readFileSync(path, "utf8"));
  const isLibrary = (/** @type {string} */ path) =>
    path.includes("node_modules", path.startsWith(ROOT) ? ROOT.length : 0);
  const used = Object.keys(inputs).flatMap((name) => {
    const path = resolve(folder, name);
    return !isLibrary(path) && fs.existsSync(path) && (bundled.has(name) || passesOn(path)) ? [path] : [];
  });
  return [join(ROOT, "package.json"), ...used];
}

/** Windows cannot move a folder while an antivirus is reading its new files, so there the move is tried again. */
const MOVE_ATTEMPTS = process.platform === "win32" ? 20 : 1;
const MOVE_DELAY_MS = 100;

/** @type {(draft: string, folder: string) => Promise<void>} */
async function moveIntoPlace(draft, folder) {
  for (let attempt = 1; ; attempt++) {
    try {
      return fs.renameSync(draft, folder);
    } catch (error) {
      if (attempt === MOVE_ATTEMPTS || fs.existsSync(folder)) throw error;
      await new Promise((resolve) => setTimeout(resolve, MOVE_DELAY_MS));
    }
  }
}

/** @type {(entry: string, options: BundleOptions) => Promise<{ value: Module, dependsOn: string[] }>} */
async function bundle(entry, options) {
  const root = cacheRoot();
  const { outputFiles, metafile, inputs } = await runEsbuild({
    ...(options.asScript ? AS_SCRIPT : AS_MODULE),
    entryPoints: { main: entry },
    absWorkingDir: dirname(entry),
    outdir: join(root, "module"),
    outExtension: { ".js": ".mjs" },
    platform: "node",
    target: "node20",
    // The tsconfig.json of the user's folder has no say.
    tsconfigRaw: {},
    loadedBy: options.asScript ? "modules" : import.meta.url,
    defineFor: importMetaOf,
    plugins: [libraries(options)],
  });
  const contents = digest(outputFiles.map(({ hash }) => hash));
  const folder = join(root, `module-${contents}`);
  hold(folder);
  const draft = fs.mkdtempSync(join(root, `draft-${contents}-`));
  try {
    for (const { path, contents } of outputFiles) fs.writeFileSync(join(draft, basename(path)), contents);
    await moveIntoPlace(draft, folder);
  } catch (error) {
    fs.rmSync(draft, { recursive: true, force: true });
    if (!fs.existsSync(folder)) throw error;
  }
  await keepBounded(root, [folder]);
  const watched = options.asScript ? watchedOfScript(metafile, dirname(entry)) : inputs;
  const main = join(folder, "main.mjs");
  const value = { url: pathToFileURL(main).href, fingerprint: fingerprintOf(metafile, dirname(entry)) };
  return { value, dependsOn: [...watched, SELF, join(SELF, "../esbuild.mjs"), main] };
}

/**
 * Bundles a module, unless nothing that it read has changed since the last time. Rejects with esbuild's error.
 * @type {(entry: string, options?: BundleOptions) => Promise<Module>}
 */
export const compileModule = (entry, options = {}) =>
  memoizeOnDisk(["module", ROOT, entry, options], () => bundle(entry, options));

/**
 * Imports a module by a computed URL. An installed command runs as a `vm.Script`, which has no `import()` of its own.
 * @type {(url: string) => Promise<any>}
 */
export const importUrl = (url) => import(url);

/** @type {(entry: URL) => Promise<any>} */
export const importSource = async (entry) => import((await compileModule(fileURLToPath(entry))).url);
