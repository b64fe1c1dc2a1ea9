// A Polygon package: problem.xml, and programs that follow testlib's conventions.
import { dirname, join, posix, relative } from "node:path";
import { XMLParser, XMLValidator } from "fast-xml-parser";
import { split } from "shlex";
import { entriesOf, InputError, isFile, quoted, readSourceBytes, readText } from "../../files/mod.ts";
import type { Test, TestGroup } from "../../judge/mod.ts";
import type { Verdict } from "../../problem/mod.ts";
import type { BuildSettings } from "../../toolchain/mod.ts";
import { type Demand, demanding, KINDS, REJECTIONS } from "../labels.ts";
import {
  type GeneratorCall,
  type InputValidator,
  type Package,
  type PackageProgram,
  type PackageSolution,
  type Recipe,
  unsupported,
  warningAbout,
} from "../package.ts";

/** A parsed XML element. Each attribute's name starts with "$", the text is under "$text", and each child is a list. */
type Element = { readonly [name: `$${string}`]: string | undefined };

function all(element: Element, path: string): Element[] {
  const childrenOf = (parent: Element, name: string): Element[] => Reflect.get(parent, name) ?? [];
  return path.split("/").reduce((found, name) => found.flatMap((one) => childrenOf(one, name)), [element]);
}

/** The first element at a path. A missing element is read as an empty one. */
const first = (element: Element, path: string): Element => all(element, path)[0] ?? {};

const only = (...verdicts: Verdict[]): Demand => ({ permitted: ["AC", ...verdicts], required: verdicts });

const DEMANDS_BY_TAG: Readonly<Record<string, Demand | undefined>> = {
  main: { permitted: ["AC"] },
  accepted: { permitted: ["AC"] },
  rejected: { required: REJECTIONS },
  "wrong-answer": only("WA"),
  "presentation-error": only("PE"),
  "runtime-error": only("RE"),
  "time-limit-exceeded": only(...KINDS.TLE),
  "memory-limit-exceeded": only("MLE"),
  "time-limit-exceeded-or-accepted": { permitted: ["AC", ...KINDS.TLE] },
  "time-limit-exceeded-or-memory-limit-exceeded": only(...KINDS.TLE, "MLE"),
};

const cpp = (standard: string): BuildSettings => ({ language: "cpp", flags: [`-std=gnu++${standard}`] });

/** How each of Polygon's source types is built. The first match counts. Standards go by names that old compilers know. */
const SOURCE_TYPES: readonly (readonly [RegExp, BuildSettings])[] = [
  [/^cpp\..*\+\+23/, cpp("2b")],
  [/^cpp\..*\+\+20/, cpp("2a")],
  [/^cpp\.(.*\+\+17|ms2017)/, cpp("17")],
  [/^cpp\..*\+\+14/, cpp("14")],
  // The oldest types stood for C++03, in which today's testlib.h does not compile.
  [/^cpp\.(.*\+\+11|g\+\+$|ms$)/, cpp("11")],
  [/^cpp\./, { language: "cpp" }],
  [/^c\./, { language: "c", flags: ["-std=gnu11"] }],
  [/^pas\./, { language: "pascal", flags: ["-Mdelphi"] }],
  [/^python\.(pypy)?2/, { language: "python2" }],
  [/^python\.pypy3/, { language: "python3", prefer: "pypy3" }],
  [/^python\.3/, { language: "python3" }],
  [/^java(?!script)/, { language: "java" }],
  [/^kotlin/, { language: "kotlin" }],
  [/^csharp/, { language: "csharp" }],
  [/^rust/, { language: "rust" }],
  [/^go\b/, { language: "go" }],
];

