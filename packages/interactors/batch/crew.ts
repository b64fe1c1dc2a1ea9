// The worker threads of one run.
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import type { Game } from "../judge/mod.ts";
import { interrupt } from "../process/mod.ts";
import { compileModule } from "../toolchain/mod.ts";
import type { Setup } from "./setup.ts";
import type { Played, Task, Tryout } from "./worker.ts";

/** For a worker to close its players by itself, which leaves no dead process unreaped. */
const GRACE_MS = 150;

/** Each lane is a thread, started when it is first asked. Once stopped, every answer is undefined. */
export interface Crew {
  play(lane: number, task: Task): Promise<Played[] | undefined>;
  tryOut(lane: number, tryout: Tryout): Promise<Game | undefined>;
  /** Ends the running games too. */
  stop(): Promise<void>;
  readonly stopped: boolean;
}

class Hand {
  private readonly worker: Worker;
  /** A worker's first message is its players' interrupters. */
  private readonly ready: Promise<unknown>;
  private interrupters: (number | undefined)[] = [];
  private busy = false;
  private readonly exited: Promise<unknown>;
  private awaited: { resolve(answer: unknown): void; reject(error: unknown): void } | undefined;
  private fault: unknown;
  private stopped = false;

  constructor(url: string, setup: Setup) {
    this.worker = new Worker(new URL(url), { workerData: setup, execArgv: [] });
    const fail = (error: unknown): void => {
      this.fault ??= error;
      this.awaited?.reject(this.fault);
    };
    this.worker.on("message", (answer) => this.awaited?.resolve(answer)).on("error", fail);
    this.exited = new Promise((resolve) => this.worker.on("exit", resolve));
    this.exited.then(() => fail(new Error("a worker thread ended in the middle of a game")));
    this.ready = this.answer<number[]>().then((interrupters) => (this.interrupters = interrupters));
  }

  async ask<Answer>(request: Task | Tryout): Promise<Answer | undefined> {
    await this.ready;
    if (this.stopped) return undefined;
    this.busy = true;
    this.worker.postMessage(request);
    return this.answer<Answer>().finally(() => (this.busy = false));
  }

  async stop(): Promise<void> {
    this.stopped = true;
    if (this.busy) for (const interrupter of this.interrupters) interrupt(interrupter);
    this.awaited?.resolve(undefined);
    this.worker.postMessage("close");
    const timer = setTimeout(() => this.worker.terminate(), GRACE_MS);
    await this.exited;
    clearTimeout(timer);
  }

  private answer<Answer>(): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.awaited = { resolve, reject };
      if (this.fault !== undefined) reject(this.fault);
    });
  }
}

export async function hireCrew(setup: Setup): Promise<Crew> {
  const { url } = await compileModule(fileURLToPath(new URL("worker.ts", import.meta.url)));
  const hands: Hand[] = [];
  let stopping: Promise<unknown> | undefined;

  async function ask<Answer>(lane: number, request: Task | Tryout): Promise<Answer | undefined> {
    if (stopping) return undefined;
    hands[lane] ??= new Hand(url, setup);
    return hands[lane].ask(request);
  }

  return {
    play: ask,
    tryOut: ask,
    async stop() {
      stopping ??= Promise.all(hands.map((hand) => hand.stop()));
      await stopping;
    },
    get stopped() {
      return stopping !== undefined;
    },
  };
}
