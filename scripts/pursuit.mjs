#!/usr/bin/env node
// The installed `pursuit` command: picks a script and hands it the remaining arguments.
import * as modules from "../packages/interactors/toolchain/modules.mjs";

const fs = process.getBuiltinModule("fs");
const { fileURLToPath } = process.getBuiltinModule("url");
const { Script } = process.getBuiltinModule("vm");
const require = process.getBuiltinModule("module").createRequire(import.meta.url);

/** Runs a script from V8's own compiled code, which starts sooner. Node 20 keeps that for no ES module. */
async function runScript(path) {
  const file = fileURLToPath((await modules.compileModule(path, { asScript: true })).url);
  const code = `${file}.${process.version}.v8`;
  const cachedData = fs.existsSync(code) ? fs.readFileSync(code) : undefined;
  const script = new Script(fs.readFileSync(file, "utf8"), { filename: file, cachedData });
  const load = (name) => (name === "modules" ? modules : require(name));
  script.runInThisContext()(load);
  // At the end of a run that did its work, so that the functions which it called are in it.
  process.on("exit", (status) => {
    if (script.cachedDataRejected === false || status > 1 || /^-(h|-help)$/.test(process.argv.at(-1))) return;
    try {
      fs.writeFileSync(`${code}.${process.pid}`, script.createCachedData());
      fs.renameSync(`${code}.${process.pid}`, code);
    } catch {
      // It only saves time.
    }
  });
}

const [first = "--help", ...rest] = process.argv.slice(2);
const [name, ...words] = first === "help" ? [...rest.slice(0, 1), "--help"] : [first, ...rest];
const command = /^[a-z]+$/.test(name) && !["bench", "train"].includes(name) && new URL(`${name}.ts`, import.meta.url);
const known = command && fs.existsSync(command);
process.argv.splice(2, Number.POSITIVE_INFINITY, ...(known ? words : [name]));

// Once all is written, taking the heap apart would only cost time.
process.once("beforeExit", () => process.exit());

try {
  await runScript(fileURLToPath(known ? command : new URL("launcher/usage.ts", import.meta.url)));
} catch (error) {
  // A script reports its own errors, so this one is about the cache.
  console.error(`error: cannot start: ${error.message}`);
  process.exitCode = 2;
}
