import type { Problem, Verdict } from "./problem.ts";

export const VERDICTS: readonly Verdict[] = ["AC", "WA", "PE", "TLE", "ILE", "MLE", "OLE", "RE", "CE", "JE", "NC"];

/** A game's points, 0 for a rejection; undefined for a problem without points. */
export function pointsOf(
  problem: Pick<Problem, "points">,
  game: { verdict: Verdict; moves: number },
  referenceMoves: number,
): number | undefined {
  return problem.points && (game.verdict === "AC" ? problem.points(game.moves, referenceMoves) : 0);
}
