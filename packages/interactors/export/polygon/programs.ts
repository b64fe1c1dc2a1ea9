// Writes the checker, the interactor, the input validators and the solutions of a Polygon package.
import { extname } from "node:path";
import type { InputValidator } from "../../import/mod.ts";
import { warningAbout } from "../../import/package.ts";
import type { Test } from "../../judge/mod.ts";
import { freeName } from "../kattis/submissions.ts";
import { expectationOf, polygonTag } from "../labels.ts";
import { includesTestlib } from "../programs/for_kattis.ts";
import { aroundKattis, resultChecker } from "../programs/for_testlib.ts";
import { compareProgram, comparisonOf, mayGiveScores, readReferees } from "../programs/referees.ts";
import { type Program, readProgram, TESTLIB } from "../programs/sources.ts";
import { cannotSay, type Output, type WholePackage } from "../whole_package.ts";

/** Polygon's source types, by Kattis's language codes. */
const SOURCE_TYPES: Readonly<Record<string, string | undefined>> = {
  c: "c.gcc",
  csharp: "csharp.mono",
  java: "java11",
  javascript: "js.node",
  pascal: "pas.fpc",
  python2: "python.2",
  python3: "python.3",
};
/** The source types of C++, by the standards that a compiler's flag may name. */
const CPP_TYPES: readonly (readonly [RegExp, string])[] = [
  [/\+\+(2b|23)$/, "cpp.gcc14-64-msys2-g++23"],
  [/\+\+(2a|20)$/, "cpp.gcc13-64-winlibs-g++20"],
  [/\+\+14$/, "cpp.g++14"],
  [/\+\+11$/, "cpp.g++11"],
];

/** An element of problem.xml that names a source. */
export interface SourceElement {
  readonly source: { readonly $path: string; readonly $type: string };
}

function sourceType({ language = "", flags = [], entry = "" }: Program, prefer?: string): string {
  if (language === "cpp")
    return CPP_TYPES.find(([standard]) => flags.some((flag) => standard.test(flag)))?.[1] ?? "cpp.g++17";
  if (language === "python3" && prefer === "pypy3") return "python.pypy3";
  return SOURCE_TYPES[language] ?? (language || extname(entry).slice(1));
}

/** Polygon takes a program as one file, besides which it may have only testlib.h. */
function isOneFile({ files, entry }: Program): boolean {
  return entry !== undefined && Object.keys(files).every((name) => name === entry || name === TESTLIB);
}

function addSource(program: Program, path: string, output: Output, prefer?: string): SourceElement {
  output.files[path] = program.files[program.entry as string];
  if (TESTLIB in program.files) output.files[`files/${TESTLIB}`] ??= program.files[TESTLIB];
  return { source: { $path: path, $type: sourceType(program, prefer) } };
}

/** Adds one of the jury's programs. A Java file must keep its name, and any other is named after its role. */
function addJuryProgram(program: Program, role: string, output: Output): SourceElement {
  if (!isOneFile(program)) throw cannotSay(output, `${program.name}, which is several files`);
  const entry = program.entry as string;
  return addSource(program, `files/${program.language === "java" ? entry : role + extname(entry)}`, output);
}

const LINUX_ONLY = "a Kattis validator runs inside an adapter, which needs a judge on Linux or macOS";

export interface WrittenReferees {
  readonly checker: SourceElement;
  readonly interactor?: SourceElement;
  /** The referee may give an accepted test less than its full score. */
  readonly mayScore: boolean;
  /** If this is given, each answer starts with a line of the test's full score and these arguments. */
  readonly headerWords?: (test: Test) => readonly string[];
}

export async function writeReferees(found: WholePackage, output: Output): Promise<WrittenReferees> {
  const own = found.testlibReferees ?? found;
  const referees = await readReferees(own);
  const { checker, interactor } = referees;
  const mayScore = (found.scoring !== undefined || found.dropsScores === true) && mayGiveScores(found, referees);
  if (own.protocol === "testlib" && (checker || interactor)) {
    if (found.tests.some(({ refereeWords }) => refereeWords?.length))
      throw cannotSay(output, "the arguments of a testlib checker");
    if (found.dropsScores && mayScore) output.warnings.push("the checker is unchanged, so it may still report points");
    const acceptsAll = {
      name: "check.cpp",
      language: "cpp",
      entry: "check.cpp",
      files: { "check.cpp": "// The interactor gives the verdict.\nint main() {}\n" },
    };
    return {
      checker: addJuryProgram(checker ?? acceptsAll, "check", output),
      interactor: interactor && addJuryProgram(interactor, "interactor", output),
      mayScore,
    };
  }

  const referee = interactor ?? checker;
  const wordsFor = referee ? ({ refereeWords = [] }: Test) => refereeWords : comparisonOf(found.tests, output).wordsFor;
  const lists = found.tests.map(wordsFor);
  if (lists.flat().some((word) => !/^\S+$/.test(word)))
    throw cannotSay(output, "a validator's argument with a space in it");
  const givesPoints = mayScore && found.scoring !== undefined;
  const readsHeader = givesPoints || new Set(lists.map((words) => words.join(" "))).size > 1;
  if (!referee && !readsHeader) return { checker: addJuryProgram(compareProgram(lists[0]), "check", output), mayScore };

  const role = interactor ? "interactor" : "checker";
  const adapted = await aroundKattis(referee ?? compareProgram(), {
    role,
    words: readsHeader ? [] : lists[0],
    readsHeader,
  });
  if (typeof adapted === "string") throw cannotSay(output, "the protocol of the output validator", adapted);
  output.warnings.push(LINUX_ONLY);
  if (readsHeader)
    output.warnings.push(
      "each answer file starts with a line of settings for the checker, so do not generate the answers again",
    );
  if (givesPoints) output.warnings.push("a test that the validator accepts with a score of 0 counts as rejected");
  return {
    checker: addJuryProgram(interactor ? resultChecker() : adapted, "check", output),
    interactor: interactor && addJuryProgram(adapted, "interactor", output),
    mayScore,
    headerWords: readsHeader ? wordsFor : undefined,
  };
}