const ASKS_FOR_GROUP = /\bchecker\s*\.\s*(group|testset)\s*\(|\bget(Group|Testset)\s*\(|--(group|testset)\b/;

/** An older testlib takes --group for the name of its report, so only a checker that asks for the group gets it. */
function asksForGroup(folder: string, checker: Element = {}): boolean {
  const headers = entriesOf(join(folder, "files")).filter((name) => /\.h(pp)?$/.test(name) && name !== "testlib.h");
  return [first(checker, "source").$path ?? "", ...headers.map((name) => join("files", name))]
    .map((name) => join(folder, name))
    .some((path) => isFile(path) && ASKS_FOR_GROUP.test(readSourceBytes(path)));
}

/** The file that stands for a standard stream, if one does. */
function namedFile(judging: Element, name: string): string | undefined {
  const file = judging[`$${name}`];
  if (!file || /^std(in|out)$/.test(file)) return undefined;
  if (/[/\\]|^\.+$/.test(file)) throw new InputError(`problem.xml: ${name} must be a file's name, got ${quoted(file)}`);
  return file;
}

function wordsOfCommand(command: string): string[] {
  try {
    return split(command);
  } catch {
    throw new InputError(`problem.xml: the command ${quoted(command)} has an unclosed quote`);
  }
}

function parseXml(path: string): Element {
  const text = readText(path, 8).trim();
  const validity = XMLValidator.validate(text);
  if (validity !== true) throw new InputError(`${relative(".", path)}:${validity.err.line}: ${validity.err.msg}`);
  return new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: "$",
    textNodeName: "$text",
    alwaysCreateTextNode: true,
    parseTagValue: false,
    isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
  }).parse(text);
}

function groupsOf(testset: Element, tests: readonly Test[]): TestGroup {
  const names = all(testset, "tests/test").map((test) => test.$group ?? "");
  const groups = [...new Set(names)].map((name): TestGroup => {
    const members = tests.filter((_, index) => names[index] === name);
    const group = (name && all(testset, "groups/group").find((one) => one.$name === name)) || {};
    return {
      name: name && `group ${name}`,
      parts: members.map((test) => test.name),
      score: group["$points-policy"] === "complete-group" ? "all" : "sum",
      most: Number(group.$points ?? members.reduce((sum, { worth }) => sum + (worth?.usual ?? 0), 0)),
      requires: all(group, "dependencies/dependency").map((needed) => `group ${needed.$group}`),
    };
  });
  // Tests without a group belong directly to the root group.
  const parts = groups.flatMap((group) => (group.name ? [group] : group.parts));
  return { name: "", parts, score: "sum", most: groups.reduce((sum, { most = 0 }) => sum + most, 0) || undefined };
}

