// The files that a batch or a merge writes. Only one run at a time may write each file.
import { once } from "node:events";
import { accessSync, constants, existsSync, realpathSync, rmSync, statSync } from "node:fs";
import { connect, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { digest, stampOf } from "../cache/mod.ts";
import { expectFreeOutputs, InputError, makeFolder, onFile, quoted, replaceFile } from "../files/mod.ts";
import type { GameRecord, SavedGame } from "../results/mod.ts";
import { recordOurs, wasWritten } from "../results/mod.ts";
import { rankingCsv } from "./csv.ts";
import type { BatchOptions, Outputs } from "./options.ts";
import { hasObjective } from "./ranking.ts";
import type { Summary } from "./results.ts";

/** Makes the report's HTML. The caller supplies it, since batch/ may not import report/. `folder` is the problem's. */
export type RenderReport = (
  summary: Summary,
  replays: ReadonlyMap<GameRecord, SavedGame>,
  folder: string | undefined,
  whyNoReplays?: string,
) => Promise<string>;

/** The name of a file's lock, which is the same by whichever path the file is reached. */
function lockName(path: string): string {
  return onFile("write", path, () => {
    const real = existsSync(path) ? realpathSync(path) : path;
    makeFolder(dirname(real));
    accessSync(dirname(real), constants.W_OK);
    const { dev, ino } = statSync(dirname(real));
    // Windows and macOS usually take names that differ in letter case for one file.
    const name = process.platform === "linux" ? basename(real) : basename(real).toLowerCase();
    return `pursuit-${digest([dev, ino, name])}`;
  });
}

/** Linux's abstract sockets and Windows's named pipes leave no file behind. */
const FILELESS_SOCKET_PREFIXES: Partial<Record<NodeJS.Platform, string>> = { linux: "\0", win32: "\\\\.\\pipe\\" };

function isListenedOn(address: string): Promise<boolean> {
  const probe = connect(address);
  return once(probe, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => probe.destroy());
}

/** The lock is a listening socket, as the system frees that the moment its owner dies. A lock file would outlive a kill. */
async function lock(path: string, warnings: string[]): Promise<Server> {
  const prefix = FILELESS_SOCKET_PREFIXES[process.platform];
  const address = prefix ? prefix + lockName(path) : join(tmpdir(), lockName(path));
  const refusal = new InputError(`cannot write ${quoted(path)}: another batch is writing it`);
  // A socket file on which nobody listens was left by a batch that was killed.
  if (!prefix && !(await isListenedOn(address))) rmSync(address, { force: true });
  // Wine lets two servers listen on one pipe.
  if (process.platform === "win32" && (await isListenedOn(address))) throw refusal;
  const server = createServer((socket) => socket.destroy());
  await once(server.listen({ path: address, exclusive: true }), "listening").catch(({ code }) => {
    if (code === "EADDRINUSE") throw refusal;
    // Where a sandbox forbids sockets, the batch runs without a lock.
    warnings.push(`${quoted(path)} could not be locked (${code}), so nothing kept another batch from writing it too`);
  });
  return server;
}

/** Locks the outputs while `work` runs. Throws first if an output is in use, or would replace a file that it may not. */
export async function withOutputs<Value>(
  { out, csv, rankingCsv, report, force, resume }: Outputs & Pick<BatchOptions, "resume">,
  inputs: readonly string[],
  warnings: string[],
  work: () => Promise<Value>,
): Promise<Value> {
  const paths = [out, csv, rankingCsv, report].filter((path) => path !== undefined);
  const locks: Server[] = [];
  try {
    // Whether a file may be replaced is decided only under its lock.
    expectFreeOutputs(paths, inputs, () => true);
    for (const path of paths) locks.push(await lock(path, warnings));
    expectFreeOutputs(
      paths,
      inputs,
      (path) => force === true || (resume === true && (path === out || wasWritten(path))),
    );
    const stamps = paths.map(stampOf);
    return await work().finally(() => {
      for (const [index, path] of paths.entries())
        if (path !== out && stampOf(path) !== stamps[index]) recordOurs(path);
    });
  } finally {
    for (const server of locks) server.close();
  }
}

export function relativeWarnings({ relative }: Outputs, summary: Summary): string[] {
  if (!relative || summary.relative) return [];
  const missing = hasObjective(summary) ? "a second solution or a results file" : "scores";
  return [`there is no relative score without ${missing}`];
}

export function writeRanking(outputs: Outputs, summary: Summary): void {
  if (outputs.rankingCsv !== undefined) replaceFile(outputs.rankingCsv, rankingCsv(summary));
}
