// Looks for a simpler case on which a solution fails in the same way.
import type { Game, ProblemCases } from "../judge/mod.ts";
import { caseLine } from "../problem/mod.ts";
import { isRejection } from "./ranking.ts";

/** The search is limited in games and not in time, so that its result does not depend on the machine. */
const BUDGET_GAMES = 400;
/** A game that waits for a limit to run out counts as this many games. */
const STALLED_COST = 30;
/** A fixed case replaces an adaptive one only if its text is no longer than this. */
const MAX_WITNESS_LENGTH = 80;

interface Shrunk {
  readonly gameCase: unknown;
  readonly game: Game;
}

/**
 * Returns the simplest case found that has the same verdict, with its game. If the failure does not come again, that is
 * the original case with a game that passed. Once the run is stopped, `play` gives no game and the search ends.
 */
export async function shrinkFailure(
  problem: ProblemCases,
  play: (gameCase: unknown) => Promise<Game | undefined>,
  gameCase: unknown,
): Promise<Shrunk | undefined> {
  const rerun = await play(gameCase);
  if (!rerun) return undefined;
  let best: Shrunk = { gameCase, game: rerun };
  let budget = !isRejection(best.game.verdict) || best.game.verdict === "CE" ? 0 : BUDGET_GAMES;

  async function tryCandidate(candidate: unknown): Promise<boolean> {
    const game = await play(candidate);
    if (!game) {
      budget = 0;
      return false;
    }
    budget -= game.stalled ? STALLED_COST : 1;
    // Among a generator's seeds, the simpler one is the one with the smaller input.
    if (game.verdict !== best.game.verdict || (game.inputBytes ?? -1) >= (best.game.inputBytes ?? 0)) return false;
    best = { gameCase: candidate, game };
    return true;
  }

  let improved = true;
  while (improved && budget > 0) {
    improved = false;
    // After a success the search stays at the same place, since the larger steps before it have just failed.
    let place = 0;
    while (budget > 0) {
      const candidate = problem.shrink?.(best.gameCase)[place];
      if (candidate === undefined) break;
      if (await tryCandidate(candidate)) improved = true;
      else place++;
    }
    const { witness } = best.game;
    if (!improved && witness !== undefined && caseLine(problem, witness).length <= MAX_WITNESS_LENGTH) {
      improved = await tryCandidate(witness);
    }
  }
  return best;
}
