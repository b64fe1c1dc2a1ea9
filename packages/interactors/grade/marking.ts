// Marks submissions on one problem. Each result is kept in the cache, so a run that was stopped, or a late
// submission, costs only what is new.
import { fileURLToPath } from "node:url";
import pMap from "p-map";
import { hireCrew } from "../batch/mod.ts";
import { InputError } from "../files/mod.ts";
import type { Rights, Submission } from "../formats/mod.ts";
import { fileSolution, type LoadedProblem, OURS, type ProcessLimits, uncompiled } from "../judge/mod.ts";
import { hashOf, MissingTool, remembered, stampOf, Unbuildable } from "../toolchain/mod.ts";
import type { Marked } from "./types.ts";
import type { GradeTasks, Setup } from "./worker.ts";

const WORKER = new URL("worker.ts", import.meta.url);

export interface Marking extends Rights {
  readonly jobs: number;
  readonly seed?: number;
  readonly hidden: readonly string[];
  /** `isNew` unless its result was in the cache. */
  onMarked(isNew: boolean): void;
}

/** A string says why a submission cannot be run here, which is no reason for a 0. */
export async function markAll(
  problem: LoadedProblem,
  limits: ProcessLimits,
  submissions: readonly Submission[],
  marking: Marking,
  first?: number,
): Promise<(Marked | string)[]> {
  const { jobs, seed, hidden, allow, unconfined, onMarked } = marking;
  const setup: Setup = {
    address: problem.address,
    limits,
    seed,
    reference: problem.points && (await problem.builtIns[OURS]()),
  };
  const crew = await hireCrew<GradeTasks>(WORKER, setup);
  const setting = [
    "marked",
    stampOf(fileURLToPath(WORKER)),
    problem.fingerprint,
    setup.reference?.fingerprint,
    limits,
    seed,
    first,
    unconfined,
  ];
  const lanes = Array.from({ length: jobs }, (_, lane) => lane);

  async function mark({ entry, tree, files }: Submission): Promise<Marked | string> {
    const solution = await fileSolution(problem, entry.path, {
      memoryMb: limits.memoryMb,
      hidden,
      tree,
      allow,
      unconfined,
    }).catch((error) => {
      if (error instanceof MissingTool) return error.reason;
      if (error instanceof Unbuildable) return uncompiled(entry.shown, error.message);
      if (/\.txt$/i.test(entry.name) && problem.kind !== "output-only" && error instanceof InputError)
        return "it is a text, and the problem takes a program";
      throw error;
    });
    if (typeof solution === "string") return solution;
    const runtime = solution.kind === "process" && solution.program.runtime;
    // Students must not share a result, whose messages name the files.
    const key = [
      setting,
      entry.shown,
      solution.kind === "uncompiled" ? files.map(({ path }) => hashOf(path)) : [],
      solution.fingerprint,
      runtime,
    ];
    let isNew = false;
    const marked = await remembered(key, async () => {
      const lane = lanes.pop() as number;
      const value = (await crew.ask(lane, "mark", { solution, first })) as Marked;
      lanes.push(lane);
      isNew = true;
      return { value, restsOn: [], isPassing: value.mark === null };
    });
    onMarked(isNew);
    return marked;
  }
  return pMap(submissions, mark, { concurrency: jobs }).finally(crew.stop);
}
