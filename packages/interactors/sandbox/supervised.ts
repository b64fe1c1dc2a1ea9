// The Linux runner: the other side of supervisor/, whose link.h describes the frames.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { closeSync, constants, openSync, readSync, realpathSync, writeSync } from "node:fs";
import { endianness } from "node:os";
import { environmentOf } from "./launch.ts";
import { type Ending, type Endings, keepTail, type Partner, type Peer, type Run, type Runner } from "./runner.ts";

const IDLE_MARK = "\x01pursuit:idle\x01";
const ROUTES = ["direct", "events", "redirect", "relay", "terminal", "joined"] as const;
const HEADER = 5;
const NOTHING: Buffer = Buffer.alloc(0);

const buffer = Buffer.allocUnsafe(65536);

type Route = (typeof ROUTES)[number];
type Frame = readonly [kind: string, bytes: Buffer];

async function* framesOf(stream: AsyncIterable<Buffer>): AsyncGenerator<Frame[]> {
  let rest = NOTHING;
  for await (const chunk of stream) {
    const frames: Frame[] = [];
    for (rest = Buffer.concat([rest, chunk]); rest.length >= HEADER; ) {
      const end = HEADER + rest[`readUInt32${endianness()}`](1);
      if (end > rest.length) break;
      frames.push([String.fromCharCode(rest[0]), rest.subarray(HEADER, end)]);
      rest = rest.subarray(end);
    }
    yield frames;
  }
}

function commandFields(run: Run): unknown[] {
  const { command, folder, cwd = folder, reads, writes = [], caps } = run;
  const variables = Object.entries(environmentOf(run)).map((pair) => pair.join("="));
  const lists = [variables, command, reads ?? [], writes].flatMap((list) => [list.length, ...list]);
  return [reads ? (run.builds ? 2 : 1) : 0, Math.ceil(caps.stackKb), caps.outputBytes, folder, cwd, ...lists];
}

/** In the order in which job.h reads them. */
function jobOf(route: Route, run: Run, [input, output]: string[] = [], peer?: Peer): Buffer {
  const { cpuMs, memoryKb, idleMs, asleepMs, outputBytes, cpuLimitMs, memoryLimitKb } = run.caps;
  const [accept = 0, alsoAccept = accept] = peer?.acceptCodes ?? [];
  const caps = [cpuMs, memoryKb, idleMs, asleepMs, outputBytes, peer?.caps.cpuMs ?? 0, cpuLimitMs, memoryLimitKb];
  const head = [ROUTES.indexOf(route), ...caps.map(Math.ceil), accept, alsoAccept, input, output];
  return Buffer.from([...head, ...commandFields(run), ...(peer ? commandFields(peer) : [])].join("\0"));
}

function endingOf(report: Buffer, stderr: Buffer, afterIdle?: string): Ending {
  const [cause, ...figures] = report.toString().split(" ");
  const [exitCode, signal, cpuUs, memoryKb, processLimit, refusedTemp] = figures.map(Number);
  const measured = {
    exitCode,
    signal,
    timeMs: cpuUs / 1000,
    memoryKb,
    processLimit,
    wasRefusedTemp: refusedTemp === 1,
  };
  return { cause: cause as Ending["cause"], ...measured, stderr: stderr.toString(), afterIdle };
}

