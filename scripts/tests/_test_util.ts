import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { splitCommand } from "@pursuit/interactors/files";
import { ROOT, which } from "@pursuit/interactors/toolchain";
import { has, IS_WINDOWS, scratch, TRUSTED_FLAGS } from "../../packages/interactors/_test_util.ts";

export * from "@pursuit/interactors/testing";
export { ROOT };

export const LAUNCHER = join(ROOT, "scripts/pursuit.mjs");

/** The words that start npm or npx. On Windows these are batch files, which Node does not start without a shell. */
export function npmCommand(name) {
  return IS_WINDOWS ? [process.execPath, join(dirname(which(name)), `node_modules/npm/bin/${name}-cli.js`)] : [name];
}

function pnpmCommand(running = process.env.npm_execpath ?? "") {
  if (!/pnpm/.test(running)) return [...npmCommand("npx"), "-y", "pnpm@10"];
  return /\.[cm]?js$/.test(running) ? [process.execPath, running] : [running];
}

/** The pnpm that runs the tests, or the README's. */
export const PNPM = pnpmCommand();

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

/** Runs `pursuit` on other people's programs, which takes a flag where they cannot be confined. */
export function trusting(cwd, words, options = {}) {
  const [command, ...rest] = typeof words === "string" ? words.split(" ") : words;
  return pursuit(cwd, [command, ...TRUSTED_FLAGS, ...rest], options);
}

/** Runs the command that an output gives after "rerun:". On Windows, its words are split here and not by PowerShell. */
export function rerun(output, cwd) {
  const line = /rerun: (.*)/.exec(output)[1];
  if (!IS_WINDOWS) return run(["sh", "-c", line], { cwd });
  const words = splitCommand(line);
  const pnpmWords = { pnpm: 1, npx: 3 }[words[0]];
  return run(pnpmWords ? [...PNPM, ...words.slice(pnpmWords)] : words, { cwd });
}

/** A command's stderr without the note that it must give where programs are not confined. */
export function withoutNote(stderr) {
  return has("confinement") ? stderr : stderr.replace(/^note: programs are not confined here: .*\n/m, "");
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
