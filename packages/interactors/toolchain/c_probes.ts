// Finds out what a C or C++ compiler can do, by trying it on an empty program.
import { join } from "node:path";
import { memoizeOnDisk, stampOf, writeInto } from "../cache/mod.ts";
import { CompileError, MissingTool } from "./errors.ts";
import type { BuildPlace } from "./language.ts";
import type { Tool } from "./tools.ts";

export type Dialect = "c" | "c++";

const UNKNOWN_FLAG = /unrecognized|unknown|invalid|unsupported/;
/** How compilers and linkers say that they lack a sanitizer or the stack protector. */
const LACKS_CHECK =
  /cannot find -l(asan|ubsan|ssp)|lib(asan|ubsan|sanitizer)|libclang_rt|(unrecognized|unknown|unsupported).*-f(no-)?(sanitize|stack-protector)|-fsanitize.* not supported/;

/** Only a compiler that names the flag as it fails lacks that flag. Any other failure says nothing about it. */
async function tryFlag({ program }: Tool, dialect: Dialect, flag: string, { run }: BuildPlace): Promise<boolean> {
  try {
    await run([...program, flag, "-x", dialect, "-E", "-"]);
    return true;
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    if (UNKNOWN_FLAG.test(error.message) && error.message.includes(flag)) return false;
    const advice = "if it needs files of yours, see --allow and --unconfined";
    throw new MissingTool(`${program.join(" ")} cannot build even an empty program (${advice}):\n${error.message}`);
  }
}

/** The first of these flags that the compiler knows, as a list of one flag or none. */
export function firstKnownFlag(
  compiler: Tool,
  dialect: Dialect,
  flags: readonly string[],
  place: BuildPlace,
): Promise<string[]> {
  const { program } = compiler;
  return memoizeOnDisk(["known flag", program, program.map(stampOf), dialect, flags], async () => {
    for (const flag of flags)
      if (await tryFlag(compiler, dialect, flag, place)) return { value: [flag], dependsOn: [] };
    return { value: [], dependsOn: [] };
  });
}

/** The index of the first set of flags with which the compiler can link a program. The last set is taken untried. */
export function firstLinkable(
  { program, flags: usersFlags }: Tool,
  dialect: Dialect,
  flagSets: readonly (readonly string[])[],
  { draft, run }: BuildPlace,
): Promise<number> {
  async function tryToLink(flags: readonly string[]): Promise<"links" | "lacks" | "fails"> {
    const source = join(draft, "probe.c");
    writeInto(draft, "probe.c", "int main(void) { return 0; }\n");
    try {
      await run([...program, ...flags, "-x", dialect, source, "-x", "none", ...usersFlags, "-o", join(draft, "probe")]);
      return "links";
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      return LACKS_CHECK.test(error.message) ? "lacks" : "fails";
    }
  }

  return memoizeOnDisk(["linkable flags", program, program.map(stampOf), usersFlags, dialect, flagSets], async () => {
    for (let index = 0; ; index++) {
      const result = index < flagSets.length - 1 ? await tryToLink(flagSets[index]) : "untried";
      // A failure for any other reason is left for the real build to report. It proves nothing, and a missing library
      // may be installed later, so only a success with the best flags is kept.
      if (result !== "lacks") return { value: index, dependsOn: [], doNotCache: index > 0 || result !== "links" };
    }
  });
}
