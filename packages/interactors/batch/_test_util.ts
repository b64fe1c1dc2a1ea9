import * as assert from "uvu/assert";
import { OrderedResults } from "./ordered_results.ts";
import { UNSHARDED } from "./shard.ts";

/** Each list holds a solution's moves, or scores, game by game, with null for a rejection. */
export function recordsOf(lists, problem = {}) {
  const stamp = { version: 2, run: "r", problem: "p", seed: 1, games: lists[0].length, solutions: lists.length };
  return lists.flatMap((list, slot) =>
    list.map((value, game) => {
      const figures = problem.scoring ? { moves: 0, score: value ?? undefined } : { moves: value ?? 0 };
      const result = { verdict: value === null ? "WA" : "AC", ...figures, timeMs: null };
      const solution = "abcd"[slot] ?? `s${slot}`;
      return { ...stamp, game, slot, solution, case: "", opponent: "fixed", size: "", ...result, ...problem };
    }),
  );
}

export function summarize(records, options = {}) {
  const ordered = new OrderedResults(records[0], UNSHARDED, options);
  for (const record of records) ordered.add(record);
  assert.ok(ordered.complete);
  return ordered.summarizer.summary();
}

export const of = (...lists) => summarize(recordsOf(lists));
export const scored = (better, ...lists) =>
  summarize(recordsOf(lists, { scoring: { name: "gold", better }, moveless: true }));
