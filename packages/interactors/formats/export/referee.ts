// The programs that a package judges with, each as one source file.
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError, readText } from "../../files/mod.ts";
import type { FolderProblem } from "../../judge/mod.ts";
import { caseLine, type Limits, parseCaseText } from "../../problem/mod.ts";
import { inlineHeaders } from "../../toolchain/mod.ts";
import { bundleParts } from "./bundle_parts.ts";
import { type Known, keyOf } from "./in_package.ts";
import type { ExportedTest } from "./tests.ts";

export interface Referee {
  readonly extension: "cpp" | "js";
  /** Follows Kattis's convention or testlib's, whichever it is called by. */
  readonly text: string;
  /** An input validator that exits with this code on a valid test. */
  validator(exitCode: number): string;
}

const beside = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

export function readSource(path: string): string {
  return readText(path).replaceAll("\r\n", "\n");
}

/** A C++ file with its own headers in place. What lies under `#ifndef FOR_STUDENTS` is cut out of the students' copy. */
export function joinCpp(path: string, forStudents: boolean = false): string {
  const edit = (source: string): string =>
    source
      .replaceAll("\r\n", "\n")
      .replace(/^#ifndef FOR_STUDENTS\n(.*?)^#endif\n/gms, (_, secret) => (forStudents ? "" : secret));
  const text = inlineHeaders(path, [beside(".")], edit).bytes.toString();
  const missing = /^#include (".+")/m.exec(text)?.[1];
  if (missing) throw new InputError(`${relative(".", path)} needs the header ${missing}, which is missing`);
  return text;
}

export async function nodeReferee(
  problem: FolderProblem,
  limits: Limits,
  scored: boolean,
  tests: readonly ExportedTest[],
): Promise<Referee> {
  const known: Record<string, Known> = {};
  const keyIn = (text: string): string => parseCaseText({ parseCase: keyOf }, text);
  for (const { gameCase, input, reference } of tests) {
    const [key, text] = [keyIn(input), problem.formatCase(gameCase)];
    const entry = { text: keyIn(text) === key ? undefined : text, reference };
    if (key in known && known[key].text !== entry.text)
      throw new InputError(
        `two cases give a program the same input, so a checker cannot tell them apart: ${caseLine(problem, gameCase)}`,
      );
    known[key] = entry;
  }
  const rules = ["name", "kind", "referee", "parseCase", "formatCase", "locate", "witness"] as const;
  const used = [...rules, ...(scored ? (["points", "scoring"] as const) : [])].filter((member) => problem[member]);
  const entry = (call: string): Promise<string> =>
    bundleParts(
      problem,
      `import { runStandalone } from ${JSON.stringify(beside("../../judge/standalone.ts"))};
import { callOf, validate, withKnown } from ${JSON.stringify(beside("in_package.ts"))};
const rules = { ${used.map((member) => `${member}: problem.${member}`)}, limits: ${JSON.stringify(limits)} };
const exported = withKnown(rules, ${JSON.stringify(known)});
${call}`,
    );
  const text = await entry("runStandalone(exported, callOf(exported, process.argv.slice(2)));");
  const validator = await entry("validate(exported, VALID_EXIT_CODE);");
  return { extension: "js", text, validator: (exitCode) => validator.replace("VALID_EXIT_CODE", `${exitCode}`) };
}

export function cppReferee({ folder }: FolderProblem, { outputMb }: Limits, forStudents: boolean): Referee {
  const limit = outputMb ? `#define OUTPUT_LIMIT ${Math.floor(outputMb * 2 ** 20)}\n` : "";
  const text = limit + joinCpp(join(folder, "referee.cpp"), forStudents);
  return { extension: "cpp", text, validator: (exitCode) => `#define VALID_EXIT_CODE ${exitCode}\n${text}` };
}
