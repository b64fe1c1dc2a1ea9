// A Polygon package: problem.xml, and programs that follow testlib's conventions.
import { dirname, join, relative } from "node:path";
import { XMLParser, XMLValidator } from "fast-xml-parser";
import { entriesOf, InputError, isFile, readSourceBytes, readText } from "../../files/mod.ts";
import type { Labelled, Test, TestGroup } from "../../judge/mod.ts";
import type { Verdict } from "../../problem/mod.ts";
import type { BuildSettings } from "../../toolchain/mod.ts";
import { type Demand, demanding, KINDS, REJECTIONS } from "../labels.ts";
import { type Package, type Source, unsupported, warningAbout } from "../package.ts";

/** Every child is a list, every attribute starts with "@", and the text is "#text". */
type Element = { readonly [key: string]: unknown };

function all(element: Element | undefined, path: string): Element[] {
  return path
    .split("/")
    .reduce((found, name) => found.flatMap((one) => (one[name] as Element[]) ?? []), element ? [element] : []);
}

const attribute = (element: Element | undefined, name: string): string | undefined => element?.[`@${name}`] as string;
const textOf = (element: Element, name: string): string => `${all(element, name)[0]?.["#text"] ?? ""}`;

const only = (...verdicts: Verdict[]): Demand => ({ permitted: ["AC", ...verdicts], required: verdicts });

