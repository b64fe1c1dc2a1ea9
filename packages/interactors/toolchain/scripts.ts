// Programs that are not sources in a known language: an executable, or a Kattis folder with a `build` or `run` script.
import { randomUUID } from "node:crypto";
import { basename, delimiter, dirname, extname, join, resolve } from "node:path";
import {
  cached,
  cacheRoot,
  expectRoom,
  fixedFolder,
  keepBounded,
  memoizeOnDisk,
  removeFolder,
  stampOf,
} from "../cache/mod.ts";
import { onFile, readStart } from "../files/mod.ts";
import type { BuildAccess } from "./build_access.ts";
import { type Built, toolEnvironment } from "./built.ts";
import { filesOfCommand, mentionsOfScript } from "./command.ts";
import { CompileError } from "./errors.ts";
import { followMentions } from "./language.ts";
import { LANGUAGES } from "./languages.ts";
import { runTool } from "./run_compiler.ts";
import { findTool, installationOf, type Tool, which } from "./tools.ts";
import { copyTree, digestOfTree, mirror, mirrored, mirroredRoots, type Tree } from "./tree.ts";

/** Enough of a file to tell a script or a binary from other text. */
const HEAD_BYTES = 200;
/** Only this much of a script is searched for the names of tools. */
const SCANNED_BYTES = 64 * 1024;

/**
 * Whether a file is a binary or a script. The executable bit is no proof: all files from zips and Windows disks have
 * it.
 */
export function isRunnable(path: string): boolean {
  if (which(resolve(path)) === undefined) return false;
  return ["", ".sh"].includes(extname(path)) || /^#!|\0/.test(readStart(path, HEAD_BYTES).toString("latin1"));
}

/** The compilers and runtimes that scripts name, which may lie under the user's home. */
async function toolsNamedIn(scripts: readonly string[]): Promise<Tool[]> {
  const texts = scripts.map((path) => readStart(path, SCANNED_BYTES).toString()).filter((text) => !text.includes("\0"));
  const words = new Set(texts.join("\n").match(/[\w+]+/g));
  const named = new Set([...LANGUAGES.values()].flatMap(({ tools }) => tools));
  const tools: Tool[] = [];
  for (const { usual, locate } of named) {
    // A tool that is installed and broken is an error: without it, the script might find another in its place.
    const isNeeded = usual.some((name) => words.has(basename(name))) && usual.some(which);
    if (isNeeded) tools.push(await findTool("", { usual, locate, variables: [] }));
  }
  // The "#!" line may name an interpreter of any other language, directly or through `env`.
  const [, interpreter, argument] = /^#! ?(\S+) *(\S*)/.exec(texts[0] ?? "") ?? [];
  const path = interpreter && which(basename(interpreter) === "env" ? argument : interpreter);
  return path ? [...tools, { program: [path], flags: [], chosen: [], reads: installationOf(path) }] : tools;
}

export async function buildExecutable(path: string, access: BuildAccess): Promise<Built> {
  const mayEnter = (file: string): boolean => access.mayEnter(file, []) && !file.startsWith("/usr/");
  const inputs = followMentions([resolve(path)], mentionsOfScript, mayEnter);
  const { fingerprint } = filesOfCommand([resolve(path)]);
  const contents = digestOfTree(new Map(inputs.map((file) => [file, file])));
  const home = await cached(["executable", contents], (draft) => mirror(inputs, draft));
  const { env, reads } = toolEnvironment(await toolsNamedIn(inputs), access);
  // Windows finds an executable's libraries beside it or on the PATH, and the copy has none beside it.
  if (process.platform === "win32") env.PATH = [dirname(inputs[0]), env.PATH].join(delimiter);
  const moved = mirroredRoots(home, inputs);
  return { command: [mirrored(home, inputs[0])], env, reads: [home, ...reads], fingerprint, inputs, live: {}, moved };
}

/**
 * Runs the folder's `build` script, if it has one, in a copy of the folder. The program is then the `run` in that copy.
 */
export async function buildByScript(
  path: string,
  tree: Tree,
  access: BuildAccess,
  unconfined?: boolean,
): Promise<Built> {
  const fingerprint = digestOfTree(tree);
  const tools = await toolsNamedIn(["run", "build"].flatMap((name) => tree.get(name) ?? []));
  const { env, reads } = toolEnvironment(tools, access);
  const key = ["scripts", fingerprint, unconfined, tools.map(({ program }) => program.map(stampOf))];
  const run = await memoizeOnDisk(key, async () => {
    // The folder cannot be moved afterwards, because `build` may write the path of its folder into `run`.
    const cwd = fixedFolder("built", [randomUUID()]);
    try {
      onFile("write the cache", cwd, () => copyTree(tree, cwd));
      if (tree.has("build"))
        await runTool({ command: [join(cwd, "build")], cwd, ...(!unconfined && { env, reads }) }, [cwd]);
      // A script may go on after a command that ran out of room.
      expectRoom(cwd);
      if (!which(join(cwd, "run"))) throw new CompileError(`${join(path, "build")} made no executable "run"`);
    } catch (error) {
      removeFolder(cwd);
      throw error;
    }
    await keepBounded(cacheRoot(), [cwd]);
    return { value: join(cwd, "run"), dependsOn: [cwd] };
  });
  return { command: [run], env, reads: [dirname(run), ...reads], fingerprint, inputs: [...tree.values()], live: {} };
}