export function readPolygon(folder: string): Package {
  const problem = first(parseXml(join(folder, "problem.xml")), "problem");
  const judging = first(problem, "judging");
  const testsets = all(judging, "testset");
  const testset = testsets.find((one) => one.$name === "tests") ?? testsets[0];
  if (!testset) throw new InputError("problem.xml has no judging/testset");
  if (Number(judging["$run-count"] ?? 1) > 1) throw unsupported("several runs of a solution (run-count)");
  if (all(problem, "files/resources/file/assets/asset").some((asset) => asset.$name === "solution"))
    throw unsupported("a grader that is compiled with the solution");
  const setting = (name: string): string => first(testset, name).$text ?? "";

  async function sourceOf(owner: Element): Promise<[string, BuildSettings]> {
    const { $path, $type = "" } = first(owner, "source");
    const path = join(folder, $path ?? "");
    if (!isFile(path)) throw new InputError(`problem.xml names ${quoted($path)}, which is missing`);
    const [, settings] = SOURCE_TYPES.find(([type]) => type.test($type)) ?? [];
    return [path, { ...settings, includeDirs: [join(folder, "files"), dirname(path)] }];
  }

  function limit(name: string, unit: number): number {
    if (Number(setting(name)) > 0) return Math.ceil(Number(setting(name)) / unit);
    throw new InputError(`problem.xml: ${name} must be a positive number, got ${quoted(setting(name))}`);
  }

  const [checker, interactor] = ["assets/checker", "assets/interactor"].map((path) => all(problem, path)[0]);
  const setWords = asksForGroup(folder, checker) && ["--testset", testset.$name ?? "tests"];
  const listed = all(testset, "tests/test");
  const scored = [...listed, ...all(testset, "groups/group")].some((one) => one.$points !== undefined);
  const inPercent = judging["$treat-points-from-checker-as-percent"] === "true";
  const pathOf = (owner: Element): string => first(owner, "source").$path ?? "";
  const programOf = (owner: Element): PackageProgram => ({
    name: pathOf(owner).replace(/^(solutions|files)\//, ""),
    source: () => sourceOf(owner),
  });
  const solutions = all(problem, "assets/solutions/solution");
  const mainSolution = solutions.filter(({ $tag }) => $tag === "main").map(programOf)[0];

  /** A test's `cmd` starts with the name of a source among the executables, without its ending. */
  function callOf({ $cmd, "$from-file": inputFile }: Element, number: number): GeneratorCall {
    if (!$cmd) throw new InputError(`test ${number} is not in the package, and problem.xml has no command for it`);
    const [name, ...words] = wordsOfCommand($cmd);
    const executable = all(problem, "files/executables/executable").find((one) =>
      [posix.parse(pathOf(one)).name, posix.basename(pathOf(one))].includes(name),
    );
    if (!executable)
      throw new InputError(`test ${number} needs the generator ${quoted(name)}, which problem.xml does not list`);
    const program = { ...programOf(executable), name };
    return { program, attempts: [words], inputFile, writesSeveral: inputFile !== undefined };
  }

  const recipes = new Map<string, Recipe>();
  const tests = listed.map(({ $points = 0, $group }, index): Test => {
    const padded = (width: number): string => `${index + 1}`.padStart(width, "0");
    const [input, answer] = ["input-path-pattern", "answer-path-pattern"]
      .map((name) => setting(name).replace(/%0?(\d*)d/, (_, width) => padded(Number(width))))
      .map((path) => join(folder, path));
    const [hasInput, hasAnswer] = [isFile(input), isFile(answer)];
    // The checker of an interactive problem is often a stub that needs no answer.
    const canAnswer = !interactor || (checker && mainSolution);
    if (!hasInput || (!hasAnswer && canAnswer && (checker || mainSolution)))
      recipes.set(padded(2), {
        generator: hasInput ? undefined : callOf(listed[index], index + 1),
        files: { in: hasInput ? { path: input } : undefined, ans: hasAnswer ? { path: answer } : undefined },
        answerFrom: canAnswer ? mainSolution : "empty",
      });
    const usual = Number($points);
    return {
      name: padded(2),
      input: hasInput ? input : undefined,
      answer: hasAnswer ? answer : undefined,
      worth: scored ? { usual, unit: inPercent ? usual / 100 : 1 } : undefined,
      ...(setWords && { checkerWords: [...setWords, ...($group ? ["--group", $group] : [])] }),
    };
  });
  const groupByTest = new Map(tests.map(({ name }, index) => [name, listed[index].$group]));
  const inputValidators = all(problem, "assets/validators/validator").map(
    (validator): InputValidator => ({
      ...programOf(validator),
      wordsFor({ name }) {
        const group = groupByTest.get(name);
        return ["--testset", testset.$name ?? "tests", ...(group ? ["--group", group] : [])];
      },
    }),
  );
  const labelled = solutions.map((solution): PackageSolution => {
    const label = solution.$tag ?? "";
    const demand = Object.hasOwn(DEMANDS_BY_TAG, label) ? DEMANDS_BY_TAG[label] : undefined;
    const name = first(solution, "source").$path?.replace(/^solutions\//, "") ?? "";
    return {
      name,
      label,
      source: () => sourceOf(solution),
      ...(demand && { demands: [demand], ...demanding([demand]) }),
    };
  });
  const otherSets = testsets.filter((one) => one !== testset && all(one, "tests/test").length > 0);
  const otherNames = otherSets.map((one) => one.$name ?? "");
  return {
    protocol: "testlib",
    tests,
    recipes,
    samples: tests.filter((_, index) => listed[index].$sample === "true").map(({ name }) => name),
    inputValidators,
    warnings: warningAbout("other testsets are left out", otherNames),
    labelled,
    inputFile: namedFile(judging, "input-file"),
    outputFile: namedFile(judging, "output-file"),
    checker: checker && (() => sourceOf(checker)),
    interactor: interactor && (() => sourceOf(interactor)),
    limits: { timeMs: limit("time-limit", 1), memoryMb: limit("memory-limit", 2 ** 20), outputMb: 256 },
    ...(scored && { scoring: { name: "points", better: "higher" }, groups: groupsOf(testset, tests) }),
  };
}
