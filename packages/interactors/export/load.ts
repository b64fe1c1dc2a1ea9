// Makes the model of a package out of any problem.
import { existsSync } from "node:fs";
import { InputError, quoted } from "../files/mod.ts";
import type { LoadOptions, SettledPackage } from "../import/mod.ts";
import { findFolder, isSample, loadFolder, settlePackage } from "../import/mod.ts";
import { warningAbout } from "../import/package.ts";
import { readPresentation } from "../import/presentation.ts";
import { optionWords } from "../options/mod.ts";
import { contentsOf } from "./problem_folder/contents.ts";
import { packageOf } from "./problem_folder/to_package.ts";
import { unwrapTestlib } from "./programs/unwrap.ts";
import type { WholePackage } from "./whole_package.ts";

export interface ExportOptions extends LoadOptions {
  /** Draws the tests of a problem.ts. */
  readonly seed?: number;
  readonly passFail?: boolean;
  readonly forStudents?: boolean;
}

/** Refuses the ways of judging a folder of tests that no package has. */
function expectExportable({ settings, protocol, tests, checker, interactor }: SettledPackage): void {
  const [option] = optionWords(settings, "tester", "acceptLine", "rejectLine");
  if (option) throw new InputError(`no package can express ${option}: give a checker or an interactor instead`);
  if (protocol !== "testlib" && protocol !== "kattis")
    throw new InputError(`no package can express the protocol ${protocol}: the referee must follow testlib or kattis`);
  if (tests.length === 0) throw new InputError("a package needs tests as files, and a --generator gives none");
  const unanswered = checker || interactor ? undefined : tests.find(({ answer }) => answer === undefined);
  if (unanswered) throw new InputError(`the test ${quoted(unanswered.name)} has no answer: add one, or a --reference`);
}

function withoutScores(found: SettledPackage): SettledPackage {
  const tests = found.tests.map((test) => ({ ...test, worth: undefined }));
  return { ...found, tests, scoring: undefined, groups: undefined, grader: undefined };
}

async function loadPackage(place: string, options: ExportOptions): Promise<WholePackage> {
  if (options.seed !== undefined) throw new InputError("a package's tests are fixed, so it takes no --seed");
  const settled = await unwrapTestlib(await settlePackage(place, options));
  expectExportable(settled);
  const dropsScores = options.passFail && settled.scoring !== undefined;
  const samples = settled.samples ?? settled.tests.map(({ name }) => name).filter(isSample);
  const found = { ...(dropsScores ? withoutScores(settled) : settled), samples };
  const presentation = readPresentation(found);

  const { generator, optionalFiles } = found.settings;
  const warnings = [...found.warnings];
  if (presentation.statements[0].origin === "")
    warnings.push("there is no statement, so the export's has only a title, the limits and the samples");
  if (found.timeLimitFrom) warnings.push(`the time limit is ${found.limits.timeMs / 1000} s (${found.timeLimitFrom})`);
  if (generator !== undefined) warnings.push("the --generator is not exported, only the tests that are files");
  if (optionalFiles)
    warnings.push("solutions must use their standard streams, and not the files that pursuit.json allows");
  const lost = options.forStudents ? [] : presentation.unread;
  warnings.push(...warningAbout("these parts are not exported", lost, lost.length));
  const refereeMs = found.limits.refereeMs ?? found.refereeMs;
  return { ...found, ...presentation, refereeMs, dropsScores, warnings };
}

/** `place` is a built-in name, or the path of a problem's folder, a package or a folder of tests. */
export async function loadWholePackage(place: string, options: ExportOptions = {}): Promise<WholePackage> {
  const [unsayable] = optionWords(options, "limits.idleMs", "limits.strict");
  if (unsayable) throw new InputError(`no package can express ${unsayable}`);
  if (!findFolder(place) && existsSync(place)) return loadPackage(place, options);
  const problem = await loadFolder(place);
  const [stray] = optionWords(options, "Package", "limits.refereeMs");
  if (stray) throw new InputError(`${problem.name} has its own referee and cases, so it takes no ${stray}`);
  return packageOf(await contentsOf(problem, { ...options, seed: options.seed ?? 1 }));
}
