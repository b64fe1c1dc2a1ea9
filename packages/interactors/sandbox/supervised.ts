// The runner for Linux. It sends jobs to the program in supervisor/, whose protocol.h describes the frames.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { closeSync, constants, openSync, readSync, realpathSync, writeSync } from "node:fs";
import { eventsOf, frameOf } from "./frames.ts";
import { environmentOf } from "./launch.ts";
import {
  type Ending,
  type Endings,
  type InProcessReferee,
  keepTail,
  type RefereeRun,
  type Run,
  type Runner,
} from "./runner.ts";
import { stackKbFor } from "./stack.ts";

/** The supervisor writes this into a program's output at the moment when it finds both sides waiting. */
const IDLE_MARK = "\x01pursuit:idle\x01";
/** In the order of `enum Route` in job.h. */
const ROUTES = ["direct", "events", "redirect", "relay", "terminal", "joined"] as const;
/** The values of `enum Rights` in job.h. */
const RIGHTS = { free: 0, run: 1, build: 2 };
/** The letters that begin the frames. */
const ORDER = { job: "j", write: "w", closeInput: "c", kill: "k" };
const EVENT = { pipes: "p", idle: "i", stderr: "e", refereeStderr: "E", ending: "x", refereeEnding: "X" };
const NOTHING: Buffer = Buffer.alloc(0);

const readBuffer = Buffer.allocUnsafe(65536);

type Route = (typeof ROUTES)[number];

function commandFields(run: Run): unknown[] {
  const { command, folder, cwd = folder, reads, writes = [], caps } = run;
  const variables = Object.entries(environmentOf(run)).map((pair) => pair.join("="));
  const lists = [variables, command, reads ?? [], writes].flatMap((list) => [list.length, ...list]);
  const rights = reads === undefined ? RIGHTS.free : run.builds ? RIGHTS.build : RIGHTS.run;
  return [rights, stackKbFor(caps), caps.outputBytes, folder, cwd, ...lists];
}

/** The fields of a job, in the order in which job.h reads them. */
function jobOf(route: Route, run: Run, [input, output]: string[] = [], referee?: RefereeRun): Buffer {
  const { cpuMs, memoryKb, idleMs, asleepMs, outputBytes, cpuLimitMs, memoryLimitKb } = run.caps;
  const [accept = 0, alsoAccept = accept] = referee?.acceptCodes ?? [];
  const caps = [cpuMs, memoryKb, idleMs, asleepMs, outputBytes, referee?.caps.cpuMs ?? 0, cpuLimitMs, memoryLimitKb];
  const head = [ROUTES.indexOf(route), ...caps.map(Math.ceil), accept, alsoAccept, input, output];
  return Buffer.from([...head, ...commandFields(run), ...(referee ? commandFields(referee) : [])].join("\0"));
}

function endingOf(report: Buffer, stderr: Buffer, afterIdle?: string): Ending {
  const [cause, ...figures] = report.toString().split(" ");
  const [exitCode, signal, cpuUs, memoryKb, processLimit, refusedTemp, cappedStackKb] = figures.map(Number);
  const measured = {
    exitCode,
    signal,
    timeMs: cpuUs / 1000,
    memoryKb,
    processLimit,
    wasRefusedTemp: refusedTemp === 1,
    cappedStackKb: cappedStackKb || undefined,
  };
  return { cause: cause as Ending["cause"], ...measured, stderr: stderr.toString(), afterIdle };
}

