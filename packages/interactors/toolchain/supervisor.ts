// Builds the supervisor on first use, and tells what this system can do with it.
import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { devNull, hostname, release } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { cached, expectRoom, hashOf, memoizeOnDisk, removeFolder, stampOf } from "../cache/mod.ts";
import { InputError, only } from "../files/mod.ts";
import { CLOCK_RUNNER, type Ending, leanEnvironment, type Run, type Runner, supervise } from "../sandbox/mod.ts";
import { splitWords, which } from "./tools.ts";

const SOURCES = fileURLToPath(new URL("../sandbox/supervisor", import.meta.url));
const LOG_LINES = 10;
const BUILD_MS = 120_000;
/** Run without arguments, the supervisor exits with one of these. */
const [CAN_CONFINE, CANNOT_CONFINE] = [0, 1];
const NO_LANDLOCK = "confining needs Linux 5.13 or later with Landlock and seccomp, on x86-64 or ARM64";

/** Why this system has no supervisor now. It is thrown so that no cache keeps it. */
class NoSupervisor extends InputError {}

/** How a tool failed, with the start of what it said. */
function failureOf({ error, signal, status, stdout, stderr }: SpawnSyncReturns<string>): string {
  const ending = error?.message ?? (signal ? `it was killed by ${signal}` : `it exited with code ${status}`);
  const lines = `${stdout ?? ""}${stderr ?? ""}`.split("\n").filter((line) => line.trim() !== "");
  return [ending, ...lines.slice(0, LOG_LINES).map((line) => `  ${line.slice(0, 300)}`)].join("\n");
}

function compile([compiler, ...words]: readonly string[], draft: string): void {
  const path = join(draft, "supervisor");
  const options = { env: { ...leanEnvironment(), TMPDIR: draft }, encoding: "utf8", timeout: BUILD_MS } as const;
  const build = spawnSync(compiler, [...words, "-O2", join(SOURCES, "main.c"), "-o", path], options);
  if (build.status !== 0) {
    expectRoom(draft, 1 << 20);
    throw new NoSupervisor(`${compiler} could not build Pursuit's supervisor: ${failureOf(build)}`);
  }
  // A compiler may build for another machine, and the cache may lie where nothing can be run.
  const trial = spawnSync(path, options);
  if (trial.status !== CAN_CONFINE && trial.status !== CANNOT_CONFINE)
    throw new NoSupervisor(`Pursuit's supervisor, as ${compiler} built it, does not run: ${failureOf(trial)}`);
}

async function buildSupervisor(): Promise<string> {
  if (process.platform !== "linux") throw new NoSupervisor("Pursuit's supervisor needs Linux");
  if (!existsSync("/proc/thread-self/children"))
    throw new NoSupervisor("Pursuit's supervisor needs /proc/thread-self/children, which this kernel lacks");
  const [named, ...rest] = splitWords(process.env.CC ?? "").filter((word) => !word.startsWith("-"));
  const compiler = (named ? [named] : ["gcc", "cc", "clang"]).map(which).find(Boolean);
  if (compiler === undefined) {
    const missing = named ? `CC names ${named}, which was not found` : "there is no gcc, cc or clang";
    throw new NoSupervisor(`Pursuit's supervisor needs a C compiler, and ${missing}`);
  }
  // Releases up to 0.3.0 kept failed builds too, under the name "supervisor".
  const key = ["working supervisor", SOURCES, compiler, rest, stampOf(compiler)];
  return memoizeOnDisk(key, async () => {
    const sources = readdirSync(SOURCES).map((name) => join(SOURCES, name));
    const build = async (): Promise<string> =>
      join(await cached([...key, sources.map(hashOf)], (draft) => compile([compiler, ...rest], draft)), "supervisor");
    let path = await build();
    // A cleaner of old files may have left the folder empty.
    if (!existsSync(path)) {
      removeFolder(dirname(path));
      path = await build();
    }
    return { value: path, dependsOn: [...sources, path] };
  });
}

let found: Promise<string> | undefined;

/** Its path, or a `NoSupervisor` that says why there is none. After a failure, the next call tries again. */
async function supervisorOrFault(): Promise<string | NoSupervisor> {
  const known = await found?.catch(() => undefined);
  if (known && existsSync(known)) return known;
  found = buildSupervisor();
  return found.catch(only(NoSupervisor, (fault) => fault));
}

/** Its path; null while this system cannot have it. The user's flags have no say. */
export async function findSupervisor(): Promise<string | null> {
  const supervisor = await supervisorOrFault();
  return typeof supervisor === "string" ? supervisor : null;
}

/** What the judge cannot do on this system and why, as a note for the user. Undefined if it can do everything. */
export async function describeShortfall(): Promise<string | undefined> {
  const supervisor = await supervisorOrFault();
  if (typeof supervisor !== "string")
    return `CPU time and memory are unknown here, and programs are not confined: ${supervisor.message}`;
  // Asking costs a process, so a yes is kept for this kernel. `expectConfinement` always asks.
  const canConfine = await memoizeOnDisk(["can confine", supervisor, hostname(), release()], async () => {
    const value = spawnSync(supervisor).status === CAN_CONFINE;
    return { value, dependsOn: [], doNotCache: !value };
  });
  return canConfine ? undefined : `programs are not confined here: ${NO_LANDLOCK}`;
}

export async function openRunner(lendsTerminal: boolean = false): Promise<Runner> {
  const supervisor = await findSupervisor();
  return supervisor === null ? CLOCK_RUNNER : supervise(supervisor, lendsTerminal);
}

/** One run without input. */
export async function runWithoutInput(run: Run, output: string = devNull): Promise<Ending> {
  const runner = await openRunner();
  return runner.redirect(run, devNull, output).finally(runner.close);
}

/** Refuses to run other people's programs where the kernel cannot hold them. `what` names them. */
export async function expectConfinement(what: string): Promise<void> {
  const supervisor = await supervisorOrFault();
  if (typeof supervisor === "string" && spawnSync(supervisor).status === CAN_CONFINE) return;
  const reason = typeof supervisor === "string" ? NO_LANDLOCK : supervisor.message;
  throw new InputError(`${what} would run with all your rights: ${reason}\nIf you trust them, add --unconfined`);
}
