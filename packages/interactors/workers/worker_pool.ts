// Worker threads, each with the problem and a desk. A game may block its thread, and the main one must hear Ctrl-C.
import { on, once } from "node:events";
import { fileURLToPath } from "node:url";
import { type MessagePort, parentPort, type ResourceLimits, Worker, workerData } from "node:worker_threads";
import { openProblem } from "../import/mod.ts";
import type { LoadedProblem, RunContext } from "../judge/mod.ts";
import { interrupt } from "../sandbox/mod.ts";
import { compileModule } from "../toolchain/mod.ts";

/** For a worker to close its desk by itself, which leaves no dead process unreaped. */
const GRACE_MS = 150;

/** What a worker can be asked. */
type Tasks = Record<string, (request: never) => Promise<unknown>>;

export interface WorkerPool<Able extends Tasks> {
  /** A thread is started whenever all are busy. Once the crew is stopped, every answer is undefined. */
  ask<Task extends keyof Able>(
    task: Task,
    request: Parameters<Able[Task]>[0],
  ): Promise<Awaited<ReturnType<Able[Task]>> | undefined>;
  /** Ends the running games too. */
  stop(): Promise<void>;
  isStopped(): boolean;
}

class PoolWorker {
  /** Set while it is busy. */
  waiting?: { resolve(answer: never): void; reject(error: unknown): void };
  readonly worker: Worker;
  private readonly interrupter = new Int32Array(new SharedArrayBuffer(4));
  private readonly ended: Promise<void>;

  constructor(url: string, data: object, resourceLimits?: ResourceLimits) {
    const workerData = { ...data, interrupter: this.interrupter };
    this.worker = new Worker(new URL(url), { workerData, execArgv: [], resourceLimits });
    this.worker.on("message", (answer) => this.waiting?.resolve(answer as never));
    const fail = (error: unknown): void => this.waiting?.reject(error);
    this.ended = once(this.worker, "exit").then(() => fail(new Error("a worker ended in the middle of a game")), fail);
  }

  async dismiss(): Promise<void> {
    this.waiting?.resolve(undefined as never);
    interrupt(this.interrupter[0]);
    this.worker.postMessage(undefined);
    const timer = setTimeout(() => this.worker.terminate(), GRACE_MS);
    await this.ended;
    clearTimeout(timer);
  }
}

/** `file` is the worker's source, which calls `serve`. */
export async function createPool<Able extends Tasks>(
  file: URL,
  { address, limits }: LoadedProblem,
  setup: unknown,
  heap?: ResourceLimits,
): Promise<WorkerPool<Able>> {
  const { url } = await compileModule(fileURLToPath(file));
  const hands: PoolWorker[] = [];
  let stopping: Promise<unknown> | undefined;
  return {
    async ask(task, request) {
      if (stopping) return undefined;
      if (hands.every(({ waiting }) => waiting)) hands.push(new PoolWorker(url, { address, limits, setup }, heap));
      const hand = hands.find(({ waiting }) => !waiting) as PoolWorker;
      hand.worker.postMessage([task, request]);
      const answer = await new Promise<never>((resolve, reject) => (hand.waiting = { resolve, reject }));
      hand.waiting = undefined;
      return answer;
    },
    async stop() {
      stopping ??= Promise.all(hands.map((hand) => hand.dismiss()));
      await stopping;
    },
    isStopped: () => stopping !== undefined,
  };
}

/** In a worker: what the crew was hired with. */
export async function workerSetup<Setup>(): Promise<{ problem: LoadedProblem; setup: Setup }> {
  const { address, limits, setup } = workerData;
  return { problem: { ...(await openProblem(address)), limits }, setup };
}

/** In a worker: answers the crew's requests until it is dismissed. */
export async function serve(context: RunContext, tasks: Tasks): Promise<void> {
  const port = parentPort as MessagePort;
  context.interrupter = workerData.interrupter;
  try {
    for await (const [message] of on(port, "message")) {
      if (!message) break;
      port.postMessage(await tasks[message[0]](message[1] as never));
    }
  } finally {
    context.close();
  }
}
