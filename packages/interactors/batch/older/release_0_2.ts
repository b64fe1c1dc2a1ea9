// Release 0.2.0 made its digests of other things than we do. Where it would make a record's digest of what is here
// today, nothing that decides a verdict has changed, and the record gets today's.
import { basename, dirname, join, relative } from "node:path";
import { holds } from "../../files/mod.ts";
import { openProblem } from "../../formats/mod.ts";
import type { PackageAddress } from "../../formats/package_problem.ts";
import type { LoadedProblem, Solution, Test } from "../../judge/mod.ts";
import { digest, hashOf, ROOT } from "../../toolchain/mod.ts";
import type { GameRecord } from "../results.ts";
import { type Setup, settingOf } from "../setup.ts";

/** Its fingerprints of the built-in problems whose rules and strategies still hold. A test plays their games again. */
const BUILT_IN = ["41900c6e2dbb192a66f6b266", "219ca2608f7b9b046537c930"];
/** Its fingerprint of a built-in solver, by ours of the same text. */
const SOLVERS: Readonly<Record<string, string>> = { "0ce31907d3c914d2fb6af29e": "0544eb59757539f0d6ebef2d" };
/** Its hashes of the files of "pursuit/core" in which only messages have changed since. */
const CORE: Readonly<Record<string, string>> = {
  [join(ROOT, "packages/core/quote.ts")]: "27011ad411ab75d0ece0ab67",
};

/** Its records show a test only by its case. */
export function isTest(record: GameRecord): boolean {
  return record.tests ?? /^(test |file |seed \d+$)/.test(record.case);
}

/** It had no `likeProblemtools`, and --scoring left no mark on a test. */
function formerTest<Some extends Partial<Test>>(test: Some): Some {
  const rules = test.rules && { ...test.rules, likeProblemtools: undefined };
  return { ...test, rules, worth: Object.keys(test.worth ?? {}).length > 0 ? test.worth : undefined };
}

async function formerPackage(problem: LoadedProblem): Promise<LoadedProblem> {
  const address = problem.address as PackageAddress;
  const { tests, likeTest } = address;
  return openProblem({ ...address, tests: tests.map(formerTest), likeTest: formerTest(likeTest), groups: undefined });
}

function formerFingerprints({ kind, fingerprint, inputs = [] }: Solution): string[] {
  if (kind === "strategy") return BUILT_IN;
  if (!inputs.some((path) => CORE[path])) return [SOLVERS[fingerprint]];
  const [first, ...rest] = inputs;
  const nameOf = (path: string): string =>
    holds(dirname(first), path) ? relative(dirname(first), path) : basename(path);
  const contents = digest([
    hashOf(first),
    ...rest.map((path) => `${nameOf(path)} ${CORE[path] ?? hashOf(path)}`).sort(),
  ]);
  return ["TypeScript", "JavaScript"].map((language) => digest([language, false, [[]], undefined, contents]));
}

/** Gives a function that leaves any other record as it is. */
export async function upgradeFromRelease02(
  problem: LoadedProblem,
  setup: Setup,
): Promise<(record: GameRecord) => GameRecord> {
  const { stamp, solutions } = setup;
  const former = stamp.tests && (await formerPackage(problem));
  let settings: string[] | undefined;
  const known = new Map<string, string[]>();

  function isSameSetting({ setting = "", problem: name }: GameRecord): boolean {
    if (setting === stamp.setting) return true;
    // Not before it is needed, as a package's fingerprint costs a reading of its tests.
    settings ??= (former ? [former.fingerprint()] : problem.builtIn && name === problem.name ? BUILT_IN : []).map(
      (rules) => settingOf(problem, rules, stamp.seed, setup),
    );
    return settings.includes(setting);
  }

  return (record) => {
    if (record.version !== 2 || record.tests || !isSameSetting(record)) return record;
    // It did not count a runtime's own memory on any problem.
    const wasSpared = record.verdict === "AC" && (record.memoryKb ?? 0) > 1024 * problem.limits.memoryMb;
    if (wasSpared && !problem.sparesRuntime) return { ...record, setting: undefined };
    const solution = solutions.find(({ name }) => name === record.solution);
    if (solution && !known.has(solution.name)) known.set(solution.name, formerFingerprints(solution));
    const isSame = known.get(record.solution)?.includes(record.fingerprint ?? "");
    return { ...record, setting: stamp.setting, fingerprint: isSame ? solution?.fingerprint : record.fingerprint };
  };
}
