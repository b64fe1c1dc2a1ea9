// Finds what judges a package's outputs: its own programs, or a comparison with the answers.
import { fileURLToPath } from "node:url";
import { readText } from "../../files/mod.ts";
import { fileHasLayout, type Test } from "../../judge/mod.ts";
import { bytesOf } from "../../results/mod.ts";
import type { Output, Referees, WholePackage } from "../whole_package.ts";
import { type Program, readProgram, TESTLIB } from "./sources.ts";

export interface RefereePrograms {
  readonly checker?: Program;
  readonly interactor?: Program;
}

/** A file beside this one, which goes into packages. */
export function templateText(name: string): string {
  return readText(fileURLToPath(new URL(name, import.meta.url))).replaceAll("\r\n", "\n");
}

export async function readReferees(
  { checker, interactor }: Referees,
  forStudents: boolean = false,
): Promise<RefereePrograms> {
  return {
    checker: checker && (await readProgram(await checker(), forStudents)),
    interactor: interactor && (await readProgram(await interactor(), forStudents)),
  };
}

/** Whether the text of any of a program's own files matches. */
function mentions(program: Program | undefined, pattern: RegExp): boolean {
  const own = Object.entries(program?.files ?? {}).filter(([name]) => !name.endsWith(TESTLIB));
  return own.some(([, content]) => pattern.test(bytesOf(content).toString("latin1")));
}

/** What a program must hold in order to give a score: with testlib.h, or else under each protocol. */
const GIVES_SCORE = {
  header: /quitp|_pc\b|_points|_partially/,
  testlib: /points|partially correct|\b7\b/,
  kattis: /score/i,
};

/** Whether the referee may score a test by itself. In doubt it may, which costs only a script around it. */
export function mayGiveScores({ protocol, tests }: WholePackage, { checker, interactor }: RefereePrograms): boolean {
  if (tests.some(({ worth }) => worth && !worth.given && worth.usual === undefined)) return true;
  const givesScore = (program?: Program): boolean =>
    mentions(program, GIVES_SCORE[protocol === "kattis" ? "kattis" : program?.files[TESTLIB] ? "header" : "testlib"]);
  const takesScores = protocol !== "kattis" || tests.some(({ worth }) => !worth?.given);
  return takesScores && (givesScore(checker) || givesScore(interactor));
}

export interface Comparison {
  /** The arguments of Kattis's default validator for a test. compare.cpp and compare.py take the same, and two more. */
  wordsFor(test: Test): string[];
  /** Line breaks and indentation count on some test, which the default validator cannot express. */
  readonly needsLayout: boolean;
}

/** How the outputs of a package without a checker are compared with its answers. */
export function comparisonOf(tests: readonly Test[], output: Output): Comparison {
  function layoutWord({ rules = {} }: Test): string | undefined {
    if (rules.exactSpaces || rules.keepsLayout === false) return undefined;
    return rules.keepsLayout ? "layout" : rules.likeProblemtools ? undefined : "layout_if_aligned";
  }
  const needsLayout = tests.some((test) => {
    const word = layoutWord(test);
    return word === "layout" || (word !== undefined && test.answer !== undefined && fileHasLayout(test.answer));
  });
  if (tests.some(({ rules }) => rules?.ignoreCase && !rules.likeProblemtools))
    output.warnings.push("letter case is ignored only in the letters A to Z");

  function wordsFor(test: Test): string[] {
    const { ignoreCase, exactSpaces, absolute, relative } = test.rules ?? {};
    return [
      ignoreCase ? [] : "case_sensitive",
      exactSpaces ? "space_change_sensitive" : [],
      absolute === undefined ? [] : ["float_absolute_tolerance", `${absolute}`],
      relative === undefined ? [] : ["float_relative_tolerance", `${relative}`],
      (needsLayout && layoutWord(test)) || [],
    ].flat();
  }
  return { wordsFor, needsLayout };
}

/** With `rules` the program is a testlib checker. Without, it is a Kattis validator that takes them as arguments. */
export function compareProgram(rules?: readonly string[]): Program {
  const settings = rules ? `#define TESTLIB_RULES "${rules.join(" ")}"\n` : "";
  return {
    name: "compare.cpp",
    language: "cpp",
    entry: "compare.cpp",
    files: { "compare.cpp": settings + templateText("compare.cpp") },
  };
}
