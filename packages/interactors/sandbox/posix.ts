// The runner for macOS and other POSIX systems. The program in posix_helper/ starts each run and gives its final
// figures, and `ps` shows how a run is doing meanwhile. Nothing is confined.
import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { resolve } from "node:path";
import type { Duplex } from "node:stream";
import { type Child, SIGNAL_STATUS, streamsOf, type Usage } from "./child.ts";
import { environmentOf } from "./launch.ts";
import { sampleGroup } from "./process_table.ts";
import type { Ending, Run, Runner } from "./runner.ts";
import { stackKbFor } from "./stack.ts";
import { streamRunner } from "./stream_runner.ts";
import { startWatchdog } from "./watchdog.ts";

type Figures = Omit<Ending, "cause" | "stderr">;

interface Helper {
  readonly process: ChildProcess;
  /** Settles once the program has ended. */
  readonly figures: Promise<Figures>;
  sample(): Promise<Usage | undefined>;
  killProgram(): void;
}

function parseFigures(line: string, { caps }: Run): Figures {
  const [exitCode, signal, cpuUs, memoryKb, stackKb] = line.split(" ").map(Number);
  // On macOS the linker gives C and C++ their stack, whatever the system's limit is.
  const isCapped = stackKb < stackKbFor(caps) && process.platform !== "darwin";
  return { exitCode, signal, timeMs: cpuUs / 1000, memoryKb, cappedStackKb: isCapped ? stackKb : undefined };
}

/** `input` is "pipe", "terminal" or a file's full path. */
function startHelper(path: string, run: Run, input: string): Helper {
  const { command, reads, caps } = run;
  const limits = [stackKbFor(caps), reads ? Math.ceil(caps.outputBytes) : 0].map(String);
  const stream = input === "terminal" ? "inherit" : "pipe";
  // It is detached, so that Ctrl-C reaches only the judge and the helper lives to kill the program.
  const helper = spawn(path, [...limits, input, ...command], {
    cwd: run.cwd ?? run.folder,
    env: environmentOf(run),
    detached: true,
    stdio: [stream, stream, stream, "pipe"],
  });
  const control = helper.stdio[3] as Duplex;
  let report = "";
  const figures = new Promise<Figures>((resolve, reject) => {
    const fail = (): void => reject(new Error(`the helper that ran ${command[0]} stopped without a report`));
    helper.on("error", reject);
    control.on("close", fail).on("error", fail);
    control.setEncoding("latin1").on("data", (text: string) => {
      report += text;
      const [_processId, line, rest] = report.split("\n");
      if (rest !== undefined) resolve(parseFigures(line, run));
    });
  });
  return {
    process: helper,
    figures,
    // Until the helper has given the program's process id, it is still starting the program.
    sample: async () =>
      report === "" ? { timeMs: 0, memoryKb: 0, isRunnable: true } : sampleGroup(Number.parseInt(report, 10)),
    killProgram: () => control.end(),
  };
}

function start(path: string, run: Run, inputFile?: string): Child {
  const helper = startHelper(path, run, inputFile === undefined ? "pipe" : resolve(inputFile));
  const streams = streamsOf(helper.process as ChildProcessWithoutNullStreams, run);

  async function waitForExit(): Promise<number> {
    const { exitCode, signal } = await helper.figures;
    await streams.drained();
    return signal === 0 ? exitCode : SIGNAL_STATUS + signal;
  }

  async function finish(cause: Ending["cause"]): Promise<Ending> {
    helper.killProgram();
    const figures = await helper.figures.finally(streams.destroy);
    return { cause, ...figures, stderr: streams.stderr() };
  }

  return { ...streams, ended: waitForExit(), sample: helper.sample, finish };
}

async function runInTerminal(path: string, run: Run): Promise<Ending> {
  const helper = startHelper(path, run, "terminal");
  let cause: Ending["cause"] = "exit";

  function stop(cap: Ending["cause"]): void {
    cause = cap;
    helper.killProgram();
  }

  const watchdog = startWatchdog(helper, run.caps, { stop });
  const figures = await helper.figures.finally(watchdog.cancel);
  return { cause, ...figures, stderr: "" };
}

/** `helperPath` is the program built from posix_helper/. */
export function posixRunner(helperPath: string): Runner {
  return streamRunner({
    start: (run, inputFile) => start(helperPath, run, inputFile),
    runInTerminal: (run) => runInTerminal(helperPath, run),
  });
}
