// The limits that the user's shell sets with `ulimit`. Every program inherits them, on top of the problem's own.
import { existsSync, readFileSync } from "node:fs";
import { InputError } from "../files/mod.ts";

/** Only Linux has this file. */
const LIMITS_FILE = "/proc/self/limits";

/** The supervisor keeps open each folder that a confined program may read, and needs about 90 files in all. */
const NEEDED_OPEN_FILES = 128;

const megabytes = (bytes: number): string => `${Math.floor(bytes / 2 ** 20)} MB`;
const kilobytes = (bytes: number): string => `${Math.floor(bytes / 2 ** 10)} KB`;

/** Each limit by its row in that file. */
const LIMITS = [
  {
    name: "memory",
    row: "Max address space",
    describe: (bytes: number) => `memory to ${megabytes(bytes)} (ulimit -v)`,
  },
  { name: "memory", row: "Max data size", describe: (bytes: number) => `memory to ${megabytes(bytes)} (ulimit -d)` },
  { name: "time", row: "Max cpu time", describe: (seconds: number) => `CPU time to ${seconds} s (ulimit -t)` },
  { name: "file size", row: "Max file size", describe: (bytes: number) => `a file to ${kilobytes(bytes)} (ulimit -f)` },
] as const;

/** Undefined if there is no such limit, or the system does not tell. */
function softLimitOf(row: string): number | undefined {
  const table = existsSync(LIMITS_FILE) ? readFileSync(LIMITS_FILE, "utf8") : "";
  const digits = new RegExp(`^${row} +(\\d+)`, "m").exec(table)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** A clause for each such limit that is set, such as "this system limits memory to 512 MB (ulimit -v)". */
export function describeInheritedLimits(wanted: (typeof LIMITS)[number]["name"]): string[] {
  return LIMITS.filter(({ name }) => name === wanted).flatMap(({ row, describe }) => {
    const limit = softLimitOf(row);
    return limit === undefined ? [] : [`this system limits ${describe(limit)}`];
  });
}

/** A supervisor that runs out of files fails in many ways, and none of them shows the cause. So this is asked first. */
export function expectEnoughOpenFiles(): void {
  const limit = softLimitOf("Max open files");
  if (limit !== undefined && limit < NEEDED_OPEN_FILES)
    throw new InputError(
      `this system limits open files to ${limit} (ulimit -n), and Pursuit needs ${NEEDED_OPEN_FILES}`,
    );
}