const TAGS: Readonly<Record<string, Demand | undefined>> = {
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

/** By source type; the first that fits. Standards have the names that older compilers know too. */
const TYPES: readonly (readonly [RegExp, BuildSettings])[] = [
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

/** An older testlib takes --group for the name of its report, so only a checker that asks for it is told. */
function asksForGroup(folder: string, checker: Element | undefined): boolean {
  const headers = entriesOf(join(folder, "files")).filter((name) => /\.h(pp)?$/.test(name) && name !== "testlib.h");
  return [attribute(all(checker, "source")[0], "path") ?? "", ...headers.map((name) => join("files", name))]
    .map((name) => join(folder, name))
    .some((path) => isFile(path) && ASKS_FOR_GROUP.test(readSourceBytes(path)));
}

/** The file that stands for a standard stream, if one does. */
function namedFile(judging: Element, name: string): string | undefined {
  const file = attribute(judging, name);
  if (!file || /^std(in|out)$/.test(file)) return undefined;
  if (/[/\\]|^\.+$/.test(file))
    throw new InputError(`problem.xml: ${name} must be a file's name, got ${JSON.stringify(file)}`);
  return file;
}

function parseXml(path: string): Element {
  const text = readText(path, 8).trim();
  const validity = XMLValidator.validate(text);
  if (validity !== true) throw new InputError(`${relative(".", path)}:${validity.err.line}: ${validity.err.msg}`);
  const options = {
    ignoreAttributes: false,
    attributeNamePrefix: "@",
    alwaysCreateTextNode: true,
    parseTagValue: false,
  };
  return new XMLParser({ ...options, isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute }).parse(text);
}

function groupsOf(testset: Element, tests: readonly Test[]): TestGroup {
  const names = all(testset, "tests/test").map((test) => attribute(test, "group") ?? "");
  const total = (some: readonly Test[]): number => some.reduce((sum, { worth }) => sum + (worth?.usual ?? 0), 0);
  const parts = [...new Set(names)].flatMap((name): TestGroup["parts"] => {
    const members = tests.filter((_, index) => names[index] === name);
    if (name === "") return members.map((test) => test.name);
    const group = all(testset, "groups/group").find((one) => attribute(one, "name") === name);
    const whole = attribute(group, "points-policy") === "complete-group";
    const requires = all(group, "dependencies/dependency").map((needed) => `group ${attribute(needed, "group")}`);
    const most = Number(attribute(group, "points") ?? total(members));
    return [
      { name: `group ${name}`, parts: members.map((test) => test.name), score: whole ? "all" : "sum", most, requires },
    ];
  });
  const most = parts.reduce(
    (sum, part) =>
      sum + (typeof part === "string" ? total(tests.filter(({ name }) => name === part)) : (part.most ?? 0)),
    0,
  );
  return { name: "", parts, score: "sum", most: most || undefined };
}

export function readPolygon(folder: string): Package {
  const [problem] = all(parseXml(join(folder, "problem.xml")), "problem");
  const [judging] = all(problem, "judging");
  const testsets = all(judging, "testset");
  const testset = testsets.find((one) => attribute(one, "name") === "tests") ?? testsets[0];
  if (!testset) throw new InputError("problem.xml has no judging/testset");
  if (Number(attribute(judging, "run-count") ?? 1) > 1) throw unsupported("several runs of a solution (run-count)");
  if (all(problem, "files/resources/file/assets/asset").some((asset) => attribute(asset, "name") === "solution")) {
    throw unsupported("a grader that is compiled with the solution");
  }

  function sourceOf(owner: Element): Source {
    const [source] = all(owner, "source");
    const path = join(folder, attribute(source, "path") ?? "");
    if (!isFile(path))
      throw new InputError(`problem.xml names ${JSON.stringify(attribute(source, "path"))}, which is missing`);
    const [, settings] = TYPES.find(([type]) => type.test(attribute(source, "type") ?? "")) ?? [];
    return [path, { ...settings, includeDirs: [join(folder, "files"), dirname(path)] }];
  }

  function limit(name: string, unit: number): number {
    if (Number(textOf(testset, name)) > 0) return Math.ceil(Number(textOf(testset, name)) / unit);
    throw new InputError(
      `problem.xml: ${name} must be a positive number, got ${JSON.stringify(textOf(testset, name))}`,
    );
  }

  const [checker, interactor] = ["assets/checker", "assets/interactor"].map((path) => all(problem, path)[0]);
  const setWords = asksForGroup(folder, checker) && ["--testset", attribute(testset, "name") ?? "tests"];
  const listed = all(testset, "tests/test");
  const scored = [...listed, ...all(testset, "groups/group")].some((one) => attribute(one, "points") !== undefined);
  const inPercent = attribute(judging, "treat-points-from-checker-as-percent") === "true";
  const tests = listed.map((test, index): Test => {
    const [input, answer] = ["input-path-pattern", "answer-path-pattern"].map((name) =>
      join(
        folder,
        textOf(testset, name).replace(/%0?(\d*)d/, (_, width) => `${index + 1}`.padStart(Number(width), "0")),
      ),
    );
    if (!isFile(input))
      throw new InputError(`test ${index + 1} is not in the package: Polygon's "full" package has the generated tests`);
    const usual = Number(attribute(test, "points") ?? 0);
    const worth = scored ? { usual, unit: inPercent ? usual / 100 : 1 } : undefined;
    const group = attribute(test, "group");
    return {
      name: `${index + 1}`.padStart(2, "0"),
      input,
      answer: isFile(answer) ? answer : undefined,
      worth,
      ...(setWords && { checkerWords: [...setWords, ...(group ? ["--group", group] : [])] }),
    };
  });
  if (checker && !interactor && tests.some(({ answer }) => answer === undefined)) {
    throw new InputError('the package has no answers to its tests: Polygon\'s "full" package has them');
  }
  const labelled = all(problem, "assets/solutions/solution").map((solution): Labelled => {
    const label = attribute(solution, "tag") ?? "";
    const demand = Object.hasOwn(TAGS, label) ? TAGS[label] : undefined;
    const name = attribute(all(solution, "source")[0], "path")?.replace(/^solutions\//, "") ?? "";
    return { name, label, source: async () => [...sourceOf(solution)], ...(demand && demanding([demand])) };
  });
  const otherSets = testsets.filter((one) => one !== testset && all(one, "tests/test").length > 0);
  return {
    protocol: "testlib",
    tidy: true,
    tests,
    warnings: warningAbout(
      "other testsets are left out",
      otherSets.map((one) => attribute(one, "name") ?? ""),
    ),
    labelled,
    inputFile: namedFile(judging, "input-file"),
    outputFile: namedFile(judging, "output-file"),
    checker: checker && (async () => sourceOf(checker)),
    interactor: interactor && (async () => sourceOf(interactor)),
    limits: { timeMs: limit("time-limit", 1), memoryMb: limit("memory-limit", 2 ** 20), outputMb: 256 },
    ...(scored && { scoring: { name: "points", better: "higher" }, groups: groupsOf(testset, tests) }),
  };
}
