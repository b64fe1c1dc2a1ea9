// A problem's files for the judges, and what it takes to prove them.

import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError, toBytes } from "../files/mod.ts";
import type { Submission } from "../problem/mod.ts";
import { leanEnvironment } from "../process/mod.ts";
import { bundleScript, bundleSolver, inlineHeaders, OLDEST_NODE, stage } from "../toolchain/mod.ts";
import { outputOf, playAnswer } from "./in_process.ts";
import { casesOf, type FolderProblem } from "./loaded.ts";
import { Match } from "./match.ts";
import { loadSolver } from "./naming.ts";

/** A script for the oldest Node, of `code` that may use `problem`. */
export async function bundleWithProblem({ folder }: FolderProblem, code: string): Promise<string> {
  const entry = join(folder, "problem.ts");
  const contents = `import { problem } from ${JSON.stringify(entry)};\n${code}`;
  return (await bundleScript(entry, OLDEST_NODE, { stdin: { contents, resolveDir: folder }, tsconfigRaw: {} })).text;
}

export async function bundleInteractor(problem: FolderProblem): Promise<Buffer> {
  const standalone = JSON.stringify(fileURLToPath(new URL("../formats/export/standalone.ts", import.meta.url)));
  const code = `import { runStandalone } from ${standalone};\nrunStandalone(problem, process.argv.slice(2));`;
  return Buffer.from(await bundleWithProblem(problem, code));
}

export function runNode(words: string[], input: string): SpawnSyncReturns<string> {
  const options = { env: leanEnvironment(), input, timeout: 10_000, maxBuffer: 64 << 20 };
  return spawnSync(process.execPath, words, { ...options, encoding: "utf8" });
}

export async function submissionBytes(problem: FolderProblem, { form, source }: Submission): Promise<Buffer> {
  if (form === "cpp") return inlineHeaders(resolve(problem.folder, source)).bytes;
  const { text } = await bundleSolver(resolve(problem.folder, source));
  return Buffer.from(form === "js" ? text : runNode([await stage("main.js", text)], "").stdout);
}

/** Both sides of a game, to the byte. */
interface Exchange {
  readonly caseText: string;
  readonly output: string;
  readonly replies: string;
  /** Whether a program that prints nothing would win too. */
  readonly silenceWins: boolean;
}

/** The solver's game on the first standard case; undefined without a solver, or if it loses. */
export async function wonExchange(problem: FolderProblem): Promise<Exchange | undefined> {
  // A solver that is missing or does not load fails in the submission's own row.
  const solver = await loadSolver(problem).catch((error) => {
    if (!(error instanceof InputError)) throw error;
  });
  const solve = solver?.solve ?? Object.values(problem.strategies ?? {})[0];
  if (!solve) return undefined;
  const [gameCase] = casesOf(problem).values();
  const output = outputOf(problem, gameCase, solve);
  const match = new Match(problem, gameCase);
  match.feed(toBytes(output));
  if (match.conclude().verdict !== "AC") return undefined;
  const silenceWins = playAnswer(problem, gameCase, "").verdict === "AC";
  return { caseText: problem.formatCase(gameCase), output, replies: match.takeReplies(), silenceWins };
}
