// What a problem's package holds, before any format lays it out.
import { join, relative } from "node:path";
import * as v from "valibot";
import { InputError, isFile } from "../../files/mod.ts";
import { type Limits, type Packaging, VERDICTS } from "../../problem/mod.ts";
import { loadUserModule } from "../../toolchain/mod.ts";
import type { FolderProblem } from "../folder_problem.ts";
import { LIMITS } from "../schemas.ts";
import { cppReferee, nodeReferee, type Referee } from "./referee.ts";
import { readStatements, type Statement } from "./statement.ts";
import { type LabelledFile, submissionsOf } from "./submissions.ts";
import { type ExportedTest, testsOf } from "./tests.ts";

export interface Contents {
  readonly problem: FolderProblem;
  readonly source?: string;
  readonly limits: Limits;
  readonly scored: boolean;
  /** It is scored, and the least score wins. Points are never so. */
  readonly lowerWins: boolean;
  readonly statements: readonly Statement[];
  readonly samples: readonly ExportedTest[];
  /** The secret tests, or for students the ones to practise on. */
  readonly tests: readonly ExportedTest[];
  readonly referee: Referee;
  readonly submissions: readonly LabelledFile[];
  readonly warnings: readonly string[];
}

interface ExportOptions {
  readonly seed: number;
  readonly passFail?: boolean;
  readonly forStudents?: boolean;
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
export function expectHigherWins({ problem, lowerWins }: Contents, format: string): void {
  if (!lowerWins) return;
  const ways = 'use --format kattis, add --pass-fail, or make the score one that is better "higher"';
  throw new InputError(`${format} ranks the highest score first, and ${problem.name}'s is better lower; ${ways}`);
}

export async function contentsOf(problem: FolderProblem, options: ExportOptions): Promise<Contents> {
  const { seed, passFail, forStudents = false } = options;
  const packaging = await packagingOf(problem);
  const { source } = packaging;
  // A handout is marked by Pursuit, not by the judge that export.ts loosens the limits for.
  const limits = (!forStudents && packaging.limits) || problem.limits;
  const sparesRuntime = forStudents && problem.sparesRuntime === true;
  const scored = !passFail && Boolean(problem.points ?? problem.scoring);
  const lowerWins = scored && !problem.points && problem.scoring?.better === "lower";
  const inCpp = isFile(join(problem.folder, "referee.cpp"));
  const { samples, tests } = await testsOf(problem, packaging, { seed, scored, forStudents, inCpp });

  const warnings: string[] = [];
  const settings = { limits, sparesRuntime, scored, hasSamples: samples.length > 0 };
  const statements = readStatements(problem.folder, problem.name, settings, warnings);
  const referee = inCpp
    ? cppReferee(problem, limits, forStudents)
    : await nodeReferee(problem, limits, scored, [...samples, ...tests], forStudents);
  const submissions = forStudents ? [] : await submissionsOf(problem, packaging, scored);
  if (!inCpp) warnings.push(`the referee is JavaScript, so ${forStudents ? "the tester" : "the judge"} needs Node`);
  if (!inCpp && forStudents) warnings.push("students can read referee.js, with every opponent in it");
  if (!forStudents && problem.sparesRuntime && !packaging.limits)
    warnings.push(
      `a judge counts the runtime's own memory in the ${limits.memoryMb} MB; export.ts can set other limits`,
    );
  if (!forStudents && !submissions.some(({ verdict }) => verdict === "AC"))
    warnings.push(`${problem.name} has no solver, and judges' tools insist on an accepted submission`);
  return { problem, source, limits, scored, lowerWins, statements, samples, tests, referee, submissions, warnings };
}
