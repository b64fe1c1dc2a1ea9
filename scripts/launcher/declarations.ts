// Generates the types that a user's compiler reads for each public module.
// They are committed, because an installation has no build step.
import { execFileSync } from "node:child_process";
import { withDraft } from "@pursuit/interactors/cache";
import { ROOT } from "@pursuit/interactors/toolchain";
import { rolldown } from "rolldown";
import { dts } from "rolldown-plugin-dts";
import { fs, path } from "zx";

/** The source of each public module under packages/, by the name of its declaration file. */
const SOURCES = {
  "api.d.mts": "interactors/api/mod.ts",
  "core.d.mts": "core/mod.ts",
  "problems.d.mts": "interactors/problems/mod.ts",
};

/** The declaration files import each other, so that each type is declared once. */
const SIBLINGS: Readonly<Record<string, string>> = {
  pursuit: "./api.mjs",
  "pursuit/core": "./core.mjs",
  "@pursuit/core": "./core.mjs",
};

/** Has the compiler write a declaration file into `folder` for each source that a public module reaches. */
async function emitDeclarations(folder: string): Promise<void> {
  const config = path.join(folder, "tsconfig.json");
  await fs.writeJson(config, {
    extends: path.join(ROOT, "tsconfig.base.json"),
    files: Object.values(SOURCES).map((source) => path.join(ROOT, "packages", source)),
    compilerOptions: {
      noEmit: false,
      declaration: true,
      emitDeclarationOnly: true,
      rootDir: path.join(ROOT, "packages"),
      outDir: folder,
      typeRoots: [path.join(ROOT, "node_modules/@types")],
    },
  });
  // Node starts the compiler's script itself, because zx's `$` needs a shell that Windows lacks.
  const compiler = path.join(ROOT, "node_modules/typescript/bin/tsc");
  execFileSync(process.execPath, [compiler, "-p", config], { cwd: ROOT, stdio: "inherit" });
}

/** Joins the declarations that a module's exports need, and drops the rest, which would need Node's own types. */
async function bundleDeclarations(folder: string, source: string): Promise<string> {
  const bundle = await rolldown({
    input: path.join(folder, source.replace(/\.ts$/, ".d.ts")),
    cwd: folder,
    external: (specifier) => !specifier.startsWith(".") && !path.isAbsolute(specifier),
    treeshake: { moduleSideEffects: false },
    experimental: { attachDebugInfo: "none" },
    plugins: [dts({ dtsInput: true, tsconfig: false })],
  });
  const { output } = await bundle.generate({ paths: SIBLINGS });
  await bundle.close();
  return `// Generated from packages/${source} by \`pnpm types\`. Do not edit.\n${output[0].code.trimEnd()}\n`;
}

/** Returns the text of each declaration file by its path. */
export function generateDeclarations(): Promise<Map<string, string>> {
  return withDraft(async (folder) => {
    await emitDeclarations(folder);
    const files = new Map<string, string>();
    for (const [name, source] of Object.entries(SOURCES))
      files.set(path.join(ROOT, "scripts/launcher", name), await bundleDeclarations(folder, source));
    return files;
  });
}
