// The time limit of a package that states none.
import { availableParallelism } from "node:os";
import { inLanes, type PackageAddress, type PackageProblem, slowestMs, tryLabelled } from "../judge/mod.ts";
import { remembered } from "../toolchain/mod.ts";
import type { Package } from "./package.ts";

const DEFAULT_TIME_MS = 2000;
/** What an accepted solution may take while the limit is being inferred. */
export const TRIAL_TIME_MS = 30_000;

/** Returns the limit, and where it comes from. */
export async function inferTime(
  problem: PackageProblem,
  { timing }: Package,
  notify?: (note: string) => void,
): Promise<[number, string]> {
  const accepted = problem.labelled?.filter((one) => one.timedOn) ?? [];
  const sources = await Promise.all(accepted.map(async (one) => (await one.source())[0]));
  const { fingerprints, tests } = problem.address as PackageAddress;
  const inputs = tests.flatMap(({ input }) => input ?? []);
  const slowest = await remembered(["slowest accepted", sources, inputs, fingerprints], async () => {
    if (accepted.length > 0) notify?.("the package has no time limit: timing its accepted solutions, once");
    const limits = { ...problem.limits, timeMs: TRIAL_TIME_MS };
    const trials = await inLanes(accepted, availableParallelism(), (one) => tryLabelled(problem, one, limits));
    const times = trials.flatMap((trial, index) => {
      if (typeof trial === "string") return [];
      const games = new Map([...trial.games].filter(([name]) => accepted[index].timedOn?.(name)));
      return accepted[index].mismatch?.(trial) ? [] : (slowestMs({ ...trial, games }) ?? []);
    });
    return { value: times.length === 0 ? null : Math.max(...times), restsOn: [...sources, ...inputs] };
  });
  if (slowest === null || !timing) return [DEFAULT_TIME_MS, "the default, as none is stated"];
  const { factor, stepMs } = timing;
  const how = `inferred: ${factor} times the slowest accepted run (${Math.ceil(slowest)} ms), rounded up`;
  return [Math.max(1, Math.ceil((slowest * factor) / stepMs)) * stepMs, how];
}
