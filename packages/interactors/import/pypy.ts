import type { LabelledSolution } from "../judge/mod.ts";
import { which } from "../toolchain/mod.ts";

const WARNING =
  "pypy3 is not installed, so solutions that the package runs with PyPy get CPython, which may be too slow";

/** A warning if any of these solutions is meant for PyPy and will run without it, unless the user chose a Python. */
export async function pypyWarnings(labelled: readonly LabelledSolution[]): Promise<string[]> {
  if (process.env.PURSUIT_PYTHON || which("pypy3")) return [];
  // A source that cannot be found is reported when it is built.
  const sources = await Promise.allSettled(labelled.map((one) => one.source()));
  const wantsPyPy = sources.some((source) => source.status === "fulfilled" && source.value[1].prefer === "pypy3");
  return wantsPyPy ? [WARNING] : [];
}
