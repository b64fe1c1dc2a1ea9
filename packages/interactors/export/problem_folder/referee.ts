// The referee and the input validator of a problem.ts, each as one source file.
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { bundleParts, inputKey, inputOf, type PackagedTests } from "../../bundle/mod.ts";
import { InputError, readText } from "../../files/mod.ts";
import type { FolderProblem } from "../../import/mod.ts";
import { caseLine, parseCaseText } from "../../problem/mod.ts";
import { inlineHeaders } from "../../toolchain/mod.ts";
import { sourceFor } from "../programs/sources.ts";
import type { Plan } from "./plan.ts";
import type { ExportedTest } from "./tests.ts";

export interface Referee {
  readonly extension: "cpp" | "js";
  /** The referee, which follows Kattis's protocol or testlib's, whichever it is called by. */
  readonly text: string;
  /** The input validator, with the exit codes of each protocol. */
  readonly validators: { readonly kattis: string; readonly testlib: string };
}

const beside = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

export function readSource(path: string): string {
  return readText(path).replaceAll("\r\n", "\n");
}

/** A C++ file with its own headers in place. What lies under `#ifndef FOR_STUDENTS` is cut out of the students' copy. */
export function joinCpp(file: string | URL, forStudents: boolean = false): string {
  const path = typeof file === "string" ? file : fileURLToPath(file);
  const edit = (source: string): string => sourceFor(forStudents, source);
  const text = inlineHeaders(path, [beside("..")], edit).bytes.toString();
  const missing = /^#include (".+")/m.exec(text)?.[1];
  if (missing) throw new InputError(`${relative(".", path)} needs the header ${missing}, which is missing`);
  return text;
}

/** What the referee must know about each test besides its input. Throws if the input does not tell the case. */
function packagedTestsOf(problem: FolderProblem, tests: readonly ExportedTest[]): PackagedTests {
  const packaged: PackagedTests = {};
  for (const { gameCase, input, reference } of tests) {
    const fault = (what: string): InputError => new InputError(`${what}: ${caseLine(problem, gameCase).slice(0, 200)}`);
    const [key, text] = [inputKey(input), problem.formatCase(gameCase)];
    if (inputOf(problem, parseCaseText(problem, text)) !== input)
      throw fault("parseCase does not read back the case that formatCase wrote");
    const entry = { text: inputKey(text) === key ? undefined : text, reference };
    if (key in packaged && packaged[key].text !== entry.text)
      throw fault("two cases give a program the same input, so a checker cannot tell them apart");
    packaged[key] = entry;
  }
  return packaged;
}

/** The members of a problem that its referee needs. */
const RULES = ["name", "kind", "referee", "parseCase", "formatCase", "locate", "witness", "scoring", "points"] as const;

export async function nodeReferee(plan: Plan, tests: readonly ExportedTest[]): Promise<Referee> {
  const { problem, limits, scored, forStudents, warnings } = plan;
  warnings.push(`the referee is JavaScript, so ${forStudents ? "the tester" : "the judge"} needs Node`);
  if (forStudents) warnings.push("students can read referee.js, with every opponent in it");
  const packaged = JSON.stringify(packagedTestsOf(problem, tests));
  const members = RULES.filter((member) => problem[member]).map((member) => `${member}: problem.${member}`);
  const script = (run: string, rest: string): Promise<string> =>
    bundleParts(
      problem,
      `import { ${run} } from ${JSON.stringify(beside("../../bundle/standalone.ts"))};
${run}({ ${members}, limits: ${JSON.stringify(limits)} }, ${packaged}, ${rest});`,
      forStudents ? "standardCases" : undefined,
    );
  const [text, kattis, testlib] = await Promise.all([
    script("runInPackage", `${scored}, process.argv.slice(2)`),
    script("runValidator", "[42, 43]"),
    script("runValidator", "[0, 3]"),
  ]);
  return { extension: "js", text, validators: { kattis, testlib } };
}

export function cppReferee({ problem, limits: { outputMb }, forStudents }: Plan): Referee {
  const limit = outputMb ? `#define OUTPUT_LIMIT ${Math.floor(outputMb * 2 ** 20)}\n` : "";
  const text = limit + joinCpp(join(problem.folder, "referee.cpp"), forStudents);
  const validator = (exitCode: number): string => `#define VALID_EXIT_CODE ${exitCode}\n${text}`;
  return { extension: "cpp", text, validators: { kattis: validator(42), testlib: validator(0) } };
}
