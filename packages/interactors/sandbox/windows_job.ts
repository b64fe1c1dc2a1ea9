// A job object holds a program and every process that it starts. Windows counts their CPU time, and kills them all
// when the job's handle is closed, which also happens if the judge dies.
import { setTimeout as sleep } from "node:timers/promises";
import type { Usage } from "./child.ts";
import { checked, HANDLE_BYTES, type Handle, readInt64, windows } from "./windows_api.ts";

/** A job may have this many processes at once. */
export const PROCESS_LIMIT = 256;

/** For each structure of a job: its information class, its size, and the offsets of the fields that we use. */
const ACCOUNTING = { kind: 1, bytes: 48, userTime: 0, kernelTime: 8 };
const PROCESS_IDS = { kind: 3, bytes: 8 + HANDLE_BYTES * (PROCESS_LIMIT + 1), count: 4, ids: 8 };
const LIMITS = { kind: 9, bytes: 144, flags: 16, activeProcesses: 40 };
/** PROCESS_MEMORY_COUNTERS. The working set is what Linux calls the resident set. */
const MEMORY_COUNTERS = { bytes: 72, peakWorkingSet: 8, workingSet: 16 };

const LIMIT_ACTIVE_PROCESS = 0x8;
/** A crash ends the process at once, instead of opening a dialog. */
const LIMIT_DIE_ON_UNHANDLED_EXCEPTION = 0x400;
const LIMIT_KILL_ON_JOB_CLOSE = 0x2000;

const SYNCHRONIZE = 0x100000;
const PROCESS_QUERY_INFORMATION = 0x400;
const PROCESS_VM_READ = 0x10;
const THREAD_QUERY_LIMITED_INFORMATION = 0x800;
const WAIT_OBJECT_0 = 0;

/** Windows counts time in units of 100 ns. */
const UNITS_PER_MS = 10_000;
/** How long killed processes get to disappear. Until they have, their files cannot be deleted. */
const KILL_WAIT_MS = 5000;
const KILLED_EXIT_CODE = 1;

/** Whether a process has exited, or does so within the given time. This blocks the thread meanwhile. */
export function hasExited(process: Handle, waitMs: number = 0): boolean {
  return windows().WaitForSingleObject(process, waitMs) === WAIT_OBJECT_0;
}

function threadTimeMs(thread: Handle): number {
  const [created, exited, kernel, user] = Array.from({ length: 4 }, () => Buffer.alloc(HANDLE_BYTES));
  windows().GetThreadTimes(thread, created, exited, kernel, user);
  return (readInt64(kernel) + readInt64(user)) / UNITS_PER_MS;
}

/** New handles to all the threads of a process. */
function threadsOf(process: Handle): Handle[] {
  const threads: Handle[] = [];
  const next = Buffer.alloc(HANDLE_BYTES);
  while (windows().NtGetNextThread(process, threads.at(-1) ?? 0, THREAD_QUERY_LIMITED_INFORMATION, 0, 0, next) === 0)
    threads.push(readInt64(next));
  return threads;
}

export class JobObject {
  readonly handle: Handle = checked(windows().CreateJobObjectW(null, null), "create a job object");
  /** The job has had more processes at once than `PROCESS_LIMIT`. */
  hasTooManyProcesses = false;

  /** The processes that were alive at the last sample, by id. A handle still tells the peak memory after the exit. */
  private readonly processes = new Map<number, Handle>();
  /** The threads that have been seen, by id, with the most CPU time that each has shown. */
  private readonly threads = new Map<number, { readonly handle: Handle; timeMs: number }>();
  private peakBytes = 0;

  constructor() {
    const limits = Buffer.alloc(LIMITS.bytes);
    const flags = LIMIT_ACTIVE_PROCESS | LIMIT_DIE_ON_UNHANDLED_EXCEPTION | LIMIT_KILL_ON_JOB_CLOSE;
    limits.writeUInt32LE(flags, LIMITS.flags);
    limits.writeUInt32LE(PROCESS_LIMIT + 1, LIMITS.activeProcesses);
    checked(windows().SetInformationJobObject(this.handle, LIMITS.kind, limits, limits.length), "limit a job object");
  }

