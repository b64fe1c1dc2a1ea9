// What led to a verdict, as lines that are safe to print.
import { printable } from "../files/mod.ts";
import type { Excerpt, Game } from "./game.ts";
import type { LoadedProblem } from "./loaded.ts";

export { fileFlagsFor, hintsFor } from "./hints.ts";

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

export function describeLimits({ limits, timeLimitFrom, sparesRuntime }: LoadedProblem): string {
  const spared = sparesRuntime && !limits.strict ? " above an empty program" : "";
  return `${limits.timeMs} ms${timeLimitFrom ? ` (${timeLimitFrom})` : ""}, ${limits.memoryMb} MB${spared}`;
}

/** Where the animal was, or "". */
export function locate(problem: Pick<LoadedProblem, "locate">, { scene }: Game): string {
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
