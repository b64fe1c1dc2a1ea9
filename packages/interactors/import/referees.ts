// Which referees judge a package or a folder of tests: its own, or those that the user names in their place.
import {
  COMPARISONS,
  expectVerdict,
  type Jury,
  type LabelledSolution,
  type Protocol,
  type Test,
} from "../judge/mod.ts";
import type { Settings } from "../options/mod.ts";
import { optionWords } from "../options/mod.ts";
import type { Package } from "./package.ts";

/** The options that name a referee. If several are given, the earliest in this list decides a test's verdict. */
const REFEREE_ROLES = ["checker", "tester", "interactor"] as const;

function namedRole(options: Settings): (typeof REFEREE_ROLES)[number] | undefined {
  return REFEREE_ROLES.find((role) => options[role] !== undefined);
}

function protocolOf(found: Package, options: Settings): Protocol {
  if (!namedRole(options)) return found.protocol;
  // AtCoder's testers are read by their score, and never by another line.
  const isReadAsPlain = optionWords(options, "acceptLine", "rejectLine", "trustExitCode").length > 0;
  return options.protocol ?? (options.tester === undefined ? "testlib" : isReadAsPlain ? "plain" : "atcoder");
}

/** A test with the user's rules for comparing and scoring. */
export function withUsersRules<Some extends Partial<Test>>(test: Some, options: Settings, protocol: Protocol): Some {
  const { compare, tolerance, ignoreCase, scoring } = options;
  const rules = {
    ...(compare && COMPARISONS[compare]),
    ...(tolerance !== undefined && { absolute: tolerance, relative: tolerance }),
    ...(ignoreCase && { ignoreCase }),
  };
  return {
    ...test,
    ...(scoring && !test.worth && { worth: {} }),
    // What lies in AtCoder's out/ is the user's own output.
    ...(protocol === "atcoder" && { answer: undefined }),
    ...(Object.keys(rules).length > 0 && { rules: { ...test.rules, ...rules } }),
  };
}

/** Without scores, "accepted" is the only label of a scored package that still has a meaning. */
function withoutScore(labelled: LabelledSolution, reason: string): LabelledSolution {
  return labelled.label === "accepted" && labelled.mismatch
    ? { ...labelled, mismatch: expectVerdict("AC") }
    : { ...labelled, timedOn: undefined, whyNotRun: reason };
}

/** The package with each test judged on its own, for a referee whose scores are not the package's. */
function ungrouped(found: Package): Package {
  const tests = found.tests.map((test) => ({ ...test, worth: undefined }));
  return { ...found, tests, groups: undefined, grader: undefined, scoring: undefined };
}

/** The package as it is judged when the user's referees take the place of some of its own. All the rest stays. */
export function withUsersReferees(found: Package, options: Settings): Package {
  const role = namedRole(options);
  if (!role) return found;
  const protocol = protocolOf(found, options);
  const isOwnProtocol = protocol === found.protocol;
  // Only testlib has a checker that reads what an interactor wrote.
  const keepsChecker = role === "interactor" && isOwnProtocol && protocol === "testlib";
  // The package's arguments, and its ban on scores, would mean nothing under another protocol.
  const translated = (test: Test): Test => ({
    ...test,
    refereeWords: undefined,
    checkerWords: undefined,
    worth: found.scoring && test.worth,
  });
  const replaced: Package = {
    ...found,
    protocol,
    checker: keepsChecker ? found.checker : undefined,
    interactor: (options.interactor ?? options.tester) === undefined ? found.interactor : undefined,
    tests: isOwnProtocol ? found.tests : found.tests.map(translated),
  };
  if (!found.scoring) return options.scoring ? ungrouped(replaced) : replaced;

  const needsScores = found.tests.some(({ worth }) => worth && !worth.given && worth.usual === undefined);
  if (protocol !== "plain" || !needsScores) return replaced;
  const reason = `the package's scores come from its referee, and a plain ${role} gives none`;
  return {
    ...ungrouped(replaced),
    warnings: [...found.warnings, `${reason}, so its groups are not graded`],
    labelled: found.labelled?.map((one) => withoutScore(one, reason)),
  };
}

/** How to read a referee that the user named, if its protocol accepts by exiting with 0. */
export function readingOf(options: Settings, protocol: Protocol): Jury["reading"] {
  const { acceptLine, rejectLine, trustExitCode } = options;
  const role = namedRole(options);
  if (!role || (protocol !== "testlib" && protocol !== "plain")) return undefined;
  return { role, acceptLine, rejectLine: rejectLine === undefined ? undefined : [rejectLine].flat(), trustExitCode };
}

/** Explains why the options and the package cannot be used together, if they cannot. `own` is what `withUsersReferees` made of the package. */
export function findConflict(
  found: Package,
  own: Package,
  tests: readonly Test[],
  options: Settings,
): string | undefined {
  const { checker, interactor, tester, generator, reference } = options;
  const { protocol } = own;
  const isInteractive = (interactor ?? tester ?? own.interactor) !== undefined;
  const hasReferee = isInteractive || (checker ?? own.checker) !== undefined;
  const [tokenRule] = optionWords(options, "compare", "tolerance", "ignoreCase");
  const [readingRule] = optionWords(options, "acceptLine", "rejectLine", "trustExitCode");
  const refusals: [unknown, string][] = [
    [options.protocol && !namedRole(options), "--protocol needs --checker, --interactor or --tester"],
    [
      readingRule && !readingOf(options, protocol),
      `${readingRule} is for a --checker, an --interactor or a --tester that follows the protocol testlib or plain`,
    ],
    [options.scoring && !hasReferee, "--scoring needs a --checker, an --interactor or a --tester to give the scores"],
    [tokenRule && hasReferee, `${tokenRule} is for comparing tokens, and here a referee decides`],
    [interactor && tester, "give --interactor or --tester, not both"],
    [interactor && protocol === "atcoder", "AtCoder's tool starts the solution by itself: give it as --tester"],
    [tester && protocol !== "atcoder" && protocol !== "plain", "a --tester follows the protocol atcoder or plain"],
    [
      checker && own.interactor && found.protocol === "kattis",
      "the package is interactive, and its interactor gives the verdict: replace that with --interactor",
    ],
    [
      checker && (interactor ?? own.interactor) && protocol !== "testlib",
      "only the testlib protocol has both a checker and an interactor",
    ],
    [
      (own.passes ?? 1) > 1 && protocol !== "kattis" && !tester,
      "the package has several passes, which only a referee with --protocol kattis can ask for",
    ],
    [isInteractive && (options.inputFile ?? options.outputFile), "a dialogue has no --input-file or --output-file"],
    [
      options.interactive && !isInteractive,
      "the problem is interactive: give an --interactor, or talk to it with `run`",
    ],
    [options.firstSeed !== undefined && !generator, "--first-seed needs --generator"],
    [
      checker && !reference && own.hasStrayAnswers && tests.every(({ answer }) => answer === undefined),
      `no test has an answer, yet ${own.warnings[0]}`,
    ],
  ];
  return refusals.find(([applies]) => applies)?.[1];
}
