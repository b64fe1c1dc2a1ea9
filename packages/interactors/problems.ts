// The one registry. `pnpm new` adds to it.
import { problem as duck } from "./duck/problem.ts";
import { problem as hedgehog } from "./hedgehog/problem.ts";
import { parseChoice } from "./input.ts";
import type { Problem } from "./problem.ts";
import { problem as thief } from "./thief/problem.ts";

export const PROBLEMS: readonly Problem[] = [hedgehog, duck, thief];

export function findProblem(name: string): Problem {
  const names = PROBLEMS.map((problem) => problem.name);
  return PROBLEMS[names.indexOf(parseChoice(name, "problem", names))];
}
