// Windows has no shell for the `build` and `run` scripts of a Kattis program. Most such scripts only start an
// interpreter on a file beside them, and those are understood here without a shell.
import { join } from "node:path";
import { readText } from "../files/mod.ts";
import type { Tree } from "./tree.ts";

/** Matches `exec node "$(dirname "$0")/main.js" "$@"` and its like. The groups are the interpreter and the file. */
const STARTS_A_FILE = /^(?:exec +)?([\w.]+) +"?\$\(dirname "?\$0"?\)"?\/([\w./-]+)"? +"?\$@"?$/;

function commandsOf(script: string | undefined): string[] {
  const lines = script === undefined ? [] : readText(script).split("\n");
  return lines.map((line) => line.trim()).filter((line) => line !== "" && !line.startsWith("#"));
}

/** The file that the `run` script starts, if the scripts do nothing else. */
export function fileStartedByScript(tree: Tree): string | undefined {
  const commands = commandsOf(tree.get("run"));
  if (commandsOf(tree.get("build")).length > 0 || commands.length !== 1) return undefined;
  const [, interpreter, file] = STARTS_A_FILE.exec(commands[0]) ?? [];
  return /^(node|python3|pypy3)$/.test(interpreter) && tree.has(join(file)) ? join(file) : undefined;
}
