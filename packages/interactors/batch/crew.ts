// Worker threads, each with a desk. A game may block its thread, and the main one must hear Ctrl-C.
import { on, once } from "node:events";
import { fileURLToPath } from "node:url";
import { type MessagePort, parentPort, type ResourceLimits, Worker, workerData } from "node:worker_threads";
import type { Desk } from "../judge/mod.ts";
import { interrupt } from "../process/mod.ts";
import { compileModule } from "../toolchain/mod.ts";

/** For a worker to close its desk by itself, which leaves no dead process unreaped. */
const GRACE_MS = 150;

/** What a worker can be asked. */
type Tasks = Record<string, (request: never) => Promise<unknown>>;

/** Each lane is a thread, started when it is first asked. Once stopped, every answer is undefined. */
export interface Crew<Able extends Tasks> {
  ask<Task extends keyof Able>(
    lane: number,
    task: Task,
    request: Parameters<Able[Task]>[0],
  ): Promise<Awaited<ReturnType<Able[Task]>> | undefined>;
  /** Ends the running games too. */
  stop(): Promise<void>;
  readonly stopped: boolean;
}

interface Hand {
  readonly worker: Worker;
  readonly interrupter: Int32Array;
  /** Rejects when the thread ends, with its error if it has one. */
  readonly ended: Promise<never>;
}

function hire(url: string, setup: unknown, resourceLimits?: ResourceLimits): Hand {
  const interrupter = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(new URL(url), { workerData: { setup, interrupter }, execArgv: [], resourceLimits });
  const ended = once(worker, "exit").then(() =>
    Promise.reject(new Error("a worker thread ended in the middle of a game")),
  );
  ended.catch(() => {});
  return { worker, interrupter, ended };
}

async function dismiss({ worker, interrupter, ended }: Hand): Promise<void> {
  interrupt(interrupter[0]);
  worker.postMessage(undefined);
  const timer = setTimeout(() => worker.terminate(), GRACE_MS);
  await ended.catch(() => clearTimeout(timer));
}

/** `file` is the worker's source, which calls `serve`. */
export async function hireCrew<Able extends Tasks>(
  file: URL,
  setup: unknown,
  limits?: ResourceLimits,
): Promise<Crew<Able>> {
  const { url } = await compileModule(fileURLToPath(file));
  const hands: Hand[] = [];
  const waiting: { resolve(answer: never): void; reject(error: unknown): void }[] = [];
  let stopping: Promise<unknown> | undefined;
  return {
    async ask(lane, task, request) {
      if (stopping) return undefined;
      if (!hands[lane]) {
        hands[lane] = hire(url, setup, limits);
        hands[lane].worker.on("message", (answer) => waiting[lane].resolve(answer as never));
        hands[lane].ended.catch((error) => waiting[lane].reject(error));
      }
      hands[lane].worker.postMessage([task, request]);
      return new Promise<never>((resolve, reject) => (waiting[lane] = { resolve, reject }));
    },
    async stop() {
      for (const one of waiting) one?.resolve(undefined as never);
      stopping ??= Promise.all(hands.map(dismiss));
      await stopping;
    },
    get stopped() {
      return stopping !== undefined;
    },
  };
}

/** In a worker: answers the crew's requests until it is dismissed. */
export async function serve(desk: Desk, tasks: Tasks): Promise<void> {
  const port = parentPort as MessagePort;
  desk.interrupter = workerData.interrupter;
  try {
    for await (const [message] of on(port, "message")) {
      if (!message) break;
      port.postMessage(await tasks[message[0]](message[1] as never));
    }
  } finally {
    desk.close();
  }
}
