// Assesses programs on one problem. Each result is kept in the cache, so a run that was stopped, or a late
// submission, costs only what is new.
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import pMap from "p-map";
import { cached, cacheRoot, hashOf, memoizeOnDisk, stampOf } from "../cache/mod.ts";
import { holds, shown } from "../files/mod.ts";
import { fileSolution, type LoadedProblem, OURS, type Solution, uncompiled } from "../judge/mod.ts";
import type { Rights } from "../options/mod.ts";
import { describeInheritedLimits } from "../sandbox/mod.ts";
import { compileModule, copyTree, isSource, MissingTool, Unbuildable } from "../toolchain/mod.ts";
import { createPool } from "../workers/mod.ts";
import { type Submission, treeFor } from "./archive/programs.ts";
import type { Assessment } from "./types.ts";
import type { GradeTasks, Setup } from "./worker.ts";

const WORKER = new URL("worker.ts", import.meta.url);
/** Caps V8's young generation, which otherwise reaches 48 MB a worker. */
const HEAP = { maxYoungGenerationSizeMb: 3 };
/** Installing or upgrading a program or a library for the whole system touches one of these. */
const SYSTEM_INSTALLS = ["/etc/ld.so.cache", "/usr/bin", "/usr/lib", "/usr/local/bin", "/usr/local/lib"];

export interface AssessOptions extends Rights {
  readonly jobs: number;
  readonly seed?: number;
  readonly keepGoing?: boolean;
  readonly rejudge?: boolean;
  /** What must enter no student's build. */
  readonly hidden: readonly string[];
  /** `judged` are those that were run on all the tests, and not looked up. */
  readonly progress: { done: number; total: number; judged: number };
  onStep(): void;
}

export const isText = ({ entry }: Submission): boolean => /\.txt$/i.test(entry.name) && !isSource(entry.name);

function unassessed(obstacle: string): Assessment {
  return { mark: null, obstacle, verdicts: [], accepted: 0, tests: 0 };
}

/** The solution, with messages that name its files as the student does. */
function withOwnNames(solution: Solution, home: string): Solution {
  if (solution.kind === "uncompiled")
    return { ...solution, log: solution.log.replaceAll(home + sep, "").replaceAll(shown(home) + sep, "") };
  if (solution.kind !== "process") return solution;
  const { moved = [] } = solution.program;
  return { ...solution, program: { ...solution.program, moved: [...moved, [home, "."], [shown(home), "."]] } };
}

/** Builds a copy that is found by its contents alone: it has no neighbours, and any download gives the same one. */
async function build(
  problem: LoadedProblem,
  submission: Submission,
  hidden: readonly string[],
): Promise<{ solution: Solution; home: string } | Assessment> {
  if (isText(submission) && problem.kind !== "output-only") return unassessed("it is a text, and no program");
  const contents = [...submission.paths].map(([name, path]) => [name, hashOf(path)]);
  const home = await cached(["submission", contents], (draft) => copyTree(submission.paths, draft));
  const paths = new Map(contents.map(([name]) => [name, join(home, name)]));
  const [entry] = paths.values();
  try {
    const solution = await fileSolution(problem, entry, { hidden, tree: treeFor({ ...submission, paths }) });
    return { solution: withOwnNames(solution, home), home };
  } catch (error) {
    if (!(error instanceof Unbuildable)) throw error;
    if (error instanceof MissingTool) return unassessed(`it cannot be run: ${error.reason}`);
    return { solution: withOwnNames(uncompiled(entry, error.message), home), home };
  }
}

/** Changes when a solution's tools change, or a library is installed where it could find one. */
function toolchainOf(solution: Solution): unknown {
  if (solution.kind !== "process") return undefined;
  const { runtime, reads = [] } = solution.program;
  const installed = [...reads.filter((path) => !holds(cacheRoot(), path)), ...SYSTEM_INSTALLS];
  return [runtime, installed.map(stampOf)];
}

/** A crash or a failed allocation may come of something that this machine lacks for now, and is quick to repeat. */
function mayBeKept({ mark, verdicts, uncheckedLimits = [] }: Assessment): boolean {
  // Under `ulimit -f`, a file may be too large for the shell and not for the problem.
  const doubtful = ["RE", "MLE", ...(describeInheritedLimits("file size").length > 0 ? ["OLE"] : [])];
  return mark !== null && uncheckedLimits.length === 0 && verdicts.every(([verdict]) => !doubtful.includes(verdict));
}

/** On all the tests, or as a probe on the first few. The results are in the order of the submissions. */
export async function assessAll(
  problem: LoadedProblem,
  submissions: readonly Submission[],
  options: AssessOptions,
  isProbe: boolean = false,
): Promise<Assessment[]> {
  if (submissions.length === 0) return [];
  const { jobs, seed, keepGoing = false, rejudge, unconfined, hidden, progress } = options;
  const reference = problem.points && !isProbe ? await problem.builtIns[OURS]() : undefined;
  const setup: Setup = { seed, reference, isProbe, keepGoing };
  const judge = (await compileModule(fileURLToPath(WORKER))).url;
  const rules = [
    judge,
    problem.fingerprint(),
    problem.limits,
    reference?.fingerprint,
    seed,
    isProbe,
    keepGoing,
    unconfined,
  ];
  const pool = await createPool<GradeTasks>(WORKER, problem, setup, HEAP);

  async function assess(submission: Submission, isAlone: boolean): Promise<Assessment | undefined> {
    const built = await build(problem, submission, hidden);
    if (!("solution" in built)) return built;
    const { solution, home } = built;
    async function run(): Promise<{ value: Assessment | undefined; dependsOn: []; doNotCache: boolean }> {
      const value = await pool.ask("assess", { solution, isAlone });
      if (value && !isProbe) progress.judged++;
      return { value, dependsOn: [], doNotCache: value === undefined || !mayBeKept(value) };
    }
    return memoizeOnDisk([rules, home, solution.fingerprint, toolchainOf(solution)], run, { refresh: rejudge });
  }

  function counted(result: Assessment | undefined): Assessment | undefined {
    if (result) progress.done++;
    options.onStep();
    return result;
  }

  try {
    const results = await pMap(submissions, (one) => assess(one, false).then(counted), { concurrency: jobs });
    // A neighbour can slow a program down, so each one with a TLE is judged again while nothing else runs.
    for (const [index, submission] of submissions.entries()) results[index] ??= counted(await assess(submission, true));
    return results as Assessment[];
  } finally {
    await pool.stop();
  }
}
