// Gets a test's files ready, outside the package: tidied, generated, or answered by the reference.
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { decodeText, onFile, readStart, toBytes } from "../files/mod.ts";
import type { Command } from "../process/mod.ts";
import { cutShort, juryFault } from "./conventions.ts";
import { type Desk, juryRun } from "./desk.ts";
import type { Test } from "./jury.ts";
import { crashOf } from "./limits.ts";

const MAX_TIDIED = 32 << 20;
/** The first line ends tell how a file was saved, which spares reading a clean one. */
const PEEKED = 4096;

function emptyFile({ folder }: Desk): string {
  const path = join(folder, "empty");
  if (!existsSync(path)) onFile("write", path, () => writeFileSync(path, ""));
  return path;
}

async function produce(desk: Desk, role: "generator" | "reference", test: Test, input: string): Promise<string> {
  const output = join(desk.folder, role);
  const run = juryRun(desk, desk.jury[role] as Command, role === "generator" ? [`${test.seed}`] : []);
  const ending = await desk.runner.redirect(run, input, output);
  const reason = cutShort(ending) ?? crashOf(ending);
  if (reason) throw juryFault(role, test, reason, ending.stderr);
  return output;
}

/** The file itself, or a copy without its byte order mark and carriage returns. */
function tidied({ jury, folder }: Desk, path: string, name: string): string {
  if (!jury.tidy) return path;
  const start = readStart(path, PEEKED).toString("latin1");
  const marked = /^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/.test(start);
  const mayHaveReturns = start.includes("\r\n") || (start.length === PEEKED && !start.includes("\n"));
  if (!(marked || mayHaveReturns) || statSync(path).size > MAX_TIDIED) return path;
  const bytes = marked ? toBytes(decodeText(readFileSync(path))) : readFileSync(path, "latin1");
  onFile("write", folder, () => writeFileSync(join(folder, name), bytes.replaceAll("\r\n", "\n"), "latin1"));
  return join(folder, name);
}

/** The paths are good until the desk's next test. */
export async function prepareTest(desk: Desk, test: Test): Promise<{ input: string; answer: string }> {
  let input = test.input === undefined ? emptyFile(desk) : tidied(desk, test.input, "input");
  if (test.seed !== undefined) input = await produce(desk, "generator", test, input);
  if (test.answer !== undefined) return { input, answer: tidied(desk, test.answer, "answer") };
  return { input, answer: desk.jury.reference ? await produce(desk, "reference", test, input) : emptyFile(desk) };
}