/** `attend` works only if the runner is lent the terminal. */
export function supervise(supervisor: string, lendsTerminal: boolean = false): Runner {
  // Detached, so that Ctrl-C reaches only the judge and the supervisor lives to clean up.
  const child = spawn(supervisor, [realpathSync("/proc/thread-self"), IDLE_MARK], {
    stdio: ["pipe", "pipe", "ignore", ...(lendsTerminal ? [0, 1, 2] : [])],
    env: {},
    detached: true,
  }) as ChildProcessWithoutNullStreams;
  let fault = "it was killed";
  child.on("error", (error) => (fault = error.message));
  const batches = framesOf(child.stdout);
  let waiting: Frame[] = [];
  let orders: number | undefined;

  /** Hands over events up to the first of the kind `last`, and returns that one's bytes. */
  async function follow(last: string, hear: (kind: string, bytes: Buffer) => void = () => {}): Promise<Buffer> {
    for (;;) {
      for (const [index, [kind, bytes]] of waiting.entries()) {
        if (kind !== last) hear(kind, bytes);
        else {
          waiting = waiting.slice(index + 1);
          return bytes;
        }
      }
      const { done, value } = await batches.next();
      if (done) throw new Error(`the supervisor stopped: ${fault}`);
      waiting = value;
    }
  }

  function order(kind: string, payload: Buffer = NOTHING): void {
    const frame = Buffer.concat([Buffer.from(kind), Buffer.from(Uint32Array.of(payload.length).buffer), payload]);
    for (let sent = 0; sent < frame.length; ) sent += writeSync(orders as number, frame, sent);
  }

  /** The paths of the next program's input and output. */
  async function nextPipes(): Promise<string[]> {
    const paths = `${await follow("p")}`.split(" ").map((descriptor) => `/proc/${child.pid}/fd/${descriptor}`);
    orders ??= openSync(paths[0], "w");
    return paths.slice(1);
  }

  /** Follows a job to its end. */
  async function outcome(run: Run, onBytes?: Peer["onBytes"]): Promise<Endings> {
    let [stderr, refereeStderr, refereeReport] = [NOTHING, NOTHING, NOTHING];
    let afterIdle: string | undefined;
    const report = await follow("x", (kind, bytes) => {
      if (kind === "i") afterIdle = "";
      else if (kind === "X") refereeReport = bytes;
      else if (kind === "E") refereeStderr = keepTail(refereeStderr, bytes);
      else if (kind === "e") {
        stderr = keepTail(stderr, bytes);
        run.onStderr?.(bytes);
      } else if (afterIdle === undefined) onBytes?.(kind as "<" | ">", bytes.toString("latin1"));
      else afterIdle ||= bytes.toString("latin1");
    });
    return { program: endingOf(report, stderr, afterIdle), referee: endingOf(refereeReport, refereeStderr) };
  }

  /** Blocks on the program's own pipes, which costs a fraction of the event loop's price a move. */
  function converseDirectly(run: Run, partner: Partner, [inputPath, outputPath]: string[]): string | undefined {
    let input: number | undefined = openSync(inputPath, constants.O_WRONLY | constants.O_NONBLOCK);
    const output = openSync(outputPath, "r");
    const receive = (): string => buffer.toString("latin1", 0, readSync(output, buffer, 0, buffer.length, null));
    let closed = false;

    function letGo(): void {
      if (input !== undefined) closeSync(input);
      input = undefined;
    }

    /** Once the pipe is full or broken, the supervisor takes over: this side must stay free to read. */
    function send(text: string): void {
      let sent = 0;
      try {
        if (input !== undefined) sent = writeSync(input, text);
      } catch {}
      if (sent === Buffer.byteLength(text)) return;
      letGo();
      order("w", Buffer.from(text).subarray(sent));
    }

    try {
      order("j", jobOf("direct", run));
      while (!partner.violation) {
        const replies = partner.takeReplies();
        if (replies !== "") send(replies);
        if (partner.saidAll && !closed) {
          closed = true;
          letGo();
          order("c");
        }
        const bytes = receive();
        if (bytes === "") return undefined;
        const mark = bytes.indexOf(IDLE_MARK);
        partner.feed(mark < 0 ? bytes : bytes.slice(0, mark));
        if (mark < 0) continue;
        letGo();
        const afterIdle = bytes.slice(mark + IDLE_MARK.length) || receive();
        order("k");
        return afterIdle;
      }
      order("k");
      return undefined;
    } finally {
      letGo();
      closeSync(output);
    }
  }

  async function converse(run: Run, partner: Partner): Promise<Ending> {
    const pipes = await nextPipes();
    if (!run.onStderr) {
      const afterIdle = converseDirectly(run, partner, pipes);
      return { ...(await outcome(run)).program, afterIdle };
    }
    const reply = (): void => {
      order("w", Buffer.from(partner.takeReplies()));
      if (partner.violation || partner.saidAll) order(partner.violation ? "k" : "c");
    };
    order("j", jobOf("events", run));
    reply();
    const { program } = await outcome(run, (_, bytes) => {
      if (partner.violation) return;
      partner.feed(bytes);
      reply();
    });
    return program;
  }

  /** A job in which this side takes no part. */
  async function carryOut(route: Route, run: Run, files?: string[], peer?: Peer): Promise<Endings> {
    await nextPipes();
    order("j", jobOf(route, run, files, peer));
    return outcome(run, peer?.onBytes);
  }

  return {
    converse,
    redirect: async (run, input, output) => (await carryOut("redirect", run, [input, output])).program,
    relay: (run, peer) => carryOut(peer.onBytes ? "relay" : "joined", run, [], peer),
    attend: async (run) => (await carryOut("terminal", run)).program,
    interrupter: child.pid,
    close() {
      if (orders !== undefined) closeSync(orders);
      orders = undefined;
      child.stdin.destroy();
      child.stdout.destroy();
    },
  };
}
