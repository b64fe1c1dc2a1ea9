// Shared by the tests of every package and of the scripts.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT, which } from "@pursuit/interactors/toolchain";
import { test } from "uvu";

process.env.PURSUIT_CACHE = join(ROOT, "node_modules/.cache/pursuit-tests");

/** Extra certificates can triple Node's start, so only the tests that install packages hand them on. */
export const CERTIFICATES = { NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS };
delete process.env.NODE_EXTRA_CA_CERTS;

const scratchRoot = realpathSync(mkdtempSync(join(tmpdir(), "pursuit-test-")));
process.on("exit", () => rmSync(scratchRoot, { recursive: true, force: true }));

/** A new folder holding these files. Its name has a space and Cyrillic, as users' folders do. */
export function scratch(files = {}, prefix = "моя папка ") {
  const folder = mkdtempSync(join(scratchRoot, prefix));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

/** A test that needs programs which a machine may lack. The test script lists every "NOT RUN", and CI fails on one. */
export function testWith(tools, name, body) {
  const missing = tools.filter((tool) => !which(tool));
  if (missing.length === 0) test(name, body);
  else console.log(`NOT RUN "${name}": it needs ${missing.join(", ")}`);
}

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

/** The ids of the live processes whose command line holds `marker`. */
export function processesWith(marker) {
  return readdirSync("/proc").filter((pid) => {
    try {
      return /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/cmdline`, "utf8").includes(marker);
    } catch {
      return false;
    }
  });
}

export async function withEnvironment(values, action) {
  const before = process.env;
  process.env = { ...before, ...values };
  try {
    return await action();
  } finally {
    process.env = before;
  }
}
