import type { CaseOptions } from "pursuit";
import { expectNoMore, InputError, MAX_SEED, parseChoice, parseInteger, type Random, splitPair } from "pursuit";
import { type DuckCase, MAX_START } from "./referee.ts";

function parseStart([row, column]: string[]): DuckCase {
  return {
    start: [
      parseInteger(row, "the duck's row", -MAX_START, MAX_START),
      parseInteger(column, "the duck's column", -MAX_START, MAX_START),
    ],
  };
}

export function parseCase(words: string[]): DuckCase {
  const gameCase =
    words[0] === "adaptive" ? { seed: parseInteger(words[1] ?? "1", "the seed", 0, MAX_SEED) } : parseStart(words);
  expectNoMore(words.slice(2));
  return gameCase;
}

export function formatCase(gameCase: DuckCase): string {
  return "start" in gameCase ? gameCase.start.join(" ") : `adaptive ${gameCase.seed}`;
}

export function randomCase(random: Random, { start, duck }: CaseOptions): DuckCase {
  const all = ["fixed", "adaptive"];
  const kinds = duck?.split(",").map((kind) => parseChoice(kind.trim(), "duck", all));
  if (start !== undefined) {
    if (kinds?.includes("adaptive")) throw new InputError("the adaptive duck has no --start");
    return parseStart(splitPair(start, "a start I,J"));
  }
  if (random.pick(kinds ?? all) === "adaptive") return { seed: random.int(0, MAX_SEED) };
  return { start: [random.int(-MAX_START, MAX_START), random.int(-MAX_START, MAX_START)] };
}

export function standardCases(random: Random): Record<string, DuckCase> {
  const cases: Record<string, DuckCase> = {
    sample: { start: [2, 1] },
    origin: { start: [0, 0] },
    "corner-1": { start: [-MAX_START, -MAX_START] },
    "corner-2": { start: [-MAX_START, MAX_START] },
    "corner-3": { start: [MAX_START, -MAX_START] },
    "corner-4": { start: [MAX_START, MAX_START] },
    edge: { start: [0, MAX_START - 1] },
  };
  for (let index = 1; index <= 3; index++) cases[`adaptive-${index}`] = randomCase(random, { duck: "adaptive" });
  for (let index = 1; index <= 5; index++) cases[`random-${index}`] = randomCase(random, { duck: "fixed" });
  return cases;
}

/** Values that are nearer to zero than this one, starting with zero: for 8, they are 0, 4, 6 and 7. */
function towardZero(value: number): number[] {
  const nearer: number[] = [];
  for (let step = value; step !== 0; step = Math.trunc(step / 2)) nearer.push(value - step);
  return nearer;
}

export function shrink(gameCase: DuckCase): DuckCase[] {
  if (!("start" in gameCase)) return [];
  const [row, column] = gameCase.start;
  const [rows, columns] = [towardZero(row), towardZero(column)];
  // The axes alternate, so that every large step is tried before any small one.
  return Array.from({ length: Math.max(rows.length, columns.length) }).flatMap((_, index): DuckCase[] => [
    ...(index < rows.length ? [{ start: [rows[index], column] as const }] : []),
    ...(index < columns.length ? [{ start: [row, columns[index]] as const }] : []),
  ]);
}
