// Settles how a problem.ts is exported, from the user's options and the problem's export.ts.
import { join, relative } from "node:path";
import * as v from "valibot";
import { InputError, isFile } from "../../files/mod.ts";
import type { FolderProblem } from "../../import/mod.ts";
import { LIMITS } from "../../import/mod.ts";
import { type Limits, type Packaging, VERDICTS } from "../../problem/mod.ts";
import { loadUserModule } from "../../toolchain/mod.ts";

export interface PlanOptions {
  readonly seed: number;
  readonly passFail?: boolean;
  readonly forStudents?: boolean;
  /** The user's limits, which replace the problem's. */
  readonly limits?: Partial<Limits>;
}

export interface Plan extends PlanOptions {
  readonly problem: FolderProblem;
  readonly packaging: Packaging;
  readonly limits: Limits;
  readonly scored: boolean;
  /** The problem is scored, and the least score wins. With `points`, the greatest always does. */
  readonly lowerWins: boolean;
  readonly hasCppReferee: boolean;
  /** The steps of the export add to this list. */
  readonly warnings: string[];
}

const PACKAGING = v.partial(
  v.strictObject({
    source: v.string(),
    tests: v.function(),
    practice: v.function(),
    referenceMoves: v.function(),
    limits: LIMITS,
    samples: v.array(v.object({ gameCase: v.unknown(), output: v.string() })),
    accepted: v.array(v.string()),
    mistakes: v.object({
      source: v.string(),
      edits: v.record(v.string(), v.tuple([v.picklist(VERDICTS), v.string(), v.string()])),
    }),
  }),
);

async function packagingOf({ folder }: FolderProblem): Promise<Packaging> {
  const entry = join(folder, "export.ts");
  if (!isFile(entry)) return {};
  const { packaging } = (await loadUserModule(entry)).exports;
  const [issue] = v.safeParse(PACKAGING, packaging).issues ?? [];
  if (issue) throw new InputError(`${relative(".", entry)}: ${v.getDotPath(issue) ?? "packaging"}: ${issue.message}`);
  return packaging as Packaging;
}

export async function planOf(problem: FolderProblem, options: PlanOptions): Promise<Plan> {
  const packaging = await packagingOf(problem);
  // The limits in export.ts are for other judges. Pursuit marks a handout, by the problem's own.
  const own = (!options.forStudents && packaging.limits) || problem.limits;
  const { timeMs = own.timeMs, memoryMb = own.memoryMb, outputMb = own.outputMb } = options.limits ?? {};
  const limits = { ...own, timeMs, memoryMb, outputMb };
  const scored = !options.passFail && Boolean(problem.points ?? problem.scoring);
  const lowerWins = scored && !problem.points && problem.scoring?.better === "lower";
  const hasCppReferee = isFile(join(problem.folder, "referee.cpp"));
  return { ...options, problem, packaging, limits, scored, lowerWins, hasCppReferee, warnings: [] };
}