  /** Measures a process even if it exits before the first sample. The job takes over the handle of its thread. */
  track(processId: number, mainThread: Handle): void {
    this.openProcess(processId);
    this.addThread(mainThread);
  }

  /** The CPU time so far, and the peak memory: that of the largest process, or of all together at any sample. */
  sample(): Usage {
    const ids = this.processIds();
    this.hasTooManyProcesses ||= ids.length > PROCESS_LIMIT;
    for (const id of ids) if (!this.processes.has(id)) this.openProcess(id);
    const timeMs = this.cpuTimeMs();
    this.sampleMemory();
    return { timeMs, memoryKb: Math.ceil(this.peakBytes / 1024) };
  }

  /** Kills all its processes, waits until they are gone, and frees the job. */
  async close(): Promise<void> {
    const { TerminateJobObject, CloseHandle } = windows();
    TerminateJobObject(this.handle, KILLED_EXIT_CODE);
    const processes = [...this.processes.values()];
    const deadline = performance.now() + KILL_WAIT_MS;
    while (!processes.every((process) => hasExited(process, 1)) && performance.now() < deadline) await sleep(1);
    for (const { handle } of this.threads.values()) CloseHandle(handle);
    for (const handle of [...processes, this.handle]) CloseHandle(handle);
  }

  private query({ kind, bytes }: { kind: number; bytes: number }): Buffer {
    const structure = Buffer.alloc(bytes);
    checked(windows().QueryInformationJobObject(this.handle, kind, structure, bytes, null), "measure a program");
    return structure;
  }

  private processIds(): number[] {
    const list = this.query(PROCESS_IDS);
    const length = list.readUInt32LE(PROCESS_IDS.count);
    return Array.from({ length }, (_, index) => readInt64(list, PROCESS_IDS.ids + index * HANDLE_BYTES));
  }

  private openProcess(id: number): void {
    const { OpenProcess, IsProcessInJob, CloseHandle } = windows();
    const handle = OpenProcess(SYNCHRONIZE | PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, 0, id);
    if (handle === 0) return;
    // The process may have exited since it was listed, and its id may now be a stranger's.
    const isOurs = Buffer.alloc(Int32Array.BYTES_PER_ELEMENT);
    IsProcessInJob(handle, this.handle, isOurs);
    if (isOurs.readInt32LE() !== 0) this.processes.set(id, handle);
    else CloseHandle(handle);
  }

  private addThread(handle: Handle): void {
    const id = windows().GetThreadId(handle);
    if (this.threads.has(id)) windows().CloseHandle(handle);
    else this.threads.set(id, { handle, timeMs: 0 });
  }

  /** Windows adds up the time of a job, but Wine leaves that counter at 0. There, we add up the threads ourselves. */
  private cpuTimeMs(): number {
    const accounting = this.query(ACCOUNTING);
    const units = readInt64(accounting, ACCOUNTING.userTime) + readInt64(accounting, ACCOUNTING.kernelTime);
    if (units > 0) return units / UNITS_PER_MS;
    for (const thread of [...this.processes.values()].flatMap(threadsOf)) this.addThread(thread);
    let totalMs = 0;
    for (const thread of this.threads.values()) {
      thread.timeMs = Math.max(thread.timeMs, threadTimeMs(thread.handle));
      totalMs += thread.timeMs;
    }
    return totalMs;
  }

  private sampleMemory(): void {
    let totalBytes = 0;
    for (const [id, process] of this.processes) {
      // The exit is checked first, so that the figures read below are final for a process that is then dropped.
      const isGone = hasExited(process);
      const counters = Buffer.alloc(MEMORY_COUNTERS.bytes);
      windows().K32GetProcessMemoryInfo(process, counters, counters.length);
      this.peakBytes = Math.max(this.peakBytes, readInt64(counters, MEMORY_COUNTERS.peakWorkingSet));
      if (isGone) {
        windows().CloseHandle(process);
        this.processes.delete(id);
      } else totalBytes += readInt64(counters, MEMORY_COUNTERS.workingSet);
    }
    this.peakBytes = Math.max(this.peakBytes, totalBytes);
  }
}
