// problem.yaml in three dialects, because no two of problemtools, BAPCtools and DOMjudge take the same one.
import { v5 } from "uuid";
import type { Credits } from "../../import/presentation.ts";
import type { Output, WholePackage } from "../whole_package.ts";

export type Dialect = "legacy" | "2025-09" | "domjudge";

/** What problem.yaml says about the output validator. */
export interface Validation {
  readonly isCustom: boolean;
  /** The validator writes a score for every accepted test. */
  readonly writesScores: boolean;
}

const DEFAULT_VALIDATION_MS = 60_000;

/** The legacy format has plain text where the later one has lists and maps. */
function plainText(value: unknown): string | undefined {
  if (value === undefined || typeof value !== "object" || value === null) return value?.toString();
  if (Array.isArray(value)) return value.map(plainText).join(", ");
  return plainText(Reflect.get(value, "name") ?? Reflect.get(value, "authors"));
}

function creditsIn(dialect: Dialect, given: Credits, output: Output): object {
  const { author, credits = author, source, source_url: url, license, rights_owner, keywords } = given;
  if (dialect === "2025-09") {
    const words = typeof keywords === "string" ? keywords.split(/\s+/) : keywords;
    return { credits, source: url ? { name: source, url } : source, license, rights_owner, keywords: words };
  }
  const roles = typeof credits === "object" && credits !== null ? Object.keys(credits) : [];
  if (roles.some((role) => role !== "authors")) output.warnings.push("of the credits, only the authors are exported");
  return {
    author: plainText(credits),
    source: plainText(source),
    source_url: url ?? Reflect.get(Object(source), "url"),
    license,
    rights_owner,
    keywords: Array.isArray(keywords) ? keywords.join(" ") : keywords,
  };
}

export function metadata(found: WholePackage, dialect: Dialect, validation: Validation, output: Output): object {
  const { statements, limits, scoring, refereeMs = DEFAULT_VALIDATION_MS, passes = 1 } = found;
  const traits = [...(found.interactor ? ["interactive"] : []), ...(passes > 1 ? ["multi-pass"] : [])];
  const type = scoring ? "scoring" : "pass-fail";
  const timeMs = Math.ceil(limits.timeMs);
  const otherLimits = {
    memory: Math.ceil(limits.memoryMb),
    output: Math.ceil(limits.outputMb ?? 1),
    validation_time: refereeMs === DEFAULT_VALIDATION_MS ? undefined : Math.ceil(refereeMs / 1000),
    validation_passes: passes > 1 ? passes : undefined,
  };
  const allLimits = { time_limit: timeMs / 1000, ...otherLimits };
  // A problem without one gets it from its name, so that it keeps its identity from one export to the next.
  const uuid = found.credits.uuid ?? v5(`pursuit:${found.name}`, v5.URL);
  const common = { name: statements[0].title, uuid, ...creditsIn(dialect, found.credits, output), type };

  // DOMjudge does not take "custom interactive score" for interactive, so it is not told of the score.
  const scoreWord = dialect === "legacy" && validation.writesScores ? ["score"] : [];
  const kind = validation.isCustom ? ["custom", ...traits, ...scoreWord].join(" ") : "default";
  if (dialect === "domjudge") return { ...common, validation: kind, limits: allLimits };
  if (dialect === "legacy") {
    const grading = scoring && { objective: scoring.better === "lower" ? "min" : "max" };
    return { ...common, validation: kind, grading, limits: otherLimits };
  }
  // The limit must be a multiple of the resolution, which is a second unless given.
  const stepMs = [1000, 100, 10].find((step) => timeMs % step === 0) ?? 1;
  return {
    problem_format_version: dialect,
    ...common,
    name: Object.fromEntries(statements.map(({ language, title }) => [language, title])),
    type: traits.length > 0 ? [type, ...traits] : type,
    limits: { ...allLimits, time_resolution: stepMs < 1000 ? stepMs / 1000 : undefined },
  };
}
