// The body of `runBatch`, which "pursuit" loads only when that function is called.
import { type BatchOptions, type BatchResult, playBatch, type RenderReport } from "../batch/mod.ts";
import { InputError } from "../files/mod.ts";
import { loadProblem } from "../import/mod.ts";
import { checkOptions, flagOf, OPTIONS, type OptionName } from "../options/mod.ts";

const NAMES = Object.keys(OPTIONS) as OptionName[];

/** Replaces the flags in an error's first line by the API's option names. Later lines quote a program, and stay. */
function withOptionNames(message: string, caseOptions: readonly string[]): string {
  return message.replace(/(?<=^|^.* )--([a-z][a-z\d-]*)/g, (flag, name: string) =>
    caseOptions.includes(name) ? `cases.${name}` : (NAMES.find((option) => flagOf(option) === flag) ?? flag),
  );
}

const renderReport: RenderReport = async (...parts) => (await import("../report/mod.ts")).batchPage(...parts);

/** Plays every solution on the same cases and returns the summary. Rejects with an `InputError` on wrong options. */
export async function runBatch(options: BatchOptions): Promise<BatchResult> {
  if (typeof options !== "object" || options === null)
    throw new InputError(`the options must be an object, got ${options}`);
  const checked = checkOptions<BatchOptions>(options, NAMES);
  if (checked.problem === undefined) throw new InputError("problem is missing");
  let caseOptions: string[] = [];
  try {
    const problem = await loadProblem(checked.problem, checked);
    caseOptions = Object.keys(problem.options ?? {});
    const { result, fault } = await playBatch(problem, checked, renderReport);
    if (fault) throw fault;
    return { ...result, warnings: [...(problem.warnings ?? []), ...result.warnings] };
  } catch (error) {
    throw error instanceof InputError ? new InputError(withOptionNames(error.message, caseOptions)) : error;
  }
}
