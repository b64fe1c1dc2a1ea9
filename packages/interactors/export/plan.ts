// What an export is to be, as its options, the problem and the problem's export.ts settle it.
import { join, relative } from "node:path";
import * as v from "valibot";
import { InputError, isFile } from "../files/mod.ts";
import type { FolderProblem } from "../import/mod.ts";
import { LIMITS } from "../import/mod.ts";
import { type Limits, type Packaging, VERDICTS } from "../problem/mod.ts";
import { loadUserModule } from "../toolchain/mod.ts";

export interface ExportOptions {
  readonly seed: number;
  readonly passFail?: boolean;
  readonly forStudents?: boolean;
}

export interface Plan extends ExportOptions {
  readonly problem: FolderProblem;
  readonly packaging: Packaging;
  readonly limits: Limits;
  readonly scored: boolean;
  /** It is scored, and the least score wins. Points are never so. */
  readonly lowerWins: boolean;
  readonly inCpp: boolean;
  /** Each part of the package adds its own. */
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

/** For a format in which the greatest score wins. */
export function expectHigherWins({ problem, lowerWins }: Plan, format: string): void {
  if (!lowerWins) return;
  const ways = 'use --format kattis, add --pass-fail, or make the score one that is better "higher"';
  throw new InputError(`${format} ranks the highest score first, and ${problem.name}'s is better lower; ${ways}`);
}

export async function planOf(problem: FolderProblem, options: ExportOptions): Promise<Plan> {
  const packaging = await packagingOf(problem);
  // A handout is marked by Pursuit, not by the judge that export.ts loosens the limits for.
  const limits = (!options.forStudents && packaging.limits) || problem.limits;
  const scored = !options.passFail && Boolean(problem.points ?? problem.scoring);
  const lowerWins = scored && !problem.points && problem.scoring?.better === "lower";
  const inCpp = isFile(join(problem.folder, "referee.cpp"));
  return { ...options, problem, packaging, limits, scored, lowerWins, inCpp, warnings: [] };
}
