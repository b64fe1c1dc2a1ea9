// Release 0.2.0 made its digests of other things than we do. Where it would make a record's digest of what is here
// today, nothing that decides a verdict has changed, and the record gets today's.
import { openProblem } from "../../import/mod.ts";
import type { PackageAddress } from "../../import/package_problem.ts";
import type { LoadedProblem, Test } from "../../judge/mod.ts";
import type { GameRecord } from "../../results/mod.ts";
import { type Setup, settingOf } from "../setup.ts";

/** Its fingerprints of the built-in problems whose rules and strategies still hold. A test plays their games again. */
const BUILT_IN = ["41900c6e2dbb192a66f6b266", "219ca2608f7b9b046537c930"];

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

/** Gives a function that leaves any other record as it is. */
export async function upgradeFromRelease02(
  problem: LoadedProblem,
  setup: Setup,
): Promise<(record: GameRecord) => GameRecord> {
  const { stamp, solutions } = setup;
  const former = stamp.tests && (await formerPackage(problem));
  let settings: string[] | undefined;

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
    const isSameStrategy = solution?.kind === "strategy" && BUILT_IN.includes(record.fingerprint ?? "");
    return {
      ...record,
      setting: stamp.setting,
      fingerprint: isSameStrategy ? solution.fingerprint : record.fingerprint,
    };
  };
}
