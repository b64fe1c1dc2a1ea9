// The last resort on a POSIX system, where no helper can be built. It has only the clock: CPU time and memory are unknown, and nothing
// confines a program to its folder.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import type { Duplex } from "node:stream";
import { type Child, SIGNAL_STATUS, streamsOf } from "./child.ts";
import { environmentOf } from "./launch.ts";
import type { Ending, Run, Runner } from "./runner.ts";
import { stackKbFor } from "./stack.ts";
import { streamRunner } from "./stream_runner.ts";

/** The unit of `ulimit -f`. */
const BLOCK_BYTES = 512;
const LAST_SIGNAL = 31;

// `cat` turns Node's sockets into real pipes. Descriptor 3 carries the exit status out, and when it closes,
// as it does however the judge dies, the whole process group is killed.
function wrapper(program: string): string {
  return `${program} | cat 2>/dev/null &
exec >&- 2>&-
read line <&3
kill -9 0`;
}

/** The shell that waits for the program closes its own copy of the output, so that the program can end that output. */
const ON_PIPES = wrapper(`exec 4<&0
cat <&4 2>/dev/null | { exec 4<&0; "$@" <&4 3<&- 4<&- & exec >&-; wait $!; echo $? >&3; }`);
/** The first word is the input file. */
const ON_FILE = wrapper(`{ input=$1; shift; "$@" <"$input" 3<&-; echo $? >&3; }`);

/** The command line of a shell that sets the run's limits, and then runs `script` with the run's command as "$@". */
function inShell({ command, reads, caps }: Run, script: string): string[] {
  const files = reads ? `ulimit -f ${Math.ceil(caps.outputBytes / BLOCK_BYTES)} 2>/dev/null\n` : "";
  const stack = `ulimit -s ${stackKbFor(caps)} 2>/dev/null || ulimit -s "$(ulimit -H -s)" 2>/dev/null\n`;
  return ["/bin/sh", "-c", files + stack + script, "sh", ...command];
}

/** The system's hard limit on the stack, if a run asks for more. */
function cappedStackKb({ caps }: Run): number | undefined {
  const hardKb = Number.parseInt(spawnSync("/bin/sh", ["-c", "ulimit -H -s"], { encoding: "utf8" }).stdout, 10);
  return hardKb < caps.stackKb ? hardKb : undefined;
}

function endingOf(run: Run, status: number, wallMs: number): Omit<Ending, "cause" | "stderr"> {
  const unmeasured = { timeMs: null, memoryKb: null, wallMs };
  const signal = status - SIGNAL_STATUS;
  if (signal < 1 || signal > LAST_SIGNAL) return { exitCode: status, signal: 0, ...unmeasured };
  return { exitCode: 0, signal, ...unmeasured, cappedStackKb: cappedStackKb(run) };
}

function start(run: Run, inputFile?: string): Child {
  const command = inputFile === undefined ? run.command : [resolve(inputFile), ...run.command];
  const [program, ...words] = inShell({ ...run, command }, inputFile === undefined ? ON_PIPES : ON_FILE);
  const options = { cwd: run.cwd ?? run.folder, env: environmentOf(run) };
  const startedAt = performance.now();
  const child = spawn(program, words, { ...options, detached: true, stdio: ["pipe", "pipe", "pipe", "pipe"] });
  const control = child.stdio[3] as Duplex;
  const streams = streamsOf(child, run);
  let status = 0;
  let exitedAt: number | undefined;

  async function waitForExit(): Promise<number> {
    const [code] = await Promise.race([once(child, "exit"), once(control, "data")]);
    status = Number(code ?? 1);
    exitedAt = performance.now();
    await streams.drained();
    return status;
  }

  async function finish(cause: Ending["cause"]): Promise<Ending> {
    const wallMs = (exitedAt ?? performance.now()) - startedAt;
    control.destroy();
    streams.destroy();
    return { cause, ...endingOf(run, status, wallMs), stderr: streams.stderr() };
  }

  return { ...streams, ended: waitForExit(), finish };
}

async function runInTerminal(run: Run): Promise<Ending> {
  const [program, ...words] = inShell(run, '"$@"; exit $?');
  const options = { cwd: run.cwd ?? run.folder, env: environmentOf(run), stdio: "inherit" } as const;
  const startedAt = performance.now();
  const { status } = spawnSync(program, words, options);
  return { cause: "exit", ...endingOf(run, status ?? 1, performance.now() - startedAt), stderr: "" };
}

export const CLOCK_RUNNER: Runner = streamRunner({ start, runInTerminal });
