// Builds the supervisor on first use, and tells what this system can do with it.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../files/mod.ts";
import { type Ending, leanEnvironment, PORTABLE, type Run, type Runner, supervise } from "../process/mod.ts";
import { cached, expectRoom, hashOf } from "./cache.ts";
import { remembered, stampOf } from "./modules.mjs";
import { splitWords, which } from "./tools.ts";

const SOURCES = fileURLToPath(new URL("../process/supervisor", import.meta.url));

async function buildSupervisor(): Promise<string | null> {
  if (process.platform !== "linux" || !existsSync("/proc/thread-self/children")) return null;
  const [named, ...rest] = splitWords(process.env.CC ?? "").filter((word) => !word.startsWith("-"));
  const compiler = (named ? [named] : ["gcc", "cc", "clang"]).map(which).find(Boolean);
  if (compiler === undefined) return null;
  const key = ["supervisor", SOURCES, compiler, rest, stampOf(compiler)];
  return remembered(key, async () => {
    const sources = readdirSync(SOURCES).map((name) => join(SOURCES, name));
    const home = await cached([...key, sources.map(hashOf)], (draft) => {
      const words = [...rest, "-O2", join(SOURCES, "main.c"), "-o", join(draft, "supervisor")];
      const { status } = spawnSync(compiler, words, { env: { ...leanEnvironment(), TMPDIR: draft } });
      if (status !== 0) expectRoom(draft, 1 << 20);
    });
    const path = join(home, "supervisor");
    return { value: existsSync(path) ? path : null, restsOn: [...sources, home] };
  });
}

let found: Promise<string | null> | undefined;

/** Its path; null on a system that cannot have it. The user's flags have no say. */
export async function findSupervisor(): Promise<string | null> {
  const known = await found?.catch(() => undefined);
  if (known && existsSync(known)) return known;
  found = buildSupervisor();
  return found;
}

export async function openRunner(lendsTerminal: boolean = false): Promise<Runner> {
  const supervisor = await findSupervisor();
  return supervisor === null ? PORTABLE : supervise(supervisor, lendsTerminal);
}

/** One run without input. */
export async function runAlone(run: Run, output: string = devNull): Promise<Ending> {
  const runner = await openRunner();
  return runner.redirect(run, devNull, output).finally(runner.close);
}

/** Refuses to run other people's programs where the kernel cannot hold them. `what` names them. */
export async function expectConfinement(what: string): Promise<void> {
  const supervisor = await findSupervisor();
  if (supervisor !== null && spawnSync(supervisor).status === 0) return;
  throw new InputError(
    `${what} would run with all your rights: confining needs Linux 5.13 with Landlock, and a C compiler. ` +
      "If you trust them, add --unconfined",
  );
}
