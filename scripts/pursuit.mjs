#!/usr/bin/env node
// The installed `pursuit` command: picks a script and hands it the remaining arguments.
import * as modules from "../packages/interactors/toolchain/modules.mjs";

const fs = process.getBuiltinModule("fs");
const { fileURLToPath } = process.getBuiltinModule("url");
const { Script } = process.getBuiltinModule("vm");
const require = process.getBuiltinModule("module").createRequire(import.meta.url);

const ERROR_EXIT_CODE = 2;

/** Runs a command as a script with V8's code cache, which starts sooner. Node 20 has no such cache for ES modules. */
async function runScript(path) {
  const file = fileURLToPath((await modules.compileModule(path, { asScript: true })).url);
  const codeCache = `${file}.${process.version}.v8`;
  const cachedData = fs.existsSync(codeCache) ? fs.readFileSync(codeCache) : undefined;
  const script = new Script(fs.readFileSync(file, "utf8"), { filename: file, cachedData });
  const load = (name) => (name === "modules" ? modules : require(name));
  script.runInThisContext()(load);
  // The code cache is saved after a run that did real work, so that it has the functions which such a run calls.
  process.on("exit", (status) => {
    if (script.cachedDataRejected === false || status >= ERROR_EXIT_CODE || /^-(h|-help)$/.test(process.argv.at(-1)))
      return;
    try {
      fs.writeFileSync(`${codeCache}.${process.pid}`, script.createCachedData());
      fs.renameSync(`${codeCache}.${process.pid}`, codeCache);
    } catch {
      // The code cache only saves time, so a failure to write it is no error.
    }
  });
}

const [first = "--help", ...rest] = process.argv.slice(2);
const [name, ...words] = first === "help" ? [...rest.slice(0, 1), "--help"] : [first, ...rest];
const command = /^[a-z]+$/.test(name) && !["bench", "train"].includes(name) && new URL(`${name}.ts`, import.meta.url);
const known = command && fs.existsSync(command);
process.argv.splice(2, Number.POSITIVE_INFINITY, ...(known ? words : [name]));

process.on("exit", modules.releaseLeases);

// Once all output is written, an explicit exit saves the time that Node would spend on freeing its heap.
process.once("beforeExit", () => process.exit());

try {
  await runScript(fileURLToPath(known ? command : new URL("launcher/usage.ts", import.meta.url)));
} catch (error) {
  // A script reports its own errors, so this one is about the cache.
  console.error(`error: cannot start: ${error.message}`);
  process.exitCode = ERROR_EXIT_CODE;
}
