// Marks submissions on one problem. Each result is kept in the cache, so a run that was stopped, or a late
// submission, costs only what is new.
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import pMap from "p-map";
import { hireCrew } from "../batch/mod.ts";
import { shown } from "../files/mod.ts";
import { type Rights, type Submission, treeFor } from "../formats/mod.ts";
import { fileSolution, type LoadedProblem, OURS, type Solution, uncompiled } from "../judge/mod.ts";
import {
  cached,
  compileModule,
  copyTree,
  hashOf,
  isSource,
  MissingTool,
  remembered,
  Unbuildable,
} from "../toolchain/mod.ts";
import type { Marked } from "./types.ts";
import type { GradeTasks, Setup } from "./worker.ts";

const WORKER = new URL("worker.ts", import.meta.url);
/** Or the room that V8 gives to new objects grows with the tests played, to 48 MB in each worker. */
const HEAP = { maxYoungGenerationSizeMb: 3 };

export interface Marking extends Rights {
  readonly jobs: number;
  readonly seed?: number;
  readonly hidden: readonly string[];
  /** `judged` are those that were played in full, and not looked up. */
  readonly progress: { done: number; total: number; judged: number };
  onStep(): void;
}

/** A string says why a submission cannot be run here, which is no reason for a 0. */
export type Result = Marked | string;

export const isText = ({ entry }: Submission): boolean => /\.txt$/i.test(entry.name) && !isSource(entry.name);

/** Builds a copy that is found by its contents alone: it has no neighbours, and any download gives the same one. */
async function build(
  problem: LoadedProblem,
  submission: Submission,
  marking: Marking,
): Promise<[Solution | string, home: string]> {
  if (isText(submission) && problem.kind !== "output-only") return ["it is a text, and no program", ""];
  const { hidden } = marking;
  const contents = [...submission.layout].map(([name, path]) => [name, hashOf(path)]);
  const home = await cached(["submission", contents], (draft) => copyTree(submission.layout, draft));
  const layout = new Map(contents.map(([name]) => [name, join(home, name)]));
  const [entry] = layout.values();
  const tree = treeFor({ ...submission, layout });
  try {
    return [await fileSolution(problem, entry, { hidden, tree }), home];
  } catch (error) {
    if (!(error instanceof Unbuildable)) throw error;
    return [
      error instanceof MissingTool ? `it cannot be run: ${error.reason}` : uncompiled(entry, error.message),
      home,
    ];
  }
}

function withoutHome(text: string, home: string): string {
  return text.replaceAll(home + sep, "").replaceAll(shown(home) + sep, "");
}

/** The solution, whose messages name its files as the student does. */
function renamed(solution: Solution, home: string): Solution {
  if (solution.kind === "uncompiled") return { ...solution, log: withoutHome(solution.log, home) };
  if (solution.kind !== "process") return solution;
  const { moved = [] } = solution.program;
  return { ...solution, program: { ...solution.program, moved: [...moved, [home, "."], [shown(home), "."]] } };
}

/** On all the tests, or on the `first` few. */
export async function markAll<Some extends Submission>(
  problem: LoadedProblem,
  submissions: readonly Some[],
  marking: Marking,
  first?: number,
): Promise<Map<Some, Result>> {
  if (submissions.length === 0) return new Map();
  const { jobs, seed, unconfined, progress } = marking;
  const reference = problem.points && !first ? await problem.builtIns[OURS]() : undefined;
  const setup: Setup = { seed, reference, first };
  const judge = (await compileModule(fileURLToPath(WORKER))).url;
  const setting = [judge, problem.fingerprint(), reference?.fingerprint, problem.limits, seed, first, unconfined];
  const crew = await hireCrew<GradeTasks>(WORKER, problem, setup, HEAP);

  function resultOf(solution: Solution, home: string): Promise<Marked> {
    const runtime = solution.kind === "process" && solution.program.runtime;
    return remembered([setting, home, solution.fingerprint, runtime], async () => {
      const value = (await crew.ask("mark", renamed(solution, home))) as Marked;
      if (!first) progress.judged++;
      return { value, restsOn: [], isPassing: value.mark === null };
    });
  }

  async function mark(submission: Some): Promise<[Some, Result]> {
    const [solution, home] = await build(problem, submission, marking);
    const result = typeof solution === "string" ? solution : await resultOf(solution, home);
    progress.done++;
    marking.onStep();
    return [submission, result];
  }

  if (first) progress.total += submissions.length;
  marking.onStep();
  return new Map(await pMap(submissions, mark, { concurrency: jobs }).finally(crew.stop));
}
