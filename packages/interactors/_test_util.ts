// Shared by the tests of every package and of the scripts.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { removeFolder } from "@pursuit/interactors/cache";
import { joinCommand } from "@pursuit/interactors/files";
import { ROOT } from "@pursuit/interactors/toolchain";
import { test } from "uvu";
import { describeMissing } from "./testdata/needs.ts";

export { has, IS_WINDOWS, PYTHON, TRUSTED, TRUSTED_FLAGS } from "./testdata/needs.ts";

process.env.PURSUIT_CACHE = join(ROOT, "node_modules/.cache/pursuit-tests");

/** Extra certificates can triple Node's start, so only the tests that install packages hand them on. */
export const CERTIFICATES = { NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS };
delete process.env.NODE_EXTRA_CA_CERTS;

const scratchRoot = realpathSync(mkdtempSync(join(tmpdir(), "pursuit-test-")));
process.on("exit", () => {
  // Windows cannot remove a process's current folder.
  process.chdir(ROOT);
  removeFolder(scratchRoot);
});

/** A new folder holding these files. Its name has a space and Cyrillic, as users' folders do. */
export function scratch(files = {}, prefix = "моя папка ") {
  const folder = mkdtempSync(join(scratchRoot, prefix));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

/**
 * A test that needs programs or abilities which a machine may lack. The test script lists every "NOT RUN", and CI fails
 * on one under Linux.
 */
export function testWith(needs, name, body) {
  const missing = describeMissing(needs);
  if (missing.length === 0) test(name, body);
  else console.log(`NOT RUN "${name}": it needs ${missing.join(", ")}`);
}

/** What the body of a `program` may use. It is one line, and all its input and output is unbuffered. */
const PRELUDE = [
  'const fs = require("fs"), args = process.argv.slice(2), exit = process.exit;',
  'const text = (file = 0) => fs.readFileSync(file, "utf8"), save = (file, value) => fs.writeFileSync(file, String(value));',
  'const print = (...words) => save(1, words.join(" ") + "\\n"), complain = (...words) => save(2, words.join(" ") + "\\n");',
  // Windows reports the end of a pipe as an error.
  "const next = (byte = Buffer.alloc(1)) => { try { fs.readSync(0, byte); } catch {} return byte[0]; };",
  'const line = () => { let s = ""; for (let c; (c = next()) && c !== 10; ) s += String.fromCharCode(c); return s; };',
  "const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);",
  'const start = ([file, ...words], input) => require("child_process").spawnSync(file, words,',
  '{ input, encoding: "utf8", shell: /[.]cmd$/.test(file) }).stdout.trim();',
].join(" ");

/** The source of a small program. It is JavaScript because Node is the one runtime that every system here has. */
export const program = (body) => `${PRELUDE}\n${body}\n`;

/** The words of a command that runs a `program`. */
export const commandOf = (body) => [process.execPath, join(scratch({ "tool.cjs": program(body) }), "tool.cjs")];

/** The same command, as a user would type it into an option. */
export const commandLineOf = (body) => joinCommand(commandOf(body));

/** The body of a program that copies its input to its output. */
export const CAT = "save(1, text())";

/** The message of what an action throws. */
export async function errorOf(action) {
  try {
    await action();
  } catch (error) {
    return error.message;
  }
  throw new Error("expected an error");
}

/** Waits for a condition; the test script's watchdog is the deadline. */
export async function until(condition) {
  while (!(await condition())) await sleep(20);
}

/** Whether a program has saved its process id in this file, and is still there. */
export function isRunning(idFile) {
  try {
    const id = Number(readFileSync(idFile, "utf8"));
    return id > 0 && process.kill(id, 0);
  } catch {
    return false;
  }
}

/** The ids of the live processes whose command line holds `marker`. It needs Linux. */
export function processesWith(marker) {
  return readdirSync("/proc").filter((pid) => {
    try {
      return /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/cmdline`, "utf8").includes(marker);
    } catch {
      return false;
    }
  });
}

function setVariables(entries) {
  for (const [name, value] of entries) {
    if (value === undefined) delete process.env[name];
    else process.env[name] = value;
  }
}

/** It changes `process.env` in place, because a copy would not ignore the letter case of names as Windows does. */
export async function withEnvironment(values, action) {
  const before = Object.keys(values).map((name) => [name, process.env[name]]);
  setVariables(Object.entries(values));
  try {
    return await action();
  } finally {
    setVariables(before);
  }
}
