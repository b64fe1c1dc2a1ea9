// The fingerprints that earlier releases gave to a solution which plays as it did then. A fingerprint covers Pursuit's
// own code that goes into the solution, so it changes even when only a message of that code does.
import { basename, dirname, join, relative } from "node:path";
import { digest, hashOf } from "../../cache/mod.ts";
import { holds } from "../../files/mod.ts";
import type { Solution } from "../../judge/mod.ts";
import type { GameRecord } from "../../results/mod.ts";
import { ROOT } from "../../toolchain/mod.ts";

/** By path. */
type Hashes = Readonly<Record<string, string>>;

const core = (name: string): string => join(ROOT, "packages/core", name);

/** The hashes that each release had of the files of "pursuit/core" in which only messages have changed since. */
const CORE_0_3: Hashes = { [core("stdio.ts")]: "cc179508ed58e7d06c990728" };
const CORE_0_2: Hashes = { ...CORE_0_3, [core("quote.ts")]: "27011ad411ab75d0ece0ab67" };

/** By today's fingerprint of a built-in solver, those that it had in 0.3.0 and in 0.2.0. */
const SOLVERS: Readonly<Record<string, readonly string[]>> = {
  e3e9e0c1e52239773d211f07: ["0ce31907d3c914d2fb6af29e", "0544eb59757539f0d6ebef2d"],
};

/** The fingerprint of a script that has no flags or arguments, if some of its files had these `hashes`. */
function scriptFingerprint([first, ...rest]: readonly string[], language: string, hashes: Hashes): string {
  const nameOf = (path: string): string =>
    holds(dirname(first), path) ? relative(dirname(first), path) : basename(path);
  const others = rest.map((path) => `${nameOf(path)} ${hashes[path] ?? hashOf(path)}`);
  return digest([language, false, [[]], undefined, digest([hashOf(first), ...others.sort()])]);
}

function formerFingerprints({ fingerprint, inputs = [] }: Solution): readonly string[] {
  if (!inputs.some((path) => CORE_0_2[path])) return SOLVERS[fingerprint] ?? [];
  // If today's fingerprint cannot be made in this way, more than the files went into it, and nothing is assumed.
  const language = ["TypeScript", "JavaScript"].find((name) => scriptFingerprint(inputs, name, {}) === fingerprint);
  return language ? [CORE_0_3, CORE_0_2].map((hashes) => scriptFingerprint(inputs, language, hashes)) : [];
}

/** Gives a function that puts today's fingerprint in place of such an earlier one, and leaves any other record as it is. */
export function upgradeFingerprints(solutions: readonly Solution[]): (record: GameRecord) => GameRecord {
  const byName = new Map(solutions.map((solution) => [solution.name, solution]));
  const known = new Map<Solution, readonly string[]>();
  return (record) => {
    const solution = byName.get(record.solution);
    if (!solution || solution.fingerprint === record.fingerprint) return record;
    if (!known.has(solution)) known.set(solution, formerFingerprints(solution));
    const isSame = known.get(solution)?.includes(record.fingerprint ?? "");
    return isSame ? { ...record, fingerprint: solution.fingerprint } : record;
  };
}
