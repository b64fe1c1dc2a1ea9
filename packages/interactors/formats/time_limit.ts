// The time limit of a package that states none.
import { availableParallelism } from "node:os";
import pMap from "p-map";
import {
  buildLabelled,
  type Labelled,
  type LoadedProblem,
  type Solution,
  slowestMs,
  type Trial,
  tryLabelled,
} from "../judge/mod.ts";
import { remembered } from "../toolchain/mod.ts";
import type { Package } from "./package.ts";
import type { PackageAddress } from "./package_problem.ts";

const DEFAULT_TIME_MS = 2000;
/** What a solution may take while the limit is being inferred. */
const TRIAL_TIME_MS = 30_000;

export interface Timing {
  readonly jobs?: number;
  /** Hears how many runs it will take, and returns what hears of those that are over. */
  onTiming?(total: number): (runs: number) => void;
}

type Open = (timeMs: number, more?: Partial<LoadedProblem>) => LoadedProblem;

/** A solution's slowest run among those that count, or why it says nothing of the limit. */
function timeOf({ name, mismatch, timedOn }: Labelled, trial: Trial): number | string {
  const [test, failed] = [...trial.games].find(([, { verdict }]) => verdict !== "AC") ?? [];
  if (mismatch?.(trial)) return `${name} goes against its label${failed ? ` (${failed.verdict} on ${test})` : ""}`;
  return slowestMs(trial, timedOn) ?? `${name} cannot be timed here`;
}

export async function inferTime(
  open: Open,
  { timing }: Package,
  { jobs = availableParallelism(), onTiming }: Timing,
): Promise<LoadedProblem> {
  const problem = open(TRIAL_TIME_MS);
  const bounding = problem.labelled.filter(({ timedOn }) => timedOn);
  if (!timing || bounding.length === 0)
    return open(DEFAULT_TIME_MS, { timeLimitFrom: "the default, as none is stated" });

  const solutions = await pMap(bounding, (one) => buildLabelled(problem, one), { concurrency: jobs });
  const { tests, ...setting } = problem.address as PackageAddress;
  const builds = solutions.map((one) =>
    typeof one === "string" || one.kind !== "process" ? one : [one.fingerprint, one.program.runtime],
  );
  const counted = bounding.map(({ name, label, timedOn }) => [name, label, tests.map((test) => timedOn?.(test.name))]);
  const trials = new Map<string, Trial>();
  const times = await remembered(["times", setting, tests, builds, counted], async () => {
    const advance = onTiming?.(bounding.length * tests.length);
    async function time(solution: Solution | string, index: number): Promise<number | string> {
      const one = bounding[index];
      if (typeof solution === "string") return `${one.name} is not run (${solution})`;
      const trial = await tryLabelled(problem, one, solution, advance);
      const result = timeOf(one, trial);
      if (typeof result === "number") trials.set(one.name, trial);
      return result;
    }
    const value = await pMap(solutions, time, { concurrency: jobs });
    return { value, restsOn: tests.flatMap((test) => problem.filesOf?.(test) ?? []) };
  });

  const warnings = times.flatMap((time) =>
    typeof time === "string" ? [`the time limit is inferred without one solution: ${time}`] : [],
  );
  const slowest = Math.max(...times.filter((time) => typeof time === "number"));
  if (slowest < 0)
    return open(DEFAULT_TIME_MS, { warnings, timeLimitFrom: "the default, as no accepted solution could be timed" });
  const timeMs = Math.max(1, Math.ceil((slowest * timing.factor) / timing.stepMs)) * timing.stepMs;
  return open(timeMs, {
    warnings,
    timeLimitFrom: `inferred: ${timing.factor} times the slowest run that must fit (${Math.ceil(slowest)} ms), rounded up`,
    tried: new Map([...trials].filter(([, trial]) => (slowestMs(trial) ?? 0) <= timeMs)),
  });
}
