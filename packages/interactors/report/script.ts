// A page's script: the controls, and the problem's view if it has one.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { BuildFailure } from "esbuild";
import { InputError } from "../files/mod.ts";
import { firstFault, runEsbuild } from "../toolchain/mod.ts";

const HERE = fileURLToPath(new URL(".", import.meta.url));

/** A JavaScript expression whose value is one export of a file. */
async function bundled(name: string, file: string): Promise<string> {
  const { outputFiles } = await runEsbuild({
    stdin: { contents: `export { ${name} } from ${JSON.stringify(file)};`, resolveDir: HERE },
    absWorkingDir: HERE,
    tsconfigRaw: {},
    // A copy of a built-in view checks its scene with Pursuit's valibot.
    nodePaths: createRequire(import.meta.url).resolve.paths("valibot") ?? [],
    external: ["node:*"],
    globalName: "made",
    minify: true,
    target: "es2020",
    logOverride: { "import-is-undefined": "error" },
  }).catch((error: BuildFailure) => {
    const isMissing = error.errors?.[0].location?.file === resolve(HERE, "<stdin>");
    throw isMissing ? new InputError(`${relative(".", file)}: it must export "${name}"`) : firstFault(error, file);
  });
  return `(() => { ${outputFiles[0].text} return made.${name}; })()`;
}

/** Runs nothing of the problem's `folder`. Throws an `InputError` if its view.ts does not compile. */
export async function pageScript(folder: string | undefined): Promise<string> {
  const file = folder && resolve(folder, "view.ts");
  // The view's code starts only when called, where the controls can catch its faults.
  const view = file && existsSync(file) ? `(...given) => ${await bundled("view", file)}(...given)` : "";
  return `${await bundled("mountPage", resolve(HERE, "controls.ts"))}(${view});`;
}
