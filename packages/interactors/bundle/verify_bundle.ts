// Trying a file before it goes to a judge. Each proof says what it showed, or throws a `CompileError` that says why
// the file must not be written, or a `MissingTool` if it cannot be tried here.
import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { stage, withDraft } from "../cache/mod.ts";
import { count, InputError, only, toBytes } from "../files/mod.ts";
import { type FolderProblem, loadSolver } from "../import/mod.ts";
import { explain, fileSolution, Match, outputOf, playAnswer, runSuite } from "../judge/mod.ts";
import { describeUnchecked, leanEnvironment, uncheckedIn } from "../sandbox/mod.ts";
import { CompileError, MissingTool } from "../toolchain/mod.ts";

/** How each runner calls an interactor, and the exit codes by which it hears a verdict. */
export const CONVENTIONS = [
  { name: "testlib", words: ["--protocol=testlib", "in", "out", "ans"], accepts: [0, 7], rejects: [1, 2] },
  { name: "Kattis", words: ["--protocol=kattis", "in", "ans", "."], accepts: [42], rejects: [43] },
  { name: "oj", words: ["--protocol=oj", "in"], accepts: [0], rejects: [1] },
];

export function runNode(words: string[], input: string, cwd?: string): SpawnSyncReturns<string> {
  const options = { cwd, env: leanEnvironment(), input, timeout: 20_000, maxBuffer: 64 << 20 };
  return spawnSync(process.execPath, words, { ...options, encoding: "utf8" });
}

/** Plays a submission over the standard cases, as a real process under a judge's conditions. */
export async function proveSubmission(problem: FolderProblem, name: string, bytes: Buffer): Promise<string> {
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

/** Both sides, to the byte, of the solver's game on a case; undefined without a solver, or if it loses. */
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

/** Under each convention, an interactor must give a won game's replies and accept it, and must rule on silence. */
export async function proveInteractor(problem: FolderProblem, bytes: Buffer): Promise<string> {
  const [gameCase] = problem.cases().values();
  const won = await wonGame(problem, gameCase);
  if (!won) throw new MissingTool("no solver has won a game to try it with");
  const [winning, replies] = won;
  const silenceWins = playAnswer(problem, gameCase, "").verdict === "AC";
  const script = await stage("interactor.js", bytes);
  await withDraft((cwd) => {
    for (const { name, words, accepts, rejects } of CONVENTIONS) {
      const isChecker = name === "testlib" && problem.kind !== "interactive";
      for (const output of [winning, ""]) {
        const files = { in: problem.formatCase(gameCase), out: output, ans: "" };
        for (const [file, text] of Object.entries(files)) writeFileSync(join(cwd, file), text);
        const { status, stdout, stderr } = runNode([script, ...words], isChecker ? "" : output, cwd);
        const spoke = isChecker || output === "" || stdout === replies;
        const ruled = (output === winning || silenceWins ? accepts : rejects).includes(status ?? -1);
        if (spoke && ruled) continue;
        throw new CompileError(
          `under ${name} it disagrees with the referee, and exits with ${status}\n${stderr}`.trim(),
        );
      }
    }
  });
  return "agrees with the referee under each";
}
