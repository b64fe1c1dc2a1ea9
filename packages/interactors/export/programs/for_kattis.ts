// Makes a package's referee and input validators into programs that follow Kattis's protocol.
import { extname } from "node:path";
import { quote } from "shlex";
import type { Test } from "../../judge/mod.ts";
import { bytesOf, type Files } from "../../results/mod.ts";
import { rounded, type Subtask } from "../subtasks.ts";
import { cannotSay, type Output } from "../whole_package.ts";
import { templateText } from "./referees.ts";
import { isC, type Program, TESTLIB } from "./sources.ts";

const SCRIPT_START = "#!/bin/sh\n";
const FIND_FOLDER = 'here=$(dirname "$0")\n';
const INTERPRETERS: Readonly<Record<string, string | undefined>> = { python3: "python3", javascript: "node" };

interface Wrapped {
  readonly files: Files;
  /** The shell commands that build it, and the one that runs it. */
  readonly build: string;
  readonly command: string;
}

const inFolder = (name: string): string => `"$here"/${quote(name)}`;

/** A program with scripts of its own goes into a subfolder, where these do not meet ours. */
function wrapScripts({ files }: Program, role: string): Wrapped {
  return {
    files: Object.fromEntries(Object.entries(files).map(([name, content]) => [`${role}/${name}`, content])),
    build: "build" in files ? `(cd ${inFolder(role)} && ./build)\n` : "",
    command: inFolder(`${role}/run`),
  };
}

/** Names a program's source after its role. BAPCtools takes no subfolders, so it lies beside the scripts. */
function wrap(program: Program, role: string, output: Output): Wrapped {
  const { entry, language = "", flags = [] } = program;
  if (entry === undefined && ("build" in program.files || "run" in program.files)) return wrapScripts(program, role);
  if (entry === undefined || !(isC(program) || INTERPRETERS[language]))
    throw cannotSay(
      output,
      `the protocol of ${program.name}`,
      "only one source in C, C++, Python or JavaScript can be adapted",
    );
  const source = role + extname(entry);
  const { [entry]: content, ...others } = program.files;
  if (source in others) throw cannotSay(output, `${program.name} beside another file named ${source}`);
  const files = { ...others, [source]: content };
  if (!isC(program)) return { files, build: "", command: `${INTERPRETERS[language]} ${inFolder(source)}` };
  const compiler = [language === "c" ? "cc" : "c++", "-O2", ...flags.map((flag) => quote(flag))].join(" ");
  const command = inFolder(`${role}.exe`);
  return { files, build: `${compiler} -o ${command} ${inFolder(source)} -lm\n`, command };
}

/** problemtools wants a `build` script even where there is nothing to build. */
function withScripts(programs: readonly Wrapped[], run: string, output: Output): Files {
  const files: Files = {};
  for (const [name, content] of programs.flatMap((program) => Object.entries(program.files))) {
    if (name in files && !bytesOf(files[name]).equals(bytesOf(content)))
      throw cannotSay(output, `a checker and an interactor that each have another ${name}`);
    files[name] = content;
  }
  const builds = programs.map(({ build }) => build).join("");
  return { ...files, build: SCRIPT_START + (builds && `set -e\n${FIND_FOLDER}${builds}`), run: SCRIPT_START + run };
}

/** The files of a program that follows Kattis's protocol already. Judges start JavaScript only by a script. */
export function asItIs({ files, language, entry }: Program): Files {
  if (language === "javascript" && entry !== undefined)
    return { ...files, build: SCRIPT_START, run: `${SCRIPT_START}exec node "$(dirname "$0")"/${quote(entry)} "$@"\n` };
  return "run" in files ? { build: SCRIPT_START, ...files } : files;
}

/** Defines each program as a shell function, for a template to call. */
function scriptAround(
  programs: Readonly<Record<string, Program | undefined>>,
  template: string,
  output: Output,
): Files {
  const wrapped = Object.entries(programs).flatMap(([role, program]) =>
    program ? [{ role, ...wrap(program, role, output) }] : [],
  );
  const functions = wrapped.map(({ role, command }) => `${role}() { ${command} "$@"; }\n`);
  const roles = `roles="${wrapped.map(({ role }) => role).join(" ")}"\n`;
  return withScripts(wrapped, `${FIND_FOLDER}${functions.join("")}${roles}\n${templateText(template)}`, output);
}

/** An output validator that runs a testlib checker, a testlib interactor, or both. */
export function aroundTestlib(checker: Program | undefined, interactor: Program | undefined, output: Output): Files {
  return scriptAround({ interactor, checker }, "around_testlib.sh", output);
}

/** An output validator that runs another, and then writes or removes score.txt as the format demands. */
export function aroundScores(validator: Program, output: Output): Files {
  return scriptAround({ validator }, "around_scores.sh", output);
}

/** Stands for a score in the arguments of the two scripts above, where the test takes none. */
const NO_SCORE = "none";

/**
 * The first arguments of those two scripts: the score of a test for which the referee gives none, what one of the
 * referee's points is worth, and the most that a test may earn. Without a subtask, no score is written.
 */
export function scoreArguments(test: Test, subtask: Subtask | undefined): string[] {
  if (!subtask) return [NO_SCORE, NO_SCORE, NO_SCORE];
  const { worth, rule } = subtask;
  const { usual, unit = 1 } = test.worth ?? {};
  const words = (...scores: (number | undefined)[]): string[] =>
    scores.map((score) => `${score === undefined ? NO_SCORE : rounded(score)}`);
  if (worth === 0) return words(0, 0, 0);
  if (rule === "sum" || worth === undefined) return words(worth ?? usual, unit, undefined);
  // In a group that earns the least share of its tests, a point is a share of the test's own points, or one percent.
  const share = unit === 0 ? 1 / 100 : usual === 0 ? 1 : unit / (usual ?? worth);
  return words(worth, share * worth, worth);
}

/** Whether an input validator is written with testlib, whose own exit code for a valid input is 0. */
export function includesTestlib({ files }: Program): boolean {
  return TESTLIB in files && !/\bOK_EXIT_CODE\s+42\b/.test(bytesOf(files[TESTLIB]).toString("latin1"));
}

export const TESTLIB_VALIDATOR_ENDING = "case $? in 0 | 42) exit 42 ;; *) exit 43 ;; esac\n";

/** An input validator that runs one of testlib's kind. */
export function aroundTestlibValidator(validator: Program, output: Output): Files {
  const wrapped = wrap(validator, "validator", output);
  return withScripts([wrapped], `${FIND_FOLDER}${wrapped.command} "$@"\n${TESTLIB_VALIDATOR_ENDING}`, output);
}
