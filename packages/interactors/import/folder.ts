// A problem's own folder: a problem.ts that exports `problem`.
import { readdirSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import * as v from "valibot";
import { InputError, isFile, readText } from "../files/mod.ts";
import { VERDICTS } from "../problem/mod.ts";
import { loadUserModule, ROOT } from "../toolchain/mod.ts";
import { type FolderProblem, openFolder } from "./folder_problem.ts";
import { LIMITS, positive } from "./schemas.ts";

const BUILT_IN = join(ROOT, "packages/interactors/problems");

export const BUILT_IN_NAMES: readonly string[] = readdirSync(BUILT_IN).filter((name) =>
  holdsProblem(join(BUILT_IN, name)),
);

const PROBLEM = v.looseObject({
  name: v.pipe(v.string(), v.regex(/^[\p{L}\d][\p{L}\d_-]*$/u, 'Expected letters, digits, "-" and "_"')),
  kind: v.picklist(["interactive", "input-output", "output-only"]),
  limits: LIMITS,
  scoring: v.optional(v.object({ name: v.string(), better: v.picklist(["higher", "lower"]) })),
  solver: v.optional(v.string()),
  submissions: v.optional(
    v.array(
      v.object({
        form: v.picklist(["js", "cpp", "txt"]),
        source: v.string(),
        judge: v.string(),
        language: v.string(),
        maxBytes: positive,
      }),
    ),
  ),
  sparesRuntime: v.optional(v.boolean()),
  ...v.entriesFromList(["referee", "parseCase", "formatCase", "standardCases", "randomCase"], v.function()),
  ...v.entriesFromList(["witness", "locate", "draw", "points", "group", "shrink"], v.optional(v.function())),
  options: v.optional(v.record(v.pipe(v.string(), v.regex(/^[a-z][a-z\d-]*$/)), v.tuple([v.string(), v.string()]))),
  strategies: v.optional(v.record(v.string(), v.function())),
  wrong: v.optional(v.record(v.string(), v.object({ verdict: v.picklist(VERDICTS), solve: v.function() }))),
});

function holdsProblem(path: string): boolean {
  return isFile(join(path, "problem.ts"));
}

/** The folder with a problem.ts that a built-in name or a path stands for. A built-in name wins over a path. */
export function findFolder(place: string): string | undefined {
  const folder = BUILT_IN_NAMES.includes(place) ? join(BUILT_IN, place) : resolve(place);
  return holdsProblem(folder) ? folder : undefined;
}

/** An error that points at the line which sets the member, or else at the line which exports the problem. */
function refusal(entry: string, member: string, reason: string): InputError {
  const lines = readText(entry).split("\n");
  const found = [`\\b${member.split(".")[0]}\\s*[:,(]`, "^export\\b"].map((pattern) =>
    lines.findIndex((line) => !line.startsWith("import") && new RegExp(pattern).test(line)),
  );
  return new InputError(`${relative(".", entry)}:${(found.find((line) => line >= 0) ?? 0) + 1}: ${member}: ${reason}`);
}

export async function readFolder(folder: string, place: string): Promise<FolderProblem> {
  const entry = join(folder, "problem.ts");
  const { url, fingerprint, exports } = await loadUserModule(entry);
  if (exports.problem === undefined) throw refusal(entry, "problem", 'it must be exported, as "export const problem"');
  const [issue] = v.safeParse(PROBLEM, exports.problem).issues ?? [];
  if (issue) {
    const reason = issue.input === undefined ? "it is missing" : issue.message;
    throw refusal(entry, v.getDotPath(issue) ?? "problem", reason);
  }
  const problem = await openFolder({ folder, fingerprint, url, builtIn: dirname(folder) === BUILT_IN }, [place]);
  if (problem.points && !problem.solver) throw refusal(entry, "points", "they are measured against a solver");
  const named = [["solver", problem.solver], ...(problem.submissions ?? []).map(({ source }) => ["source", source])];
  for (const [member = "", path] of named) {
    if (path !== undefined && !isFile(resolve(folder, path)))
      throw refusal(entry, member, `there is no file "${relative(folder, path)}"`);
  }
  return problem;
}
