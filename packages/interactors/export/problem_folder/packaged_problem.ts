// The solutions in a problem's export.ts, for `verify` to hold to their verdicts.
import { stage } from "../../cache/mod.ts";
import type { FolderProblem } from "../../import/mod.ts";
import { expectVerdict, gradeGroups, type LabelledSolution, type LoadedProblem, singleGroup } from "../../judge/mod.ts";
import { createRandom } from "../../problem/mod.ts";
import { planOf } from "./plan.ts";
import { namedSubmissions } from "./submissions.ts";

/**
 * The problem with the tests, the limits and the solutions that its export.ts gives to a judge, as the solutions'
 * verdicts are meant for those. Undefined if export.ts names no solution, or there is no such file.
 */
export async function packagedProblem(problem: FolderProblem, seed: number = 1): Promise<LoadedProblem | undefined> {
  const { packaging, limits } = await planOf(problem, { seed });
  const labelled = (await namedSubmissions(problem, packaging)).map(
    ({ file, text, verdict }): LabelledSolution => ({
      name: file,
      label: verdict,
      source: async () => [await stage(file, text), {}],
      mismatch: expectVerdict(verdict),
    }),
  );
  if (labelled.length === 0) return undefined;
  const samples = (packaging.samples ?? []).map(({ gameCase }, index) => [`sample-${index + 1}`, gameCase] as const);
  const secret = packaging.tests ? Object.entries(packaging.tests(createRandom(seed))) : problem.cases(seed);
  const cases = new Map([...samples, ...secret]);
  return {
    ...problem,
    limits,
    labelled,
    cases: () => cases,
    grade: (_, play) => gradeGroups(singleGroup(cases.keys()), play),
  };
}
