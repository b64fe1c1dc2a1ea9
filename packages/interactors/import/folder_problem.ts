// Turns a folder with a problem.ts into a loaded problem. Its referee and its solvers run in this thread.
import { dirname, relative, resolve } from "node:path";
import type { Solver } from "@pursuit/core";
import { stage } from "../cache/mod.ts";
import { InputError } from "../files/mod.ts";
import type { LabelledSolution, LoadedProblem, Player, Solution } from "../judge/mod.ts";
import {
  catchRefereeFault,
  expectVerdict,
  fileSolution,
  gradeGroups,
  OURS,
  playAgainstReferee,
  playAnswer,
  playInProcess,
  singleGroup,
} from "../judge/mod.ts";
import { createRandom, type Problem, type Verdict } from "../problem/mod.ts";
import { readCaseFile } from "../results/mod.ts";
import { bundleSolver, importUrl, loadUserModule, placeOf, sourceIn } from "../toolchain/mod.ts";

/** The plain data from which a worker opens the same problem.ts. */
export interface FolderAddress {
  readonly folder: string;
  readonly fingerprint: string;
  readonly builtIn: boolean;
  /** The compiled problem.ts. */
  readonly url: string;
}

/** A loaded problem that also exposes its problem.ts, for the commands that need the referee itself. */
export type FolderProblem = LoadedProblem & Problem;

/** Throws an `InputError` if the problem has no solver, or it does not load. */
export async function loadSolver({
  name,
  folder,
  solver,
}: FolderProblem): Promise<{ solve: Solver; url: string; fingerprint: string }> {
  if (solver === undefined) throw new InputError(`${name} has no solver of its own: name a solution`);
  const entry = resolve(folder, solver);
  const { url, fingerprint, exports } = await loadUserModule(entry);
  if (typeof exports.solve !== "function") throw new InputError(`${relative(".", entry)}:1: it must export "solve"`);
  return { solve: exports.solve as Solver, url, fingerprint };
}

/** The problem's solver as a judge would run it, or in process if it has no JavaScript submission. */
async function ourBundle(problem: FolderProblem): Promise<Solution> {
  const submission = problem.submissions?.find(({ form }) => form === "js");
  if (!submission) return problem.builtIns[OURS]();
  const { text } = await bundleSolver(resolve(problem.folder, submission.source));
  return { ...(await fileSolution(problem, await stage(`${problem.name}.js`, text))), name: "our bundle" };
}

export async function openFolder(address: FolderAddress, words: readonly string[] = []): Promise<FolderProblem> {
  const { problem: rules }: { problem: Problem } = await importUrl(address.url);
  const { folder, fingerprint, builtIn } = address;
  const right = Object.entries(rules.strategies ?? {}).map(([name, solve]) => [name, { verdict: "AC", solve }]);
  const strategies: NonNullable<Problem["wrong"]> = { ...Object.fromEntries(right), ...rules.wrong };
  const labelled = (name: string, label: Verdict): LabelledSolution => ({
    name,
    label,
    source: async () => [name, {}],
    mismatch: expectVerdict(label),
  });

  async function ours(): Promise<Solution> {
    const { url, fingerprint } = await loadSolver(problem);
    return { name: OURS, fingerprint, kind: "module", url };
  }

  async function playerOf(solution: Solution): Promise<Player> {
    const solver: Solver | undefined =
      solution.kind === "module"
        ? (await importUrl(solution.url)).solve
        : solution.kind === "strategy"
          ? strategies[solution.strategy].solve
          : undefined;
    const text = solution.kind === "answer" ? solution.text : "";
    let limited = rules;
    return (gameCase, limits, watcher) => {
      if (limited.limits !== limits) limited = { ...rules, limits };
      return catchRefereeFault(() =>
        solver
          ? playInProcess(limited, gameCase, solver, watcher, placeOf)
          : playAnswer(limited, gameCase, text, watcher),
      );
    };
  }

  const named = Object.keys(strategies).map((name) => [
    name,
    async (): Promise<Solution> => ({ name, fingerprint, kind: "strategy", strategy: name }),
  ]);
  const problem: FolderProblem = {
    ...rules,
    solver: rules.solver && sourceIn(folder, rules.solver),
    submissions: rules.submissions?.map((one) => ({ ...one, source: sourceIn(folder, one.source) })),
    address,
    words,
    folder,
    fingerprint: () => fingerprint,
    builtIn,
    viewFolder: folder,
    inputs: [folder, ...(rules.solver ? [dirname(sourceIn(folder, rules.solver))] : [])],
    noun: "case",
    cases: (seed = 1) => new Map(Object.entries(rules.standardCases(createRandom(seed)))),
    drawCase: (seed, game, options) => rules.randomCase(createRandom(seed, game), options),
    readCase: (path) => readCaseFile(rules, path),
    builtIns: { [OURS]: ours, ...Object.fromEntries(named) },
    usualSolution: () => ourBundle(problem),
    labelled: [
      ...(rules.solver ? [labelled(OURS, "AC")] : []),
      ...Object.entries(strategies).map(([name, { verdict }]) => labelled(name, verdict)),
    ],
    settingsFor: async (_, given) => ({ ...given, hidden: [folder, ...(given.hidden ?? [])] }),
    play(context, program, gameCase, watcher) {
      return playAgainstReferee(this, context, program, gameCase, watcher);
    },
    playerOf,
    grade: (_, play) => gradeGroups(singleGroup(problem.cases().keys()), play),
  };
  return problem;
}
