// Tries a file before it goes to a judge. Each function says what it showed. It throws a `CompileError` if the file
// must not be written, and a `MissingTool` if the file cannot be tried here.
import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { stage, withDraft } from "../cache/mod.ts";
import { count, InputError, only, toBytes } from "../files/mod.ts";
import { type FolderProblem, loadSolver } from "../import/mod.ts";
import { explain, fileSolution, Match, outputOf, playAnswer, runSuite } from "../judge/mod.ts";
import { describeUnchecked, leanEnvironment, uncheckedIn } from "../sandbox/mod.ts";
import { CompileError, MissingTool } from "../toolchain/mod.ts";

/** How each runner calls an interactor, and the exit codes that it takes for an acceptance and for a rejection. */
export const PROTOCOL_CALLS = [
  { name: "testlib", words: ["--protocol=testlib", "in", "out", "ans"], accepts: [0, 7], rejects: [1, 2] },
  { name: "Kattis", words: ["--protocol=kattis", "in", "ans", "."], accepts: [42], rejects: [43] },
  { name: "oj", words: ["--protocol=oj", "in"], accepts: [0], rejects: [1] },
];

const NODE_TIMEOUT_MS = 20_000;
const MAX_OUTPUT_BYTES = 64 << 20;

export function runNode(words: string[], input: string, cwd?: string): SpawnSyncReturns<string> {
  const options = { cwd, env: leanEnvironment(), input, timeout: NODE_TIMEOUT_MS, maxBuffer: MAX_OUTPUT_BYTES };
  return spawnSync(process.execPath, words, { ...options, encoding: "utf8" });
}

/** Plays a submission over the standard cases, as a real process under a judge's conditions. */
export async function verifySubmission(problem: FolderProblem, name: string, bytes: Buffer): Promise<string> {
  const solution = await fileSolution(problem, await stage(name, bytes), { plain: true });
  let games = await runSuite(problem, solution, problem.cases());
  // The machine may have been busy.
  if (games.some(({ game }) => game.verdict === "TLE")) games = await runSuite(problem, solution, problem.cases());
  const lost = games.find(({ game }) => game.verdict !== "AC");
  if (lost) throw new CompileError([`on the case ${lost.caseRun.name}:`, ...explain(problem, lost.game)].join("\n"));
  const worst = problem.scoring ? "" : `, at most ${count(Math.max(...games.map(({ game }) => game.moves)), "move")}`;
  const unchecked = uncheckedIn(games.map(({ game }) => game));
  return `AC on ${count(games.length, "case")}${worst}${unchecked ? `; ${describeUnchecked(unchecked)}` : ""}`;
}

/** What the solver prints on a case, and what the referee replies. Undefined if there is no solver, or it loses. */
async function wonGame(
  problem: FolderProblem,
  gameCase: unknown,
): Promise<[output: string, replies: string] | undefined> {
  // A solver that is missing or does not load fails in the submission's own row.
  const solver = await loadSolver(problem).catch(only(InputError, () => undefined));
  const solve = solver?.solve ?? Object.values(problem.strategies ?? {})[0];
  if (!solve) return undefined;
  const output = outputOf(problem, gameCase, solve);
  const match = new Match(problem, gameCase);
  match.feed(toBytes(output));
  return match.conclude().verdict === "AC" ? [output, match.takeReplies()] : undefined;
}

/** Under each protocol, an interactor must reply to a won game and accept it, and judge an empty output as we do. */
export async function verifyInteractor(problem: FolderProblem, bytes: Buffer): Promise<string> {
  const [gameCase] = problem.cases().values();
  const won = await wonGame(problem, gameCase);
  if (!won) throw new MissingTool("no solver has won a game to try it with");
  const [winning, replies] = won;
  const acceptsEmpty = playAnswer(problem, gameCase, "").verdict === "AC";
  const script = await stage("interactor.js", bytes);
  await withDraft((cwd) => {
    for (const { name, words, accepts, rejects } of PROTOCOL_CALLS) {
      const isChecker = name === "testlib" && problem.kind !== "interactive";
      for (const output of [winning, ""]) {
        const files = { in: problem.formatCase(gameCase), out: output, ans: "" };
        for (const [file, text] of Object.entries(files)) writeFileSync(join(cwd, file), text);
        const { status, stdout, stderr } = runNode([script, ...words], isChecker ? "" : output, cwd);
        const repliesAgree = isChecker || output === "" || stdout === replies;
        const verdictsAgree = (output === winning || acceptsEmpty ? accepts : rejects).includes(status ?? -1);
        if (repliesAgree && verdictsAgree) continue;
        throw new CompileError(
          `under ${name} it disagrees with the referee, and exits with ${status}\n${stderr}`.trim(),
        );
      }
    }
  });
  return "agrees with the referee under each";
}
