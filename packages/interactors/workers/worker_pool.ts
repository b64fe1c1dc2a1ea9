// A pool of worker threads, each with its own copy of the problem. Games run there because a game may block its
// thread, while the main thread must still handle Ctrl-C.
import { on, once } from "node:events";
import { fileURLToPath } from "node:url";
import { type MessagePort, parentPort, type ResourceLimits, Worker, workerData } from "node:worker_threads";
import { openProblem } from "../import/mod.ts";
import type { LoadedProblem, ProblemOrigin, ProblemRules, RunContext } from "../judge/mod.ts";
import { interrupt } from "../sandbox/mod.ts";
import { compileModule } from "../toolchain/mod.ts";

const IS_WINDOWS = process.platform === "win32";
/**
 * How long a worker gets to stop by itself. Terminating it would leave its dead processes unreaped, and on Windows its
 * programs running, since their job objects belong to the process and outlive the thread.
 */
const GRACE_MS = IS_WINDOWS ? 3000 : 150;

/** A worker's functions by name. */
type Tasks = Record<string, (request: never) => Promise<unknown>>;

export interface WorkerPool<WorkerTasks extends Tasks> {
  /** A thread is started whenever all are busy. Once the pool is stopped, every answer is undefined. */
  ask<Task extends keyof WorkerTasks>(
    task: Task,
    request: Parameters<WorkerTasks[Task]>[0],
  ): Promise<Awaited<ReturnType<WorkerTasks[Task]>> | undefined>;
  /** Stops the workers, and the games that they are running. */
  stop(): Promise<void>;
  isStopped(): boolean;
}

class PoolWorker {
  /** Settles the current request. It is undefined while the worker is idle. */
  pending?: { resolve(answer: never): void; reject(error: unknown): void };
  readonly thread: Worker;
  private readonly interrupter = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  private readonly ended: Promise<void>;

  constructor(url: string, data: object, resourceLimits?: ResourceLimits) {
    const workerData = { ...data, interrupter: this.interrupter };
    this.thread = new Worker(new URL(url), { workerData, execArgv: [], resourceLimits });
    this.thread.on("message", (answer) => this.pending?.resolve(answer as never));
    const fail = (error: unknown): void => this.pending?.reject(error);
    this.ended = once(this.thread, "exit").then(() => fail(new Error("a worker ended in the middle of a game")), fail);
  }

  async stop(): Promise<void> {
    this.pending?.resolve(undefined as never);
    interrupt(this.interrupter[0]);
    this.thread.postMessage(undefined);
    const timer = setTimeout(() => this.thread.terminate(), GRACE_MS);
    await this.ended;
    clearTimeout(timer);
  }
}

/** `file` is the worker's source, which calls `serve`. */
export async function createPool<WorkerTasks extends Tasks>(
  file: URL,
  { address, limits }: ProblemOrigin & ProblemRules,
  setup: unknown,
  heap?: ResourceLimits,
): Promise<WorkerPool<WorkerTasks>> {
  const { url } = await compileModule(fileURLToPath(file));
  const workers: PoolWorker[] = [];
  let stopping: Promise<unknown> | undefined;
  return {
    async ask(task, request) {
      if (stopping) return undefined;
      if (workers.every(({ pending }) => pending)) workers.push(new PoolWorker(url, { address, limits, setup }, heap));
      const worker = workers.find(({ pending }) => !pending) as PoolWorker;
      worker.thread.postMessage([task, request]);
      const answer = await new Promise<never>((resolve, reject) => (worker.pending = { resolve, reject }));
      worker.pending = undefined;
      return answer;
    },
    async stop() {
      stopping ??= Promise.all(workers.map((worker) => worker.stop()));
      await stopping;
    },
    isStopped: () => stopping !== undefined,
  };
}

/** In a worker: the problem and the setup that the pool was created with. */
export async function workerSetup<Setup>(): Promise<{ problem: LoadedProblem; setup: Setup }> {
  const { address, limits, setup } = workerData;
  return { problem: { ...(await openProblem(address)), limits }, setup };
}

/** In a worker: answers the pool's requests until the pool stops. */
export async function serve(context: RunContext, tasks: Tasks): Promise<void> {
  const port = parentPort as MessagePort;
  context.interrupter = workerData.interrupter;
  // No other thread can interrupt the runner of Windows, so the worker listens for a stop during a game too.
  if (IS_WINDOWS) {
    port.on("message", (message) => {
      if (message) return;
      context.close();
      // This ends only the thread.
      process.exit();
    });
  }
  try {
    for await (const [message] of on(port, "message")) {
      if (!message) break;
      const [task, request] = message;
      port.postMessage(await tasks[task](request as never));
    }
  } finally {
    context.close();
  }
}
