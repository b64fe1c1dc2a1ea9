// Turns the points that a referee gave into a test's score, by what the package says the test is worth.
import { quoted } from "../files/mod.ts";
import { type Award, type JuryFault, juryFault, type RefereeDecision } from "./checker_protocols.ts";
import type { Game } from "./game.ts";
import type { Test, Worth } from "./jury.ts";

/** Scores are floating-point numbers, so a relative difference below this is rounding. */
const EPSILON = 1e-9;
const SCORE_CHARACTERS_SHOWN = 40;

/** `Number` also accepts an empty text and forms such as "0x10", and neither is a score. */
function parseScore(text: string): number {
  return /^0[box]|^$/i.test(text) ? Number.NaN : Number(text);
}

function scoreOf(kind: Award["kind"], value: number, { usual, most, unit = 1 }: Worth): number {
  switch (kind) {
    case "score":
      return value;
    case "points":
      return value * unit;
    case "percent":
      return (value * (usual ?? 100)) / 100;
    case "multiplier":
      return value * (most ?? Number.NaN);
  }
}

/** The part of a game that a decision gives. Throws a `JuryFault` if a score is missing, forbidden or impossible. */
export function scoreDecision(
  { role, award, lastWords, ...result }: RefereeDecision,
  test: Test,
): Pick<Game, "verdict" | "message" | "score" | "share" | "notes" | "difference" | "fileViews"> {
  const fault = (reason: string): JuryFault => juryFault(role ?? "referee", test, reason, role && result.message);
  const { worth = {} } = test;
  const { usual, most, unit, given } = worth;
  if (award === undefined || given === "ignored") {
    if (result.verdict !== "AC") return result;
    if (test.worth && !given && usual === undefined) throw fault("gave no score");
    return { ...result, score: usual };
  }
  if (given === "forbidden") throw fault("gave a score to a test that takes none");
  if (result.verdict !== "AC") throw fault("gave a score that it must not");

  const { kind, text } = award;
  const value = parseScore(text);
  // Where tests have no points, partial credit is a rejection.
  if (kind === "percent" && !test.worth) return { ...result, verdict: value === 100 ? "AC" : "WA" };
  const score = scoreOf(kind, value, worth);
  // If the referee's points are percentages, even a test that is worth nothing has a share, which its group uses.
  const isPercentage = kind === "percent" || unit === 0;
  const share = isPercentage ? value / 100 : score / (usual ?? Number.NaN);
  const isOutOfRange =
    most === undefined ? isPercentage && usual !== undefined && share > 1 : score < 0 || score > most * (1 + EPSILON);
  if (!Number.isFinite(score) || isOutOfRange) {
    throw fault(`gave the impossible score ${quoted(text.slice(0, SCORE_CHARACTERS_SHOWN))}`);
  }
  if (kind === "score" || kind === "multiplier") return { ...result, score };
  // Only testlib's kinds are left, for which no points at all mean a wrong answer.
  if (value === 0) return { ...result, verdict: "WA" };
  return { ...result, score, ...(share < 1 - EPSILON && { share }) };
}