/** Returns the validator as a program that follows testlib's protocol, or the reason why it cannot be one. */
async function asTestlibValidator(
  found: WholePackage,
  validator: InputValidator,
  output: Output,
): Promise<Program | string> {
  const program = await readProgram(await validator.source());
  if (found.format === "polygon" || found.testlibReferees) return program;
  const [words, ...otherWords] = new Set(found.tests.map((test) => validator.wordsFor(test).join(" ")));
  // Polygon passes a test's set and group by itself, and nothing else.
  const takesPolygonWords = [words, ...otherWords].every((one) => /^(--testset \S+( --group \S+)?)?$/.test(one));
  if (includesTestlib(program)) return takesPolygonWords ? program : "it takes arguments";
  if (otherWords.length > 0) return "its arguments differ from test to test";
  const adapted = await aroundKattis(program, { role: "validator", words: [words] });
  if (typeof adapted !== "string") output.warnings.push(LINUX_ONLY);
  return adapted;
}

export async function writeValidators(found: WholePackage, output: Output): Promise<SourceElement[]> {
  const written: SourceElement[] = [];
  for (const validator of (found.testlibReferees ?? found).inputValidators ?? []) {
    const program = await asTestlibValidator(found, validator, output);
    const role = written.length === 0 ? "validator" : `validator${written.length + 1}`;
    if (typeof program === "string")
      output.warnings.push(`the input validator ${validator.name} is not exported: ${program}`);
    else written.push(addJuryProgram(program, role, output));
  }
  return written;
}

/** These tags let a test get only AC or the verdict in their name. */
const STRICT_TAGS = /^(wrong-answer|presentation-error|time-limit-exceeded|memory-limit-exceeded)/;

export async function writeSolutions(found: WholePackage, refereeScores: boolean, output: Output): Promise<object[]> {
  const solutions: (SourceElement & { $tag: string })[] = [];
  const notes = {
    leftOut: [] as string[],
    untagged: [] as string[],
    weakened: [] as string[],
    stricter: [] as string[],
  };
  const labelled = found.labelled ?? [];
  let hasMain = labelled.some(({ label }) => label === "main");
  for (const solution of labelled) {
    const source = await solution.source();
    const program = await readProgram(source);
    if (!isOneFile(program)) {
      notes.leftOut.push(solution.name);
      continue;
    }
    const expected = expectationOf(solution, refereeScores);
    let $tag = found.format === "polygon" ? solution.label : polygonTag(expected);
    if ($tag === "accepted" && !hasMain) [$tag, hasMain] = ["main", true];
    if ($tag === "do-not-run" && found.format !== "polygon") notes.untagged.push(solution.name);
    if (expected.hasMore || (found.scoring && expected.score)) notes.weakened.push(solution.name);
    if (!expected.permitted && STRICT_TAGS.test($tag)) notes.stricter.push(solution.name);
    const name = freeName(
      (program.entry as string).replace(/.*\//, ""),
      false,
      (one) => `solutions/${one}` in output.files,
    );
    output.solutions.push(solution.name);
    solutions.push({ $tag, ...addSource(program, `solutions/${name}`, output, source[1].prefer) });
  }
  output.warnings.push(
    ...warningAbout("Polygon takes no solution of several files, so these are not exported", notes.leftOut),
    ...warningAbout("Polygon has no tag for these solutions, so they are tagged do-not-run", notes.untagged),
    ...warningAbout("what these labels say of scores, single groups or messages is not exported", notes.weakened),
    ...warningAbout(
      "Polygon's tags forbid a second kind of rejection, which the labels of these solutions allowed",
      notes.stricter,
    ),
  );
  return solutions;
}