/** Starts a supervisor. `runInTerminal` works only with `sharesTerminal`, which passes it our standard streams. */
export function supervise(supervisor: string, sharesTerminal: boolean = false): Runner {
  // Detached, so that Ctrl-C reaches only the judge and the supervisor lives to clean up.
  const child = spawn(supervisor, [realpathSync.native("/proc/thread-self"), IDLE_MARK], {
    stdio: ["pipe", "pipe", "ignore", ...(sharesTerminal ? [0, 1, 2] : [])],
    env: {},
    detached: true,
  }) as ChildProcessWithoutNullStreams;
  const readUntil = eventsOf(child);
  let orders: number | undefined;

  function sendOrder(kind: string, payload: Buffer = NOTHING): void {
    const frame = frameOf(kind, payload);
    for (let sent = 0; sent < frame.length; ) sent += writeSync(orders as number, frame, sent);
  }

  /** The paths of the next program's input and output. */
  async function nextPipes(): Promise<string[]> {
    const [ordersPath, ...pipePaths] = `${await readUntil(EVENT.pipes)}`
      .split(" ")
      .map((descriptor) => `/proc/${child.pid}/fd/${descriptor}`);
    orders ??= openSync(ordersPath, "w");
    return pipePaths;
  }

  /** Follows a job to its end. */
  async function awaitEndings(run: Run, onBytes?: RefereeRun["onBytes"]): Promise<Endings> {
    let [stderr, refereeStderr, refereeReport] = [NOTHING, NOTHING, NOTHING];
    let afterIdle: string | undefined;
    const report = await readUntil(EVENT.ending, (kind, bytes) => {
      if (kind === EVENT.idle) afterIdle = "";
      else if (kind === EVENT.refereeEnding) refereeReport = bytes;
      else if (kind === EVENT.refereeStderr) refereeStderr = keepTail(refereeStderr, bytes);
      else if (kind === EVENT.stderr) {
        stderr = keepTail(stderr, bytes);
        run.onStderr?.(bytes);
      } else if (afterIdle === undefined) onBytes?.(kind as "<" | ">", bytes.toString("latin1"));
      else afterIdle ||= bytes.toString("latin1");
    });
    return { program: endingOf(report, stderr, afterIdle), referee: endingOf(refereeReport, refereeStderr) };
  }

  /** Blocks on the program's own pipes, which is several times faster than the event loop. Returns `afterIdle`. */
  function interactDirectly(
    run: Run,
    referee: InProcessReferee,
    [inputPath, outputPath]: string[],
  ): string | undefined {
    let input: number | undefined = openSync(inputPath, constants.O_WRONLY | constants.O_NONBLOCK);
    const output = openSync(outputPath, "r");
    const receive = (): string => readBuffer.toString("latin1", 0, readSync(output, readBuffer));
    let isInputClosed = false;

    function closeOwnEnd(): void {
      if (input !== undefined) closeSync(input);
      input = undefined;
    }

    /** Once the pipe is full or broken, the supervisor does the writing, because this thread must stay free to read. */
    function send(text: string): void {
      let sent = 0;
      try {
        if (input !== undefined) sent = writeSync(input, text);
      } catch {
        // The pipe is full or broken, and nothing was sent.
      }
      if (sent === Buffer.byteLength(text)) return;
      closeOwnEnd();
      sendOrder(ORDER.write, Buffer.from(text).subarray(sent));
    }

    try {
      sendOrder(ORDER.job, jobOf("direct", run));
      while (!referee.violation) {
        const replies = referee.takeReplies();
        if (replies !== "") send(replies);
        if (referee.saidAll && !isInputClosed) {
          isInputClosed = true;
          closeOwnEnd();
          sendOrder(ORDER.closeInput);
        }
        const bytes = receive();
        if (bytes === "") return undefined;
        const mark = bytes.indexOf(IDLE_MARK);
        referee.feed(mark < 0 ? bytes : bytes.slice(0, mark));
        if (mark < 0) continue;
        closeOwnEnd();
        const afterIdle = bytes.slice(mark + IDLE_MARK.length) || receive();
        sendOrder(ORDER.kill);
        return afterIdle;
      }
      sendOrder(ORDER.kill);
      return undefined;
    } finally {
      closeOwnEnd();
      closeSync(output);
    }
  }

  async function interact(run: Run, referee: InProcessReferee): Promise<Ending> {
    const pipes = await nextPipes();
    if (!run.onStderr) {
      const afterIdle = interactDirectly(run, referee, pipes);
      return { ...(await awaitEndings(run)).program, afterIdle };
    }
    const reply = (): void => {
      sendOrder(ORDER.write, Buffer.from(referee.takeReplies()));
      if (referee.violation || referee.saidAll) sendOrder(referee.violation ? ORDER.kill : ORDER.closeInput);
    };
    sendOrder(ORDER.job, jobOf("events", run));
    reply();
    const { program } = await awaitEndings(run, (_, bytes) => {
      if (referee.violation) return;
      referee.feed(bytes);
      reply();
    });
    return program;
  }

  /** Runs a job whose bytes do not pass through this thread. */
  async function runJob(route: Route, run: Run, files?: string[], referee?: RefereeRun): Promise<Endings> {
    await nextPipes();
    sendOrder(ORDER.job, jobOf(route, run, files, referee));
    return awaitEndings(run, referee?.onBytes);
  }

  return {
    interact,
    redirect: async (run, input, output) => (await runJob("redirect", run, [input, output])).program,
    relay: (run, referee) => runJob(referee.onBytes ? "relay" : "joined", run, [], referee),
    runInTerminal: async (run) => (await runJob("terminal", run)).program,
    interrupter: child.pid,
    close() {
      if (orders !== undefined) closeSync(orders);
      orders = undefined;
      child.stdin.destroy();
      child.stdout.destroy();
    },
  };
}
