// The files that a batch or a merge writes. Only one run at a time may have each.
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

/** Makes the report's HTML; the pages lie above this folder. `folder` is the problem's. */
export type RenderReport = (
  summary: Summary,
  replays: ReadonlyMap<GameRecord, SavedGame>,
  folder: string | undefined,
  whyNoReplays?: string,
) => Promise<string>;

/** The same by whichever path the file is reached. */
function identity(path: string): string {
  return onFile("write", path, () => {
    const real = existsSync(path) ? realpathSync(path) : path;
    makeFolder(dirname(real));
    accessSync(dirname(real), constants.W_OK);
    const { dev, ino } = statSync(dirname(real));
    return `pursuit-${digest([dev, ino, basename(real)])}`;
  });
}

/** The lock is a listening socket, as the system frees that the moment its owner dies. A lock file would outlive a kill. */
async function lock(path: string, warnings: string[]): Promise<Server> {
  const nameless = { linux: "\0", win32: "\\\\.\\pipe\\" }[process.platform as string];
  const address = nameless ? nameless + identity(path) : join(tmpdir(), identity(path));
  if (!nameless) {
    const probe = connect(address);
    await once(probe, "connect").catch(() => rmSync(address, { force: true }));
    probe.destroy();
  }
  const server = createServer((socket) => socket.destroy());
  await once(server.listen({ path: address, exclusive: true }), "listening").catch(({ code }) => {
    if (code === "EADDRINUSE") throw new InputError(`cannot write ${quoted(path)}: another batch is writing it`);
    // A sandbox that forbids sockets costs the lock, not the batch.
    warnings.push(`${quoted(path)} could not be locked (${code}), so nothing kept another batch from writing it too`);
  });
  return server;
}

/** Holds the outputs for as long as `work` takes. Refuses first if one is in use, or would replace what it may not. */
export async function withOutputs<Result>(
  { out, csv, rankingCsv, report, force, resume }: Outputs & Pick<BatchOptions, "resume">,
  inputs: readonly string[],
  warnings: string[],
  work: () => Promise<Result>,
): Promise<Result> {
  const paths = [out, csv, rankingCsv, report].filter((path) => path !== undefined);
  const locks: Server[] = [];
  try {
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
  return [
    `there is no relative score without ${hasObjective(summary) ? "a second solution or a results file" : "scores"}`,
  ];
}

export function writeRanking(outputs: Outputs, summary: Summary): void {
  if (outputs.rankingCsv !== undefined) replaceFile(outputs.rankingCsv, rankingCsv(summary));
}
