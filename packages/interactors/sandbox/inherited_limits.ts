// The limits that the user's shell sets with `ulimit`. Every program inherits them, on top of the problem's own.
import { existsSync, readFileSync } from "node:fs";
import type { LimitName } from "./unchecked.ts";

/** Only Linux has this file. */
const LIMITS_FILE = "/proc/self/limits";

const megabytes = (bytes: number): string => `${Math.floor(bytes / 2 ** 20)} MB`;

/** Each limit by its row in that file. */
const LIMITS = [
  {
    name: "memory",
    row: "Max address space",
    describe: (bytes: number) => `memory to ${megabytes(bytes)} (ulimit -v)`,
  },
  { name: "memory", row: "Max data size", describe: (bytes: number) => `memory to ${megabytes(bytes)} (ulimit -d)` },
  { name: "time", row: "Max cpu time", describe: (seconds: number) => `CPU time to ${seconds} s (ulimit -t)` },
] as const;

/** A clause for each such limit that is set, such as "this system limits memory to 512 MB (ulimit -v)". */
export function describeInheritedLimits(wanted: LimitName): string[] {
  const table = existsSync(LIMITS_FILE) ? readFileSync(LIMITS_FILE, "utf8") : "";
  return LIMITS.filter(({ name }) => name === wanted).flatMap(({ row, describe }) => {
    const softLimit = new RegExp(`^${row} +(\\d+)`, "m").exec(table)?.[1];
    return softLimit === undefined ? [] : [`this system limits ${describe(Number(softLimit))}`];
  });
}
