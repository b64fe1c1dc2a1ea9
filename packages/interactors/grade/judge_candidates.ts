// Runs every program on each problem that it may be meant for, and fills in its results.
import type { LoadedProblem } from "../judge/mod.ts";
import { languageByEnding } from "../toolchain/mod.ts";
import { type AssessOptions, assessAll } from "./assess.ts";
import type { Candidate } from "./candidates.ts";
import type { Assessment } from "./types.ts";

export const passes = (result: Assessment | undefined): boolean =>
  result !== undefined && result.mark !== null && result.accepted === result.tests;

/** It would do the same on any problem, and a sleeper would cost as much again. */
function isHopeless({ results, probes }: Candidate): boolean {
  return [...results, ...probes].some((one) => one?.failure?.verdict === "CE" || one?.cause?.kind === "waiting");
}

/** A program that has no problem yet is tried on all, and so is one that fails its own. */
function needsProbe(candidate: Candidate, problem: number): boolean {
  const { problem: own, foundBy, results } = candidate;
  if (own === problem || foundBy === "the teacher's decision" || isHopeless(candidate)) return false;
  return own === undefined || !passes(results[own]);
}

function deservesAllTests({ problem: own, probes }: Candidate, problem: number): boolean {
  return own === undefined ? (probes[problem]?.accepted ?? 0) > 0 : passes(probes[problem]);
}

function mayFailByPrompts({ entry, results }: Candidate, problem: number): boolean {
  const { accepted, failure } = results[problem] ?? {};
  return (
    languageByEnding(entry.name) === "python3" && accepted === 0 && ["WA", "PE", "RE"].includes(failure?.verdict ?? "")
  );
}

export async function judgeCandidates(
  homework: readonly LoadedProblem[],
  candidates: readonly Candidate[],
  options: AssessOptions,
): Promise<void> {
  const { progress } = options;

  async function fillIn(
    slot: "results" | "probes",
    isWanted: (one: Candidate, problem: number) => boolean,
  ): Promise<void> {
    const wantedFor = (problem: number): Candidate[] => candidates.filter((one) => isWanted(one, problem));
    const planned = homework.map((_, problem) => wantedFor(problem).length);
    progress.total += planned.reduce((sum, count) => sum + count, 0);
    for (const [problem, column] of homework.entries()) {
      // What was found on the earlier problems may have made a run needless.
      const wanted = wantedFor(problem);
      progress.total += wanted.length - planned[problem];
      const found = await assessAll(column, wanted, options, slot === "probes");
      for (const [index, candidate] of wanted.entries()) candidate[slot][problem] = found[index];
    }
  }

  /** The cause is certain if the program passes once its prompts are left out. */
  async function namePrompts(column: LoadedProblem, problem: number): Promise<void> {
    const suspects = column.ignoresPrompts ? [] : candidates.filter((one) => mayFailByPrompts(one, problem));
    progress.total += suspects.length;
    const found = await assessAll({ ...column, ignoresPrompts: true }, suspects, options, true);
    for (const [index, { results }] of suspects.entries()) {
      const result = results[problem] as Assessment;
      const kind = result.failure?.verdict === "RE" ? "pressEnter" : "prompts";
      if (found[index].accepted > 0) results[problem] = { ...result, cause: { kind } };
    }
  }

  await fillIn("results", (one, problem) => one.problem === problem);
  await fillIn("probes", needsProbe);
  await fillIn("results", deservesAllTests);
  for (const [problem, column] of homework.entries()) await namePrompts(column, problem);
}
