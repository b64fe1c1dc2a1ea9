#!/usr/bin/env node
// The installed `pursuit` command: picks a script and hands it the remaining arguments.
import * as modules from "../packages/interactors/toolchain/modules.mjs";

const fs = process.getBuiltinModule("fs");
const { fileURLToPath } = process.getBuiltinModule("url");
const { Script } = process.getBuiltinModule("vm");
const { isAscii } = process.getBuiltinModule("buffer");

const ERROR_EXIT_CODE = 2;

/** The `require` of a command's script. Its files ask for the same few built-in modules hundreds of times. */
const loaded = new Map([["modules", modules]]);
function load(name) {
  if (!loaded.has(name)) {
    const builtIn = process.getBuiltinModule(name);
    loaded.set(name, builtIn ?? process.getBuiltinModule("module").createRequire(import.meta.url)(name));
  }
  return loaded.get(name);
}

/** Decoding a script of this size as UTF-8 takes milliseconds, which plain ASCII can do without. */
function readScript(file) {
  const bytes = fs.readFileSync(file);
  return bytes.toString(isAscii(bytes) ? "latin1" : "utf8");
}

/** A name for the command lines that run much the same code, as they have the same options and endings of files. */
function kindOf(words) {
  return modules.digest(words.map((word) => /^--[a-z-]+|\.[a-z]+$/.exec(word)?.[0] ?? "").sort());
}

/** Runs a command as a script with V8's code cache, which starts sooner. Node 20 has no such cache for ES modules. */
async function runScript(path) {
  const file = fileURLToPath((await modules.compileModule(path, { asScript: true })).url);
  const codeCache = `${file}.${process.version}.v8`;
  const cachedData = fs.existsSync(codeCache) ? fs.readFileSync(codeCache) : undefined;
  const script = new Script(readScript(file), { filename: file, cachedData });
  // The code cache holds only functions that have run. So each new kind of command adds its own, and leaves this mark.
  const mark = `${codeCache}.${kindOf(process.argv.slice(2))}`;
  script.runInThisContext()(load);
  process.on("exit", (status) => {
    const didRealWork = status < ERROR_EXIT_CODE && !/^-(h|-help)$/.test(process.argv.at(-1));
    if (!didRealWork || (script.cachedDataRejected === false && fs.existsSync(mark))) return;
    try {
      fs.writeFileSync(`${codeCache}.${process.pid}`, script.createCachedData());
      fs.renameSync(`${codeCache}.${process.pid}`, codeCache);
      fs.writeFileSync(mark, "");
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
