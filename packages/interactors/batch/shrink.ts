import type { Game, LoadedProblem } from "../judge/mod.ts";
import { caseLine } from "../problem/mod.ts";
import { isRejection } from "./ranking.ts";

/** In games, so that the result does not depend on the machine. A game that runs out a limit costs more. */
const BUDGET = 400;
const STALLED_COST = 30;
const READABLE_CASE = 80;

interface Shrunk {
  readonly gameCase: unknown;
  readonly game: Game;
}

/**
 * A simpler case with the same verdict, if one is found. The game is no rejection if the failure does not come again.
 * `play` gives no game once the run is stopped, and the search then ends with what it has.
 */
export async function shrinkFailure(
  problem: LoadedProblem,
  play: (gameCase: unknown) => Promise<Game | undefined>,
  gameCase: unknown,
): Promise<Shrunk | undefined> {
  const again = await play(gameCase);
  if (!again) return undefined;
  let best: Shrunk = { gameCase, game: again };
  let budget = !isRejection(best.game.verdict) || best.game.verdict === "CE" ? 0 : BUDGET;

  async function adopt(candidate: unknown): Promise<boolean> {
    const game = await play(candidate);
    budget -= !game ? budget : game.stalled ? STALLED_COST : 1;
    // A generator's seeds are no simpler than each other: only their inputs' sizes tell.
    if (game?.verdict !== best.game.verdict || (game.inputBytes ?? -1) >= (best.game.inputBytes ?? 0)) return false;
    best = { gameCase: candidate, game };
    return true;
  }

  for (let improved = true; improved && budget > 0; ) {
    improved = false;
    // After a success the same place in the new list is tried: the bolder ones before it have just failed.
    for (let place = 0; budget > 0; ) {
      const candidate = problem.shrink?.(best.gameCase)[place];
      if (candidate === undefined) break;
      if (await adopt(candidate)) improved = true;
      else place++;
    }
    const { witness } = best.game;
    if (!improved && witness !== undefined && caseLine(problem, witness).length <= READABLE_CASE) {
      improved = await adopt(witness);
    }
  }
  return best;
}
