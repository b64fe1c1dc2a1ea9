// A page's script: the controls, and the problem's view if it has one.
import { existsSync } from "node:fs";
import { relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildFailure, build } from "esbuild";
import { InputError } from "../files/mod.ts";
import { ownSource } from "../toolchain/mod.ts";

const HERE = fileURLToPath(new URL(".", import.meta.url));
const OWN_MODULES = ["pursuit", "pursuit/core", "pursuit/view", "@pursuit/interactors/problem"];

/** A JavaScript expression whose value is one export of a file. */
async function bundled(name: string, file: string): Promise<string> {
  try {
    const { outputFiles } = await build({
      stdin: { contents: `export { ${name} } from ${JSON.stringify(file)};`, resolveDir: HERE },
      absWorkingDir: HERE,
      tsconfigRaw: {},
      alias: Object.fromEntries(OWN_MODULES.map((own) => [own, ownSource(own) ?? own])),
      external: ["node:*"],
      bundle: true,
      globalName: "made",
      minify: true,
      target: "es2020",
      logLevel: "silent",
      logOverride: { "import-is-undefined": "error" },
      write: false,
    });
    return `(() => { ${outputFiles[0].text} return made.${name}; })()`;
  } catch (error) {
    const [{ location, text } = {}] = (error as BuildFailure).errors ?? [];
    if (!location) throw error;
    if (location.file === "<stdin>") throw new InputError(`${relative(".", file)}: it must export "${name}"`);
    throw new InputError(`${relative(".", resolve(HERE, location.file))}:${location.line}: ${text}`);
  }
}

/** Runs nothing of the problem's `folder`. Throws an `InputError` if its view.ts does not compile. */
export async function pageScript(folder: string | undefined): Promise<string> {
  const file = folder && resolve(folder, "view.ts");
  // The view's code starts only when called, where the controls can catch its faults.
  const view = file && existsSync(file) ? `(...given) => ${await bundled("view", file)}(...given)` : "";
  return `${await bundled("mountReplays", resolve(HERE, "controls.ts"))}(${view});`;
}
