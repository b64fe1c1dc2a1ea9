// Settles everything about a run before its first game.
import { availableParallelism } from "node:os";
import { relative } from "node:path";
import { count, InputError, isFolder, parseChoice } from "../files/mod.ts";
import { readCaseFile } from "../formats/mod.ts";
import type { Address, LoadedProblem, ProcessLimits, Solution, SolutionName } from "../judge/mod.ts";
import { casesOf, limitsFor, ourSolver } from "../judge/mod.ts";
import { type CaseOptions, caseLine, createRandom } from "../problem/mod.ts";
import { digest } from "../toolchain/mod.ts";
import { buildSolutions, filesUnder } from "./entrants.ts";
import { WHOLE } from "./ledger.ts";
import type { BatchOptions, Shard } from "./options.ts";
import { RANGES, VERSION } from "./records.ts";
import type { RunStamp } from "./results.ts";

const RANDOM_GAMES = 100;

type Listed = readonly (readonly [name: string, gameCase: unknown])[];

/** Plain data, which each worker gets. */
export interface Setup {
  readonly address: Address;
  readonly stamp: RunStamp;
  readonly solutions: readonly Solution[];
  /** Gives the moves that points are measured against. */
  readonly reference: Solution | undefined;
  /** The cases by game, unless they are drawn with `caseOptions`. */
  readonly listed: Listed | undefined;
  readonly caseOptions: CaseOptions;
  readonly limits: ProcessLimits;
  readonly shard: Shard;
  readonly jobs: number;
  readonly out?: string;
  readonly untilFail?: boolean;
}

function listCases(problem: LoadedProblem, place: string, seed: number): Listed {
  if (place === "standard") return [...casesOf(problem, seed)];
  if (!isFolder(place)) throw new InputError(`--cases must be "standard" or a folder, got ${JSON.stringify(place)}`);
  const files = filesUnder(place);
  const inputs = files.filter((path) => path.endsWith(".in"));
  return (inputs.length > 0 ? inputs : files).map((path) => [relative(place, path), readCaseFile(problem, path)]);
}

function chooseCases(
  problem: LoadedProblem,
  { cases = {}, games }: BatchOptions,
  seed: number,
): Pick<Setup, "listed" | "caseOptions"> & { games: number } {
  const caseOptions = typeof cases === "string" ? {} : cases;
  for (const name of Object.keys(caseOptions)) {
    parseChoice(name, `option of ${problem.name}`, Object.keys(problem.options ?? {}));
  }
  if (typeof cases !== "string" && problem.randomCase) {
    // A wrong value is refused here, before any worker starts.
    problem.randomCase(createRandom(seed), caseOptions);
    return { listed: undefined, caseOptions, games: games ?? RANDOM_GAMES };
  }
  const place = typeof cases === "string" ? cases : "standard";
  const listed = listCases(problem, place, seed);
  const where = place === "standard" ? `${problem.name} has` : `${JSON.stringify(place)} holds`;
  if (listed.length === 0) throw new InputError(`${where} no cases`);
  if (games !== undefined && games > listed.length) {
    throw new InputError(`--games is ${games}, but ${where} only ${count(listed.length, "case")}`);
  }
  return { listed, caseOptions, games: games ?? listed.length };
}

/** The values that decide a case or a verdict, in a fixed order. */
export function settingsOf({ caseOptions, limits }: Pick<Setup, "caseOptions" | "limits">): unknown[] {
  return [caseOptions, limits].map((values) => Object.entries(values).sort());
}

export async function prepare(
  problem: LoadedProblem,
  names: readonly SolutionName[],
  options: BatchOptions,
): Promise<Setup> {
  const { seed = 1, jobs = Math.min(availableParallelism(), RANGES.jobs[1]), shard = WHOLE, out, untilFail } = options;
  if (options.resume && out === undefined) throw new InputError("--resume needs the results file as --out");
  const { listed, caseOptions, games } = chooseCases(problem, options, seed);
  const limits = limitsFor(problem.limits, options.limits);
  const solutions = await buildSolutions(problem, names, { memoryMb: limits.memoryMb }, jobs);
  const reference = problem.points && (await ourSolver(problem));

  const short = (parts: unknown[]): string => digest(parts).slice(0, 12);
  const lines = listed?.map(([name, gameCase]) => [name, caseLine(problem, gameCase)]);
  // A package's fingerprint costs a reading of all its tests, and only a file is ever resumed or merged.
  const rules = problem.jury && out === undefined ? problem.name : problem.fingerprint;
  const setting = short([rules, reference?.fingerprint, seed, settingsOf({ caseOptions, limits }), lines]);
  const run = short([setting, games, solutions.map(({ name, fingerprint }) => [name, fingerprint])]);
  const stamp: RunStamp = {
    ...{ version: VERSION, run, setting, problem: problem.name, seed, games, solutions: solutions.length },
    scoring: problem.scoring && { name: problem.scoring.name, better: problem.scoring.better },
    moveless: problem.kind === "input-output" || undefined,
  };
  const { address } = problem;
  return { address, stamp, solutions, reference, listed, caseOptions, limits, shard, jobs, out, untilFail };
}
