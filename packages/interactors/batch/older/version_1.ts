// When a results file of version 1 may be resumed. It has no fingerprints, only one digest of the options and of the
// text of each named source, so it proves nothing of a header, a command, an executable or our solver's points.
import { readFileSync } from "node:fs";
import { digest, stage } from "../../cache/mod.ts";
import { isFile, readText } from "../../files/mod.ts";
import { fileSolution, type LoadedProblem, type Solution } from "../../judge/mod.ts";
import type { GameRecord } from "../../results/mod.ts";
import { isSource } from "../../toolchain/mod.ts";
import { type Setup, settingsOf } from "../setup.ts";

function sourceOf({ name, kind }: Solution): string | undefined {
  const path = name.replace(/ #\d+$/, "");
  return kind === "answer" || (isSource(path) && isFile(path)) ? path : undefined;
}

/** A source reads no other file if a copy of it, alone in a folder, has the same fingerprint. */
async function isCovered(problem: LoadedProblem, solution: Solution): Promise<boolean> {
  if (solution.kind !== "process" && solution.kind !== "uncompiled") return true;
  const path = sourceOf(solution);
  if (path === undefined) return false;
  const copy = await fileSolution(problem, await stage(path, readFileSync(path)));
  return copy.fingerprint === solution.fingerprint;
}

/** Gives a function that says why a record cannot be trusted to be of this run, if it cannot. */
export async function doubtsOfVersion1(
  problem: LoadedProblem,
  setup: Setup,
): Promise<(record: GameRecord) => string | undefined> {
  const { solutions, stamp } = setup;
  const covered: boolean[] = [];
  for (const solution of solutions) covered.push(await isCovered(problem, solution));
  const unproved = (what: string): string => `version 1 cannot show that ${what} is unchanged, but merge reads it`;
  let provedRun: string | undefined;

  return ({ run, games, solutions: played, slot, verdict }) => {
    if (!problem.builtIn) return unproved("the problem");
    if (setup.reference) return unproved("our solver, which gives the points,");
    if (run !== provedRun) {
      const earlier = solutions.slice(0, played);
      const sources = earlier.flatMap((one) => sourceOf(one) ?? []).map((path) => readText(path).replaceAll("\r", ""));
      const names = earlier.map(({ name }) => name);
      const now = digest([stamp.problem, stamp.seed, games, settingsOf(problem, setup), names, sources]);
      if (setup.listed || now.slice(0, 12) !== run) return "the seed, the options or the solutions were different";
      provedRun = run;
    }
    return covered[slot] || verdict === "CE" ? undefined : unproved(`all that ${solutions[slot]?.name} reads`);
  };
}
