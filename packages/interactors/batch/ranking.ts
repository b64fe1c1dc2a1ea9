// Which solution is better: the one with more accepted games, and then the one with the better score or fewer moves;
// or, on request, the one with the higher relative score.
// Points are measured against our solver, which always gets full points, so they decide nothing.
import type { Verdict } from "../problem/mod.ts";
import type { GameRecord } from "../results/mod.ts";
import type { Comparison, Group, Interval, RankingRules, Reading, SolutionStats } from "./results.ts";

/** Above this many solutions, only the comparisons that are shown are kept, and there are none by opponent. */
export const MAX_PAIRED_SOLUTIONS = 20;

/** An output that nothing checked is not held against its solution. */
export function isRejection(verdict: Verdict): boolean {
  return verdict !== "AC" && verdict !== "NC";
}

/** How many of a solution's games were not rejected. */
export function passedGames({ verdicts }: SolutionStats): number {
  return (verdicts.AC ?? 0) + (verdicts.NC ?? 0);
}

/** The objective is what accepted games are compared by: the score if there is one, and otherwise the moves. */
export function objectiveOf({ score, moves }: GameRecord): number {
  return score ?? moves;
}

/** The mean objective of the accepted games, or the difference in it. */
export function meanObjective({ score, moves }: Pick<Comparison, "score" | "moves">): Interval | null {
  return score ?? moves;
}

export function hasObjective({ scoring, moveless }: RankingRules): boolean {
  return scoring !== undefined || !moveless;
}

/** 1 if a higher objective is better, else -1. */
export function objectiveSign({ scoring }: RankingRules): number {
  return scoring?.better === "higher" ? 1 : -1;
}

/** The smaller magnitude over the larger, from 0 to 100. A value whose sign is not the best value's gets 0. */
export function relativeScore(value: number, best: number): number {
  if (value === best) return 100;
  return Math.sign(value) === Math.sign(best) ? 100 * Math.min(value / best, best / value) : 0;
}

/** Above 0 if `one` ranks higher. */
function lead(one: SolutionStats, other: SolutionStats, rules: RankingRules): number {
  if (rules.relative) return (one.relative ?? 0) - (other.relative ?? 0);
  const passed = passedGames(one) - passedGames(other);
  return passed || objectiveSign(rules) * ((meanObjective(one)?.mean ?? 0) - (meanObjective(other)?.mean ?? 0));
}

/**
 * Says how `one` compares with `other`, and never contradicts the ranking.
 * `gap` is their game-by-game difference in the figure that the ranking goes by.
 */
export function readingOf(
  one: SolutionStats,
  other: SolutionStats,
  gap: Interval | null,
  rules: RankingRules,
): Reading {
  const accepted = one.verdicts.AC ?? 0;
  const ahead = lead(one, other, rules);
  const winner = ahead > 0 ? "better" : "worse";
  if (!rules.relative && passedGames(one) !== passedGames(other)) return winner;
  if (!gap) return accepted > 0 && hasObjective(rules) ? "mixed" : "same";
  if (gap.mean === 0 && !gap.high) return "same";
  if (gap.low !== null && gap.high !== null && gap.low <= 0 && gap.high >= 0) return "noise";
  // The games that both passed may point one way, and the means of all accepted games the other.
  if (gap.games < accepted && Math.sign(ahead) !== Math.sign(objectiveSign(rules) * gap.mean)) return "mixed";
  return gap.games === 1 ? "unknown" : winner;
}

/** Subtracts from 0 where a plain minus would give -0. */
function negated(interval: Interval | null): Interval | null {
  const minus = (value: number | null): number | null => value && -value;
  return interval && { ...interval, mean: 0 - interval.mean, low: minus(interval.high), high: minus(interval.low) };
}

/** Compares `slot` with `other`. The group must hold that pair, which it stores in one direction only. */
export function compare({ comparisons }: Group, slot: number, other: number): Comparison {
  const stored = comparisons.find(({ slots }) => slots.includes(slot) && slots.includes(other)) as Comparison;
  if (slot > other) return stored;
  const { reading } = stored;
  return {
    solution: stored.against,
    against: stored.solution,
    slots: [slot, other],
    accepted: 0 - stored.accepted,
    moves: negated(stored.moves),
    score: negated(stored.score),
    relative: negated(stored.relative),
    charged: negated(stored.charged),
    points: negated(stored.points),
    reading: reading === "better" ? "worse" : reading === "worse" ? "better" : reading,
  };
}

/** The slots, best first. Solutions share a rank only if every two of them tie. */
export function rankSlots(
  results: readonly SolutionStats[],
  rules: RankingRules,
  read: (slot: number, other: number) => Reading,
): { rank: number; slot: number; rival: number | null }[] {
  const order = [...results.keys()].sort((one, other) => lead(results[other], results[one], rules));
  let firstOfRank = 0;
  return order.map((slot, place) => {
    const differs = (other: number): boolean => ["better", "worse", "unknown"].includes(read(slot, other));
    const winner = order.slice(firstOfRank, place).findLast(differs);
    if (winner !== undefined) firstOfRank = place;
    return { rank: firstOfRank + 1, slot, rival: winner ?? order[place - 1] ?? null };
  });
}
