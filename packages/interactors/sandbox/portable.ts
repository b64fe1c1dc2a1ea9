// The runner for systems without the supervisor. It has only the clock: CPU time and memory are unknown,
// and nothing confines a program to its folder.
import { spawnSync } from "node:child_process";
import { appendFileSync, createReadStream, writeFileSync } from "node:fs";
import { type Child, GRACE_MS, limited, startChild, unmeasured } from "./child.ts";
import { environmentOf } from "./launch.ts";
import type { Ending, Endings, Partner, Peer, Run, Runner } from "./runner.ts";

/** Whether the promise settles in time. */
function within(delayMs: number, promise: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, delayMs, false);
    promise.then(() => resolve(true)).finally(() => clearTimeout(timer));
  });
}

interface Watch {
  readonly child: Child;
  readonly ending: Promise<Ending>;
  /** The other side has spoken, so the program's silence starts anew. */
  wake(): void;
  stop(cause: Ending["cause"]): void;
}

/** Runs a program, handing its output to `hear`. */
function watch(run: Run, hear: (bytes: string) => void, outputBytes: number = run.caps.outputBytes): Watch {
  const { cpuMs, idleMs, asleepMs } = run.caps;
  const child = startChild(run);
  let afterIdle: string | undefined;
  let timer: NodeJS.Timeout | undefined;
  let [patienceMs, waitingSince, written, over] = [cpuMs + asleepMs, 0, 0, false];
  let settle: (ending: Ending | Promise<Ending>) => void;
  const ending = new Promise<Ending>((resolve) => (settle = resolve));

  function stop(cause: Ending["cause"], error?: unknown): void {
    if (over) return;
    over = true;
    clearTimeout(timer);
    const finished = { ...child.finish(cause === "exit" && afterIdle !== undefined ? "idle" : cause), afterIdle };
    settle(error ? Promise.reject(error) : finished);
  }

  /** A silent program that reacts to the end of its input was waiting for it; any other is taken to be computing. */
  function probe(): void {
    const canTell = !child.input.writableEnded;
    if (canTell) {
      afterIdle = "";
      child.cutOff();
    }
    timer = setTimeout(stop, canTell ? 2 * GRACE_MS : 0, "cpu");
  }

  function wake(): void {
    if (over || afterIdle !== undefined) return;
    clearTimeout(timer);
    waitingSince = performance.now();
    timer =
      patienceMs < cpuMs + idleMs ? setTimeout(stop, patienceMs, "asleep") : setTimeout(probe, cpuMs + idleMs / 2);
  }

  child.ended.then(
    () => stop("exit"),
    (error) => stop("exit", error),
  );
  child.output.setEncoding("latin1").on("data", (bytes: string) => {
    patienceMs -= performance.now() - waitingSince;
    written += bytes.length;
    if (afterIdle !== undefined) afterIdle = bytes;
    if (afterIdle || written > outputBytes) return stop(afterIdle ? "idle" : "output");
    try {
      hear(bytes);
    } catch (error) {
      stop("exit", error);
    }
    if (patienceMs < 0) stop("asleep");
    wake();
  });
  wake();
  const heard = (): void => {
    patienceMs -= performance.now() - waitingSince;
    wake();
  };
  return { child, ending, wake: heard, stop };
}

function converse(run: Run, partner: Partner): Promise<Ending> {
  const hear = (bytes: string): void => {
    partner.feed(bytes);
    reply();
  };
  const { child, ending, stop } = watch(run, hear, Number.POSITIVE_INFINITY);

  function reply(): void {
    if (partner.violation) stop("exit");
    if (child.input.writable) child.input.write(partner.takeReplies());
    if (partner.saidAll) child.input.end();
  }

  reply();
  return ending;
}

async function redirect(run: Run, input: string, output: string): Promise<Ending> {
  writeFileSync(output, "");
  const { child, ending, stop } = watch(run, (bytes) => appendFileSync(output, bytes, "latin1"));
  const source = createReadStream(input).on("error", () => stop("disk"));
  source.pipe(child.input);
  return ending.finally(() => source.destroy());
}

async function relay(run: Run, peer: Peer): Promise<Endings> {
  const referee = startChild(peer);
  const patient = { ...run, caps: { ...run.caps, asleepMs: run.caps.asleepMs + peer.caps.cpuMs } };
  const { child, ending, wake, stop } = watch(patient, (bytes) => {
    peer.onBytes?.(">", bytes);
    referee.input.write(bytes, "latin1");
  });
  referee.output.setEncoding("latin1").on("data", (bytes: string) => {
    peer.onBytes?.("<", bytes);
    if (child.input.writable) child.input.write(bytes, "latin1");
    wake();
  });
  const exited = referee.ended.then((status) => (peer.acceptCodes.includes(status) ? child.input.end() : stop("exit")));
  const program = await ending;
  const clean = program.cause === "exit" && program.exitCode + program.signal === 0;
  if (clean || program.cause === "idle") referee.input.end();
  const heard = await within(clean ? peer.caps.cpuMs : program.cause === "idle" ? 1000 : GRACE_MS, exited);
  const stopped = program.cause === "idle" ? heard : !heard && !clean;
  return { program, referee: referee.finish(stopped ? "stopped" : heard ? "exit" : "cpu") };
}

async function attend(run: Run): Promise<Ending> {
  const [program, ...words] = limited(run, '"$@"; exit $?');
  const { status } = spawnSync(program, words, {
    cwd: run.cwd ?? run.folder,
    env: environmentOf(run),
    stdio: "inherit",
  });
  return unmeasured("exit", status ?? 1, "");
}

export const PORTABLE: Runner = { converse, redirect, relay, attend, close: () => {} };
