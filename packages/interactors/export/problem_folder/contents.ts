// Gathers what a problem.ts exports: its tests, statements, referee and solutions.
import type { FolderProblem } from "../../import/mod.ts";
import type { Statement } from "../../import/statements.ts";
import { type Plan, type PlanOptions, planOf } from "./plan.ts";
import { cppReferee, nodeReferee, type Referee } from "./referee.ts";
import { readStatements } from "./statements.ts";
import { type LabelledFile, submissionsOf } from "./submissions.ts";
import { type Tests, testsOf } from "./tests.ts";

export interface Contents extends Plan, Tests {
  readonly statements: readonly Statement[];
  readonly referee: Referee;
  readonly submissions: readonly LabelledFile[];
}

export async function contentsOf(problem: FolderProblem, options: PlanOptions): Promise<Contents> {
  const plan = await planOf(problem, options);
  const { samples, tests } = await testsOf(plan);
  const statements = readStatements(plan);
  const referee = plan.hasCppReferee ? cppReferee(plan) : await nodeReferee(plan, [...samples, ...tests]);
  const submissions = plan.forStudents ? [] : await submissionsOf(plan);
  return { ...plan, statements, samples, tests, referee, submissions };
}
