// A program started without the supervisor.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import type { Duplex, Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { environmentOf } from "./launch.ts";
import { type Ending, keepTail, type Run } from "./runner.ts";

export const GRACE_MS = 300;

// `cat` turns Node's sockets into real pipes. Descriptor 3 carries the exit status out, and when it closes,
// as it does however the judge dies, the whole process group is killed.
const WRAPPER = `exec 4<&0
cat <&4 2>/dev/null | { "$@" 3<&- 4<&-; echo $? >&3; } | cat 2>/dev/null &
exec >&- 2>&-
read line <&3
kill -9 0`;

/** The words that have a shell set a run's limits, and then do this with its command. */
export function limited({ command, reads, caps }: Run, script: string): string[] {
  const files = reads ? `ulimit -f ${Math.ceil(caps.outputBytes / 512)} 2>/dev/null\n` : "";
  const stack = `ulimit -s ${Math.ceil(caps.stackKb)} 2>/dev/null || ulimit -s hard 2>/dev/null\n`;
  return process.platform === "win32" ? [...command] : ["/bin/sh", "-c", files + stack + script, "sh", ...command];
}

/** A shell tells a signal by 128 more than its number. */
export function unmeasured(cause: Ending["cause"], status: number, stderr: string): Ending {
  const signal = status > 128 && status < 160 ? status - 128 : 0;
  return { cause, exitCode: signal ? 0 : status, signal, timeMs: null, memoryKb: null, stderr };
}

export interface Child {
  readonly input: Writable;
  readonly output: Readable;
  /** Its exit status, once it has exited and its output has been read. */
  readonly ended: Promise<number>;
  /** Closes the input, and ignores what it then says on stderr. */
  cutOff(): void;
  /** Kills what is left of it. */
  finish(cause: Ending["cause"]): Ending;
}

export function startChild(run: Run): Child {
  const windows = process.platform === "win32";
  const [program, ...words] = limited(run, WRAPPER);
  const options = { cwd: run.cwd ?? run.folder, env: environmentOf(run) };
  const child = windows
    ? spawn(program, words, options)
    : spawn(program, words, { ...options, detached: true, stdio: ["pipe", "pipe", "pipe", "pipe"] });
  const control = child.stdio[3] as Duplex | undefined;
  let [status, heeded] = [0, true];
  let stderr: Buffer = Buffer.alloc(0);
  child.stdin.on("error", () => {}); // A program may stop reading; what it has written still counts.
  child.stderr.on("data", (bytes: Buffer) => {
    if (!heeded) return;
    stderr = keepTail(stderr, bytes);
    run.onStderr?.(bytes);
  });
  const drained = Promise.all([child.stdout, child.stderr].map((stream) => once(stream, "close")));

  async function end(): Promise<number> {
    status = await Promise.race([once(child, "exit"), ...(control ? [once(control, "data")] : [])]).then(([code]) =>
      Number(code ?? 1),
    );
    // Children that it left behind may keep its output open.
    await Promise.race([drained, sleep(GRACE_MS, undefined, { ref: false })]);
    return status;
  }

  return {
    input: child.stdin,
    output: child.stdout,
    ended: end(),
    cutOff() {
      heeded = false;
      child.stdin.end();
    },
    finish(cause) {
      if (windows) spawnSync("taskkill", ["/T", "/F", "/PID", `${child.pid}`]);
      for (const stream of [control, child.stdin, child.stdout, child.stderr]) stream?.destroy();
      return unmeasured(cause, status, `${stderr}`);
    },
  };
}
