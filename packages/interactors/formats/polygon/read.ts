// A Polygon package: problem.xml, and programs that follow testlib's conventions.
import { dirname, join, relative } from "node:path";
import { XMLParser, XMLValidator } from "fast-xml-parser";
import { InputError, isFile, readText } from "../../files/mod.ts";
import type { Labelled, Test, TestGroup } from "../../judge/mod.ts";
import type { Verdict } from "../../problem/mod.ts";
import { type Demand, demanding, KINDS, REJECTIONS } from "../labels.ts";
import { type Package, type Source, unsupported } from "../package.ts";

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
  const named = ["input-file", "output-file"]
    .map((name) => attribute(judging, name))
    .find((file) => file && !/^std(in|out)$/.test(file));
  if (named) throw unsupported(`a named file for input or output (${named})`);
  if (Number(attribute(judging, "run-count") ?? 1) > 1) throw unsupported("several runs of a solution (run-count)");
  if (all(problem, "files/resources/file/assets/asset").some((asset) => attribute(asset, "name") === "solution")) {
    throw unsupported("a grader that is compiled with the solution");
  }

  function sourceOf(owner: Element): Source {
    const [source] = all(owner, "source");
    const path = join(folder, attribute(source, "path") ?? "");
    if (!isFile(path))
      throw new InputError(`problem.xml names ${JSON.stringify(attribute(source, "path"))}, which is missing`);
    const language = /^python\.(pypy)?2/.test(attribute(source, "type") ?? "") ? "python2" : undefined;
    return [path, { language, includeDirs: [join(folder, "files"), dirname(path)] }];
  }

  function limit(name: string, unit: number): number {
    if (Number(textOf(testset, name)) > 0) return Math.ceil(Number(textOf(testset, name)) / unit);
    throw new InputError(
      `problem.xml: ${name} must be a positive number, got ${JSON.stringify(textOf(testset, name))}`,
    );
  }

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
    return { name: `${index + 1}`.padStart(2, "0"), input, answer: isFile(answer) ? answer : undefined, worth };
  });
  const [checker, interactor] = ["assets/checker", "assets/interactor"].map((path) => all(problem, path)[0]);
  if (checker && !interactor && tests.some(({ answer }) => answer === undefined)) {
    throw new InputError('the package has no answers to its tests: Polygon\'s "full" package has them');
  }
  const labelled = all(problem, "assets/solutions/solution").map((solution): Labelled => {
    const label = attribute(solution, "tag") ?? "";
    const demand = Object.hasOwn(TAGS, label) ? TAGS[label] : undefined;
    const name = attribute(all(solution, "source")[0], "path")?.replace(/^solutions\//, "") ?? "";
    return { name, label, source: async () => [...sourceOf(solution)], ...(demand && demanding([demand])) };
  });
  return {
    ...{ protocol: "testlib", tidy: true, tests, labelled },
    checker: checker && (async () => sourceOf(checker)),
    interactor: interactor && (async () => sourceOf(interactor)),
    limits: { timeMs: limit("time-limit", 1), memoryMb: limit("memory-limit", 2 ** 20), outputMb: 256 },
    ...(scored && { scoring: { name: "points", better: "higher" }, groups: groupsOf(testset, tests) }),
  };
}
