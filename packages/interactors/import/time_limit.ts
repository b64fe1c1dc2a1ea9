// Infers the time limit of a package that states none, by timing its solutions.
import { availableParallelism } from "node:os";
import pMap from "p-map";
import { memoizeOnDisk } from "../cache/mod.ts";
import {
  buildLabelled,
  type LabelledSolution,
  type LoadedProblem,
  runLabelled,
  type Solution,
  type SuiteResult,
  slowestMs,
} from "../judge/mod.ts";
import type { Package } from "./package.ts";
import type { PackageAddress } from "./package_problem.ts";
import { pypyWarnings } from "./pypy.ts";

const DEFAULT_TIME_MS = 2000;
/** What a solution may take while the limit is being inferred. */
const TRIAL_TIME_MS = 30_000;

export interface Timing {
  readonly jobs?: number;
  /** Called with the number of runs when timing starts. The function that it returns is called as runs finish. */
  onTiming?(total: number): (runs: number) => void;
}

type Open = (timeMs: number, more?: Partial<LoadedProblem>) => LoadedProblem;

/** A solution's slowest run among those that count, or why it says nothing of the limit. */
function timeOf({ name, mismatch, timedOn }: LabelledSolution, trial: SuiteResult): number | string {
  const [test, failed] = [...trial.games].find(([, { verdict }]) => verdict !== "AC") ?? [];
  if (mismatch?.(trial)) return `${name} goes against its label${failed ? ` (${failed.verdict} on ${test})` : ""}`;
  return slowestMs(trial, timedOn) ?? `${name} cannot be timed here`;
}

interface Times {
  /** For each solution, its time or why it has none. */
  readonly times: (number | string)[];
  /** The runs that had to be made now, by solution. */
  readonly trials: Map<string, SuiteResult>;
}

/** Each solution's time is cached separately. A failure is never cached, as its cause may be the machine's, such as a missing module. */
async function timeAll(problem: LoadedProblem, bounding: readonly LabelledSolution[], timing: Timing): Promise<Times> {
  const { jobs = availableParallelism(), onTiming } = timing;
  const { tests, ...setting } = problem.address as PackageAddress;
  const dependsOn = tests.flatMap((test) => problem.filesOf?.(test) ?? []);
  const trials = new Map<string, SuiteResult>();
  let advance: ((runs: number) => void) | undefined;
  /** The runs that turned out not to be needed before the first one that was. */
  let skipped = 0;

  function skipRuns(): void {
    if (advance) advance(tests.length);
    else skipped += tests.length;
  }

  async function time(solution: Solution | string, index: number): Promise<number | string> {
    const one = bounding[index];
    if (typeof solution === "string") {
      skipRuns();
      return `${one.name} is not run (${solution})`;
    }
    const build = solution.kind === "process" ? [solution.fingerprint, solution.program.runtime] : solution;
    const counted = tests.map((test) => one.timedOn?.(test.name));
    let wasRun = false;
    const result = await memoizeOnDisk(["time", setting, tests, build, one.name, one.label, counted], async () => {
      wasRun = true;
      advance ??= onTiming?.(bounding.length * tests.length - skipped);
      const trial = await runLabelled(problem, one, solution, advance);
      const value = timeOf(one, trial);
      if (typeof value === "number") trials.set(one.name, trial);
      return { value, dependsOn, doNotCache: typeof value === "string" };
    });
    if (!wasRun) skipRuns();
    return result;
  }

  const solutions = await pMap(bounding, (one) => buildLabelled(problem, one), { concurrency: jobs });
  return { times: await pMap(solutions, time, { concurrency: jobs }), trials };
}

export async function inferTime(open: Open, { timing }: Package, given: Timing): Promise<LoadedProblem> {
  const problem = open(TRIAL_TIME_MS);
  const bounding = problem.labelled.filter(({ timedOn }) => timedOn);
  if (!timing || bounding.length === 0)
    return open(DEFAULT_TIME_MS, { timeLimitFrom: "the default, as none is stated" });

  const { times, trials } = await timeAll(problem, bounding, given);
  const warnings = times.flatMap((time) =>
    typeof time === "string" ? [`the time limit is inferred without one solution: ${time}`] : [],
  );
  warnings.push(...(await pypyWarnings(bounding)));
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
