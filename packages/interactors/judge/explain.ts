// What led to a verdict, as lines that are safe to print.
import { isFile, printable, readStart } from "../files/mod.ts";
import type { Excerpt, Game } from "./game.ts";
import type { LoadedProblem, Solution } from "./loaded.ts";

const LINES_SHOWN = 8;

const SPEAKERS: Readonly<Record<string, string>> = { "<": "judge   <", ">": "program >", "!": "stderr  !" };

/** Colours the part of a line where the output and the answer differ. */
type Paint = (text: string, side: "expected" | "got") => string;

function clip(line: string): string {
  return printable((line.length > 160 ? `${line.slice(0, 160)}...` : line).replaceAll("\t", "    "));
}

/** A line of a dialogue, or of stderr after a "!". */
export function showLine(line: string): string {
  return line[0] in SPEAKERS ? `${SPEAKERS[line[0]]} ${clip(line.slice(1))}` : clip(line);
}

export function limitsInWords({ limits, timeLimitFrom, sparesRuntime }: LoadedProblem): string {
  const spared = sparesRuntime && !limits.strict ? " above an empty program" : "";
  return `${limits.timeMs} ms${timeLimitFrom ? ` (${timeLimitFrom})` : ""}, ${limits.memoryMb} MB${spared}`;
}

/** Where the animal was, or "". */
export function locate(problem: Pick<LoadedProblem, "locate">, { scene }: Game): string {
  return scene === undefined ? "" : (problem.locate?.(scene) ?? "");
}

/** Comments, and what only a local build compiles. */
const COMMENT = /^[ \t]*(\/\/|#\s).*/gm;
const LOCAL_ONLY = /#\s*(ifndef\s+ONLINE_JUDGE|ifdef\s+(?!\s|ONLINE_JUDGE))[\s\S]*?#\s*(else|endif)/g;

/** The --input-file and --output-file words that a source seems to need. None if the problem names its files already. */
export function fileFlagsFor(
  { usesFiles, limits: { debug: isDebug } }: Pick<LoadedProblem, "usesFiles" | "limits">,
  { inputs: [entry] = [] }: Pick<Solution, "inputs">,
): string[] {
  if (usesFiles) return [];
  const whole = entry !== undefined && isFile(entry) ? readStart(entry, 1 << 16).toString() : "";
  const source = (isDebug ? whole : whole.replace(LOCAL_ONLY, "")).replace(COMMENT, "");
  return Object.entries({
    "--input-file": /["'](input\.txt|[\w-]+\.inp?)["']/i.exec(source),
    "--output-file": /["'](output\.txt|[\w-]+\.out)["']/i.exec(source),
  }).flatMap(([flag, found]) => (found ? [flag, found[1]] : []));
}

/** What may be the matter, beyond what the run itself shows. */
export function hintsFor(
  { usesFiles, limits }: Pick<LoadedProblem, "usesFiles" | "limits">,
  solution: Solution,
  { verdict, stderr = "", message = "" }: Pick<Game, "verdict"> & Partial<Pick<Game, "stderr" | "message">>,
): string[] {
  if (verdict === "AC") return [];
  const program = solution.kind === "process" ? solution.program : undefined;
  const flags = fileFlagsFor({ usesFiles, limits }, solution);
  const hints = [
    program && flags.length > 0 && `if it uses files in place of its input and output, add ${flags.join(" ")}`,
    verdict === "TLE" &&
      /python[\d.]*$/.test(program?.command[0] ?? "") &&
      "it ran under CPython; many judges run PyPy: set PURSUIT_PYTHON=pypy3",
    (!program || program.reads) &&
      /Permission denied|EACCES|FileNotFound|ENOENT/.test(stderr + message) &&
      flags.length === 0 &&
      "a program has an empty folder, and cannot read your files; --allow PATH lets it read one",
  ];
  return hints.filter((hint) => typeof hint === "string");
}

function excerptLines(
  { line, before, at: [start, differing, end], after }: Excerpt,
  side: "expected" | "got",
  paint: Paint,
): string[] {
  const row = (mark: string, number: number, text: string): string =>
    `${mark} ${`${number}`.padStart(`${line + after.length}`.length)} | ${text}`;
  return [
    ...before.map((text, index) => row(" ", line - before.length + index, text)),
    row(paint(side === "got" ? "+" : "-", side), line, start + paint(differing, side) + end),
    ...after.map((text, index) => row(" ", line + 1 + index, text)),
  ];
}

export function explain(
  problem: Pick<LoadedProblem, "locate" | "kind">,
  game: Game,
  paint: Paint = (text) => text,
): string[] {
  const { verdict, message, dialogue, difference } = game;
  const section = (title: string, lines: string[]): string[] =>
    lines.length === 0 ? [] : [`${title}:`, ...lines.map((line) => `  ${line}`)];
  const startOf = (side: string): string[] => {
    const first = dialogue.findIndex((line) => line[0] === side);
    const lines = dialogue.filter((line) => line[0] === side).map((line) => clip(line.slice(1)));
    return dialogue[first + lines.length]?.[0] === "…" && first >= 0 ? [...lines, "..."] : lines;
  };
  const errors = game.stderr.trimEnd().split(/\r?\n/).filter(Boolean);
  const isSilent =
    game.timeMs !== null &&
    !dialogue.some((line) => line[0] === ">") &&
    !/printed nothing|^missing flush/.test(message);
  const output = difference
    ? (["expected", "got"] as const).flatMap((side) => section(side, excerptLines(difference[side], side, paint)))
    : section("output", startOf(">"));
  return [
    ...`${verdict}: ${printable(message)}`.split("\n"),
    ...[printable(locate(problem, game)), isSilent ? "the program printed nothing" : ""].filter(Boolean),
    ...(problem.kind === "input-output"
      ? [...section("input", startOf("<")), ...output]
      : section("last exchanges", dialogue.slice(-LINES_SHOWN).map(showLine))),
    ...(verdict === "CE"
      ? section("compiler", errors.slice(0, 30).map(clip))
      : section("end of stderr", errors.slice(-2 * LINES_SHOWN).map(clip))),
  ];
}
