// What a problem's package holds, before any format lays it out.
import type { FolderProblem } from "../import/mod.ts";
import { type ExportOptions, type Plan, planOf } from "./plan.ts";
import { cppReferee, nodeReferee, type Referee } from "./referee.ts";
import { readStatements, type Statement } from "./statement.ts";
import { type LabelledFile, submissionsOf } from "./submissions.ts";
import { type Tests, testsOf } from "./tests.ts";

export interface Contents extends Plan, Tests {
  readonly statements: readonly Statement[];
  readonly referee: Referee;
  readonly submissions: readonly LabelledFile[];
}

export async function contentsOf(problem: FolderProblem, options: ExportOptions): Promise<Contents> {
  const plan = await planOf(problem, options);
  const { samples, tests } = await testsOf(plan);
  const statements = readStatements(plan, samples.length > 0);
  const referee = plan.inCpp ? cppReferee(plan) : await nodeReferee(plan, [...samples, ...tests]);
  const submissions = plan.forStudents ? [] : await submissionsOf(plan);
  return { ...plan, statements, samples, tests, referee, submissions };
}
