// Explains a verdict in lines that are safe to print on a terminal.
import { printable } from "../files/mod.ts";
import type { Excerpt, Game } from "./game.ts";
import type { ProblemRules } from "./loaded.ts";
import { CUT_SIGN } from "./transcript.ts";

const EXCHANGES_SHOWN = 8;
const STDERR_LINES_SHOWN = 16;
const COMPILER_LINES_SHOWN = 30;
const LINE_WIDTH = 160;

const SPEAKERS: Readonly<Record<string, string>> = { "<": "judge   <", ">": "program >", "!": "stderr  !" };

/** Colours the part of a line where the output and the answer differ. */
type Paint = (text: string, side: "expected" | "got") => string;

function clip(line: string): string {
  return printable((line.length > LINE_WIDTH ? `${line.slice(0, LINE_WIDTH)}...` : line).replaceAll("\t", "    "));
}

/** Names the speaker of a line from its first character: "<" and ">" as in a dialogue, or "!" for stderr. */
export function showLine(line: string): string {
  return line[0] in SPEAKERS ? `${SPEAKERS[line[0]]} ${clip(line.slice(1))}` : clip(line);
}

export function describeLimits({ limits, timeLimitFrom, sparesRuntime }: ProblemRules): string {
  const spared = sparesRuntime && !limits.strict ? " above an empty program" : "";
  return `${limits.timeMs} ms${timeLimitFrom ? ` (${timeLimitFrom})` : ""}, ${limits.memoryMb} MB${spared}`;
}

/** The problem's own account of how the game ended, such as where the duck was. It is "" if there is none. */
export function locate(problem: Pick<ProblemRules, "locate">, { scene }: Game): string {
  return scene === undefined ? "" : (problem.locate?.(scene) ?? "");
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

function section(title: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [`${title}:`, ...lines.map((line) => `  ${line}`)];
}

/** The start of the input ("<") or of the output (">") of a test, with "..." if the file goes on. */
function fileStart(dialogue: readonly string[], side: "<" | ">"): string[] {
  const first = dialogue.findIndex((line) => line.startsWith(side));
  if (first < 0) return [];
  const lines = dialogue.filter((line) => line.startsWith(side)).map((line) => clip(line.slice(1)));
  return dialogue[first + lines.length]?.startsWith(CUT_SIGN) ? [...lines, "..."] : lines;
}

function inputAndOutput({ dialogue, difference }: Game, paint: Paint): string[] {
  const output = difference
    ? (["expected", "got"] as const).flatMap((side) => section(side, excerptLines(difference[side], side, paint)))
    : section("output", fileStart(dialogue, ">"));
  return [...section("input", fileStart(dialogue, "<")), ...output];
}

function stderrSection({ verdict, stderr }: Game): string[] {
  const lines = stderr.trimEnd().split(/\r?\n/).filter(Boolean);
  if (verdict === "CE") return section("compiler", lines.slice(0, COMPILER_LINES_SHOWN).map(clip));
  return section("end of stderr", lines.slice(-STDERR_LINES_SHOWN).map(clip));
}

/** Whether the program ran and printed nothing, and the game's message does not say so. */
function isSilenceUnmentioned({ timeMs, dialogue, message }: Game): boolean {
  const isSilent = timeMs !== null && !dialogue.some((line) => line.startsWith(">"));
  return isSilent && !/printed nothing|^missing flush/.test(message);
}

/** The verdict with its message comes first. Then follow the test's files or the end of the dialogue, and stderr. */
export function explain(
  problem: Pick<ProblemRules, "locate" | "kind">,
  game: Game,
  paint: Paint = (text) => text,
): string[] {
  const lines = `${game.verdict}: ${printable(game.message)}`.split("\n");
  const location = printable(locate(problem, game));
  if (location) lines.push(location);
  if (isSilenceUnmentioned(game)) lines.push("the program printed nothing");
  if (problem.kind === "input-output") lines.push(...inputAndOutput(game, paint));
  else lines.push(...section("last exchanges", game.dialogue.slice(-EXCHANGES_SHOWN).map(showLine)));
  return [...lines, ...stderrSection(game)];
}
