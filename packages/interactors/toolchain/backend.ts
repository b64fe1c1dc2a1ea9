// Chooses the best runner that this system can have, and tells the user what that runner cannot do.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { devNull, hostname, release } from "node:os";
import { memoizeOnDisk } from "../cache/mod.ts";
import { InputError, only, quoted } from "../files/mod.ts";
import {
  CLOCK_RUNNER,
  type Ending,
  expectEnoughOpenFiles,
  openWindowsRunner,
  posixRunner,
  type Run,
  type Runner,
  supervise,
} from "../sandbox/mod.ts";
import { buildHelper, type CHelper, NoHelper } from "./c_helper.ts";

/** Run without arguments, the supervisor exits with one of these. */
const CAN_CONFINE = 0;
const CANNOT_CONFINE = 1;
const SUPERVISOR: CHelper = {
  folder: "supervisor",
  title: "Pursuit's supervisor",
  trialCodes: [CAN_CONFINE, CANNOT_CONFINE],
};
const POSIX_HELPER: CHelper = { folder: "posix_helper", title: "Pursuit's measuring helper", trialCodes: [0] };
const NO_LANDLOCK = "confining needs Linux 5.13 or later with Landlock and seccomp, on x86-64 or ARM64";

/** One system's way to run programs. */
interface Backend {
  /** Names what measures the runs, for keys of the cache. It is null if nothing does. */
  readonly measurer: string | null;
  /** The helper's executable, without which the backend must be found again. */
  readonly executable?: string;
  /** A better backend could not be had, and may be at the next attempt. */
  readonly isFallback?: boolean;
  open(sharesTerminal: boolean): Runner | Promise<Runner>;
  /** Why programs cannot be confined; undefined if they can. With `mayRecall`, an earlier yes is good enough. */
  whyUnconfined(mayRecall: boolean): Promise<string | undefined>;
}

async function linuxBackend(): Promise<Backend> {
  if (!existsSync("/proc/thread-self/children"))
    throw new NoHelper(`${SUPERVISOR.title} needs /proc/thread-self/children, which this kernel lacks`);
  expectEnoughOpenFiles();
  const executable = await buildHelper(SUPERVISOR);
  const canConfine = (): boolean => spawnSync(executable).status === CAN_CONFINE;
  // Asking costs a process, so a yes is kept for this kernel.
  const recall = (): Promise<boolean> =>
    memoizeOnDisk(["can confine", executable, hostname(), release()], async () => {
      const value = canConfine();
      return { value, dependsOn: [], doNotCache: !value };
    });
  return {
    measurer: executable,
    executable,
    open: (sharesTerminal) => supervise(executable, sharesTerminal),
    whyUnconfined: async (mayRecall) => ((mayRecall ? await recall() : canConfine()) ? undefined : NO_LANDLOCK),
  };
}

async function posixBackend(reason: string): Promise<Backend> {
  const executable = await buildHelper(POSIX_HELPER);
  return { measurer: executable, executable, open: () => posixRunner(executable), whyUnconfined: async () => reason };
}

const WINDOWS_BACKEND: Backend = {
  measurer: "job objects",
  open: openWindowsRunner,
  whyUnconfined: async () => "Windows cannot confine them, but WSL can",
};

function clockBackend(reason: string): Backend {
  return { measurer: null, isFallback: true, open: () => CLOCK_RUNNER, whyUnconfined: async () => reason };
}

/** On Linux, whatever keeps the supervisor from being built is the reason to give for both fallbacks. */
async function withoutSupervisor({ message }: NoHelper): Promise<Backend> {
  const backend = await posixBackend(message).catch(only(NoHelper, () => clockBackend(message)));
  return { ...backend, isFallback: true };
}

/** `asked` is the value of PURSUIT_RUNNER. */
async function chooseBackend(asked: string): Promise<Backend> {
  if (process.platform === "win32") return WINDOWS_BACKEND;
  if (asked === "clock") return clockBackend("PURSUIT_RUNNER is clock");
  if (asked && asked !== "posix") throw new InputError(`PURSUIT_RUNNER must be posix or clock, got ${quoted(asked)}`);
  if (!asked && process.platform === "linux") return linuxBackend().catch(only(NoHelper, withoutSupervisor));
  const reason = asked ? "PURSUIT_RUNNER is posix" : "confining needs Linux";
  return posixBackend(reason).catch(only(NoHelper, ({ message }) => clockBackend(message)));
}

const chosen = new Map<string, Promise<Backend>>();

/** No failure is kept: after one, the next call tries again. */
async function findBackend(): Promise<Backend> {
  const asked = process.env.PURSUIT_RUNNER ?? "";
  const known = await chosen.get(asked)?.catch(() => undefined);
  if (known && !known.isFallback && (known.executable === undefined || existsSync(known.executable))) return known;
  const backend = chooseBackend(asked);
  chosen.set(asked, backend);
  return backend;
}

/** Names what measures CPU time and memory here, or is null while nothing can. */
export async function findMeasurer(): Promise<string | null> {
  return (await findBackend()).measurer;
}

/** What the judge cannot do on this system and why, as a note for the user. Undefined if it can do everything. */
export async function describeShortfall(): Promise<string | undefined> {
  const backend = await findBackend();
  const reason = await backend.whyUnconfined(true);
  if (backend.measurer === null)
    return `CPU time and memory are unknown here, and programs are not confined: ${reason}`;
  return reason && `programs are not confined here: ${reason}`;
}

/** `runInTerminal` works only with `sharesTerminal`. */
export async function openRunner(sharesTerminal: boolean = false): Promise<Runner> {
  return (await findBackend()).open(sharesTerminal);
}

export async function runWithoutInput(run: Run, output: string = devNull): Promise<Ending> {
  const runner = await openRunner();
  return runner.redirect(run, devNull, output).finally(runner.close);
}

/** Refuses to run other people's programs where they cannot be confined. `what` names them. */
export async function expectConfinement(what: string): Promise<void> {
  const reason = await (await findBackend()).whyUnconfined(false);
  if (reason !== undefined)
    throw new InputError(`${what} would run with all your rights: ${reason}\nIf you trust them, add --unconfined`);
}
