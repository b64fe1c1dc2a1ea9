// The limits that a run was not held to, because its use of them could not be measured.
import type { Ending } from "./runner.ts";

const LIMIT_NAMES = ["time", "memory"] as const;

export type LimitName = (typeof LIMIT_NAMES)[number];

/** Undefined if the runner measured both. Without CPU time, only a program that is far too slow is stopped. */
export function unmeasuredLimits({ timeMs, memoryKb }: Ending): LimitName[] | undefined {
  const used = { time: timeMs, memory: memoryKb };
  return nonEmpty(LIMIT_NAMES.filter((name) => used[name] === null));
}

/** The limits that went unchecked in any of these results. Undefined if there are none, so that JSON leaves it out. */
export function uncheckedIn(
  results: readonly { readonly uncheckedLimits?: readonly LimitName[] }[],
): LimitName[] | undefined {
  return nonEmpty(LIMIT_NAMES.filter((name) => results.some(({ uncheckedLimits }) => uncheckedLimits?.includes(name))));
}

/** The words that stand beside a verdict, such as "time and memory limits not checked". */
export function describeUnchecked(limits: readonly LimitName[]): string {
  return `${limits.join(" and ")} ${limits.length > 1 ? "limits" : "limit"} not checked`;
}

function nonEmpty(names: LimitName[]): LimitName[] | undefined {
  return names.length > 0 ? names : undefined;
}
