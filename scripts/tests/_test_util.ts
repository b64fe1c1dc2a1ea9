import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@pursuit/interactors/toolchain";
import { scratch } from "../../packages/interactors/_test_util.ts";

export * from "@pursuit/interactors/testing";
export { ROOT };

export const LAUNCHER = join(ROOT, "scripts/pursuit.mjs");

/** The pnpm that runs the tests, or the README's. */
export const PNPM = /pnpm/.test(process.env.npm_execpath ?? "") ? [process.env.npm_execpath] : ["npx", "-y", "pnpm@10"];

/** Starts a command as from a user's shell. `output` grows as it runs; `done` resolves to it, with `status`. */
export function start([program, ...words], { env, ...options } = {}) {
  const outsidePnpm = Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD|pnpm_config)/.test(name));
  const child = spawn(program, words, { ...options, env: { ...Object.fromEntries(outsidePnpm), ...env } });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"])
    child[stream]?.setEncoding("utf8").on("data", (text) => (output[stream] += text));
  child.stdin?.on("error", () => {});
  const done = once(child, "close").then(([status]) => ({ ...output, status, all: output.stdout + output.stderr }));
  return { child, output, done };
}

export function run(command, { input, ...options } = {}) {
  const { child, done } = start(command, options);
  child.stdin.end(input);
  return done;
}

/** Runs `pursuit` in a folder. A string is split on spaces. */
export function pursuit(cwd, words, options = {}) {
  return run([process.execPath, LAUNCHER, ...(typeof words === "string" ? words.split(" ") : words)], {
    cwd,
    ...options,
  });
}

export function read(folder, name) {
  return readFileSync(join(folder, name), "utf8");
}

/** What a clone would hold if everything were committed now. */
export function copyOfCheckout() {
  const folder = scratch({}, "checkout-");
  const files = execFileSync("git", ["ls-files", "-zco", "--exclude-standard"], { cwd: ROOT, encoding: "utf8" });
  for (const file of files.split("\0").filter((file) => file && existsSync(join(ROOT, file))))
    cpSync(join(ROOT, file), join(folder, file));
  execFileSync("git", ["init", "-q"], { cwd: folder });
  return folder;
}
