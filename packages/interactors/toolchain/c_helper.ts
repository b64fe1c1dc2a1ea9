// Builds the C programs of sandbox/ on first use, with the user's compiler but none of their flags.
import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { cached, expectRoom, hashOf, memoizeOnDisk, removeFolder, stampOf } from "../cache/mod.ts";
import { InputError } from "../files/mod.ts";
import { leanEnvironment } from "../sandbox/mod.ts";
import { firstOnPath, splitWords } from "./tools.ts";

const LOG_LINES = 10;
const LOG_LINE_LENGTH = 300;
const BUILD_MS = 120_000;
/** With less room than this on the disk, a failed build is blamed on the disk. */
const NEEDED_ROOM_BYTES = 2 ** 20;

export interface CHelper {
  /** Its folder in sandbox/, which holds its main.c. The executable gets the same name. */
  readonly folder: string;
  /** What messages call it. */
  readonly title: string;
  /** The exit codes with which it shows that it works, when it is run without arguments. */
  readonly trialCodes: readonly number[];
}

/** Says why a helper cannot be had now. It is thrown so that no cache keeps it. */
export class NoHelper extends InputError {}

/** How a tool failed, with the start of what it said. */
function failureOf({ error, signal, status, stdout, stderr }: SpawnSyncReturns<string>): string {
  const ending = error?.message ?? (signal ? `it was killed by ${signal}` : `it exited with code ${status}`);
  const lines = `${stdout ?? ""}${stderr ?? ""}`.split("\n").filter((line) => line.trim() !== "");
  return [ending, ...lines.slice(0, LOG_LINES).map((line) => `  ${line.slice(0, LOG_LINE_LENGTH)}`)].join("\n");
}

function sourcesOf({ folder }: CHelper): string {
  return join(fileURLToPath(new URL("../sandbox", import.meta.url)), folder);
}

function findCompiler({ title }: CHelper): string[] {
  const [named, ...rest] = splitWords(process.env.CC ?? "").filter((word) => !word.startsWith("-"));
  const compiler = firstOnPath(named ? [named] : ["gcc", "cc", "clang"]);
  if (compiler !== undefined) return [compiler, ...rest];
  const missing = named ? `CC names ${named}, which was not found` : "there is no gcc, cc or clang";
  throw new NoHelper(`${title} needs a C compiler, and ${missing}`);
}

function compile(helper: CHelper, [compiler, ...words]: readonly string[], draft: string): void {
  const path = join(draft, helper.folder);
  const options = { env: { ...leanEnvironment(), TMPDIR: draft }, encoding: "utf8", timeout: BUILD_MS } as const;
  const build = spawnSync(compiler, [...words, "-O2", join(sourcesOf(helper), "main.c"), "-o", path], options);
  if (build.status !== 0) {
    expectRoom(draft, NEEDED_ROOM_BYTES);
    throw new NoHelper(`${compiler} could not build ${helper.title}: ${failureOf(build)}`);
  }
  // A compiler may build for another machine, and the cache may lie where nothing can be run.
  const trial = spawnSync(path, options);
  if (trial.status === null || !helper.trialCodes.includes(trial.status))
    throw new NoHelper(`${helper.title}, as ${compiler} built it, does not run: ${failureOf(trial)}`);
}

/** Returns the path of the executable, or throws a `NoHelper`. */
export async function buildHelper(helper: CHelper): Promise<string> {
  const compiler = findCompiler(helper);
  const folder = sourcesOf(helper);
  const key = ["working helper", folder, compiler, stampOf(compiler[0])];
  return memoizeOnDisk(key, async () => {
    const sources = readdirSync(folder).map((name) => join(folder, name));
    const build = async (): Promise<string> =>
      join(await cached([...key, sources.map(hashOf)], (draft) => compile(helper, compiler, draft)), helper.folder);
    let path = await build();
    // A cleaner of old files may have left the folder empty.
    if (!existsSync(path)) {
      removeFolder(dirname(path));
      path = await build();
    }
    return { value: path, dependsOn: [...sources, path] };
  });
}
